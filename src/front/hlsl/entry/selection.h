// Which functions are entry points, and of which stages.
#pragma once

#include <string_view>
#include <vector>

#include "front/hlsl/context.h"

namespace spry::hlsl {

struct Selected {
  Routine* routine;
  Stage stage;
  /// In the module.
  Name name;
};

/// Those that the options ask for. Empty after an error, and for a source that needs none and has none.
std::vector<Selected> selectEntryPoints(Context& context);

/// The first function of this name that has a body and is no method, or null.
Routine* findDefined(const Context& context, std::string_view name);

}  // namespace spry::hlsl
