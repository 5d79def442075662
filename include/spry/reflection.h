// A program's interface as data, in two views: as OpenGL's queries list it, and as a module declares it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "spry/target.h"

namespace spry {

/// A uniform, block, input or output that a program's code uses. Structs are broken down into their members.
struct ActiveResource {
  std::string name;
  /// In bytes from the start of its block; -1 outside blocks.
  std::int64_t offset = -1;
  /// OpenGL's constant for the type, such as `GL_FLOAT_VEC4`. 0 if it has none; all bits for a block.
  std::uint32_t glType = 0;
  /// A block's bytes; otherwise 1, or the elements of an array up to the last that is used.
  std::int64_t size = 1;
  /// The position of its block in the list of blocks; -1 outside blocks.
  std::int64_t blockIndex = -1;
  std::int64_t binding = -1;
  /// Bit `1 << stage` for each `Stage` that may use it.
  std::uint32_t stages = 0;
  /// For a block: the number of variables that it breaks down into.
  std::optional<std::uint64_t> memberCount;
  std::uint64_t arrayStride = 0;
  /// Of the outermost array that it is or lies in.
  std::uint64_t topLevelArrayStride = 0;
  /// In a buffer block: the length of the block's member that it is or lies in. 1 for no array, 0 for a runtime array.
  std::optional<std::uint32_t> topLevelArraySize;
  /// Of an input, an output or a uniform outside blocks and structs.
  std::optional<std::uint32_t> location;
};

/// Each list is in the order of first use.
struct Reflection {
  std::vector<ActiveResource> uniforms;
  std::vector<ActiveResource> uniformBlocks;
  /// These two are part of the two above, unless `ReflectionOptions::separateBuffers` is set.
  std::vector<ActiveResource> bufferVariables;
  std::vector<ActiveResource> bufferBlocks;
  std::vector<ActiveResource> inputs;
  std::vector<ActiveResource> outputs;
  /// Of the compute stage; zeros without one.
  std::array<std::uint32_t, 3> localSize{};
};

/// A number that specialization may change.
struct SpecializableCount {
  /// The default. Absent for a runtime array, and where a formula of specialization constants gives it.
  std::optional<std::uint32_t> value;
  bool isSpecialized = false;
  /// Present where one specialization constant gives it.
  std::optional<std::uint32_t> constantId;
  /// What a formula gives with the constants' defaults, if it is one of 32-bit integers.
  std::optional<std::uint32_t> formulaValue;

  std::optional<std::uint32_t> byDefault() const { return value ? value : formulaValue; }
  bool isRuntimeLength() const { return !value && !isSpecialized; }
};

struct ArrayDimension {
  SpecializableCount length;
  std::optional<std::uint32_t> stride;
};

/// A buffer has a `bool` as `Unsigned`.
enum class NumberKind : std::uint8_t { None, Bool, Signed, Unsigned, Float, BufferReference };

/// A scalar, vector or matrix.
struct NumberShape {
  NumberKind kind = NumberKind::None;
  std::uint32_t bits = 0;
  /// Of a vector, or of a matrix's column.
  std::uint32_t components = 1;
  /// 0 unless it is a matrix.
  std::uint32_t columns = 0;
};

/// A variable of a module, or a member of a struct. Each optional is present if the module states it.
struct InterfaceVariable {
  std::string name;
  /// As GLSL spells it, without array dimensions; for a struct or block, its name.
  std::string type;
  /// Outermost first.
  std::vector<ArrayDimension> dimensions;
  std::vector<InterfaceVariable> members;
  /// SPIR-V's name for it, such as "Position"; else empty.
  std::string builtIn;
  /// SPIR-V's name for a storage image's format, such as "Rgba8"; else empty.
  std::string format;
  std::optional<std::uint32_t> set;
  std::optional<std::uint32_t> binding;
  std::optional<std::uint32_t> location;
  std::optional<std::uint32_t> component;
  std::optional<std::uint32_t> index;
  std::optional<std::uint32_t> inputAttachment;
  std::optional<std::uint32_t> offset;
  std::optional<std::uint32_t> matrixStride;
  /// The bytes of a member, or of one block, with default specialization and with runtime arrays empty.
  std::optional<std::uint64_t> size;
  bool isRowMajor = false;
  bool isReadOnly = false;
  bool isWriteOnly = false;
  NumberShape shape{};
  /// Of an input or output of HLSL, where the module records it or the variable is named as by DXC.
  std::string semantic{};
};

/// As `VkDescriptorType`, and then what only OpenGL has.
enum class DescriptorType : std::uint8_t {
  Sampler,
  CombinedImageSampler,
  SampledImage,
  StorageImage,
  UniformTexelBuffer,
  StorageTexelBuffer,
  UniformBuffer,
  StorageBuffer,
  InputAttachment,
  AccelerationStructure,
  Tensor,
  AtomicCounter,
  PlainUniform,
};

struct Descriptor {
  DescriptorType type = DescriptorType::UniformBuffer;
  InterfaceVariable variable;
  /// Whether the module's code names it. A pipeline layout may leave out one that it does not.
  bool isUsed = false;
  /// The position of the descriptor that holds the counter of this buffer of HLSL.
  std::optional<std::size_t> counter{};
  /// It is a view of one of HLSL's descriptor heaps.
  bool isHeap = false;
};

struct SpecializationConstant {
  std::uint32_t id = 0;
  std::string name;
  std::string type;
  /// The default, as the bytes that would specialize it. A bool is 0 or 1.
  std::uint64_t bits = 0;
  /// How many bytes those are.
  std::uint32_t size = 4;
};

struct EntryPointInterface {
  std::string name;
  Stage stage = Stage::Vertex;
  /// By location, with the built-ins last.
  std::vector<InterfaceVariable> inputs;
  std::vector<InterfaceVariable> outputs;
  std::optional<std::array<SpecializableCount, 3>> workgroupSize;
  /// The positions in the module's two lists of those that its code names.
  std::vector<std::size_t> usedDescriptors;
  std::vector<std::size_t> usedPushConstants;
};

/// What an application needs to know to bind a module.
struct ModuleInterface {
  /// This, `inputs`, `outputs` and `workgroupSize` are those of the first entry point. A library has no name here, and
  /// lists all its inputs and outputs.
  std::string entryPoint;
  /// By set, then binding.
  std::vector<Descriptor> descriptors;
  std::vector<InterfaceVariable> pushConstants;
  /// By id.
  std::vector<SpecializationConstant> specializationConstants;
  /// By location, with the built-ins last.
  std::vector<InterfaceVariable> inputs;
  std::vector<InterfaceVariable> outputs;
  std::optional<std::array<SpecializableCount, 3>> workgroupSize;
  /// In the module's order.
  std::vector<EntryPointInterface> entryPoints;
  /// The structs that buffer references point to. One has a dimension if its pointers have a stride.
  std::vector<InterfaceVariable> references;
  /// SPIR-V's numbers and names.
  std::vector<std::uint32_t> capabilities;
  std::vector<std::string> extensions;
};

/// Reads the words themselves, from whichever compiler. Returns nothing, and says why in `*problem`, if they are
/// damaged or if their types break down into more than a million members.
std::optional<ModuleInterface> describeModule(std::span<const std::uint32_t> words, std::string* problem = nullptr);

}  // namespace spry
