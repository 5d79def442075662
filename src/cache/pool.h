// Lends each compile a workshop, and holds all of them together to a limit.
#pragma once

#include <list>
#include <mutex>
#include <thread>

#include "cache/lexed_files.h"
#include "cache/workshop.h"
#include "spry/cache.h"

namespace spry {

class Cache::Pool {
 public:
  explicit Pool(std::size_t limit) : lexedFiles_(limit / 8), limit_(limit - limit / 8) {}

  Result compile(std::span<const Source> sources, const Options& options);
  Result preprocess(const Source& source, const Options& options);
  Statistics statistics() const;

 private:
  struct Place {
    explicit Place(LexedFiles& lexedFiles) : workshop(lexedFiles) {}

    Workshop workshop;
    std::thread::id lastUser;
    std::size_t bytes = 0;
  };

  template <class Work>
  Result lend(Work work);

  LexedFiles lexedFiles_;
  const std::size_t limit_;
  /// Guards all that follows.
  mutable std::mutex mutex_;
  /// The one that was used last comes first.
  std::list<Place> idle_;
  std::size_t lentCount_ = 0;
  Statistics statistics_;
};

}  // namespace spry
