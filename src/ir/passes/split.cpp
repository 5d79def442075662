// A first walk grows a tree of parts for each aggregate variable, as far down as constant indices reach into it. A part
// that is indexed by a variable, or whose address goes elsewhere, stays whole. A second walk makes a variable of each
// leaf, and turns the loads and stores of the parts above them into several.
#include "ir/constants.h"
#include "ir/passes/passes.h"

namespace spry::ir {
namespace {

// Each copy of a whole takes two instructions for each part.
constexpr Word kMostParts = 128;
constexpr Word kMostPartsWithHandles = 4096;

struct Part {
  Id type;
  /// Its parts follow one another in the list of all parts.
  Word firstPart = 0;
  Word partCount = 0;
  bool staysWhole = false;
  bool isSplit = false;
  Id variable = 0;
  Word storeCount = 0;
};

class Splitter {
 public:
  explicit Splitter(Module& module) : module_(module), pointers_(module) {}

  void run(Function& function) {
    forEachNode(function.body, [&](Node& node) { survey(node); });
    // What is stored once needs no phi, and so a large one can be a value as it is.
    for (const Word root : rootsWithHandles_) {
      if (parts_[root].storeCount != 1 || parts_[root].partCount > 0 ||
          module_.partCount(module_[parts_[root].type]) <= kMostParts)
        isolateHandles(root);
    }
    if (hasParts_) filterNodes(function.body, [&](Cursor& at) { return rewrite(at); });
  }

 private:
  bool isAggregate(const Node& type) {
    const Word count = type.op == Op::TypeVector ? 0 : module_.partCount(type);
    return count > 0 && count <= (type.has(Mark::HoldsHandle) ? kMostPartsWithHandles : kMostParts);
  }

  // Returns whether the part has parts.
  bool divide(std::size_t index) {
    const Node& type = module_[parts_[index].type];
    if (parts_[index].partCount > 0) return true;
    if (!isAggregate(type)) return false;
    hasParts_ = true;
    parts_[index].firstPart = static_cast<Word>(parts_.size());
    parts_[index].partCount = module_.partCount(type);
    for (Word i = 0; i < parts_[index].partCount; ++i) parts_.push_back({Module::partType(type, i)});
    return true;
  }

  // A handle must never be part of a phi, even if it is the same on each way in.
  void isolateHandles(std::size_t index) {
    if (!module_[parts_[index].type].has(Mark::HoldsHandle) || !divide(index)) return;
    for (Word i = 0; i < parts_[index].partCount; ++i) isolateHandles(parts_[index].firstPart + i);
  }

  std::optional<Word> partAt(const Part& whole, Id index) {
    const std::optional<Word> position = indexValue(module_, index);
    return position && *position < whole.partCount ? std::optional(whole.firstPart + *position) : std::nullopt;
  }

  void survey(Node& node) {
    if (node.op == Op::Variable) {
      if (node.count > 1 || node.has(Mark::Decorated) || !isAggregate(module_[module_.pointeeOf(node)])) return;
      pointers_.set(node, parts_.size());
      parts_.push_back({module_.pointeeOf(node)});
      if (module_[parts_.back().type].has(Mark::HoldsHandle)) rootsWithHandles_.push_back(node.note);
      return;
    }
    if (parts_.empty() || node.behavior <= Behavior::Cheap || node.behavior == Behavior::Describes) return;
    if (node.isAccessChain()) return surveyChain(node);
    if (node.op == Op::Load && isPlainAccess(node)) return;
    node.forEachId([&](const Word& id) {
      const Node& operand = module_[id];
      const bool isTarget = node.op == Op::Store && &id == node.operands && isPlainAccess(node);
      if (!pointers_.has(operand)) return;
      parts_[operand.note].staysWhole |= !isTarget;
      ++parts_[operand.note].storeCount;
    });
  }

  void surveyChain(Node& chain) {
    const Node& base = module_[chain[0]];
    if (!pointers_.has(base)) return;
    Word index = base.note;
    for (const Id step : chain.words().subspan(1)) {
      const std::optional<Word> inner =
          indexValue(module_, step) && divide(index) ? partAt(parts_[index], step) : std::nullopt;
      if (!inner) {
        parts_[index].staysWhole = true;
        return;
      }
      index = *inner;
    }
    pointers_.set(chain, index);
  }

  static bool splits(const Part& part) { return part.partCount > 0 && !part.staysWhole; }

