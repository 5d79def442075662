// RUN: -V -e main
// CHECK: OpDecorate %first Binding 0
// CHECK: OpDecorate %placed Binding 1
// CHECK: OpDecorate %second Binding 2
// CHECK: OpDecorate %_ Binding 3
Texture2D unused;
Texture2D first;
Texture2D placed : register(t1);
Texture2D second;
float scale;
float4 main() : SV_Target { return (first.Load(0) + placed.Load(0) + second.Load(0)) * scale; }
