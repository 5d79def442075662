// What lets the rows of a batch run at the same time, with the outcome of running one after another.
#pragma once

#include <map>
#include <mutex>

#include "support/session.h"

namespace spry::tool {

/// Reads each header once, and leaves each output as the last row that writes it has it.
class SharedFiles {
 public:
  std::optional<Header> readHeader(const std::string& path);
  void addInputs(InputFiles& inputs);
  /// Files that may be another row's inputs are postponed until that is known.
  void write(std::size_t row, std::span<const OutputFile> files, const InputFiles& inputs);
  /// When all rows have run. Tells `onFailure` of each row whose files it cannot write.
  void writePostponed(const std::function<void(std::size_t row, const WriteError&)>& onFailure);

 private:
  struct CachedHeader {
    std::mutex mutex;
    bool wasRead = false;
    std::optional<Header> header;
  };

  void commit(std::size_t row, OutputSet& set);

  /// Guards the map. Each entry has its own, so that one file does not hold up the others.
  std::mutex headersMutex_;
  std::map<std::string, CachedHeader> headers_;
  /// Guards all that follows.
  std::mutex mutex_;
  InputFiles inputs_;
  std::map<FileUpdate::Place, std::size_t> lastRows_;
  std::map<std::size_t, std::vector<OutputFile>> postponed_;
};

/// What a row has printed.
using Transcript = std::vector<std::pair<Stream, std::string>>;

/// Serves the rows of one thread, and keeps what they print.
class BatchSession final : public Session {
 public:
  BatchSession(SharedFiles& files, Compiler compiler) : Session(std::move(compiler)), files_(files) {}

  void beginRow(std::size_t row) { row_ = row; }
  Transcript endRow();

  void print(Stream stream, std::string_view text) override;
  std::optional<std::string> readStandardInput() override;
  bool isInBatch() const override { return true; }

 private:
  std::optional<Header> readHeader(const std::string& path) override { return files_.readHeader(path); }
  void writeFiles(std::span<const OutputFile> files, const std::function<void()>& printRest) override;

  SharedFiles& files_;
  std::size_t row_ = 0;
  Transcript transcript_;
};

}  // namespace spry::tool
