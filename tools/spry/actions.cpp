#include "actions.h"

#include <algorithm>
#include <utility>

#include "descriptions.h"
#include "module_checks.h"
#include "reflection_text.h"
#include "support/files.h"
#include "support/hex_text.h"
#include "support/make_rule.h"

namespace spry::tool {
namespace {

ExitStatus exitStatusOf(const Result& result) {
  return result.succeeded() ? kSuccess : result.status == Status::CompileFailed ? kCompileFailed : kLinkFailed;
}

std::string defaultPath(const Module& module) { return std::string(stageSuffix(module.stage)) + ".spv"; }

std::string outputPath(const Command& command, const Module& module) {
  return command.output.value_or(defaultPath(module));
}

std::string dependencyRules(const Command& command, std::span<const Input> inputs, const Result& result) {
  std::vector<std::string> sources;
  for (const Input& input : command.readsStdin ? std::span<const Input>() : inputs) sources.push_back(input.name);
  sources.insert(sources.end(), command.limitFiles.begin(), command.limitFiles.end());
  sources.insert(sources.end(), result.includedFiles.begin(), result.includedFiles.end());
  std::string rules;
  for (const Module& module : result.modules)
    rules += makeRule(makeTarget(command.output == "-" ? defaultPath(module) : outputPath(command, module)), sources);
  return rules;
}

// The modules come last, so that a kill leaves none that looks up to date.
std::vector<OutputFile> prepareFiles(const Command& command, std::span<const Input> inputs, const Result& result,
                                     std::vector<OutputFile> files) {
  if (command.output && result.modules.size() > 1)
    throw UsageError("-o: one file cannot hold the modules of several stages");
  if (command.depfile) files.push_back({*command.depfile, dependencyRules(command, inputs, result)});
  for (const Module& module : result.modules) {
    const std::string_view bytes = bytesOf(module.words);
    const std::string path = outputPath(command, module);
    files.push_back(command.writesHex ? OutputFile{path, asHexText(bytes, command.arrayName)}
                                      : OutputFile{path, "", bytes});
  }
  return files;
}

ExitStatus writeFiles(std::vector<OutputFile> files, const Command& command, Session& session, Console& console) try {
  session.write(std::move(files));
  return kSuccess;
} catch (const WriteError& error) {
  const std::string message = "Failed to open file: " + error.path + ": " + error.what();
  if (command.printsJson) {
    console.report(Severity::Error, "cannot-write", message);
  } else {
    session.print(Stream::Error, "ERROR: " + message + '\n');
  }
  return kUsageFailed;
}

}  // namespace

ExitStatus preprocess(const Command& command, std::span<const Input> inputs, Session& session, Console& console) {
  ExitStatus status = kSuccess;
  for (const Input& input : inputs) {
    const Result result = session.compiler().preprocess(input.source(), command.options);
    if (result.succeeded()) console.show(result.preprocessed);
    console.report(result);
    status = std::max(status, exitStatusOf(result));
  }
  return status;
}

ExitStatus checkSeparately(const Command& command, std::span<const Input> inputs, Session& session, Console& console) {
  // Editors that run the checker expect the source string's number in place of its name.
  const bool numbersSources = !console.isTerminal() && !command.printsJson && !command.showsAbsolutePaths;
  ExitStatus status = kSuccess;
  for (const Input& input : inputs) {
    Result result = session.compiler().compile(input.source(), command.options);
    for (Diagnostic& diagnostic : result.diagnostics) {
      if (numbersSources && diagnostic.position.file == input.name) diagnostic.position.file.assign(1, '0');
    }
    if (inputs.size() > 1 || !result.diagnostics.empty() || !result.tree.empty()) console.announce(input.name);
    console.report(result);
    status = std::max(status, exitStatusOf(result));
  }
  return status;
}

ExitStatus compileProgram(const Command& command, std::span<const Input> inputs, Session& session, Console& console) {
  std::vector<Source> sources;
  for (const Input& input : inputs) {
    sources.push_back(input.source());
    if (!session.isInBatch()) console.announce(input.name);
  }
  const Result result = session.compiler().compile(sources, command.options);
  console.report(result);
  if (result.succeeded() && command.options.reflection.enabled) console.show(reflectionAsText(result.reflection));
  for (const Module& module : result.modules) {
    if (command.printsListing && command.marksInvalidListings && !module.isValid) console.show("Validation failed\n");
    if (command.printsListing) console.show(listing(module.words));
    if (command.printsDisassembly) console.show(disassemble(module));
    if (command.validates) validate(module, command.options, console);
  }
  std::vector<ModuleWords> modules;
  std::vector<Stage> stages;
  for (const Module& module : result.modules) {
    modules.push_back({module.words});
    stages.push_back(module.stage);
  }
  std::vector<OutputFile> descriptions;
  if (!console.hasErrors()) descriptions = describeInFiles(command, modules, stages, console);
  if (!console.hasErrors())
    return writeFiles(prepareFiles(command, inputs, result, std::move(descriptions)), command, session, console);
  if (command.options.target.client != Client::None && command.outputsOnStdout() == 0)
    console.show("SPIR-V is not generated for failed compile or link\n");
  return result.succeeded() ? kCompileFailed : exitStatusOf(result);
}

ExitStatus reflectModules(const Command& command, std::span<const Input> inputs, Session& session, Console& console) {
  std::vector<std::vector<std::uint32_t>> words;
  words.reserve(inputs.size());
  std::vector<ModuleWords> modules;
  for (const auto& [name, bytes, stage] : inputs) {
    if (bytes.size() % sizeof(std::uint32_t) != 0) {
      console.report(
          Severity::Error, "bad-module",
          name + ": cannot read the module: its size is no multiple of four bytes, so it is cut off or is not SPIR-V");
      return kCompileFailed;
    }
    std::vector<std::uint32_t>& own = words.emplace_back(bytes.size() / sizeof(std::uint32_t));
    std::ranges::copy(bytes, reinterpret_cast<char*>(own.data()));
    modules.push_back({own, name, command.namesEntryPoint ? std::string_view(command.options.entryPoint) : ""});
  }
  std::vector<OutputFile> files = describeInFiles(command, modules, {}, console);
  return console.hasErrors() ? kCompileFailed : writeFiles(std::move(files), command, session, console);
}

}  // namespace spry::tool
