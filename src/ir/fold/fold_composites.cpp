// A vector that is put together is traced, component by component, to where each came from. It is then made in the
// shortest way: not at all, as a constant, by one shuffle, or by one constructor.
#include <array>

#include "ir/constants.h"
#include "ir/fold/fold.h"

namespace spry::ir {
namespace {

constexpr Word kMostLanes = 4;
// Each step of a trace has been shortened already, so longer ones are rare.
constexpr int kLongestTrace = 8;

// Neither is set for a component that is undefined.
struct Origin {
  /// A value that is the component.
  Id scalar = 0;
  /// A vector that has it, at `index`.
  Id vector = 0;
  Word index = 0;
};

bool isVector(Module& module, const Node& value) { return module.typeOf(value).op == Op::TypeVector; }
Word widthOf(Module& module, const Node& value) { return isVector(module, value) ? module.typeOf(value)[1] : 1; }

Origin originOfScalar(Module& module, const Node& scalar) {
  if (scalar.op == Op::Undef) return {};
  const bool isComponent =
      scalar.op == Op::CompositeExtract && scalar.count == 2 && isVector(module, module[scalar[0]]);
  return isComponent ? Origin{scalar.id, module.resolve(scalar[0]), scalar[1]} : Origin{scalar.id};
}

// Moves to the operand that holds the component. Returns false if the node is not made of its operands.
bool stepInto(Module& module, const Node*& value, Word& index) {
  const Node& node = *value;
  if (node.op == Op::CompositeInsert) {
    value = &module[node[node[2] == index ? 0 : 1]];
  } else if (node.op == Op::VectorShuffle || node.op == Op::CompositeConstruct) {
    if (node.op == Op::VectorShuffle) index = node[2 + index];
    for (const Word* operand = node.operands;; ++operand) {
      value = &module[*operand];
      const Word width = widthOf(module, *value);
      if (index < width) break;
      index -= width;
    }
  } else {
    return false;
  }
  return true;
}

Origin trace(Module& module, const Node& vector, Word index) {
  const Node* value = &vector;
  for (int step = 0; step < kLongestTrace && stepInto(module, value, index); ++step) {
    if (!isVector(module, *value)) return originOfScalar(module, *value);
  }
  if (value->op == Op::Undef) return {};
  const bool isListed = value->has(Mark::Constant) || value->op == Op::SpecConstantComposite;
  return {isListed ? constantPart(module, *value, index) : 0, value->id, index};
}

class VectorMaker {
 public:
  VectorMaker(Module& module, Node& node) : module_(module), node_(node), count_(widthOf(module, node)) {
    for (Word i = 0; i < count_; ++i) lanes_[i] = trace(module, node, i);
  }

  Id fold() {
    if (all([](Origin lane) { return lane.scalar == 0 && lane.vector == 0; })) return module_.undefined(node_.type);
    if (all([&](Origin lane) { return module_[lane.scalar].has(Mark::Constant); })) return constant();
    WordList parts;
    const bool canConstruct = findParts(parts);
    // A long vector may have one component, and is still no scalar.
    if (canConstruct && module_[parts[0]].type == node_.type) return parts[0];
    WordList shuffle;
    // A scalar that comes from a vector takes an instruction to get.
    const bool needsExtracts = std::any_of(parts.begin(), parts.end(), [&](Id part) {
      return module_[part].op == Op::CompositeExtract && isVector(module_, module_[module_[part][0]]);
    });
    if ((!canConstruct || needsExtracts) && findShuffle(shuffle)) {
      module_.rewrite(node_, Op::VectorShuffle, shuffle);
    } else if (canConstruct) {
      module_.rewrite(node_, Op::CompositeConstruct, parts);
    } else if (node_.op == Op::CompositeInsert) {
      const Node& inner = module_[node_[1]];
      if (inner.op == Op::CompositeInsert && inner[2] == node_[2]) node_[1] = module_.resolve(inner[1]);
    }
    return 0;
  }

 private:
  template <class Test>
  bool all(Test test) const {
    return std::ranges::all_of(std::span(lanes_).first(count_), test);
  }

  Id constant() {
    WordList parts;
    for (Word i = 0; i < count_; ++i) parts.push(lanes_[i].scalar);
    return module_.intern(Op::ConstantComposite, node_.type, parts);
  }

  // The width of the vector that the lanes from `first` on are, or 0.
  Word wholeVectorAt(Word first) {
    const Id vector = lanes_[first].vector;
    const Word width = vector != 0 ? widthOf(module_, module_[vector]) : 0;
    if (first + width > count_) return 0;
    for (Word i = 0; i < width; ++i) {
      if (lanes_[first + i].vector != vector || lanes_[first + i].index != i) return 0;
    }
    return width;
  }

