// What an application needs to run the modules of a pipeline: its layout for Vulkan, and its structs for the host.
//
// Where a field is said to be of a type of Vulkan's, it has Vulkan's own number, ready for a cast.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "spry/compiler.h"
#include "spry/reflection.h"

namespace spry {

/// A module from any compiler. What it refers to needs to stay valid only during the call that takes it.
struct ModuleWords {
  std::span<const std::uint32_t> words;
  /// Appears in messages.
  std::string_view name{};
  /// The one that the pipeline uses. All of them, if empty.
  std::string_view entryPoint{};
};

/// `ProgramInterface::modules[module].descriptors[descriptor]`.
struct DescriptorPosition {
  std::size_t module = 0;
  std::size_t descriptor = 0;
};

struct BindingPlace {
  std::uint32_t set = 0;
  std::uint32_t binding = 0;
};

struct LayoutBinding {
  std::uint32_t binding = 0;
  /// A `VkDescriptorType`. It is `VK_DESCRIPTOR_TYPE_MUTABLE_EXT` where runtime arrays of several types share it.
  std::uint32_t descriptorType = 0;
  /// Those several types.
  std::vector<std::uint32_t> mutableTypes;
  /// The most that any declaration needs, with default specialization. A runtime array alone has 0.
  std::uint32_t count = 0;
  /// `VkShaderStageFlags` of those that use it, which may be none.
  std::uint32_t stages = 0;
  /// The application chooses its count.
  bool isRuntimeArray = false;
  /// Specialization may change its count.
  bool isSpecialized = false;
  /// It is one of HLSL's descriptor heaps.
  bool isHeap = false;
  /// It holds the counter of another binding.
  bool isCounter = false;
  std::optional<BindingPlace> counter;
  /// Each once: of the variables that share it, or of their blocks.
  std::vector<std::string> names;
  std::vector<DescriptorPosition> declarations;
};

struct LayoutSet {
  std::uint32_t set = 0;
  std::vector<LayoutBinding> bindings;
};

/// As `VkPushConstantRange`. No stage is in two.
struct PushConstantRange {
  std::uint32_t stages = 0;
  std::uint32_t offset = 0;
  std::uint32_t size = 0;
};

/// One attribute. An array or a matrix has one for each element or column.
struct VertexInput {
  std::uint32_t location = 0;
  /// The `VkFormat` that holds it without conversion, and its bytes.
  std::uint32_t format = 0;
  std::uint32_t size = 0;
  std::string name;
  std::string semantic;
};

/// Stages that give one id different types or defaults have one each.
struct LayoutConstant {
  SpecializationConstant constant;
  std::uint32_t stages = 0;
};

struct LayoutEntryPoint {
  std::string name;
  /// A `VkShaderStageFlagBits`.
  std::uint32_t stage = 0;
  /// `ProgramInterface::modules[module].entryPoints[position]`.
  std::size_t module = 0;
  std::size_t position = 0;
  std::optional<std::array<SpecializableCount, 3>> workgroupSize;
};

/// One way for a device to have a capability or an extension of SPIR-V. The texts are constants that end in a zero.
struct Enabler {
  enum class Kind : std::uint8_t { Version, Extension, Feature, Property };

  Kind kind = Kind::Version;
  /// Such as "VK_VERSION_1_1" or "VK_KHR_ray_query"; or the member of `structure`, such as "shaderInt64".
  std::string_view name;
  std::string_view structure;
  /// What a property must be or contain.
  std::string_view value;
  /// The versions and extensions that each have `structure`, with commas between them.
  std::string_view providers;
};

struct DeviceRequirement {
  /// SPIR-V's name, such as "Int64" or "SPV_KHR_ray_query".
  std::string name;
  /// SPIR-V's number. Absent for an extension.
  std::optional<std::uint32_t> capability;
  /// Any one makes the module legal; where they are for different uses, enable those that the shader makes. Empty if
  /// Vulkan has none that spry knows of.
  std::vector<Enabler> enablers;
};

/// Each list is in the order of its first field, but for the entry points, which are in that of the modules.
struct ProgramLayout {
  /// Only those with a binding.
  std::vector<LayoutSet> sets;
  std::vector<PushConstantRange> pushConstantRanges;
  /// Of the first vertex shader.
  std::vector<VertexInput> vertexInputs;
  std::vector<LayoutConstant> specializationConstants;
  std::vector<LayoutEntryPoint> entryPoints;
  std::vector<DeviceRequirement> requirements;
};

enum class ProgramStatus : std::uint8_t {
  Success,
  /// A module is damaged, or lacks the entry point.
  BadModule,
  /// Two stages have resources at one binding that no descriptor could serve.
  StagesDisagree,
  /// No layout fits for another reason: the modules are for OpenGL, say, or one holds several pipelines that differ.
  NoLayout,
};

struct ProgramInterface {
  ProgramStatus status = ProgramStatus::Success;
  /// Says what went wrong.
  std::string problem;
  /// Empty after `BadModule`.
  std::vector<ModuleInterface> modules;
  /// Empty unless it succeeded.
  ProgramLayout layout;

  bool succeeded() const { return status == ProgramStatus::Success; }
};

ProgramInterface describeProgram(std::span<const ModuleWords> modules);
ProgramInterface describeProgram(std::span<const Module> modules);

/// `C` is for C11 and C++11, and `Rust` for Rust 1.77.
enum class HostLanguage : std::uint8_t { C, Rust };

/// A file with a struct for each buffer, block of push constants and target of a buffer reference, and with constants
/// for the sets, bindings and specialization ids. Their names start with `prefix`. Returns nothing, and says why in
/// `*problem`, if the host cannot have one of them.
std::optional<std::string> hostStructs(std::span<const ModuleInterface> modules, HostLanguage language,
                                       std::string_view prefix = "", std::string* problem = nullptr);

}  // namespace spry
