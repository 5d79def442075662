// What lets the rows of a batch run at the same time, with the outcome of running one after another.
#pragma once

#include <map>
#include <mutex>

#include "support/session.h"

namespace spry::tool {

/// Reads each header once, and leaves each output as the last row that writes it has it.
class SharedFiles {
 public:
  std::optional<IncludedFile> readHeader(const std::string& path);
  bool write(std::size_t row, const std::string& path, std::string_view bytes);

 private:
  struct Header {
    std::mutex mutex;
    bool wasRead = false;
    std::optional<IncludedFile> file;
  };
  struct Output {
    std::mutex mutex;
    std::size_t lastRow = 0;
  };

  template <class Entry>
  Entry& find(std::map<std::string, Entry>& entries, const std::string& path);

  /// Guards the maps. Each entry has its own, so that one file does not hold up the others.
  std::mutex mutex_;
  std::map<std::string, Header> headers_;
  std::map<std::string, Output> outputs_;
};

/// What a row has printed.
using Transcript = std::vector<std::pair<Stream, std::string>>;

/// Serves the rows of one thread, and keeps what they print.
class BatchSession final : public Session {
 public:
  explicit BatchSession(SharedFiles& files) : files_(files) {}

  void beginRow(std::size_t row) { row_ = row; }
  Transcript endRow();

  void print(Stream stream, std::string_view text) override;
  std::optional<std::string> readStandardInput() override;
  bool isInBatch() const override { return true; }

 private:
  std::optional<IncludedFile> readHeader(const std::string& path) override { return files_.readHeader(path); }
  bool writeFile(const std::string& path, std::string_view bytes) override { return files_.write(row_, path, bytes); }

  SharedFiles& files_;
  std::size_t row_ = 0;
  Transcript transcript_;
};

}  // namespace spry::tool
