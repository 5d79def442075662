#include "front/glsl/expr/calls.h"

#include <algorithm>

#include "front/common/other_language.h"
#include "front/glsl/conversions.h"
#include "front/glsl/expr/builtin_call_rules.h"
#include "front/glsl/expr/unknown_names.h"
#include "front/glsl/extensions/extension_calls.h"
#include "front/glsl/interface/heap_rules.h"
#include "front/glsl/observe.h"
#include "front/glsl/rules/opaque_rules.h"
#include "front/glsl/rules/write_rules.h"
#include "sema/precision.h"
#include "tree/spirv_intrinsics.h"

namespace spry::glsl {
namespace {

using Fit = OverloadIndex::Fit;

std::string describeArguments(std::span<Expr* const> arguments) {
  std::string text;
  for (const Expr* argument : arguments) text += format(text.empty() ? "{}" : ", {}", argument->type);
  return text;
}

bool hasError(std::span<Expr* const> arguments) {
  return std::any_of(arguments.begin(), arguments.end(), [](const Expr* argument) { return argument->isError(); });
}

class Call {
 public:
  Call(Context& context, Name name, std::span<Expr*> arguments, Location location, Function* declared)
      : context_(context),
        name_(name),
        at_{location, name.text()},
        arguments_(arguments),
        declared_(declared),
        // Before GLSL 1.30, built-ins are in an outer scope, so a declared function hides them.
        rows_(declared && !context.language.atLeast(130, 100) ? decltype(rows_)()
                                                              : builtinFunctionsNamed(context, name)),
        set_(context.functions.candidates),
        resolver_(set_, arguments, rankConversion, context.language) {}

  Expr* check() {
    if (const Overload* exact = findExactMatch()) return build(*exact);
    if (Expr* call = checkOnWideVectors()) return call;
    const auto isOpen = [&](const BuiltinFunction& row) { return context_.language.allows(row.gate); };
    Resolution resolution = resolveAmong(Fit::Shape, isOpen);
    // A parameter that had an error takes any shape, and a failure names the closest of all.
    if (!resolution.best) resolution = resolveAmong(Fit::Any, isOpen);
    if (!resolution.best) return explainFailure();
    const Overload* rival = resolution.rival ? resolution.rival : rivalInOldVersions(*resolution.best);
    if (!rival) return build(*resolution.best);
    return context_.fail(at_, Problem::AmbiguousCall, describeArguments(arguments_),
                         resolver_.describe(*resolution.best, at_.token()), resolver_.describe(*rival, at_.token()));
  }

 private:
  // Nearly every call ends here, having instantiated one overload for each row that it passed.
  const Overload* findExactMatch() {
    for (Function* function : context_.functions.declared.find<Expr>(declared_, arguments_, Fit::Exact)) {
      set_.clear();
      set_.add(function);
      if (resolver_.matchesExactly(set_.overloads.front())) return &set_.overloads.front();
    }
    for (const BuiltinFunction* row : rows_) {
      if (!context_.language.allows(row->gate)) continue;
      const Scalar scalar = deduceScalar(*row, arguments_);
      if (scalar != Scalar::Float && row->lowering.form != Form::Atomic &&
          !arithmeticScalars(context_.language).has(scalar))
        continue;
      set_.clear();
      set_.add(*row, arguments_, scalar, context_.language, context_.types);
      if (!set_.overloads.empty() && resolver_.matchesExactly(set_.overloads.front())) return &set_.overloads.front();
    }
    return nullptr;
  }

