#include <algorithm>

#include "front/hlsl/declare/declarations.h"
#include "front/hlsl/entry/mesh.h"
#include "front/hlsl/expr/calls.h"
#include "front/hlsl/values/attribute_rules.h"
#include "front/hlsl/values/classes.h"
#include "front/hlsl/values/conversions.h"
#include "front/hlsl/values/in_place.h"
#include "front/hlsl/values/inline_spirv.h"
#include "spirv/grammar.h"

namespace spry::hlsl {
namespace {

Variable* newParameter(Context& context, Name name, const Type* type, Passing passing, Location location) {
  Variable* parameter = context.newVariable(name, type, Storage::Local, location);
  parameter->isParameter = true;
  parameter->passing = passing;
  return parameter;
}

}  // namespace

void addParameter(Context& context, Parameters& parameters, const Specifiers& specifiers, const Declarator& declarator,
                  const Initializer* defaultValue, std::optional<DefaultValue> unread) {
  const Subject at = declarator.name.subject();
  checkAttributes(context, specifiers.attributes, Site::Parameter, declarator.type);
  const bool isMeshOutput = specifiers.has({Modifier::Vertices, Modifier::Indices, Modifier::Primitives});
  const Type* type =
      isMeshOutput ? meshOutputType(context, specifiers, declarator) : decayedType(context, declarator.type);
  if (type->innermost()->isVoid() || type->is(TypeKind::String) || kindOf(type) == Kind::Heap)
    type = context.fail(at, Problem::IncompleteParameter, type)->type;
  const bool isResourceArray =
      type->innermost()->isOpaque() && !isInvocationObject(type) && !specifiers.has(Modifier::Out);
  if (type->has(Trait::UnsizedArray) && !defaultValue && !isResourceArray)
    type = context.fail(at, Problem::UnsizedParameter)->type;
  ParameterTraits traits{ioTraitsOf(context, specifiers, declarator),
                         specifiers.modifiers,
                         specifiers.primitive,
                         kindOf(declarator.type),
                         unread,
                         specifiers,
                         declarator};
  if (defaultValue) {
    Expr* value = checkInitializer(context, *defaultValue, type, at);
    traits.defaultValue = DefaultValue{value};
    type = type->has(Trait::UnsizedArray) ? value->type : type;
    if (!value->isConstantOrSpecialized() && !value->isError()) context.report(at, Problem::DefaultValueNotConstant);
  } else if (!unread && !parameters.traits.empty() && parameters.traits.back().defaultValue) {
    context.report(at, Problem::DefaultValueMissing);
    traits.defaultValue = DefaultValue{context.build.error(at.location)};
  }
  // Streams and mesh outputs hold nothing that could change.
  const bool isOutput = specifiers.has(Modifier::Out) && kindOf(type) != Kind::Stream && !isMeshOutput;
  Variable* parameter = newParameter(context, declarator.name.name, type,
                                     !isOutput                      ? Passing::In
                                     : specifiers.has(Modifier::In) ? Passing::InOut
                                                                    : Passing::Out,
                                     at.location);
  parameter->qualifiers.precision = specifiers.written.precision;
  parameter->qualifiers.flags = specifiers.followingFlags(type);
  if (specifiers.isConst() && !isOutput) parameter->qualifiers.flags |= Flag::Const;
  applyInlinePassing(context, specifiers.attributes, *parameter);
  parameters.variables.push_back(parameter);
  parameters.traits.push_back(traits);
}

Routine* newRoutine(Context& context, const Specifiers& specifiers, const Declarator& declarator, Parameters parameters,
                    const Type* owner) {
  const Subject at = declarator.name.subject();
  if (owner) {
    parameters.variables.insert(parameters.variables.begin(), newParameter(context, context.names.intern("@this"),
                                                                           owner, Passing::InOut, at.location));
    parameters.variables[0]->isObject = true;
    parameters.traits.emplace(parameters.traits.begin());
  }
  if (parameters.variables.size() > capacity::kParameters)
    context.report(parameters.variables[capacity::kParameters]->subject(), Problem::TooManyParameters,
                   capacity::kParameters);
  const Type* result =
      declarator.type ? decayedType(context, declarator.type) : context.fail(at, Problem::ResultTypeMissing)->type;
  if (result->is(TypeKind::String) || isInvocationObject(result) || hasQueryMember(result))
    result = context.fail(at, Problem::BadResultType, result)->type;
  if (result->has(Trait::UnsizedArray)) result = context.fail(at, Problem::UnsizedResult)->type;
  Function* function = context.tree.newFunction({context.qualified(declarator.name.name), at.location, 0, result,
                                                 specifiers.written.precision, specifiers.followingFlags(result)});
  function->parameters = context.arena.copy(parameters.variables);
  checkAttributes(context, specifiers.attributes, Site::Function, nullptr);
  function->instruction = inlineInstruction(context, specifiers.attributes);
  // With a semantic, they are for the output.
  if (!declarator.semantic.text) function->decorations = inlineDecorations(context, specifiers.attributes);
  function->isExported =
      specifiers.has(Modifier::Export) && context.dialect.interface.heedsModel6 && context.options.hlsl.allEntryPoints;
  if (specifiers.attributes.find(Attr::NoInline)) function->control = spv::word(spv::FunctionControl::DontInline);
  return context.arena.make(Routine{function, context.arena.copy(parameters.traits),
                                    ioTraitsOf(context, specifiers, declarator), specifiers.attributes, owner,
                                    context.scope});
}

Routine& fitToMeshOutputs(Context& context, Routine& routine, std::span<Expr* const> arguments) {
  const std::span<Variable* const> written = routine.writtenParameters();
  const auto differs = [&](std::size_t i) { return standsForArray(arguments[i]->type, written[i]->type); };
  std::vector<const Type*> types;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    if (!differs(i)) continue;
    types.resize(written.size());
    types[i] = arguments[i]->type;
  }
  if (types.empty()) return routine;
  Routine*& known = context.routines.forMeshOutputs[{&routine, types}];
  if (known) return *known;
  Function* function = context.tree.newFunction(*routine.function);
  function->parameters = context.arena.copy(routine.function->parameters);
  function->body = nullptr;
  function->calls = {};
  function->isExported = false;
  for (Variable*& parameter : function->parameters) parameter = context.tree.newVariable(*parameter);
  if (routine.owner) {
    Variable& object = *function->parameters[0];
    object.isParameter = object.isObject = true;
    object.passing = Passing::InOut;
  }
  for (std::size_t i = 0; i < written.size(); ++i) {
    Variable& parameter = *function->parameters.last(written.size())[i];
    parameter.isParameter = true;
    parameter.passing = types[i] ? Passing::In : written[i]->passing;
    if (types[i]) parameter.type = types[i];
  }
  known = context.routines.all.emplace_back(context.arena.make(routine));
  known->function = function;
  known->original = &routine;
  known->isFromTemplate = true;
  known->isDefined = false;
  known->firstCall = Location::None;
  return *known;
}

