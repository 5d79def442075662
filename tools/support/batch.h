// `--batch FILE [-j N]`: many command lines in one process, on all cores.
#pragma once

#include <algorithm>
#include <thread>

#include "support/program.h"

namespace spry::tool {

struct BatchRequest {
  std::optional<std::string> file;
  std::size_t threads = std::max(std::thread::hardware_concurrency(), 1U);
  std::optional<std::size_t> cacheBytes;
  std::vector<const char*> commonArguments;
};

bool asksForBatch(Arguments arguments);
/// Throws `UsageError`.
BatchRequest parseBatchRequest(Arguments arguments);

/// The other arguments go before those of each row. Returns the highest status of any row.
int runBatch(const Program& program, Arguments arguments, Session& session);

}  // namespace spry::tool
