#include "front/glsl/declare/declare_functions.h"

#include <algorithm>

#include "front/glsl/conversions.h"
#include "front/glsl/declare/declare_types.h"
#include "front/glsl/expr/calls.h"
#include "front/glsl/interface/image_formats.h"
#include "front/glsl/rules/default_precision.h"
#include "front/glsl/rules/loop_limits.h"
#include "front/glsl/rules/opaque_rules.h"
#include "front/glsl/rules/qualifier_rules.h"
#include "source/capacity.h"
#include "spry/options.h"
#include "target/features.h"
#include "tree/handles.h"

namespace spry::glsl {
namespace {

bool hasSameParameterTypes(const Function& a, const Function& b) {
  return std::equal(a.parameters.begin(), a.parameters.end(), b.parameters.begin(), b.parameters.end(),
                    [](const Variable* x, const Variable* y) { return isSameType(x->type, y->type); });
}

void checkAgainstEarlier(Context& context, const Function& earlier, const Function& prototype) {
  const auto isSameParameter = [&](const Variable* x, const Variable* y) {
    return x->passing == y->passing && x->qualifiers.has(Flag::Const) == y->qualifiers.has(Flag::Const) &&
           x->qualifiers.precision == y->qualifiers.precision;
  };
  if (!isSameType(earlier.result, prototype.result)) {
    context.report(prototype.subject(), Problem::OverloadDiffersInResult, earlier.result);
  } else if (!std::equal(earlier.parameters.begin(), earlier.parameters.end(), prototype.parameters.begin(),
                         isSameParameter)) {
    context.report(prototype.subject(), Problem::PrototypeQualifiersDiffer);
  } else {
    return;
  }
  context.diagnostics.note(earlier.location, "it was declared here");
}

// ESSL 1.00 forbids redefining a built-in, and later versions forbid overloading one too.
void checkAgainstBuiltins(Context& context, const Function& prototype) {
  if (!context.language.isEs()) return;
  std::vector<Expr*> arguments;
  for (const Variable* parameter : prototype.parameters)
    arguments.push_back(context.build.node(Op::Error, parameter->type, parameter->location));
  OverloadSet& set = context.functions.candidates;
  for (const BuiltinFunction* row : builtinFunctionsNamed(context, prototype.name)) {
    if (!context.language.allows(row->gate)) continue;
    set.clear();
    set.add(*row, arguments, deduceScalar(*row, arguments), context.language, context.types);
    const bool isSame =
        !set.overloads.empty() &&
        OverloadResolver(set, arguments, rankConversion, context.language).matchesExactly(set.overloads.front());
    if (!isSame && context.language.version.number < 300) continue;
    return context.report(prototype.subject(), Problem::EsBuiltinRedefined);
  }
}

void checkSinglePrototype(Context& context, const Function* function, Subject at) {
  std::vector<bool>& isPrototyped = context.functions.isPrototyped;
  isPrototyped.resize(context.tree.functionCount());
  if (isPrototyped[function->index]) context.report(at, Problem::SecondPrototype);
  isPrototyped[function->index] = true;
}

void checkEntryPoint(Context& context, const Function& prototype) {
  if (prototype.name.text() != context.options.sourceEntryPoint) return;
  if (!prototype.parameters.empty() || !(prototype.result->isVoid() || prototype.result->isError())) {
    context.report(prototype.subject(), Problem::EntryPointNotVoid, prototype.name);
  }
}

Function* findOrAdd(Context& context, const Function& prototype) {
  Symbol* symbol = context.scopes.findGlobal(prototype.name);
  // In GLSL 1.10 a global variable may stand in front of the functions with its name.
  if (symbol && symbol->kind != Symbol::Kind::Functions && symbol->hidden) symbol = symbol->hidden;
  if (!symbol || symbol->kind != Symbol::Kind::Functions) {
    Symbol added{Symbol::Kind::Functions, prototype.name, prototype.location};
    added.function = context.tree.newFunction(prototype);
    if (context.scopes.isGlobal()) declareName(context, added);
    if (!context.scopes.isGlobal()) context.scopes.declareGlobal(added);
    return added.function;
  }
  OverloadIndex& index = context.functions.declared;
  for (Function* earlier : index.find<Variable>(symbol->function, prototype.parameters, OverloadIndex::Fit::Exact)) {
    if (!hasSameParameterTypes(*earlier, prototype)) continue;
    checkAgainstEarlier(context, *earlier, prototype);
    return earlier;
  }
  Function* added = context.tree.newFunction(prototype);
  index.append(*symbol->function, *added);
  return added;
}

}  // namespace

Function checkResult(Context& context, const WrittenQualifiers& qualifiers, const TypeSpecifier& type, Name name,
                     Location location) {
  Function prototype{name, location};
  const Subject at = prototype.subject();
  prototype.result = typeOf(context, type, {});
  prototype.resultPrecision = resolvePrecision(context, prototype.result, qualifiers.precision, at);
  prototype.resultFlags = qualifiers.flags & kFollowingFlags;
  checkReservedName(context, name, location);
  forbidSettings(context, qualifiers);
  forbidLayout(context, qualifiers, at, "a function's result");
  allowOnly(context, qualifiers, {Flag::Precise, Flag::NonUniform}, at, "a function's result");
  if (qualifiers.storage != Storage::None) context.report(at, Problem::StorageOnResult, keywordOf(qualifiers.storage));
  requireLengths(context, prototype.result, false, at);
  requireArithmetic(context, prototype.result, at);
  if (context.language.isEs() ? prototype.result->has(Trait::Array) : prototype.result->isArray())
    context.require(feature::kArrayValues, at, "returning an array");
  if (isBoundOpaque(context, prototype.result)) context.report(at, Problem::OpaqueResult, prototype.result);
  return prototype;
}

Variable* checkParameter(Context& context, const WrittenQualifiers& qualifiers, const TypeSpecifier& type,
                         const Declarator& declarator) {
  const Subject at = declarator.name ? declarator.subject() : type.at;
  const Type* declared = withImageFormat(context, typeOf(context, type, declarator.dimensions), qualifiers.format, at);
  if (declared->isVoid()) declared = context.fail(at, Problem::VoidParameter)->type;
  Variable* parameter = context.tree.newVariable({declarator.name, declared, declarator.location, qualifiers});
  parameter->isParameter = true;
  parameter->qualifiers.storage = Storage::Local;
  parameter->qualifiers.precision = resolvePrecision(context, declared, qualifiers.precision, at);
  checkReservedName(context, declarator.name, declarator.location);
  if (type.definesStruct) context.report(type.at, Problem::StructInParameters);
  requireLengths(context, declared, false, at);
  requireArithmetic(context, declared, at);
  forbidHandleTypes(context, declared, at);
  if (isAtomicCounter(declared)) context.require(kAlways.notVulkan(), at, "an atomic counter");
  if (qualifiers.isEmpty()) return parameter;

  const Storage storage = qualifiers.storage;
  parameter->passing = storage == Storage::Output        ? Passing::Out
                       : storage == Storage::InputOutput ? Passing::InOut
                                                         : Passing::In;
  if (qualifiers.isOldStyleIo ||
      (parameter->passing == Passing::In && storage != Storage::None && storage != Storage::Input)) {
    context.report(at, Problem::ParameterStorage);
  }
  const bool isWritten = parameter->passing != Passing::In;
  allowOnly(context, qualifiers,
            kMemoryFlags | Flags{Flag::Precise, Flag::NonUniform} | (isWritten ? Flags{} : Flag::Const), at,
            "this parameter");
  if (qualifiers.has(kMemoryFlags) && declared->innermost()->isNumeric()) {
    context.report(at, Problem::MemoryQualifierOnValue, declared, keywordOf((qualifiers.flags & kMemoryFlags).first()));
  }
  if (isWritten && declared->isArray())
    context.require(since(120, 100).orWith(Extension::Labs3D_array_objects), at, "an array as an output parameter");
  if (isWritten && isBoundOpaque(context, declared) && !isInvocationObject(declared))
    context.report(at, Problem::OpaqueOutputParameter, declared);
  forbidSettings(context, qualifiers);
  checkHandleLayouts(context, qualifiers, declared, at);
  Qualifiers withoutFormat = qualifiers;
  withoutFormat.format = spv::ImageFormat::Unknown;
  forbidLayout(context, withoutFormat, at, "a parameter");
  return parameter;
}

Function* declareFunction(Context& context, const Function& prototype, bool isDefinition) {
  const Subject at = prototype.subject();
  if (!context.scopes.isGlobal()) {
    if (isDefinition) context.report(at, Problem::FunctionDefinedInFunction);
    if (!isDefinition && context.language.atLeast(120, 100)) context.report(at, Problem::FunctionDeclaredInFunction);
  }
  if (prototype.parameters.size() > capacity::kParameters)
    context.report(at, Problem::TooManyParameters, capacity::kParameters);
  checkAgainstBuiltins(context, prototype);
  checkEntryPoint(context, prototype);
  Function* function = findOrAdd(context, prototype);
  if (!isDefinition) {
    if (context.language.isEs100()) checkSinglePrototype(context, function, at);
    return function;
  }
  if (function->body) {
    context.report(at, Problem::SecondFunctionBody);
    context.diagnostics.note(function->location, "it is defined here");
    return context.tree.newFunction(prototype);
  }
  function->location = prototype.location;
  function->parameters = prototype.parameters;
  function->result = prototype.result;
  function->resultFlags |= prototype.resultFlags;
  constexpr auto kBothWays = static_cast<std::uint32_t>(spv::FunctionControl::Inline) |
                             static_cast<std::uint32_t>(spv::FunctionControl::DontInline);
  if ((function->control | prototype.control) != prototype.control &&
      ((function->control | prototype.control) & kBothWays) == kBothWays)
    context.report(at, Problem::PrototypeInliningDiffers);
  function->control |= prototype.control;
  context.unit.functions.push_back(function);
  return function;
}

void declareParameters(Context& context, const Function& function) {
  for (Variable* parameter : function.parameters) {
    if (parameter->name)
      declareName(context, {Symbol::Kind::Variable, parameter->name, parameter->location, parameter});
  }
}

void finishFunction(Context& context, Function& function, bool hasErrors) {
  const Stmt* last = function.body->body;
  while (last && last->next) last = last->next;
  function.hasPlainFlow =
      !context.flow.leavesUninitialized && (function.result->isVoid() || (last && last->kind == StmtKind::Return));
  if (context.language.isEs100()) checkIndexLimits(context, function);
  // What seems to be missing may be in a statement that had an error.
  if (hasErrors) return;
  if (context.entry().interlockCalls == 1 && context.isInEntryPoint())
    context.report(function.subject(), Problem::InterlockNotEnded);
  if (!function.result->isVoid() && !function.result->isError() && !context.flow.returnsValue) {
    context.report(function.subject(), Problem::NoReturnStatement, function.result);
  }
}

}  // namespace spry::glsl