bool haveSameParameters(const Routine& a, const Routine& b) {
  const auto isSame = [](const Variable* x, const Variable* y) {
    return x->type == y->type && (x->passing == Passing::In) == (y->passing == Passing::In);
  };
  return a.owner == b.owner && std::ranges::equal(a.function->parameters, b.function->parameters, isSame);
}

Entity* overloadsIn(Context& context, Scope& home, const Token& name) {
  Entity* known = context.scopes.findOwn(home, name.name);
  return known && known->sort == Entity::Sort::Functions
             ? known
             : context.declare(home, {Entity::Sort::Functions, name.name, name.location});
}

Routine* declareRoutine(Context& context, Scope& home, const Token& name, Routine* routine, bool isDefinition) {
  Entity* overloads = overloadsIn(context, home, name);
  if (!overloads) return routine;
  // A prototype in a template's body is read after the declarations that follow it.
  routine->declaredAt = context.scopes.position();
  overloads->declaredAt = std::min(overloads->declaredAt, routine->declaredAt);
  for (Routine* earlier : context.overloadSets.findAlike(*overloads, *routine)) {
    if (!haveSameParameters(*earlier, *routine)) continue;
    if (earlier->isSpecialized) return routine;
    earlier->declaredAt = std::min(earlier->declaredAt, routine->declaredAt);
    const bool isRedefined = isDefinition && earlier->isDefined;
    if (isRedefined || earlier->function->result != routine->function->result) {
      context.report(name.subject(), isRedefined ? Problem::RoutineRedefined : Problem::RoutineResultDiffers,
                     describeRoutine(*earlier));
      context.diagnostics.note(earlier->function->location, "it is here");
      return routine;
    }
    if (isDefinition) adoptDefinition(context, *earlier, *routine);
    return earlier;
  }
  context.overloadSets.add(*overloads, routine);
  return context.routines.all.emplace_back(routine);
}

void adoptDefinition(Context& context, Routine& routine, const Routine& definition) {
  for (std::size_t i = 0; i < routine.parameters.size(); ++i) {
    if (!definition.parameters[i].defaultValue)
      definition.parameters[i].defaultValue = routine.parameters[i].defaultValue;
  }
  routine.parameters = definition.parameters;
  routine.function->parameters = definition.function->parameters;
  routine.function->location = definition.function->location;
  routine.function->control |= definition.function->control;
  routine.function->isExported |= definition.function->isExported;
  if (definition.function->decorations) routine.function->decorations = definition.function->decorations;
  routine.function->resultFlags |= definition.function->resultFlags;
  routine.scope = definition.scope;
  routine.result = definition.result.semantic.text || definition.result.location ? definition.result : routine.result;
  for (const Attribute& attribute : definition.attributes.list) routine.attributes.list.push(context.arena, attribute);
}

}  // namespace spry::hlsl
