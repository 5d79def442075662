// Everything is dead until something with an effect needs it. A live node needs its operands and the construct around
// it; a live construct needs the jumps to its joins; a live phi needs its arguments; and a live local variable needs
// the stores to it.
#include "ir/passes/passes.h"
#include "ir/passes/shapes.h"

namespace spry::ir {
namespace {

class DeadCodeRemover {
 public:
  explicit DeadCodeRemover(Module& module)
      : module_(module),
        isWholeModule_(module.functions.size() == 1 && !module.entryPoints.empty()),
        sharedVariables_(module) {}

  bool run(Function& function) {
    survey(function.body, 0);
    while (!work_.empty()) {
      Node& node = *work_.back();
      work_.pop_back();
      propagate(node);
    }
    sweep(function.body);
    return hasMadeWork_;
  }

 private:
  struct Store {
    Node* node;
    Word previous;
  };
  struct Parameter {
    const Join* join;
    std::size_t position;
  };

  void keep(Node& node) {
    if (sharedVariables_.has(node)) keepStoresTo(node);
    if (node.has({Mark::Live, Mark::Global})) return;
    node.marks |= Mark::Live;
    work_.push_back(&node);
  }

  // A node's `scope` is the construct around it. The `note` of a phi is its entry in `parameters_`, and that of a
  // variable the last store to it.
  void surveyJoin(Join& join, Word owner) {
    join.incoming = nullptr;
    for (std::size_t i = 0; i < join.parameters.size(); ++i) {
      Node& parameter = *join.parameters[i];
      parameter.marks -= Mark::Live;
      parameter.scope = owner;
      parameter.note = static_cast<Word>(parameters_.size());
      parameters_.push_back({&join, i});
    }
  }

  void surveyConstruct(Construct& construct) {
    const auto index = static_cast<Word>(constructs_.size());
    constructs_.push_back(&construct);
    surveyJoin(construct.merge, index);
    for (Region& region : construct.regions) surveyJoin(region.entry, index);
    for (Region& region : construct.regions) {
      if (region.opening) surveyNode(*region.opening, index);
      survey(region, index);
    }
    // A loop that never ends is what the shader does.
    if (!construct.merge.incoming) keep(construct);
    for (Jump* exit = construct.merge.incoming; exit && construct.op == kLoop; exit = exit->nextIncoming) {
      if (exit->condition != 0 && readsWorkgroupMemory(module_[exit->condition])) keep(construct);
    }
  }

  // Such memory is always coherent, so a loop can wait for another invocation to write it.
  bool readsWorkgroupMemory(const Node& value, int depth = 0) {
    constexpr int kDeepest = 4;
    if (value.op == Op::Load) return module_.storageOf(module_[value[0]]) == StorageClass::Workgroup;
    if (value.behavior != Behavior::Cheap || depth == kDeepest) return false;
    bool reads = false;
    value.forEachId([&](Id id) { reads = reads || readsWorkgroupMemory(module_[id], depth + 1); });
    return reads;
  }

  void survey(const Region& region, Word owner) {
    for (Node* node = region.first; node; node = node->next) surveyNode(*node, owner);
  }

  void surveyNode(Node& node, Word owner) {
    node.marks -= Mark::Live;
    node.scope = owner;
    if (node.op == Op::Variable) node.note = 0;
    if (node.behavior != Behavior::Effect || node.op == Op::Unreachable) return;
    if (Construct* construct = asConstruct(&node)) return surveyConstruct(*construct);
    if (Jump* jump = asJump(&node)) return jump->target->add(*jump);
    Node* root = node.op == Op::Store && isPlainAccess(node) ? &module_.rootOf(node[0]) : nullptr;
    if (!root || !isSeenOnlyHere(*root)) return keep(node);
    if (root->has(Mark::Global) && !sharedVariables_.has(*root)) sharedVariables_.set(*root, 0);
    stores_.push_back({&node, std::exchange(root->note, static_cast<Word>(stores_.size()))});
  }

