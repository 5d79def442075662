// `--batch FILE [-j N]`: many command lines in one process, on all cores.
#pragma once

#include "support/program.h"

namespace spry::tool {

bool asksForBatch(Arguments arguments);

/// The other arguments go before those of each row. Returns the highest status of any row.
int runBatch(const Program& program, Arguments arguments, Session& session);

}  // namespace spry::tool
