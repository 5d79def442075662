// Describes a module's variables and their types.
#pragma once

#include "reflect/constant_values.h"
#include "reflect/module_index.h"
#include "spry/reflection.h"

namespace spry::reflect {

class VariableReader {
 public:
  explicit VariableReader(const ModuleIndex& module) : module_(module), constants_(module) {}

  /// `target` is a variable or a member, and `type` the type of its value.
  InterfaceVariable read(Annotated target, Id type, int depth = 0);
  SpecializableCount readCount(Id constant) const;
  std::string nameOfType(Id id) const;
  NumberShape shapeOf(const Definition& type) const;
  /// The type without any array dimensions.
  const Definition& innermost(Id type) const;

 private:
  void annotate(InterfaceVariable& variable, Annotated target) const;
  void spend(std::size_t variables);
  const Definition& partOf(const Definition& type) const;
  std::string nameOfImage(const Definition& image, bool hasSampler) const;
  std::optional<std::uint64_t> elementSize(const InterfaceVariable& variable, const Definition& type) const;

  const ModuleIndex& module_;
  ConstantValues constants_;
  std::size_t variableCount_ = 0;
};

}  // namespace spry::reflect
