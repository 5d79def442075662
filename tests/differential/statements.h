// Statements whose order of evaluation is defined, and whose loops all end soon.
#pragma once

#include "expressions.h"

namespace spry::test {

class Statements {
 public:
  /// Writes the body of `function`, and adds up its cost there.
  Statements(Scene& scene, Function& function, bool mayDiscard)
      : scene_(scene), expressions_(scene), function_(function), mayDiscard_(mayDiscard) {}

  /// Some statements in braces. Each variable that they declare goes into `hash` at their end.
  std::string block(int depth, std::size_t count);
  std::string returning();

 private:
  std::string list(int depth, std::size_t count);
  std::string statement(int depth);
  std::string declaration();
  std::string assignment();
  std::string call(const Function& callee);
  const Function* pickCallee();
  std::string callStatement();
  std::string condition();
  std::string jump();
  std::string selection(int depth);
  std::string loop(int depth);
  std::string multiway(int depth);
  std::string observe(const Place& place);
  std::string newName() { return "v" + std::to_string(names_++); }

  Scene& scene_;
  Expressions expressions_;
  Function& function_;
  bool mayDiscard_;
  std::size_t names_ = 0;
  /// How often the current statement may run in one call.
  std::size_t repeats_ = 1;
  bool canBreak_ = false;
  bool canContinue_ = false;
};

}  // namespace spry::test
