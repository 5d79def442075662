#version 450
layout(row_major) uniform;
layout(binding = 0) uniform Wide { float scalars[2]; mat3x2 matrix; vec3 triple; float filler; } wide;
layout(binding = 1) buffer Tight { float scalars[3]; mat3x2 matrix; dvec3 triple; float rest[]; } tight;
void main() { tight.rest[tight.rest.length() - 1] = wide.filler; }
// CHECK: ArrayStride 4
// CHECK: OpMemberDecorate %Tight 1 ColMajor
// CHECK: OpMemberDecorate %Tight 1 MatrixStride 8
// CHECK: OpMemberDecorate %Tight 1 Offset 16
// CHECK: OpMemberDecorate %Tight 2 Offset 64
// CHECK: OpMemberDecorate %Tight 3 Offset 88
// CHECK: ArrayStride 16
// CHECK: OpMemberDecorate %Wide 1 RowMajor
// CHECK: OpMemberDecorate %Wide 1 Offset 32
// CHECK: OpMemberDecorate %Wide 2 Offset 64
// CHECK: OpMemberDecorate %Wide 3 Offset 76
// CHECK: OpArrayLength
