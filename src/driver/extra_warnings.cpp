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

// The file tests hold every warning that explains an invalid module to this wording.
constexpr std::string_view kSignsOfInvalidCode[] = {"invalid", "not valid", "not be valid", "validator"};

}  // namespace

bool explainsInvalidModule(const Diagnostic& diagnostic) {
  const auto isInMessage = [&](std::string_view text) { return diagnostic.message.find(text) != std::string::npos; };
  return diagnostic.invalidity != Invalidity::None || diagnostic.code == "invalid-for-vulkan" ||
         std::ranges::any_of(kSignsOfInvalidCode, isInMessage);
}

bool isExtraWarning(const Diagnostic& diagnostic) {
  return diagnostic.severity == Severity::Warning && !explainsInvalidModule(diagnostic) &&
         std::ranges::find(kSharedCodes, diagnostic.code) == std::end(kSharedCodes);
}

}  // namespace spry
