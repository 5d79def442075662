#version 450
layout(constant_id = 3) const int count = 4;
layout(constant_id = 9) const bool isOn = true;
shared float cells[count * 2];
void main() { cells[0] = isOn ? 1.0 : 0.0; }
// CHECK: OpDecorate %count SpecId 3
// CHECK: OpDecorate %isOn SpecId 9
// CHECK: %count = OpSpecConstant %int 4
// CHECK: OpSpecConstantOp %int IMul %count %int_2
// CHECK: %isOn = OpSpecConstantTrue %bool
