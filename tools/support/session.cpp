#include "support/session.h"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "support/platform.h"

namespace spry::tool {
namespace {

std::FILE* fileOf(Stream stream) { return stream == Stream::Output ? stdout : stderr; }

void flushStandardOutput() {
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) throw WriteError("standard output", lastError());
}

}  // namespace

std::optional<Stream> streamNamed(std::string_view path) {
  if (path == "-" || path == "/dev/stdout") return Stream::Output;
  return path == "/dev/stderr" ? std::optional(Stream::Error) : std::nullopt;
}

void Session::print(Stream stream, std::string_view text) {
  if (text.empty()) return;
  // Keeps the order where both streams lead to one place.
  if (stream == Stream::Error) std::fflush(stdout);
  std::fwrite(text.data(), 1, text.size(), fileOf(stream));
}

std::optional<std::string> Session::readStandardInput() { return keepAsInput(readStream(stdin), "stdin"); }

std::optional<std::string> Session::read(const std::string& path) { return keepAsInput(open(path), path); }

std::optional<std::string> Session::keepAsInput(std::optional<FileContents> contents, const std::string& name) {
  if (!contents) return std::nullopt;
  if (contents->id) inputs_[*contents->id] = name;
  return std::move(contents->text);
}

void Session::write(std::vector<OutputFile> outputs) {
  const auto printed = std::stable_partition(outputs.begin(), outputs.end(),
                                             [](const OutputFile& output) { return !streamNamed(output.path); });
  const std::span<const OutputFile> streams(printed, outputs.end());
  const auto streamOf = [](const OutputFile& output) { return streamNamed(output.path).value_or(Stream::Output); };
  for (const OutputFile& output : streams) {
    if (const auto info = platform::inspect(fileOf(streamOf(output)))) refuseToReplace(inputs_, output.path, info->id);
  }
  writeFiles({outputs.begin(), printed}, [&] {
    for (const OutputFile& output : streams) print(streamOf(output), output.bytes());
  });
}

void Session::writeFiles(std::span<const OutputFile> files, const std::function<void()>& printRest) {
  OutputSet set(files, inputs_);
  // A reader that has gone away ends the process here, before there are temporary files.
  flushStandardOutput();
  set.prepare();
  printRest();
  flushStandardOutput();
  set.commit();
}

IncludeCallback Session::searchIncludes(Nearby nearby, std::vector<std::string> folders) {
  const auto read = [this](const std::string& path) -> std::optional<IncludedFile> {
    std::optional<Header> header = readHeader(path);
    if (!header) return std::nullopt;
    if (header->id) header->file.identity = inputs_.try_emplace(*header->id, header->file.name).first->second;
    return std::move(header->file);
  };
  return tool::searchIncludes(nearby, std::move(folders), read);
}

std::optional<Header> Session::readHeader(const std::string& path) {
  const auto [entry, isNew] = headers_.try_emplace(path);
  if (isNew) entry->second = tool::readHeader(path);
  return entry->second;
}

std::optional<DiagnosticStyle> terminalStyle(Stream stream) {
  if (!platform::isTerminal(fileOf(stream))) return std::nullopt;
  const char* noColour = std::getenv("NO_COLOR");
  return noColour && *noColour != '\0' ? DiagnosticStyle::Annotated : DiagnosticStyle::Coloured;
}

}  // namespace spry::tool
