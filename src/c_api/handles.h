// What the C interface's handles hold.
#pragma once

#include <exception>
#include <optional>

#include "spry/compiler.h"
#include "spry/spry.h"

struct spry_cache : spry::Cache {};
struct spry_compiler : spry::Compiler {};
struct spry_options : spry::Options {};

struct spry_include_answer {
  std::optional<spry::IncludedFile> file;
  /// Kept until the caller's callback has returned, since an exception cannot pass through C.
  std::exception_ptr failure;
};

namespace spry::c_api {

inline bool isKnown(spry_stage stage) {
  return static_cast<unsigned>(stage) <= SPRY_STAGE_MESH || stage == SPRY_STAGE_UNSPECIFIED;
}

inline std::optional<Stage> asStage(spry_stage stage) {
  return stage == SPRY_STAGE_UNSPECIFIED ? std::nullopt : std::optional(static_cast<Stage>(stage));
}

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
