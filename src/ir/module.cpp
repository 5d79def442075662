#include "ir/module.h"

#include "ir/behavior.h"

namespace spry::ir {
namespace {

// For the instructions that passes make.
spv::LiteralSet literalsOf(Op op) {
  switch (op) {
    case Op::Constant:
    case Op::TypeInt: return spv::LiteralSet::from(0);
    case Op::CompositeExtract:
    case Op::TypeVector: return spv::LiteralSet::from(1);
    case Op::CompositeInsert:
    case Op::VectorShuffle: return spv::LiteralSet::from(2);
    default: break;
  }
  spv::LiteralSet literals;
  if (op == Op::Variable || op == Op::TypePointer) literals.add(0);
  if (op == Op::ExtInst) literals.add(1);
  return literals;
}

bool isConstant(Op op) {
  return (op >= Op::ConstantTrue && op <= Op::ConstantComposite) || op == Op::ConstantNull ||
         op == Op::ConstantCompositeReplicateEXT;
}

bool isShared(const Node& node) {
  constexpr Op kSharedTypes[] = {Op::TypeVoid, Op::TypeBool, Op::TypeInt, Op::TypeVector, Op::TypePointer, Op::Undef};
  return !node.has(Mark::Decorated) &&
         (isConstant(node.op) ||
          std::find(std::begin(kSharedTypes), std::end(kSharedTypes), node.op) != std::end(kSharedTypes));
}

const Node& innermostOf(Module& module, Id type) {
  return module[type].op == Op::TypeArray ? innermostOf(module, module[type][0]) : module[type];
}

// What a type takes over from the types that it is made of.
Marks inheritedMarks(Module& module, const Node& type) {
  constexpr Marks kInherited{Mark::Synchronized, Mark::HoldsHandle, Mark::BufferBlock};
  const auto marksOf = [&](Id id) {
    const Node& part = module[id];
    return part.marks & (part.op == Op::TypePointer ? Marks(Mark::HoldsHandle) : kInherited);
  };
  Marks marks;
  switch (type.op) {
    case Op::TypeImage:
    case Op::TypeSampler:
    case Op::TypeSampledImage:
    case Op::TypeAccelerationStructureKHR: return Mark::HoldsHandle;
    case Op::TypeArray:
    case Op::TypeRuntimeArray: return marksOf(type[0]);
    case Op::TypePointer:
      marks = marksOf(type[1]) - Mark::HoldsHandle;
      return type[0] == word(StorageClass::PhysicalStorageBuffer) ? marks : marks | Mark::HoldsHandle;
    case Op::TypeStruct:
      for (const Id member : type.words())
        marks |= innermostOf(module, member).op == Op::TypeRayQueryKHR ? Mark::HoldsHandle : marksOf(member);
      return marks;
    default: return marks;
  }
}

}  // namespace

Module::Module(Arena& memory, Word spirvVersion, Id bound)
    : arena(memory),
      version(spirvVersion),
      annotations(memory.array<const Annotation*>(bound)),
      shared_(bound / 8 + 16) {
  nodes_.reserve(bound * 2);
  // An id without a definition resolves to this node, whose id is 0.
  nodes_.assign(bound, arena.make<Node>());
}

Node& Module::follow(Id id) {
  Node* last = nodes_[id];
  while (nodes_[last->id] != last) last = nodes_[last->id];
  while (nodes_[id] != last) id = std::exchange(nodes_[id], last)->id;
  return *last;
}

Node& Module::make(Op op, Id type, Words operands, const Node& near) {
  Node& node = *arena.make<Node>({.type = type, .origin = near.origin, .position = near.position});
  node.marks = Mark::Nameless;
  rewrite(node, op, operands);
  if (type != 0) renew(node);
  return node;
}

Jump& Module::makeJump(Join& target, const Node& near) {
  Jump& jump = *arena.make<Jump>();
  jump.op = kJump;
  jump.position = near.position;
  jump.target = &target;
  return jump;
}

Construct& Module::makeConstruct(Op kind, Words operands, std::size_t regionCount, const Node& near) {
  static constexpr Word kNoControl[] = {0};
  Construct& construct = *arena.make<Construct>();
  construct.op = kind;
  construct.position = near.position;
  construct.regions = arena.array<Region>(regionCount);
  construct.control = kNoControl;
  setOperands(construct, operands);
  return construct;
}

Node& Module::makeVariable(Id type, const Node& near) {
  Node& variable = make(Op::Variable, pointerType(StorageClass::Function, type), {word(StorageClass::Function)}, near);
  const Node& element = innermostOf(*this, type);
  if (element.op == Op::TypePointer && !element.has(Mark::HoldsHandle)) variable.marks |= Mark::AliasedPointer;
  return variable;
}

void Module::rewrite(Node& node, Op op, Words operands) {
  node.op = op;
  node.behavior = behaviorOf(op);
  node.literals = literalsOf(op);
  setOperands(node, operands);
}

void Module::setOperands(Node& node, Words operands) {
  if (operands.size() > node.count) node.operands = static_cast<Word*>(arena.allocate(operands.size() * sizeof(Word)));
  for (std::size_t i = 0; i < operands.size(); ++i) node[i] = operands[i];
  node.count = static_cast<Word>(operands.size());
}

Id Module::intern(Op op, Id type, Words operands) {
  const Node key{.op = op,
                 .count = static_cast<Word>(operands.size()),
                 .type = type,
                 .operands = const_cast<Word*>(operands.begin())};
  if (const Node* known = shared_.entryFor(key)) return known->id;
  Node& node = make(op, type, operands, {});
  if (type == 0) renew(node);
  addGlobal(node);
  return node.id;
}

void Module::addGlobal(Node& node) {
  node.marks |= inheritedMarks(*this, node) | Mark::Global;
  if (isConstant(node.op)) node.marks |= Mark::Constant;
  if (isShared(node)) shared_.entryFor(node) = &node;
  globals.push_back(&node);
}

Node& Module::rootOf(Id pointer) {
  Node* node = &(*this)[pointer];
  while (node->isAccessChain() || node->op == Op::CopyObject) node = &(*this)[(*node)[0]];
  return *node;
}

Word Module::partCount(const Node& type) {
  if (type.op == Op::TypeStruct) return type.count;
  if (type.op == Op::TypeVector || type.op == Op::TypeMatrix) return type[1];
  if (type.op != Op::TypeArray) return 0;
  const Node& length = (*this)[type[1]];
  return length.op == Op::Constant && length.count == 1 ? length[0] : 0;
}

bool Module::has(spv::Capability capability) const {
  return std::any_of(requirements.begin(), requirements.end(), [&](spv::Instruction requirement) {
    return requirement.op() == Op::Capability && requirement[0] == word(capability);
  });
}

const Annotation* Module::findDecoration(const Node& node, spv::Decoration decoration) const {
  for (const Annotation* at = node.has(Mark::Decorated) ? annotationsOf(node) : nullptr; at; at = at->next) {
    if (at->instruction.op() == Op::Decorate && at->instruction[1] == word(decoration)) return at;
  }
  return nullptr;
}

bool isPlainAccess(const Node& access) {
  constexpr Word kHarmless = word(spv::MemoryAccess::Aligned) | word(spv::MemoryAccess::Nontemporal);
  const std::size_t mask = access.op == Op::Load ? 1 : 2;
  return access.count <= mask || (access[mask] & ~kHarmless) == 0;
}

}  // namespace spry::ir
