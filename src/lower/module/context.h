// The state that the parts of lowering share.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <vector>

#include "spirv/function_builder.h"
#include "spirv/provenance.h"
#include "tree/block_layout.h"
#include "tree/unit.h"

namespace spry {
struct Options;
}

namespace spry::lower {

using spv::Capability;
using spv::Decoration;
using spv::Id;
using spv::StorageClass;
using spv::Word;
using spv::word;
using spv::WordList;
using spv::Words;

class DebugInfo;

/// A function as SPIR-V has it. A function has more than one if it is called with images whose SPIR-V types differ.
struct FunctionInstance {
  const Function* function = nullptr;
  Id id = 0;
  Id type = 0;
  Id entry = 0;
  WordList parameters;
  FunctionInstance* nextInstance = nullptr;
};

/// Where `break` and `continue` go.
struct JumpTargets {
  spv::Label* breakTo = nullptr;
  spv::Label* continueTo = nullptr;
};

/// A variable that is a view of a heap.
struct HeapView {
  Id type = 0;
  /// The pointer to where it starts, and the block in which that was computed.
  Id start = 0;
  Id startBlock = 0;
};

/// The constants for the size of a workgroup, where they have been needed.
struct WorkgroupSize {
  /// For each axis: the count, and the specialization id if it has one.
  using Key = std::array<std::pair<Word, std::optional<Word>>, 3>;

  std::array<Id, 3> axes{};
  Id vector = 0;
};

/// The SPIR-V types that have been made. `types.cpp` and its neighbours fill it.
struct Types {
  /// By type index, for types without an explicit layout.
  std::vector<Id> plain;
  std::map<std::tuple<std::uint32_t, Packing, bool, bool, bool, bool>, Id> laidOut{};
  std::map<const Member*, Id> blocks{};
  std::map<std::pair<Id, Id>, Id> resultPairs{};
  std::map<const Expr*, Id> specializedLengths{};
  /// The array types that hold the rows of a matrix of integers or bools, rather than its columns.
  std::vector<Id> arraysOfRows{};
  /// Whether any vector is stored as an array of its components.
  bool hasSpreadVectors = false;
  /// References whose blocks have no type yet, and how many types are in the making.
  std::vector<const Type*> openReferences{};
  int depth = 0;
  /// Set while the type of a buffer reference's block is made. The structs in it are types of their own, so before
  /// SPIR-V 1.4 a copy from elsewhere goes member by member, each with its own alignment.
  bool isBehindReference = false;
  /// Whether the module has any 8- or 16-bit type.
  bool hasNarrow = false;
  std::vector<Id> convertedNarrow{};
};

/// What the module has once, and any function may ask for.
struct Globals {
  Id glslSet = 0;
  std::map<std::uint32_t, Id> strings;
  /// Large constants, by where the tree has their values.
  std::map<std::pair<const Type*, const Value*>, Id> tables;
  /// The functions of `outline`, by what they do and by their type.
  std::map<std::pair<spv::Op, Id>, Id> outlined;
  std::vector<Id> interface;
  /// The resource heap and the sampler heap.
  std::array<Id, 2> heaps{};
  /// By variable index.
  std::map<std::uint32_t, HeapView> heapViews;
  /// Entry points whose modes give the same size share its constants.
  std::map<WorkgroupSize::Key, WorkgroupSize> workgroupSizes;
  /// Where a specialization constant has been used as a scope.
  Location specializedScope = Location::None;
  /// Set while the extensions that the source names itself are added.
  bool isNamingExtensions = false;
};

struct Functions {
  /// By function index.
  std::vector<FunctionInstance*> first;
  std::deque<FunctionInstance> instances{};
  /// By function index, on first need: the parameters that its code may write.
  std::map<std::uint32_t, std::vector<const Variable*>> writtenParameters{};
};

/// The function that is being written.
struct Body {
  const FunctionInstance* instance = nullptr;
  std::vector<std::uint32_t> locals;
  JumpTargets jumps;
  int controlDepth = 0;
  /// The expression that is the whole of the current statement.
  const Expr* statementExpr = nullptr;
  /// The image and sampler that were last combined.
  std::array<Id, 2> combinedParts{};
  /// The binary operators whose first operands are being lowered.
  std::vector<const Expr*> pendingOperators;
};

struct Context;

/// Lowering is recursive in two places, and these lead from a lower folder back into a higher one.
struct Recursion {
  /// For the constant expressions in types and in the declarations of globals.
  Id (*formula)(Context&, const Expr*);
  /// For a call of a built-in, or of a function that is an instruction.
  Id (*instruction)(Context&, const Expr* call);
};

struct Context {
  Context(Unit& linked, const Options& compileOptions, Workspace& shared, const Tree& tree, Recursion upwards)
      : recursion(upwards),
        unit(linked),
        entry(&linked.entry()),
        language(linked.language),
        options(compileOptions),
        workspace(shared),
        diagnostics(shared.diagnostics),
        module(word(linked.language.target.spirv), shared.arena),
        types{std::vector<Id>(tree.types.count())},
        functions{std::vector<FunctionInstance*>(tree.functionCount())},
        variables(tree.variableCount()) {}

  Recursion recursion;
  Unit& unit;
  /// Whose code or variables are being written. What several share means the same in each, so any of them will do.
  const EntryPoint* entry;
  const Language& language;
  const Options& options;
  Workspace& workspace;
  Diagnostics& diagnostics;
  spv::ModuleBuilder module;
  /// Null unless debug information is wanted.
  DebugInfo* debug = nullptr;
  /// Null unless the module will be optimized.
  spv::Provenance* provenance = nullptr;

  Types types;
  LayoutCache layouts;
  Globals globals;
  Functions functions;
  Body body;
  /// By variable index: its pointer, or its value if it is a constant or a const parameter.
  std::vector<Id> variables;

  /// Where instructions go: into this function, or while `isSpecializing` among the specialization constants.
  spv::FunctionBuilder* code = nullptr;
  bool isSpecializing = false;
  /// The declaration, statement or expression, for messages and debug information.
  Location location = Location::None;

  spv::SourceLanguage sourceLanguage() const {
    return language.isEs() ? spv::SourceLanguage::ESSL : language.dialect.spirvSource;
  }
  bool atLeast(SpirvVersion version) const { return language.target.spirv >= version; }
};

}  // namespace spry::lower
