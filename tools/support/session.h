// All that one command line has of the world outside. A batch gives each of its rows a stand-in.
#pragma once

#include <string_view>

#include "spry/compiler.h"
#include "support/includes.h"

namespace spry::tool {

enum class Stream { Output, Error };

class Session {
 public:
  virtual ~Session() = default;

  virtual void print(Stream stream, std::string_view text);
  /// On failure, each of these leaves the reason in `errno`.
  virtual std::optional<std::string> readStandardInput();
  bool write(const std::string& path, std::string_view bytes);

  virtual bool isInBatch() const { return false; }
  IncludeCallback searchIncludes(Nearby nearby, std::vector<std::string> folders);
  Compiler& compiler() { return compiler_; }

 private:
  virtual std::optional<IncludedFile> readHeader(const std::string& path);
  virtual bool writeFile(const std::string& path, std::string_view bytes);

  Compiler compiler_;
};

/// `Annotated` or `Coloured` for a terminal; otherwise nothing.
std::optional<DiagnosticStyle> terminalStyle(Stream stream);

}  // namespace spry::tool
