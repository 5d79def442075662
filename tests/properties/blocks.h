// Random fragment shaders with one block of nested structs, arrays and matrices.
#pragma once

#include <map>
#include <string>

#include "spry/options.h"

namespace spry::test {

struct BlockShader {
  std::string text;
  Options options;
  bool isScalar = false;
  /// What the source states, by the position of the block's member.
  std::map<std::size_t, std::uint32_t> offsets;

  bool isHlsl() const { return options.source.language == SourceLanguage::Hlsl; }
};

BlockShader generateBlock(std::uint32_t seed);

}  // namespace spry::test
