// The whole pipeline, from sources to modules.
#include "driver/compiler.h"

#include <algorithm>
#include <deque>
#include <list>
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

// The include callback is the host's code, so it runs in the host's floating-point environment.
Options withHostIncludes(const Options& options, DefaultFloatEnvironment& environment) {
  Options copy = options;
  if (!options.source.include) return copy;
  copy.source.include = [&](const IncludeRequest& request) {
    const DefaultFloatEnvironment::Pause pause(environment);
    return options.source.include(request);
  };
  return copy;
}

class Compilation {
 public:
  Compilation(Analysis::Findings& findings, DefaultFloatEnvironment& environment, const Options& options)
      : workspace_(findings.workspace),
        environment_(environment),
        options_(options),
        result_(findings.result),
        tree_(findings.tree),
        units_(findings.units),
        unitOptions_(findings.options) {}

  // The status says which phase would be to blame if the compile ended now.
  void run(std::span<const Source> sources) {
    workspace_.diagnostics.allowInvalid(allowedInvalidity(sources, options_));
    std::vector<Unit*> units;
    for (const Source& source : sources) units.push_back(&compileUnit(source));
    if (hasErrors() || options_.linkage == Linkage::None) return;
    result_.status = Status::LinkFailed;
    const std::vector<Unit*> stages = linkProgram(units, options_, workspace_, tree_);
    if (!hasErrors() && options_.dumpTree) printLinked(stages);
    if (!hasErrors()) placeInterface(stages, options_, workspace_, tree_);
    if (!hasErrors() && options_.reflection.enabled)
      result_.reflection = listActiveResources(stages, tree_, options_.reflection, workspace_.diagnostics);
    if (hasErrors() || options_.target.client == Client::None) return;
    result_.status = Status::CompileFailed;
    for (Unit* stage : stages) result_.modules.push_back(generateCode(*stage));
  }

 private:
  bool hasErrors() const { return workspace_.diagnostics.errorCount() > 0; }

  Unit& compileUnit(const Source& source) {
    Unit& unit = units_.emplace_back(source.stage, options_.target);
    const Options& options =
        unitOptions_.emplace_back(withHostIncludes(source.options ? *source.options : options_, environment_));
    unit.options = &options;
    workspace_.diagnostics.enterStage(source.stage);
    unit.language.dialect = dialectOf(options);
    unit.language.hasStage = source.hasStage;
    const bool isGlsl = options.source.language == SourceLanguage::Glsl;
    const int errorsBefore = workspace_.diagnostics.errorCount();
    const std::size_t reportedBefore = result_.diagnostics.size();
    BraceLog braces;
    (isGlsl ? glsl::compileUnit : hlsl::compileUnit)(workspace_, tree_, options, source.name, source.text, unit,
                                                     braces);
    if (options_.dumpBuiltins && isGlsl) result_.tree += printBuiltins(unit.language, tree_.types);
    if (workspace_.diagnostics.errorCount() > errorsBefore) {
      blameUnpairedBrace(braces, workspace_, result_.diagnostics, reportedBefore);
      pointToLaterDefinitions(unit, workspace_.sources, std::span(result_.diagnostics).subspan(reportedBefore));
      return unit;
    }
    warnAboutFlow(unit, workspace_.diagnostics);
    if (options_.dumpTree) result_.tree += printTree(unit, workspace_.sources);
    return unit;
  }

  Module generateCode(Unit& stage) {
    workspace_.diagnostics.enterStage(stage.entry().stage);
    const Options& options = *stage.options;
    const Optimization goal = options.optimizer.goal;
    const bool legalizes = stage.language.dialect.resources.areValues && goal != Optimization::None;
    const bool optimizes = legalizes || goal == Optimization::Speed || goal == Optimization::Size;
    prepareForTarget(stage, options_, workspace_, tree_);
    spv::Provenance provenance;
    std::vector<std::uint32_t> words =
        lowerToSpirv(stage, options, workspace_, tree_, optimizes ? &provenance : nullptr);
    if (optimizes && !hasErrors()) optimizeModule(words, provenance, options.optimizer, legalizes, workspace_);
    constexpr std::size_t kBoundWord = 3;
    if (!hasErrors() && words[kBoundWord] > options.maxIdBound) {
      workspace_.diagnostics.report({stage.location, ""}, Problem::TooManyIds, options.maxIdBound);
    }
    if (!hasErrors()) checkBindings(stage, words, options_, workspace_, tree_);
    return {stage.entry().stage, std::move(words), !workspace_.diagnostics.failsValidation(stage.entry().stage)};
  }

  void printLinked(std::span<Unit* const> stages) {
    for (const Unit* stage : stages) {
      result_.tree += format("\n\nLinked {} stage:\n\n\n{}", stageName(stage->entry().stage),
                             printTree(*stage, workspace_.sources));
    }
  }

  Workspace& workspace_;
  DefaultFloatEnvironment& environment_;
  const Options& options_;
  Result& result_;
  Tree& tree_;
  std::deque<Unit>& units_;
  /// What the tree takes from the options, such as a name, must last as long as it does.
  std::list<Options>& unitOptions_;
};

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

void runPipeline(std::span<const Source> sources, const Options& options, DefaultFloatEnvironment& environment,
                 Analysis::Findings& findings) {
  Diagnostics& diagnostics = findings.workspace.diagnostics;
  Compilation(findings, environment, options).run(sources);
  if (diagnostics.errorCount() > 0) blameEmptySources(sources, diagnostics);
}

void runPreprocessor(const Source& source, const Options& options, DefaultFloatEnvironment& environment,
                     Analysis::Findings& findings) {
  Language language(source.stage, options.target);
  const Options own = withHostIncludes(source.options ? *source.options : options, environment);
  language.isRelaxed = own.relaxedErrors;
  language.dialect = dialectOf(own);
  language.hasStage = source.hasStage;
  findings.result.preprocessed = printPreprocessed(findings.workspace, language, own.source, source.name, source.text);
}

}  // namespace spry
