#version 450
const Constants { int a; };  // error: block-storage
layout(binding = 0) uniform Opaque { sampler2D map; };  // error: opaque-storage
layout(binding = 1) uniform Mixed { buffer int b; };  // error: conflicting-qualifiers
layout(push_constant) uniform Push { int c; } pushes[2];  // error: block-array
layout(binding = 2) uniform Nested { struct Inner { int d; } inner; };  // error: nested-struct-definition
void main() {}
