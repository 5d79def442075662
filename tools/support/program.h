// What the commands have in common: the way from `main` to a command line, or to a batch of them.
#pragma once

#include <span>

#include "support/session.h"

namespace spry::tool {

/// Without the program's name.
using Arguments = std::span<const char* const>;

struct Program {
  std::string_view name;
  /// What stands between the name and a message, and after the message of a `UsageError`.
  std::string_view errorLabel;
  std::string_view usageHint;
  /// Returns the exit status.
  int (*run)(Arguments arguments, Session& session);

  void printError(Session& session, std::string_view message) const;
  /// As `run`, with an exception turned into a message and the status 1.
  int runGuarded(Arguments arguments, Session& session) const;
  int main(int argc, char** argv) const;
};

}  // namespace spry::tool
