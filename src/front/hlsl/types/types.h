// HLSL's types in the tree.
//
// A matrix's rows are the tree's columns, so `m[i]` and the order of components carry over, while `mul` swaps its
// operands and `row_major` becomes column-major. A type that the tree cannot tell from another, such as an enum or
// `Texture2D<float2>`, is a variant of that other type, with a `SourceType` that says what it really is.
#pragma once

#include <map>
#include <string>
#include <tuple>

#include "source/capacity.h"
#include "target/dialect.h"
#include "target/term.h"
#include "tree/declaration.h"
#include "tree/expr.h"

namespace spry {
namespace hlsl {

class Context;
struct Instance;
struct Scope;
struct Template;

enum class Kind : std::uint8_t {
  /// Has no `SourceType`.
  Plain,
  /// Numbers with a `Guise`, or a matrix of one row or one column, which is stored as a vector or a scalar.
  Disguised,
  Enum,
  Class,
  /// Also a typed buffer, a subpass input, or a sampler of Direct3D 9.
  Texture,
  /// `t.mips` or `t.sample`, and then `t.mips[level]`.
  TextureLevels,
  TextureLevel,
  /// These two are a pointer to their block, paired with one to a counter if they can have that.
  StructuredBuffer,
  ByteBuffer,
  /// The variable behind one of those.
  BufferBlock,
  /// A `ConstantBuffer<T>` or `TextureBuffer<T>`. It is a block if it is a global, and elsewhere just a `T`.
  ConstantBuffer,
  /// These two are arrays once they are declared.
  InputPatch,
  OutputPatch,
  /// These two are empty, and stand for outputs of the stage.
  Stream,
  MeshOutput,
  RayQuery,
  BufferPointer,
  /// `ResourceDescriptorHeap`, and an element of it whose type is still open.
  Heap,
  HeapElement,
  /// What `decltype` gives for an element. Only templates can tell it from what it refers to.
  Reference,
  /// `vk::SpirvType` and its kin.
  Foreign,
  /// `vk::integral_constant` and `vk::Literal`, which are empty, and stand for operands of such a type.
  ForeignOperand,
};

/// What tells numeric types apart that the tree stores alike.
struct Guise {
  /// `half` has one only where it is stored with 32 bits.
  enum class Width : std::uint8_t { AsStored, Half, Min16, Min10 };

  Width width = Width::AsStored;
  /// As `float1`.
  bool isVectorOfOne = false;

  bool operator==(const Guise&) const = default;
};

enum class Access : std::uint8_t { Read, Write, Ordered, Append, Consume };

/// A built-in type that takes arguments in angle brackets, or is a resource.
struct ObjectRow {
  std::string_view name;
  Kind kind;
  Access access = Access::Read;
  ImageShape image{};
  /// For a stream: what it puts out. For a constant buffer: whether it is a texture buffer. For a foreign type or
  /// operand: how many arguments it needs.
  std::uint32_t detail = 0;
  /// For an object that becomes another kind of value when it is converted.
  Expr* (*convert)(Context&, Expr* value, const Type* wanted) = nullptr;
};

struct Semantic {
  /// In capitals, with its index.
  Name text;
  Location location = Location::None;
  Name written{};

  std::string_view stem() const { return text.text().substr(0, text.text().find_last_not_of("0123456789") + 1); }
  std::uint32_t index() const;
};

/// What a declaration says that counts only if it becomes an input or output of the stage.
struct IoTraits {
  Semantic semantic;
  /// From `[[vk::builtin]]`.
  Name builtin;
  Flags flags;
  Precision precision = Precision::None;
  std::optional<std::uint32_t> location;
  std::optional<std::uint32_t> blendIndex;
  const SpirvQualifiers* spirv = nullptr;
};

/// A member as the source sees it. A base class is one without a name, and several bit-fields share one `position`.
struct Field {
  Name name;
  const Type* type = nullptr;
  std::uint32_t position = 0;
  std::uint8_t firstBit = 0;
  /// 0 unless it is a bit-field.
  std::uint8_t bitCount = 0;
  IoTraits io;
};

/// A type, a constant, or a template, which has no `type`.
struct TemplateArgument {
  const Type* type = nullptr;
  Expr* value = nullptr;
  bool isConst = false;
  Name templateName;
};

struct Shape {
  std::uint32_t rows = 1;
  std::uint32_t columns = 1;
  bool isMatrix = false;

