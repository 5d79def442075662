#include <optional>
#include <unordered_set>

#include "back/spirv/write.h"
#include "ir/call_graph.h"

namespace spry::ir {
namespace {

using spv::Decoration;

bool isVariable(const Node& node) { return node.op == Op::Variable || node.op == Op::UntypedVariableKHR; }

bool isNeededUnused(const Module& module, const Node& global, Kept kept) {
  if (module.isDecorated(global, Decoration::LinkageAttributes)) return true;
  if (!isVariable(global)) {
    return module.isDecorated(global, Decoration::BuiltIn) ||
           (kept.bindings && module.isDecorated(global, Decoration::SpecId));
  }
  const auto storage = static_cast<StorageClass>(global[0]);
  if (storage == StorageClass::Private || storage == StorageClass::Workgroup) return false;
  // The next stage may declare an output, and these two inputs make a shader run once for each sample.
  return (storage == StorageClass::Input ? kept.inputs : kept.bindings) || storage == StorageClass::Output ||
         module.isDecorated(global, Decoration::Sample) || module.isBuiltIn(global, spv::BuiltIn::SampleId) ||
         module.isBuiltIn(global, spv::BuiltIn::SamplePosition);
}

class ModuleWriter {
 public:
  explicit ModuleWriter(Module& module) : module_(module), encoder_(module) {}

  std::vector<Word> write(Kept kept) {
    if (module_.entryPoints.size() > 1) graph_.emplace(module_);
    spv::Section functions;
    writeFunctions(module_, encoder_, functions);
    mentionRoots(kept);

    spv::Section head;
    for (const spv::Instruction requirement : module_.requirements) head.add(requirement.op(), requirement.operands());
    writeNeeded(head, module_.imports);
    encoder_.write(head, *module_.memoryModel);
    for (const spv::Instruction entryPoint : module_.entryPoints) writeEntryPoint(head, entryPoint, kept);
    writeNeeded(head, module_.preamble);
    spv::Section globals;
    writeNeeded(globals, module_.globals);
    for (const spv::Instruction process : module_.processes) encoder_.names.add(process.op(), process.operands());

    const std::initializer_list<const spv::Section*> sections{&head, &encoder_.names, &encoder_.decorations, &globals,
                                                              &functions};
    std::size_t total = spv::kHeaderWords;
    for (const spv::Section* section : sections) total += section->size();
    std::vector<Word> words;
    words.reserve(total);
    words.assign({spv::kMagic, module_.version, module_.generator, encoder_.bound(), 0});
    for (const spv::Section* section : sections) words.insert(words.end(), section->begin(), section->end());
    return words;
  }

 private:
  void mention(Id id) { encoder_.numberOf(id); }

  void mentionRoots(Kept kept) {
    for (const Node* node : module_.preamble) node->forEachId([&](Id id) { mention(id); });
    for (const Node* global : module_.globals) {
      if (global->id != 0 && isNeededUnused(module_, *global, kept)) mention(global->id);
    }
    encoder_.mentionDependencies();
    if (module_.debugSet == 0) return;
    for (const Node* global : module_.globals) {
      if (global->op != Op::ExtInst && global->op != Op::ExtInstWithForwardRefsKHR) continue;
      if (!describesWhatIsGone(*global)) mention(global->id);
    }
    encoder_.mentionDependencies();
  }

  bool describesWhatIsGone(const Node& description) {
    constexpr std::size_t kVariable = 9;
    if (!module_.isDebug(description, spv::DebugInfo::DebugGlobalVariable)) return false;
    const Node& variable = module_[description[kVariable]];
    return isVariable(variable) && !(variable.has(Mark::Global) && encoder_.isMentioned(variable));
  }

  void writeNeeded(spv::Section& out, std::span<Node* const> nodes) {
    for (const Node* node : nodes) {
      const Node& subject = node->op == Op::TypeForwardPointer ? module_[(*node)[0]] : *node;
      if (subject.id == 0 || encoder_.isMentioned(subject)) encoder_.write(out, *node);
    }
  }

  std::unordered_set<Id> findUsedVariables(Id entryPoint) {
    std::unordered_set<Id> used;
    for (Function* function : graph_->reachedFrom(entryPoint)) {
      forEachNode(function->body, [&](Node& node) {
        node.forEachId([&](Id id) {
          if (isVariable(module_[id])) used.insert(module_.resolve(id));
        });
      });
    }
    return used;
  }

  void writeEntryPoint(spv::Section& out, spv::Instruction entryPoint, Kept kept) {
    const std::unordered_set<Id> used = graph_ ? findUsedVariables(entryPoint[1]) : std::unordered_set<Id>();
    const std::span<const Word> rest = entryPoint.operands().subspan(2);
    const std::size_t nameWords = spv::decodeString(rest).size() / 4 + 1;
    WordList operands{entryPoint[0], encoder_.numberOf(entryPoint[1])};
    operands.append(rest.first(nameWords));
    for (const Id id : rest.subspan(nameWords)) {
      const Node& variable = module_[id];
      // A variable that has been replaced must not list its replacement again.
      if (variable.id != id || !variable.has(Mark::Global) || !encoder_.isMentioned(variable)) continue;
      if (!graph_ || used.contains(id) || isNeededUnused(module_, variable, kept)) operands.push(encoder_.numberOf(id));
    }
    out.add(Op::EntryPoint, operands);
  }

  Module& module_;
  Encoder encoder_;
  /// Only for several entry points. An only one uses all that is written.
  std::optional<CallGraph> graph_;
};

}  // namespace

std::vector<Word> writeModule(Module& module, Kept kept) { return ModuleWriter(module).write(kept); }

}  // namespace spry::ir
