#include "front/hlsl/templates/deduction.h"

#include <algorithm>
#include <utility>

namespace spry::hlsl {
namespace {

using Sort = Pattern::Sort;

class Unifier {
 public:
  /// A parameter that has an argument in `settled` fits anything.
  Unifier(PatternTable& table, Arguments& deduced, ArgumentSpan settled = {})
      : table_(table), deduced_(deduced), settled_(settled) {}

  bool unify(const Pattern* pattern, const Pattern* actual) {
    if (!pattern->isOpen) return isEquivalent(pattern, actual);
    if (pattern->is(Sort::Formula)) return true;
    if (pattern->is(Sort::Parameter)) return bind(pattern, actual);
    if (pattern->is(Sort::Const)) {
      const Pattern* plain = table_.withoutConst(actual);
      return plain != actual && unify(pattern->parts[0], plain);
    }
    return pattern->sort == actual->sort &&
           std::ranges::equal(pattern->parts, actual->parts,
                              [&](const Pattern* part, const Pattern* other) { return unify(part, other); });
  }

  Closeness unifyOperand(const Pattern* pattern, const Type* type) {
    if (!canDeduceFrom(pattern)) return Closeness::Close;
    const Pattern* actual = table_.of(type);
    if (pattern->is(Sort::Instance) && pattern->head()->isBuiltin("vector") && type->isScalar() &&
        actual->parts.empty() && kindOf(type) != Kind::Enum)
      return unify(pattern->parts[1], actual) && unify(pattern->parts[2], table_.count(1)) ? Closeness::Loose
                                                                                           : Closeness::None;
    const bool mayBeBase = pattern->is(Sort::Instance) && kindOf(type) == Kind::Class;
    return (mayBeBase ? unifyWithBase(pattern, type) : unify(pattern, actual)) ? Closeness::Close : Closeness::None;
  }

 private:
  bool isSettled(const Pattern* parameter) const {
    return !settled_.empty() && settled_[static_cast<std::size_t>(parameter->number)];
  }

  bool bind(const Pattern* parameter, const Pattern* actual) {
    if (isSettled(parameter)) return true;
    const Pattern*& argument = deduced_[static_cast<std::size_t>(parameter->number)];
    if (!argument) argument = actual;
    return isEquivalent(argument, actual);
  }

  bool canDeduceFrom(const Pattern* pattern) const {
    if (!pattern->isOpen || pattern->is(Sort::Formula)) return false;
    if (pattern->is(Sort::Parameter)) return !isSettled(pattern);
    return std::ranges::any_of(pattern->parts, [&](const Pattern* part) { return canDeduceFrom(part); });
  }

  // The class itself, or else its nearest bases that fit, if they all give the same arguments.
  bool unifyWithBase(const Pattern* pattern, const Type* type) {
    const Arguments before = deduced_;
    if (unify(pattern, table_.of(type))) return true;
    Arguments found;
    for (const Field& base : type->source->fields) {
      if (base.name) break;
      deduced_ = before;
      if (!unifyWithBase(pattern, base.type)) continue;
      if (!found.empty() && found != deduced_) return false;
      found = deduced_;
    }
    if (found.empty()) return false;
    deduced_ = std::move(found);
    return true;
  }

  PatternTable& table_;
  Arguments& deduced_;
  ArgumentSpan settled_;
};

}  // namespace

bool isEquivalent(const Pattern* a, const Pattern* b) {
  if (a->value && b->value) return a->number == b->number;
  const auto isTexture = [](const Pattern* pattern) {
    return pattern->is(Sort::Instance) && pattern->type && kindOf(pattern->type) == Kind::Texture;
  };
  return a == b || (isTexture(a) && isTexture(b) && std::ranges::equal(a->parts, b->parts));
}

bool unify(PatternTable& table, const Pattern* pattern, const Pattern* actual, Arguments& deduced) {
  return Unifier(table, deduced).unify(pattern, actual);
}

Closeness deduceFromCall(PatternTable& table, ArgumentSpan patterns, std::span<const Operand> operands,
                         Arguments& deduced) {
  Closeness fit = Closeness::Close;
  // A literal takes the type that it meets, so `f(x, 1)` goes by x.
  for (const bool takesLiterals : {false, true}) {
    const Arguments settled = deduced;
    Unifier unifier(table, deduced, settled);
    for (std::size_t i = 0; i < operands.size() && fit != Closeness::None; ++i) {
      if (operands[i].isLiteral == takesLiterals)
        fit = std::min(fit, unifier.unifyOperand(patterns[i], operands[i].type));
    }
  }
  return fit;
}

}  // namespace spry::hlsl
