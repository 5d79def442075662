// What the preprocessor did in a stretch of one file, kept so that a later compile need not obey its directives again.
#pragma once

#include "preprocess/passage.h"
#include "preprocess/preprocessor.h"

namespace spry {

/// It may have passages, definitions and conditionals, but no branch of a conditional that was open at its start. Its
/// text and assumptions are in a `Passage`, as if it were one.
struct Section {
  /// What decides whether a directive is allowed, besides macros.
  struct Climate {
    const Switches* switches = nullptr;
    Dialect::Directives dialect;
    LanguageVersion version;
    Target target;
    bool isRelaxed = false;

    bool operator==(const Climate&) const = default;
  };
  struct Outcome {
    Name name;
    /// Null if it ends undefined.
    const Macro* macro = nullptr;
  };

  Climate climate;
  std::span<const Passage* const> passages{};
  /// For each expansion in those: where its macro was defined, or `None` if that was before the section.
  std::span<const Location> definitions{};
  std::span<const Outcome> outcomes{};
  std::span<const OpenConditional> leftOpen{};
};

}  // namespace spry
