#version 450
#extension GL_KHR_memory_scope_semantics : require
shared uint cell;
void main() {
  atomicStore(cell, 1u, gl_ScopeWorkgroup, gl_StorageSemanticsShared, gl_SemanticsRelease);
  atomicStore(cell, 1u, gl_ScopeWorkgroup, gl_StorageSemanticsShared, gl_SemanticsAcquire);  // error: memory-semantics
  atomicLoad(cell, gl_ScopeWorkgroup, gl_StorageSemanticsShared, gl_SemanticsRelease);  // error: memory-semantics
}
