// RUN: -V --add-entry-point a:vert --add-entry-point a:frag
float4 tint : register(vs, c0) : register(ps, c2);  // error: bad-register "one layout"
void a() {}
