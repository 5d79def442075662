#include "support/other_programs.h"

#include <algorithm>
#include <memory>

#include "support/files.h"
#include "support/platform.h"

namespace spry::tool {
namespace {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::string contentsOf(const File& file) {
  std::rewind(file.get());
  return readStream(file.get(), std::string::npos).value_or(FileContents()).text;
}

}  // namespace

// Unnamed files stand in for pipes, so that neither side can block.
ToolOutcome runFilter(const std::vector<std::string>& arguments, std::string_view input, std::string_view remedy) {
  using enum ToolOutcome::Kind;
  const std::string& name = arguments.front();
  const File in(platform::createScratchFile());
  const File out(platform::createScratchFile());
  const File errors(platform::createScratchFile());
  if (!in || !out || !errors || std::fwrite(input.data(), 1, input.size(), in.get()) != input.size() ||
      std::fseek(in.get(), 0, SEEK_SET) != 0)
    return {NotStarted, "cannot write a temporary file for " + name + ": " + lastError()};

  const std::optional<bool> hasSucceeded = platform::runProgram(arguments, in.get(), out.get(), errors.get());
  if (!hasSucceeded) {
    return {NotStarted, "cannot run " + name + ": " + lastError() + "; " + std::string(remedy)};
  }
  if (*hasSucceeded) return {Succeeded, contentsOf(out)};
  std::string messages = contentsOf(errors);
  messages.erase(messages.find_last_not_of("\r\n") + 1);
  std::ranges::replace(messages, '\n', ' ');
  return {Failed, messages};
}

ToolOutcome runSpirvTool(std::vector<std::string> arguments, std::string_view input) {
  arguments.emplace_back("-");
  return runFilter(arguments, input,
                   "install SPIRV-Tools, as with 'apt install spirv-tools' or the Vulkan SDK, and put it on PATH");
}

}  // namespace spry::tool
