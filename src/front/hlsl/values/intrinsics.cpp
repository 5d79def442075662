// Matches a call against rows.
#include "front/hlsl/values/intrinsics.h"

#include <algorithm>

#include "front/hlsl/values/conversions.h"

namespace spry::hlsl {
namespace {

bool isNumber(const TypePattern& pattern) { return pattern.kind == TypePattern::Kind::Numeric; }
bool isConverted(const TypePattern& pattern) {
  return pattern.passing == Passing::In && pattern.kind != TypePattern::Kind::Any;
}

// What T and N stand for in one call.
struct Match {
  const Intrinsic* intrinsic = nullptr;
  Scalar scalar = Scalar::Float;
  Shape shape;
  std::uint64_t cost = 0;
};

// The scalar of `allowed` that `given` becomes. No integer loses bits by this.
std::optional<Scalar> chooseScalar(Scalar given, ScalarSet allowed) {
  if (given == Scalar::Count) return allowed.has(Scalar::Float) ? Scalar::Float : allowed.first();
  const bool isWide = isInteger(given) && bitsOf(given) == 64;
  const Scalar integer = given == Scalar::Bool ? Scalar::Int : integerScalar(32, isSigned(given));
  for (const Scalar candidate :
       {given, isWide || isFloat(given) ? Scalar::Float : integer, Scalar::Float, Scalar::Double}) {
    if (allowed.has(candidate)) return candidate;
  }
  if (isWide) return std::nullopt;
  return allowed.has(Scalar::Uint) ? Scalar::Uint : allowed.first();
}

const Type* typeFor(Context& context, const TypePattern& pattern, const Match& match) {
  if (!isNumber(pattern) || !pattern.hasAnySize()) return instantiate(pattern, {match.scalar}, context.types);
  return context.factory.numeric(pattern.scalar == TypePattern::kGeneric ? match.scalar : pattern.scalar, match.shape);
}

std::optional<Match> matchRow(Context& context, const Intrinsic& intrinsic, std::span<Expr* const> arguments) {
  const Signature& signature = intrinsic.row.signature;
  if (arguments.size() < signature.count || (arguments.size() > signature.count && !signature.isVariadic))
    return std::nullopt;
  CommonType common(context);
  for (std::size_t i = 0; i < signature.count; ++i) {
    const TypePattern& pattern = signature.parameters[i];
    const Type* type = arguments[i]->type;
    if (!isNumber(pattern) || !isConverted(pattern)) continue;
    if (!type->isNumeric() || (pattern.rows == TypePattern::kVectorSize && type->isMatrix())) return std::nullopt;
    if (pattern.scalar == TypePattern::kGeneric) common.addScalar(arguments[i]);
    if (pattern.hasAnySize() && !common.addShape(shapeOf(type))) return std::nullopt;
  }
  const std::optional<Scalar> scalar = chooseScalar(common.scalar(), intrinsic.row.scalars);
  if (!scalar) return std::nullopt;
  Match match{&intrinsic, *scalar, common.shape};
  for (std::size_t i = 0; i < signature.count; ++i) {
    if (!isConverted(signature.parameters[i])) continue;
    const auto cost = conversionCost(context, arguments[i]->type, typeFor(context, signature.parameters[i], match));
    if (!cost) return std::nullopt;
    match.cost += *cost;
  }
  // A row for the arguments' own type beats one that would need fewer of them converted.
  if (common.scalar() != Scalar::Count && *scalar != common.scalar()) match.cost += kAllScalarChanges;
  return match;
}

Expr* expand(Call& call, const Intrinsic& intrinsic) {
  return intrinsic.expand ? intrinsic.expand(call) : call.builtin(intrinsic.row, call.result, call.arguments);
}

Expr* expandByRow(Call& call, const Intrinsic& intrinsic) {
  const Signature& signature = intrinsic.row.signature;
  for (std::size_t i = 0; i < signature.count; ++i)
    call.arguments[i] = signature.parameters[i].passing == Passing::In ? call.share(call[i]) : call.pin(call[i]);
  const auto callRow = [&](std::uint32_t position) {
    Call part(call.context, call.at, call.arguments);
    part.row = call.row;
    part.result = call.result->isVoid() ? call.result : call.result->part();
    for (std::size_t i = 0; i < signature.count; ++i) {
      if (signature.parameters[i].hasAnySize() && call[i]->type->isMatrix())
        part.arguments[i] = call.part(call[i], position);
    }
    return part.then(expand(part, intrinsic));
  };
  if (!call.result->isVoid()) return call.generate(call.result, callRow);
  for (std::uint32_t position = 0; position < call[0]->type->columns; ++position) call.add(callRow(position));
  return nullptr;
}

Expr* callMatch(Call& call, const Match& match) {
  Context& context = call.context;
  const Intrinsic& intrinsic = *match.intrinsic;
  const Signature& signature = intrinsic.row.signature;
  const spv::Op op{intrinsic.row.lowering.form == Form::Core ? intrinsic.row.lowering.codes[0] : std::uint16_t{0}};
  const bool takesQuads = intrinsic.name.starts_with("Quad") && context.dialect.interface.hasComputeQuads;
  context.needStage(intrinsic.row.gate.stages, call.at,
                    op >= spv::Op::DPdx && op <= spv::Op::FwidthCoarse ? Neighbours::Derivatives
                    : takesQuads                                       ? Neighbours::Quads
                                                                       : Neighbours::None);
  const bool isForWaves = intrinsic.name.starts_with("Wave") || intrinsic.name.starts_with("Quad");
  if (isForWaves && !context.needSpirv(SpirvVersion::V1_3, call.at)) return context.build.error(call.at.location);
  for (std::size_t i = 0; i < signature.count; ++i) {
    if (!isConverted(signature.parameters[i])) continue;
    call.arguments[i] =
        convertImplicitly(context, call[i], typeFor(context, signature.parameters[i], match), call.at, "in the call");
    if (call[i]->isError()) return call[i];
  }
  call.row = &intrinsic.row;
  call.result = typeFor(context, signature.result, match);
  const bool isByRow = match.shape.rows > 1 && match.shape.columns > 1;
  Expr* result = call.then(isByRow ? expandByRow(call, intrinsic) : expand(call, intrinsic));
  if (call.result) result = retype(context, result, call.result);
  const bool isUnsigned = intrinsic.name.starts_with("firstbit") && context.dialect.expressions.hasUnsignedBitPositions;
  return isUnsigned ? call.cast(result, Scalar::Uint) : result;
}

std::string describePattern(const TypePattern& pattern) {
  using enum TypePattern::Kind;
  if (pattern.kind == Handle) return spell(handleType(pattern.handle));
  if (!isNumber(pattern)) return pattern.kind == Any ? "..." : pattern.kind == String ? "string" : "void";
  const std::string scalar = pattern.scalar == TypePattern::kGeneric ? "T" : spell(numericType(pattern.scalar));
  if (pattern.columns > 1) return format("{}{}x{}", scalar, pattern.columns, pattern.rows);
  return scalar + (pattern.hasAnySize() ? "n" : pattern.rows > 1 ? format("{}", pattern.rows) : "");
}

// `first` is 1 for a method, whose object is left out of messages.
Expr* callBest(Call& call, std::span<const Intrinsic* const> rows, std::size_t first) {
  Context& context = call.context;
  if (std::ranges::any_of(call.arguments, &Expr::isError)) return context.build.error(call.at.location);
  std::optional<Match> best;
  for (const Intrinsic* row : rows) {
    const std::optional<Match> match = matchRow(context, *row, call.arguments);
    if (match && (!best || match->cost < best->cost)) best = match;
  }
  if (best) return callMatch(call, *best);
  std::vector<std::string> forms;
  for (const Intrinsic* row : rows)
    forms.push_back(format("{}({})", row->name, join(termOf(*row, first).parameters, ", ")));
  forms.erase(std::unique(forms.begin(), forms.end()), forms.end());
  return context.fail(call.at, Problem::NoOverloadAmong, describeArguments(std::span(call.arguments).subspan(first)),
                      joinAlternatives(forms));
}

}  // namespace

Expr* Call::intrinsic(std::string_view name, Exprs operands) {
  return callIntrinsic(context, context.names.intern(name), at, std::span(operands.begin(), operands.size()));
}

Expr* Call::wrongArgument(std::size_t i, std::string_view wanted) {
  return context.fail(at, Problem::WrongArgument, wanted, arguments[i]->type);
}

Expr* callIntrinsic(Context& context, Name name, Subject at, std::span<Expr* const> arguments,
                    std::span<const TemplateArgument> templateArguments) {
  SmallList<const Intrinsic*> rows;
  for (const IntrinsicTable* table : context.library.functions) table->find(name, rows);
  Call call(context, at, arguments);
  call.templateArguments = templateArguments;
  if (rows.empty()) return context.library.callOldTextureFunction(call, name.text());
  Expr* result = callBest(call, rows, 0);
  return call.row && call.row->name.starts_with("vk::") ? result : keepGuise(context, result, arguments);
}

Expr* callMethod(Context& context, const Token& name, std::span<Expr* const> arguments,
                 std::span<const TemplateArgument> templateArguments) {
  if (std::ranges::any_of(arguments, &Expr::isError)) return context.build.error(name.location);
  Call call(context, name.subject(), arguments);
  call.templateArguments = templateArguments;
  const Type* type = arguments[0]->type;
  NearMiss nearMiss(name.text());
  if (Expr* result = kindOf(type) == Kind::Texture ? context.library.callTextureMethod(call, nearMiss) : nullptr)
    return result;
  for (const auto& [kind, table] : context.library.methods) {
    if (kind != kindOf(type)) continue;
    SmallList<const Intrinsic*> rows;
    table->find(name.name, rows);
    if (!rows.empty()) return callBest(call, rows, 1);
    for (const Intrinsic& row : table->rows) nearMiss.consider(row.name);
  }
  return context.fail(name.subject(), Problem::NoSuchMethod, type, nearMiss);
}

bool isIntrinsic(const Context& context, Name name) {
  SmallList<const Intrinsic*> rows;
  for (const IntrinsicTable* table : context.library.functions) table->find(name, rows);
  return !rows.empty();
}

void suggestIntrinsics(const Context& context, NearMiss& nearMiss) {
  for (const IntrinsicTable* table : context.library.functions) {
    for (const Intrinsic& row : table->rows) {
      if (!row.name.starts_with('$')) nearMiss.consider(row.name);
    }
  }
}

std::string describeArguments(std::span<Expr* const> arguments) {
  std::string text;
  for (const Expr* argument : arguments) text += format("{}{}", text.empty() ? "" : ", ", spell(argument->type));
  return format("({})", text);
}

Term termOf(const Intrinsic& intrinsic, std::size_t first) {
  const Signature& signature = intrinsic.row.signature;
  Term term{std::string(intrinsic.name), intrinsic.row.gate, describePattern(signature.result)};
  for (std::size_t i = first; i < signature.count; ++i) {
    const TypePattern& pattern = signature.parameters[i];
    term.parameters.push_back((pattern.passing == Passing::Out ? "out " : "") + describePattern(pattern));
  }
  return term;
}

}  // namespace spry::hlsl
