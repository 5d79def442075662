// Reads `Lowering::operands`.
#pragma once

#include <algorithm>
#include <vector>

#include "base/text.h"
#include "tree/declaration.h"

namespace spry {

struct RecipeStep {
  /// The word's letter or sign; 0 for a plain argument.
  char code = 0;
  bool namesArgument = false;
  std::size_t argument = 0;
};

/// The words of a recipe, which may be null.
class Recipe {
 public:
  explicit Recipe(const char* text) {
    for (const char* p = text; p && *p != '\0'; p += *p == ' ' ? 1 : 0) {
      RecipeStep& step = steps_.at(count_++);
      if (!isDigit(*p)) step.code = *p++;
      step.namesArgument = isDigit(*p);
      for (; isDigit(*p); ++p) step.argument = step.argument * 10 + static_cast<std::size_t>(*p - '0');
    }
  }

  const RecipeStep* begin() const { return steps_.data(); }
  const RecipeStep* end() const { return steps_.data() + count_; }

  bool names(std::size_t argument) const {
    return std::any_of(begin(), end(),
                       [argument](RecipeStep step) { return step.namesArgument && step.argument == argument; });
  }

 private:
  std::array<RecipeStep, 16> steps_{};
  std::size_t count_ = 0;
};

/// Where the variable may be that a step finds by its location. Empty for other steps.
inline EnumSet<Storage> rayDataStorages(char code) {
  if (code == 'p') return {Storage::RayPayload, Storage::IncomingRayPayload};
  if (code == 'c') return {Storage::CallableData, Storage::IncomingCallableData};
  return code == 'a' ? EnumSet{Storage::HitObjectAttributeNV, Storage::HitObjectAttribute} : EnumSet<Storage>{};
}

inline const Variable* findRayData(const std::vector<Variable*>& globals, EnumSet<Storage> storages,
                                   std::uint64_t location) {
  const auto found = std::find_if(globals.begin(), globals.end(), [&](const Variable* global) {
    const Qualifiers& qualifiers = global->qualifiers;
    return storages.has(qualifiers.storage) && qualifiers.layout.has(Layout::Location) &&
           qualifiers.layout[Layout::Location] == location;
  });
  return found == globals.end() ? nullptr : *found;
}

}  // namespace spry