  // Workgroup memory is seen by other invocations, but they run the same code. Blocks of it may overlap.
  bool isSeenOnlyHere(const Node& root) {
    if (root.op != Op::Variable || root.has(Mark::Synchronized)) return false;
    if (!root.has(Mark::Global)) return true;
    return root[0] == word(StorageClass::Workgroup) && isWholeModule_ &&
           !module_.has(spv::Capability::WorkgroupMemoryExplicitLayoutKHR);
  }

  void keepStoresTo(Node& variable) {
    for (Word store = std::exchange(variable.note, 0); store != 0; store = stores_[store].previous)
      keep(*stores_[store].node);
  }

  void keepJumpsTo(const Join& join) {
    for (Jump* jump = join.incoming; jump; jump = jump->nextIncoming) keep(*jump);
  }

  void propagate(Node& node) {
    if (node.op == Op::FunctionParameter) return;
    if (node.scope != 0) keep(*constructs_[node.scope]);
    if (const Jump* jump = asJump(&node)) {
      if (jump->condition != 0) keep(module_[jump->condition]);
      return;
    }
    node.forEachId([&](Id id) { keep(module_[id]); });
    if (const Construct* construct = asConstruct(&node)) {
      keepJumpsTo(construct->merge);
      for (const Region& region : construct->regions) keepJumpsTo(region.entry);
    } else if (node.op == Op::Phi) {
      const auto [join, position] = parameters_[node.note];
      for (const Jump* jump = join->incoming; jump; jump = jump->nextIncoming) keep(module_[(*jump)[position]]);
    } else if (node.op == Op::Variable) {
      keepStoresTo(node);
    }
  }

  bool describesWhatIsLeft(const Node& description) {
    if (description.op != Op::ExtInst) return false;
    if (module_.isDebug(description, spv::DebugInfo::DebugFunctionDefinition)) return true;
    const Node& subject = module_[description[3]];
    const bool isStorage = subject.op == Op::Variable || subject.op == Op::FunctionParameter;
    if (module_.isDebug(description, spv::DebugInfo::DebugDeclare) && !isStorage) return false;
    if (subject.op == Op::SampledImage) return false;
    // Vulkan forbids even the type of a struct of resources, so an undefined one must not stay for the debugger's sake.
    if (subject.op == Op::Undef && module_.typeOf(subject).has(Mark::HoldsHandle)) return false;
    return subject.op == Op::FunctionParameter ||
           subject.has(isStorage ? Marks(Mark::Live) : Marks{Mark::Live, Mark::Global});
  }

  static void sweep(Join& join) {
    join.filterParameters([&](std::size_t i) { return join.parameters[i]->has(Mark::Live); });
  }

  void sweep(Region& region) {
    for (Cursor at(region.first); at->next;) {
      if (!at->has(Mark::Live) && !(at->behavior == Behavior::Describes && describesWhatIsLeft(*at))) {
        at.remove();
        continue;
      }
      if (Construct* construct = asConstruct(at.get())) {
        sweep(construct->merge);
        for (Region& inner : construct->regions) {
          sweep(inner.entry);
          sweep(inner);
        }
        hasMadeWork_ |= canSimplifyShape(module_, *construct);
      }
      at.advance();
    }
  }

  Module& module_;
  bool isWholeModule_;
  /// The workgroup variables that are stored to.
  Notes sharedVariables_;
  std::vector<Node*> work_;
  /// Entry 0 of these two stands for none.
  std::vector<Construct*> constructs_{nullptr};
  std::vector<Store> stores_{{}};
  std::vector<Parameter> parameters_;
  bool hasMadeWork_ = false;
};

}  // namespace

bool removeDeadCode(Module& module, Function& function) { return DeadCodeRemover(module).run(function); }

}  // namespace spry::ir
