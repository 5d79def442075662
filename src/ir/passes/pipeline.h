// Runs passes, and in a checked build the verifier after each.
#pragma once

#include <string_view>

#include "ir/passes/passes.h"

namespace spry::ir {

/// It works on one function or on the whole module.
struct Pass {
  std::string_view name;
  /// Returns whether it has made work for another round.
  bool (*onFunction)(Module&, Function&, Policy&) = nullptr;
  void (*onModule)(Module&, Policy&) = nullptr;
};

/// Null for an unknown name.
const Pass* findPass(std::string_view name);

/// A pass for one function runs on each in turn. If the policy asks for checks and the pass breaks an invariant, this
/// throws a `std::logic_error` that names the pass.
void runPass(const Pass& pass, Module& module, Policy& policy);

void runPipeline(Module& module, Policy& policy);

}  // namespace spry::ir
