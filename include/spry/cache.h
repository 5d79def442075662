// Lets compiles share the work on the headers that they have in common.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

namespace spry {

/// Give it to any number of compilers, on any threads. Their results are the same as without it, byte for byte. It
/// compares text, so it need not be told when a file changes. A copy is the same cache, which lasts until the last
/// copy and the last of its compilers are gone.
class Cache {
 public:
  static constexpr std::size_t kDefaultLimit = std::size_t{256} << 20;

  struct Statistics {
    /// About how much memory it holds between compiles.
    std::size_t bytes = 0;
    /// Of the sources that might have shared something: how many tokens they had, and how many of those were not
    /// parsed again.
    std::uint64_t tokens = 0;
    std::uint64_t reusedTokens = 0;
  };

  /// The limit is in bytes, and covers the working memory of its compilers while they are idle.
  explicit Cache(std::size_t limit = kDefaultLimit);

  Statistics statistics() const;

 private:
  friend class Compiler;
  class Pool;

  std::shared_ptr<Pool> pool_;
};

}  // namespace spry
