#version 450
layout(quads, fractional_odd_spacing) in;
layout(cw, point_mode) in;
void main() { gl_Position = mix(gl_in[0].gl_Position, gl_in[1].gl_Position, gl_TessCoord.x); }
// CHECK: OpEntryPoint TessellationEvaluation
// CHECK: Quads
// CHECK: SpacingFractionalOdd
// CHECK: VertexOrderCw
// CHECK: PointMode
// CHECK: BuiltIn TessCoord