  // A built-in that works on each component of a vector works on wide vectors too. It is matched as if they had four.
  Expr* checkOnWideVectors() {
    const Type* wide = nullptr;
    std::vector<Expr*> standIns;
    for (Expr* argument : arguments_) {
      const Type* type = argument->type;
      if (type->isWideVector() && wide && wide->withScalar(type->scalar) != type) return nullptr;
      if (type->isWideVector()) wide = type;
      standIns.push_back(
          type->isWideVector() ? context_.build.node(Op::Error, numericType(type->scalar, 4), at_.location) : argument);
    }
    if (!wide) return nullptr;
    set_.clear();
    for (const BuiltinFunction* row : rows_) {
      if (context_.language.allows(row->gate) && row->signature.hasAnySize())
        set_.add(*row, standIns, arithmeticScalars(context_.language), context_.language, context_.types);
    }
    const Overload* best = OverloadResolver(set_, standIns, rankConversion, context_.language).resolve().best;
    if (!best) return nullptr;
    Overload widened = *best;
    const Signature& signature = best->builtin->signature;
    if (signature.result.hasAnySize()) widened.result = wide->withScalar(widened.result->scalar);
    for (std::size_t i = 0; i < best->count; ++i) {
      const Type*& type = set_.parameters[best->first + i].type;
      if (signature.parameters[i].hasAnySize()) type = wide->withScalar(type->scalar);
    }
    // There are no cooperative vectors of bools.
    if (widened.result->isFamily(Family::CoopVector) && widened.result->scalar == Scalar::Bool) return nullptr;
    // The language converts only vectors of up to four components.
    for (std::size_t i = 0; i < best->count; ++i) {
      if (arguments_[i]->type->isWideVector() && arguments_[i]->type != set_.parameters[best->first + i].type)
        return nullptr;
    }
    return resolver_.isViable(widened) ? build(widened) : nullptr;
  }

  template <class Wanted>
  Resolution resolveAmong(Fit fit, Wanted wanted) {
    set_.clear();
    for (Function* function : context_.functions.declared.find<Expr>(declared_, arguments_, fit)) set_.add(function);
    const ScalarSet scalars = arithmeticScalars(context_.language);
    for (const BuiltinFunction* row : rows_) {
      if (wanted(*row)) set_.add(*row, arguments_, scalars, context_.language, context_.types);
    }
    return resolver_.resolve();
  }

  // Before conversions were ranked, any two declared functions that fit made a call ambiguous.
  const Overload* rivalInOldVersions(const Overload& best) const {
    if (context_.language.allows(since(400, 0).orWith(Extension::ARB_gpu_shader5, Extension::ARB_gpu_shader_fp64,
                                                      Extension::NV_gpu_shader5)))
      return nullptr;
    for (const Overload& other : set_.overloads) {
      if (&other != &best && other.function && best.function && resolver_.isViable(other)) return &other;
    }
    return nullptr;
  }

  Expr* explainFailure() {
    const Language& language = context_.language;
    const auto isOpen = [&](const BuiltinFunction* row) { return language.allows(row->gate); };
    const bool exists = declared_ || std::any_of(rows_.begin(), rows_.end(), isOpen);
    const std::string closest = resolver_.describeClosest(at_.token());
    // What is missing may be only a version or an extension.
    for (const bool fitsTarget : {true, false}) {
      const auto isClosed = [&](const BuiltinFunction& row) {
        return !isOpen(&row) && language.fitsTarget(row.gate) == fitsTarget;
      };
      const Overload* closed = resolveAmong(Fit::Shape, isClosed).best;
      if (!closed || !closed->builtin) continue;
      if (language.allows(gateOf(*closed->builtin))) return build(*closed);
      return failClosed(*closed->builtin, exists ? resolver_.describe(*closed, at_.token()) : "");
    }
    if (!exists)
      return rows_.empty() ? reportUnknownFunction(context_, name_, at_.location) : failClosed(*rows_.front(), "");
    return context_.fail(at_, Problem::NoOverload, describeArguments(arguments_),
                         closest.empty() ? "" : "; the closest: ", closest, adviseSpreading());
  }

