groupshared float total;
[[vk::shader_record_ext]] cbuffer Record { float scale; };

float main() : SV_Target {
  float sum = total;  // error: misplaced-call
  return sum * scale;  // error: misplaced-call
}
