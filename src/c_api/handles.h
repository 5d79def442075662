// What the C interface's handles hold.
#pragma once

#include <exception>
#include <optional>

#include "spry/compiler.h"
#include "spry/spry_reflect.h"

struct spry_cache : spry::Cache {};
struct spry_compiler : spry::Compiler {};
struct spry_options : spry::Options {};

/// A result, and views of it for C.
struct spry_result {
  explicit spry_result(spry::Result whole);

  const spry::Result result;
  std::vector<spry_module> modules;
  std::vector<std::string> texts;
  std::vector<std::vector<spry_fix>> fixes;
  std::vector<spry_diagnostic> diagnostics;
  /// By `spry_active_list`.
  std::vector<std::vector<spry_active_resource>> activeResources;
};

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

template <class Element>
const Element* elementAt(const std::vector<Element>& list, std::size_t index) {
  return index < list.size() ? &list[index] : nullptr;
}

template <class Number>
std::int64_t orMinusOne(const std::optional<Number>& number) {
  return number ? static_cast<std::int64_t>(*number) : -1;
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
