struct vk { float x; };
static vk::<float> broken;  // error: syntax
float4 main() : SV_Target { return 0; }
