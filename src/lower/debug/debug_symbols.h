// Functions, scopes and variables in NonSemantic.Shader.DebugInfo.100.
#pragma once

#include "lower/debug/debug_types.h"

namespace spry::lower {

class DebugSymbols {
 public:
  DebugSymbols(Context& context, DebugWriter& writer, DebugSources& sources);

  /// These two return a scope.
  Id describeFunction(const Function& function);
  Id describeBlock(Location location, Id parent);

  /// Ties a variable's description to its pointer or value, at this point in the current function.
  void bindParameter(const Variable& parameter, Word position, Id id, Id scope);
  Id describeLocal(const Variable& variable, Id scope);
  void bindLocal(const Variable& variable, Id scope);

  /// Describes the globals.
  void finish();

 private:
  Id describeUnit();
  /// The operands that functions and variables start with.
  WordList heading(std::string_view name, Id type, Location location, Id scope);
  void describeGlobal(std::string_view name, const Type* type, Location location, Id id);
  void bind(Id description, Id id, bool isValue);
  Id idOf(const Variable& variable);

  Context& context_;
  DebugWriter& writer_;
  DebugSources& sources_;
  Id unit_;
  DebugTypes types_;
};

}  // namespace spry::lower
