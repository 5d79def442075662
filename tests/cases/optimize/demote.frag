// Whether the invocation is a helper is asked again after it may have become one.
// RUN: -V -O
// CHECK: OpIsHelperInvocationEXT
// CHECK: OpDemoteToHelperInvocation
// CHECK: OpIsHelperInvocationEXT
#version 450
#extension GL_EXT_demote_to_helper_invocation : require
layout(location = 0) out float changed;

void main() {
  bool before = helperInvocationEXT();
  demote;
  changed = float(before != helperInvocationEXT());
}
