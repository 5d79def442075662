#version 450
// RUN: -C
layout(location = 0, component = 0) flat in uint count;
layout(location = 0, component = 1) flat in int delta;
layout(location = 0, component = 2) flat in float ratio;  // error: slot-overlap "same kind"
layout(location = 1, component = 0) smooth in vec2 near;
layout(location = 1, component = 2) in float implied;
layout(location = 1, component = 3) centroid in float far;  // error: slot-overlap "same interpolation"
layout(location = 2) flat in dvec3 wide;
layout(location = 3, component = 2) flat in double fits;
layout(location = 4) flat in dvec4 wider;
layout(location = 5, component = 2) flat in double clashes;  // error: slot-overlap "taken by 'wider'"
void main() {}