  // HLSL spreads a scalar over a vector by itself.
  std::string adviseSpreading() {
    const auto vector =
        std::ranges::find_if(arguments_, [](const Expr* argument) { return argument->type->isVector(); });
    if (vector == arguments_.end()) return "";
    const Type* type = (*vector)->type;
    std::vector<Expr*> spread;
    for (Expr* argument : arguments_)
      spread.push_back(argument->type->isScalar() ? context_.build.node(Op::Error, type, at_.location) : argument);
    const auto isOpen = [&](const BuiltinFunction& row) { return context_.language.allows(row.gate); };
    const bool fits =
        Call(context_, name_, spread, at_.location, declared_).resolveAmong(Fit::Shape, isOpen).best != nullptr;
    return fits ? format("; {}({}) exists, so write '{}(x)' for a scalar", name_, describeArguments(spread), type) : "";
  }

  // With relaxed errors, a missing '#extension' is only a warning.
  Gate gateOf(const BuiltinFunction& row) const {
    return context_.language.isRelaxed && row.gate.extensions[0] != Extension::None ? row.gate.lenient() : row.gate;
  }

  Expr* failClosed(const BuiltinFunction& row, std::string_view what) {
    const std::string advice = context_.language.atLeast(130, 300) ? adviceInGlsl(at_.token()).text : "";
    if (what.empty() && !advice.empty())
      return context_.fail(at_, Problem::NameUnavailable, context_.language.explain(row.gate, context_.diagnostics),
                           advice);
    context_.require(row.gate, at_, what);
    return context_.build.error(at_.location);
  }

  Expr* build(const Overload& overload) {
    const std::span<const Parameter> parameters = set_.parametersOf(overload);
    for (std::size_t i = 0; i < arguments_.size(); ++i) {
      Expr*& argument = arguments_[i];
      const Passing passing = parameters[i].passing;
      if (passing == Passing::Out || passing == Passing::InOut)
        checkWritable(context_, argument, {argument->location, at_.token()});
      if (passing == Passing::In || passing == Passing::InOut) readValue(context_, argument);
      if (passing != Passing::Reference && !requireCompleteValue(context_, argument, at_))
        return context_.build.error(at_.location);
      if (passing == Passing::In) argument = tryConvert(context_, argument, parameters[i].type);
    }
    Expr* call =
        context_.build.node(overload.function ? Op::Call : Op::BuiltinCall, overload.result, at_.location, arguments_);
    if (overload.function) return finishDeclared(call, overload.function);
    const auto isWritten = [](Parameter p) { return p.passing == Passing::Out || p.passing == Passing::InOut; };
    if (overload.builtin->lowering.hasEffects || std::any_of(parameters.begin(), parameters.end(), isWritten)) {
      call->properties |= Property::HasEffects;
    }
    call->builtin = overload.builtin;
    if (context_.observer) {
      context_.observer->used({.kind = Meaning::Kind::Function,
                               .name = name_,
                               .type = overload.result,
                               .builtin = overload.builtin,
                               .parameters = context_.arena.copy(parameters)},
                              at_.location);
    }
    context_.require(gateOf(*overload.builtin), at_);
    if (context_.obeysPrecision()) setBuiltinCallPrecision(call, context_.language.isEs());
    checkBuiltinCall(context_, call, at_);
    checkExtensionCall(context_, call, at_);
    // GLSL 1.10 has no calls in constant expressions.
    return context_.language.atLeast(120, 100) ? context_.build.finish(call) : call;
  }

  Expr* finishDeclared(Expr* call, Function* function) {
    call->function = function;
    call->precision = function->resultPrecision;
    call->properties |= Property::HasEffects;
    if (function->instruction) return checkLiterals(call);

    for (std::size_t i = 0; i < arguments_.size(); ++i) {
      if (arguments_[i]->type->has(Trait::Opaque)) checkOpaqueArgument(arguments_[i], *function->parameters[i]);
    }
    return call;
  }

