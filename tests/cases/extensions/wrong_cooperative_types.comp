// RUN: -V --target-env vulkan1.3
#version 450
#extension GL_KHR_memory_scope_semantics : require
#extension GL_NV_cooperative_matrix : require
#extension GL_NV_cooperative_matrix2 : require
#extension GL_NV_cooperative_vector : require
#extension GL_EXT_null_initializer : require
layout(binding = 0) buffer Data { coopvecNV<float, 6> stored; };  // error: opaque-storage "'buffer' memory"
shared tensorLayoutNV<2> common2;  // error: opaque-storage "'shared' memory"
struct Wrapped { coopvecNV<int, 4> inside; int count; } wrapped;
coopmat<int, gl_ScopeSubgroup, 8, 8, gl_MatrixUseA> integers;
void main() {
  wrapped == wrapped;  // error: operand-types
  bool(wrapped.inside);  // error: constructor-arguments
  ~integers;  // error: operand-types
  tensorLayoutNV<2> empty = {};  // error: initializer-type "no zero value"
  coopmat<float, gl_ScopeSubgroup, 16, true, gl_MatrixUseA> a;  // error: type-arguments "write this as"
  coopmat<float, gl_ScopeSubgroup, 16, 16, 3> b;  // error: type-arguments "use"
  fcoopmatNV<32, gl_ScopeInvocation, 16, 16> c;  // error: type-arguments "scope"
  tensorLayoutNV<2, 5> d;  // error: type-arguments "clamp"
  tensorViewNV<2, 1> e;  // error: type-arguments "write this as"
  tensorViewNV<3, false, 0, 3, 1> f;  // error: type-arguments "permutation"
  tensorViewNV<2, false, 1, 1> g;  // error: type-arguments "permutation"
}
