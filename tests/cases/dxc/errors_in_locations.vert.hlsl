// RUN: -V --hlsl-dialect dxc
float3 main([[vk::location(2)]] float first : FIRST,
            float second : SECOND) : SV_Position  // error: entry-point-signature "needs one too"
{  // error: io-type "must be a 'float4'"
  return 0;
}
