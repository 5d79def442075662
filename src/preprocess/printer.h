#pragma once

#include <string>

#include "preprocess/preprocessor.h"

namespace spry {

/// The preprocessed text of a source. Each token stays on its line, and the text compiles as the source does.
std::string printPreprocessed(Workspace& workspace, Language& language, const SourceOptions& options,
                              std::string_view name, std::string_view text);

}  // namespace spry
