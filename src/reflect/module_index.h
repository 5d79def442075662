// A module's declarations, by id. It takes any words: what is missing or malformed throws `UnreadableModule`.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "spirv/instruction.h"

namespace spry::reflect {

using spv::Id;
using spv::Word;

struct UnreadableModule {};

/// An instruction without its result type and result.
struct Definition {
  spv::Op op = spv::Op::Nop;
  Id type = 0;
  Id id = 0;
  std::span<const Word> operands;

  Word operator[](std::size_t i) const { return i < operands.size() ? operands[i] : throw UnreadableModule{}; }
};

/// What a name or decoration is attached to.
struct Annotated {
  Id id = 0;
  std::optional<Word> member = std::nullopt;

  auto operator<=>(const Annotated&) const = default;
};

class ModuleIndex {
 public:
  explicit ModuleIndex(std::span<const Word> words);

  /// The instructions before the first function.
  const std::vector<Definition>& globals() const { return globals_; }
  const Definition& operator[](Id id) const;
  std::string nameOf(Annotated target) const;
  /// Its first operand, or 0 if it has none; nothing if the target lacks it.
  std::optional<Word> find(Annotated target, spv::Decoration decoration) const;
  /// Whether an instruction in a function has it as an operand, other than for debugging.
  bool isUsed(Id id) const { return used_.contains(id); }
  /// The globals that are used in that way by a function, or by one that it calls.
  std::set<Id> usedBy(Id function) const;

 private:
  void addGlobal(const Definition& instruction);
  void addUses(Id function, const Definition& instruction, std::span<const spv::OperandInfo> grammar);

  std::vector<Definition> globals_;
  std::map<Id, std::size_t> positions_;
  std::map<Annotated, std::string> names_;
  std::map<std::pair<Annotated, Word>, Word> decorations_;
  std::set<Id> used_;
  /// By function: the globals that it names, and the functions that it calls.
  std::map<Id, std::set<Id>> usesOf_;
};

}  // namespace spry::reflect
