#pragma once

#include <stdexcept>

namespace spry::tool {

/// A command line or a file that cannot be used. The program prints the message and exits with status 1.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

}  // namespace spry::tool
