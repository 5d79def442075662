#version 450
void called() {}
void uncalled() {}
void main() { called(); }
// CHECK: %called_ = OpFunction
// CHECK-NOT: uncalled
