#pragma once

#include "spry/diagnostic.h"

namespace spry {

bool explainsInvalidModule(const Diagnostic& diagnostic);

/// Whether it is a warning that a build which is clean under glslang could newly get, about a module that is valid.
bool isExtraWarning(const Diagnostic& diagnostic);

}  // namespace spry
