// The optimizer's view of a function: nested regions of instructions, in which dominance is mostly just nesting.
//
// - A region is a list of nodes. Its last node, and no other, is a terminator: a plain jump, a return, or an
//   instruction that ends the invocation.
// - A jump goes to a join, and gives it one argument for each of its parameters. The parameters are SPIR-V's phis.
// - Only a region's terminator jumps to the merge of an `if`, to the next case of a switch, or to a loop's header.
// - A loop has its body, and a second region for its continue construct only if some jump needs one.
// - Any other jump leaves the innermost switch or loop, or continues that loop.
// - A value dominates its uses. A variable is a node like any other in this.
//
// `verify.cpp` checks all of these.
#pragma once

#include <span>

#include "base/enum_set.h"
#include "spirv/operands.h"

namespace spry::ir {

using spv::Id;
using spv::Op;
using spv::StorageClass;
using spv::Word;
using spv::word;
using spv::WordList;
using spv::Words;

/// What may be done with an instruction. Each allows all that the later ones do.
enum class Behavior : std::uint8_t {
  /// May also be run where it would not have been.
  Cheap,
  /// Its operands decide its result, so one that dominates it can stand in for it.
  Pure,
  /// Depends on which invocations run it together, so it never crosses control flow.
  Convergent,
  /// May be dropped if its result is not used.
  Reads,
  /// Tells a debugger about a value, and keeps nothing alive.
  Describes,
  Effect,
};

enum class Mark : std::uint8_t {
  // Decorations.
  Relaxed,
  Precise,
  NonUniform,
  AliasedPointer,
  NonWritable,
  /// Has some other decoration.
  Decorated,
  /// Is, holds or points to memory that is volatile or coherent.
  Synchronized,
  /// Of a type: is or holds an image, a sampler or a logical pointer.
  HoldsHandle,
  /// Of a type: is or points to a storage buffer in the `Uniform` class.
  BufferBlock,
  /// Its value is known, which a specialization constant's is not.
  Constant,
  Global,
  /// A pass made it, so the names and decorations of its origin are not its own.
  Nameless,
  Live,
};
using Marks = EnumSet<Mark, std::uint16_t>;

inline constexpr std::pair<spv::Decoration, Mark> kDecorationMarks[] = {
    {spv::Decoration::RelaxedPrecision, Mark::Relaxed}, {spv::Decoration::NoContraction, Mark::Precise},
    {spv::Decoration::NonUniform, Mark::NonUniform},    {spv::Decoration::AliasedPointer, Mark::AliasedPointer},
    {spv::Decoration::NonWritable, Mark::NonWritable},
};

/// The opcodes that stand for the kinds of node which are no plain instruction.
inline constexpr Op kIf = Op::SelectionMerge;
inline constexpr Op kSwitch = Op::Switch;
inline constexpr Op kLoop = Op::LoopMerge;
inline constexpr Op kJump = Op::Branch;
/// An instruction that the shader spelled out itself. Nothing is assumed about it.
inline constexpr Op kForeign = static_cast<Op>(0xFFFF);

struct Node {
  Op op = Op::Nop;
  Op foreignOp = Op::Nop;
  Marks marks;
  Behavior behavior = Behavior::Effect;
  Word count = 0;
  Id type = 0;
  Id id = 0;
  spv::LiteralSet literals;
  /// The id in the input that it is or is a copy of. Names, decorations and source locations go by it.
  Id origin = 0;
  /// Into `Module::positions`.
  Word position = 0;
  /// For the running pass; see `Scopes` and `Notes`.
  Word scope = 0;
  Word stamp = 0;
  Word note = 0;
  /// Those after the result.
  Word* operands = nullptr;
  Node* next = nullptr;

  Word& operator[](std::size_t i) { return operands[i]; }
  Word operator[](std::size_t i) const { return operands[i]; }
  std::span<Word> words() const { return {operands, count}; }
  bool has(Marks any) const { return marks.has(any); }
  bool isConstruct() const { return op == kIf || op == kSwitch || op == kLoop; }
  bool isAccessChain() const { return op == Op::AccessChain || op == Op::InBoundsAccessChain; }

  template <class Visit>
  void forEachId(Visit visit) const {
    Word* const words = operands;
    literals.forEachOther(count, [&](std::size_t i) { visit(words[i]); });
  }
};
static_assert(sizeof(Node) <= 64, "every pass touches every node, so one should fit a cache line");

struct Join;

/// Its operands are the arguments.
struct Jump : Node {
  Join* target = nullptr;
  /// If not 0, the jump is taken only when this has the value `isTakenIf`, and is no terminator.
  Id condition = 0;
  bool isTakenIf = true;
  /// The block that it leaves, while a module is read or written.
  Id block = 0;
  Jump* nextIncoming = nullptr;
};

struct Join {
  std::span<Node*> parameters;
  /// Each pass that needs these gathers them afresh.
  Jump* incoming = nullptr;
  /// For the running pass.
  Word note = 0;
  Join* copy = nullptr;

