#pragma once

#include "dump/line_writer.h"
#include "dump/type_text.h"
#include "tree/unit.h"

namespace spry::dump {

class ExprDumper {
 public:
  ExprDumper(const Unit& unit, LineWriter& lines, const TypeText& types);

  /// Does nothing for null.
  void dump(const Expr* root, int depth);
  /// With its value, if that is constant.
  void dump(const Variable& variable, Location location, int depth);

 private:
  /// An expression, or else a line of `text`.
  struct Item {
    const Expr* expr;
    int depth;
    Location location = Location::None;
    std::string text;
  };

  void expand(const Expr& expr, int depth, std::vector<Item>& children);
  void dumpValues(const Type* type, const Value*& next, Location location, int depth);

  LineWriter& lines_;
  const TypeText& types_;
  std::vector<const Variable*> anonymousBlocks_;
};

}  // namespace spry::dump
