#include "spirv/requirements.h"

#include "spirv/enablers.h"
#include "spirv/feature_uses.h"

namespace spry::spv {
namespace {

struct Requirements {
  std::set<Capability> capabilities;
  std::vector<std::string> extensions;
  /// Where the instructions after them start.
  std::size_t end = kHeaderWords;
};

Requirements readRequirements(std::span<const Word> module) {
  Requirements declared;
  for (;; declared.end += Instruction(&module[declared.end]).wordCount()) {
    const Instruction instruction(&module[declared.end]);
    if (instruction.op() == Op::Capability) {
      declared.capabilities.insert(static_cast<Capability>(instruction[0]));
    } else if (instruction.op() == Op::Extension) {
      declared.extensions.push_back(decodeString(instruction.operands()));
    } else {
      return declared;
    }
  }
}

// Most modules ask for nothing but their stage, and have no resource that could need more.
bool isPlain(std::span<const Word> module, const Requirements& declared) {
  if (declared.capabilities.size() > 1 || !declared.extensions.empty()) return false;
  for (std::size_t at = declared.end; at < module.size(); at += Instruction(&module[at]).wordCount()) {
    const Instruction instruction(&module[at]);
    if (instruction.op() == Op::Function) break;
    if (instruction.op() == Op::TypeImage && (instruction[6] == 2 || instruction[2] == word(Dim::Buffer))) return false;
  }
  return true;
}

Enablers enablersOf(Capability capability) { return spv::enablersOf(OperandKind::Capability, word(capability)); }

// A capability that is declared and used also uses those that it implies, and the extensions that bring it.
void addImplied(FeatureUses& uses, Capability capability) {
  for (const std::string_view extension : enablersOf(capability).extensions) uses.extensions.emplace(extension);
  for (const Capability implied : enablersOf(capability).capabilities) {
    uses.capabilities.insert(implied);
    addImplied(uses, implied);
  }
}

FeatureUses findUses(std::span<const Word> module, const Requirements& declared) {
  FeatureUses uses = findFeatureUses(module);
  for (const Capability capability : declared.capabilities) {
    if (uses.capabilities.contains(capability)) addImplied(uses, capability);
  }
  return uses;
}

std::span<const Word> globalsOf(std::span<const Word> module) {
  std::size_t end = kHeaderWords;
  while (end < module.size() && Instruction(&module[end]).op() != Op::Function)
    end += Instruction(&module[end]).wordCount();
  return module.first(end);
}

void dropUnused(Requirements& declared, FeatureUses& now, std::span<const Word> original) {
  const auto isUsed = [&](Capability capability) { return now.capabilities.contains(capability); };
  const auto isExtensionUsed = [&](const std::string& extension) { return now.extensions.contains(extension); };
  const auto explainsAll = [&](const FeatureUses& uses) {
    return std::ranges::all_of(declared.capabilities,
                               [&](Capability each) { return isUsed(each) || uses.capabilities.contains(each); }) &&
           std::ranges::all_of(declared.extensions, [&](const std::string& each) {
             return isExtensionUsed(each) || uses.extensions.contains(each);
           });
  };
  if (explainsAll({})) return;
  // Mostly it is a global that has gone, and they are a small part of the module.
  FeatureUses before = findUses(globalsOf(original), declared);
  if (!explainsAll(before)) before = findUses(original, declared);
  for (const Capability capability : declared.capabilities) {
    if (before.capabilities.contains(capability)) continue;
    now.capabilities.insert(capability);
    addImplied(now, capability);
  }
  std::erase_if(declared.capabilities, [&](Capability capability) { return !isUsed(capability); });
  std::erase_if(declared.extensions, [&](const std::string& extension) {
    return before.extensions.contains(extension) && !isExtensionUsed(extension);
  });
}

void writeRequirements(std::vector<Word>& module, const Requirements& declared) {
  if (!declared.capabilities.contains(Capability::PhysicalStorageBufferAddresses)) {
    std::size_t at = declared.end;
    while (Instruction(&module[at]).op() != Op::MemoryModel) at += Instruction(&module[at]).wordCount();
    module[at + 1] = word(AddressingModel::Logical);
  }
  Section head;
  for (const Capability capability : declared.capabilities) head.add(Op::Capability, {word(capability)});
  for (const std::string& extension : declared.extensions) head.addWithString(Op::Extension, {}, extension);
  const auto start = module.begin() + kHeaderWords;
  module.insert(module.erase(start, module.begin() + static_cast<std::ptrdiff_t>(declared.end)), head.begin(),
                head.end());
}

void addNeeded(Requirements& declared, Capability capability, Word version) {
  const EnumerantInfo& info = *findEnumerant(OperandKind::Capability, word(capability));
  if (declared.capabilities.insert(capability).second && version < info.version &&
      std::ranges::count(declared.extensions, info.extension) == 0)
    declared.extensions.emplace_back(info.extension);
}

}  // namespace

void updateRequirements(std::vector<Word>& module, std::span<const Word> original) {
  Requirements declared = readRequirements(module);
  if (isPlain(module, declared)) return;
  FeatureUses uses = findUses(module, declared);
  if (uses.isComplete) dropUnused(declared, uses, original);
  for (const Capability capability : uses.ofResources) addNeeded(declared, capability, module[1]);
  writeRequirements(module, declared);
}

}  // namespace spry::spv
