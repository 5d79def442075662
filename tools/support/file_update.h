// Gives one path new contents in steps, so that a command can change all of its outputs or none.
#pragma once

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "support/platform.h"

namespace spry::tool {

/// `what()` is the reason.
struct WriteError : std::runtime_error {
  WriteError(std::string output, const std::string& reason) : std::runtime_error(reason), path(std::move(output)) {}

  std::string path;
};

/// Each step but `undo` may throw `WriteError`. The bytes must outlive it.
class FileUpdate {
 public:
  /// What two paths have in common if writing to them would change one file.
  using Place = std::pair<platform::FileId, std::string>;

  /// Only looks where the path leads.
  FileUpdate(std::string path, std::string_view bytes);
  FileUpdate(const FileUpdate&) = delete;
  FileUpdate& operator=(const FileUpdate&) = delete;
  ~FileUpdate();

  const std::string& path() const { return path_; }
  std::string_view bytes() const { return bytes_; }
  /// Of the regular file that is there now.
  std::optional<platform::FileId> earlierId() const;
  /// A pipe, a device or an open file. What goes there cannot be taken back.
  bool isStream() const { return way_ == Way::Stream; }
  Place place() const;

  /// Does all that it can without changing what the path shows.
  void prepare();
  void commit(bool mayBeUndone);
  void undo();

 private:
  enum class Way { Replace, InPlace, Stream };

  void followLinks();
  bool writeTemporary();
  void saveEarlier();
  void replace(bool mayBeUndone);
  [[noreturn]] void fail() const;

  std::string path_;
  std::string_view bytes_;
  /// The path without symbolic links at its end.
  std::string target_;
  std::optional<platform::FileInfo> earlier_;
  Way way_ = Way::Replace;
  bool isCommitted_ = false;
  /// Holds the new bytes until the commit, and may then hold the earlier file. It is removed in the end.
  std::string temporary_;
  std::string earlierBytes_;
  std::filesystem::file_time_type earlierTime_;
};

}  // namespace spry::tool
