// RUN: -V -e main
// CHECK: OpConstant %uint 6
// CHECK: %maps %int_5
Texture2D maps[3][2];
float4 second(Texture2D pair[2]) { return pair[1].Load(0); }
float4 main() : SV_Target { return second(maps[2]); }
