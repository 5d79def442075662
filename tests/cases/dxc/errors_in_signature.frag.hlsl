// RUN: -V --hlsl-dialect dxc
float4 main(float first : DEPTH,
            float second : depth0,  // error: entry-point-signature "has the semantic"
            centroid int count : COUNT,  // error: entry-point-signature "nointerpolation"
            [[vk::builtin("BaseVertex")]] int base : BASE,  // error: entry-point-signature "no input of the fragment"
            [[vk::builtin("HelperInvocation")]] float helper : HELPER,  // error: io-type "must be a 'bool'"
            [[vk::index(1)]] float blend : BLEND) : SV_Target {  // error: entry-point-signature "vk::index"
  return 0;
}
