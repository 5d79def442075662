#pragma once

#include <cstdint>
#include <string>

#include "spry/target.h"

namespace spry::test {

struct Program {
  std::string text;
  Stage stage = Stage::Compute;
  VulkanVersion vulkan = VulkanVersion::V1_1;
};

/// A compute or fragment shader whose results are fully defined, whatever is in its buffers and its texture.
Program generateProgram(std::uint32_t seed);

}  // namespace spry::test
