#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_long_vector : require
// RUN: --target-env vulkan1.3
void main() {
  int size = 8;
  coopmat<float, gl_ScopeSubgroup, 16> tooFew;  // error: type-arguments
  coopmat<bool, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> flags;  // error: type-arguments "components"
  vector<float, size> variable;  // error: type-arguments "constant"
  vector<float, 0> empty;  // error: type-arguments "size"
}
