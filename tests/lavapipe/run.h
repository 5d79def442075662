// Runs a compute or fragment shader with the resources that its reflection asks for.
#pragma once

#include <array>
#include <map>
#include <span>
#include <string>

#include "device.h"
#include "spry/reflection.h"
#include "spry/target.h"

namespace spry::test {

using Words = std::vector<std::uint32_t>;

struct Job {
  Stage stage = Stage::Compute;
  /// It may have more than the module that is run.
  ModuleInterface interface;
  /// The vertex shader that goes with a fragment shader, in the same module. Without one, the inputs are ramps.
  std::string vertexEntryPoint{};
  /// Fills whatever is not given below.
  std::uint32_t seed = 0;
  /// The whole of some buffers of set 0, by binding.
  std::map<std::uint32_t, Words> buffers;
  Words pushConstants;
  std::map<std::uint32_t, std::uint32_t> specializations;
  std::array<std::uint32_t, 3> groups{1, 1, 1};
};

/// All the memory that the shader could write, by names such as "set 0 binding 1" and "location 0".
using Outcome = std::map<std::string, Words>;

/// Throws `Unsupported`, or `std::runtime_error` when a Vulkan call fails.
Outcome run(const Device& device, std::span<const std::uint32_t> module, const Job& job);

}  // namespace spry::test
