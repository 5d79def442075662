// RUN: -V -e main
[[vk::combinedImageSampler]] Texture2D map;  // error: needs-binding
float4 main() : SV_Target { return map.Load(0); }
