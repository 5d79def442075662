#version 450
int variable = 1;
layout(locaton = 0) uniform;  // error: unknown-layout "location"
layout(location = 0, component = 2) in vec3 spills;  // error: layout-component
layout(location = 1, component = 1) in mat2 matrix;  // error: layout-component
layout(location = 4) in mat3 three;
layout(location = 6) in vec4 inside;  // error: slot-overlap "three"
layout(location = 7) in vec2 low;
layout(location = 7, component = 2) in vec2 high;
layout(location = 8, binding = 0) in vec4 bound;  // error: misplaced-layout
layout(location = 0, xfb_offset = 2) out float captured;  // error: layout-offset
layout(binding = variable) uniform sampler2D notConstant;  // error: layout-value
layout(set = -1, binding = 0) uniform sampler2D negative;  // error: layout-value
void main() {}
