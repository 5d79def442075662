#include "job.h"

#include "host.h"
#include "spry/diagnostics_json.h"
#include "support/files.h"
#include "support/json.h"
#include "units.h"

namespace spry::web {
namespace {

using tool::UsageError;

void refuseFlagsOfTheCommand(const tool::Command& command, std::size_t sourceCount) {
  const std::pair<bool, const char*> kinds[] = {
      {command.inputs.size() != sourceCount || !command.limitFiles.empty() || !command.includeFolders.empty(),
       "reads files"},
      {command.output || command.depfile || command.interfaceFile || command.hostStructsFile || command.writesHex,
       "writes files"},
      {command.action != tool::Command::Action::Compile || command.printsListing || command.printsJson ||
           command.options.reflection.enabled || command.options.dumpTree || command.options.dumpBuiltins,
       "prints"},
      {command.validates || command.printsDisassembly, "runs SPIRV-Tools"}};
  for (const auto& [isGiven, deed] : kinds) {
    if (isGiven) throw UsageError(std::string("a flag that ") + deed + " is only for the command");
  }
}

void countColumnsInUnits(Position& position) {
  const Units units(position.lineText);
  for (int* column : {&position.column, &position.endColumn}) {
    if (*column > 0) *column = static_cast<int>(units.fromBytes(static_cast<std::size_t>(*column - 1))) + 1;
  }
}

}  // namespace

Job readJob(std::vector<std::string> texts, std::size_t flagCount) {
  Job job;
  std::vector<const char*> arguments;
  for (const std::string& flag : std::span(texts).first(flagCount)) arguments.push_back(flag.c_str());
  // Only the suffix of a name counts here, and it must not pass for a flag.
  std::vector<std::string> paths;
  for (std::size_t i = flagCount; i + 2 < texts.size(); i += 3) {
    const std::string& stage = texts[i + 1];
    if (!stage.empty() && !stageFromSuffix(stage)) throw UsageError("'" + stage + "' is no stage");
    if (!stage.empty() && texts.size() == flagCount + 3) arguments.insert(arguments.end(), {"-S", stage.c_str()});
    paths.push_back("./" + texts[i]);
    job.inputs.push_back({std::move(texts[i]), std::move(texts[i + 2]), stageFromSuffix(stage)});
  }
  for (const std::string& path : paths) arguments.push_back(path.c_str());
  job.command = tool::parseCommandLine(arguments, [](Options&) {});
  refuseFlagsOfTheCommand(job.command, job.inputs.size());
  for (auto& [name, text, stage] : job.inputs) {
    if (!stage) stage = job.command.stage ? job.command.stage : tool::stageOfFile(name);
    if (!stage && !job.command.isHlsl())
      throw UsageError(name + ": the name gives no stage; use a suffix such as .frag, or give the stage");
  }
  job.command.options.source.include = includeFromHost;
  return job;
}

void replyWithResult(Result result, const tool::Command& command) {
  if (command.hidesWarnings)
    std::erase_if(result.diagnostics, [](const Diagnostic& each) { return each.severity == Severity::Warning; });
  std::string log;
  for (Diagnostic& diagnostic : result.diagnostics) {
    log += render(diagnostic, DiagnosticStyle::Annotated);
    countColumnsInUnits(diagnostic.position);
    for (Note& note : diagnostic.notes) countColumnsInUnits(note.position);
    for (Fix& fix : diagnostic.fixes) countColumnsInUnits(fix.position);
  }
  tool::JsonWriter json;
  json.object([&] {
    json.key("succeeded").boolean(result.succeeded());
    json.key("diagnostics").literal(tool::diagnosticsAsJson(result.diagnostics));
    json.key("log").string(log);
    json.key("preprocessed").string(result.preprocessed);
    json.key("includedFiles").array(result.includedFiles, [&](const std::string& name) { json.string(name); });
    json.key("stages").array(result.modules, [&](const Module& module) { json.string(stageSuffix(module.stage)); });
  });
  reply(json.text());
  for (const Module& module : result.modules) reply(tool::bytesOf(module.words));
}

}  // namespace spry::web
