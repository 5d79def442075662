struct Data { float x; };
[[vk::push_constant]] ConstantBuffer<Data> pushed[2];  // error: misplaced-qualifier
[[spv::nonreadable]] Texture2D image;  // warning: ignored-attribute
[[vk::image_format("r32ui")]] RWTexture2D<int> signs;
RWBuffer<double> wide;
void add() { InterlockedAdd(wide[0], 1); }  // error: atomic-image-format "as a 'float'"
void main([[vk::builtin("$3")]] uint3 corners) {}  // error: attribute-value
