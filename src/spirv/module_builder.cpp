#include "spirv/module_builder.h"

#include <algorithm>

namespace spry::spv {
namespace {

constexpr Word kGenerator = 0;

// Returns whether it is new.
template <class T>
bool insertSorted(std::vector<T>& items, const T& item) {
  const auto place = std::lower_bound(items.begin(), items.end(), item);
  if (place != items.end() && *place == item) return false;
  items.insert(place, item);
  return true;
}

std::uint64_t decorationKey(Id target, Word memberPlusOne, Decoration decoration) {
  return std::uint64_t{target} << 32 | memberPlusOne << 16 | word(decoration);
}

}  // namespace

ModuleBuilder::ModuleBuilder(Word version, Arena& memory) : arena(memory), version_(version) {
  ids_.reserve(512);
  newId();  // 0 is not an id.
}

void ModuleBuilder::require(Capability capability) {
  if (capability == Capability::None || has(capability)) return;
  addCapability(capability);
  const EnumerantInfo* info = findEnumerant(OperandKind::Capability, word(capability));
  if (info && !info->extension.empty() && version_ < info->version) addExtension(info->extension);
}

void ModuleBuilder::addCapability(Capability capability) {
  if (insertSorted(capabilities_, capability) && listener) listener->hasAdded(capability);
}

bool ModuleBuilder::has(Capability capability) const {
  return std::binary_search(capabilities_.begin(), capabilities_.end(), capability);
}

void ModuleBuilder::addExtension(std::string_view name) {
  if (insertSorted(extensions_, name) && listener) listener->hasAdded(name);
}

Id ModuleBuilder::importSet(std::string_view name) {
  for (const auto& [known, id] : imports_) {
    if (known == name) return id;
  }
  return imports_.emplace_back(name, newId()).second;
}

Id ModuleBuilder::intern(Op op, Id type, Words operands, Word variant) {
  Word hash = hashWord(word(op) | variant << 16, type);
  for (const Word operand : operands) hash = hashWord(hash, operand);
  const Interned known = interned_.find(hash, [&](Interned candidate) {
    const Instruction instruction = definition(candidate.id);
    if (instruction.op() != op || typeOf(candidate.id) != type || candidate.variant != variant) return false;
    const std::span<const Word> others = instruction.operands().subspan(type == 0 ? 1 : 2);
    if (others.size() != operands.size()) return false;
    for (std::size_t i = 0; i < others.size(); ++i) {
      if (others[i] != operands[i]) return false;
    }
    return true;
  });
  if (known.id != 0) return known.id;
  const Id id = addGlobal(op, type, operands);
  interned_.insert(hash, {id, variant});
  return id;
}

void ModuleBuilder::replace(Pair& recent, Op op, Word first, Word second) {
  recent = {op, first, second, op == Op::Constant ? constant(op, first, {second}) : type(op, {first, second})};
}

Id ModuleBuilder::define(Id id, Op op, Words operands) {
  ids_[id].offset = static_cast<Word>(globals_.size());
  if (const Id type = typeOf(id)) {
    globals_.add(op, {type, id}, operands);
  } else {
    globals_.add(op, {id}, operands);
  }
  return id;
}

void ModuleBuilder::addForwardPointer(Id pointer, StorageClass storage) {
  ids_[pointer].offset = static_cast<Word>(globals_.size());
  globals_.add(Op::TypeForwardPointer, {pointer, word(storage)});
}

void ModuleBuilder::decorate(Id target, Decoration decoration, Words operands, Op op) {
  decorationOrder_.push_back({decorationKey(target, 0, decoration), static_cast<Word>(decorations_.size())});
  decorations_.add(op, {target, word(decoration)}, operands);
}

void ModuleBuilder::decorateMember(Id structure, Word member, Decoration decoration, Words operands, Op op) {
  decorationOrder_.push_back(
      {decorationKey(structure, member + 1, decoration), static_cast<Word>(decorations_.size())});
  decorations_.add(op, {structure, member, word(decoration)}, operands);
}

void ModuleBuilder::appendDecorations(std::vector<Word>& out) {
  std::sort(decorationOrder_.begin(), decorationOrder_.end(), [](const DecorationEntry& a, const DecorationEntry& b) {
    return a.key != b.key ? a.key < b.key : a.offset < b.offset;
  });
  std::span<const Word> previous;
  for (const DecorationEntry& entry : decorationOrder_) {
    const Word* start = decorations_.data() + entry.offset;
    const std::span<const Word> words(start, Instruction(start).wordCount());
    if (std::equal(words.begin(), words.end(), previous.begin(), previous.end())) continue;
    out.insert(out.end(), words.begin(), words.end());
    previous = words;
  }
}

void ModuleBuilder::stripDebugInformation() {
  names_.clear();
  processes.clear();
  Section strings;
  for (const Word* next = sources.begin(); next != sources.end(); next += Instruction(next).wordCount()) {
    if (Instruction(next).op() == Op::String) strings.append({next, Instruction(next).wordCount()});
  }
  sources = strings;
}

std::vector<Word> ModuleBuilder::finish() {
  Section head;
  head.append({kMagic, version_, kGenerator, bound(), 0});
  for (const Capability capability : capabilities_) head.add(Op::Capability, {word(capability)});
  for (const std::string_view extension : extensions_) head.addWithString(Op::Extension, {}, extension);
  for (const auto& [set, id] : imports_) head.addWithString(Op::ExtInstImport, {id}, set);
  head.add(Op::MemoryModel, {word(addressingModel), word(memoryModel)});

  const std::initializer_list<const Section*> beforeDecorations = {&head,    &entryPoints, &executionModes,
                                                                   &sources, &names_,      &processes};
  const std::initializer_list<const Section*> afterDecorations = {&globals_, &functionDeclarations, &entryFunction,
                                                                  &otherFunctions};
  std::size_t total = decorations_.size();
  for (const Section* section : beforeDecorations) total += section->size();
  for (const Section* section : afterDecorations) total += section->size();
  std::vector<Word> out;
  out.reserve(total);
  const auto append = [&](const Section& section) { out.insert(out.end(), section.begin(), section.end()); };
  for (const Section* section : beforeDecorations) append(*section);
  appendDecorations(out);
  for (const Section* section : afterDecorations) append(*section);
  return out;
}

}  // namespace spry::spv
