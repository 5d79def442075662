// All that one command line has of the world outside. A batch gives each of its rows a stand-in.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "spry/compiler.h"
#include "support/files.h"
#include "support/includes.h"
#include "support/outputs.h"

namespace spry::tool {

enum class Stream { Output, Error };

/// The stream that an output's path stands for, as `-` does.
std::optional<Stream> streamNamed(std::string_view path);

class Session {
 public:
  explicit Session(Compiler compiler = {}) : compiler_(std::move(compiler)) {}
  virtual ~Session() = default;

  virtual void print(Stream stream, std::string_view text);
  /// On failure, each of these leaves the reason in `errno`.
  virtual std::optional<std::string> readStandardInput();
  std::optional<std::string> read(const std::string& path);
  /// Writes all of them, or throws `WriteError` and changes no file. None may be a file that the session has read.
  void write(std::vector<OutputFile> outputs);

  virtual bool isInBatch() const { return false; }
  IncludeCallback searchIncludes(Nearby nearby, std::vector<std::string> folders);
  Compiler& compiler() { return compiler_; }
  InputFiles& inputs() { return inputs_; }

 private:
  virtual std::optional<FileContents> open(const std::string& path) { return readFile(path); }
  virtual std::optional<Header> readHeader(const std::string& path);
  /// Calls `printRest` unless it fails before that.
  virtual void writeFiles(std::span<const OutputFile> files, const std::function<void()>& printRest);
  std::optional<std::string> keepAsInput(std::optional<FileContents> contents, const std::string& name);

  Compiler compiler_;
  InputFiles inputs_;
  /// A file that is included again is not opened again.
  std::map<std::string, std::optional<Header>> headers_;
};

/// `Annotated` or `Coloured` for a terminal; otherwise nothing.
std::optional<DiagnosticStyle> terminalStyle(Stream stream);

}  // namespace spry::tool
