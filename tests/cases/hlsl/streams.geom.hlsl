struct Vertex { float4 position : SV_Position; float clip : SV_ClipDistance; };
struct Extra { float value : VALUE; };

void emit(inout PointStream<Extra> stream, float value) { stream.Append((Extra)value); }

[maxvertexcount(2)]
void main(line Vertex input[2], inout PointStream<Vertex> first, inout PointStream<Extra> second) {
  first.Append(input[1]);
  emit(second, input[0].clip);
}
// CHECK: OpCapability GeometryStreams
// CHECK: InputLines
// CHECK: OpEmitStreamVertex %int_0
// CHECK: OpEmitStreamVertex %int_1
