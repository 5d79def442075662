// What both front ends have at hand while they read one source.
#pragma once

#include "sema/expr_builder.h"
#include "tree/unit.h"

namespace spry {

struct Options;

struct FrontEndContext {
  FrontEndContext(Workspace& workspace, Tree& sharedTree, const Options& compileOptions, Unit& target)
      : arena(workspace.arena),
        names(workspace.names),
        diagnostics(workspace.diagnostics),
        observer(workspace.observer),
        tree(sharedTree),
        types(sharedTree.types),
        options(compileOptions),
        unit(target),
        language(target.language),
        dialect(target.language.dialect),
        build(workspace) {}

  Arena& arena;
  Interner& names;
  Diagnostics& diagnostics;
  /// Usually null.
  Observer* observer;
  Tree& tree;
  TypeTable& types;
  const Options& options;
  Unit& unit;
  Language& language;
  const Dialect& dialect;
  ExprBuilder build;

  Stmt* newStmt(StmtKind kind, Location location, Expr* expr = nullptr) {
    return arena.make(Stmt{.kind = kind, .location = location, .expr = expr});
  }
};

}  // namespace spry
