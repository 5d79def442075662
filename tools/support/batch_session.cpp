#include "support/batch_session.h"

#include <utility>

#include "support/files.h"
#include "support/paths.h"
#include "support/usage_error.h"

namespace spry::tool {

template <class Entry>
Entry& SharedFiles::find(std::map<std::string, Entry>& entries, const std::string& path) {
  const std::lock_guard lock(mutex_);
  return entries[path];
}

std::optional<IncludedFile> SharedFiles::readHeader(const std::string& path) {
  Header& header = find(headers_, path);
  {
    const std::lock_guard lock(header.mutex);
    if (std::optional<IncludedFile> file = header.wasRead ? std::nullopt : tool::readHeader(path))
      header.file = {file->name, "", std::make_shared<std::string>(std::move(file->text))};
    header.wasRead = true;
  }
  return header.file;
}

bool SharedFiles::write(std::size_t row, const std::string& path, std::string_view bytes) {
  std::error_code error;
  const std::filesystem::path name =
      std::filesystem::weakly_canonical(std::filesystem::absolute(pathOf(path), error), error);
  Output& output = find(outputs_, error ? path : nameOf(name));
  const std::lock_guard lock(output.mutex);
  if (output.lastRow > row) return true;
  if (!writeFile(path, bytes)) return false;
  output.lastRow = row;
  return true;
}

Transcript BatchSession::endRow() { return std::exchange(transcript_, {}); }

void BatchSession::print(Stream stream, std::string_view text) {
  if (!text.empty()) transcript_.emplace_back(stream, text);
}

std::optional<std::string> BatchSession::readStandardInput() {
  throw UsageError("a row of a batch cannot read standard input");
}

}  // namespace spry::tool
