#include "descriptions.h"

#include "interface_json.h"

namespace spry::tool {
namespace {

HostLanguage hostLanguageOf(const Command& command) {
  return command.hostLanguage.value_or(command.hostStructsFile->ends_with(".rs") ? HostLanguage::Rust
                                                                                 : HostLanguage::C);
}

}  // namespace

std::vector<OutputFile> describeInFiles(const Command& command, std::span<const ModuleWords> modules,
                                        std::span<const Stage> stages, Console& console) {
  if (!command.interfaceFile && !command.hostStructsFile) return {};
  const Options& options = command.options;
  ProgramInterface program = describeProgram(modules);
  if (program.status == ProgramStatus::BadModule) {
    console.report(Severity::Error, "bad-module", program.problem);
    return {};
  }
  if (options.target.client == Client::OpenGL) {
    program.status = ProgramStatus::NoLayout;
    program.problem = "the modules are for OpenGL";
  }
  std::vector<OutputFile> files;
  if (command.interfaceFile) {
    if (program.status == ProgramStatus::StagesDisagree && !options.allowInvalid && !options.bindings.allowShared)
      console.report(Severity::Error, "stages-disagree",
                     program.problem + "; move one, or pass --allow-invalid to describe the modules without a layout");
    files.push_back({*command.interfaceFile, programAsJson(program, stages)});
  }
  if (command.hostStructsFile) {
    std::string problem;
    const std::optional<std::string> text =
        hostStructs(program.modules, hostLanguageOf(command), command.hostPrefix, &problem);
    if (!text)
      console.report(Severity::Error, "no-host-struct", "the host cannot have a struct for the shader's: " + problem);
    files.push_back({*command.hostStructsFile, text.value_or("")});
  }
  return files;
}

}  // namespace spry::tool
