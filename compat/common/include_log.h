#pragma once

#include <vector>

#include "spry/include.h"

namespace spry::compat {

/// Lets a source be read several times while its includer is asked as if it were read once. A client's includer may
/// keep state, or be gone by then.
class IncludeLog {
 public:
  /// For one reading. Answers as the log does for as long as the requests are the same, and then asks `source`.
  IncludeCallback reader(IncludeCallback source) {
    return [this, source = std::move(source), next = std::size_t{0}](const IncludeRequest& request) mutable {
      if (next < entries_.size() && entries_[next].path == request.path) return entries_[next++].answer(request);
      std::optional<IncludedFile> file = source(request);
      entries_.resize(next++);
      entries_.push_back({std::string(request.path), file, *request.failureReason});
      return file;
    };
  }

  /// For one reading, when there is nobody left to ask. It may skip includes that are in the log.
  IncludeCallback replay() const {
    return [this, next = std::size_t{0}](const IncludeRequest& request) mutable -> std::optional<IncludedFile> {
      while (next < entries_.size() && entries_[next].path != request.path) ++next;
      return next < entries_.size() ? entries_[next++].answer(request) : std::nullopt;
    };
  }

 private:
  struct Entry {
    std::string path;
    std::optional<IncludedFile> file;
    std::string failureReason;

    std::optional<IncludedFile> answer(const IncludeRequest& request) const {
      *request.failureReason = failureReason;
      return file;
    }
  };

  std::vector<Entry> entries_;
};

}  // namespace spry::compat
