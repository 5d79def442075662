// Rewrites of one construct into less control flow. Each takes a cursor at the construct, and leaves it at the first
// node of what has taken its place.
#pragma once

#include <optional>

#include "ir/module.h"

namespace spry::ir {

/// Replaces the construct with one of its regions, which only its terminator may leave for the merge.
/// Returns the place after that region's code, if the code after the construct is still reached.
std::optional<Cursor> dissolve(Module& module, Cursor at, Region& region);

/// Turns an `if` with an arm that only breaks or continues into a conditional jump and the other arm.
bool turnIntoJump(Module& module, Cursor at);

/// Turns an `if` that only picks between cheap values into selections.
bool turnIntoSelects(Module& module, Cursor at);

/// Leaves a switch on a constant with one region: the case that is taken, and those that it falls into.
void pickCase(Module& module, Construct& selection);

/// Whether one of the two rewrites of an `if` would apply.
bool canSimplifyShape(Module& module, Construct& construct);

}  // namespace spry::ir
