// RUN: -V -e main
// The application fills a constant buffer, but a variable would silently lack the value.
struct Light {
  float power = 2;  // warning: ignored-initializer
};
struct Scene {
  Light lights[2];
};
ConstantBuffer<Scene> scene : register(b0);
float main() : SV_Target {
  Scene copy = scene;
  Scene fresh;  // error: not-implemented "give this variable one"
  return copy.lights[0].power;
}
