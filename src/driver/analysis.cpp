#include "driver/analysis.h"

#include <new>
#include <string>
#include <string_view>

#include <utility>
#include <vector>

#include "base/float_environment.h"
#include "driver/compiler.h"

namespace spry {
namespace {

void dropWhatIsBorrowed(Analysis::Findings& findings) {
  Workspace& workspace = findings.workspace;
  workspace.observer = nullptr;
  workspace.lexedFiles = nullptr;
  workspace.diagnostics.nameSettings(kSpryFlags);
  for (Options& options : findings.options) {
    options.source.include = nullptr;
    options.settingNames = kSpryFlags;
  }
  // The source manager holds the included files already.
  for (SourceFile* file : workspace.sources.files()) {
    if (file->includedFrom == Location::None)
      file->original = file->splices.empty() ? file->text : workspace.arena.copyText(file->original);
  }
}

}  // namespace

template <class Work>
void Analysis::run(Work work) {
  DefaultFloatEnvironment environment;
  findings_.reset();
  arena_.reset();
  try {
    Findings& findings = findings_.emplace(arena_);
    findings.result.status = Status::CompileFailed;
    findings.workspace.observer = observer;
    findings.workspace.lexedFiles = lexedFiles;

    try {
      work(environment, findings);
    } catch (const CompileAborted&) {
      // The reason has been reported.
    }
    completeResult(findings.workspace, findings.result);
  } catch (const std::bad_alloc&) {
    // Giving the memory back leaves room for the message.
    findings_.reset();
    arena_ = {};
    findings_.emplace(arena_).result.status = Status::CompileFailed;
    findings_->workspace.diagnostics.report({}, Problem::OutOfMemory);
  } catch (...) {
    // From the host's code, such as its include callback.
    findings_.reset();
    throw;
  }
}

Analysis::Findings& Analysis::compile(std::span<const Source> sources, const Options& options) {
  run([&](auto& environment, Findings& findings) { runPipeline(sources, options, environment, findings); });
  dropWhatIsBorrowed(*findings_);
  return *findings_;
}

Result Analysis::compileAndForget(std::span<const Source> sources, const Options& options) {
  run([&](auto& environment, Findings& findings) { runPipeline(sources, options, environment, findings); });
  return forget();
}

Result Analysis::preprocessAndForget(const Source& source, const Options& options) {
  run([&](auto& environment, Findings& findings) { runPreprocessor(source, options, environment, findings); });
  return forget();
}

Result Analysis::forget() {
  Result result = std::move(findings_->result);
  findings_.reset();
  return result;
}

}  // namespace spry
