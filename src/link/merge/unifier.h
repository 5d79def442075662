// Rewrites a stage's code so that each variable, function and struct that several units declared is only one.
#pragma once

#include <map>
#include <vector>

#include "link/common/context.h"
#include "tree/walk.h"

namespace spry::link {

class Unifier {
 public:
  explicit Unifier(const Context& context);

  void replace(const Variable& duplicate, Variable& kept);
  void replace(const Function& prototype, Function& definition) { functions_[prototype.index] = &definition; }

  /// Applies the replacements. Equal structs are found on the way.
  void rewrite(Unit& unit);

 private:
  const Type* unify(const Type* type);
  const Type* unifyArray(const Type* array);
  const Type* findEqual(const Type* type);
  Variable* unify(Variable* variable);
  Function* unify(Function* function);
  void rewriteCode(Stmt* code, const ArenaList<Function::Call>& calls);
  void rewriteTree(Expr* root);
  void rewriteNode(Expr& expr);

  const Context& context_;
  ExprWalker walker_;
  /// By index; null until it is replaced or first met.
  std::vector<Variable*> variables_;
  std::vector<Function*> functions_;
  std::map<std::uint32_t, const Type*> types_;
  /// The structs and references that are kept.
  std::multimap<std::string_view, const Type*> named_;
};

}  // namespace spry::link
