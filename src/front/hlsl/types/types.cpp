#include "front/hlsl/types/types.h"

#include <algorithm>
#include <charconv>

namespace spry::hlsl {
namespace {

using spv::ImageFormat;

// The first scalar in a texel. Vulkan's images give 32 bits for every narrower one.
Scalar sampledScalar(const Type* texel) {
  const Scalar scalar = texel->scalars.empty() ? Scalar::Float : texel->scalars.first();
  if (isFloat(scalar)) return Scalar::Float;
  return integerScalar(std::max(bitsOf(scalar), 32U), isSigned(scalar));
}

std::uint64_t countLeaves(const Type* type, std::uint64_t ofEmptyStruct) {
  // Far more than any initializer can have, and far from overflowing.
  constexpr std::uint64_t kMost = std::uint64_t{1} << 31;
  if (type->isArray()) return std::min(kMost, type->length * countLeaves(type->element, ofEmptyStruct));
  if (kindOf(type) == Kind::ConstantBuffer) return countLeaves(type->source->element, ofEmptyStruct);
  if (kindOf(type) != Kind::Class) return type->isNumeric() ? type->scalarCount : 1;
  std::uint64_t count = 0;
  for (const Field& field : type->source->fields) count += countLeaves(field.type, ofEmptyStruct);
  return std::clamp(count, ofEmptyStruct, kMost);
}

}  // namespace

std::uint32_t Semantic::index() const {
  const std::string_view digits = text.text().substr(stem().size());
  std::uint32_t number = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return number;
}

std::uint64_t leafCount(const Type* type) { return countLeaves(type, 0); }
std::uint64_t pieceCount(const Type* type) { return countLeaves(type, 1); }

bool derivesFrom(const Type* derived, const Type* base) {
  if (derived == base || kindOf(derived) != Kind::Class) return derived == base;
  const std::span<const Field> fields = derived->source->fields;
  const auto basesEnd = std::ranges::find_if(fields, [](const Field& field) { return static_cast<bool>(field.name); });
  return std::any_of(fields.begin(), basesEnd, [&](const Field& field) { return derivesFrom(field.type, base); });
}

const Type* TypeFactory::anyNumeric(Scalar scalar, Shape shape, Guise guise) {
  const bool isThin = shape.isMatrix && (shape.rows == 1 || shape.columns == 1);
  const Type* stored = isThin ? numericType(scalar, shape.count()) : numericType(scalar, shape.columns, shape.rows);
  if (!dialect_.expressions.hasGuises) guise = {};
  if (!isThin && guise == Guise{}) return stored;
  hasGuises_ |= guise != Guise{};
  const std::uint32_t hash = hashWord(hashWord(static_cast<std::uint32_t>(ordinal(scalar)), shape.count()),
                                      static_cast<std::uint32_t>(ordinal(guise.width)));
  const Type* known = disguised_.find(hash, [&](const Type* type) {
    return type->scalar == scalar && type->source->shape == shape && type->source->guise == guise;
  });
  if (!known)
    disguised_.insert(hash, known = variant(stored, {.kind = Kind::Disguised, .shape = shape, .guise = guise}));
  return known;
}

ImageFormat TypeFactory::formatFor(const Type* texel) const {
  using enum ImageFormat;
  // By whether it has 16 bits, then by `ScalarClass`, then by the number of components.
  constexpr ImageFormat kFormats[][3][4] = {
      {{R32f, Rg32f, Rgba32f, Rgba32f}, {R32i, Rg32i, Rgba32i, Rgba32i}, {R32ui, Rg32ui, Rgba32ui, Rgba32ui}},
      {{R16f, Rg16f, Rgba16f, Rgba16f}, {R16i, Rg16i, Rgba16i, Rgba16i}, {R16ui, Rg16ui, Rgba16ui, Rgba16ui}}};
  const Scalar scalar = sampledScalar(texel);
  const std::uint32_t count = std::clamp(texel->scalarCount, 1U, 4U);
  const bool isAsWritten = dialect_.resources.haveWrittenFormats && texel->isNumeric();
  if (!infersFormats_ || (isAsWritten && (count == 3 || (bitsOf(scalar) == 64 && count > 1)))) return Unknown;
  if (bitsOf(scalar) == 64) return isSigned(scalar) ? R64i : R64ui;
  return kFormats[isAsWritten && writtenBitsOf(texel) == 16][ordinal(classOf(scalar))][count - 1];
}

const Type* TypeFactory::object(const ObjectRow& row, const Type* element, std::uint32_t count, MatrixOrder order) {
  if (element && element->isError()) return element;
  const Type*& known = known_[{&row, element, count, order}];
  if (!known) known = makeObject({row.kind, &row, element, count}, order);
  return known;
}

const Type* TypeFactory::makeObject(const SourceType& source, MatrixOrder order) {
  switch (source.kind) {
    case Kind::Texture: {
      ImageShape shape = source.object->image;
      if (shape.kind == ImageKind::Storage || shape.dim == spv::Dim::Buffer) shape.format = formatFor(source.element);
      return variant(table_.image(sampledScalar(source.element), shape), source);
    }
    case Kind::StructuredBuffer:
    case Kind::ByteBuffer: return buffer(source, order);
    case Kind::ConstantBuffer: return variant(source.element, source);
    case Kind::InputPatch:
    case Kind::OutputPatch: return variant(table_.array(source.element, source.count), source);
    case Kind::RayQuery: return variant(handleType(Handle::RayQuery), source);
    case Kind::BufferPointer: {
      Member pointee{names_.intern("@data"), source.element};
      pointee.qualifiers.storage = Storage::Buffer;
      pointee.qualifiers.matrixOrder = order;
      Record* record = block(names_.intern(source.object->name), arena_.copy(std::array{pointee}), Storage::Buffer);
      record->qualifiers.flags |= Flag::BufferReference;
      record->qualifiers.layout.set(Layout::ReferenceAlign, source.count);
      pointerBlocks_.push_back(record);
      Type* reference = table_.reference(record);
      Type* wrapper = table_.openStructure(record);
      if (isComplete(source.element)) {
        TypeTable::complete(*wrapper);
      } else {
        waitingWrappers_[source.element->source].push_back(wrapper);
      }
      reference->element = wrapper;
      reference->source = arena_.make(source);
      return reference;
    }
    case Kind::Stream: return variant(structure(source.object->name, {{names_.intern("@stream"), uintType()}}), source);
    default: return variant(structure(source.object->name, {}), source);
  }
}

bool TypeFactory::completePointersTo(const Type* structure) {
  const auto waiting = waitingWrappers_.extract(structure->source);
  if (!waiting) return false;
  for (Type* wrapper : waiting.mapped()) TypeTable::complete(*wrapper);
  return true;
}

const Type* TypeFactory::buffer(const SourceType& source, MatrixOrder order) {
  const bool isReadOnly = source.object->access == Access::Read;
  const Type* element = source.kind == Kind::ByteBuffer ? uintType() : source.element;
  const Type*& pointer = dataBlocks_[{source.element, isReadOnly, order}];
  if (!pointer) {
    Member data{names_.intern("@data"), table_.array(element, 0)};
    data.type->usedLength = Type::kRuntimeLength;
    data.qualifiers.storage = Storage::Buffer;
    data.qualifiers.matrixOrder = order;
    if (isReadOnly) data.qualifiers.flags = Flag::ReadOnly;
    const Name name = dialect_.interface.namesKinds ? names_.intern(blockNameOf(source)) : Name();
    pointer = table_.pointer(table_.structure(block(name, arena_.copy(std::array{data}), Storage::Buffer)));
  }
  if (isReadOnly || source.kind == Kind::ByteBuffer) return variant(pointer, source);
  counterBlock();
  const Type* pair =
      structure(source.object->name, {{names_.intern("@data"), pointer}, {names_.intern("@count"), counterPointer_}});
  counterPairs_.push_back(pair->record);
  return variant(pair, source);
}

const Type* TypeFactory::counterBlock() {
  if (!counterPointer_) {
    Member count{names_.intern(dialect_.interface.namesKinds ? "counter" : "@count"), uintType()};
    count.qualifiers.storage = Storage::Buffer;
    const Name name = dialect_.interface.namesKinds ? names_.intern("type.ACSBuffer.counter") : Name();
    counterPointer_ = table_.pointer(table_.structure(block(name, arena_.copy(std::array{count}), Storage::Buffer)));
  }
  return counterPointer_->element;
}

const Type* TypeFactory::structure(std::string_view name, std::initializer_list<Member> members) {
  return table_.structure(arena_.make(Record{names_.intern(name), Location::None, arena_.copy(members)}));
}

Record* TypeFactory::block(Name name, std::span<Member> members, Storage storage) {
  Record* record = arena_.make(Record{name, Location::None, members, true});
  record->qualifiers.storage = storage;
  record->qualifiers.packing = packingOf(storage);
  record->qualifiers.matrixOrder = MatrixOrder::RowMajor;
  record->qualifiers.flags = packingFlags();
  return record;
}

Packing TypeFactory::packingOf(Storage storage) const {
  // By `BufferLayout`: for a constant buffer, and for any other.
  constexpr Packing kPackings[][2] = {{Packing::Std140, Packing::Std430},
                                      {Packing::Registers, Packing::Natural},
                                      {Packing::Std140, Packing::Std430},
                                      {Packing::Natural, Packing::Natural}};
  return kPackings[ordinal(dialect_.layout.buffers)][storage == Storage::Buffer];
}

Flags TypeFactory::packingFlags() const {
  if (dialect_.layout.buffers != BufferLayout::Default) return {};
  return dialect_.layout.fillsTails ? Flags{Flag::HlslOffsets, Flag::FillsTails} : Flag::HlslOffsets;
}

const Type* TypeFactory::reshaped(const Type* texture, ImageShape shape) {
  const Type* image = table_.image(texture->scalar, shape);
  if (shape == texture->image) return texture;
  const Type*& known = known_[{texture->source, image, 0, MatrixOrder::None}];
  if (!known) known = table_.variant(image, texture->source);
  return known;
}

const Type* TypeFactory::withInnermost(const Type* array, const Type* element) {
  if (array->innermost() == element) return array;
  if (!array->isArray()) return element;
  const Type* rebuilt = table_.array(withInnermost(array->element, element), array->length, array->specializedLength);
  rebuilt->usedLength = array->usedLength;
  return rebuilt;
}

}  // namespace spry::hlsl
