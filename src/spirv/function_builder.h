// Writes one function, block after block, and knows which blocks can be reached.
#pragma once

#include "base/check.h"
#include "spirv/module_builder.h"

namespace spry::spv {

/// A block that may not have been placed yet.
struct Label {
  Id id = 0;
  /// Whether any branch to it has been written.
  bool isReached = false;
};

/// An `if` under construction.
struct Selection {
  Label merge;
  /// Where the header names the block for a false condition.
  std::size_t falseTarget = 0;
};

/// Gets to put debug information in front of a function's instructions.
class Annotator {
 public:
  virtual void beforeInstruction(Op op) = 0;

 protected:
  ~Annotator() = default;
};

class FunctionBuilder {
 public:
  explicit FunctionBuilder(ModuleBuilder& module) : module_(module) {}

  /// Starts afresh. `entry` is the first block's label.
  void begin(Id function, Id functionType, Words parameters, Id entry, Word control = 0);
  /// Says where the function stands in the source.
  void locate(Id file, Word line, Word column);
  void finish(Section& out);

  [[gnu::always_inline]] Id value(Op op, Id type, Words operands) {
    announce(op);
    const Id id = module_.newId(type);
    body_.add(op, {type, id}, operands);
    return id;
  }
  void effect(Op op, Words operands = {}) {
    announce(op);
    body_.add(op, operands);
  }
  Id variable(Id type, Id initializer = 0);

  Label newLabel() { return {module_.newId()}; }
  void place(const Label& label);
  /// False between a block's last instruction and the next label.
  bool isOpen() const { return block_ != 0; }
  Id currentBlock() const { return block_; }

  void terminate(Op op, Words operands = {}) {
    effect(op, operands);
    block_ = 0;
  }
  /// Does nothing if the block has already ended.
  void branch(Label& target);
  void branchIf(Id condition, Label& whenTrue, Label& whenFalse);
  /// Places a construct's merge block, and ends it at once if nothing reaches it.
  void placeMerge(const Label& merge);

  /// Ends the block with a selection, and opens the block for a true condition.
  Selection beginIf(Id condition, Word control = 0);
  void beginElse(Selection& selection);
  void endIf(Selection& selection);

  Annotator* annotator = nullptr;

 private:
  void announce(Op op) {
    SPRY_CHECK(isOpen() != (op == Op::Label));
    if (annotator) annotator->beforeInstruction(op);
  }

  ModuleBuilder& module_;
  Section line_;
  /// The declaration, the first label and the variables, which must all precede the code.
  Section head_{module_.arena};
  Section body_{module_.arena};
  Id block_ = 0;
};

}  // namespace spry::spv
