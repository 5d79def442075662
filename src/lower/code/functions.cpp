#include "lower/code/functions.h"

#include <algorithm>
#include <utility>

#include "base/check.h"
#include "lower/code/expressions.h"
#include "lower/code/invert_y.h"
#include "lower/code/lent_arguments.h"
#include "lower/code/place.h"
#include "lower/code/statements.h"
#include "lower/debug/debug_info.h"
#include "lower/module/decorations.h"
#include "lower/module/intrinsics.h"
#include "lower/module/narrow_types.h"
#include "lower/module/types.h"
#include "lower/module/variables.h"
#include "spry/options.h"
#include "tree/handles.h"
#include "tree/reach.h"

namespace spry::lower {
namespace {

using Instruction = spv::Op;

// Opaque values cannot be copied, so the function gets the original.
bool isPassedInPlace(const Variable& parameter) { return parameter.type->has(Trait::Opaque) && !parameter.isCopied; }

Id parameterTypeId(Context& context, const Variable& parameter) {
  const Id type = typeId(context, parameter.type);
  if (isPassedByValue(parameter)) return type;
  if (isInvocationObject(parameter.type)) return context.module.pointerType(StorageClass::Private, type);
  const StorageClass storage = isAtomicCounter(parameter.type) ? StorageClass::AtomicCounter
                               : isPassedInPlace(parameter)    ? StorageClass::UniformConstant
                                                               : StorageClass::Function;
  return context.module.pointerType(storage, type);
}

void linkAcrossModules(Context& context, const FunctionInstance& instance) {
  WordList operands;
  operands.appendString(instance.function->name.text());
  operands.push(word(instance.function->body ? spv::LinkageType::Export : spv::LinkageType::Import));
  context.module.require(Capability::Linkage);
  context.module.decorate(instance.id, Decoration::LinkageAttributes, operands);
}

// `signature` is the result's type, then each parameter's.
FunctionInstance& declareInstance(Context& context, const Function& function, const WordList& signature) {
  spv::ModuleBuilder& module = context.module;
  FunctionInstance& instance = context.functions.instances.emplace_back();
  instance.function = &function;
  instance.type = module.type(Instruction::TypeFunction, signature);
  for (std::size_t i = 1; i < signature.size(); ++i) instance.parameters.push(module.newId(signature[i]));
  instance.id = module.newId(signature[0]);
  instance.entry = function.body ? module.newId() : 0;
  instance.nextInstance = std::exchange(context.functions.first[function.index], &instance);

  module.name(instance.id,
              &function == context.entry->function ? std::string(context.entry->name.text()) : mangledName(function));
  mark(context, instance.id, {isRelaxed(function.resultPrecision)});
  for (std::size_t i = 0; i < function.parameters.size(); ++i) {
    module.name(instance.parameters[i], function.parameters[i]->name.text());
    requireNarrowStorage(context, function.parameters[i]->type, Storage::Local, StorageClass::Function);
    decorateParameter(context, instance.parameters[i], *function.parameters[i]);
  }
  applyIntrinsicDecorations(context, instance.id, std::nullopt, function.decorations);
  if ((context.options.linkage == Linkage::Library || function.isExported) && !instance.nextInstance)
    linkAcrossModules(context, instance);
  return instance;
}

void declareAsWritten(Context& context, const Function& function) {
  WordList signature{0};
  for (const Variable* parameter : function.parameters) signature.push(parameterTypeId(context, *parameter));
  signature[0] = typeId(context, function.result);
  declareInstance(context, function, signature);
}

const FunctionInstance& instanceFor(Context& context, const Function& function, const WordList& arguments) {
  const auto haveSameType = [&](Id a, Id b) { return context.module.typeOf(a) == context.module.typeOf(b); };
  for (const FunctionInstance* known = context.functions.first[function.index]; known; known = known->nextInstance) {
    if (std::equal(arguments.begin(), arguments.end(), known->parameters.begin(), haveSameType)) return *known;
  }
  WordList signature{typeId(context, function.result)};
  for (const Id argument : arguments) signature.push(context.module.typeOf(argument));
  return declareInstance(context, function, signature);
}

void begin(spv::FunctionBuilder& code, const FunctionInstance& instance) {
  code.begin(instance.id, instance.type, instance.parameters, instance.entry, instance.function->control);
}

void lowerBody(Context& context, spv::FunctionBuilder& code, const FunctionInstance& instance, spv::Section& out) {
  const Function& function = *instance.function;
  context.code = &code;
  context.body.instance = &instance;
  for (std::size_t i = 0; i < function.parameters.size(); ++i)
    context.variables[function.parameters[i]->index] = instance.parameters[i];
  if (context.debug) context.debug->enterFunction(instance);
  lowerStatements(context, function.body);
  if (function.body) context.location = function.body->end;
  if (code.isOpen() && function.result->isVoid()) {
    invertYOnReturn(context);
    code.terminate(Instruction::Return);
  }
  if (!code.isOpen() && function.body && !function.result->isVoid()) skipId(context);
  if (code.isOpen())
    code.terminate(Instruction::ReturnValue, {code.value(Instruction::Undef, typeId(context, function.result), {})});
  code.finish(out);
  // Another instance of the function needs variables of its own.
  for (const std::uint32_t local : context.body.locals) context.variables[local] = 0;
  context.body.locals.clear();
}

Id copyIn(Context& context, const Variable& parameter, const Expr* argument, const Place& source) {
  const bool isParameterRelaxed = isRelaxed(parameter.qualifiers.precision);
  const bool isByValue = isPassedByValue(parameter);
  const Id type = typeId(context, parameter.type);
  if (isByValue && context.module.typeOf(source.base) == type && isParameterRelaxed == isRelaxed(argument->precision))
    return source.base;
  Place copy =
      placeAt(context, temporary(context, type, isByValue ? "arg" : "param", isParameterRelaxed), parameter.type);
  if (parameter.type->innermost()->is(TypeKind::Reference))
    context.module.decorate(copy.base, Decoration::AliasedPointer);
  if (parameter.passing != Passing::Out) store(context, copy, load(context, source));
  copy.marks.isRelaxed = isParameterRelaxed;
  return isByValue ? load(context, copy) : copy.base;
}

// By function index: one of several entry points that reaches it. Empty if there is only one.
std::vector<const EntryPoint*> findOwners(const Unit& unit, const Tree& tree) {
  if (!unit.hasSeveralEntryPoints()) return {};
  std::vector<const EntryPoint*> owners(tree.functionCount(), &unit.entry());
  for (const EntryPoint& entry : unit.entryPoints) {
    for (const Function* function : Reach(entry, tree).functions) owners[function->index] = &entry;
  }
  return owners;
}

}  // namespace

void lowerFunctions(Context& context, const Tree& tree) {
  const Unit& unit = context.unit;
  for (const EntryPoint& entry : unit.entryPoints) {
    context.entry = &entry;
    if (entry.function) declareAsWritten(context, *entry.function);
  }
  for (const Function* function : unit.functions) {
    if (!context.functions.first[function->index]) declareAsWritten(context, *function);
  }
  // The first entry point starts with the globals' initializers, and comes first in the module.
  const Function* first = unit.entry().function;
  SPRY_CHECK(!unit.hasSeveralEntryPoints() || !unit.initializers.first);
  spv::FunctionBuilder entryCode(context.module);
  spv::FunctionBuilder otherCode(context.module);
  spv::ModuleBuilder& module = context.module;
  context.entry = &unit.entry();
  if (first) {
    begin(entryCode, context.functions.instances.front());
    context.code = &entryCode;
    if (context.debug) context.debug->enterFunction(context.functions.instances.front());
    lowerStatements(context, unit.initializers.first);
  }
  const std::vector<const EntryPoint*> owners = findOwners(unit, tree);
  const auto lowerInstance = [&](const FunctionInstance& instance) {
    if (!owners.empty()) context.entry = owners[instance.function->index];
    if (instance.function == first) return lowerBody(context, entryCode, instance, module.entryFunction);
    begin(otherCode, instance);
    lowerBody(context, otherCode, instance,
              instance.function->body ? module.otherFunctions : module.functionDeclarations);
  };
  for (const Function* function : unit.functions) {
    const FunctionInstance* asWritten = context.functions.first[function->index];
    while (asWritten->nextInstance) asWritten = asWritten->nextInstance;
    lowerInstance(*asWritten);
  }
  for (std::size_t i = unit.functions.size(); i < context.functions.instances.size(); ++i)
    lowerInstance(context.functions.instances[i]);
}

Id callFunction(Context& context, const Expr* call) {
  const Function& function = *call->function;
  const std::span<Expr* const> written = call->operands();
  std::vector<Place> places;
  places.reserve(written.size());
  for (std::size_t i = 0; i < written.size(); ++i) {
    const Variable& parameter = *function.parameters[i];
    const Place& place = places.emplace_back(placeOf(context, written[i]));
    // Reading is put off until all arguments have been evaluated, unless a later one could change what is read.
    const bool mayChange = std::any_of(written.begin() + static_cast<std::ptrdiff_t>(i) + 1, written.end(),
                                       [](const Expr* later) { return later->has(Property::HasEffects); });
    if (isPassedByValue(parameter) ||
        (mayChange && parameter.passing == Passing::In && !isPassedInPlace(parameter) && !parameter.isObject)) {
      places.back() = placeOfValue(context, load(context, place), place.type);
    }
  }
  SmallList<std::size_t> copiedBack;
  WordList arguments;
  for (std::size_t i = 0; i < written.size(); ++i) {
    const Variable& parameter = *function.parameters[i];
    const bool needsNoCopy = isPassedInPlace(parameter) || canBeLent(context, *call, i, places[i]);
    if (!needsNoCopy && parameter.passing != Passing::In) copiedBack.push(i);
    arguments.push(needsNoCopy ? pointerTo(context, places[i]) : copyIn(context, parameter, written[i], places[i]));
  }
  WordList operands{instanceFor(context, function, arguments).id};
  operands.append(arguments);
  const Id result = emit(context, Instruction::FunctionCall, typeId(context, function.result), operands,
                         marksOf(call).precisionOnly());
  for (const std::size_t i : copiedBack) {
    const Type* type = function.parameters[i]->type;
    storeOutput(context, places[i], load(context, placeAt(context, arguments[i], type)), type);
  }
  // Inlining takes the call away, so the optimizer needs the mark on an instruction of its own.
  if (context.provenance && function.resultFlags.has(Flag::NonUniform) && !function.result->isVoid())
    return emit(context, Instruction::CopyObject, context.module.typeOf(result), {result}, {false, false, true});
  return result;
}

Id functionId(Context& context, const Function& function) { return context.functions.first[function.index]->id; }

}  // namespace spry::lower