  Expr* checkLiterals(Expr* call) {
    for (std::size_t i = 0; i < arguments_.size(); ++i) {
      const bool isLiteral =
          findSpirv(call->function->parameters[i]->qualifiers.spirv, SpirvQualifiers::Kind::Literal) != nullptr;
      if (isLiteral && !(arguments_[i]->isConstant() && arguments_[i]->type->isScalar())) {
        context_.report(at_, Problem::ArgumentNotConstantScalar, i + 1);
      }
    }
    return call;
  }

  void checkOpaqueArgument(const Expr* argument, const Variable& parameter) {
    const Subject at{argument->location, at_.token()};
    if (!rootVariable(argument) && argument->type->isImage() && !isBindless(context_, argument->type)) {
      return context_.report(at, Problem::SamplerNotAtUse);
    }
    if (isInHeap(argument) && (argument->type->isArray() || argument->type->isStruct()))
      return context_.report(at, Problem::HeapDescriptorsPassedWhole);
    if (isInvocationObject(argument->type) && argument->op != Op::Variable)
      return context_.report(at, Problem::ObjectElementAsArgument, argument->type);
    for (const Flag dropped : (accessFlags(argument) & kMemoryFlags) - Flag::Restrict - parameter.qualifiers.flags) {
      context_.report(at, Problem::DroppedMemoryQualifier, keywordOf(dropped));
    }
  }

  Context& context_;
  Name name_;
  Subject at_;
  std::span<Expr*> arguments_;
  Function* declared_;
  std::span<const BuiltinFunction* const> rows_;
  OverloadSet& set_;
  OverloadResolver resolver_;
};

}  // namespace

std::span<const BuiltinFunction* const> builtinFunctionsNamed(Context& context, Name name) {
  std::span<const BuiltinFunction* const>& known = context.functions.builtIn[name];
  if (!known.data()) {
    std::vector<const BuiltinFunction*> rows;
    findBuiltinFunctions(name, rows);
    known = context.arena.copy(rows);
  }
  return known;
}

Expr* checkCall(Context& context, Name name, std::span<Expr*> arguments, Location location) {
  const Symbol* symbol = context.scopes.find(name);
  // GLSL 1.10 keeps functions and variables apart.
  while (symbol && symbol->variable && !symbol->variable->type->isError() && !context.language.atLeast(120, 100))
    symbol = symbol->hidden;
  if (symbol && symbol->kind != Symbol::Kind::Functions) {
    if (context.observer) tellUsed(context, *symbol, location);
    if (symbol->kind == Symbol::Kind::Variable && symbol->variable->type->is(TypeKind::Subroutine))
      return checkSubroutineCall(context, context.build.use(symbol->variable, location), arguments);
    if (symbol->variable && symbol->variable->type->isError()) return context.build.error(location);
    context.report({location, name.text()}, Problem::NotAFunctionHere);
    context.diagnostics.note(symbol->location, "the name is declared here");
    return context.build.error(location);
  }
  Expr* call = hasError(arguments) && (symbol || !builtinFunctionsNamed(context, name).empty())
                   ? context.build.error(location)
                   : Call(context, name, arguments, location, symbol ? symbol->function : nullptr).check();
  if (context.observer && symbol) tellCalled(context, *symbol, call, location);
  if (call->op == Op::Call && !call->function->instruction)
    context.callsFromHere().push(context.arena, {call->function, location});
  return call;
}

Expr* checkCallOfSignature(Context& context, Function& signature, std::span<Expr*> arguments, Location location) {
  return hasError(arguments) ? context.build.error(location)
                             : Call(context, signature.name, arguments, location, &signature).check();
}

Expr* checkSubroutineCall(Context& context, const Expr* callee, std::span<Expr*> arguments) {
  Subroutine& subroutine = subroutineOf(context, callee->type);
  subroutine.calls.emplace_back(&context.callsFromHere(), callee->location);
  return checkCallOfSignature(context, *subroutine.signature, arguments, callee->location);
}

}  // namespace spry::glsl
