#include "link/merge/unifier.h"

#include "link/merge/declaration_match.h"

namespace spry::link {

Unifier::Unifier(const Context& context)
    : context_(context), variables_(context.tree.variableCount()), functions_(context.tree.functionCount()) {}

void Unifier::replace(const Variable& duplicate, Variable& kept) {
  variables_[duplicate.index] = &kept;
  const Type* block = duplicate.type->innermost();
  if (block->isBlock()) types_[block->index] = kept.type->innermost();
}

void Unifier::rewrite(Unit& unit) {
  for (Variable* global : unit.globals) unify(global);
  rewriteCode(unit.initializers.first, unit.initializerCalls);
  for (Function* function : unit.functions) rewriteCode(unify(function)->body, function->calls);
}

const Type* Unifier::unify(const Type* type) {
  if (!type->isArray() && !type->isStruct() && !type->is(TypeKind::Reference)) return type;
  if (const auto known = types_.find(type->index); known != types_.end()) return known->second;
  const Type* kept = type->isArray() ? unifyArray(type) : type->isBlock() ? type : findEqual(type);
  types_[type->index] = kept;
  if (kept != type || type->isArray()) return kept;
  if (type->isStruct()) {
    for (Member& member : type->record->members) member.type = unify(member.type);
  } else if (type->element) {
    unify(type->element);
  }
  return kept;
}

const Type* Unifier::unifyArray(const Type* array) {
  rewriteTree(array->specializedLength);
  const Type* element = unify(array->element);
  if (element == array->element) return array;
  const Type* rebuilt = context_.tree.types.array(element, array->length, array->specializedLength);
  rebuilt->usedLength = array->usedLength;
  return rebuilt;
}

const Type* Unifier::findEqual(const Type* type) {
  const auto contents = [](const Type* of) { return of->element ? of->element : of; };
  const auto [first, last] = named_.equal_range(type->record->name.text());
  for (auto other = first; other != last; ++other) {
    if (describeTypeMismatch(contents(type), contents(other->second)).empty()) return other->second;
  }
  return named_.emplace(type->record->name.text(), type)->second;
}

Variable* Unifier::unify(Variable* variable) {
  if (variables_[variable->index]) return variables_[variable->index];
  variables_[variable->index] = variable;
  variable->type = unify(variable->type);
  rewriteTree(variable->value);
  return variable;
}

Function* Unifier::unify(Function* function) {
  if (functions_[function->index]) return functions_[function->index];
  function->result = unify(function->result);
  for (Variable* parameter : function->parameters) unify(parameter);
  return functions_[function->index] = function;
}

void Unifier::rewriteCode(Stmt* code, const ArenaList<Function::Call>& calls) {
  for (Function::Call& call : calls) call.callee = unify(call.callee);
  forEachStmt(code, [&](Stmt& stmt) {
    if (stmt.kind == StmtKind::Declare && stmt.variable) stmt.variable = unify(stmt.variable);
  });
  walker_.walk(code, [&](Expr& expr) { rewriteNode(expr); });
}

void Unifier::rewriteTree(Expr* root) {
  walker_.walk(root, [&](Expr& expr) { rewriteNode(expr); });
}

// The operands have not been rewritten yet.
void Unifier::rewriteNode(Expr& expr) {
  if (expr.op == Op::Variable) {
    expr.variable = unify(expr.variable);
    expr.type = expr.variable->type;
  } else if (expr.op == Op::Dereference) {
    expr.type = unify(expr.operand()->type)->element;
  } else if (expr.op == Op::Member) {
    const Expr* whole = expr.operand();
    const Type* kept = whole->op == Op::Dereference ? unify(whole->operand()->type)->element : unify(whole->type);
    // A built-in block may have other members in each unit.
    expr.member = kept->record->find(whole->type->record->members[expr.member].name);
    expr.type = kept->part(expr.member);
  } else {
    if (expr.op == Op::Call) expr.function = unify(expr.function);
    expr.type = unify(expr.type);
  }
}

}  // namespace spry::link
