// The pipeline behind the public interface.
#include "spry/compiler.h"

#include <algorithm>
#include <deque>
#include <list>
#include <unordered_set>
#include <utility>

#include "base/float_environment.h"
#include "base/utf8.h"
#include "driver/extra_warnings.h"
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
#include "spirv/listing.h"

namespace spry {
namespace {

// Whoever asks for HLSL that is not legalized takes on making it valid.
bool leavesIllegal(const Options& options) {
  return dialectOf(options).resources.areValues && options.optimizer.goal == Optimization::None;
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
  Compilation(Workspace& workspace, DefaultFloatEnvironment& environment, const Options& options, Result& result)
      : workspace_(workspace), environment_(environment), options_(options), result_(result), tree_(workspace) {}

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
      result_.reflection = listActiveResources(stages, options_.reflection, workspace_.diagnostics);
    if (hasErrors() || options_.target.client == Client::None) return;
    result_.status = Status::CompileFailed;
    for (Unit* stage : stages) result_.modules.push_back(generateCode(*stage));
  }

 private:
  bool hasErrors() const { return workspace_.diagnostics.errorCount() > 0; }

  Unit& compileUnit(const Source& source) {
    Unit& unit = units_.emplace_back(source.stage, options_.target);
    const Options& options = source.options ? *source.options : options_;
    unit.options = &options;
    workspace_.diagnostics.enterStage(source.stage);
    unit.language.dialect = dialectOf(options);
    const bool isGlsl = options.source.language == SourceLanguage::Glsl;
    const int errorsBefore = workspace_.diagnostics.errorCount();
    const std::size_t reportedBefore = result_.diagnostics.size();
    BraceLog braces;
    (isGlsl ? glsl::compileUnit : hlsl::compileUnit)(workspace_, tree_,
                                                     forReading_.emplace_back(withHostIncludes(options, environment_)),
                                                     source.name, source.text, unit, braces);
    if (options_.dumpBuiltins && isGlsl) result_.tree += printBuiltins(unit.language, tree_.types);
    if (workspace_.diagnostics.errorCount() > errorsBefore) {
      blameUnpairedBrace(braces, workspace_, result_.diagnostics, reportedBefore);
      pointToLaterDefinitions(unit, workspace_.sources, std::span(result_.diagnostics).subspan(reportedBefore));
      return unit;
    }
    if (options_.extraWarnings) warnAboutFlow(unit, workspace_.diagnostics);
    if (options_.dumpTree) result_.tree += printTree(unit, workspace_.sources);
    return unit;
  }

  Module generateCode(Unit& stage) {
    workspace_.diagnostics.enterStage(stage.language.stage);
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
      workspace_.diagnostics.error({stage.location, ""}, "spirv-limit",
                                   "the module needs more than the limit of {} ids", options.maxIdBound);
    }
    if (!hasErrors()) checkBindings(stage, words, options_, workspace_, tree_);
    return {stage.language.stage, std::move(words), !workspace_.diagnostics.failsValidation(stage.language.stage)};
  }

  void printLinked(std::span<Unit* const> stages) {
    for (const Unit* stage : stages) {
      result_.tree += format("\n\nLinked {} stage:\n\n\n{}", stageName(stage->language.stage),
                             printTree(*stage, workspace_.sources));
    }
  }

  Workspace& workspace_;
  DefaultFloatEnvironment& environment_;
  const Options& options_;
  Result& result_;
  Tree tree_;
  std::deque<Unit> units_;
  /// What the tree takes from the options, such as a name, must last as long as it does.
  std::list<Options> forReading_;
};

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
      diagnostics.error({Location::None, source.name}, "empty-source", "the file is empty");
  }
}

void makeWarningsErrors(const Options& options, Result& result) {
  // Without the extra warnings, a build that passes with glslang must pass here.
  const Invalidity leastSpared = options.extraWarnings ? Invalidity::ForPipeline : Invalidity::Conditional;
  for (Diagnostic& diagnostic : result.diagnostics) {
    if (diagnostic.invalidity >= leastSpared) continue;
    diagnostic.severity = Severity::Error;
    if (result.succeeded()) result.status = Status::CompileFailed;
  }
}

template <class Work>
Result runInWorkspace(Arena& arena, const Options& options, Work work) try {
  arena.reset();
  Result result;
  result.status = Status::CompileFailed;
  Workspace workspace(arena, result.diagnostics);
  workspace.diagnostics.nameSettings(options.settingNames);
  try {
    work(workspace, result);
  } catch (const CompileAborted&) {
    // The reason has been reported.
  }
  if (workspace.diagnostics.errorCount() == 0) result.status = Status::Success;
  if (!options.extraWarnings) std::erase_if(result.diagnostics, isExtraWarning);
  if (options.warningsAsErrors) makeWarningsErrors(options, result);
  if (!result.succeeded()) result.modules.clear();
  result.includedFiles = listIncludedFiles(workspace.sources);
  return result;
} catch (const std::bad_alloc&) {
  // Giving the memory back leaves room for the message.
  arena = {};
  Result result;
  result.status = Status::CompileFailed;
  Workspace(arena, result.diagnostics)
      .diagnostics.error({}, "out-of-memory", "there is not enough memory to compile this");
  return result;
}

}  // namespace

struct Compiler::Memory {
  Arena arena;
};

Compiler::Compiler() : memory_(std::make_unique<Memory>()) {}
Compiler::Compiler(Compiler&& other) noexcept = default;
Compiler& Compiler::operator=(Compiler&& other) noexcept = default;
Compiler::~Compiler() = default;

Result Compiler::compile(const Source& source, const Options& options) {
  return compile(std::span(&source, 1), options);
}

Result Compiler::compile(std::span<const Source> sources, const Options& options) {
  DefaultFloatEnvironment environment;
  return runInWorkspace(memory_->arena, options, [&](Workspace& workspace, Result& result) {
    Compilation(workspace, environment, options, result).run(sources);
    if (workspace.diagnostics.errorCount() > 0) blameEmptySources(sources, workspace.diagnostics);
  });
}

Result Compiler::preprocess(const Source& source, const Options& options) {
  DefaultFloatEnvironment environment;
  return runInWorkspace(memory_->arena, options, [&](Workspace& workspace, Result& result) {
    Language language(source.stage, options.target);
    const Options own = withHostIncludes(source.options ? *source.options : options, environment);
    language.isRelaxed = own.relaxedErrors;
    language.dialect = dialectOf(own);
    result.preprocessed = printPreprocessed(workspace, language, own.source, source.name, source.text);
  });
}

std::string listing(std::span<const std::uint32_t> words) {
  // Even a hash table computes with floats.
  const DefaultFloatEnvironment environment;
  return spv::listing(words);
}

}  // namespace spry
