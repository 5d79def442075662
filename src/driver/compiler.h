// The whole pipeline, from sources to modules.
#pragma once

#include <span>

#include "base/float_environment.h"
#include "driver/analysis.h"

namespace spry {

/// Each fills `findings`, and may throw `CompileAborted`.
void runPipeline(std::span<const Source> sources, const Options& options, DefaultFloatEnvironment& environment,
                 Analysis::Findings& findings);
void runPreprocessor(const Source& source, const Options& options, DefaultFloatEnvironment& environment,
                     Analysis::Findings& findings);
/// The two halves of `runPipeline`. The first is run for each source.
void runFrontEnd(const Source& source, const Options& options, DefaultFloatEnvironment& environment,
                 Analysis::Findings& findings);
void runBackEnd(const Options& options, Analysis::Findings& findings);

// The steps before and after the front end, in their order.

void configureDiagnostics(Diagnostics& diagnostics, std::span<const Source> sources, const Options& options);
/// The include callback is the host's code, so it runs in the host's floating-point environment.
Options withHostIncludes(const Options& options, DefaultFloatEnvironment& environment);
/// Before any of the source is read. `own` are the options that it is read with.
Language languageOf(const Source& source, const Options& own, const Target& target);
/// Goes as far as the options say. The status of `result` says which phase would be to blame if it ended there.
void linkAndGenerate(std::span<Unit* const> units, const Options& options, Workspace& workspace, Tree& tree,
                     Result& result);
void completeResult(Workspace& workspace, Result& result);

}  // namespace spry
