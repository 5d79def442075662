#include "reflect/gl_types.h"

namespace spry {
namespace {

using spv::Dim;

constexpr std::uint32_t kAtomicCounter = 0x92DB;

struct NumericCodes {
  Scalar component;
  std::uint16_t scalar;
  /// The larger vectors follow it.
  std::uint16_t vec2;
  /// The other square matrices follow it.
  std::uint16_t mat2 = 0;
  /// The other matrices that are not square follow it, by columns and then rows.
  std::uint16_t mat2x3 = 0;
};

constexpr NumericCodes kNumericCodes[] = {
    {Scalar::Float, 0x1406, 0x8B50, 0x8B5A, 0x8B65},
    {Scalar::Double, 0x140A, 0x8FFC, 0x8F46, 0x8F49},
    {Scalar::Half, 0x8FF8, 0x8FF9, 0x91C5, 0x91C8},
    {Scalar::Int, 0x1404, 0x8B53},
    {Scalar::Uint, 0x1405, 0x8DC6},
    {Scalar::Int64, 0x140E, 0x8FE9},
    {Scalar::Uint64, 0x140F, 0x8FF5},
    {Scalar::Bool, 0x8B56, 0x8B57},
};

constexpr Scalar kTexels[] = {Scalar::Float, Scalar::Int, Scalar::Uint, Scalar::Half};

// Each array has one code for each of `kTexels`.
struct ImageCodes {
  Dim dim;
  bool isArrayed;
  bool isMultisampled;
  std::array<std::uint16_t, 4> sampler;
  std::array<std::uint16_t, 4> image;
  std::array<std::uint16_t, 4> shadow{};
};

constexpr ImageCodes kImageCodes[] = {
    {Dim::Dim1D,
     false,
     false,
     {0x8B5D, 0x8DC9, 0x8DD1, 0x91CE},
     {0x904C, 0x9057, 0x9062, 0x91E0},
     {0x8B61, 0, 0, 0x91D9}},
    {Dim::Dim2D,
     false,
     false,
     {0x8B5E, 0x8DCA, 0x8DD2, 0x91CF},
     {0x904D, 0x9058, 0x9063, 0x91E1},
     {0x8B62, 0, 0, 0x91DA}},
    {Dim::Dim3D, false, false, {0x8B5F, 0x8DCB, 0x8DD3, 0x91D0}, {0x904E, 0x9059, 0x9064, 0x91E2}},
    {Dim::Cube,
     false,
     false,
     {0x8B60, 0x8DCC, 0x8DD4, 0x91D1},
     {0x9050, 0x905B, 0x9066, 0x91E4},
     {0x8DC5, 0, 0, 0x91DE}},
    {Dim::Rect,
     false,
     false,
     {0x8B63, 0x8DCD, 0x8DD5, 0x91D2},
     {0x904F, 0x905A, 0x9065, 0x91E3},
     {0x8B64, 0, 0, 0x91DB}},
    {Dim::Buffer, false, false, {0x8DC2, 0x8DD0, 0x8DD8, 0x91D6}, {0x9051, 0x905C, 0x9067, 0x91E8}},
    {Dim::Dim1D,
     true,
     false,
     {0x8DC0, 0x8DCE, 0x8DD6, 0x91D3},
     {0x9052, 0x905D, 0x9068, 0x91E5},
     {0x8DC3, 0, 0, 0x91DC}},
    {Dim::Dim2D,
     true,
     false,
     {0x8DC1, 0x8DCF, 0x8DD7, 0x91D4},
     {0x9053, 0x905E, 0x9069, 0x91E6},
     {0x8DC4, 0, 0, 0x91DD}},
    {Dim::Cube,
     true,
     false,
     {0x900C, 0x900E, 0x900F, 0x91D5},
     {0x9054, 0x905F, 0x906A, 0x91E7},
     {0x900D, 0, 0, 0x91DF}},
    {Dim::Dim2D, false, true, {0x9108, 0x9109, 0x910A, 0x91D7}, {0x9055, 0x9060, 0x906B, 0x91E9}},
    {Dim::Dim2D, true, true, {0x910B, 0x910C, 0x910D, 0x91D8}, {0x9056, 0x9061, 0x906C, 0x91EA}},
};

std::uint32_t numericCode(Scalar scalar, std::uint32_t rows, std::uint32_t columns) {
  for (const NumericCodes& codes : kNumericCodes) {
    if (codes.component != scalar) continue;
    if (columns == 1) return rows == 1 ? codes.scalar : codes.vec2 + rows - 2;
    if (columns == rows) return codes.mat2 + rows - 2;
    return codes.mat2x3 + (columns - 2) * 2 + (rows > columns ? rows - 3 : rows - 2);
  }
  return 0;
}

std::uint32_t imageCode(Scalar texel, ImageShape shape) {
  for (const ImageCodes& codes : kImageCodes) {
    if (codes.dim != shape.dim || codes.isArrayed != shape.isArrayed || codes.isMultisampled != shape.isMultisampled)
      continue;
    for (std::size_t i = 0; i < std::size(kTexels); ++i) {
      if (kTexels[i] == texel)
        return (shape.kind == ImageKind::Storage ? codes.image : shape.isShadow ? codes.shadow : codes.sampler)[i];
    }
  }
  return 0;
}

}  // namespace

std::uint32_t glTypeOf(const Type* type) {
  if (type == handleType(Handle::AtomicCounter)) return kAtomicCounter;
  return type->isImage() ? imageCode(type->scalar, type->image) : numericCode(type->scalar, type->rows, type->columns);
}

}  // namespace spry
