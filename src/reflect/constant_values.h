// What a module's formulas of specialization constants give by default, as far as lengths and sizes need it.
#pragma once

#include <unordered_map>

#include "reflect/module_index.h"

namespace spry::reflect {

class ConstantValues {
 public:
  explicit ConstantValues(const ModuleIndex& module);

  /// Of a bool or a 32-bit integer. Nothing where the formula has other types, or an undefined result.
  std::optional<Word> valueOf(Id constant) const;

 private:
  std::optional<Word> evaluate(const Definition& formula) const;
  bool isWordSized(Id type) const;

  const ModuleIndex& module_;
  std::unordered_map<Id, std::optional<Word>> formulas_;
};

}  // namespace spry::reflect
