struct Layer { Texture2D image; float weight; };
Texture2D first : register(t0);

float main(int i : I) : SV_Target {
  Layer layers[2] = {first, 1, first, 2};  // error: unresolved-resource "a value that holds"
  return layers[i].weight;
}
