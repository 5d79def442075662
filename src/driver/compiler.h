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

}  // namespace spry
