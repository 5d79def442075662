// Declarations that are only qualifiers, such as `layout(triangles) in;`, and what follows from them.
#pragma once

#include "front/glsl/context.h"
#include "front/glsl/specifiers.h"

namespace spry::glsl {

void declareDefaults(Context& context, const WrittenQualifiers& qualifiers, Location end);

/// Applies the settings that belong on the built-in `variable`, or on no variable if it is empty.
void applySettings(Context& context, const WrittenQualifiers& qualifiers, std::string_view variable);

/// Gives an array with one element for each vertex the length that the stage's layout says, now or when it is declared.
void sizePerVertexArray(Context& context, Variable& variable, Subject at);

/// Sets the value of gl_WorkGroupSize from the layout so far.
void updateWorkgroupSize(Context& context, Variable& workgroupSize);

/// The checks that need the whole source.
void finishStage(Context& context);

}  // namespace spry::glsl
