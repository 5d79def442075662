// Walks the code with the current value of each variable at hand. A jump passes on the values of the variables that
// have a phi at its target, and the start of each region undoes the stores of the region before.
#include "ir/passes/local_flow.h"
#include "ir/passes/passes.h"

namespace spry::ir {
namespace {

class Promoter {
 public:
  Promoter(Module& module, LocalFlow& flow)
      : module_(module), flow_(flow), values_(flow.localCount()), declarations_(flow.localCount()) {}

  void rewrite(Region& region) {
    for (Cursor at(region.first); at.get();) {
      if (Construct* construct = asConstruct(at.get())) rewriteConstruct(*construct);
      if (Jump* jump = asJump(at.get())) passValues(*jump);
      if (rewriteInstruction(at)) {
        at.advance();
      } else {
        at.remove();
      }
    }
  }

 private:
  Id typeOf(Word local) { return module_.pointeeOf(flow_.variable(local)); }
  Id valueOf(Word local) { return values_[local] != 0 ? values_[local] : module_.undefined(typeOf(local)); }

  void assign(Word local, Id value) { undoLog_.emplace_back(local, std::exchange(values_[local], value)); }

  void undoTo(std::size_t size) {
    for (; undoLog_.size() > size; undoLog_.pop_back()) values_[undoLog_.back().first] = undoLog_.back().second;
  }

  void addParameters(Join& join, const Node& near) {
    const std::span<const Word> locals = flow_.findLocalsAt(join);
    join.note = static_cast<Word>(joinLocals_.size());
    joinLocals_.push_back(locals);
    if (locals.empty()) return;
    const std::span<Node*> all = module_.arena.array<Node*>(join.parameters.size() + locals.size());
    auto added = std::copy(join.parameters.begin(), join.parameters.end(), all.begin());
    for (const Word local : locals) {
      *added = &module_.make(Op::Phi, typeOf(local), {}, near);
      (*added++)->marks |= flow_.variable(local).marks & Mark::Relaxed;
    }
    join.parameters = all;
  }

  void enter(const Join& join) {
    const std::span<const Word> locals = joinLocals_[join.note];
    const std::span<Node*> added = join.parameters.last(locals.size());
    for (std::size_t i = 0; i < locals.size(); ++i) assign(locals[i], added[i]->id);
  }

  void passValues(Jump& jump) {
    const std::span<const Word> locals = joinLocals_[jump.target->note];
    if (locals.empty()) return;
    arguments_.clear();
    arguments_.append(jump.words());
    for (const Word local : locals) arguments_.push(valueOf(local));
    module_.setOperands(jump, arguments_);
  }

  void rewriteConstruct(Construct& construct) {
    addParameters(construct.merge, construct);
    for (Region& region : construct.regions) addParameters(region.entry, construct);
    const std::size_t before = undoLog_.size();
    for (Region& region : construct.regions) {
      if (region.opening) passValues(*region.opening);
      enter(region.entry);
      rewrite(region);
      undoTo(before);
    }
    enter(construct.merge);
  }

  // Returns whether the node stays.
  bool rewriteInstruction(Cursor& at) {
    Node& node = *at;
    if (node.op == Op::Variable || node.isAccessChain()) return !flow_.localAt(node);
    if (module_.isDebug(node, spv::DebugInfo::DebugDeclare)) return rewriteDeclaration(at);
    if (node.op != Op::Load && node.op != Op::Store) return true;
    const Node& pointer = module_[node[0]];
    const std::optional<Word> local = flow_.localAt(pointer);
    if (!local) return true;
    return node.op == Op::Load ? rewriteLoad(node, pointer, *local) : rewriteStore(at, pointer, *local);
  }

  bool rewriteLoad(Node& load, const Node& pointer, Word local) {
    if (pointer.isAccessChain()) {
      module_.rewrite(load, Op::VectorExtractDynamic, {valueOf(local), pointer[1]});
    } else if (load.has(Mark::NonUniform)) {
      module_.rewrite(load, Op::CopyObject, {valueOf(local)});
    } else {
      module_.replace(load, valueOf(local));
    }
    return load.op != Op::Load;
  }

  bool rewriteStore(Cursor& at, const Node& pointer, Word local) {
    Id value = (*at)[1];
    if (pointer.isAccessChain()) {
      Node& whole = module_.make(Op::VectorInsertDynamic, typeOf(local), {valueOf(local), value, pointer[1]}, *at);
      whole.marks |= flow_.variable(local).marks & Mark::Relaxed;
      value = at.insert(whole);
    }
    assign(local, value);
    describeValue(at, local);
    return false;
  }

  bool rewriteDeclaration(Cursor& at) {
    const std::optional<Word> local = flow_.localAt(module_[(*at)[3]]);
    if (!local) return true;
    declarations_[*local] = at.get();
    if (values_[*local] != 0) describeValue(at, *local);
    return false;
  }

  // A DebugValue has the operands of a DebugDeclare, with a value for the pointer.
  void describeValue(Cursor& at, Word local) {
    const Node* declaration = declarations_[local];
    if (!declaration) return;
    Node& node = module_.make(Op::ExtInst, declaration->type, declaration->words(), *at);
    node.behavior = Behavior::Describes;
    node[1] = word(spv::DebugInfo::DebugValue);
    node[3] = values_[local];
    at.insert(node);
  }

  Module& module_;
  LocalFlow& flow_;
  /// By local. A value of 0 is undefined.
  std::vector<Id> values_;
  std::vector<const Node*> declarations_;
  std::vector<std::pair<Word, Id>> undoLog_;
  std::vector<std::span<const Word>> joinLocals_;
  WordList arguments_;
};

}  // namespace

void promoteVariables(Module& module, Function& function) {
  LocalFlow flow(module, function);
  if (flow.hasWork()) Promoter(module, flow).rewrite(function.body);
}

}  // namespace spry::ir
