// What every stand-in sets, so that a build which works with its original works with it.
#pragma once

#include "spry/options.h"

namespace spry::compat {

/// The originals' users pass modules on to SPIRV-Cross, and renumber their bindings afterwards.
inline void setStandInDefaults(Options& options) {
  options.extraWarnings = false;
  options.fallsBackToEntryPoint = true;
  options.allowInvalidForClient = true;
  options.bindings.hlslDefaultsToZero = true;
  options.bindings.allowShared = true;
}

}  // namespace spry::compat
