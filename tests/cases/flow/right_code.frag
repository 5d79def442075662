#version 450
layout(location = 0) flat in uint choice;
layout(location = 0) out float shade;

void giveUp() { discard; }
float orGiveUp() {
  if (choice > 0u) return 1.0;
  giveUp();
}
float byParity() {
  switch (choice & 1u) {
    case 0u: return 1.0;
    case 1u: return 2.0;
  }
}
float withGap() {
  switch (choice & 3u) {
    case 0u: return 1.0;
    case 1u: return 2.0;
  }
}  // warning: missing-return

void main() {
  float never, first;
  while (false) shade = never;
  for (int i = 0; i < 3; ++i) first = mix(first, 1.0, i == 0);
  shade = first + orGiveUp() + byParity() + withGap();
}
