
#include "driver/compiler.h"

#include <algorithm>
#include <deque>
#include <list>
#include <unordered_set>
#include <utility>

#include "base/float_environment.h"
#include "base/utf8.h"
#include "driver/optimize.h"
#include "dump/builtin_dump.h"
#include "dump/tree_dump.h"
#include "front/common/later_definitions.h"
#include "front/common/unpaired_brace.h"
#include "front/glsl/parse/front_end.h"
#include "front/hlsl/parse/front_end.h"
#include "link/link.h"
#include "lower/lower.h"
#include "preprocess/printer.h"
#include "preprocess/token_feed.h"
#include "reflect/active_resources.h"
#include "sema/flow_warnings.h"

namespace spry {
namespace {

// Whoever asks for HLSL that is not legalized takes on making it valid.
bool leavesIllegal(const Options& options) {
  const Dialect::Resources rules = dialectOf(options).resources;
  return rules.areValues && !rules.areCheckedUnlegalized && options.optimizer.goal == Optimization::None;
}

Invalidity allowedInvalidity(std::span<const Source> sources, const Options& options) {
  const auto isLeftIllegal = [&](const Source& source) {
    return leavesIllegal(source.options ? *source.options : options);
  };
  if (options.allowInvalid || std::ranges::any_of(sources, isLeftIllegal)) return Invalidity::ForSpirv;
  return options.allowInvalidForClient ? Invalidity::ForClient : Invalidity::Conditional;
}

template <class FrontEnd>
void readUnit(const Source& source, Unit& unit, Workspace& workspace, Tree& tree, BraceLog& braces) {
  Preprocessor preprocessor(workspace, unit.language, unit.options->source, source.name, source.text);
  unit.location = preprocessor.versionLocation();
  TokenFeed feed(preprocessor);
  FrontEnd frontEnd(workspace, tree, *unit.options, unit, feed, braces);
  while (frontEnd.parseNext()) {
  }
  frontEnd.finish();
}

Unit& compileUnit(const Source& source, const Options& options, DefaultFloatEnvironment& environment,
                  Analysis::Findings& findings) {
  auto& [result, workspace, tree, units, unitOptions] = findings;
  const Options& own =
      unitOptions.emplace_back(withHostIncludes(source.options ? *source.options : options, environment));
  Unit& unit = units.emplace_back(languageOf(source, own, options.target));
  unit.options = &own;
  workspace.diagnostics.enterStage(source.stage);
  const bool isGlsl = own.source.language == SourceLanguage::Glsl;
  const int errorsBefore = workspace.diagnostics.errorCount();
  const std::size_t reportedBefore = result.diagnostics.size();
  BraceLog braces;
  (isGlsl ? readUnit<glsl::FrontEnd> : readUnit<hlsl::FrontEnd>)(source, unit, workspace, tree, braces);
  if (options.dumpBuiltins && isGlsl) result.tree += printBuiltins(unit.language, tree.types);
  if (workspace.diagnostics.errorCount() > errorsBefore) {
    blameUnpairedBrace(braces, workspace, result.diagnostics, reportedBefore);
    pointToLaterDefinitions(unit, workspace.sources, std::span(result.diagnostics).subspan(reportedBefore));
    return unit;
  }
  warnAboutFlow(unit, workspace.diagnostics);
  if (options.dumpTree) result.tree += printTree(unit, workspace.sources);
  return unit;
}

Module generateCode(Unit& stage, const Options& shared, Workspace& workspace, Tree& tree) {
  Diagnostics& diagnostics = workspace.diagnostics;
  diagnostics.enterStage(stage.entry().stage);
  const Options& options = *stage.options;
  const Optimization goal = options.optimizer.goal;
  const bool legalizes = stage.language.dialect.resources.areValues && goal != Optimization::None;
  const bool optimizes = legalizes || goal == Optimization::Speed || goal == Optimization::Size;
  prepareForTarget(stage, shared, workspace, tree);
  spv::Provenance provenance;
  std::vector<std::uint32_t> words = lowerToSpirv(stage, options, workspace, tree, optimizes ? &provenance : nullptr);
  if (optimizes && !diagnostics.hasErrors()) optimizeModule(words, provenance, options.optimizer, legalizes, workspace);
  constexpr std::size_t kBoundWord = 3;
  if (!diagnostics.hasErrors() && words[kBoundWord] > options.maxIdBound)
    diagnostics.report({stage.location, ""}, Problem::TooManyIds, options.maxIdBound);
  if (!diagnostics.hasErrors()) checkBindings(stage, words, shared, workspace, tree);
  return {stage.entry().stage, std::move(words), !diagnostics.failsValidation(stage.entry().stage)};
}

std::string printLinked(std::span<Unit* const> stages, SourceManager& sources) {
  std::string text;
  for (const Unit* stage : stages)
    text += format("\n\nLinked {} stage:\n\n\n{}", stageName(stage->entry().stage), printTree(*stage, sources));
  return text;
}

std::vector<std::string> listIncludedFiles(const SourceManager& sources) {
  std::vector<std::string> names;
  std::unordered_set<std::string_view> seen;
  for (const Name name : sources.includedNames()) {
    if (seen.insert(name.text()).second) names.emplace_back(name.text());
  }
  return names;
}

// An empty source is legal, so the errors speak only of what it lacks: a version, or an entry point.
void blameEmptySources(std::span<const Source> sources, Diagnostics& diagnostics) {
  for (const Source& source : sources) {
    std::string_view text = source.text;
    consumePrefix(text, kByteOrderMark);
    if (text.find_first_not_of(" \t\r\n") == std::string_view::npos)
      diagnostics.report({Location::None, source.name}, Problem::EmptySource);
  }
}

}  // namespace

void configureDiagnostics(Diagnostics& diagnostics, std::span<const Source> sources, const Options& options) {
  diagnostics.nameSettings(options.settingNames);
  diagnostics.followWarningOptions(options);
  diagnostics.allowInvalid(allowedInvalidity(sources, options));
}

Options withHostIncludes(const Options& options, DefaultFloatEnvironment& environment) {
  Options copy = options;
  if (!options.source.include) return copy;
  copy.source.include = [&](const IncludeRequest& request) {
    const DefaultFloatEnvironment::Pause pause(environment);
    return options.source.include(request);
  };
  return copy;
}

Language languageOf(const Source& source, const Options& own, const Target& target) {
  Language language(source.stage, target);
  language.hasStage = source.hasStage;
  language.isRelaxed = own.relaxedErrors;
  language.dialect = dialectOf(own);
  (own.source.language == SourceLanguage::Glsl ? glsl::FrontEnd::prepare : hlsl::FrontEnd::prepare)(language, own);
  return language;
}

void linkAndGenerate(std::span<Unit* const> units, const Options& options, Workspace& workspace, Tree& tree,
                     Result& result) {
  Diagnostics& diagnostics = workspace.diagnostics;
  if (diagnostics.hasErrors() || options.linkage == Linkage::None) return;

  const std::size_t reportedBefore = result.diagnostics.size();
  result.status = Status::LinkFailed;
  const std::vector<Unit*> stages = linkProgram(units, options, workspace, tree);
  if (!diagnostics.hasErrors() && options.dumpTree) result.tree += printLinked(stages, workspace.sources);
  if (!diagnostics.hasErrors()) placeInterface(stages, options, workspace, tree);
  if (!diagnostics.hasErrors() && options.reflection.enabled)
    result.reflection = listActiveResources(stages, tree, options.reflection, diagnostics);
  if (!diagnostics.hasErrors() && options.target.client != Client::None) {
    result.status = Status::CompileFailed;
    for (Unit* stage : stages) result.modules.push_back(generateCode(*stage, options, workspace, tree));
  }
  result.lateWarningCount = result.diagnostics.size() - reportedBefore;
}

void completeResult(Workspace& workspace, Result& result) {
  workspace.diagnostics.makeWarningsErrors();
  if (!workspace.diagnostics.hasErrors()) result.status = Status::Success;
  if (!result.succeeded()) result.modules.clear();
  result.includedFiles = listIncludedFiles(workspace.sources);
}

void runPipeline(std::span<const Source> sources, const Options& options, DefaultFloatEnvironment& environment,
                 Analysis::Findings& findings) {
  Diagnostics& diagnostics = findings.workspace.diagnostics;
  configureDiagnostics(diagnostics, sources, options);
  std::vector<Unit*> units;
  for (const Source& source : sources) units.push_back(&compileUnit(source, options, environment, findings));
  linkAndGenerate(units, options, findings.workspace, findings.tree, findings.result);
  if (diagnostics.hasErrors()) blameEmptySources(sources, diagnostics);
}

void runFrontEnd(const Source& source, const Options& options, DefaultFloatEnvironment& environment,
                 Analysis::Findings& findings) {
  Diagnostics& diagnostics = findings.workspace.diagnostics;
  configureDiagnostics(diagnostics, {&source, 1}, options);
  compileUnit(source, options, environment, findings);
  if (diagnostics.hasErrors()) blameEmptySources({&source, 1}, diagnostics);
}

void runBackEnd(const Options& options, Analysis::Findings& findings) {
  Diagnostics& diagnostics = findings.workspace.diagnostics;
  std::vector<Unit*> units;
  std::vector<Source> sources;
  for (Unit& unit : findings.units) {
    units.push_back(&unit);
    sources.push_back({.options = unit.options});
  }
  configureDiagnostics(diagnostics, sources, options);
  findings.result.status = Status::LinkFailed;
  for (const Unit* unit : units) {
    if (unit->language.target != options.target) diagnostics.fatal({unit->location, ""}, Problem::OtherTarget);
  }
  linkAndGenerate(units, options, findings.workspace, findings.tree, findings.result);
}

void runPreprocessor(const Source& source, const Options& options, DefaultFloatEnvironment& environment,
                     Analysis::Findings& findings) {
  configureDiagnostics(findings.workspace.diagnostics, {&source, 1}, options);
  const Options own = withHostIncludes(source.options ? *source.options : options, environment);
  Language language = languageOf(source, own, options.target);
  findings.result.preprocessed = printPreprocessed(findings.workspace, language, own.source, source.name, source.text);
}

}  // namespace spry