  std::uint32_t count() const { return rows * columns; }
  bool operator==(const Shape&) const = default;
};

}  // namespace hlsl

struct SourceType {
  hlsl::Kind kind = hlsl::Kind::Plain;
  const hlsl::ObjectRow* object = nullptr;
  /// What an object holds. For a buffer's block, the buffer's own type.
  const Type* element = nullptr;
  /// An object's second argument, the flags of a ray query, or whether a reference is `const`.
  std::uint32_t count = 0;
  hlsl::Shape shape;
  hlsl::Guise guise;

  // For a class or an enum.
  Name name;
  hlsl::Scope* scope = nullptr;
  std::span<const hlsl::Field> fields;
  /// For an instance of a template. A foreign type has only the arguments.
  hlsl::Instance* instance = nullptr;
  std::span<const hlsl::TemplateArgument> arguments;
  bool isComplete = true;
  /// Whether a member, however deep, is written with an initializer.
  bool hasMemberInitializer = false;
  /// The same for being a ray query.
  bool hasQueryMember = false;
  /// An `enum class`.
  bool isScoped = false;
};

namespace hlsl {

inline Kind kindOf(const Type* type) { return type->source ? type->source->kind : Kind::Plain; }
inline bool isBuffer(const Type* type) {
  return kindOf(type) == Kind::StructuredBuffer || kindOf(type) == Kind::ByteBuffer;
}
/// A struct or array whose parts the source can reach.
inline bool isAggregate(const Type* type) { return type->isArray() || kindOf(type) == Kind::Class; }

inline bool isComplete(const Type* type) { return !type->source || type->source->isComplete; }
/// Whether it is a struct, or an array of them, with a ray query in it. No copy of one can be made.
inline bool hasQueryMember(const Type* type) {
  return kindOf(type->innermost()) == Kind::Class && type->innermost()->source->hasQueryMember;
}
/// What memory can hold: numbers and addresses, and structs and sized arrays of them.
inline bool isPlainData(const Type* type) {
  const Type* base = type->innermost();
  return (base->isNumeric() || kindOf(base) == Kind::Class || base->is(TypeKind::Reference) ||
          kindOf(base) == Kind::Foreign) &&
         !type->has({Trait::Opaque, Trait::UnsizedArray});
}
/// Whether a variable, a member or an element can have the type.
inline bool isStorable(const Type* type) {
  const Type* base = type->innermost();
  return !base->isVoid() && !base->is(TypeKind::String) && kindOf(base) != Kind::Reference && isComplete(base);
}

/// For a numeric type. A vector is one row.
inline Shape shapeOf(const Type* type) {
  if (kindOf(type) == Kind::Disguised) return type->source->shape;
  return {type->columns, type->rows, type->isMatrix()};
}
inline Guise guiseOf(const Type* type) { return type->source ? type->source->guise : Guise{}; }
/// The bits that the name of a numeric type promises.
inline std::uint32_t writtenBitsOf(const Type* type) {
  return guiseOf(type).width == Guise::Width::AsStored ? bitsOf(type->scalar) : 16;
}

/// The number of scalars and objects that an initializer list for the type has.
std::uint64_t leafCount(const Type* type);
/// As `leafCount`, but an empty struct counts too. It is the work of taking a value apart.
std::uint64_t pieceCount(const Type* type);
inline constexpr std::uint64_t kMostPieces = capacity::kValueScalars / 16;

bool derivesFrom(const Type* derived, const Type* base);

/// The type as HLSL spells it.
std::string spell(const Type* type);

/// What DXC calls the block of a buffer, such as "type.StructuredBuffer.v4float".
std::string blockNameOf(const SourceType& buffer);
const ObjectRow* findObject(Name name);
std::span<const ObjectRow> objectRows();

/// A type such as `float4` or `min16uint`.
struct NumericName {
  Scalar scalar;
  Shape shape;
  /// With a width, it has 16 bits if those are enabled.
  Guise guise;
  Precision precision;
};
std::optional<NumericName> parseNumericName(std::string_view name);
Terms listNumericNames();

/// Makes each variant once.
class TypeFactory {
 public:
  TypeFactory(TypeTable& table, Arena& arena, Interner& names, const Dialect& dialect, bool infersFormats)
      : table_(table), arena_(arena), names_(names), dialect_(dialect), infersFormats_(infersFormats) {}

