// Types with their qualifiers, as in "( smooth in 2-component vector of float)".
#pragma once

#include "target/language.h"
#include "tree/block_layout.h"
#include "tree/expr.h"

namespace spry::dump {

struct QualifiedType {
  const Type* type = nullptr;
  std::string_view storage = "temp";
  Qualifiers qualifiers;
  /// The `gl_` name, for a built-in.
  std::string_view builtin;
  /// Where it differs from the precision of the result.
  Precision operationPrecision = Precision::None;
};

class TypeText {
 public:
  explicit TypeText(const Language& language) : language_(language), notation_(language.dialect.notation) {}

  QualifiedType of(const Variable& variable) const;
  QualifiedType of(const Expr* expr) const;

  std::string_view storageOfResults() const { return notation_.plainStorage; }
  std::string operator()(const QualifiedType& qualified) const;

 private:
  QualifiedType declared(const Declaration& declaration, Storage storage) const;
  QualifiedType member(const QualifiedType& whole, std::uint32_t position) const;
  std::string text(const QualifiedType& qualified) const;
  std::string members(const QualifiedType& whole) const;

  const Language& language_;
  const Dialect::Notation& notation_;
};

}  // namespace spry::dump
