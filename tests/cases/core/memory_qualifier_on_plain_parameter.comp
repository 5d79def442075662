#version 450
// warning@3: misplaced-qualifier
void fill(writeonly int values[2]) { values = int[](3, 4); }
void main() { fill(int[](0, 0)); }
// CHECK: OpFunctionParameter
// CHECK-NOT: NonReadable
