#include "front/hlsl/declare/declarations.h"
#include "front/hlsl/resources/resources.h"
#include "front/hlsl/values/assignment.h"
#include "front/hlsl/values/attribute_rules.h"
#include "front/hlsl/values/classes.h"
#include "front/hlsl/values/conversions.h"
#include "front/hlsl/values/in_place.h"
#include "front/hlsl/values/inline_spirv.h"

namespace spry::hlsl {
namespace {

Entity entityFor(const Declarator& declarator, Entity::Sort sort) {
  return {sort, declarator.name.name, declarator.name.location};
}

// Returns whether the variable can have the type.
bool checkType(Context& context, const Type* type, Subject at, bool needsSize) {
  if (!isStorable(type)) {
    context.report(at, Problem::IncompleteVariable, type);
  } else if (needsSize && type->has(Trait::UnsizedArray)) {
    context.report(at, Problem::UnsizedVariable);
  } else {
    return !type->isError();
  }
  return false;
}

Stmt* initialization(Context& context, Variable& variable, Expr* value) {
  Stmt* stmt = context.newStmt(StmtKind::Declare, variable.location);
  stmt->variable = &variable;
  if (!value || value->isError() || variable.type->isError() || kindOf(variable.type->innermost()) == Kind::RayQuery)
    return stmt;
  // A static member may have been used before it is defined.
  if (variable.qualifiers.has(Flag::Const) && value->isConstantOrSpecialized() && !variable.isUsed &&
      !variable.type->has(Trait::Reference)) {
    variable.value = value;
    return stmt;
  }
  if (variable.type->has(Trait::Opaque)) noteResourceCopy(context, variable.type, variable.subject());
  Expr* target = context.build.use(&variable, variable.location);
  guardPrecision({target, value});
  stmt->expr = context.build.assign(target, value, variable.location);
  return stmt;
}

// A static variable starts as zero.
void initializeStatic(Context& context, Variable& variable, Expr* value) {
  const Type* type = variable.type;
  if (value) {
    variable.value = nullptr;
    if (Stmt* stmt = initialization(context, variable, value); stmt->expr) context.unit.initializers.append(stmt);
  } else if (!type->has({Trait::Opaque, Trait::Reference}) && !variable.qualifiers.has(Flag::Const) &&
             !type->isError()) {
    variable.value = context.build.construct(type, {}, variable.location);
  }
}

// It is initialized when control first passes it.
Stmt* initializeOnce(Context& context, Variable& variable, Expr* value) {
  Steps steps(context, variable.subject());
  Variable* isDone = context.newGlobal(context.names.intern(format("{}@initialized", variable.name)), boolType(),
                                       Storage::Global, variable.location);
  initializeStatic(context, *isDone, nullptr);
  Expr* flag = context.build.use(isDone, variable.location);
  Stmt* choice =
      context.newStmt(StmtKind::If, variable.location, context.build.unary(Op::LogicalNot, flag, variable.location));
  choice->body = context.newBlock(
      std::array{context.build.assign(flag, steps.cast(steps.word(1), Scalar::Bool), variable.location)},
      variable.location);
  choice->body->body->next = initialization(context, variable, value);
  return choice;
}

void specialize(Context& context, Variable& variable, const Attribute& id, const Expr* value) {
  variable.qualifiers.flags |= Flag::Const;
  if (variable.type->isError() || (value && value->isError())) return;
  if (!value || !value->isConstant() || !variable.type->isScalar())
    return context.report(variable.subject(), Problem::SpecializationConstantInitializer);
  variable.qualifiers.layout.set(Layout::ConstantId, id.number());
  variable.value = context.build.constant(value->type, value->values, value->location);
  variable.value->properties |= Property::Specialized;
}

// A ray query cannot be copied, so the new name stands for the old one. Returns what evaluates its indices.
Stmt* declareSameQuery(Context& context, const Declarator& declarator, Expr* query, bool isAutomatic) {
  Steps steps(context, declarator.name.subject());
  Entity entity = entityFor(declarator, Entity::Sort::Value);
  entity.value = rootVariable(query) ? steps.pin(query) : nullptr;
  Expr* indices = steps.then();
  if (!entity.value || (indices && !isAutomatic)) entity.value = context.fail(steps.at, Problem::QueryPickedLate);
  context.declare(entity);
  return indices && isAutomatic ? context.newStmt(StmtKind::Expression, entity.location, indices) : nullptr;
}

void declareString(Context& context, const Declarator& declarator, Expr* value) {
  if (!value && context.dialect.declarations.areStrict)
    context.report(declarator.name.subject(), Problem::StringWithoutValue);
  Entity entity = entityFor(declarator, Entity::Sort::Value);
  entity.value =
      value && value->op == Op::String ? value : context.build.string(context.names.intern(""), entity.location);
  context.declare(entity);
}

}  // namespace

Stmt* declareVariable(Context& context, const Specifiers& specifiers, Declarator declarator,
                      const Initializer* initializer, Variable* block) {
  const Subject at = declarator.name.subject();
  const bool isLocal = context.scope->function != nullptr;
  const Attribute* constantId = specifiers.attributes.find(Attr::ConstantId);
  if (specifiers.has({Modifier::In, Modifier::Out})) context.report(at, Problem::InOrOutOnVariable);
  if (!declarator.type && (!initializer || !initializer->expr))
    declarator.type = context.fail(at, Problem::AutoWithoutExpression)->type;
  if (!declarator.type) declarator.type = decayedType(context, initializer->expr->type);
  const bool isStatic = specifiers.has({Modifier::Static, Modifier::GroupShared});
  checkAttributes(context, specifiers.attributes,
                  isLocal    ? Site::Local
                  : isStatic ? Site::Static
                             : Site::Uniform,
                  declarator.type);
  const bool isConstant = specifiers.isConst() && initializer && !block && !specifiers.has(Modifier::Uniform) &&
                          !context.dialect.declarations.constGlobalsAreUniform;
  const bool hasOwnStorage = specifiers.attributes.find(Attr::StorageClass) != nullptr;
  const bool isUniform = !isLocal && !isStatic && !constantId && !isConstant && !hasOwnStorage;
  if (!isUniform) declarator.type = decayedType(context, declarator.type);
  Expr* value = initializer ? checkInitializer(context, *initializer, declarator.type, at) : nullptr;
  if (value && declarator.type->has(Trait::UnsizedArray)) declarator.type = value->type;
  if (declarator.type == stringType()) {
    declareString(context, declarator, value);
    return nullptr;
  }
  if (!checkType(context, declarator.type, at, !isUniform)) declarator.type = errorType();
  if (isUniform && !declarator.type->isError()) {
    if (value && !value->isError()) context.report(at, Problem::UniformInitializerIgnored);
    Entity entity = entityFor(declarator, Entity::Sort::Uniform);
    entity.uniform =
        block ? addToBlock(context, *block, specifiers, declarator) : declareUniform(context, specifiers, declarator);
    context.declare(entity);
    return nullptr;
  }
  if (value && kindOf(value->type->innermost()) == Kind::RayQuery && !isZeroInitializer(value))
    return declareSameQuery(context, declarator, value, isLocal && !specifiers.has(Modifier::Static));
  if (!value && hasMemberInitializer(declarator.type))
    context.report(at, Problem::ReliesOnMemberInitializer, declarator.type);
  const bool isFolded = specifiers.isConst() && value && value->isConstant() && !value->type->has(Trait::Reference);
  // A struct that cannot be copied must be where the functions that work on it can name it.
  const bool isOnStack =
      isLocal && (isFolded || !specifiers.has(Modifier::Static)) && !hasQueryMember(declarator.type) && !hasOwnStorage;
  const Storage storage = specifiers.has(Modifier::GroupShared) ? Storage::Shared
                          : isOnStack                           ? Storage::Local
                                                                : Storage::Global;
  Variable& variable =
      *(storage == Storage::Local
            ? context.newVariable(declarator.name.name, declarator.type, storage, at.location)
            : context.newGlobal(context.qualified(declarator.name.name), declarator.type, storage, at.location));
  variable.qualifiers.precision = specifiers.written.precision;
  variable.qualifiers.flags = specifiers.followingFlags(variable.type) | (specifiers.flags & Flag::Const);
  variable.qualifiers.spirv = inlineDecorations(context, specifiers.attributes);
  // A local variable is often there only to carry them.
  if (const SpirvQualifiers* needs = findSpirv(variable.qualifiers.spirv, SpirvQualifiers::Kind::Requirements);
      needs && isLocal)
    context.stageUses.spirvModes.emplace_back(context.function(), needs);
  const Type* base = variable.type->innermost();
  if (!isLocal && base->isImage() && base->image.kind == ImageKind::Subpass && context.dialect.declarations.areStrict)
    context.report(at, Problem::StaticSubpassInput);
  Entity entity = entityFor(declarator, Entity::Sort::Variable);
  entity.variable = &variable;
  context.declare(entity);
  if (constantId) {
    specialize(context, variable, *constantId, value);
  } else if (storage == Storage::Shared) {
    if (variable.type->has(Trait::Opaque)) context.report(at, Problem::OpaqueInGroupShared, variable.type);
    if (value) context.report(at, Problem::SharedInitializerIgnored);
  } else if (hasOwnStorage) {
    if (value && isLocal) return initialization(context, variable, value);
    if (value) initializeStatic(context, variable, value);
  } else if (!applyInlineBuiltin(context, specifiers.attributes, variable)) {
    const bool needsZero = !value && specifiers.isConst() && !context.scope->owner && !variable.type->isError() &&
                           !variable.type->has(Trait::Opaque);
    if (needsZero) {
      if (!variable.type->scalars.empty()) context.report(at, Problem::ConstIsZero);
      value = checkInitializer(context, {at.location}, variable.type, at);
    }
    if (hasQueryMember(variable.type) && context.resources.firstCopy == Location::None)
      context.resources.firstCopy = at.location;
    if (storage == Storage::Local) return initialization(context, variable, value);
    if (isLocal && value && !value->isConstantOrSpecialized()) return initializeOnce(context, variable, value);
    initializeStatic(context, variable, value);
  }
  return nullptr;
}

bool seesItself(const Context& context, const Specifiers& specifiers, const Declarator& declarator) {
  return context.dialect.declarations.followCpp && context.scope->function && declarator.type &&
         isPlainData(declarator.type) && isComplete(declarator.type) && !specifiers.isConst() &&
         specifiers.modifiers.empty() && specifiers.attributes.list.empty() && !hasMemberInitializer(declarator.type);
}

Stmt* initializeLocal(Context& context, Variable& variable, const Initializer& initializer) {
  return initialization(context, variable, checkInitializer(context, initializer, variable.type, variable.subject()));
}

void defineStaticMember(Context& context, const Entity* member, const Declarator& declarator,
                        const Initializer* initializer) {
  const Subject at = declarator.name.subject();
  if (!member || member->sort != Entity::Sort::Variable) return context.report(at, Problem::NoSuchStaticMember);
  if (!initializer) return;
  Variable& variable = *member->variable;
  if (variable.isConstant() || variable.qualifiers.storage != Storage::Global)
    return context.report(at, Problem::StaticMemberRedefined);
  initializeStatic(context, variable, checkInitializer(context, *initializer, variable.type, at));
}

}  // namespace spry::hlsl
