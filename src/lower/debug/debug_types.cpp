#include "lower/debug/debug_types.h"
#include "lower/module/constants.h"

namespace spry::lower {

Id DebugTypes::describe(const Type* type) {
  if (!context_.module.isGlobal(ids_[type->index])) ids_[type->index] = make(type);
  return ids_[type->index];
}

Id DebugTypes::describe(const Function& function) {
  WordList operands{writer_.number(kPublic), describe(function.result)};
  for (const Variable* parameter : function.parameters) operands.push(describe(parameter->type));
  return writer_.shared(DebugOp::DebugTypeFunction, operands);
}

void DebugTypes::finish() {
  // Describing one may add more.
  for (std::size_t i = 0; i < referents_.size(); ++i) describe(referents_[i]);
}

Id DebugTypes::make(const Type* type) {
  switch (type->kind) {
    case TypeKind::Void: return context_.module.voidType();
    case TypeKind::Scalar: return scalar(type->scalar);
    case TypeKind::Vector:
      return writer_.global(DebugOp::DebugTypeVector, {describe(type->part()), writer_.number(type->rows)});
    case TypeKind::Matrix:
      return writer_.global(DebugOp::DebugTypeMatrix, {describe(type->part()), writer_.number(type->columns),
                                                       context_.module.boolConstant(true)});
    case TypeKind::Array: return array(type);
    case TypeKind::Struct: return structure(type);
    case TypeKind::Reference: return type->element ? reference(type) : opaque(type);
    default: return opaque(type);
  }
}

Id DebugTypes::scalar(Scalar scalar) {
  // `DebugBaseTypeAttributeEncoding`, by `ScalarClass`.
  constexpr Word kEncodings[] = {3, 4, 6, 2};
  return writer_.global(DebugOp::DebugTypeBasic,
                        {writer_.string(spry::describe(scalar).name), writer_.number(bitsOf(scalar)),
                         writer_.number(kEncodings[ordinal(classOf(scalar))]), writer_.number(0)});
}

Id DebugTypes::array(const Type* type) {
  // A count must have at least 32 bits, so a narrower one is described by its default.
  const Expr* formula = type->specializedLength;
  const Id length =
      formula && bitsOf(formula->type->scalar) >= 32 ? formulaId(context_, formula) : writer_.number(type->length);
  return writer_.shared(DebugOp::DebugTypeArray, {describe(type->element), length});
}

Id DebugTypes::structure(const Type* type) {
  const Record& record = *type->record;
  const Id id = ids_[type->index] != 0 ? ids_[type->index] : ids_[type->index] = writer_.reserve();
  const Id unknown = writer_.number(0);
  WordList members;
  for (const Member& member : record.members) {
    const DebugPosition at = sources_.position(member.location);
    members.push(
        writer_.global(DebugOp::DebugTypeMember,
                       {writer_.string(member.name.text()), describe(member.type), at.source, writer_.number(at.line),
                        writer_.number(at.column), unknown, unknown, writer_.number(kPublic)}));
  }
  return composite(id, record.name.text(), record.name.text(), record.location, unknown, members);
}

// A block may hold references to itself, so the pointer is described first and the block later.
Id DebugTypes::reference(const Type* type) {
  Id& block = ids_[type->element->index];
  if (block == 0) {
    block = writer_.reserve();
    referents_.push_back(type->element);
  }
  const bool pointsAhead = !context_.module.isGlobal(block);
  if (pointsAhead) context_.module.addExtension("SPV_KHR_relaxed_extended_instruction");
  const Id pointer = writer_.reserve();
  return writer_.define(pointer, DebugOp::DebugTypePointer,
                        {block, writer_.number(word(StorageClass::PhysicalStorageBuffer)), writer_.number(0)},
                        pointsAhead ? spv::Op::ExtInstWithForwardRefsKHR : spv::Op::ExtInst);
}

Id DebugTypes::opaque(const Type* type) {
  const std::string name = format("{}", type);
  const Id size = writer_.shared(DebugOp::DebugInfoNone);
  return composite(writer_.reserve(), name, "@" + name, Location::None, size, {});
}

Id DebugTypes::composite(Id id, std::string_view name, std::string_view linkageName, Location location, Id size,
                         Words members) {
  constexpr Word kStructureTag = 1;
  const DebugPosition at = sources_.position(location);
  WordList operands{writer_.string(name), writer_.number(kStructureTag), at.source, writer_.number(at.line)};
  operands.append({writer_.number(at.column), unit_, writer_.string(linkageName), size,
                   writer_.number(kPublic | kUnknownPhysicalLayout)});
  operands.append(members);
  return writer_.define(id, DebugOp::DebugTypeComposite, operands);
}

}  // namespace spry::lower
