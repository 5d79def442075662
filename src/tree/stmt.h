// Statements. Those of one block are linked through `next`.
#pragma once

#include "tree/expr.h"

namespace spry {

enum class StmtKind : std::uint8_t {
  /// `body`.
  Block,
  /// `variable`, and in `expr` the assignment of its initializer, if it has one.
  Declare,
  Expression,
  /// `expr`, `body` and maybe `otherwise`. A chain of `else if` runs through `otherwise`, to any length.
  If,
  /// `body`, and maybe the condition `expr` and the `step`.
  While,
  DoWhile,
  /// `expr`, and a `body` among whose statements are the labels.
  Switch,
  /// The constant `expr`, or none for `default`.
  Case,
  Break,
  Continue,
  Return,
  Discard,
  /// An `instruction` that acts on the whole invocation, such as demoting it to a helper.
  Instruction,
};

/// Hints on how to compile a selection or loop, as SPIR-V encodes them.
struct Control {
  std::uint32_t mask = 0;
  /// For the bits of the mask that take a number, in their order.
  std::span<const std::uint32_t> parameters;
};

struct Stmt {
  StmtKind kind = StmtKind::Block;
  spv::Op instruction = spv::Op::Nop;
  Location location = Location::None;
  Stmt* next = nullptr;
  Expr* expr = nullptr;
  Stmt* body = nullptr;
  Stmt* otherwise = nullptr;
  union {
    Expr* step = nullptr;
    Variable* variable;
    /// `Block`: where its closing brace is.
    Location end;
  };
  const Control* control = nullptr;

  bool isLoop() const { return kind == StmtKind::While || kind == StmtKind::DoWhile; }
};

/// Statements under construction.
struct StmtList {
  Stmt* first = nullptr;
  Stmt* last = nullptr;

  void append(Stmt* stmt) {
    (last ? last->next : first) = stmt;
    last = stmt;
  }
};

}  // namespace spry
