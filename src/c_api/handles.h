// What the C interface's handles hold.
#pragma once

#include <exception>

#include "spry/compiler.h"
#include "spry/spry.h"

struct spry_compiler : spry::Compiler {};
struct spry_options : spry::Options {};

struct spry_include_answer {
  std::optional<spry::IncludedFile> file;
  /// Kept until the caller's callback has returned, since an exception cannot pass through C.
  std::exception_ptr failure;
};

namespace spry::c_api {

/// Gives null or false in place of an exception.
template <class Work>
auto guarded(Work work) noexcept -> decltype(work()) {
  try {
    return work();
  } catch (...) {
    return {};
  }
}

}  // namespace spry::c_api
