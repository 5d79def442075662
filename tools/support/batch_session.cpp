#include "support/batch_session.h"

#include <utility>

#include "support/usage_error.h"

namespace spry::tool {

std::optional<Header> SharedFiles::readHeader(const std::string& path) {
  std::unique_lock findLock(headersMutex_);
  CachedHeader& cached = headers_[path];
  findLock.unlock();
  {
    const std::lock_guard lock(cached.mutex);
    if (!cached.wasRead) cached.header = tool::readHeader(path);
    cached.wasRead = true;
  }
  return cached.header;
}

void SharedFiles::addInputs(InputFiles& inputs) {
  const std::lock_guard lock(mutex_);
  // The least of a file's names, so that messages do not depend on which row came first.
  for (const auto& [id, name] : std::exchange(inputs, {})) {
    std::string& known = inputs_.try_emplace(id, name).first->second;
    if (name < known) known = name;
  }
}

void SharedFiles::write(std::size_t row, std::span<const OutputFile> files, const InputFiles& inputs) {
  OutputSet set(files, inputs);
  if (!set.mayReplaceSource()) return commit(row, set);
  std::vector<OutputFile> copies;
  for (const OutputFile& file : files) copies.push_back({file.path, std::string(file.bytes())});
  const std::lock_guard lock(mutex_);
  postponed_[row] = std::move(copies);
}

void SharedFiles::writePostponed(const std::function<void(std::size_t, const WriteError&)>& onFailure) {
  for (const auto& [row, files] : std::exchange(postponed_, {})) {
    try {
      OutputSet set(files, inputs_);
      commit(row, set);
    } catch (const WriteError& error) {
      onFailure(row, error);
    }
  }
}

void SharedFiles::commit(std::size_t row, OutputSet& set) {
  set.prepare();
  const std::lock_guard lock(mutex_);
  std::vector<std::size_t*> taken;
  set.commit([&](const FileUpdate& update) {
    std::size_t& lastRow = lastRows_[update.place()];
    if (lastRow <= row) taken.push_back(&lastRow);
    return lastRow <= row;
  });
  for (std::size_t* lastRow : taken) *lastRow = row;
}

Transcript BatchSession::endRow() {
  files_.addInputs(inputs());
  return std::exchange(transcript_, {});
}

void BatchSession::writeFiles(std::span<const OutputFile> files, const std::function<void()>& printRest) {
  files_.write(row_, files, inputs());
  printRest();
}

void BatchSession::print(Stream stream, std::string_view text) {
  if (!text.empty()) transcript_.emplace_back(stream, text);
}

std::optional<std::string> BatchSession::readStandardInput() {
  throw UsageError("a row of a batch cannot read standard input");
}

}  // namespace spry::tool
