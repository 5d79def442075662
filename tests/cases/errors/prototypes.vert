#version 450
int result(int x);
float result(int x);  // error: prototype-mismatch "int"
void direction(in int x);
void direction(out int x);  // error: prototype-mismatch
void voidParameter(int a, void b);  // error: void-type
void opaqueOutput(out sampler2D s);  // error: opaque-storage
sampler2D opaqueResult();  // error: opaque-storage
void storage(uniform int x);  // error: misplaced-qualifier
void main() {}
