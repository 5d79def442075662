#pragma once

#include <string>
#include <vector>

#include "spry/diagnostic.h"

namespace spry::compat {

/// Why a client's includer found nothing, in its own words.
class IncludeFailures {
 public:
  void add(const std::string& path, const std::string& reason) {
    if (!reason.empty()) failures_.emplace_back('\'' + path + '\'', reason);
  }

  /// Adds each reason to the errors about its path.
  void explain(std::vector<Diagnostic>& diagnostics) const {
    for (Diagnostic& diagnostic : diagnostics) {
      for (const auto& [quotedPath, reason] : failures_) {
        if (diagnostic.code == "include-not-found" && diagnostic.message.ends_with(quotedPath))
          diagnostic.message += " (" + reason + ')';
      }
    }
  }

 private:
  std::vector<std::pair<std::string, std::string>> failures_;
};

}  // namespace spry::compat
