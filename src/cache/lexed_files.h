// The tokens of the files that compiles keep opening, for all threads.
#pragma once

#include <map>
#include <mutex>
#include <string>

#include "lex/lexed_file.h"

namespace spry {

class LexedFiles final : public LexedFileSupplier {
 public:
  explicit LexedFiles(std::size_t limit) : limit_(limit) {}

  std::shared_ptr<const LexedFile> find(std::string_view name, std::string_view text) override;
  std::size_t bytes() const;

 private:
  struct Entry {
    /// Of the text that it had last, and how often in a row it has had that.
    std::uint32_t hash = 0;
    int sightings = 0;
    std::shared_ptr<const LexedFile> file;
  };

  void charge(std::size_t bytes);

  const std::size_t limit_;
  mutable std::mutex mutex_;
  std::map<std::string, Entry, std::less<>> entries_;
  std::size_t bytes_ = 0;
};

}  // namespace spry
