struct Colors {
  [[vk::location(0), vk::index(2)]] float4 third : SV_Target0;  // error@7: attribute-value "0 or 1"
  [[vk::location(4294967295)]] float4 far : SV_Target1;  // error@7: attribute-value "at most"
};

void main(inout Texture2D image,  // error: entry-point-signature "cannot be an output"
          out Colors colors) {}
