// Chooses among overloads by how well the arguments convert. Which conversions exist is up to the language.
#pragma once

#include <string>

#include "builtins/overload.h"

namespace spry {

/// The cost of an implicit conversion: 0 for none, more for a worse one.
using Rank = std::uint8_t;
inline constexpr Rank kNoConversion = 0xFF;

using RankConversion = Rank (*)(const Type* from, const Type* to, const Language& language);

struct Resolution {
  /// Null if no overload takes the arguments.
  const Overload* best = nullptr;
  /// Another that is no worse, if the call is ambiguous.
  const Overload* rival = nullptr;
};

class OverloadResolver {
 public:
  OverloadResolver(const OverloadSet& set, std::span<Expr* const> arguments, RankConversion rank,
                   const Language& language)
      : set_(set), arguments_(arguments), rank_(rank), language_(language) {}

  bool matchesExactly(const Overload& overload) const;
  bool isViable(const Overload& overload) const;

  /// The overload that is better than each other one for some argument, and worse for none.
  Resolution resolve() const;

  /// For a call that matches nothing: the overloads that come closest, as "f(int, vec2) or f(float)".
  std::string describeClosest(std::string_view name) const;

  std::string describe(const Overload& overload, std::string_view name) const;

 private:
  Rank rankArgument(const Overload& overload, std::size_t i) const;
  bool isBetter(const Overload& a, const Overload& b) const;
  std::size_t distance(const Overload& overload) const;

  const OverloadSet& set_;
  std::span<Expr* const> arguments_;
  RankConversion rank_;
  const Language& language_;
};

}  // namespace spry
