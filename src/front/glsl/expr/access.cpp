#include "front/glsl/expr/access.h"

#include <algorithm>

#include "builtins/variable.h"
#include "front/common/observation.h"
#include "front/common/other_language.h"
#include "front/glsl/conversions.h"
#include "front/glsl/expr/unknown_names.h"
#include "front/glsl/extensions/parametric_types.h"
#include "front/glsl/extensions/references.h"
#include "front/glsl/interface/heap_rules.h"
#include "front/glsl/interface/predeclared.h"
#include "front/glsl/observe.h"
#include "sema/lvalue.h"
#include "target/features.h"
#include "tree/io_layout.h"

namespace spry::glsl {
namespace {

using enum Extension;

bool endsBlock(const Expr* expr) {
  return expr->op == Op::Member && expr->operand()->type->isBlock() &&
         expr->member + 1 == expr->operand()->type->partCount();
}

// The last member of a buffer or heap block, whose length comes from the memory behind it.
bool isRuntimeArray(const Expr* array) {
  if (!array->type->isUnsizedArray() || !endsBlock(array)) return false;
  const Qualifiers& block = array->operand()->type->record->qualifiers;
  return block.storage == Storage::Buffer || block.isHeapBlock();
}

bool hasElements(const Type* type) { return type->hasComponents() || type->isFamily(Family::CoopMatrix); }

// The one value that a constant cooperative matrix is filled with, or null.
Expr* fillOf(const Expr* matrix) {
  while (matrix->op == Op::Variable && matrix->variable->isConstant()) matrix = matrix->variable->value;
  const bool isFilled = matrix->type->hasComponents() && matrix->op == Op::Construct && matrix->operandCount == 1;
  return isFilled && matrix->operand()->isConstant() && matrix->operand()->type->isScalar() ? matrix->operand()
                                                                                            : nullptr;
}

const Declaration* declarationOf(const Expr* expr) {
  if (expr->op == Op::Member) return &expr->operand()->type->record->members[expr->member];
  return expr->op == Op::Variable ? expr->variable : nullptr;
}

bool checkConstantIndex(Context& context, const Expr* whole, const Expr* index) {
  const Type* type = whole->type;
  const Value value = index->values[0];
  const Declaration* declaration = declarationOf(whole);
  std::uint64_t length = type->partCount();
  if (type->isUnsizedArray() || type->specializedLength || (type->is(TypeKind::Parametric) && type->scalarCount == 0)) {
    const bool hasLimit = declaration && declaration->builtin && declaration->builtin->length;
    length = hasLimit ? static_cast<std::uint64_t>(context.limits.*declaration->builtin->length) : Type::kLongestArray;
  }
  // A specialization constant's default is the declared size. A formula has none until it is specialized.
  if (type->isArray() && type->specializedLength && type->specializedLength->op == Op::Variable &&
      type->specializedLength->variable->qualifiers.layout.has(Layout::ConstantId))
    length = type->length;
  if (isRuntimeArray(whole) && context.language.isEnabled(EXT_shader_64bit_indexing)) length = INT64_MAX;
  if (value.bits >= length) {
    context.report({index->location, "["}, Problem::IndexOutOfRange, value.integer(), type);
    return false;
  }
  if (type->isUnsizedArray())
    type->usedLength = std::max(
        type->usedLength, static_cast<std::uint32_t>(std::min<std::uint64_t>(value.bits + 1, Type::kLongestArray)));
  return true;
}

void checkVariableIndexOfUnsized(Context& context, const Expr* whole, Subject at) {
  const Type* element = whole->type->innermost();
  const Declaration* declaration = declarationOf(whole);
  if (whole->op == Op::Variable && isPerVertexArray(whole->variable->qualifiers, context.stage())) {
    // Another source of the stage may have the layout.
    if (context.stage() != Stage::Geometry) return;
    return context.report(at, Problem::UnsizedBeforePrimitive);
  }
  if (declaration && declaration->qualifiers.builtIn == spv::BuiltIn::SampleMask) return;
  if (whole->op == Op::Variable && whole->variable->qualifiers.isUniformOrBuffer() &&
      (element->isOpaque() || element->isBlock())) {
    context.require(with(EXT_nonuniform_qualifier), at, "a variable index into an array of resources without a size");
    whole->type->usedLength = Type::kRuntimeLength;
  } else if (endsBlock(whole) && storageOf(whole) == Storage::Uniform &&
             context.language.isEnabled(EXT_uniform_buffer_unsized_array)) {
    whole->type->usedLength = Type::kRuntimeLength;
  } else if (!isRuntimeArray(whole)) {
    context.report(at, Problem::UnsizedWithVariableIndex, nameOf(whole));
  }
}

void checkVariableIndex(Context& context, const Expr* whole, Subject at) {
  if (whole->type->isUnsizedArray()) checkVariableIndexOfUnsized(context, whole, at);
  if (!whole->type->isArray()) return;
  const Type* element = whole->type->innermost();
  const Storage storage = storageOf(whole);

  if (element->isBlock() && storage == Storage::Buffer) {
    context.require(since(0, 320), at, "a variable index into an array of buffer blocks");
  } else if (element->isBlock() && storage == Storage::Uniform) {
    context.require(feature::kGpuShader5, at, "a variable index into an array of uniform blocks");
  } else if (element->isImage() && context.language.atLeast(130, 300)) {
    context.require(feature::kGpuShader5.orWith(ARB_bindless_texture), at,
                    "a variable index into an array of samplers or images");
  } else if (storage == Storage::Output && context.stage() == Stage::Fragment && !rootVariable(whole)->builtin) {
    context.require(desktopSince(0), at, "a variable index into an array of fragment outputs");
  }
}

Expr* checkMember(Context& context, Expr* whole, Name field, Subject at) {
  const Record& record = *whole->type->record;
  const std::uint32_t position = context.records.members.find(record, field);
  if (position == record.members.size()) {
    NearMiss nearMiss(field.text());
    for (const Member& member : record.members) nearMiss.consider(member.name.text());
    return context.fail(at, Problem::NoSuchMember, whole->type, nearMiss);
  }
  if (context.observer) context.observer->used(meaningOf(record.members[position], Meaning::Kind::Member), at.location);
  if (record.members[position].builtin) checkBuiltinUse(context, record.members[position], at);
  return context.build.member(whole, position, at.location);
}

// As the argument of a built-in that calls it.
Expr* nameFunction(Context& context, Function& function, Subject at) {
  if (function.nextOverload || !context.flow.function) return context.fail(at, Problem::OverloadedFunctionArgument);
  context.flow.function->calls.push(context.arena, {&function, at.location});
  Expr* expr = context.build.node(Op::FunctionName, voidType(), at.location);
  expr->function = &function;
  return expr;
}

constexpr std::string_view kSwizzleLetters = "xyzwrgbastpq";

// The size of `kSwizzleLetters` for any other character.
std::size_t swizzlePosition(char letter) {
  static constexpr auto kPositions = [] {
    std::array<std::uint8_t, 256> positions{};
    positions.fill(kSwizzleLetters.size());
    for (std::size_t i = 0; i < kSwizzleLetters.size(); ++i)
      positions[static_cast<unsigned char>(kSwizzleLetters[i])] = static_cast<std::uint8_t>(i);
    return positions;
  }();
  return kPositions[static_cast<unsigned char>(letter)];
}

Expr* checkSwizzle(Context& context, Expr* whole, Subject at) {
  if (whole->type->isScalar()) context.require(feature::kPack420, at, "a swizzle of a scalar");
  Swizzle swizzle{};
  for (const char letter : at.token()) {
    const std::size_t found = swizzlePosition(letter);
    if (found == kSwizzleLetters.size()) return context.fail(at, Problem::NoSuchComponent, whole->type);
    if (swizzle.count == 4) return context.fail(at, Problem::SwizzleTooLong);
    if (found / 4 != swizzlePosition(at.token().front()) / 4) return context.fail(at, Problem::MixedSwizzle);
    if (found % 4 >= whole->type->rows)
      return context.fail(at, Problem::ComponentOutOfRange, whole->type, kSwizzleLetters.substr(found, 1));
    swizzle.components[swizzle.count++] = static_cast<std::uint8_t>(found % 4);
  }
  if (swizzle.count > 1) requireArithmetic(context, whole->type, at);
  if (!whole->type->isScalar()) return context.build.swizzle(whole, swizzle, at.location);
  if (swizzle.count == 1) return whole;
  return context.build.construct(numericType(whole->type->scalar, swizzle.count), std::span(&whole, 1), at.location);
}

}  // namespace

Expr* checkName(Context& context, Name name, Location location) {
  const Symbol* symbol = findOrPredeclare(context, name);
  const Subject at{location, name.text()};
  if (!symbol) symbol = borrowConstant(context, name, at);
  if (!symbol) return reportUndeclared(context, name, location);
  // GLSL 1.10 keeps functions and variables apart.
  if (symbol->kind == Symbol::Kind::Functions && symbol->hidden && !context.language.atLeast(120, 100))
    symbol = symbol->hidden;
  if (context.observer) tellUsed(context, *symbol, location);
  if (symbol->kind == Symbol::Kind::Functions &&
      context.language.allows(with(NV_cooperative_matrix2, EXT_cooperative_matrix_maintenance1)))
    return nameFunction(context, *symbol->function, at);
  if (symbol->kind != Symbol::Kind::Variable && symbol->kind != Symbol::Kind::BlockMember) {
    return context.fail(
        at, symbol->kind == Symbol::Kind::Functions ? Problem::FunctionAsVariable : Problem::BlockAsVariable);
  }
  const Declaration& declaration = symbol->declaration();
  if (declaration.builtin) checkBuiltinUse(context, declaration, at);
  Expr* variable = context.build.use(symbol->variable, location);
  return symbol->kind == Symbol::Kind::Variable ? variable : context.build.member(variable, symbol->member, location);
}

Expr* checkIndex(Context& context, Expr* whole, Expr* index, Subject at) {
  if (whole->isError()) return whole;
  if (readValue(context, index)->isError()) return index;
  const Type* type = whole->type;
  if (type->is(TypeKind::Reference)) return checkReferenceArithmetic(context, Op::Add, whole, index, at);
  if (!type->isArray() && !type->isVector() && !type->isMatrix() && !hasElements(type))
    return context.fail(at, Problem::NotIndexable, type);
  if (!index->type->isIntegerScalar()) return context.fail(at, Problem::IndexNotInteger, index->type);
  if (bitsOf(index->type->scalar) == 64 && !index->isConstant())
    context.require(with(EXT_shader_64bit_indexing), at, "a 64-bit index");
  if (context.language.pragmas.has(Pragma::PromoteIndices) && index->type == uintType() && type->isArray())
    index = context.build.convert(index, index->isConstant() ? Scalar::Int64 : Scalar::Uint64);
  if (!index->isConstant()) {
    checkVariableIndex(context, whole, at);
    if (type->isVector()) requireArithmetic(context, type, at);
  } else if (!checkConstantIndex(context, whole, index)) {
    index = context.build.zero(intType(), index->location);
  }
  if (const Expr* fill = index->isConstant() ? fillOf(whole) : nullptr)
    return context.build.constant(fill->type, fill->values, at.location);
  return context.build.index(whole, index, at.location);
}

Expr* checkSelection(Context& context, Expr* whole, Name field, Location location) {
  const Subject at{location, field.text()};
  if (whole->isError()) return whole;
  if (whole->type->isScalarOrVector()) return checkSwizzle(context, whole, at);
  if (whole->type->is(TypeKind::Reference) || whole->type->is(TypeKind::BufferDescriptor))
    whole = dereference(context, whole, at);
  if (whole->isError()) return whole;
  if (whole->type->isStruct()) return checkMember(context, whole, field, at);
  return context.fail(at, Problem::NoMembers, whole->type, at.token() == "length" ? "; write length()" : "");
}

Expr* checkMethod(Context& context, Expr* object, std::span<Expr*> arguments, Subject name) {
  if (object->isError()) return object;
  const Type* type = object->type;
  if (name.token() == "length" && hasElements(type) && arguments.empty())
    return parametricLength(context, object, name);
  const bool isWide = name.token() == "length64" && type->isArray();
  if (isWide) context.require(with(EXT_shader_64bit_indexing), name);
  const Scalar result = isWide ? Scalar::Int64 : Scalar::Int;
  if ((name.token() != "length" && !isWide) || !(type->isArray() || type->isVector() || type->isMatrix())) {
    return context.fail(name, Problem::NoSuchMethod, type, adviceInGlsl(format(".{}", name.token())));
  }
  if (!arguments.empty()) return context.fail(name, Problem::LengthWithArguments);
  context.require(type->isArray() ? feature::kArrayValues : feature::kPack420, name);
  if (isRuntimeArray(object) && isBehindReference(object->operand())) {
    return context.fail(name, Problem::LengthBehindReference);
  }
  if (isRuntimeArray(object) && isInHeap(object)) return context.fail(name, Problem::LengthInHeap);
  if (isRuntimeArray(object)) return context.build.node(Op::ArrayLength, numericType(result), name.location, {object});
  if (type->isUnsizedArray()) return context.fail(name, Problem::LengthOfUnsized, nameOf(object));

  Expr* length = context.build.scalar(result, {type->partCount()}, name.location);
  if (type->specializedLength) length = context.build.convert(type->specializedLength, result);
  return object->has(Property::HasEffects) && !context.scopes.isGlobal()
             ? context.build.binary(Op::Comma, length->type, object, length, name.location)
             : length;
}

}  // namespace spry::glsl
