// The built-in functions that compute with numbers.
#include <algorithm>
#include <numbers>

#include "front/hlsl/values/conversions.h"
#include "front/hlsl/values/intrinsics.h"

namespace spry::hlsl {
namespace {

using spv::Glsl;
using Instruction = spv::Op;

Expr* same(Call& c) { return c[0]; }

Expr* reduce(Call& c) {
  if (!c[0]->type->isNumeric()) return c.wrongArgument(0, "numbers");
  Expr* truths = c.cast(c[0], Scalar::Bool);
  if (truths->type->isMatrix()) {
    Expr* matrix = c.share(truths);
    truths = c.generate(numericType(Scalar::Bool, matrix->type->columns),
                        [&](std::uint32_t i) { return c.instruction(boolType(), {c.part(matrix, i)}); });
  }
  return truths->type->isScalar() ? truths : c.instruction(boolType(), {truths});
}

Expr* sumOfProducts(Call& c, Expr* a, Expr* b) {
  if (isFloat(a->type->scalar) && a->type->isVector()) return c.intrinsic("$dot", {a, b});
  Expr* products = c.binary(Op::Multiply, a, b);
  if (products->type->isScalar()) return products;
  products = c.hold(products);
  Expr* sum = c.part(products, 0);
  for (std::uint32_t i = 1; i < a->type->rows; ++i) sum = c.binary(Op::Add, sum, c.part(products, i));
  return sum;
}

Expr* transposed(Steps& steps, Expr* matrix) {
  const Shape shape = shapeOf(matrix->type);
  const Type* type = steps.context.factory.numeric(matrix->type->scalar, {shape.columns, shape.rows, true});
  if (!type->isMatrix()) return retype(steps.context, matrix, type);
  matrix = steps.share(matrix);
  std::vector<Expr*> components;
  for (std::uint32_t i = 0; i < shape.count(); ++i)
    components.push_back(steps.component(matrix, i % shape.rows * shape.columns + i / shape.rows));
  return steps.construct(type, components);
}

Expr* transpose(Call& c) {
  const Type* type = c[0]->type;
  if (!type->isNumeric() || (!shapeOf(type).isMatrix && !type->isScalar())) return c.wrongArgument(0, "a matrix");
  if (!type->isMatrix() || !isFloat(type->scalar)) return transposed(c, c[0]);
  return c.instruction(numericType(type->scalar, type->columns, type->rows), {c[0]});
}

Expr* determinant(Call& c) {
  const Shape shape = c[0]->type->isNumeric() ? shapeOf(c[0]->type) : Shape{};
  if (!shape.isMatrix || shape.rows != shape.columns) return c.wrongArgument(0, "a square matrix");
  Expr* matrix = isFloat(c[0]->type->scalar) ? c[0] : c.cast(c[0], Scalar::Float);
  const Type* scalar = numericType(matrix->type->scalar);
  return shape.rows == 1 ? retype(c.context, matrix, scalar) : c.instruction(scalar, {matrix});
}

// For the products that SPIR-V has no instruction for: of integers, and of matrices with one row or column.
Expr* multiplyByComponent(Call& c, Expr* left, Expr* right, Shape shape, const Type* result) {
  const std::uint32_t inner = left->type->scalarCount / shape.rows;
  left = c.share(left);
  right = c.share(right);
  const Type* line = numericType(result->scalar, inner);
  std::vector<Expr*> components;
  for (std::uint32_t i = 0; i < shape.count(); ++i) {
    Expr* row = c.generate(line, [&](std::uint32_t k) { return c.component(left, i / shape.columns * inner + k); });
    Expr* column =
        c.generate(line, [&](std::uint32_t k) { return c.component(right, k * shape.columns + i % shape.columns); });
    components.push_back(sumOfProducts(c, row, column));
  }
  return c.construct(result, components);
}

// A vector is a row on the left, and a column on the right.
Expr* multiply(Call& c) {
  Context& context = c.context;
  for (const std::size_t i : {0U, 1U}) {
    if (!c[i]->type->isNumeric()) return c.wrongArgument(i, "numbers");
  }
  const Shape a = shapeOf(c[0]->type);
  const Shape b = shapeOf(c[1]->type);
  if (a == Shape{} || b == Shape{}) return c.binary(Op::Multiply, c[0], c[1]);
  if (!a.isMatrix && !b.isMatrix) return c.intrinsic("dot", {c[0], c[1]});
  CommonType common(context);
  common.addScalar(c[0]);
  common.addScalar(c[1]);
  const Scalar scalar = common.scalar() == Scalar::Bool ? Scalar::Int : common.scalar();
  const std::uint32_t inner = std::min(a.columns, b.isMatrix ? b.rows : b.columns);
  const auto fit = [&](Expr* operand, Shape shape) {
    return convertImplicitly(context, operand, context.factory.numeric(scalar, shape), c.at, "in the call");
  };
  Expr* left = fit(c[0], {a.rows, inner, a.isMatrix});
  Expr* right = fit(c[1], b.isMatrix ? Shape{inner, b.columns, true} : Shape{1, inner});
  const Shape shape{a.rows, b.isMatrix ? b.columns : 1, true};
  const Type* result = context.factory.numeric(scalar, a.isMatrix && b.isMatrix ? shape : Shape{1, shape.count()});
  if (!isFloat(scalar) || inner == 1 || shape.count() == 1) return multiplyByComponent(c, left, right, shape, result);
  if (left->has(Property::HasEffects) && right->has(Property::HasEffects)) left = c.hold(left);
  guardPrecision({left, right});
  return context.build.binary(Op::MatrixProduct, result, right, left, c.at.location);
}

Expr* signOf(Call& c) { return c.cast(c.instruction(c[0]->type, {c[0]}), Scalar::Int); }
Expr* saturate(Call& c) { return c.intrinsic("clamp", {c[0], c.real(0), c.real(1)}); }

Expr* lighting(Call& c) {
  Expr* isUnlit = c.binary(Op::Less, c.intrinsic("min", {c.shared(0), c.shared(1)}), c.real(0));
  Expr* specular = c.select(isUnlit, c.real(0), c.intrinsic("pow", {c[1], c[2]}));
  Expr* one = c.cast(c.real(1), c.result->scalar);
  return c.construct(c.result, {one, c.intrinsic("max", {c[0], c.real(0)}), specular, one});
}

Expr* distanceVector(Call& c) {
  Expr* left = c.part(c.shared(0), 1);
  Expr* squared = c.binary(Op::Multiply, left, c.part(c.shared(1), 1));
  return c.construct(c.result, {c.cast(c.integer(1), c.result->scalar), squared, c.part(c[0], 2), c.part(c[1], 3)});
}

Expr* sineAndCosine(Call& c) {
  Expr* angle = c.hold(c[0]);
  c.assign(c[1], c.intrinsic("sin", {angle}));
  c.assign(c[2], c.intrinsic("cos", {angle}));
  return nullptr;
}

// For an instruction that gives two results.
Expr* split(Call& c) {
  const Scalar scalar = c.row->lowering.is(Glsl::FrexpStruct) ? Scalar::Int : c.result->scalar;
  Expr* second = c.temporary(c.result->withScalar(scalar));
  Expr* first = c.hold(c.instruction(c.result, {c[0], second}));
  c.assign(c[1], second);
  return first;
}

Expr* isFinite(Call& c) {
  const auto isNot = [&](std::string_view name) {
    return c.context.build.unary(Op::LogicalNot, c.intrinsic(name, {c.shared(0)}), c.at.location);
  };
  Expr* isNumber = isNot("isnan");
  return c.intrinsic("and", {isNumber, isNot("isinf")});
}

Expr* isNormal(Call& c) {
  const Scalar scalar = c[0]->type->scalar;
  Expr* least = c.real(scalar == Scalar::Half ? 0x1p-14 : scalar == Scalar::Float ? 0x1p-126 : 0x1p-1022);
  Expr* isLarge = c.binary(Op::GreaterEqual, c.intrinsic("abs", {c.shared(0)}), least);
  return c.intrinsic("and", {isLarge, c.intrinsic("isfinite", {c[0]})});
}

template <Op Operator>
Expr* logical(Call& c) {
  return c.context.build.binary(Operator, c.result, c[0], c[1], c.at.location);
}

constexpr Intrinsic derivative(std::string_view signature, Instruction op) {
  return {signature, Scalar::Float, core(op), nullptr, kWorkgroupStages | Stage::Fragment};
}

constexpr Intrinsic kRows[] = {
    {"TN radians(TN)", kSingleFloats, std450(Glsl::Radians)},
    {"TN degrees(TN)", kSingleFloats, std450(Glsl::Degrees)},
    {"TN sin(TN)", kSingleFloats, std450(Glsl::Sin)},
    {"TN cos(TN)", kSingleFloats, std450(Glsl::Cos)},
    {"TN tan(TN)", kSingleFloats, std450(Glsl::Tan)},
    {"TN asin(TN)", kSingleFloats, std450(Glsl::Asin)},
    {"TN acos(TN)", kSingleFloats, std450(Glsl::Acos)},
    {"TN atan(TN)", kSingleFloats, std450(Glsl::Atan)},
    {"TN atan2(TN, TN)", kSingleFloats, std450(Glsl::Atan2)},
    {"TN sinh(TN)", kSingleFloats, std450(Glsl::Sinh)},
    {"TN cosh(TN)", kSingleFloats, std450(Glsl::Cosh)},
    {"TN tanh(TN)", kSingleFloats, std450(Glsl::Tanh)},
    {"void sincos(TN, out TN, out TN)", kSingleFloats, sineAndCosine},

    {"TN pow(TN, TN)", kSingleFloats, std450(Glsl::Pow)},
    {"TN exp(TN)", kSingleFloats, std450(Glsl::Exp)},
    {"TN exp2(TN)", kSingleFloats, std450(Glsl::Exp2)},
    {"TN log(TN)", kSingleFloats, std450(Glsl::Log)},
    {"TN log2(TN)", kSingleFloats, std450(Glsl::Log2)},
    {"TN log10(TN)", kSingleFloats,
     [](Call& c) {
       return c.binary(Op::Multiply, c.intrinsic("log2", {c[0]}), c.real(std::numbers::ln2 / std::numbers::ln10));
     }},
    {"TN sqrt(TN)", kFloats, std450(Glsl::Sqrt)},
    {"TN rsqrt(TN)", kFloats, std450(Glsl::InverseSqrt)},
    {"TN rcp(TN)", kFloats, [](Call& c) { return c.binary(Op::Divide, c.real(1), c[0]); }},
    {"TN ldexp(TN, TN)", kSingleFloats,
     [](Call& c) { return c.binary(Op::Multiply, c[0], c.intrinsic("exp2", {c[1]})); }},
    {"TN frexp(TN, out intN)", kFloats, lowering(Form::GlslPair, Glsl::FrexpStruct).withEffects(), split},
    {"TN modf(TN, out TN)", kFloats, lowering(Form::GlslPair, Glsl::ModfStruct).withEffects(), split},

    {"TN abs(TN)", kFloats, std450(Glsl::FAbs)},
    {"TN abs(TN)", kSignedIntegers, std450(Glsl::SAbs)},
    {"TN abs(TN)", kUnsignedIntegers, same},
    {"intN sign(TN)", kFloats, std450(Glsl::FSign), signOf},
    {"intN sign(TN)", kSignedIntegers, std450(Glsl::SSign), signOf},
    {"intN sign(TN)", kUnsignedIntegers, [](Call& c) { return c.cast(c.cast(c[0], Scalar::Bool), Scalar::Int); }},
    {"TN floor(TN)", kFloats, std450(Glsl::Floor)},
    {"TN ceil(TN)", kFloats, std450(Glsl::Ceil)},
    {"TN trunc(TN)", kFloats, std450(Glsl::Trunc)},
    {"TN round(TN)", kFloats, std450(Glsl::RoundEven)},
    {"TN frac(TN)", kFloats, std450(Glsl::Fract)},
    {"TN fmod(TN, TN)", kFloats, [](Call& c) { return c.binary(Op::Remainder, c[0], c[1]); }},
    {"TN min(TN, TN)", kNumbers, std450(Glsl::NMin, Glsl::SMin, Glsl::UMin)},
    {"TN max(TN, TN)", kNumbers, std450(Glsl::NMax, Glsl::SMax, Glsl::UMax)},
    {"TN clamp(TN, TN, TN)", kNumbers, std450(Glsl::NClamp, Glsl::SClamp, Glsl::UClamp)},
    {"TN saturate(TN)", kFloats, saturate},
    {"TN lerp(TN, TN, TN)", kFloats, std450(Glsl::FMix)},
    {"TN step(TN, TN)", kFloats, std450(Glsl::Step)},
    {"TN smoothstep(TN, TN, TN)", kFloats, std450(Glsl::SmoothStep)},
    {"TN fma(TN, TN, TN)", kFloats, std450(Glsl::Fma)},
    {"TN mad(TN, TN, TN)", kFloats, std450(Glsl::Fma)},
    {"TN mad(TN, TN, TN)", kIntegers,
     [](Call& c) { return c.binary(Op::Add, c.binary(Op::Multiply, c[0], c[1]), c[2]); }},
    {"boolN isnan(TN)", kFloats, core(Instruction::IsNan)},
    {"boolN isinf(TN)", kFloats, core(Instruction::IsInf)},
    {"boolN isfinite(TN)", kFloats, isFinite},
    {"boolN isnormal(TN)", kFloats, isNormal},

    {"T $dot(TV, TV)", kFloats, core(Instruction::Dot)},
    {"T dot(TV, TV)", kNumbers, [](Call& c) { return sumOfProducts(c, c[0], c[1]); }},
    {"float dot2add(half2, half2, float)",
     [](Call& c) {
       Expr* left = c.cast(c[0], Scalar::Float);
       return c.binary(Op::Add, sumOfProducts(c, left, c.cast(c[1], Scalar::Float)), c[2]);
     }},
    {"T length(TV)", kFloats, std450(Glsl::Length)},
    {"T distance(TV, TV)", kFloats, std450(Glsl::Distance)},
    {"T3 cross(T3, T3)", kFloats, std450(Glsl::Cross)},
    {"TV normalize(TV)", kFloats, std450(Glsl::Normalize)},
    {"TV faceforward(TV, TV, TV)", kFloats, std450(Glsl::FaceForward)},
    {"TV reflect(TV, TV)", kFloats, std450(Glsl::Reflect)},
    {"TV refract(TV, TV, T)", kFloats, std450(Glsl::Refract)},
    {"T4 dst(T4, T4)", kNumbers, distanceVector},
    {"T4 lit(T, T, T)", kSingleFloats, lighting},
    {"any mul(any, any)", multiply},
    {"any transpose(any)", core(Instruction::Transpose), transpose},
    {"any determinant(any)", std450(Glsl::Determinant), determinant},

    {"bool any(any)", core(Instruction::Any), reduce},
    {"bool all(any)", core(Instruction::All), reduce},
    {"boolN and(boolN, boolN)", logical<Op::BitAnd>},
    {"boolN or(boolN, boolN)", logical<Op::BitOr>},
    {"any select(any, any, any)", kAnyScalar, [](Call& c) { return c.select(c[0], c[1], c[2]); }},

    derivative("TN ddx(TN)", Instruction::DPdx),
    derivative("TN ddy(TN)", Instruction::DPdy),
    derivative("TN ddx_fine(TN)", Instruction::DPdxFine),
    derivative("TN ddy_fine(TN)", Instruction::DPdyFine),
    derivative("TN ddx_coarse(TN)", Instruction::DPdxCoarse),
    derivative("TN ddy_coarse(TN)", Instruction::DPdyCoarse),
    derivative("TN fwidth(TN)", Instruction::Fwidth),
};

}  // namespace

constinit const IntrinsicTable kMathIntrinsics = makeIntrinsicTable<kRows>();

}  // namespace spry::hlsl
