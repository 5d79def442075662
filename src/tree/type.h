// Types. Each exists once, so they compare as pointers, and none carries a qualifier.
//
// The one exception is an array declared without a size. It has a type of its own, whose length is filled in when the
// shader's use of it, a redeclaration or a stage layout settles it.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>

#include "base/name.h"
#include "spirv/generated/enums.h"
#include "tree/scalar.h"

namespace spry {

struct Expr;
struct Record;
struct SourceType;
struct SpirvQualifiers;
class TypeTable;

enum class TypeKind : std::uint8_t {
  /// Of an expression that has already had an error. It fits everywhere, so that no second error follows.
  Error,
  Void,
  Scalar,
  Vector,
  Matrix,
  Array,
  /// A struct or a block.
  Struct,
  Image,
  /// An opaque type with nothing to tell its values apart.
  Handle,
  /// A pointer to a buffer block.
  Reference,
  /// The address of a buffer that has a descriptor. A module that stores one is valid only once it is optimized.
  Pointer,
  /// The descriptor of a uniform or buffer block, in a heap.
  BufferDescriptor,
  /// A choice among functions, which OpenGL makes for each draw.
  Subroutine,
  String,
  /// A type that takes arguments; `family` says which.
  Parametric,
};

enum class Family : std::uint8_t {
  CoopMatrix,
  CoopMatrixNV,
  CoopVector,
  LongVector,
  Tensor,
  TensorLayout,
  TensorView,
  Spirv
};

enum class ImageKind : std::uint8_t { Combined, Texture, Storage, Subpass };

struct ImageShape {
  ImageKind kind = ImageKind::Combined;
  bool isArrayed : 1 = false;
  bool isMultisampled : 1 = false;
  bool isShadow : 1 = false;
  bool isExternal : 1 = false;
  bool isYuv : 1 = false;
  spv::Dim dim = spv::Dim::Dim2D;
  spv::ImageFormat format = spv::ImageFormat::Unknown;

  /// Coordinates without the array layer.
  std::uint32_t dimensions() const;
  bool hasLevels() const { return !isMultisampled && dim != spv::Dim::Rect && dim != spv::Dim::Buffer; }
  bool operator==(const ImageShape&) const = default;
};

enum class Handle : std::uint8_t {
  Sampler,
  ShadowSampler,
  AtomicCounter,
  AccelerationStructure,
  RayQuery,
  HitObjectNV,
  HitObject,
  Count,
};

inline constexpr std::string_view kHandleNames[] = {
    "sampler",     "samplerShadow", "atomic_uint", "accelerationStructureEXT",
    "rayQueryEXT", "hitObjectNV",   "hitObjectEXT"};

/// What a type is or has somewhere inside it.
enum class Trait : std::uint8_t {
  Opaque,
  Array,
  UnsizedArray,
  SpecializedArray,
  Struct,
  Matrix,
  Reference,
  BufferDescriptor
};

struct Type {
  static constexpr std::uint32_t kLongestArray = 0x7FFFFFFF;
  /// As `usedLength`: the array has been indexed with a variable, so it keeps having no length.
  static constexpr std::uint32_t kRuntimeLength = 0xFFFFFFFF;

  TypeKind kind = TypeKind::Error;
  /// The component of a numeric type, or of an image's texels.
  Scalar scalar = Scalar::Count;
  /// A vector's size, or a matrix column's.
  std::uint8_t rows = 1;
  std::uint8_t columns = 1;
  Handle handle = Handle::Count;
  Family family = Family::Spirv;
  EnumSet<Trait, std::uint8_t> traits;
  ImageShape image;
  ScalarSet scalars;
  /// Dense, for tables beside the types.
  std::uint32_t index = 0;
  /// An array's length: 0 while it has none, and the default if a specialization constant sets it.
  mutable std::uint32_t length = 0;
  /// While an array has no length: one more than its highest constant index.
  mutable std::uint32_t usedLength = 0;
  /// Components in a constant of this type. Stops growing at 2^32 - 1.
  std::uint32_t scalarCount = 0;
  /// How deeply arrays and structs nest in it.
  std::uint16_t depth = 0;
  /// Members, with those of the structs in it. An array counts as one element. Stops growing as `scalarCount` does.
  std::uint32_t nestedMembers = 0;
  /// An array's element, the block that a reference, pointer or descriptor leads to, or a matrix's `spirv_type`.
  const Type* element = nullptr;
  mutable Expr* specializedLength = nullptr;
  Record* record = nullptr;
  /// For a parametric type: its arguments after the component type, and the table that has its kin. Its `length` is
  /// the first argument, or that argument's default.
  std::span<Expr* const> parameters;
  TypeTable* table = nullptr;
  const SpirvQualifiers* spirv = nullptr;
  /// What the front end knows of the type beyond its structure. Nothing else looks inside.
  const SourceType* source = nullptr;

