#include "reflect/module_index.h"

namespace spry::reflect {

using spv::Op;
using spv::OperandKind;

ModuleIndex::ModuleIndex(std::span<const Word> words) {
  if (words.size() < spv::kHeaderWords || words[0] != spv::kMagic) throw UnreadableModule{};
  std::optional<Id> function;
  for (words = words.subspan(spv::kHeaderWords); !words.empty();) {
    const spv::Instruction encoded(words.data());
    if (encoded.wordCount() == 0 || encoded.wordCount() > words.size()) throw UnreadableModule{};
    words = words.subspan(encoded.wordCount());
    const spv::OpcodeInfo* info = spv::findOpcode(encoded.op());
    if (!info) continue;
    Definition instruction{encoded.op(), 0, 0, encoded.operands()};
    std::span<const spv::OperandInfo> grammar = info->operands.view();
    const auto take = [&](OperandKind kind, Id& field) {
      if (grammar.empty() || grammar.front().kind != kind) return;
      field = instruction[0];
      instruction.operands = instruction.operands.subspan(1);
      grammar = grammar.subspan(1);
    };
    take(OperandKind::IdResultType, instruction.type);
    take(OperandKind::IdResult, instruction.id);
    if (instruction.op == Op::Function) function = instruction.id;
    if (function) {
      addUses(*function, instruction, grammar);
    } else {
      addGlobal(instruction);
    }
  }
}

void ModuleIndex::addGlobal(const Definition& instruction) {
  const bool isOnMember = instruction.op == Op::MemberName || instruction.op == Op::MemberDecorate;
  if (isOnMember || instruction.op == Op::Name || instruction.op == Op::Decorate) {
    const Annotated target{instruction[0], isOnMember ? std::optional(instruction[1]) : std::nullopt};
    const Definition rest{instruction.op, 0, 0, instruction.operands.subspan(isOnMember ? 2 : 1)};
    if (instruction.op == Op::Name || instruction.op == Op::MemberName) {
      names_[target] = spv::decodeString(rest.operands);
    } else {
      decorations_[{target, rest[0]}] = rest.operands.size() > 1 ? rest[1] : 0;
    }
    return;
  }
  if (instruction.id != 0) positions_[instruction.id] = globals_.size();
  globals_.push_back(instruction);
}

// A pointer operand always comes before any literal, except in an extended instruction, where none is a resource.
void ModuleIndex::addUses(Id function, const Definition& instruction, std::span<const spv::OperandInfo> grammar) {
  std::set<Id>& own = usesOf_[function];
  if (instruction.op == Op::FunctionCall) own.insert(instruction[0]);
  for (std::size_t i = 0; i < instruction.operands.size() && !grammar.empty(); ++i) {
    if (spv::categoryOf(grammar.front().kind) != spv::OperandCategory::Id) return;
    if (positions_.contains(instruction[i]) && own.insert(instruction[i]).second) used_.insert(instruction[i]);
    if (grammar.front().quantifier != spv::Quantifier::Many) grammar = grammar.subspan(1);
  }
}

std::set<Id> ModuleIndex::usedBy(Id function) const {
  std::set<Id> used;
  for (std::vector<Id> pending{function}; !pending.empty();) {
    const auto uses = usesOf_.find(pending.back());
    pending.pop_back();
    if (uses == usesOf_.end()) continue;
    for (const Id id : uses->second) {
      if (used.insert(id).second) pending.push_back(id);
    }
  }
  return used;
}

const Definition& ModuleIndex::operator[](Id id) const {
  const auto found = positions_.find(id);
  if (found == positions_.end()) throw UnreadableModule{};
  return globals_[found->second];
}

std::string ModuleIndex::nameOf(Annotated target) const {
  const auto found = names_.find(target);
  return found == names_.end() ? "" : found->second;
}

std::optional<Word> ModuleIndex::find(Annotated target, spv::Decoration decoration) const {
  const auto found = decorations_.find({target, spv::word(decoration)});
  return found == decorations_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace spry::reflect
