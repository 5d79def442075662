// Lowering can index only memory with a variable, so it copies a constant table to a local variable for each lookup,
// and a parameter copies the array that it is given. Whatever is read from such a variable is either the original or
// undefined, so the original can serve.
#include <unordered_map>
#include <utility>

#include "ir/fold/memory.h"
#include "ir/passes/passes.h"

namespace spry::ir {
namespace {

struct Candidate {
  Node* variable;
  /// A constant, or a pointer to read-only memory.
  Id source = 0;
  bool isDisqualified = false;
};

class TableFinder {
 public:
  TableFinder(Module& module, Function& function) : module_(module), function_(function), variables_(module) {}

  bool run() {
    forEachNode(function_.body, [&](Node& node) { survey(node); });
    if (std::none_of(candidates_.begin(), candidates_.end(), isCopy)) return false;
    filterNodes(function_.body, [&](Cursor& at) {
      const bool isDeclaration = module_.isDebug(*at, spv::DebugInfo::DebugDeclare);
      if (at->op != Op::Variable && at->op != Op::Store && !isDeclaration) return true;
      const Node& variable = at->op == Op::Variable ? *at : module_[(*at)[isDeclaration ? 3 : 0]];
      return !variables_.has(variable) || !isCopy(candidates_[variable.note]);
    });
    for (const Candidate& candidate : candidates_) {
      if (isCopy(candidate)) replace(candidate);
    }
    // A constant's own table gives the other passes nothing new.
    return std::cmp_greater(std::ranges::count_if(candidates_, isCopy), tables_.size());
  }

 private:
  static bool isCopy(const Candidate& candidate) { return candidate.source != 0 && !candidate.isDisqualified; }

  // 0 unless the value is the same wherever in the function it is asked for.
  Id sourceOf(const Node& value) {
    if (value.has(Mark::Global)) return value.op == Op::Undef ? 0 : value.id;
    if (value.op != Op::Load || value.behavior == Behavior::Effect) return 0;
    const Node& pointer = module_[value[0]];
    bool isFixed = pointer.has(Mark::Global) || pointer.isAccessChain();
    if (pointer.isAccessChain()) pointer.forEachId([&](Id id) { isFixed &= module_[id].has(Mark::Global); });
    return isFixed && isReadOnly(module_, module_.rootOf(pointer.id)) ? pointer.id : 0;
  }

  void survey(Node& node) {
    if (node.op == Op::Variable) {
      variables_.set(node, candidates_.size());
      candidates_.push_back({&node, 0, node.has(Mark::Decorated)});
    }
    if (candidates_.empty() || node.behavior < Behavior::Convergent || node.behavior == Behavior::Describes) return;
    if (node.op == Op::Load || node.op == Op::Variable) return;
    node.forEachId([&](const Word& id) {
      const Node& root = module_.rootOf(id);
      if (!variables_.has(root)) return;
      Candidate& candidate = candidates_[root.note];
      const bool setsAll = node.op == Op::Store && &id == node.operands && module_.resolve(id) == root.id;
      const Id source = setsAll ? sourceOf(module_[node[1]]) : 0;
      candidate.isDisqualified |= source == 0 || (candidate.source != 0 && candidate.source != source);
      candidate.source = source;
    });
  }

  void replace(const Candidate& candidate) {
    Node& variable = *candidate.variable;
    const Node& source = module_[candidate.source];
    Cursor start(function_.body.first);
    if (source.isAccessChain()) {
      module_.replace(variable, start.insert(module_.make(source.op, source.type, source.words(), {})));
    } else if (source.op == Op::Variable) {
      module_.replace(variable, source.id);
    } else if (const auto [table, isNew] = tables_.try_emplace(source.id, variable.id); !isNew) {
      module_.replace(variable, table->second);
    } else {
      module_.setOperands(variable, {variable[0], source.id});
      if (module_.isAtLeastVersion14()) variable.marks |= Mark::NonWritable;
      start.insert(variable);
    }
  }

  Module& module_;
  Function& function_;
  Notes variables_;
  std::vector<Candidate> candidates_;
  /// The variable for each constant.
  std::unordered_map<Id, Id> tables_;
};

}  // namespace

bool removeTableCopies(Module& module, Function& function) { return TableFinder(module, function).run(); }

}  // namespace spry::ir
