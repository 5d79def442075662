// RUN: -V -R --target-env vulkan1.3
// CHECK: OpBufferPointerEXT
#version 460
#extension GL_EXT_structured_descriptor_heap : require
layout(buffer_type) buffer Counts { uint total; };
struct Material { texture2D albedo; Counts counts; };
resourceheap Scene { Material materials[]; } scene;
void main() { scene.materials[1].counts.total = 1u; }
