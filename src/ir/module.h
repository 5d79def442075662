// A module while it is optimized. A pass replaces a value by redirecting its id, so no lists of uses are needed.
#pragma once

#include <utility>
#include <vector>

#include "base/arena.h"
#include "ir/value_table.h"

namespace spry::ir {

/// Thrown for a module that the optimizer cannot make sense of.
struct Unreadable {};

/// A name or a decoration, in the words of the input.
struct Annotation {
  spv::Instruction instruction{nullptr};
  const Annotation* next = nullptr;
};

/// Where an instruction stands in the source.
struct Position {
  /// The OpLine and the DebugLine that apply.
  const Node* line = nullptr;
  const Node* debugLine = nullptr;
  Id scope = 0;
  /// Into `Module::sites`.
  Word site = 0;
};

/// One instance of a function's body. To inline all of it, it is enough to say here where the call was.
struct Site {
  /// Into `Module::positions`. 0 while it is not inlined.
  Word call = 0;
  /// Its DebugInlinedAt, once that has been made.
  Id description = 0;
};

class Module {
 public:
  Module(Arena& memory, Word spirvVersion, Id bound);

  /// The node that now gives the id's value.
  Node& operator[](Id id) {
    Node* node = nodes_[id];
    return node->id == id ? *node : follow(id);
  }
  Id resolve(Id id) { return (*this)[id].id; }
  Node& typeOf(const Node& value) { return (*this)[value.type]; }
  void replace(const Node& old, Id value) { nodes_[old.id] = &(*this)[value]; }
  /// Makes the node the definition of its id.
  void define(Node& node) { nodes_[node.id] = &node; }
  /// Gives the node an id of its own.
  void renew(Node& node) {
    node.id = bound();
    nodes_.push_back(&node);
  }
  Id bound() const { return static_cast<Id>(nodes_.size()); }
  Word newStamp() { return ++stamp_; }

  /// An instruction that is in no region yet, and stands in the source where `near` does. It has a result if it has a
  /// type.
  Node& make(Op op, Id type, Words operands, const Node& near);
  Jump& makeJump(Join& target, const Node& near);
  Construct& makeConstruct(Op kind, Words operands, std::size_t regionCount, const Node& near);
  /// Turns a node into another instruction with the same result.
  void rewrite(Node& node, Op op, Words operands);
  void setOperands(Node& node, Words operands);

  /// Finds a type or a constant, or adds it.
  Id intern(Op op, Id type, Words operands);
  /// Adds a global, which `intern` will find if it is shared.
  void addGlobal(Node& node);
  Id undefined(Id type) { return intern(Op::Undef, type, {}); }
  Id boolType() { return intern(Op::TypeBool, 0, {}); }
  Id pointerType(StorageClass storage, Id pointee) { return intern(Op::TypePointer, 0, {word(storage), pointee}); }
  Id uintConstant(Word value) { return intern(Op::Constant, intern(Op::TypeInt, 0, {32, 0}), {value}); }
  Id boolConstant(bool value) { return intern(value ? Op::ConstantTrue : Op::ConstantFalse, boolType(), {}); }
  Node& makeVariable(Id type, const Node& near);

  Id pointeeOf(const Node& pointer) { return typeOf(pointer)[1]; }
  StorageClass storageOf(const Node& pointer) { return static_cast<StorageClass>(typeOf(pointer)[0]); }
  /// Whether only this invocation can see the memory.
  bool isOwn(const Node& pointer) {
    return storageOf(pointer) == StorageClass::Function || storageOf(pointer) == StorageClass::Private;
  }
  /// The variable, parameter or address that a pointer leads into.
  Node& rootOf(Id pointer);
  /// The members, elements, columns or components of a type; 0 if it has none or their number is not known.
  Word partCount(const Node& type);
  static Id partType(const Node& type, Word index) { return type[type.op == Op::TypeStruct ? index : 0]; }

  /// The words that each literal takes in a switch on this value.
  std::size_t labelWidth(Id selector) { return typeOf((*this)[selector])[0] > 32 ? 2 : 1; }

  bool isAtLeastVersion14() const { return version >= 0x10400; }
  bool has(spv::Capability capability) const;
  bool isDebug(const Node& node, spv::DebugInfo instruction) const {
    return node.op == Op::ExtInst && node[0] == debugSet && node[1] == word(instruction);
  }
  const Annotation* annotationsOf(const Node& node) const { return annotations[node.origin]; }
  /// Null if the node lacks the decoration.
  const Annotation* findDecoration(const Node& node, spv::Decoration decoration) const;
  bool isDecorated(const Node& node, spv::Decoration decoration) const { return findDecoration(node, decoration); }
  bool isBuiltIn(const Node& node, spv::BuiltIn builtIn) const {
    const Annotation* found = findDecoration(node, spv::Decoration::BuiltIn);
    return found && found->instruction[2] == word(builtIn);
  }

  Arena& arena;
  Word version;
  Word generator = 0;
  /// The capabilities and extensions.
  std::vector<spv::Instruction> requirements;
  std::vector<Node*> imports;
  Node* memoryModel = nullptr;
  std::vector<spv::Instruction> entryPoints;
  /// The execution modes, strings and sources, in order.
  std::vector<Node*> preamble;
  std::vector<spv::Instruction> processes;
  /// By the id in the input.
  std::span<const Annotation*> annotations;
  std::vector<Node*> globals;
  std::vector<Function> functions;
  /// The first is no position.
  std::vector<Position> positions{{}};
  /// The first is no site.
  std::vector<Site> sites{{}};
  Id glslSet = 0;
  Id debugSet = 0;
  /// An execution mode asks for other rounding or other subnormals than the folding of floats assumes.
  bool hasFloatControls = false;
  /// Some variable, parameter or member is decorated as coherent or volatile.
  bool hasSynchronizedMemory = false;

 private:
  Node& follow(Id id);

  std::vector<Node*> nodes_;
  ValueTable shared_;
  Word stamp_ = 0;
};

/// Gives numbers to some nodes, at no cost for the others. A node holds only the number that it was given last.
class Notes {
 public:
  explicit Notes(Module& module) : stamp_(module.newStamp()) {}

  bool has(const Node& node) const { return node.stamp == stamp_; }
  void set(Node& node, std::size_t note) const {
    node.stamp = stamp_;
    node.note = static_cast<Word>(note);
  }

 private:
  Word stamp_;
};

/// Whether a load or store has no memory operand that makes it take part in synchronization.
bool isPlainAccess(const Node& access);

}  // namespace spry::ir
