#version 450
// A tiled matrix product that the preprocessor configures and unrolls.
#ifndef TILE
#define TILE 16
#endif
#define ELEMENT_BITS 16
#define HAS_BIAS 1
#define ACTIVATION gelu

#define JOIN_(a, b) a##b
#define JOIN(a, b) JOIN_(a, b)
#define EACH_COLUMN(f, row) f(row, 0) f(row, 1) f(row, 2) f(row, 3) f(row, 4) f(row, 5) f(row, 6) f(row, 7)
#define EACH_CELL(f) \
  EACH_COLUMN(f, 0) EACH_COLUMN(f, 1) EACH_COLUMN(f, 2) EACH_COLUMN(f, 3) \
  EACH_COLUMN(f, 4) EACH_COLUMN(f, 5) EACH_COLUMN(f, 6) EACH_COLUMN(f, 7)
#define SUM(row, column) JOIN(JOIN(sum, row), JOIN(x, column))
#define AT(row, column, stride) ((row) * (stride) + (column))

#if ELEMENT_BITS == 32
#define STORED float
#define FETCH(data, i) data[i]
#elif ELEMENT_BITS == 16
#define STORED uint
#define FETCH(data, i) unpackHalf2x16(data[(i) >> 1])[(i) & 1u]
#elif ELEMENT_BITS == 8
#define STORED uint
#define FETCH(data, i) unpackSnorm4x8(data[(i) >> 2])[(i) & 3u]
#else
#error unknown element size
#endif

#if defined(HAS_BIAS) && HAS_BIAS
#define FINISH(value, column) JOIN(activate_, ACTIVATION)((value) + FETCH(bias, column))
#else
#define FINISH(value, column) JOIN(activate_, ACTIVATION)(value)
#endif

#define BUFFER(slot, access, type, name) layout(binding = slot) access buffer JOIN(name, Block) { type name[]; }
BUFFER(0, readonly, STORED, left);
BUFFER(1, readonly, STORED, right);
BUFFER(2, readonly, STORED, bias);
BUFFER(3, writeonly, float, product);
layout(push_constant) uniform Shape { uint rows, columns, depth; };
layout(local_size_x = TILE, local_size_y = TILE) in;

shared float leftTile[TILE * 8][TILE], rightTile[TILE][TILE * 8];

float activate_relu(float x) { return max(x, 0.0); }
float activate_gelu(float x) { return 0.5 * x * (1.0 + tanh(0.7978846 * (x + 0.044715 * x * x * x))); }

#define DECLARE(r, c) float SUM(r, c) = 0.0;
#define STAGE(unused, i) \
  leftTile[lane.y * 8 + i][lane.x] = FETCH(left, AT(origin.y + i, base + lane.x, depth)); \
  rightTile[lane.y][lane.x * 8 + i] = FETCH(right, AT(base + lane.y, origin.x + i, columns));
#define ACCUMULATE(r, c) SUM(r, c) = fma(leftTile[lane.y * 8 + r][k], rightTile[k][lane.x * 8 + c], SUM(r, c));
#define WRITE(r, c) \
  if (origin.y + r < rows && origin.x + c < columns) \
    product[AT(origin.y + r, origin.x + c, columns)] = FINISH(SUM(r, c), origin.x + c);

void main() {
  uvec2 lane = gl_LocalInvocationID.xy, origin = gl_GlobalInvocationID.xy * 8u;
  EACH_CELL(DECLARE)
  for (uint base = 0u; base < depth; base += TILE) {
    EACH_COLUMN(STAGE, 0)
    barrier();
    for (uint k = 0u; k < TILE; ++k) { EACH_CELL(ACCUMULATE) }
    barrier();
  }
  EACH_CELL(WRITE)
}
