// The parts of a declaration as they were written, before they are checked.
#pragma once

#include <vector>

#include "tree/declaration.h"

namespace spry::glsl {

/// A layout qualifier that sets something for the whole stage, such as `local_size_x = 8`.
struct StageSetting {
  Subject at;
  /// In lower case, as the table has it.
  std::string_view name;
  std::uint32_t number = 0;
};

/// Stands in for a layout number that had an error, so that the declaration does not also lack the qualifier.
inline constexpr std::uint32_t kBadLayoutNumber = 0xFFFFFFFF;

/// The layout qualifiers of GL_ARB_bindless_texture.
enum class HandleLayout : std::uint8_t { BindlessSampler, BoundSampler, BindlessImage, BoundImage };

struct WrittenQualifiers : Qualifiers {
  /// The first qualifier. Its location is `None` if there are none.
  Subject at;
  ArenaList<StageSetting> settings;
  EnumSet<HandleLayout, std::uint8_t> handleLayouts;
  Expr* heapOffset = nullptr;
  bool isSubroutine = false;
  /// The list in `subroutine(...)`.
  ArenaList<const Type*> subroutineTypes;
  /// Written as `attribute` or `varying`.
  bool isOldStyleIo = false;

  bool isEmpty() const { return at.location == Location::None; }
};

inline constexpr WrittenQualifiers kNoQualifiers{};

struct Dimension {
  /// 0 for `[]`.
  std::uint32_t length = 0;
  Expr* specializedLength = nullptr;
};

/// Outermost first.
using Dimensions = ArenaList<Dimension>;

struct TypeSpecifier {
  Subject at;
  const Type* base = nullptr;
  Dimensions dimensions;
  /// Whether the specifier is a struct's definition.
  bool definesStruct = false;
};

/// One name in a declaration.
struct Declarator {
  Name name;
  Location location = Location::None;
  Dimensions dimensions;

  Subject subject() const { return {location, name.text()}; }
};

}  // namespace spry::glsl
