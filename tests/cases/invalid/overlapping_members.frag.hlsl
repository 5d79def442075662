// RUN: -V -e main
cbuffer Data {
  row_major float3x3 turn;
  float scale;  // error: invalid-for-vulkan "lies within 'turn'"
  float list[2];
  float after;  // warning: invalid-for-vulkan "valid only with scalarBlockLayout"
};
float4 main() : SV_Target { return turn[0].x * scale + list[1] + after; }
