// Random fragment shaders with one block of nested structs, arrays and matrices.
#pragma once

#include <map>
#include <string>

#include "spry/options.h"

namespace spry::test {

struct BlockShader {
  std::string text;
  Options options;
  /// The start of `text`, up to the end of the block.
  std::string declarations;
  /// What comes before a member's name in an expression.
  std::string access;
  bool isScalar = false;
  /// What the source states, by the position of the block's member.
  std::map<std::size_t, std::uint32_t> offsets;

  bool isHlsl() const { return options.source.language == SourceLanguage::Hlsl; }
};

/// A bool's name starts with b. With `isForReading`, each type has the same shape in the module as in the source.
BlockShader generateBlock(std::uint32_t seed, bool isForReading = false);

}  // namespace spry::test
