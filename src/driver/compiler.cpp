// The pipeline behind the public interface.
#include "spry/compiler.h"

#include <algorithm>
#include <deque>

#include "glsl/front_end.h"
#include "link/link.h"
#include "link/mapper.h"
#include "lower/lower.h"
#include "preprocess/printer.h"
#include "spirv/listing.h"

namespace spry {
namespace {

class Compilation {
 public:
  Compilation(Workspace& workspace, const Options& options, Result& result)
      : workspace_(workspace), options_(options), result_(result), tree_(workspace) {}

  // The status says which phase would be to blame if the compile ended now.
  void run(std::span<const Source> sources) {
    for (const Source& source : sources) {
      glsl::compileUnit(workspace_, tree_, options_, source.name, source.text,
                        units_.emplace_back(source.stage, options_.target));
    }
    if (hasErrors() || options_.linkage == Linkage::None) return;
    result_.status = Status::LinkFailed;
    const std::vector<Unit*> stages = link();
    if (!hasErrors()) mapInterfaces(stages, options_, workspace_, tree_);
    if (hasErrors() || options_.target.client == Client::None) return;
    result_.status = Status::CompileFailed;
    for (Unit* stage : stages)
      result_.modules.push_back({stage->language.stage, lowerToSpirv(*stage, options_, workspace_, tree_)});
  }

 private:
  bool hasErrors() const { return workspace_.diagnostics.errorCount() > 0; }

  std::vector<Unit*> link() {
    std::vector<Unit*> stages;
    for (std::size_t stage = 0; stage < kStageCount; ++stage) {
      std::vector<Unit*> units;
      for (Unit& unit : units_) {
        if (ordinal(unit.language.stage) == stage) units.push_back(&unit);
      }
      if (units.empty()) continue;
      linkStage(units, options_, workspace_, tree_);
      stages.push_back(units.front());
    }
    return stages;
  }

  Workspace& workspace_;
  const Options& options_;
  Result& result_;
  Tree tree_;
  std::deque<Unit> units_;
};

template <class Work>
Result runInWorkspace(Arena& arena, const Options& options, Work work) {
  arena.reset();
  Result result;
  result.status = Status::CompileFailed;
  Workspace workspace(arena, result.diagnostics);
  try {
    work(workspace, result);
  } catch (const CompileAborted&) {
    // The reason has been reported.
  }
  if (workspace.diagnostics.errorCount() == 0) result.status = Status::Success;
  if (options.warningsAsErrors && !result.diagnostics.empty()) {
    for (Diagnostic& diagnostic : result.diagnostics) diagnostic.severity = Severity::Error;
    if (result.succeeded()) result.status = Status::CompileFailed;
  }
  if (!result.succeeded()) result.modules.clear();
  std::vector<std::string>& included = result.includedFiles;
  for (const SourceFile* file : workspace.sources.files()) {
    const bool isNew = file->includedFrom != Location::None &&
                       std::find(included.begin(), included.end(), file->name) == included.end();
    if (isNew) included.emplace_back(file->name);
  }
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
  return runInWorkspace(memory_->arena, options, [&](Workspace& workspace, Result& result) {
    Compilation(workspace, options, result).run(sources);
  });
}

Result Compiler::preprocess(const Source& source, const Options& options) {
  return runInWorkspace(memory_->arena, options, [&](Workspace& workspace, Result& result) {
    Language language(source.stage, options.target);
    result.preprocessed = printPreprocessed(workspace, language, options.source, source.name, source.text);
  });
}

std::string listing(std::span<const std::uint32_t> words) { return spv::listing(words); }

}  // namespace spry
