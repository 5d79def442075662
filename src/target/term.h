// What a language has built in, as text for listings and editors. Each table of the front ends can list itself so.
#pragma once

#include <string>
#include <vector>

#include "target/gate.h"

namespace spry {

struct Term {
  std::string name;
  Gate gate{};
  /// Of a value or a result.
  std::string type{};
  std::vector<std::string> parameters{};
  /// What each parameter is for, where that is known.
  std::vector<std::string_view> roles{};
};

using Terms = std::vector<Term>;

template <class Rows>
Terms termsOf(const Rows& rows) {
  Terms terms;
  for (const auto& row : rows) {
    terms.push_back({std::string(row.name)});
    if constexpr (requires { row.gate; }) terms.back().gate = row.gate;
  }
  return terms;
}

}  // namespace spry
