namespace lights {
struct Point  // error: unpaired-brace "expected '{' for the '}' in line 5"
  float power;
  float get() { return power; }
};
struct Spot { Point inner; };
}
float4 main() : SV_Target { return 1; }
