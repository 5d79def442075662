// The files that one command line writes: all of them or none, and none in the place of an input.
#pragma once

#include <functional>
#include <list>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "support/file_update.h"

namespace spry::tool {

struct OutputFile {
  std::string path;
  std::string text;
  /// Stands in for the text, so that a large module is not copied.
  std::string_view binary{};

  std::string_view bytes() const { return binary.empty() ? text : binary; }
};

/// The files that were read, each with one of its names.
using InputFiles = std::map<platform::FileId, std::string>;

/// Throws `WriteError` if the file that `output` leads to is among the inputs.
void refuseToReplace(const InputFiles& inputs, const std::string& output, std::optional<platform::FileId> file);

/// Each step may throw `WriteError`, and then no file has changed. The outputs must outlive it.
class OutputSet {
 public:
  OutputSet(std::span<const OutputFile> outputs, const InputFiles& inputs);

  /// Whether one of the earlier files is anything but a module.
  bool mayReplaceSource() const;
  void prepare();
  /// In order. Leaves out the files that `isWanted` turns down.
  void commit(const std::function<bool(const FileUpdate&)>& isWanted = nullptr);

 private:
  void refuseCollisions() const;

  std::list<FileUpdate> updates_;
};

/// For a single file. Returns false on failure.
bool writeFile(const std::string& path, std::string_view bytes);

}  // namespace spry::tool
