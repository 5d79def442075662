#include "lsp/project/command_lines.h"

#include <algorithm>
#include <cerrno>

#include "common/stand_in_options.h"
#include "dxcompiler/command.h"
#include "dxcompiler/response_files.h"
#include "glslc/command.h"
#include "shaderc/stage_pragma.h"
#include "spry/command.h"
#include "spry/inputs.h"
#include "support/batch.h"
#include "support/batch_file.h"
#include "support/limits_text.h"
#include "support/paths.h"

namespace spry::lsp {
namespace {

// What a command's parser reads besides its arguments: response files and limits.
class Reader final : public tool::Session {
 public:
  Reader(const CommandLine& line, Files& files, Readings& readings) : line_(line), files_(files), readings_(readings) {
    for (const std::string& word : std::span(line.words).subspan(1)) {
      if (!word.empty()) arguments.push_back(word.c_str());
    }
  }

  void print(tool::Stream, std::string_view) override {}

  std::string textOf(const std::string& path) {
    std::optional<std::string> text = read(path);
    if (!text) throw tool::UsageError("cannot read '" + path + "'");
    return std::move(*text);
  }

  Setup setup(const std::string& input, Options options, std::optional<Stage> stage,
              std::vector<std::string> includeFolders) const {
    for (std::string& folder : includeFolders) folder = pathFrom(line_.folder, folder);
    return {pathFrom(line_.folder, input), std::move(options), stage, std::move(includeFolders)};
  }

  Files& files() const { return files_; }

  std::vector<const char*> arguments;

 private:
  std::optional<tool::FileContents> open(const std::string& path) override {
    const TextPointer text = readings_.read(files_, pathFrom(line_.folder, path));
    errno = ENOENT;
    return text ? std::optional(tool::FileContents{*text->bytes()}) : std::nullopt;
  }

  const CommandLine& line_;
  Files& files_;
  Readings& readings_;
};

std::vector<Setup> readGlslangFlags(Reader& reader, void (*setDefaults)(Options&)) {
  tool::Command command = tool::parseCommandLine(reader.arguments, setDefaults);
  if (command.action != tool::Command::Action::Compile) return {};
  for (const std::string& path : command.limitFiles) tool::parseLimits(reader.textOf(path), command.options.limits);
  // What linking would say needs all the sources at once.
  if (command.inputs.size() > 1) command.options.linkage = Linkage::None;
  std::vector<Setup> setups;
  for (const std::string& input : command.inputs)
    setups.push_back(reader.setup(input, command.options, command.stage ? command.stage : tool::stageOfFile(input),
                                  command.includeFolders));
  return setups;
}

std::vector<Setup> readSpry(Reader& reader) {
  return readGlslangFlags(reader, [](Options&) {});
}

std::vector<Setup> readGlslang(Reader& reader) { return readGlslangFlags(reader, compat::setStandInDefaults); }

std::vector<Setup> readGlslc(Reader& reader) {
  const compat::glslc::Command command = compat::glslc::parseCommandLine(reader.arguments, reader);
  if (command.answer || command.product == compat::Product::Preprocessed) return {};
  std::vector<Setup> setups;
  for (const compat::glslc::Input& input : command.inputs) {
    Options options = command.settings.resolveFor(input.languageOrDefault(), input.entryPoint);
    Setup setup = reader.setup(input.path, std::move(options), input.stageOrDefault(), command.includeFolders);
    setup.nearby = tool::Nearby::Includer;
    std::vector<Diagnostic> ignored;
    const TextPointer text = input.stage ? nullptr : reader.files().read(setup.path);
    if (const auto stated = text ? compat::findStagePragma(text->body(), "", 0, ignored) : std::nullopt)
      setup.stage = stated;
    setups.push_back(std::move(setup));
  }
  return setups;
}

std::vector<Setup> readDxc(Reader& reader) {
  const std::vector<std::string> words = compat::dxc::expandResponseFiles(reader.arguments, reader);
  if (std::ranges::none_of(words, [](const std::string& word) { return word == "-spirv" || word == "/spirv"; }))
    return {};
  const compat::dxc::Command command = compat::dxc::parseArguments(words);
  if (command.answer || command.input.empty() || command.product != compat::dxc::Product::Module) return {};
  return {reader.setup(command.input, command.options, command.stage, command.includeFolders)};
}

using ReadProgram = std::vector<Setup> (*)(Reader&);

ReadProgram readerOf(const CommandLine& line) {
  constexpr std::pair<std::string_view, ReadProgram> kPrograms[] = {{"spry", readSpry},
                                                                    {"glslang", readGlslang},
                                                                    {"glslangValidator", readGlslang},
                                                                    {"glslc", readGlslc},
                                                                    {"dxc", readDxc}};
  const std::string program = line.words.empty() ? "" : tool::nameOf(tool::pathOf(line.words.front()).stem());
  for (const auto& [name, read] : kPrograms) {
    if (name == program) return read;
  }
  return nullptr;
}

}  // namespace

bool compilesShaders(const CommandLine& line) { return readerOf(line) != nullptr; }

std::vector<CommandLine> rowsOf(const CommandLine& line, Files& files, Readings& readings) {
  Reader reader(line, files, readings);
  if (!tool::asksForBatch(reader.arguments)) return {line};
  const tool::BatchRequest batch = tool::parseBatchRequest(reader.arguments);
  const std::string text = reader.textOf(*batch.file);
  std::vector<CommandLine> rows;
  for (const tool::Row& row : tool::splitRows(text)) {
    const std::optional<std::vector<std::string>> own = tool::splitWords(row.text);
    if (!own) throw tool::UsageError(*batch.file + ':' + std::to_string(row.line) + ": a quote is not closed");
    std::vector<std::string>& words = rows.emplace_back(CommandLine{line.folder, {line.words.front()}}).words;
    words.insert(words.end(), batch.commonArguments.begin(), batch.commonArguments.end());
    words.insert(words.end(), own->begin(), own->end());
  }
  return rows;
}

std::vector<Setup> setupsOf(const CommandLine& line, Files& files, Readings& readings) {
  Reader reader(line, files, readings);
  return readerOf(line)(reader);
}

std::vector<std::string> settingWordsOf(const CommandLine& line) {
  constexpr std::string_view kOutputFlags[] = {
      "-o", "--depfile", "--vn", "--variable-name", "--reflect-json", "-MF", "-MT", "-Fo", "-Fh", "-Fc", "-Vn"};
  std::vector<std::string> words;
  for (std::size_t i = 1; i < line.words.size(); ++i) {
    std::ranges::count(kOutputFlags, line.words[i]) > 0 ? void(++i) : words.push_back(line.words[i]);
  }
  return words;
}

}  // namespace spry::lsp
