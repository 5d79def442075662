// RUN: -V --target-env vulkan1.3
#version 450
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
shared uint words[256];
void main() {
  coopmat<float, gl_ScopeSubgroup, 8, 8, gl_MatrixUseAccumulator> tile;
  coopMatLoad(tile, words, 0, 2, gl_CooperativeMatrixLayoutRowBlockedInterleavedARM);
  coopMatLoad(tile, words, 0, 4, gl_CooperativeMatrixLayoutRowBlockedInterleavedARM);  // error: matrix-shapes "16 columns"
  coopMatStore(tile, words, 0, 2, gl_CooperativeMatrixLayoutColumnBlockedInterleavedARM);
  coopMatStore(tile, words, 0, 4, gl_CooperativeMatrixLayoutColumnBlockedInterleavedARM);  // error: matrix-shapes "16 rows"
}
