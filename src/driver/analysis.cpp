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
  if (!findings_) arena_.reset();
  try {
    Findings& findings = findings_ ? *findings_ : findings_.emplace(arena_);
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
  clear();
  run([&](auto& environment, Findings& findings) { runPipeline(sources, options, environment, findings); });
  dropWhatIsBorrowed(*findings_);
  return *findings_;
}

Result Analysis::compileAndForget(std::span<const Source> sources, const Options& options) {
  clear();
  run([&](auto& environment, Findings& findings) { runPipeline(sources, options, environment, findings); });
  return forget();
}

Result Analysis::preprocessAndForget(const Source& source, const Options& options) {
  clear();
  run([&](auto& environment, Findings& findings) { runPreprocessor(source, options, environment, findings); });
  return forget();
}

Result Analysis::add(const Source& source, const Options& options) {
  const std::size_t reportedBefore = findings_ ? findings_->result.diagnostics.size() : 0;
  const std::size_t dumpedBefore = findings_ ? findings_->result.tree.size() : 0;
  const std::size_t sourceCount = findings_ ? findings_->units.size() : 0;
  run([&](auto& environment, Findings& findings) { runFrontEnd(source, options, environment, findings); });
  dropWhatIsBorrowed(*findings_);
  Result result = findings_->result;
  // When memory runs out, the earlier findings go too.
  if (findings_->units.size() >= sourceCount) {
    result.diagnostics.erase(result.diagnostics.begin(), result.diagnostics.begin() + std::ptrdiff_t(reportedBefore));
    result.tree.erase(0, dumpedBefore);
  }
  if (!result.succeeded()) clear();
  return result;
}

Result Analysis::linkAndForget(const Options& options) {
  run([&](auto&, Findings& findings) { runBackEnd(options, findings); });
  return forget();
}

Result Analysis::forget() {
  Result result = std::move(findings_->result);
  findings_.reset();
  return result;
}

}  // namespace spry
