// What kind of name is due at a cursor, judging by the text before it.
#pragma once

#include "ide/pieces.h"

namespace spry::ide {

struct Site {
  enum class Wants : std::uint8_t {
    Nothing,
    /// Whatever is in scope.
    Anything,
    Member,
    Macro,
    Directive,
    Version,
    Extension,
    ExtensionBehavior,
    IncludePath,
    LayoutQualifier,
    Attribute,
    Semantic,
  };

  Wants wants = Wants::Nothing;
  /// The part of the name that has been typed.
  Range typed;
  /// The piece before the name.
  std::size_t previous = kNoPiece;
  /// The name follows `vk::`.
  bool isOfVulkan = false;
};

Site siteAt(const Pieces& pieces, std::size_t offset, bool isHlsl);

}  // namespace spry::ide
