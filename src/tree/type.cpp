#include "tree/type.h"

#include <algorithm>
#include <limits>

#include "tree/declaration.h"
#include "tree/expr.h"
#include "tree/spirv_intrinsics.h"

namespace spry {
namespace {

constexpr FixedTypes makeFixedTypes() {
  FixedTypes types{};
  for (std::size_t i = 0; i < types.size(); ++i) {
    Type& type = types[i];
    type.index = static_cast<std::uint32_t>(i);
    if (i < kNumericTypeCount) {
      type.scalar = static_cast<Scalar>(i / 16);
      type.scalars = type.scalar;
      type.columns = static_cast<std::uint8_t>(i / 4 % 4 + 1);
      type.rows = static_cast<std::uint8_t>(i % 4 + 1);
      type.scalarCount = std::uint32_t{type.rows} * type.columns;
      type.kind = type.columns > 1 ? TypeKind::Matrix : type.rows > 1 ? TypeKind::Vector : TypeKind::Scalar;
      if (type.columns > 1) type.traits = Trait::Matrix;
    } else if (i < kNumericTypeCount + ordinal(Handle::Count)) {
      type.kind = TypeKind::Handle;
      type.handle = static_cast<Handle>(i - kNumericTypeCount);
      type.traits = Trait::Opaque;
    }
  }
  types[types.size() - 2].kind = TypeKind::Void;
  types[types.size() - 1].kind = TypeKind::String;
  return types;
}

std::uint32_t saturate(std::uint64_t count) {
  return static_cast<std::uint32_t>(std::min<std::uint64_t>(count, std::numeric_limits<std::uint32_t>::max()));
}

void absorb(Type& whole, const Type& part, std::uint32_t count) {
  whole.traits |= part.traits;
  whole.scalars |= part.scalars;
  whole.scalarCount = saturate(whole.scalarCount + std::uint64_t{part.scalarCount} * count);
  whole.nestedMembers = saturate(std::uint64_t{whole.nestedMembers} + part.nestedMembers + (whole.isStruct() ? 1 : 0));
  whole.depth = std::max(whole.depth, static_cast<std::uint16_t>(part.depth + 1));
}

// Two sizes are the same only if they are one expression or name one constant.
const void* identityOf(const Expr* length) {
  return length && length->op == Op::Variable ? static_cast<const void*>(length->variable) : length;
}

}  // namespace

constinit const FixedTypes kFixedTypes = makeFixedTypes();

std::uint32_t ImageShape::dimensions() const {
  if (dim == spv::Dim::Dim1D || dim == spv::Dim::Buffer) return 1;
  return dim == spv::Dim::Dim3D || dim == spv::Dim::Cube ? 3 : 2;
}

bool Type::isBlock() const { return isStruct() && record->isBlock; }

std::uint32_t Type::partCount() const {
  if (isStruct()) return static_cast<std::uint32_t>(record->members.size());
  return isArray() || isWideVector() ? length : isMatrix() ? columns : rows;
}

const Type* Type::part(std::uint32_t position) const {
  if (isStruct()) return record->members[position].type;
  return element ? element : numericType(scalar, isMatrix() ? rows : 1);
}

Type* TypeTable::add(const Type& type) {
  Type* added = arena_.make(type);
  added->index = count_++;
  return added;
}

const Type* TypeTable::array(const Type* element, std::uint32_t length, Expr* specializedLength) {
  if (element->isError()) return element;
  const std::uint32_t hash = hashWord(element->index, length);
  const Type* known = interned_.find(hash, [&](const Type* type) {
    return type->isArray() && type->element == element && type->length == length &&
           identityOf(type->specializedLength) == identityOf(specializedLength);
  });
  if (known) return known;
  Type type;
  type.kind = TypeKind::Array;
  type.element = element;
  type.length = length;
  type.specializedLength = specializedLength;
  type.traits = Trait::Array;
  if (length == 0) type.traits |= Trait::UnsizedArray;
  if (specializedLength) type.traits |= Trait::SpecializedArray;
  absorb(type, *element, length);
  const Type* added = add(type);
  if (length != 0) interned_.insert(hash, added);
  return added;
}

const Type* TypeTable::image(Scalar texel, ImageShape shape) {
  const std::uint32_t hash = hashWord(static_cast<std::uint32_t>(shape.dim), static_cast<std::uint32_t>(shape.kind));
  const auto matches = [&](const Type* type) {
    return type->isImage() && type->scalar == texel && type->image == shape;
  };
  if (const Type* known = interned_.find(hash, matches)) return known;
  Type type;
  type.kind = TypeKind::Image;
  type.scalar = texel;
  type.image = shape;
  type.traits = Trait::Opaque;
  const Type* added = add(type);
  interned_.insert(hash, added);
  return added;
}

const Type* TypeTable::structure(Record* record) {
  Type* type = openStructure(record);
  complete(*type);
  return type;
}

Type* TypeTable::openStructure(Record* record) {
  Type type;
  type.kind = TypeKind::Struct;
  type.record = record;
  type.traits = Trait::Struct;
  return add(type);
}

void TypeTable::complete(Type& structure) {
  for (const Member& member : structure.record->members) absorb(structure, *member.type, 1);
}

const Type* TypeTable::pointer(const Type* block) {
  Type type;
  type.kind = TypeKind::Pointer;
  type.element = block;
  type.record = block->record;
  type.traits = Trait::Opaque;
  return add(type);
}

const Type* TypeTable::variant(const Type* base, const SourceType* source) {
  Type* type = add(*base);
  type->source = source;
  return type;
}

Type* TypeTable::reference(Record* record) {
  Type type;
  type.kind = TypeKind::Reference;
  type.record = record;
  type.traits = Trait::Reference;
  type.scalarCount = 1;
  return add(type);
}

const Type* TypeTable::namedHandle(TypeKind kind, Record* record, const Type* block) {
  Type type;
  type.kind = kind;
  type.record = record;
  type.element = block;
  type.traits = Trait::Opaque;
  if (kind == TypeKind::BufferDescriptor) type.traits |= Trait::BufferDescriptor;
  return add(type);
}

bool isSameParameter(const Expr* a, const Expr* b) {
  for (; isBinary(a->op) && a->op == b->op && a->type == b->type; a = a->operand(), b = b->operand()) {
    if (!isSameParameter(a->operand(1), b->operand(1))) return false;
  }
  if (a->op != b->op || a->operandCount != b->operandCount) return false;
  if (a->isConstant()) return a->values[0] == b->values[0];
  if (a->op == Op::TypeName) return a->type == b->type;
  if (a->op == Op::String) return *a->string == *b->string;
  const bool hasSamePayload = a->type == b->type && (isBinary(a->op) || a->op == Op::Convert || a->values == b->values);
  return hasSamePayload &&
         std::equal(a->operands().begin(), a->operands().end(), b->operands().begin(), isSameParameter);
}

const Type* TypeTable::vector(Scalar scalar, std::uint32_t size) {
  if (size <= 4) return numericType(scalar, size);
  Expr length;
  length.op = Op::Constant;
  length.type = intType();
  length.values = arena_.make(Value{size});
  Expr* const parameter = arena_.make(length);
  return parametric(Family::LongVector, scalar, std::span(&parameter, 1), size);
}

const Type* TypeTable::parametric(Family family, Scalar scalar, std::span<Expr* const> parameters, std::uint32_t length,
                                  const Type* component) {
  const std::uint32_t hash = hashWord(static_cast<std::uint32_t>(family), static_cast<std::uint32_t>(scalar));
  const Type* known = interned_.find(hash, [&](const Type* type) {
    return type->isFamily(family) && type->scalar == scalar && type->element == component &&
           std::equal(parameters.begin(), parameters.end(), type->parameters.begin(), type->parameters.end(),
                      isSameParameter);
  });
  if (known) return known;
  Type type;
  type.kind = TypeKind::Parametric;
  type.family = family;
  type.scalar = scalar;
  type.parameters = arena_.copy(parameters);
  type.length = length;
  type.element = component;
  type.table = this;
  if (type.hasComponents()) type.scalars = scalar;
  if (type.isWideVector() && parameters.front()->isConstant()) type.scalarCount = length;
  if (family == Family::Tensor) type.traits = Trait::Opaque;
  const Type* added = add(type);
  interned_.insert(hash, added);
  return added;
}

const Type* TypeTable::intrinsic(const SpirvQualifiers* spirv) {
  const Type* known = interned_.find(spirv->number, [&](const Type* type) {
    return type->spirv && type->spirv->number == spirv->number &&
           std::equal(spirv->operands.begin(), spirv->operands.end(), type->spirv->operands.begin(),
                      type->spirv->operands.end(), isSameParameter);
  });
  if (known) return known;
  Type type;
  type.kind = TypeKind::Parametric;
  type.spirv = spirv;
  const Type* added = add(type);
  interned_.insert(spirv->number, added);
  return added;
}

const Type* TypeTable::foreign(const SpirvQualifiers* spirv, bool isOpaque) {
  Type type;
  type.kind = TypeKind::Parametric;
  type.spirv = spirv;
  type.traits = isOpaque ? Trait::Opaque : Trait::Reference;
  return add(type);
}

bool isSameType(const Type* a, const Type* b) {
  if (a == b) return true;
  if (a->kind != b->kind) return false;
  if (a->isArray()) {
    return a->length == b->length && identityOf(a->specializedLength) == identityOf(b->specializedLength) &&
           isSameType(a->element, b->element);
  }
  if (!a->isImage()) return false;
  ImageShape shape = a->image;
  shape.format = b->image.format;
  return a->scalar == b->scalar && shape == b->image;
}

}  // namespace spry
