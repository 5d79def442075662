#version 450
// RUN: --target-env vulkan1.2
#extension GL_KHR_memory_scope_semantics : require
layout(local_size_x = 1) in;
shared uint cell;
const int kScope = gl_ScopeWorkgroup, kShared = gl_StorageSemanticsShared, kImage = gl_StorageSemanticsImage;
const int kAcquire = gl_SemanticsAcquire, kRelease = gl_SemanticsRelease, kBoth = gl_SemanticsAcquireRelease;
void main() {
  atomicAdd(cell, 1u, kScope, kShared, kBoth | gl_SemanticsMakeVisible);
  atomicAdd(cell, 1u, kScope, kShared, kShared);  // error: memory-semantics "gl_Semantics constants"
  atomicAdd(cell, 1u, kScope, kAcquire, kAcquire);  // error: memory-semantics "gl_StorageSemantics constants"
  atomicAdd(cell, 1u, kScope, kShared, kAcquire | kRelease);  // error: memory-semantics "only one"
  atomicAdd(cell, 1u, kScope, 0, kAcquire);  // error: memory-semantics "need a storage class"
  atomicAdd(cell, 1u, kScope, kShared, 0);  // error: memory-semantics "relaxed"
  atomicAdd(cell, 1u, kScope, kShared, kAcquire | gl_SemanticsMakeAvailable);  // error: memory-semantics "that release"
  atomicAdd(cell, 1u, kScope, kShared, kRelease | gl_SemanticsMakeVisible);  // error: memory-semantics "that acquire"
  atomicAdd(cell, 1u, kScope, kShared, int(cell));  // error: argument-not-constant
  memoryBarrier(kScope, 0, 0);  // error: memory-semantics "must acquire"
  controlBarrier(kScope, kScope, 0, gl_SemanticsVolatile);  // error: memory-semantics "only to atomics"
  atomicCompSwap(cell, 0u, 1u, kScope, kShared, kBoth, kShared, kAcquire);
  atomicCompSwap(cell, 0u, 1u, kScope, kShared, kBoth, kShared, kRelease);  // error: memory-semantics "nothing is written"
  atomicCompSwap(cell, 0u, 1u, kScope, kShared, kBoth, kImage, kAcquire);  // error: memory-semantics "beyond"
  atomicCompSwap(cell, 0u, 1u, kScope, 0, gl_SemanticsVolatile, 0, 0);  // error: memory-semantics "or neither"
}
