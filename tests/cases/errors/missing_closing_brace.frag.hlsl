struct Light {
  float power;
  float get() { return power;  // error: unpaired-brace "to close the '{' in line 3"
  float twice() { return 2 * power; }
};
float4 main() : SV_Target { return 1; }
