#include "front/hlsl/values/classes.h"

#include "front/hlsl/values/attribute_rules.h"
#include "front/hlsl/values/conversions.h"
#include "front/hlsl/values/inline_spirv.h"
#include "sema/type_size.h"
#include "tree/block_layout.h"

namespace spry::hlsl {

ClassBuilder::ClassBuilder(Context& context, Name name, Location location, const Type* declared) : context_(context) {
  if (const auto open = context.classes.open.extract(declared)) {
    std::tie(type_, source_) = open.mapped();
    return;
  }
  Record* record = context.arena.make(Record{name, location});
  record->qualifiers.flags = context.factory.packingFlags();
  type_ = context.types.openStructure(record);
  type_->source = source_ = context.arena.make(
      SourceType{.kind = Kind::Class, .name = name, .scope = context.scopes.open(context.scope), .isComplete = false});
  source_->scope->owner = type_;
  source_->scope->prefix = context.names.intern(format("{}{}::", context.scope->prefix, name));
}

void ClassBuilder::leaveOpen() { context_.classes.open[type_] = {type_, source_}; }

void ClassBuilder::addBase(const Type* base, bool isDependent, Subject at) {
  if (base->isError()) return;
  if (kindOf(base) != Kind::Class || !isComplete(base)) return context_.report(at, Problem::IncompleteBase, base);
  context_.scopes.addImport(*source_->scope, *base->source->scope, isDependent);
  fields_.push_back({{}, base, static_cast<std::uint32_t>(members_.size())});
  members_.push_back({{}, base, at.location});
}

void ClassBuilder::ignoreInitializer(Subject at) {
  context_.report(at, Problem::MemberInitializerIgnored);
  source_->hasMemberInitializer = true;
}

// Returns whether the field fits into the member before it.
bool ClassBuilder::addBits(Field& field, const Declarator& declarator) {
  const Expr* count = declarator.bitCount;
  const Type* type = field.type;
  if (count->isError() || type->isError()) return false;
  if (!type->isIntegerScalar() || !count->isConstant() || !count->type->isIntegerScalar() ||
      count->values->bits > bitsOf(type->scalar) || (count->values->bits == 0 && field.name)) {
    context_.report(declarator.name.subject(), Problem::BitField);
    return false;
  }
  field.bitCount = static_cast<std::uint8_t>(count->values->bits);
  const auto isAlike = [&](Scalar other) {
    return context_.dialect.layout.separatesBitFields ? other == type->scalar : bitsOf(other) == bitsOf(type->scalar);
  };
  const bool fits =
      usedBits_ > 0 && isAlike(members_.back().type->scalar) && usedBits_ + field.bitCount <= bitsOf(type->scalar);
  field.firstBit = static_cast<std::uint8_t>(fits ? usedBits_ : 0);
  return fits || field.bitCount == 0;
}

void ClassBuilder::addField(const Specifiers& specifiers, const Declarator& declarator) {
  checkAttributes(context_, specifiers.attributes, Site::Field, declarator.type);
  Member member = memberFor(context_, specifiers, declarator);
  member.type = decayedType(context_, member.type);
  if (!isStorable(member.type) || member.type->has(Trait::UnsizedArray)) {
    context_.report(member.subject(), Problem::IncompleteMember, member.type);
    member.type = errorType();
  }
  Field field{member.name, member.type};
  field.io = ioTraitsOf(context_, specifiers, declarator);
  if (!declarator.bitCount || !addBits(field, declarator)) {
    if (field.bitCount != 0) member.type = numericType(member.type->scalar);
    // The field keeps the error. What takes the struct apart by its members need not know of it.
    if (member.type->isError()) member.type = boolType();
    members_.push_back(member);
  }
  usedBits_ = field.bitCount != 0 ? field.firstBit + field.bitCount : 0;
  if (!field.name) return;
  field.position = static_cast<std::uint32_t>(members_.size() - 1);
  fields_.push_back(field);
  Entity entity{Entity::Sort::Field, field.name, member.location};
  entity.field = context_.arena.make(field);
  context_.declare(*source_->scope, entity);
}

const Type* ClassBuilder::finish() {
  type_->record->members = context_.arena.copy(members_);
  TypeTable::complete(*type_);
  checkTypeSize(type_, {type_->record->location, type_->record->name.text()}, context_.diagnostics);
  source_->fields = context_.arena.copy(fields_);
  source_->isComplete = true;
  for (const Field& field : fields_) {
    source_->hasMemberInitializer |= hasMemberInitializer(field.type);
    source_->hasQueryMember |= isInvocationObject(field.type) || hasQueryMember(field.type);
  }
  if (context_.factory.completePointersTo(type_) && !isPlainData(type_)) {
    context_.report({type_->record->location, source_->name.text()}, Problem::PointeeNotPlainData);
  }
  return type_;
}

bool hasMemberInitializer(const Type* type) {
  return kindOf(type->innermost()) == Kind::Class && type->innermost()->source->hasMemberInitializer;
}

bool requireComplete(Context& context, const Type* type, Subject at) {
  if (!isComplete(type)) context.report(at, Problem::MembersNotKnown, type);
  return isComplete(type);
}

Member memberFor(Context& context, const Specifiers& specifiers, const Declarator& declarator) {
  Member member{declarator.name.name, declarator.type, declarator.name.location};
  Qualifiers& qualifiers = member.qualifiers;
  qualifiers.precision = specifiers.written.precision;
  qualifiers.flags = specifiers.followingFlags(member.type);
  qualifiers.matrixOrder = specifiers.written.order;
  if (specifiers.packsRows && qualifiers.matrixOrder == MatrixOrder::None && member.type->innermost()->isMatrix())
    qualifiers.matrixOrder = MatrixOrder::ColumnMajor;
  if (const Type* base = member.type->innermost();
      base->isVector() && shapeOf(base).isMatrix && (shapeOf(base).columns == 1) == specifiers.isRowMajor())
    qualifiers.flags |= Flag::SpreadVector;
  // With a semantic, they are for the input or output.
  if (!declarator.semantic.text) qualifiers.spirv = inlineDecorations(context, specifiers.attributes);
  const std::uint32_t step = member.type->isScalarOrVector() ? 1 : 16;
  if (declarator.offset)
    qualifiers.layout.set(Layout::Offset, static_cast<std::uint32_t>(roundUp(*declarator.offset, step)));
  if (const Attribute* offset = specifiers.attributes.find(Attr::Offset))
    qualifiers.layout.set(Layout::Offset, offset->number());
  return member;
}

IoTraits ioTraitsOf(Context& context, const Specifiers& specifiers, const Declarator& declarator) {
  IoTraits io{declarator.semantic,
              {},
              specifiers.flags & (kInterpolationFlags | kAuxiliaryFlags),
              specifiers.written.precision};
  if (const Attribute* builtin = specifiers.attributes.find(Attr::Builtin)) io.builtin = builtin->text();
  if (const Attribute* location = specifiers.attributes.find(Attr::Location)) io.location = location->number();
  if (const Attribute* index = specifiers.attributes.find(Attr::Index)) io.blendIndex = index->number();
  io.spirv = inlineDecorations(context, specifiers.attributes);
  return io;
}

}  // namespace spry::hlsl
