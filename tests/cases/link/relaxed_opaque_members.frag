#version 460
// RUN: -V -R --amb
// CHECK: OpName %material_layers_1__map "material.layers[1].map"
// CHECK: OpDecorate %material_layers_1__map Binding 3
// CHECK: OpFunctionCall %v4float %pick_struct_Layer_i1_f11_s21_ %param %material_layers_1__map
struct Layer { sampler2D map; float weight; };
struct Material { sampler2D base; Layer layers[2]; };
uniform Material material;
layout(location = 0) out vec4 color;

vec4 pick(Layer layer) { return layer.weight * texture(layer.map, vec2(0.5)); }

void main() {
  color = pick(material.layers[1]) + pick(material.layers[0]) + texture(material.base, vec2(0.5));
  color *= material.layers[int(color.x)].weight;
}
