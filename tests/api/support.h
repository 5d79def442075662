#pragma once

#include <algorithm>
#include <string>

#include "spry/compiler.h"

namespace spry::test {

inline bool hasCode(const Result& result, std::string_view code) {
  return std::any_of(result.diagnostics.begin(), result.diagnostics.end(),
                     [&](const Diagnostic& diagnostic) { return diagnostic.code == code; });
}

/// The listing of the result's only module, or else its diagnostics.
inline std::string describe(const Result& result) {
  if (result.modules.size() == 1) return listing(result.modules.front().words);
  std::string text;
  for (const Diagnostic& diagnostic : result.diagnostics) text += render(diagnostic);
  return text;
}

}  // namespace spry::test
