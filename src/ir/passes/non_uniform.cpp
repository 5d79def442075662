// What is computed from a non-uniform value is non-uniform. Vulkan needs that said on the very operand that names a
// resource, so only those operands, and the indices that pick them, get the decoration.
#include <unordered_map>

#include "ir/passes/passes.h"

namespace spry::ir {
namespace {

class NonUniformSpreader {
 public:
  explicit NonUniformSpreader(Module& module) : module_(module), varying_(module), lastEdges_(module.bound()) {}

  void run() {
    for (Function& function : module_.functions) functions_[function.head->id] = &function;
    for (Function& function : module_.functions) {
      forEachNode(function.body, [&](Node& node) { survey(node, function); });
    }
    while (!pending_.empty()) {
      const Id source = pending_.back();
      pending_.pop_back();
      for (Word edge = lastEdges_[source]; edge != 0; edge = edges_[edge].previous) add(*edges_[edge].target);
    }
    for (Function& function : module_.functions) {
      for (Node* parameter : function.parameters) {
        if (varying_.has(*parameter) && namesResource(*parameter)) parameter->marks |= Mark::NonUniform;
      }
      forEachNode(function.body, [&](Node& node) { decorate(node); });
    }
  }

 private:
  struct Edge {
    /// From the same source.
    Word previous;
    Node* target;
  };

  void add(Node& node) {
    if (varying_.has(node)) return;
    varying_.set(node, 0);
    pending_.push_back(node.id);
  }

  void link(Id source, Node& target) {
    const Node& from = module_[source];
    if (from.has(Mark::Constant)) return;
    edges_.push_back({std::exchange(lastEdges_[from.id], static_cast<Word>(edges_.size())), &target});
  }

  bool isOwnPointer(const Node& value) { return module_.typeOf(value).op == Op::TypePointer && module_.isOwn(value); }
  bool namesResource(const Node& value) { return module_.typeOf(value).has(Mark::HoldsHandle) && !isOwnPointer(value); }

  void survey(Node& node, const Function& function) {
    if (node.has(Mark::NonUniform)) add(node);
    if (const Jump* jump = asJump(&node)) {
      for (std::size_t i = 0; i < jump->count; ++i) link(node[i], *jump->target->parameters[i]);
    } else if (node.op == Op::ReturnValue) {
      link(node[0], *function.head);
    } else if (node.op == Op::Store) {
      if (isOwnPointer(module_[node[0]])) link(node[1], module_.rootOf(node[0]));
    } else if (node.op == Op::FunctionCall) {
      surveyCall(node);
    } else if (node.id != 0 && node.op != Op::GroupNonUniformBroadcastFirst &&
               node.op != Op::GroupNonUniformBroadcast) {
      node.forEachId([&](Id id) { link(id, node); });
    }
  }

  void surveyCall(Node& call) {
    link(call[0], call);
    const std::span<Node*> parameters = functions_[call[0]]->parameters;
    for (std::size_t i = 0; i < parameters.size(); ++i) {
      link(call[1 + i], *parameters[i]);
      if (isOwnPointer(*parameters[i])) link(parameters[i]->id, module_.rootOf(call[1 + i]));
    }
  }

  bool indexesResources(const Node& chain) {
    const Node& base = module_[chain[0]];
    const StorageClass storage = module_.storageOf(base);
    const bool isDescriptor = storage == StorageClass::UniformConstant || storage == StorageClass::Uniform ||
                              storage == StorageClass::StorageBuffer;
    return isDescriptor && chain.count > 1 && !base.isAccessChain() &&
           module_[module_.pointeeOf(base)].op != Op::TypeStruct;
  }

  void decorate(Node& node) {
    if (!varying_.has(node) || !namesResource(node)) return;
    if (node.isAccessChain() && indexesResources(node) && varying_.has(module_[node[1]])) {
      module_[node[1]].marks |= Mark::NonUniform;
      node.marks |= Mark::NonUniform;
    }
    node.forEachId([&](Id id) {
      if (namesResource(module_[id])) node.marks |= module_[id].marks & Mark::NonUniform;
    });
  }

  Module& module_;
  Notes varying_;
  std::unordered_map<Id, const Function*> functions_;
  /// The first stands for none.
  std::vector<Edge> edges_{{}};
  /// By the id of their source.
  std::vector<Word> lastEdges_;
  std::vector<Id> pending_;
};

}  // namespace

void spreadNonUniform(Module& module) {
  if (module.has(spv::Capability::ShaderNonUniform)) NonUniformSpreader(module).run();
}

}  // namespace spry::ir
