// Everything that a declaration says about a variable or member apart from its type.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "base/enum_set.h"
#include "spirv/generated/enums.h"

namespace spry {

struct SpirvQualifiers;

enum class Storage : std::uint8_t {
  /// Not written, or not yet decided.
  None,
  /// A function's variable or parameter.
  Local,
  /// Outside functions, and private to the invocation.
  Global,
  Input,
  Output,
  /// Only as written on a parameter.
  InputOutput,
  Uniform,
  Buffer,
  Shared,
  TaskPayload,
  RayPayload,
  IncomingRayPayload,
  HitAttribute,
  CallableData,
  IncomingCallableData,
  HitObjectAttributeNV,
  HitObjectAttribute,
  TileImage,
  ResourceHeap,
  SamplerHeap,
  /// Given by `spirv_storage_class`.
  Custom,
};

enum class Precision : std::uint8_t { None, Low, Medium, High };

/// A qualifier that is either there or not.
enum class Flag : std::uint8_t {
  Const,
  Invariant,
  Precise,
  NonUniform,
  // Interpolation.
  Smooth,
  Flat,
  NoPerspective,
  ExplicitInterpolation,
  PerVertex,
  PerVertexNV,
  // Auxiliary storage.
  Centroid,
  Sample,
  Patch,
  PerPrimitive,
  PerView,
  PerTask,
  // Memory.
  Coherent,
  DeviceCoherent,
  QueueFamilyCoherent,
  WorkgroupCoherent,
  SubgroupCoherent,
  ShaderCallCoherent,
  NonPrivate,
  Volatile,
  NonTemporal,
  Restrict,
  ReadOnly,
  WriteOnly,
  // Written inside `layout(...)`.
  PushConstant,
  ShaderRecord,
  BufferReference,
  Passthrough,
  ViewportRelative,
  OverrideCoverage,
  TileAttachment,
  Yuv,
  DescriptorHeap,
  BufferType,
  /// Not written, but asked for by an option: vectors are aligned as HLSL aligns them.
  HlslOffsets,
  /// Not written: a member may start in the padding that ends an array or matrix. A struct still takes as much room as
  /// it would without this and `HlslOffsets`.
  FillsTails,
  /// Not written: with `Packing::Registers`, each component of this vector starts a register. In the source it is a
  /// matrix of one row or column.
  SpreadVector,
};

using Flags = EnumSet<Flag, std::uint64_t>;

inline constexpr Flags kInterpolationFlags{
    Flag::Smooth, Flag::Flat, Flag::NoPerspective, Flag::ExplicitInterpolation, Flag::PerVertex, Flag::PerVertexNV};
inline constexpr Flags kAuxiliaryFlags{Flag::Centroid,     Flag::Sample,  Flag::Patch,
                                       Flag::PerPrimitive, Flag::PerView, Flag::PerTask};
inline constexpr Flags kCoherenceFlags{Flag::Coherent,          Flag::DeviceCoherent,   Flag::QueueFamilyCoherent,
                                       Flag::WorkgroupCoherent, Flag::SubgroupCoherent, Flag::ShaderCallCoherent};
inline constexpr Flags kMemoryFlags = kCoherenceFlags | Flags{Flag::NonPrivate, Flag::Volatile, Flag::NonTemporal,
                                                              Flag::Restrict,   Flag::ReadOnly, Flag::WriteOnly};
/// What a variable, parameter, member or result that holds a resource can add to that resource.
inline constexpr Flags kSynchronizingFlags{Flag::Coherent, Flag::Volatile};
/// These go with a value from one declaration to the next.
inline constexpr Flags kFollowingFlags = kSynchronizingFlags | Flags{Flag::Precise, Flag::NonUniform};
inline constexpr Flags kLayoutFlags{
    Flag::PushConstant,     Flag::ShaderRecord,     Flag::BufferReference, Flag::Passthrough,
    Flag::ViewportRelative, Flag::OverrideCoverage, Flag::TileAttachment,  Flag::Yuv,
    Flag::DescriptorHeap,   Flag::BufferType};

/// A layout qualifier that takes a number.
enum class Layout : std::uint8_t {
  Location,
  Component,
  Index,
  Set,
  Binding,
  Offset,
  Align,
  InputAttachment,
  ConstantId,
  Stream,
  XfbBuffer,
  XfbOffset,
  XfbStride,
  ReferenceAlign,
  SecondaryViewOffset,
  Bank,
  MemberOffset,
  DescriptorStride,
  DescriptorSize,
  /// Says only that there is one; the variable has the expression.
  HeapOffset,
  Count,
};

enum class Packing : std::uint8_t {
  None,
  Shared,
  Packed,
  Std140,
  Std430,
  Scalar,
  /// As `Scalar`, but a struct is padded to its alignment, as in C.
  Natural,
  /// Direct3D's constant buffers. As `Std140`, but nothing is padded at its end, and vectors are packed.
  Registers,
};
enum class MatrixOrder : std::uint8_t { None, ColumnMajor, RowMajor };

/// For each key of an enumeration, a number or nothing.
template <class Key>
class NumberMap {
 public:
  using Keys = EnumSet<Key, std::uint64_t>;

  bool has(Keys any) const { return keys_.has(any); }
  Keys keys() const { return keys_; }
  /// 0 for a key that has no number.
  std::uint32_t operator[](Key key) const { return numbers_[ordinal(key)]; }
  std::uint32_t valueOr(Key key, std::uint32_t fallback) const { return has(key) ? (*this)[key] : fallback; }

  void set(Key key, std::uint32_t number) {
    keys_ |= key;
    numbers_[ordinal(key)] = number;
  }
  void erase(Key key) {
    keys_ -= key;
    numbers_[ordinal(key)] = 0;
  }
  /// Takes from `other` those of `wanted` that this map lacks.
  void inherit(const NumberMap& other, Keys wanted) {
    for (const Key key : (other.keys_ & wanted) - keys_) set(key, other[key]);
  }
  bool operator==(const NumberMap&) const = default;

 private:
  Keys keys_;
  std::array<std::uint32_t, ordinal(Key::Count)> numbers_{};
};

struct Qualifiers {
  Storage storage = Storage::None;
  Precision precision = Precision::None;
  Packing packing = Packing::None;
  MatrixOrder matrixOrder = MatrixOrder::None;
  spv::ImageFormat format = spv::ImageFormat::Unknown;
  spv::BuiltIn builtIn = spv::BuiltIn::None;
  Flags flags;
  NumberMap<Layout> layout;
  /// What `spirv_decorate` and its kin say. Null if there is none.
  const SpirvQualifiers* spirv = nullptr;

  bool has(Flags any) const { return flags.has(any); }
  bool hasAnyLayout() const {
    return !layout.keys().empty() || has(kLayoutFlags) || packing != Packing::None ||
           matrixOrder != MatrixOrder::None || format != spv::ImageFormat::Unknown;
  }
  bool isStageIo() const { return storage == Storage::Input || storage == Storage::Output; }
  bool isUniformOrBuffer() const { return storage == Storage::Uniform || storage == Storage::Buffer; }
  bool isHeapBlock() const { return storage == Storage::ResourceHeap || storage == Storage::SamplerHeap; }
};

/// The GLSL keyword.
std::string_view keywordOf(Storage storage);
std::string_view keywordOf(Flag flag);
std::string_view keywordOf(Layout layout);
std::string_view keywordOf(Precision precision);

}  // namespace spry
