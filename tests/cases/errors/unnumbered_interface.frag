#version 450
in vec4 colour;  // error: needs-location "--auto-map-locations"
uniform sampler2D map;  // error: needs-binding "--auto-map-bindings"
uniform Block { int x; };  // error: needs-binding
layout(binding = 1) uniform subpassInput previous;  // error: needs-attachment-index
void main() {}