  bool is(TypeKind other) const { return kind == other; }
  bool isError() const { return kind == TypeKind::Error; }
  bool isVoid() const { return kind == TypeKind::Void; }
  bool isScalar() const { return kind == TypeKind::Scalar; }
  bool isVector() const { return kind == TypeKind::Vector; }
  bool isMatrix() const { return kind == TypeKind::Matrix; }
  bool isArray() const { return kind == TypeKind::Array; }
  bool isStruct() const { return kind == TypeKind::Struct; }
  bool isImage() const { return kind == TypeKind::Image; }
  bool isScalarOrVector() const { return isScalar() || isVector(); }
  /// A scalar, vector or matrix, also of bools.
  bool isNumeric() const { return isScalarOrVector() || isMatrix(); }
  bool isOpaque() const { return isImage() || kind == TypeKind::Handle || isFamily(Family::Tensor); }
  bool isFamily(Family other) const { return kind == TypeKind::Parametric && family == other; }
  /// A parametric type that can be computed with.
  bool hasComponents() const { return kind == TypeKind::Parametric && family <= Family::LongVector && !element; }
  bool isWideVector() const { return isFamily(Family::CoopVector) || isFamily(Family::LongVector); }
  bool isUnsizedArray() const { return isArray() && length == 0; }
  bool isIntegerScalar() const { return isScalar() && isInteger(scalar); }
  bool isBlock() const;
  bool has(EnumSet<Trait, std::uint8_t> any) const { return traits.has(any); }

  /// The type without any array dimensions.
  const Type* innermost() const { return isArray() ? element->innermost() : this; }
  /// The number of members, elements, columns or components.
  std::uint32_t partCount() const;
  const Type* part(std::uint32_t position = 0) const;
  /// The same numeric shape with other components.
  const Type* withScalar(Scalar other) const;
};

inline constexpr std::size_t kNumericTypeCount = ordinal(Scalar::Count) * 16;
/// The numeric types, then the handles, then error, void and string.
using FixedTypes = std::array<Type, kNumericTypeCount + ordinal(Handle::Count) + 3>;
extern const FixedTypes kFixedTypes;

inline const Type* numericType(Scalar scalar, std::uint32_t rows = 1, std::uint32_t columns = 1) {
  return &kFixedTypes[ordinal(scalar) * 16 + std::size_t{columns - 1} * 4 + rows - 1];
}
inline const Type* handleType(Handle handle) { return &kFixedTypes[kNumericTypeCount + ordinal(handle)]; }
inline const Type* errorType() { return &kFixedTypes[kFixedTypes.size() - 3]; }
inline const Type* voidType() { return &kFixedTypes[kFixedTypes.size() - 2]; }
inline const Type* stringType() { return &kFixedTypes.back(); }
inline const Type* boolType() { return numericType(Scalar::Bool); }
inline const Type* intType() { return numericType(Scalar::Int); }
inline const Type* uintType() { return numericType(Scalar::Uint); }
inline const Type* floatType() { return numericType(Scalar::Float); }

/// Ray queries and hit objects are opaque, but live in ordinary variables rather than in descriptors.
inline bool isInvocationObject(const Type* type) {
  const Type* base = type->innermost();
  return base->is(TypeKind::Handle) && base->handle >= Handle::RayQuery;
}

/// Makes the types that are not fixed.
class TypeTable {
 public:
  explicit TypeTable(Arena& arena) : arena_(arena) {}

  /// A `length` of 0 gives a new type each time.
  const Type* array(const Type* element, std::uint32_t length, Expr* specializedLength = nullptr);
  const Type* image(Scalar texel, ImageShape shape);
  /// A new type, for a record whose members are complete.
  const Type* structure(Record* record);
  /// A new type, for a record whose members are yet to come. Call `complete` when they have.
  Type* openStructure(Record* record);
  static void complete(Type& structure);
  const Type* pointer(const Type* block);
  /// A new type that is `base` to all but the front end.
  const Type* variant(const Type* base, const SourceType* source);
  /// A new type. Its `element` is set when the block is defined.
  Type* reference(Record* record);

  /// A new `BufferDescriptor` or `Subroutine` type with the record's name.
  const Type* namedHandle(TypeKind kind, Record* record, const Type* block = nullptr);
  /// `component` stands in for `scalar` if it is a `spirv_type`.
  const Type* parametric(Family family, Scalar scalar, std::span<Expr* const> parameters, std::uint32_t length,
                         const Type* component = nullptr);
  /// Of any size from 1, which is the scalar itself.
  const Type* vector(Scalar scalar, std::uint32_t size);
  const Type* intrinsic(const SpirvQualifiers* spirv);
  /// A new such type. One without a size is opaque, and one with a size has no constants, just as a reference has none.
  const Type* foreign(const SpirvQualifiers* spirv, bool isOpaque);

  std::uint32_t count() const { return count_; }

 private:
  Type* add(const Type& type);

  Arena& arena_;
  HashIndex<const Type*> interned_{32};
  std::uint32_t count_ = kFixedTypes.size();
};

inline const Type* Type::withScalar(Scalar other) const {
  return table ? table->parametric(family, other, parameters, length) : numericType(other, rows, columns);
}

/// Whether two arguments of a type are sure to have one value.
bool isSameParameter(const Expr* a, const Expr* b);

/// Whether values of the two types are interchangeable. Image formats do not count.
bool isSameType(const Type* a, const Type* b);

/// The type as GLSL spells it.
void appendText(std::string& out, const Type* type);

struct NamedImage {
  Scalar texel;
  ImageShape shape;
};

/// The image type with a GLSL name such as "usampler2DArray".
std::optional<NamedImage> parseImageName(std::string_view name);

}  // namespace spry
