// Turns a module's instructions into nodes, one after another.
#pragma once

#include "ir/module.h"
#include "spirv/provenance.h"

namespace spry::ir {

class Decoder {
 public:
  /// The nodes keep pointing into `words`, and passes change them.
  Decoder(Module& module, std::span<Word> words, const spv::Provenance& provenance);

  bool isAtEnd() const { return next_ == end_; }
  spv::Instruction peek() const {
    if (isAtEnd()) throw Unreadable{};
    return spv::Instruction(next_);
  }
  /// Passes over an instruction that needs no node.
  spv::Instruction skip() {
    const spv::Instruction instruction = peek();
    next_ += instruction.wordCount();
    return instruction;
  }
  Node& take();

  /// Notes a name or decoration for the node that its target will have.
  void annotate(spv::Instruction annotation);
  Marks marksOf(Id id) const { return marks_[id]; }

  /// Takes the instructions that only say where the following ones stand in the source.
  void takePosition();
  /// A position ends with its block.
  void forgetPosition();
  /// Returns the site that the positions from here on have.
  Word beginFunction();
  /// Has the position that is in force, and the latest id as its origin.
  const Node& here() const { return here_; }

 private:
  const std::optional<spv::Form>* findForeignForm(spv::Instruction instruction) const;
  Behavior classify(const Node& node) const;

  Module& module_;
  const spv::Provenance& provenance_;
  Word* next_;
  Word* end_;
  std::span<Marks> marks_;
  std::span<Annotation*> lastAnnotations_;
  Node here_;
  Word site_ = 0;
  spv::FormReader forms_;
};

}  // namespace spry::ir