  void declare(Cursor& at, Part& part, Marks precision) {
    part.isSplit = splits(part);
    if (!part.isSplit) {
      Node& variable = module_.makeVariable(part.type, *at);
      variable.marks |= precision;
      part.variable = at.insert(variable);
      return;
    }
    for (Word i = 0; i < part.partCount; ++i)
      declare(at, parts_[part.firstPart + i], precision | precisionOfMember(module_[part.type], i));
  }

  Marks precisionOfMember(const Node& type, Word member) const {
    for (const Annotation* at = type.has(Mark::Decorated) ? module_.annotationsOf(type) : nullptr; at; at = at->next) {
      const spv::Instruction annotation = at->instruction;
      if (annotation.op() == Op::MemberDecorate && annotation[1] == member &&
          annotation[2] == word(spv::Decoration::RelaxedPrecision)) {
        return Mark::Relaxed;
      }
    }
    return {};
  }

  const Part* splitPartAt(Id pointer) {
    const Node& node = module_[pointer];
    return pointers_.has(node) && parts_[node.note].isSplit ? &parts_[node.note] : nullptr;
  }

  // Returns whether the node stays.
  bool rewrite(Cursor& at) {
    Node& node = *at;
    if (node.op == Op::Variable) {
      if (!pointers_.has(node) || !splits(parts_[node.note])) return true;
      declare(at, parts_[node.note], node.marks & Mark::Relaxed);
      return false;
    }
    const bool isDeclaration = module_.isDebug(node, spv::DebugInfo::DebugDeclare);
    if (!isDeclaration && !node.isAccessChain() && node.op != Op::Load && node.op != Op::Store) return true;
    const Part* part = splitPartAt(node[isDeclaration ? 3 : 0]);
    if (!part) return true;
    if (node.isAccessChain()) return rewriteChain(node, part);
    if (node.op == Op::Load) module_.replace(node, load(at, *part));
    if (node.op == Op::Store) store(at, *part, node[1]);
    if (isDeclaration) describe(at, *part, node.words());
    return false;
  }

  bool rewriteChain(Node& chain, const Part* part) {
    std::span<Word> indices = chain.words().subspan(1);
    for (; part->isSplit && !indices.empty(); indices = indices.subspan(1)) part = &parts_[*partAt(*part, indices[0])];
    if (part->isSplit) return false;
    if (indices.empty()) {
      module_.replace(chain, part->variable);
      return false;
    }
    chain.operands = indices.data() - 1;
    chain.count = static_cast<Word>(indices.size() + 1);
    chain[0] = part->variable;
    return true;
  }

  Id load(Cursor& at, const Part& part) {
    WordList operands;
    if (!part.isSplit) operands.push(part.variable);
    for (Word i = 0; part.isSplit && i < part.partCount; ++i) operands.push(load(at, parts_[part.firstPart + i]));
    Node& value = module_.make(part.isSplit ? Op::CompositeConstruct : Op::Load, part.type, operands, *at);
    value.marks |= at->marks & Marks{Mark::Relaxed, Mark::NonUniform};
    return at.insert(value);
  }

  void store(Cursor& at, const Part& part, Id value) {
    if (!part.isSplit) at.insert(module_.make(Op::Store, 0, {part.variable, value}, *at));
    for (Word i = 0; part.isSplit && i < part.partCount; ++i) {
      const Part& inner = parts_[part.firstPart + i];
      store(at, inner, at.insert(module_.make(Op::CompositeExtract, inner.type, {value, i}, *at)));
    }
  }

  // A DebugDeclare ends in the indices of the part that it is about.
  void describe(Cursor& at, const Part& part, Words declaration) {
    WordList operands;
    operands.append(declaration);
    if (!part.isSplit) {
      operands[3] = part.variable;
      Node& node = module_.make(Op::ExtInst, at->type, operands, *at);
      node.behavior = Behavior::Describes;
      at.insert(node);
    }
    for (Word i = 0; part.isSplit && i < part.partCount; ++i) {
      operands.push(module_.uintConstant(i));
      describe(at, parts_[part.firstPart + i], operands);
      operands.pop();
    }
  }

  Module& module_;
  /// The part that a variable or an access chain points to.
  Notes pointers_;
  std::vector<Part> parts_;
  std::vector<Word> rootsWithHandles_;
  bool hasParts_ = false;
};

}  // namespace

void splitAggregates(Module& module, Function& function) { Splitter(module).run(function); }

}  // namespace spry::ir
