#include "reflect/module_index.h"

#include <algorithm>
#include <utility>

namespace spry::reflect {
namespace {

using spv::Op;
using spv::OperandKind;

constexpr Word kSwappedMagic = 0x03022307;
// Every device takes it. A module with a higher bound must be long enough to have that many ids.
constexpr std::size_t kUsualMostIds = 0x3FFFFF;
constexpr std::size_t kMostAnnotationsPerWord = 16;

}  // namespace

std::string nameOfEnumerant(OperandKind kind, Word value) {
  const spv::EnumerantInfo* info = spv::findEnumerant(kind, value);
  return info ? std::string(info->name) : std::to_string(value);
}

void Definition::refuseAsShort() const { refuse("an Op{} has too few operands", spv::findOpcode(op)->name); }

ModuleIndex::ModuleIndex(std::span<const Word> words) {
  readHeader(words);
  for (std::size_t start = spv::kHeaderWords; start < words.size();) {
    const spv::Instruction encoded(&words[start]);
    if (encoded.wordCount() == 0) refuse("the instruction at word {} has a length of 0", start);
    if (encoded.wordCount() > words.size() - start) refuse("it is cut off inside the instruction at word {}", start);
    try {
      add(encoded);
    } catch (const UnreadableModule& failure) {
      refuse("{}, at word {}", failure.reason, start);
    }
    start += encoded.wordCount();
  }
  std::ranges::stable_sort(annotations_, {}, &Annotation::target);
  applyGroups(kMostAnnotationsPerWord * words.size());
  checkWhole();
}

void ModuleIndex::readHeader(std::span<const Word> words) {
  if (words.empty()) refuse("it is empty");
  if (words[0] == kSwappedMagic) refuse("its bytes are in the other order, which Vulkan does not take");
  if (words[0] != spv::kMagic) refuse("it does not start with SPIR-V's magic number");
  if (words.size() < spv::kHeaderWords) refuse("it is cut off inside its header");
  if (words[1] >> 16 != 1) refuse("its version is not SPIR-V 1.x");
  bound_ = words[3];
  if (bound_ > std::max(kUsualMostIds, words.size())) refuse("its bound for ids, {}, is too high", bound_);
}

void ModuleIndex::add(spv::Instruction encoded) {
  const spv::OpcodeInfo* info = spv::findOpcode(encoded.op());
  // It may be of a newer extension.
  if (!info) return;
  Definition instruction{encoded.op(), 0, 0, encoded.operands()};
  std::span<const spv::OperandInfo> grammar = info->operands.view();
  if (instruction.operands.size() < grammar.size() &&
      grammar[instruction.operands.size()].quantifier == spv::Quantifier::One)
    instruction.refuseAsShort();
  const auto take = [&](OperandKind kind, Id& field) {
    if (grammar.empty() || grammar.front().kind != kind) return;
    field = instruction[0];
    if (field == 0 || field >= bound_) refuse("%{} is not within the bound for ids", field);
    instruction.operands = instruction.operands.subspan(1);
    grammar = grammar.subspan(1);
  };
  take(OperandKind::IdResultType, instruction.type);
  take(OperandKind::IdResult, instruction.id);
  if (instruction.op == Op::Function) {
    if (std::exchange(isInFunction_, true)) refuse("a function starts inside another");
    functions_.emplace_back();
    define(instruction.id).function = static_cast<std::uint32_t>(functions_.size());
  }
  if (instruction.op == Op::FunctionEnd) isInFunction_ = false;
  functions_.empty() ? addGlobal(instruction) : addUses(instruction, grammar);
}

ModuleIndex::Slot& ModuleIndex::define(Id id) {
  if (id >= slots_.size()) slots_.resize(std::min<std::size_t>(2 * std::size_t{id}, bound_));
  if (slots_[id].global != 0 || slots_[id].function != 0) refuse("%{} is defined twice", id);
  return slots_[id];
}

void ModuleIndex::addGlobal(const Definition& instruction) {
  const std::span<const Word> operands = instruction.operands;
  switch (instruction.op) {
    case Op::Name: return annotations_.push_back({{instruction[0]}, std::nullopt, operands.subspan(1)});
    case Op::MemberName:
      return annotations_.push_back({{instruction[0], instruction[1]}, std::nullopt, operands.subspan(2)});
    case Op::Decorate:
    case Op::DecorateId:
    case Op::DecorateString: return annotations_.push_back({{instruction[0]}, instruction[1], operands.subspan(2)});
    case Op::MemberDecorate:
    case Op::MemberDecorateString:
      return annotations_.push_back({{instruction[0], instruction[1]}, instruction[2], operands.subspan(3)});
    default: break;
  }
  globals_.push_back(instruction);
  if (instruction.id != 0)
    define(instruction.id) = {.global = static_cast<std::uint32_t>(globals_.size()),
                              .isVariable = instruction.isVariable()};
}

// A pointer operand always comes before any literal, except in an extended instruction, where none is a resource.
void ModuleIndex::addUses(const Definition& instruction, std::span<const spv::OperandInfo> grammar) {
  Function& function = functions_.back();
  const auto user = static_cast<std::uint32_t>(functions_.size());
  if (instruction.op == Op::FunctionCall) function.callees.push_back(instruction[0]);
  for (const Word id : instruction.operands) {
    if (grammar.empty() || spv::categoryOf(grammar.front().kind) != spv::OperandCategory::Id) return;
    if (id < slots_.size() && slots_[id].isVariable && std::exchange(slots_[id].lastUser, user) != user)
      function.variables.push_back(id);
    if (grammar.front().quantifier != spv::Quantifier::Many) grammar = grammar.subspan(1);
  }
}

void ModuleIndex::applyGroups(std::size_t mostAnnotations) {
  std::vector<Annotation> copies;
  for (const Definition& global : globals_) {
    const bool isForMembers = global.op == Op::GroupMemberDecorate;
    if (!isForMembers && global.op != Op::GroupDecorate) continue;
    for (std::size_t i = 1; i < global.operands.size(); i += isForMembers ? 2 : 1) {
      const Annotated target{global[i], isForMembers ? std::optional(global[i + 1]) : std::nullopt};
      for (const Annotation& shared : annotationsOf({global[0]})) {
        if (shared.decoration) copies.push_back({target, shared.decoration, shared.operands});
      }
      if (copies.size() > mostAnnotations) refuse("its groups stand for too many decorations");
    }
  }
  if (copies.empty()) return;
  annotations_.insert(annotations_.end(), copies.begin(), copies.end());
  std::ranges::stable_sort(annotations_, {}, &Annotation::target);
}

// Finds a module that ends between two instructions.
void ModuleIndex::checkWhole() const {
  if (isInFunction_) refuse("it is cut off inside a function");
  bool hasMemoryModel = false;
  bool hasPurpose = false;
  for (const Definition& global : globals_) {
    hasMemoryModel |= global.op == Op::MemoryModel;
    hasPurpose |= global.op == Op::EntryPoint || global.op == Op::GraphEntryPointARM ||
                  (global.op == Op::Capability && global[0] == word(spv::Capability::Linkage));
    if (global.op == Op::EntryPoint) positionOfFunction(global[1]);
  }
  if (!hasMemoryModel || !hasPurpose)
    refuse("it has no {}, so it may be cut off", hasMemoryModel ? "entry point" : "memory model");
  for (const Function& function : functions_) {
    for (const Id callee : function.callees) positionOfFunction(callee);
  }
  for (const auto& [target, decoration, operands] : annotations_) {
    if (decoration == word(spv::Decoration::LinkageAttributes) &&
        (target.id >= slots_.size() || slots_[target.id].global == 0))
      positionOfFunction(target.id);
  }
}

std::size_t ModuleIndex::positionOfFunction(Id id) const {
  if (id >= slots_.size() || slots_[id].function == 0) refuse("it lacks the function %{}, so it may be cut off", id);
  return slots_[id].function - 1;
}

std::vector<Id> ModuleIndex::usedBy(Id function) const {
  std::vector<Id> used;
  std::vector<bool> isSeen(functions_.size());
  for (std::vector<Id> pending{function}; !pending.empty();) {
    const std::size_t position = positionOfFunction(pending.back());
    pending.pop_back();
    if (isSeen[position]) continue;
    isSeen[position] = true;
    const auto& [variables, callees] = functions_[position];
    used.insert(used.end(), variables.begin(), variables.end());
    pending.insert(pending.end(), callees.begin(), callees.end());
  }
  std::ranges::sort(used);
  used.erase(std::unique(used.begin(), used.end()), used.end());
  return used;
}

const Definition& ModuleIndex::operator[](Id id) const {
  if (id >= slots_.size() || slots_[id].global == 0) refuse("%{} is used but not declared", id);
  return globals_[slots_[id].global - 1];
}

std::span<const Annotation> ModuleIndex::annotationsOf(Annotated target) const {
  const auto first = std::ranges::lower_bound(annotations_, target, {}, &Annotation::target);
  return {first,
          std::find_if(first, annotations_.end(), [&](const Annotation& each) { return each.target != target; })};
}

std::string ModuleIndex::nameOf(Annotated target) const {
  for (const Annotation& annotation : annotationsOf(target)) {
    if (!annotation.decoration) return spv::decodeString(annotation.operands);
  }
  return "";
}

std::optional<Word> ModuleIndex::find(Annotated target, spv::Decoration decoration) const {
  for (const Annotation& annotation : annotationsOf(target)) {
    if (annotation.decoration == word(decoration)) return annotation.number();
  }
  return std::nullopt;
}

}  // namespace spry::reflect
