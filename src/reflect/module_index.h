// A module's declarations, by id. It takes any words: what is missing or malformed throws `UnreadableModule`.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/text.h"
#include "spirv/instruction.h"

namespace spry::reflect {

using spv::Id;
using spv::Word;

struct UnreadableModule {
  std::string reason;
};

template <class... Arguments>
[[noreturn]] void refuse(std::string_view pattern, const Arguments&... arguments) {
  throw UnreadableModule{format(pattern, arguments...)};
}

/// Its number, if it has no name.
std::string nameOfEnumerant(spv::OperandKind kind, Word value);

/// An instruction without its result type and result.
struct Definition {
  spv::Op op = spv::Op::Nop;
  Id type = 0;
  Id id = 0;
  std::span<const Word> operands;

  Word operator[](std::size_t i) const {
    if (i >= operands.size()) refuseAsShort();
    return operands[i];
  }
  bool isVariable() const { return op == spv::Op::Variable || op == spv::Op::UntypedVariableKHR; }
  [[noreturn]] void refuseAsShort() const;
};

/// What a name or decoration is attached to.
struct Annotated {
  Id id = 0;
  std::optional<Word> member = std::nullopt;

  auto operator<=>(const Annotated&) const = default;
};

struct Annotation {
  Annotated target;
  /// Absent for a name.
  std::optional<Word> decoration;
  std::span<const Word> operands;

  Word number() const { return operands.empty() ? 0 : operands.front(); }
};

class ModuleIndex {
 public:
  explicit ModuleIndex(std::span<const Word> words);

  /// The instructions before the first function, without names and decorations.
  const std::vector<Definition>& globals() const { return globals_; }
  const Definition& operator[](Id id) const;
  std::span<const Annotation> annotationsOf(Annotated target) const;
  std::string nameOf(Annotated target) const;
  /// Its first operand, or 0 if it has none; nothing if the target lacks it.
  std::optional<Word> find(Annotated target, spv::Decoration decoration) const;
  /// Whether an instruction in a function has this variable as an operand, other than for debugging.
  bool isUsed(Id variable) const { return slots_[variable].lastUser != 0; }
  /// The global variables that are used in that way by a function, or by one that it calls.
  std::vector<Id> usedBy(Id function) const;

 private:
  /// Positions count from 1.
  struct Slot {
    std::uint32_t global = 0;
    std::uint32_t function = 0;
    std::uint32_t lastUser = 0;
    bool isVariable = false;
  };

  struct Function {
    std::vector<Id> variables;
    std::vector<Id> callees;
  };

  void readHeader(std::span<const Word> words);
  void add(spv::Instruction encoded);
  Slot& define(Id id);
  void addGlobal(const Definition& instruction);
  void addUses(const Definition& instruction, std::span<const spv::OperandInfo> grammar);
  void applyGroups(std::size_t mostAnnotations);
  void checkWhole() const;
  std::size_t positionOfFunction(Id id) const;

  Id bound_ = 0;
  bool isInFunction_ = false;
  /// By id, up to the highest of a global or a function.
  std::vector<Slot> slots_;
  std::vector<Definition> globals_;
  std::vector<Function> functions_;
  /// By target.
  std::vector<Annotation> annotations_;
};

}  // namespace spry::reflect
