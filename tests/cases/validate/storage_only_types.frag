#version 450
// RUN: --target-env vulkan1.3
#extension GL_EXT_bfloat16 : require
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
layout(location = 0) out bfloat16_t brain;  // error: io-type "bfloat16_t"
struct Tile { coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> cells; };
layout(binding = 0) buffer Tiles { Tile first; };  // error: opaque-storage "'buffer' memory"
void count(uimage2D counts) { imageAtomicAdd(counts, ivec2(0), 1u); }  // error: atomic-image-format
void main() { bfloat16_t(true); }  // error: constructor-arguments "go through"
