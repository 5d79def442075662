// After a missing brace, a parser reads all the rest in the wrong scope. This replaces what it reports there with one
// error, which the indentation places.
#pragma once

#include <vector>

#include "front/common/syntax_errors.h"
#include "spry/diagnostic.h"

namespace spry {

/// Does nothing if the braces pair up. `reported` is where the workspace's diagnostics go, and those from `first` on
/// are about this source.
void blameUnpairedBrace(const BraceLog& braces, Workspace& workspace, std::vector<Diagnostic>& reported,
                        std::size_t first);

}  // namespace spry
