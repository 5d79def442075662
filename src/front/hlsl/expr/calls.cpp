#include "front/hlsl/expr/calls.h"

#include <algorithm>

#include "front/hlsl/entry/mesh.h"
#include "front/hlsl/expr/access.h"
#include "front/hlsl/resources/assemblies.h"
#include "front/hlsl/values/assignment.h"
#include "front/hlsl/values/conversions.h"
#include "front/hlsl/values/foreign_types.h"
#include "front/hlsl/values/in_place.h"
#include "front/hlsl/values/inline_spirv.h"
#include "front/hlsl/values/intrinsics.h"
#include "sema/lvalue.h"
#include "tree/spirv_intrinsics.h"

namespace spry::hlsl {
namespace {

std::size_t firstWritten(const Routine& routine) { return routine.owner ? 1 : 0; }

class CallBuilder : public Steps {
 public:
  using Steps::Steps;

  // A method works on its object itself, if that can be written and the method might write it.
  void passObject(const Routine& routine, Expr* object) {
    object = baseOf(context, decay(context, object), routine.owner);
    const bool isCompiled = routine.isDefined && !routine.waitingBody && &routine != context.flow.routine;
    const bool mayWrite = !isCompiled || context.routines.writtenParameters.contains(routine.function->parameters[0]);
    const bool isWritable = whyNotWritable(object).empty();
    if (mayWrite && isWritable) requireWritable(context, object, at);
    arguments_.push(mayWrite && !isWritable ? inTemporary(object) : object);
  }

  void pass(const Variable& parameter, Expr* argument) {
    if (parameter.passing == Passing::In) {
      argument = convertImplicitly(context, argument, parameter.type, at, "in the call");
      if (findSpirv(parameter.qualifiers.spirv, SpirvQualifiers::Kind::Literal) && !argument->isConstant())
        argument = context.fail(at, Problem::LiteralNotConstant, parameter.name);
      return void(arguments_.push(argument));
    }
    argument = placeAfterChange(*this, argument);
    if (kindOf(argument->type) == Kind::Class && derivesFrom(argument->type, parameter.type))
      argument = baseOf(context, argument, parameter.type);
    const bool isOnlyNamed =
        kindOf(parameter.type->innermost()) == Kind::RayQuery || parameter.passing == Passing::Reference;
    if (isOnlyNamed ||
        (argument->type == parameter.type && !proxyRoot(context, argument) && !isGlobalResource(argument)))
      return void(arguments_.push(
          isOnlyNamed || requireWritable(context, argument, at) ? argument : context.build.error(at.location)));
    argument = argument->type->has(Trait::Opaque) && isGlobalResource(argument) ? argument : pin(argument);
    Expr* copy = temporary(parameter.type);
    if (parameter.passing == Passing::InOut) assign(copy, argument);
    if (!isGlobalResource(argument)) copiesBack_.emplace_back(argument, copy);
    arguments_.push(copy);
  }

  Expr* finish(Function* function) {
    if (std::ranges::any_of(arguments_, &Expr::isError)) return context.build.error(at.location);
    Expr* call = context.call(function, arguments_, at.location);
    context.routines.hasInPlaceWork |= passesInPlace(*call);
    if (copiesBack_.empty()) return then(call);
    Expr* result = nullptr;
    call->type->isVoid() ? add(call) : void(result = hold(call));
    for (const auto& [target, copy] : copiesBack_) assign(target, copy);
    return retype(context, then(result), call->type);
  }

 private:
  // A function may take a resource as `inout` to say that it writes the contents.
  static bool isGlobalResource(const Expr* argument) {
    return argument->type->has(Trait::Opaque) && !whyNotWritable(argument).empty();
  }

  Expr* inTemporary(Expr* value) {
    Expr* copy = temporary(value->type);
    assign(copy, value);
    return copy;
  }

