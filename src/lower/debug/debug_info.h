// Debug information: lines for `-g`, and also scopes, types and variables for `-gV`.
//
// Lowering only keeps `Context::location` up to date and says where functions and statements begin. The function
// builder calls back before each instruction, and a line or scope is written there if it has changed.
#pragma once

#include <optional>

#include "lower/debug/debug_symbols.h"

namespace spry::lower {

class DebugInfo final : spv::Annotator {
 public:
  static bool isWanted(const Options& options);

  /// Writes the source files into the module.
  explicit DebugInfo(Context& context);

  /// `Context::code` starts on this function, or comes back to it.
  void enterFunction(const FunctionInstance& instance);
  void enterStatement(const Stmt& stmt);
  void leaveStatement(const Stmt& stmt);
  /// Call when all global variables have been declared.
  void finish();

 private:
  struct Scope {
    const Stmt* opener;
    Id id;
  };

  void beforeInstruction(spv::Op op) override;
  void writePosition();
  void defineFunction(const FunctionInstance& instance);

  Context& context_;
  DebugWriter writer_;
  DebugSources sources_;
  /// Absent if there are only lines.
  std::optional<DebugSymbols> symbols_;
  /// The function, then the blocks that are open in it.
  std::vector<Scope> scopes_;
  Id entryPointScope_ = 0;

  // What is in force in the current block.
  Id writtenScope_ = 0;
  DebugPosition writtenPosition_;
  spv::Op previous_ = spv::Op::Nop;
  /// Whether the next instruction is the first of a statement.
  bool startsStatement_ = false;
};

}  // namespace spry::lower
