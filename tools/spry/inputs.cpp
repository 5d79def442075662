#include "inputs.h"

#include <algorithm>

#include "support/files.h"

namespace spry::tool {

std::optional<Stage> stageOfFile(std::string_view path) {
  std::string_view stem = path;
  for (int suffixes = 0; suffixes < 2 && stem.find('.') != std::string_view::npos; ++suffixes) {
    std::string suffix(stem.substr(stem.rfind('.') + 1));
    if (const std::optional<Stage> stage = stageFromSuffix(suffix)) return stage;
    std::transform(suffix.begin(), suffix.end(), suffix.begin(), [](char c) { return static_cast<char>(c | 0x20); });
    if (suffix != "glsl" && suffix != "hlsl") break;
    stem = stem.substr(0, stem.rfind('.'));
  }
  return std::nullopt;
}

std::vector<Input> readInputs(const Command& command, Session& session) {
  std::vector<Input> inputs;
  for (const std::string& path : command.readsStdin ? std::vector<std::string>{"stdin"} : command.inputs) {
    std::optional<std::string> text = command.readsStdin ? session.readStandardInput() : session.read(path);
    if (!text) throw UsageError(path + ": unable to open input file: " + lastError());
    const std::optional<Stage> stage = command.stage ? command.stage : stageOfFile(path);
    if (!stage && !command.isHlsl() && command.action != Command::Action::Reflect)
      throw UsageError(path + ": the name gives no stage; use a suffix such as .frag, or -S");
    inputs.push_back({path, std::move(*text), stage});
  }
  return inputs;
}

}  // namespace spry::tool
