// The streams of a geometry shader. Any function may append to one before the entry point has said which outputs it
// stands for, so `Append` and `RestartStrip` call functions that get their bodies last.
#pragma once

#include "front/hlsl/entry/stage_io.h"
#include "sema/separator.h"

namespace spry::hlsl {

bool callsStream(const Context& context, const Expr& expr);
/// Makes the functions that write the entry point's streams, and says which calls must be led to them.
void defineStreams(Interface& interface, Substitutes& substitutes);

}  // namespace spry::hlsl
