Texture2D first : register(t0);
Texture2D second : register(t1);

float4 main(float4 position : SV_Position) : SV_Target {
  Texture2D chosen = first;
  if (position.x > 1) chosen = second;
  return chosen.Load(position.xyz);  // error: unresolved-resource
}