  /// The guise counts only in a dialect that has them.
  const Type* numeric(Scalar scalar, Shape shape, Guise guise = {}) {
    return !shape.isMatrix && guise == Guise{} ? numericType(scalar, shape.columns, shape.rows)
                                               : anyNumeric(scalar, shape, guise);
  }
  /// The type of a component of a numeric type.
  const Type* componentOf(const Type* type) { return numeric(type->scalar, {}, {guiseOf(type).width}); }
  /// Whether any type with a guise has been made.
  bool hasGuises() const { return hasGuises_; }
  const Type* variant(const Type* base, const SourceType& source) { return table_.variant(base, arena_.make(source)); }
  /// `order` is that of the matrices in a structured buffer.
  const Type* object(const ObjectRow& row, const Type* element = nullptr, std::uint32_t count = 0,
                     MatrixOrder order = MatrixOrder::None);
  /// The same texture with another shape or format.
  const Type* reshaped(const Type* texture, ImageShape shape);
  /// `array` with another type for its innermost element.
  const Type* withInnermost(const Type* array, const Type* element);

  /// A block of `members` that is laid out as `storage` is in HLSL.
  Record* block(Name name, std::span<Member> members, Storage storage);
  Packing packingOf(Storage storage) const;
  /// The rules for the members of any struct.
  Flags packingFlags() const;
  /// What `buffer` points to.
  static const Type* dataBlockOf(const Type* buffer) {
    return (buffer->isStruct() ? buffer->part(0) : buffer)->element;
  }
  const Type* counterBlock();
  /// The types that pair a buffer with its counter.
  std::span<Record* const> counterPairs() const { return counterPairs_; }
  /// What each `vk::BufferPointer` leads to.
  std::span<const Record* const> pointerBlocks() const { return pointerBlocks_; }
  /// Call when a struct has got its members. Returns whether a `vk::BufferPointer` led to it before that.
  bool completePointersTo(const Type* structure);

 private:
  const Type* anyNumeric(Scalar scalar, Shape shape, Guise guise);
  spv::ImageFormat formatFor(const Type* texel) const;
  const Type* makeObject(const SourceType& source, MatrixOrder order);
  const Type* buffer(const SourceType& source, MatrixOrder order);
  const Type* structure(std::string_view name, std::initializer_list<Member> members);

  TypeTable& table_;
  Arena& arena_;
  Interner& names_;
  const Dialect& dialect_;
  bool infersFormats_;
  bool hasGuises_ = false;
  std::map<std::tuple<const void*, const Type*, std::uint32_t, MatrixOrder>, const Type*> known_;
  HashIndex<const Type*> disguised_;
  std::map<std::tuple<const Type*, bool, MatrixOrder>, const Type*> dataBlocks_;
  const Type* counterPointer_ = nullptr;
  std::vector<Record*> counterPairs_;
  std::vector<const Record*> pointerBlocks_;
  std::map<const SourceType*, std::vector<Type*>> waitingWrappers_;
};

}  // namespace hlsl

}  // namespace spry
