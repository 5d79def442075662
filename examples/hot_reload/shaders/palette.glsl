vec3 shade(vec3 colour, vec2 place) {
  return colour * (1.0 - 0.5 * place.y);
}
