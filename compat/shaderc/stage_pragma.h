// `#pragma shader_stage(NAME)`, and the names of the stages.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "spry/diagnostic.h"
#include "spry/target.h"

namespace spry::compat {

inline constexpr std::string_view kStagePragma = "shader_stage";

/// By the name that the pragma gives it, such as "tesseval".
std::optional<Stage> stageFromName(std::string_view name);

/// `text` is the preprocessed source called `name`, in which the line after `#line N` is N + `lineOffset`. Adds an
/// error to `diagnostics` for each pragma that is wrong.
std::optional<Stage> findStagePragma(std::string_view text, std::string_view name, int lineOffset,
                                     std::vector<Diagnostic>& diagnostics);

}  // namespace spry::compat
