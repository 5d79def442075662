// The code is read without a stage. This is what it leaves open until the entry points are known.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "target/gate.h"
#include "tree/declaration.h"
#include "tree/expr.h"

namespace spry::hlsl {

struct IoNode;

/// What an operation needs of the invocations beside its own.
enum class Neighbours : std::uint8_t { None, Quads, Derivatives };

/// A use of something that only some stages have. It counts for each entry point that reaches it.
struct StageNeed {
  /// Null in the initializer of a global.
  const Function* function;
  Subject at;
  StageSet stages;
  Neighbours neighbours = Neighbours::None;
};

/// A geometry shader's `Append` and `RestartStrip` for one type of stream. An entry point gives them their bodies.
struct StreamFunctions {
  const Type* type;
  Function* append;
  Function* restart;
  bool areTaken = false;
};

/// A stream or an array of mesh outputs, and the variables that one element of it is written to.
struct OutputArray {
  const Type* type;
  const IoNode* node;
};

struct Placement {
  std::optional<std::uint32_t> binding;
  std::optional<std::uint32_t> set;

  bool operator==(const Placement&) const = default;
};

/// A resource, or a member of a block, with a register that is only for some stages.
struct StagedRegister {
  Variable* variable;
  /// For a member, the binding counts sixteen bytes.
  std::optional<std::uint32_t> member;
  std::array<Placement, kStageCount> byStage;
};

struct StageUses {
  std::vector<StageNeed> needs;
  /// Execution modes, capabilities and extensions, for each entry point that reaches the function. Null is for all.
  std::vector<std::pair<const Function*, const SpirvQualifiers*>> spirvModes;
  /// The built-in variables that code names without an entry point's signature. Each stage gets its own.
  std::vector<Variable*> builtins;
  /// The groupshared variables that are given to `DispatchMesh`.
  std::vector<Variable*> payloads;
  /// The variables through which ray stages hand each other data.
  std::map<std::pair<Storage, const Type*>, Variable*> exchanges;
  std::vector<StreamFunctions> streams;
  /// Their variables only stand in for those of an entry point, and are not the unit's.
  std::vector<OutputArray> meshOutputs;
  /// The calls that read an input in another way than the entry point was given it, and the functions that they are in.
  std::vector<std::pair<const Function*, Expr*>> interpolations;
  std::vector<StagedRegister> registers;
  bool asksForHelperLane = false;
  bool cullsPrimitives = false;
};

}  // namespace spry::hlsl