  ExprList arguments_;
  std::vector<std::pair<Expr*, Expr*>> copiesBack_;
};

}  // namespace

bool mayConvertByMembers(const Context& context, const Expr* argument) {
  return kindOf(argument->type) == Kind::HeapElement ||
         (kindOf(argument->type) == Kind::Class && context.dialect.expressions.convertsLikeStructs);
}

std::optional<std::uint64_t> costOfArgument(const Context& context, const Variable& parameter, const Type* argument) {
  if (argument == parameter.type || standsForArray(argument, parameter.type)) return 0;
  const auto in = parameter.passing == Passing::Out ? 0 : conversionCost(context, argument, parameter.type);
  const bool convertsBack = parameter.passing != Passing::In && !derivesFrom(argument, parameter.type);
  const auto out = convertsBack ? conversionCost(context, parameter.type, argument) : 0;
  return in && out ? std::optional(*in + *out) : std::nullopt;
}

std::optional<std::uint64_t> costOfCall(const Context& context, const Routine& routine,
                                        std::span<Expr* const> arguments) {
  const std::size_t first = firstWritten(routine);
  const std::span<Variable* const> parameters = routine.writtenParameters();
  if (arguments.size() > parameters.size() ||
      (arguments.size() < parameters.size() && !routine.parameters[first + arguments.size()].defaultValue))
    return std::nullopt;
  std::uint64_t total = 0;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const std::optional<std::uint64_t> cost = costOfArgument(context, *parameters[i], arguments[i]->type);
    if (!cost) return std::nullopt;
    total += *cost;
  }
  return total;
}

Expr* reportMismatch(Context& context, std::span<Routine* const> candidates, std::span<Expr* const> arguments,
                     Subject at) {
  constexpr std::size_t kMostShown = 4;
  std::vector<Routine*> closest(candidates.begin(), candidates.end());
  std::stable_partition(closest.begin(), closest.end(), [&](const Routine* routine) {
    return routine->parameters.size() == arguments.size() + firstWritten(*routine);
  });
  std::vector<std::string> forms;
  for (std::size_t i = 0; i < std::min(kMostShown, closest.size()); ++i) forms.push_back(describeRoutine(*closest[i]));
  if (forms.empty()) return context.fail(at, Problem::NoTemplateInstance, describeArguments(arguments));
  return context.fail(at, Problem::NoOverloadAmong, describeArguments(arguments), joinAlternatives(forms));
}

Expr* callRoutine(Context& context, Routine& routine, Expr* object, std::span<Expr* const> arguments, Subject at) {
  const Scope* own = object ? classScopeOf(object->type) : nullptr;
  if (routine.owner && (!own || !derivesFrom(own->owner, routine.owner)))
    return context.fail(at, Problem::MethodNeedsObject, routine.owner);
  if (routine.attributes.find(Attr::TypeDefinition)) {
    defineNumberedType(context, routine, arguments, at);
    return retype(context, Steps(context, at).word(0), voidType());
  }
  if (routine.isFromTemplate && routine.firstCall == Location::None && !context.flow.isUnevaluated) {
    routine.firstCall = at.location;
    context.routines.wanted.push_back(&routine);
  }
  noteMemoryModel(context, routine.function->instruction);
  CallBuilder builder(context, at);
  if (routine.owner) builder.passObject(routine, object);
  if (!routine.owner && object && object->has(Property::HasEffects)) builder.add(object);
  for (std::size_t i = 0; i < arguments.size(); ++i) builder.pass(*routine.writtenParameters()[i], arguments[i]);
  return builder.finish(routine.function);
}

std::string describeRoutine(const Routine& routine) {
  std::string text;
  for (const Variable* parameter : routine.writtenParameters()) {
    const std::string_view passing = parameter->passing == Passing::Out     ? "out "
                                     : parameter->passing == Passing::InOut ? "inout "
                                                                            : "";
    text += format("{}{}{}", text.empty() ? "" : ", ", passing, spell(parameter->type));
  }
  return format("{}({})", routine.function->name, text);
}

void settleParameters(Context& context, const Routine& routine) {
  for (Variable* parameter : routine.function->parameters) {
    const Type* type = parameter->type;
    if (!parameter->isObject && !type->has(Trait::Opaque)) continue;
    const bool isWritten = context.routines.writtenParameters.contains(parameter);
    if (parameter->isObject && !isWritten) parameter->passing = Passing::In;
    if (!type->has(Trait::Opaque) || kindOf(type->innermost()) == Kind::RayQuery) continue;
    const bool staysAsItIs = parameter->passing == Passing::In && !isWritten;
    if (hasQueryMember(type) && (parameter->passing != Passing::In || !isWritten)) continue;
    parameter->isCopied = !staysAsItIs || !type->innermost()->isOpaque();
    if (staysAsItIs && (isBuffer(type) || hasManyParts(type))) parameter->qualifiers.flags |= Flag::Const;
    if (parameter->isCopied && routine.function->body) noteResourceCopy(context, type, parameter->subject());
  }
}

}  // namespace spry::hlsl
