// What a shader is, and where it will run.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace spry {

enum class Stage : std::uint8_t {
  Vertex,
  TessControl,
  TessEvaluation,
  Geometry,
  Fragment,
  Compute,
  RayGeneration,
  Intersection,
  AnyHit,
  ClosestHit,
  Miss,
  Callable,
  Task,
  Mesh,
};

/// The API whose rules apply. With `None`, shaders are checked and no SPIR-V is made.
enum class Client : std::uint8_t { None, Vulkan, OpenGL };

enum class Profile : std::uint8_t { Core, Compatibility, Es };

/// What a `#version` line says.
struct LanguageVersion {
  int number = 100;
  Profile profile = Profile::Es;

  bool operator==(const LanguageVersion&) const = default;
};

/// Each value is the version word of a module's header.
enum class SpirvVersion : std::uint32_t {
  V1_0 = 0x10000,
  V1_1 = 0x10100,
  V1_2 = 0x10200,
  V1_3 = 0x10300,
  V1_4 = 0x10400,
  V1_5 = 0x10500,
  V1_6 = 0x10600,
};

enum class VulkanVersion : std::uint8_t { V1_0, V1_1, V1_2, V1_3, V1_4 };

struct Target {
  Client client = Client::Vulkan;
  VulkanVersion vulkan = VulkanVersion::V1_0;
  SpirvVersion spirv = SpirvVersion::V1_0;

  /// A Vulkan version with the newest SPIR-V that it is sure to take.
  static Target forVulkan(VulkanVersion version);

  bool operator==(const Target&) const = default;
};

/// The stage's usual file suffix, such as "frag".
std::string_view stageSuffix(Stage stage);

/// The stage's name in messages, such as "fragment".
std::string_view stageName(Stage stage);

/// The stage with this suffix, in any letter case.
std::optional<Stage> stageFromSuffix(std::string_view suffix);

}  // namespace spry
