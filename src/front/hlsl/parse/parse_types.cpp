#include <algorithm>

#include "front/hlsl/entry/rays.h"
#include "front/hlsl/parse/parser.h"
#include "front/hlsl/values/conversions.h"
#include "front/hlsl/values/foreign_types.h"
#include "sema/type_size.h"
#include "spry/options.h"

namespace spry::hlsl {
namespace {

using enum TokenKind;

constexpr std::pair<std::string_view, Handle> kHandles[] = {
    {"SamplerState", Handle::Sampler},
    {"sampler", Handle::Sampler},
    {"SamplerComparisonState", Handle::ShadowSampler},
    {"RaytracingAccelerationStructure", Handle::AccelerationStructure},
};

constexpr std::string_view kUintNames[] = {"RAY_FLAG", "COMMITTED_STATUS", "CANDIDATE_TYPE"};

WrittenType numericNamed(Context& context, NumericName name) {
  if (name.guise.width == Guise::Width::AsStored || !context.dialect.expressions.has16BitTypes)
    return {context.factory.numeric(name.scalar, name.shape, name.guise), name.precision};
  if (name.guise.width == Guise::Width::Half) name.guise.width = Guise::Width::AsStored;
  return {context.factory.numeric(isFloat(name.scalar) ? Scalar::Half : integerScalar(16, isSigned(name.scalar)),
                                  name.shape, name.guise)};
}

// Why an object cannot hold `element`; empty if it can.
std::string_view whyNotElement(const Dialect& dialect, const ObjectRow& row, const Type* element) {
  const bool isPointer = row.kind == Kind::BufferPointer;
  if (!isComplete(element)) return isPointer ? "" : "it is not complete";
  if (!isPlainData(element)) return "it is not plain data";
  if (row.kind == Kind::ConstantBuffer && kindOf(element) != Kind::Class) return "it is no struct";
  if (row.kind == Kind::Texture && dialect.declarations.areStrict && !element->isScalarOrVector())
    return "a texel is a scalar or a vector";
  const bool mixesKinds =
      std::ranges::any_of(std::array{Scalar::Int, Scalar::Uint}, [&](Scalar s) { return element->scalars.has(s); }) &&
      element->scalars.has(Scalar::Float);
  if (row.kind == Kind::Texture && (element->scalarCount - 1 > 3 || mixesKinds || element->has(Trait::Reference)))
    return "a texel has one to four components of one type";
  return "";
}

}  // namespace

bool isDecltype(Name name) { return name.text() == "decltype" || name.text() == "__decltype"; }

bool isUnimplemented(std::string_view typeName) {
  // Of sampler feedback and work graphs.
  constexpr std::string_view kParts[] = {"FeedbackTexture", "NodeInput", "NodeOutput"};
  return std::ranges::any_of(kParts,
                             [&](std::string_view part) { return typeName.find(part) != std::string_view::npos; });
}

bool Parser::atQualifier() {
  if (!tokens_.keyword().isQualifier())
    return tokens_.at("layout") && tokens_.peek().is(LeftParen) &&
           !context_.scopes.find(context_.scope, tokens_.current().name);
  const Token next = tokens_.peek();
  if (!next.is(Identifier) && !tokens_.atScopeOperator(1) && !(next.is(LeftBracket) && tokens_.peek(2).is(LeftBracket)))
    return false;
  const Entity* entity = context_.scopes.find(context_.scope, tokens_.current().name);
  return !entity || (entity->sort != Entity::Sort::Type && entity->sort != Entity::Sort::Namespace);
}

// Whether a statement is a declaration. Two names in a row can only be one, even if the first is not known.
bool Parser::atDeclaration() {
  if (atQualifier() || (tokens_.word() >= Word::Struct && tokens_.word() <= Word::Typename)) return true;
  if (!tokens_.atName() && !tokens_.atScopeOperator()) return false;
  if (tokens_.peek().is(Identifier)) return true;
  const Position start = tokens_.position();
  const bool declares = tryTypeName() && (tokens_.at(Identifier) || tokens_.at(Semicolon));
  tokens_.seek(start);
  return declares;
}

// Whether a struct or enum has just ended, and the next line starts a declaration rather than name a variable of it.
bool Parser::lacksSemicolonAfterBrace() {
  if (!tokens_.current().startsLine || !tokens_.tokenAt(tokens_.position() - 1).is(RightBrace)) return false;
  if (tokens_.at(LeftBracket) || tokens_.at(RightBrace)) return true;
  if (!tokens_.at(Identifier)) return false;
  const Position type = atQualifier() ? 1 : 0;
  return (!tokens_.atName() && tokens_.word() != Word::Operator) || tokens_.peek(type + 1).is(Identifier) ||
         tokens_.peek(type + 1).is(Less);
}

// qualifiers: { attributes | keyword | layout }
void Parser::parseQualifiers(Specifiers& specifiers) {
  for (parseAttributes(specifiers.attributes); atQualifier(); parseAttributes(specifiers.attributes)) {
    const Keyword& keyword = tokens_.keyword();
    tokens_.advance();
    if (keyword.word == Word::None) parseLayout(specifiers.attributes);
    if (keyword.word == Word::Modifier) specifiers.modifiers |= EnumSet<Modifier>::fromBits(keyword.value);
    if (keyword.word == Word::Flag) specifiers.flags |= static_cast<Flag>(keyword.value);
    if (keyword.word == Word::Primitive) specifiers.primitive = static_cast<spv::ExecutionMode>(keyword.value);
    if (keyword.word == Word::Order) specifiers.written.order = static_cast<MatrixOrder>(keyword.value);
  }
  for (const Attribute& attribute : specifiers.attributes.list) {
    if (attribute.kind == Attr::Flag) specifiers.flags |= static_cast<Flag>(attribute.detail);
  }
  context_.unit.followedFlags |= specifiers.flags & kFollowingFlags;
}

// type: ( struct | enum | [ 'typename' ] name | 'auto' ) { keyword }
void Parser::parseType(Specifiers& specifiers) {
  specifiers.location = tokens_.current().location;
  specifiers.packsRows = tokens_.packsRows();
  const MatrixOrder order = specifiers.written.order;
  WrittenType& written = specifiers.written;
  const std::uint32_t dependentBefore = dependentNames_;
  specifiers.isDependent = true;
  tokens_.accept(Word::Typename);
  const bool isInterface = tokens_.at("interface") && tokens_.peek().is(Identifier) && tokens_.peek(2).is(LeftBrace);
  if (tokens_.word() == Word::Struct || tokens_.word() == Word::Enum || isInterface) {
    written.type = tokens_.word() == Word::Enum ? parseEnum() : parseStruct();
    if (lacksSemicolonAfterBrace()) return;
  } else if (tokens_.at("auto")) {
    tokens_.advance();
  } else {
    if (!tokens_.atName() && !tokens_.atScopeOperator()) tokens_.failExpecting("a type");
    const Resolved name = parseName();
    written = name.written;
    specifiers.flags |= written.flags;
    specifiers.isDependent = dependentNames_ != dependentBefore;
    if (!written.type && !name.entity && isUnimplemented(name.token.text())) {
      // Passing over a template because of this could change the result.
      const ScopedValue substituting(context_.isSubstituting, false);
      context_.report(name.token.subject(), Problem::HlslNotImplemented);
      throw SyntaxError{};
    }
    if (!written.type) {
      NearMiss nearMiss(name.token.text());
      forEachVisibleName(name, [&](std::string_view known) { nearMiss.consider(known); });
      for (const ObjectRow& row : objectRows()) nearMiss.consider(row.name);
      for (const std::string_view known : {"float", "float2", "float3", "float4", "float4x4", "uint", "SamplerState"})
        nearMiss.consider(known);
      const bool isTemplate = name.entity && name.entity->generic;
      written.type = context_
                         .fail(name.token.subject(),
                               isTemplate    ? Problem::TemplateWithoutArguments
                               : name.entity ? Problem::NotAType
                                             : Problem::UnknownType,
                               adviseOnUnknown(name, nearMiss))
                         ->type;
      if (tokens_.at(Less)) tokens_.skipAngles();
      // It may have been a qualifier, with the real type still to come.
      if (!name.entity && tokens_.atName() && tokens_.peek().is(Identifier) && !tokens_.peek().startsLine)
        tokens_.advance();
    }
  }
  if (order != MatrixOrder::None) written.order = order;
  while (tokens_.at("const") && !tokens_.peek().is(LeftBrace)) {
    tokens_.advance();
    specifiers.flags |= Flag::Const;
  }
  if (tokens_.keyword().isQualifier() && tokens_.peek().is(Identifier)) parseQualifiers(specifiers);
}

Specifiers Parser::parseSpecifiers() {
  Specifiers specifiers;
  parseQualifiers(specifiers);
  parseType(specifiers);
  if (!specifiers.written.type)
    specifiers.written.type = context_.fail({specifiers.location, "auto"}, Problem::MisplacedAuto)->type;
  return specifiers;
}

// type-name: qualifiers type dimensions
WrittenType Parser::parseTypeName() {
  WrittenType written = parseSpecifiers().qualifiedType();
  written.type = parseDimensions(written.type);
  return written;
}

// Reads nothing, and gives nothing, unless a type starts here.
std::optional<WrittenType> Parser::tryTypeName() {
  if (atQualifier() || tokens_.word() == Word::Typename || tokens_.word() == Word::Struct ||
      tokens_.word() == Word::Enum)
    return parseTypeName();
  if (!tokens_.atName() && !tokens_.atScopeOperator()) return std::nullopt;
  const Position start = tokens_.position();
  const bool isType = parseName().written.type != nullptr;
  tokens_.seek(start);
  return isType ? std::optional(parseTypeName()) : std::nullopt;
}

// The type is null if the name is none of HLSL's own.
WrittenType Parser::parseBuiltinType(const Token& name) {
  std::string_view text = name.text();
  const std::optional<NumericName>*& parsed = numericNames_[name.name];
  if (!parsed) parsed = context_.arena.make(parseNumericName(text));
  if (const std::optional<NumericName>& numeric = *parsed) return numericNamed(context_, *numeric);
  if (text == "void") return {voidType()};
  if (text == "string") return {stringType()};
  if (text == "vector" || text == "matrix") return parseShapedType(name);
  if (tokens_.at(LeftParen) && isDecltype(name.name)) return parseDecltype();
  if (text == "vk::ext_result_id" && tokens_.accept(Less)) {
    const WrittenType written = parseTypeName();
    tokens_.expectClosingAngle();
    return written;
  }
  if (text == "unsigned") {
    std::optional<NumericName> numeric =
        tokens_.at(Identifier) ? parseNumericName(tokens_.current().text()) : std::nullopt;
    if (!numeric || !isInteger(numeric->scalar)) return {uintType()};
    tokens_.advance();
    numeric->scalar = integerScalar(bitsOf(numeric->scalar), false);
    return numericNamed(context_, *numeric);
  }
  const bool isOld = context_.options.hlsl.dx9Compatible;
  const ObjectRow* row = findObject(isOld && text == "sampler" ? context_.names.intern("sampler2D") : name.name);
  // Otherwise the samplers of Direct3D 9 are sampler states.
  if (row && !isOld && text.starts_with("sampler")) return {handleType(Handle::Sampler)};
  if (row)
    return {row->kind >= Kind::Foreign ? parseForeignType(*row, name.subject())
                                       : parseObjectType(*row, name.subject())};
  for (const auto& [known, handle] : kHandles) {
    if (known == text) return {handleType(handle)};
  }
  return {std::ranges::count(kUintNames, text) > 0 ? uintType() : declareRayStruct(context_, name.name)};
}

// decltype: 'decltype' '(' expression ')'
WrittenType Parser::parseDecltype() {
  static constexpr ObjectRow kReference{"(reference)", Kind::Reference};
  const ScopedValue unevaluated(context_.flow.isUnevaluated, true);
  tokens_.advance();
  const Position start = tokens_.position();
  // The value of a constant no longer says that it was one.
  const Entity* named = tokens_.atName() && context_.dialect.declarations.followCpp ? parseName().entity : nullptr;
  const bool namesConstant =
      named && tokens_.at(RightParen) && named->variable && named->variable->qualifiers.has(Flag::Const);
  tokens_.seek(start);
  const Expr* expr = parseEnclosed(RightParen);
  const Type* type = decayedType(context_, expr->type);
  if (context_.dialect.declarations.followCpp && expr->op == Op::Index && rootVariable(expr))
    return {context_.factory.object(kReference, type, accessFlags(expr).has(Flag::Const))};
  return {.type = type, .flags = namesConstant ? Flags(Flag::Const) : Flags()};
}

// shaped-type: ( 'vector' | 'matrix' ) [ '<' type-name [ ',' count [ ',' count ] ] '>' ]
WrittenType Parser::parseShapedType(const Token& name) {
  const bool isMatrix = name.text() == "matrix";
  WrittenType written{floatType()};
  std::array<std::uint32_t, 2> sizes{4, 4};
  if (tokens_.accept(Less)) {
    written = parseTypeName();
    for (std::size_t i = 0; i < (isMatrix ? 2U : 1U) && tokens_.accept(Comma); ++i) sizes[i] = parseCount(1, 4);
    tokens_.expectClosingAngle();
  }
  if (written.type->isError()) return written;
  written.type = decayedType(context_, written.type);
  if (!written.type->isScalar())
    return {context_.fail(name.subject(), Problem::ComponentsNotScalars, written.type)->type};
  written.type =
      context_.factory.numeric(written.type->scalar, isMatrix ? Shape{sizes[0], sizes[1], true} : Shape{1, sizes[0]},
                               {guiseOf(written.type).width, !isMatrix && sizes[0] == 1});
  return written;
}

// object-type: name [ '<' [ type-name ] [ ',' count ] '>' ]
const Type* Parser::parseObjectType(const ObjectRow& row, Subject at) {
  const bool isPatch = row.kind == Kind::InputPatch || row.kind == Kind::OutputPatch;
  if (row.kind == Kind::ByteBuffer) return context_.factory.object(row);
  WrittenType element{row.kind == Kind::Texture ? numericType(Scalar::Float, 4) : nullptr};
  std::uint32_t count = 0;
  const bool packsRows = tokens_.packsRows();
  if (!row.name.starts_with("sampler") && tokens_.accept(Less) && !tokens_.acceptClosingAngle()) {
    if (row.kind == Kind::RayQuery) count = parseCount(0, UINT32_MAX);
    if (row.kind != Kind::RayQuery) element = parseTypeName();
    if (tokens_.accept(Comma)) {
      const std::uint32_t second = parseCount(isPatch ? 1 : 0, 256);
      if (isPatch || row.kind == Kind::BufferPointer) count = second;
    }
    tokens_.expectClosingAngle();
  }
  if (row.kind == Kind::RayQuery) return context_.factory.object(row, nullptr, count);
  if (!element.type || (isPatch && count == 0))
    return context_.fail(at, Problem::ObjectNeedsArguments, row.name, isPatch ? ", 3" : "")->type;
  if (complete(element.type, at)->isError()) return element.type;
  if (const std::string_view reason = whyNotElement(context_.dialect, row, element.type); !reason.empty())
    return context_.fail(at, Problem::ObjectCannotHold, element.type, reason)->type;
  if (row.kind == Kind::BufferPointer) count = std::bit_ceil(std::max(count, 4U));
  if (packsRows && element.order == MatrixOrder::None) element.order = MatrixOrder::ColumnMajor;
  const bool storesRows = (row.kind == Kind::StructuredBuffer || row.kind == Kind::BufferPointer) &&
                          element.type->innermost()->isMatrix() && element.order == MatrixOrder::ColumnMajor;
  const Type* type =
      context_.factory.object(row, element.type, count, storesRows ? MatrixOrder::ColumnMajor : MatrixOrder::None);
  ImageShape shape = type->image;
  if (!context_.options.bindings.autoSampledTextures || row.kind != Kind::Texture || shape.kind != ImageKind::Texture ||
      shape.dim == spv::Dim::Buffer)
    return type;
  shape.kind = ImageKind::Combined;
  return context_.factory.reshaped(type, shape);
}

// foreign-type: name template-arguments
const Type* Parser::parseForeignType(const ObjectRow& row, Subject at) {
  Arguments parts = tokens_.at(Less) ? parseTemplateArguments() : Arguments();
  if (std::ranges::any_of(parts, &Pattern::isError)) return errorType();
  for (const Pattern*& part : parts) part = part->value ? patterns_.asCount(part) : patterns_.withoutConst(part);
  if (row.kind == Kind::ForeignOperand && parts.size() == 2 && parts[1]->value && parts[0]->type &&
      parts[0]->type->isScalar())
    parts[1] = patterns_.constant(*checkCast(context_, parts[1]->value, parts[0]->type, at));
  const std::vector<TemplateArgument> arguments = completeForIntrinsic(parts, at);
  parts.push_back(patterns_.builtin(context_.names.intern(row.name)));
  const Type*& known = templates_.foreignTypeOf(patterns_.list(parts));
  if (!known || known->isError()) known = makeForeignType(context_, row, arguments, at);
  return known;
}

// A constant among template arguments. After an error it is `lowest`.
std::uint32_t Parser::parseCount(std::uint32_t lowest, std::uint32_t highest) {
  const ScopedValue inAngles(enclosure_.isInAngles, true);
  const Subject at = tokens_.current().subject();
  const Expr* count = parseConditional();
  if (count->isConstant() && count->type->isIntegerScalar() && count->values->bits >= lowest &&
      count->values->bits <= highest)
    return static_cast<std::uint32_t>(count->values->bits);
  if (!count->isError()) context_.report(at, Problem::CountOutOfRange, lowest, highest);
  return lowest;
}

// dimensions: { '[' [ expression ] ']' }
const Type* Parser::parseDimensions(const Type* element) {
  if (!tokens_.at(LeftBracket) || tokens_.peek().is(LeftBracket)) return element;
  const Nesting nesting(*this);
  const Subject at = tokens_.advance().subject();
  Expr* size = tokens_.accept(RightBracket) ? nullptr : parseEnclosed(RightBracket);
  element = parseDimensions(element);
  if (!element) return context_.fail(at, Problem::ArrayOfAuto)->type;
  if (element->isError() || (size && size->isError())) return errorType();
  if (!isStorable(complete(element, at))) return context_.fail(at, Problem::ArrayOfIncomplete, element)->type;
  checkTypeSize(element, at, context_.diagnostics);
  if (!size) return context_.types.array(element, 0);
  if (size->type->isScalar() && !isInteger(size->type->scalar)) size = context_.build.convert(size, Scalar::Int);
  const Expr* value = size->type->isScalar() ? context_.build.defaultValue(size) : nullptr;
  if (!value || value->values->integer() < 1 || value->values->bits > Type::kLongestArray)
    return context_.fail(at, Problem::ArrayLengthNotConstantInRange, Type::kLongestArray)->type;
  return context_.types.array(element, static_cast<std::uint32_t>(value->values->bits),
                              size->isConstant() ? nullptr : size);
}

Terms listTypeNames() {
  Terms terms = listNumericNames();
  for (const ObjectRow& row : objectRows()) terms.push_back({std::string(row.name)});
  for (const auto& [name, handle] : kHandles) terms.push_back({std::string(name)});
  for (const char* name : {"void", "vector", "matrix", "RayDesc", "BuiltInTriangleIntersectionAttributes"})
    terms.push_back({name});
  return terms;
}

}  // namespace spry::hlsl
