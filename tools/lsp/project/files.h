// The files as the user sees them: an open buffer wins over the disk.
#pragma once

#include <filesystem>
#include <map>

#include "lsp/project/text.h"

namespace spry::lsp {

/// The one name that a file goes by, however it was reached. A name that is not absolute is that of a buffer without
/// a file.
std::string canonicalPath(const std::string& path);
/// `path`, taken from `folder` if it is relative.
std::string pathFrom(const std::string& folder, const std::string& path);
std::string folderOf(const std::string& path);
std::string fileNameOf(const std::string& path);

class Files {
 public:
  /// Null unless it is a buffer or a regular file: to read a pipe or a device could block, or take the client's
  /// messages. It is the same object for as long as the file does not change.
  TextPointer read(const std::string& path);

  /// These take a canonical path.
  void setBuffer(const std::string& path, std::string bytes);
  void dropBuffer(const std::string& path);
  bool hasBuffer(const std::string& path) const { return buffers_.contains(path); }

  /// Until this is called, the disk is asked about each path only once.
  void lookAgain() { seen_.clear(); }

 private:
  struct Stored {
    std::filesystem::file_time_type time;
    std::uintmax_t size = 0;
    TextPointer text;
  };

  TextPointer readFromDisk(const std::string& path);

  std::map<std::string, TextPointer> buffers_;
  std::map<std::string, Stored> disk_;
  std::map<std::string, TextPointer> seen_;
};

/// What something was made from, and so whether it is out of date. A file that was missing counts too.
class Readings {
 public:
  TextPointer read(Files& files, const std::string& path) { return texts_[path] = files.read(path); }
  bool areStale(Files& files) const;

 private:
  std::map<std::string, TextPointer> texts_;
};

}  // namespace spry::lsp
