// RUN: -V --hlsl-dialect dxc --all-entry-points --target-env vulkan1.2 --allow-invalid
GlobalRootSignature forDirect3d = {"UAV(u0)"};
static float bias = 2;

export float shifted(float x) { return x + bias; }  // warning: invalid-for-vulkan "exports a function"
static uint calls;
export uint count() { return ++calls; }
float unused(float x) { return x; }

struct Cargo { float light; };
[shader("miss")] void escape(inout Cargo cargo) { cargo.light = shifted(1); }
// CHECK: OpEntryPoint MissKHR %escape "escape"
// CHECK: LinkageAttributes "shifted" Export
// CHECK: OpVariable %_ptr_Private_float Private %float_2
// CHECK: OpStore %calls
// CHECK-NOT: unused
