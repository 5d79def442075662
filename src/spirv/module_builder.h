// Builds a module section by section. Types and constants are made on first use and found again by their words.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "base/hash.h"
#include "spirv/instruction.h"

namespace spry::spv {

/// Hears of each capability and extension when it is first added.
class RequirementListener {
 public:
  virtual void hasAdded(Capability capability) = 0;
  virtual void hasAdded(std::string_view extension) = 0;

 protected:
  ~RequirementListener() = default;
};

class ModuleBuilder {
 public:
  ModuleBuilder(Word version, Arena& memory);

  Word version() const { return version_; }

  [[gnu::always_inline]] Id newId(Id type = 0) {
    ids_.push_back({type, kNotGlobal});
    return static_cast<Id>(ids_.size() - 1);
  }
  Id bound() const { return static_cast<Id>(ids_.size()); }
  Id typeOf(Id value) const { return ids_[value].type; }

  /// Whether the id is a type, a constant or a variable outside functions.
  bool isGlobal(Id id) const { return ids_[id].offset != kNotGlobal; }
  /// Valid until the next global is made.
  Instruction definition(Id global) const { return Instruction(globals_.data() + ids_[global].offset); }
  Op opOf(Id id) const { return isGlobal(id) ? definition(id).op() : Op::Nop; }

  /// Also adds the extension that brings the capability, where this version needs it.
  void require(Capability capability);
  /// Adds the capability alone.
  void addCapability(Capability capability);
  void removeCapability(Capability capability) { std::erase(capabilities_, capability); }
  bool has(Capability capability) const;
  /// The text must outlive the builder.
  void addExtension(std::string_view name);
  Id importSet(std::string_view name);

  /// Types with the same words but another `variant` stay apart, so that they can be decorated differently.
  Id type(Op op, Words operands = {}, Word variant = 0) { return intern(op, 0, operands, variant); }
  Id constant(Op op, Id type, Words operands = {}) { return intern(op, type, operands, 0); }
  /// A global that is never shared, such as a struct or a variable. `type` is 0 for a type.
  Id addGlobal(Op op, Id type, Words operands) { return define(newId(type), op, operands); }
  /// Gives an id from `newId` its global definition.
  Id define(Id id, Op op, Words operands);
  void addForwardPointer(Id pointer, StorageClass storage);

  Id voidType() { return type(Op::TypeVoid); }
  Id boolType() { return type(Op::TypeBool); }
  Id intType(Word width, bool isSigned) { return internPair(Op::TypeInt, width, isSigned ? 1U : 0U); }
  Id vectorType(Id component, Word size) { return size == 1 ? component : internPair(Op::TypeVector, component, size); }
  Id pointerType(StorageClass storage, Id pointee) { return internPair(Op::TypePointer, word(storage), pointee); }
  /// Of 32 bits or fewer.
  Id numberConstant(Id type, Word bits) { return internPair(Op::Constant, type, bits); }
  Id uintConstant(Word value) { return numberConstant(intType(32, false), value); }
  Id intConstant(Word value) { return numberConstant(intType(32, true), value); }
  Id boolConstant(bool value) { return constant(value ? Op::ConstantTrue : Op::ConstantFalse, boolType()); }

  /// The type of a composite's member or element, or of what a pointer points to.
  Id partType(Id type, Word index = 0) const {
    const Instruction instruction = definition(type);
    if (instruction.op() == Op::TypeStruct) return instruction[1 + index];
    return instruction[instruction.op() == Op::TypePointer ? 2 : 1];
  }
  StorageClass storageOf(Id pointer) const { return static_cast<StorageClass>(definition(typeOf(pointer))[1]); }

  void name(Id target, std::string_view text) { names_.addWithString(Op::Name, {target}, text); }
  void memberName(Id structure, Word member, std::string_view text) {
    names_.addWithString(Op::MemberName, {structure, member}, text);
  }

  /// Repeating a decoration is harmless.
  void decorate(Id target, Decoration decoration, Words operands = {}, Op op = Op::Decorate);
  void decorateMember(Id structure, Word member, Decoration decoration, Words operands = {},
                      Op op = Op::MemberDecorate);

  Arena& arena;
  RequirementListener* listener = nullptr;
  AddressingModel addressingModel = AddressingModel::Logical;
  MemoryModel memoryModel = MemoryModel::GLSL450;
  Section entryPoints;
  Section executionModes;
  /// OpString, OpSource and their kin.
  Section sources;
  /// OpModuleProcessed.
  Section processes;
  /// Those without a body precede all others.
  Section functionDeclarations;
  Section entryFunction{arena};
  Section otherFunctions{arena};

  /// Drops the names and the account of the source. Strings stay, since code may refer to them.
  void stripDebugInformation();

  std::vector<Word> finish();

 private:
  static constexpr Word kNotGlobal = 0xFFFFFFFF;

  struct IdInfo {
    Id type;
    /// Into `globals_`.
    Word offset;
  };
  struct Interned {
    Id id = 0;
    Word variant = 0;
    bool operator==(const Interned&) const = default;
  };
  struct DecorationEntry {
    /// Orders by target, then member, then decoration.
    std::uint64_t key;
    Word offset;
  };

  /// An instruction with two words besides its result.
  struct Pair {
    Op op;
    Word first;
    Word second;
    Id id;
  };

  Id intern(Op op, Id type, Words operands, Word variant);
  // Nearly all look-ups are of these, and of one that was wanted a moment ago.
  Id internPair(Op op, Word first, Word second) {
    Pair& recent = recentPairs_[hashSlot(first * 977 + second + word(op), recentPairs_.size())];
    if (recent.op != op || recent.first != first || recent.second != second) replace(recent, op, first, second);
    return recent.id;
  }
  void replace(Pair& recent, Op op, Word first, Word second);
  void appendDecorations(std::vector<Word>& out);

  Word version_;
  std::vector<IdInfo> ids_;
  HashIndex<Interned> interned_{256};
  std::array<Pair, 128> recentPairs_{};
  std::vector<Capability> capabilities_;
  std::vector<std::string_view> extensions_;
  std::vector<std::pair<std::string_view, Id>> imports_;
  std::vector<DecorationEntry> decorationOrder_;
  Section names_{arena};
  Section decorations_{arena};
  Section globals_{arena};
};

}  // namespace spry::spv
