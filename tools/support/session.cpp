#include "support/session.h"

#include <cstdlib>

#include "support/files.h"
#include "support/platform.h"

namespace spry::tool {
namespace {

std::FILE* fileOf(Stream stream) { return stream == Stream::Output ? stdout : stderr; }

}  // namespace

void Session::print(Stream stream, std::string_view text) {
  if (text.empty()) return;
  // Keeps the order where both streams lead to one place.
  if (stream == Stream::Error) std::fflush(stdout);
  std::fwrite(text.data(), 1, text.size(), fileOf(stream));
}

std::optional<std::string> Session::readStandardInput() { return readStream(stdin); }

bool Session::write(const std::string& path, std::string_view bytes) {
  if (path != "/dev/stdout" && path != "/dev/stderr") return writeFile(path, bytes);
  print(path == "/dev/stdout" ? Stream::Output : Stream::Error, bytes);
  return true;
}

IncludeCallback Session::searchIncludes(Nearby nearby, std::vector<std::string> folders) {
  return tool::searchIncludes(nearby, std::move(folders), [this](const std::string& path) { return readHeader(path); });
}

std::optional<IncludedFile> Session::readHeader(const std::string& path) { return tool::readHeader(path); }

bool Session::writeFile(const std::string& path, std::string_view bytes) {
  if (path.starts_with("/dev/")) std::fflush(stdout);
  return tool::writeFile(path, bytes);
}

std::optional<DiagnosticStyle> terminalStyle(Stream stream) {
  if (!platform::isTerminal(fileOf(stream))) return std::nullopt;
  const char* noColour = std::getenv("NO_COLOR");
  return noColour && *noColour != '\0' ? DiagnosticStyle::Annotated : DiagnosticStyle::Coloured;
}

}  // namespace spry::tool
