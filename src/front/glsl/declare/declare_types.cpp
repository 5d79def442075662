#include "front/glsl/declare/declare_types.h"

#include "front/glsl/expr/calls.h"
#include "front/glsl/interface/image_formats.h"
#include "front/glsl/observe.h"
#include "front/glsl/rules/default_precision.h"
#include "front/glsl/rules/opaque_rules.h"
#include "front/glsl/rules/qualifier_rules.h"
#include "sema/type_size.h"
#include "target/features.h"

namespace spry::glsl {
namespace {

const Type* wrap(Context& context, const Type* type, const Dimensions& dimensions) {
  for (const Dimension* dimension = dimensions.end(); dimension != dimensions.begin();) {
    --dimension;
    type = context.types.array(type, dimension->length, dimension->specializedLength);
  }
  return type;
}

}  // namespace

Dimension checkArrayLength(Context& context, Expr* length) {
  const Subject at{length->location, "["};
  if (length->isError()) return {1};
  const Expr* value = length->type->isIntegerScalar() ? context.build.defaultValue(length) : nullptr;
  if (!value) {
    context.report(at, Problem::ArrayLengthNotConstant);
    return {1};
  }
  const std::int64_t number = value->values->integer();
  const bool isInRange = number > 0 && number <= Type::kLongestArray;
  // Only the specialized value has to be a valid size.
  if (!length->isConstant()) return {isInRange ? static_cast<std::uint32_t>(number) : 1, length};
  if (!isInRange) context.report(at, Problem::ArrayLengthOutOfRange, Type::kLongestArray, number);
  return {isInRange ? static_cast<std::uint32_t>(number) : 1};
}

const Type* arrayTypeOf(Context& context, const TypeSpecifier& specifier, const Dimensions& dimensions) {
  const std::size_t count = specifier.dimensions.size() + dimensions.size();
  if (!specifier.dimensions.empty()) context.require(feature::kArrayValues, specifier.at, "'[]' after a type");
  if (count > 1) context.require(since(430, 310), specifier.at, "an array of arrays");
  if (specifier.base->isVoid()) return context.fail(specifier.at, Problem::VoidArray)->type;
  return checkTypeSize(wrap(context, wrap(context, specifier.base, specifier.dimensions), dimensions), specifier.at,
                       context.diagnostics);
}

void requireLengths(Context& context, const Type* type, bool mayBeOpen, Subject at) {
  for (; type->isArray(); type = type->element, mayBeOpen = false) {
    if (type->length == 0 && !mayBeOpen) return context.report(at, Problem::ArrayNeedsSize);
  }
}

Member checkMember(Context& context, const WrittenQualifiers& qualifiers, const TypeSpecifier& type,
                   const Declarator& declarator, bool isInBlock) {
  const Subject at = declarator.subject();
  Member member{declarator.name,
                withImageFormat(context, typeOf(context, type, declarator.dimensions), qualifiers.format, at),
                declarator.location, qualifiers};
  if (member.type->isVoid()) member.type = context.fail(at, Problem::VoidMember)->type;
  if (type.definesStruct && (isInBlock || context.language.atLeast(120, 100))) {
    context.report(type.at, Problem::StructInStruct);
  }
  if (!isInBlock || !at.token().starts_with("gl_")) {
    checkReservedName(context, member.name, member.location);
    member.qualifiers.precision = resolvePrecision(context, member.type, qualifiers.precision, at);
  }
  forbidSettings(context, qualifiers);
  if (!qualifiers.has(Flag::PerView)) requireLengths(context, member.type, isInBlock, at);
  checkHandleLayouts(context, qualifiers, voidType(), at);
  const Type* base = member.type->innermost();
  if (base->isImage() && isBindless(context, base)) requireReadableFormat(context, member, at);
  if (isInBlock && qualifiers.isOldStyleIo) context.report(at, Problem::VaryingMember);
  if (isInBlock) return member;
  if (base == handleType(Handle::AtomicCounter) && !context.language.isVulkan()) {
    context.language.makesSpirv() ? context.invalid(Invalidity::ForSpirv, at, Problem::CounterInStruct)
                                  : context.report(at, Problem::CounterInStruct);
  }
  if (base->is(TypeKind::Subroutine)) forbidHandleTypes(context, base, at);
  if (qualifiers.isEmpty()) return member;
  Qualifiers rest = qualifiers;
  if (isBindless(context, member.type) || context.language.allows(feature::kStructuredHeaps))
    dropImageQualifiers(rest, member.type);
  allowOnly(context, rest, Flag::Precise, at, "a struct's member");
  forbidLayout(context, rest, at, "a struct's member");
  if (qualifiers.storage != Storage::None)
    context.report(at, Problem::StorageOnStructMember, keywordOf(qualifiers.storage));
  return member;
}

const Type* makeRecordType(Context& context, Record* record) {
  const Subject at{record->location, record->name.text()};
  if (record->members.size() > capacity::kMembers)
    context.diagnostics.fatal(at, Problem::TooManyMembers, capacity::kMembers);
  for (const Member& member : record->members) {
    if (std::exchange(context.records.lastWith[member.name], record) == record)
      context.report(member.subject(), Problem::MemberNameTaken);
  }
  return checkTypeSize(context.types.structure(record), at, context.diagnostics);
}

const Type* declareStruct(Context& context, Name name, Location location, std::span<Member> members) {
  Symbol symbol{Symbol::Kind::Type, name, location};
  symbol.type = makeRecordType(context, context.arena.make(Record{name, location, members}));
  if (!name) return symbol.type;
  checkReservedName(context, name, location);
  declareName(context, symbol);
  return symbol.type;
}

void checkReservedNameSlowly(Context& context, Subject name) {
  constexpr std::size_t kLongestEsName = 1024;
  if (name.token().size() > kLongestEsName && context.language.atLeast(kNever, 300))
    context.report(name, Problem::NameTooLong, kLongestEsName);
  const bool hasPrefix = name.token().starts_with("gl_");
  if ((!hasPrefix && name.token().find("__") == std::string_view::npos) ||
      context.language.isEnabled(Extension::EXT_spirv_intrinsics))
    return;
  if (hasPrefix) return context.report(name, Problem::ReservedName);
  context.diagnostics.reportAs(
      context.language.atLeast(0, 300) ? Severity::Warning : context.language.relaxableSeverity(), name,
      Problem::DoubleUnderscore);
}

bool declareName(Context& context, const Symbol& symbol) {
  const Subject at{symbol.location, symbol.name.text()};
  const Symbol* earlier = context.scopes.findInCurrentScope(symbol.name);
  const bool wasUndeclared =
      earlier && earlier->variable && earlier->variable->type->isError() && earlier->location == Location::None;
  // GLSL 1.10 keeps functions and variables apart.
  const bool isApart = earlier && !context.language.atLeast(120, 100) &&
                       (earlier->kind == Symbol::Kind::Functions) != (symbol.kind == Symbol::Kind::Functions);
  if (earlier && !wasUndeclared && !isApart) {
    context.report(at, Problem::NameTaken);
    if (earlier->location != Location::None) context.diagnostics.note(earlier->location, "it is declared here");
    return false;
  }
  if (context.scopes.isGlobal() && symbol.kind != Symbol::Kind::Functions && context.language.atLeast(kNever, 300)) {
    for (const BuiltinFunction* row : builtinFunctionsNamed(context, symbol.name)) {
      if (!context.language.allows(row->gate)) continue;
      context.report(at, Problem::EsBuiltinNameTaken);
      return false;
    }
  }
  context.scopes.declare(symbol);
  if (context.observer) tellDeclared(context, symbol);
  return true;
}

}  // namespace spry::glsl
