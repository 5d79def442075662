#include "front/hlsl/context.h"

#include "front/hlsl/observe.h"
#include "spry/options.h"

namespace spry::hlsl {

Context::Context(Workspace& workspace, Tree& sharedTree, const Options& compileOptions, Unit& target,
                 const Library& builtIn)
    : FrontEndContext(workspace, sharedTree, compileOptions, target),
      library(builtIn),
      factory(types, arena, names, dialect, !compileOptions.hlsl.unknownImageFormats),
      scopes(arena),
      overloadSets(arena),
      globalScope(scopes.open(nullptr)),
      scope(globalScope) {}

Entity* Context::declare(Scope& home, const Entity& entity) {
  Entity* earlier = scopes.findOwn(home, entity.name);
  const bool hidesStruct = earlier && dialect.declarations.followCpp && entity.sort <= Entity::Sort::Field &&
                           earlier->sort == Entity::Sort::Type && earlier->written.type->source &&
                           earlier->written.type->source->name == entity.name;
  if (!earlier || hidesStruct || earlier->hasOutlasted) {
    Entity* declared = earlier ? scopes.replace(*earlier, entity) : scopes.declare(home, entity);
    if (observer) tellDeclared(*this, *declared);
    return declared;
  }
  report({entity.location, entity.name.text()}, Problem::NameTaken);
  diagnostics.note(earlier->location, "it is declared here");
  return nullptr;
}

Name Context::qualified(Name name) { return scope->prefix ? names.intern(format("{}{}", scope->prefix, name)) : name; }

void Context::needStage(StageSet stages, Subject at, Neighbours neighbours) {
  if (stages != StageSet::all() || neighbours != Neighbours::None)
    stageUses.needs.push_back({function(), at, stages, neighbours});
}

bool Context::needSpirv(SpirvVersion version, Subject at) {
  if (language.target.spirv >= version || !language.makesSpirv()) return true;
  const bool is13 = version == SpirvVersion::V1_3;
  report(at, Problem::NeedsSpirv, is13 ? "1.3" : "1.4", diagnostics.targetAdvice(version));
  return false;
}

Variable* Context::newVariable(Name name, const Type* type, Storage storage, Location location) {
  Variable* variable = tree.newVariable({name, type, location});
  variable->qualifiers.storage = storage;
  return variable;
}

Variable* Context::newGlobal(Name name, const Type* type, Storage storage, Location location) {
  return unit.globals.emplace_back(newVariable(name, type, storage, location));
}

Function* Context::defineHelper(Subject at, std::initializer_list<const Type*> parameters) {
  Function* helper = tree.newFunction({names.intern(format("@{}", at.token())), at.location, 0, voidType()});
  helper->parameters = arena.array<Variable*>(parameters.size());
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    helper->parameters[i] = newVariable(names.intern("@argument"), parameters.begin()[i], Storage::Local, at.location);
    helper->parameters[i]->isParameter = true;
  }
  helper->body = newBlock({}, at.location);
  return unit.functions.emplace_back(helper);
}

Expr* Context::call(Function* callee, std::span<Expr* const> arguments, Location location) {
  Expr* expr = build.node(Op::Call, callee->result, location, arguments);
  expr->function = callee;
  expr->properties |= Property::HasEffects;
  expr->precision = callee->resultPrecision;
  if (!callee->instruction && !flow.isUnevaluated)
    (function() ? function()->calls : unit.initializerCalls).push(arena, {callee, location});
  return expr;
}

Stmt* Context::newBlock(std::span<Expr* const> effects, Location location) {
  StmtList statements;
  for (Expr* effect : effects) statements.append(newStmt(StmtKind::Expression, location, effect));
  Stmt* block = newStmt(StmtKind::Block, location);
  block->body = statements.first;
  block->end = location;
  return block;
}

}  // namespace spry::hlsl
