#version 460
#extension GL_EXT_buffer_reference : require
#extension GL_EXT_nonuniform_qualifier : require
layout(buffer_reference) buffer Node { int value; };
layout(location = 0) flat in Node passed;  // error: io-type "uvec2"
layout(location = 1) in Data { nonuniformEXT float index; } data;  // error: misplaced-qualifier
nonuniformEXT const int one = 1;  // error: misplaced-qualifier
uint count(atomic_uint counter);  // error: unavailable "Vulkan"
void follow(Node node) {
  const Node same = node;  // error: misplaced-qualifier "readonly"
}
void main() {}