  bool findParts(WordList& parts) {
    for (Word i = 0; i < count_;) {
      const Word width = wholeVectorAt(i);
      if (width == 0 && lanes_[i].scalar == 0) return false;
      parts.push(width > 0 ? lanes_[i].vector : lanes_[i].scalar);
      i += std::max(width, 1U);
    }
    return true;
  }

  bool findShuffle(WordList& operands) {
    operands = {0, 0};
    for (Word i = 0; i < count_; ++i) {
      const Origin lane = lanes_[i];
      if (lane.vector == 0 && lane.scalar != 0) return false;
      const std::size_t side = lane.vector == 0 || operands[0] == 0 || operands[0] == lane.vector ? 0 : 1;
      if (side == 1 && operands[1] != 0 && operands[1] != lane.vector) return false;
      if (lane.vector != 0) operands[side] = lane.vector;
      operands.push(lane.index + (side == 1 ? widthOf(module_, module_[operands[0]]) : 0));
    }
    if (operands[1] == 0) operands[1] = operands[0];
    return true;
  }

  Module& module_;
  Node& node_;
  Word count_;
  std::array<Origin, kMostLanes> lanes_;
};

// Putting together all the parts of a composite, in order, gives the composite.
Id foldReassembly(Module& module, Node& node) {
  const Node& first = module[node[0]];
  if (first.op != Op::CompositeExtract || first.count != 2 || module[first[0]].type != node.type) return 0;
  for (Word i = 0; i < node.count; ++i) {
    const Node& part = module[node[i]];
    if (part.op != first.op || part.count != 2 || module.resolve(part[0]) != module.resolve(first[0]) || part[1] != i)
      return 0;
  }
  return first[0];
}

Id foldAssembly(Module& module, Node& node) {
  const Node& type = module.typeOf(node);
  if (type.op == Op::TypeVector) return type[1] <= kMostLanes ? VectorMaker(module, node).fold() : 0;
  if (node.op != Op::CompositeConstruct || node.count == 0 || module.partCount(type) == 0) return 0;
  const auto isConstant = [&](Id part) { return module[part].has(Mark::Constant); };
  if (std::all_of(node.operands, node.operands + node.count, isConstant))
    return module.intern(Op::ConstantComposite, node.type, node.words());
  return foldReassembly(module, node);
}

// 0 if it takes an instruction to get.
Id partOf(Module& module, const Node& composite, Word index) {
  if (module.partCount(module.typeOf(composite)) == 0) return 0;
  if (composite.has(Mark::Constant) || composite.op == Op::Undef) return constantPart(module, composite, index);
  if (composite.op == Op::CompositeConstructReplicateEXT) return composite[0];
  const bool isListed = composite.op == Op::SpecConstantComposite ||
                        (composite.op == Op::CompositeConstruct && !isVector(module, composite));
  return isListed ? composite[index] : 0;
}

Id foldExtract(Module& module, Node& node) {
  while (const Id part = partOf(module, module[node[0]], node[1])) {
    if (node.count == 2) return part;
    ++node.operands;
    --node.count;
    node[0] = module.resolve(part);
  }
  const Node& composite = module[node[0]];
  // Layouts differ only in arrays and structs.
  const Op result = module.typeOf(node).op;
  if (composite.op == Op::CopyLogical && result != Op::TypeArray && result != Op::TypeStruct)
    node[0] = module.resolve(composite[0]);
  if (!isVector(module, composite)) return 0;
  const Origin lane = trace(module, composite, node[1]);
  if (lane.scalar != 0 || lane.vector == 0) return lane.scalar != 0 ? lane.scalar : module.undefined(node.type);
  module.setOperands(node, {lane.vector, lane.index});
  return 0;
}

void foldDynamicIndex(Module& module, Node& node) {
  const std::optional<Word> index = indexValue(module, node[node.count - 1]);
  if (!index || *index >= module.partCount(module.typeOf(module[node[0]]))) return;
  if (node.op == Op::VectorExtractDynamic) return module.rewrite(node, Op::CompositeExtract, {node[0], *index});
  module.rewrite(node, Op::CompositeInsert, {node[1], node[0], *index});
}

Id foldCopy(Module& module, Node& node) {
  if (const Node& inner = module[node[0]]; inner.op == Op::CopyLogical && node.op == Op::CopyLogical)
    node[0] = module.resolve(inner[0]);
  return module[node[0]].type == node.type || node.op == Op::CopyObject ? node[0] : 0;
}

}  // namespace

Id foldComposite(Module& module, Node& node) {
  switch (node.op) {
    case Op::CompositeExtract: return foldExtract(module, node);
    case Op::CompositeConstruct:
    case Op::CompositeInsert:
    case Op::VectorShuffle: return foldAssembly(module, node);
    case Op::VectorExtractDynamic:
    case Op::VectorInsertDynamic: foldDynamicIndex(module, node); return 0;
    case Op::CopyObject:
    case Op::CopyLogical: return foldCopy(module, node);
    default: return 0;
  }
}

}  // namespace spry::ir
