struct Light {
  float power  // error: syntax "expected ';' after 'power'"
}  // error: syntax "expected ';' after '}'"

template <typename T> struct Box { T item; }  // error: syntax "expected ';' after '}'"
static const Box<Light> box = {1};

float4 main() : SV_Target {
  float x = max(1, 2  // error: syntax "expected ')' after '2'"
  x = 1;
  float y = abs(1)  // error: syntax "expected ';' after ')'"
  (y) = 2;
  return x;
}
