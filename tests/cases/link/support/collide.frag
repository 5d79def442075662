#version 450
layout(location = 0) out vec4 second;  // error: slot-overlap "location 0"
layout(constant_id = 3) const int two = 2;  // error: slot-overlap "constant_id 3"
layout(binding = 0) uniform Sphere { float radius; };  // error: name-clash
float start = 2.0;  // error: declaration-mismatch "initializer"
