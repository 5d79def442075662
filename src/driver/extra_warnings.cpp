#include "driver/extra_warnings.h"

#include <algorithm>
#include <string_view>

namespace spry {
namespace {

// The kinds of problem that glslang always warns about too. A new kind is extra until it is listed here.
constexpr std::string_view kSharedCodes[] = {
    "defined-from-macro", "double-underscore", "empty-last-label",  "extension-used",
    "extra-tokens",       "ignored-attribute", "ignored-in-block",  "unsupported-extension",
    "undefined-macro",    "useless-layout",    "version-not-first",
};

}  // namespace

bool isExtraWarning(const Diagnostic& diagnostic) {
  const bool passesValidator =
      diagnostic.invalidity == Invalidity::None || diagnostic.invalidity == Invalidity::ForPipeline;
  return diagnostic.severity == Severity::Warning && passesValidator &&
         std::ranges::find(kSharedCodes, diagnostic.code) == std::end(kSharedCodes);
}

}  // namespace spry
