// RUN: -V --hlsl-dialect dxc --hlsl-row-major
cbuffer Constants {
  float2x3 byRows;
#pragma pack_matrix(column_major)
  float2x3 byColumns;
};
RWStructuredBuffer<float> result;

[numthreads(1, 1, 1)]
void main() { result[0] = byRows[0][0] + byColumns[0][0]; }
// CHECK: OpMemberDecorate %type_Constants 0 ColMajor
// CHECK: OpMemberDecorate %type_Constants 1 RowMajor
// CHECK: OpMemberDecorate %type_Constants 1 Offset 32
