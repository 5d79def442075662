float shade(const float amount, inout vec2 uv) {
  uv *= amount;
  return uv.x;
}