  void add(Jump& jump) {
    jump.nextIncoming = incoming;
    incoming = &jump;
  }

  /// Keeps the parameters for whose position `isKept` is true, and their arguments in the incoming jumps.
  template <class IsKept>
  void filterParameters(IsKept isKept) {
    Word kept = 0;
    for (std::size_t i = 0; i < parameters.size(); ++i) {
      if (!isKept(i)) continue;
      for (Jump* jump = incoming; jump; jump = jump->nextIncoming) (*jump)[kept] = (*jump)[i];
      parameters[kept++] = parameters[i];
    }
    parameters = parameters.first(kept);
    for (Jump* jump = incoming; jump; jump = jump->nextIncoming) jump->count = kept;
  }
};

struct Region {
  Node* first = nullptr;
  Join entry;
  /// The way in from the top of the construct, for a case and for a loop's body.
  Jump* opening = nullptr;
  /// The literals of a case.
  std::span<const Word> labels;
  bool isDefault = false;
};

/// An `if`, a switch or a loop. The first two have one operand, which selects the region.
struct Construct : Node {
  std::span<Region> regions;
  Join merge;
  /// The selection control, or the loop control and its parameters.
  std::span<const Word> control;
};

struct Function {
  /// The OpFunction.
  Node* head = nullptr;
  std::span<Node*> parameters;
  /// Has no nodes if the function is imported.
  Region body;
  /// Into `Module::sites`.
  Word site = 0;
};

inline Jump* asJump(Node* node) { return node->op == kJump ? static_cast<Jump*>(node) : nullptr; }
inline Construct* asConstruct(Node* node) { return node->isConstruct() ? static_cast<Construct*>(node) : nullptr; }

inline bool isReturn(const Node& node) { return node.op == Op::Return || node.op == Op::ReturnValue; }

/// Leaves a node for the removal of dead code.
inline void discard(Node& node) { node = {.behavior = Behavior::Describes, .next = node.next}; }

/// Whether the node is a jump to `target` that is always taken.
inline bool jumpsTo(Node* node, const Join& target) {
  const Jump* jump = asJump(node);
  return jump && jump->target == &target && jump->condition == 0;
}

/// A place in a region, from which the node there can be removed and others put before it.
class Cursor {
 public:
  explicit Cursor(Node*& link) : link_(&link) {}

  static Cursor atTerminator(Region& region) {
    Cursor at(region.first);
    while (at->next) at.advance();
    return at;
  }

  Node* get() const { return *link_; }
  Node* operator->() const { return *link_; }
  Node& operator*() const { return **link_; }

  void advance() { link_ = &(*link_)->next; }
  void remove() { *link_ = (*link_)->next; }
  /// Puts the list that starts at `first` in the place of the node and of all after it.
  void replaceRest(Node* first) { *link_ = first; }
  /// Puts a node before the current one, and moves to it.
  void push(Node& node) {
    node.next = *link_;
    *link_ = &node;
  }
  /// Puts a node before the current one, which stays current.
  Id insert(Node& node) {
    push(node);
    advance();
    return node.id;
  }

 private:
  Node** link_;
};

/// Whether a region is a case that the one before falls into.
inline bool isFallenInto(const Construct& construct, std::size_t region) {
  return construct.op == kSwitch && region > 0 &&
         jumpsTo(Cursor::atTerminator(construct.regions[region - 1]).get(), construct.regions[region].entry);
}

/// Visits every node, a construct before what it holds.
template <class Visit>
void forEachNode(const Region& region, Visit&& visit) {
  for (Node* node = region.first; node; node = node->next) {
    visit(*node);
    if (!node->isConstruct()) continue;
    for (const Region& inner : static_cast<Construct*>(node)->regions) {
      if (inner.opening) visit(*inner.opening);
      forEachNode(inner, visit);
    }
  }
}

/// Calls `isKept` with a cursor at each node, and removes the nodes for which it is false.
template <class IsKept>
void filterNodes(Region& region, IsKept&& isKept) {
  for (Cursor at(region.first); at.get();) {
    if (!isKept(at)) {
      at.remove();
      continue;
    }
    if (Construct* construct = asConstruct(at.get())) {
      for (Region& inner : construct->regions) filterNodes(inner, isKept);
    }
    at.advance();
  }
}

}  // namespace spry::ir
