// The headers in glslang/SPIRV.
#include <algorithm>
#include <cstdio>
#include <ostream>

#include "glslang/SPIRV/GlslangToSpv.h"
#include "glslang/SPIRV/disassemble.h"
#include "libglslang/model.h"
#include "support/files.h"
#include "support/hex_text.h"
#include "support/other_programs.h"
#include "support/outputs.h"

namespace glslang {
namespace {

using namespace spry;
using namespace spry::compat;

std::optional<Optimization> goalOf(const SpvOptions& options) {
  if (options.disableOptimizer) return std::nullopt;
  return options.optimizeSize          ? Optimization::Size
         : options.optimizePerformance ? Optimization::Speed
                                       : Optimization::Default;
}

Generation generationOf(const SpvOptions& options) {
  return {.addsLines = options.generateDebugInfo,
          .addsSymbols = options.emitNonSemanticShaderDebugInfo,
          .addsSymbolSource = options.emitNonSemanticShaderDebugSource,
          .strips = options.stripDebugInfo,
          .isLibrary = options.compileOnly,
          .goal = goalOf(options),
          .needsModule = true};
}

void report(const Diagnostic& diagnostic, spv::SpvBuildLogger* logger) {
  const std::string line = render(diagnostic);
  if (!logger) return void(std::fputs(line.c_str(), stderr));
  // The logger adds a label and a line break of its own.
  const std::size_t start = line.find(' ') + 1;
  const std::string text = line.substr(start, line.size() - start - 1);
  diagnostic.severity == Severity::Error ? logger->error(text) : logger->warning(text);
}

void printDisassembly(const Module& module, spv::SpvBuildLogger* logger) {
  const tool::ToolOutcome outcome = tool::runSpirvTool({"spirv-dis"}, tool::bytesOf(module.words));
  if (outcome.kind != tool::ToolOutcome::Kind::Succeeded) return report(errorSaying(outcome.text), logger);
  std::fputs(outcome.text.c_str(), stdout);
}

}  // namespace

void GlslangToSpv(const TIntermediate& intermediate, std::vector<unsigned int>& spirv, spv::SpvBuildLogger* logger,
                  SpvOptions* options) {
  const Program::Step step = intermediate.program->generate(generationOf(options ? *options : SpvOptions()));
  for (const Diagnostic& diagnostic : step.diagnostics) report(diagnostic, logger);
  for (const Module& module : step.result->modules) {
    if (module.stage != intermediate.shader()->rules) continue;
    spirv.insert(spirv.end(), module.words.begin(), module.words.end());
    if (options && options->disassemble) printDisassembly(module, logger);
  }
}

void GlslangToSpv(const TIntermediate& intermediate, std::vector<unsigned int>& spirv, SpvOptions* options) {
  GlslangToSpv(intermediate, spirv, nullptr, options);
}

bool OutputSpvBin(const std::vector<unsigned int>& spirv, const char* path) {
  return tool::writeFile(path, tool::bytesOf(spirv));
}

bool OutputSpvHex(const std::vector<unsigned int>& spirv, const char* path, const char* arrayName) {
  return tool::writeFile(
      path, tool::asHexText(tool::bytesOf(spirv), arrayName ? std::optional<std::string>(arrayName) : std::nullopt));
}

}  // namespace glslang

namespace spv {
namespace {

void addOnce(std::vector<std::string>& list, const std::string& text) {
  if (std::ranges::find(list, text) == list.end()) list.push_back(text);
}

}  // namespace

void SpvBuildLogger::tbdFunctionality(const std::string& text) { addOnce(tbdFeatures, text); }

void SpvBuildLogger::missingFunctionality(const std::string& text) { addOnce(missingFeatures, text); }

std::string SpvBuildLogger::getAllMessages() const {
  const std::pair<const char*, const std::vector<std::string>&> lists[] = {{"TBD functionality: ", tbdFeatures},
                                                                           {"Missing functionality: ", missingFeatures},
                                                                           {"warning: ", warnings},
                                                                           {"error: ", errors}};
  std::string all;
  for (const auto& [label, list] : lists) {
    for (const std::string& text : list) all += label + text + '\n';
  }
  return all;
}

void Disassemble(std::ostream& out, const std::vector<unsigned int>& spirv) { out << spry::listing(spirv); }

}  // namespace spv
