#include "front/hlsl/values/foreign_types.h"

#include <algorithm>
#include <bit>

#include "front/hlsl/values/steps.h"
#include "tree/spirv_intrinsics.h"

namespace spry::hlsl {
namespace {

using Arguments = std::span<const TemplateArgument>;

bool isNumber(const TemplateArgument& argument) {
  return argument.value && argument.type->isIntegerScalar() && argument.value->values->bits <= UINT32_MAX;
}
bool isType(const TemplateArgument& argument) { return argument.type && !argument.value; }
bool isOperand(const Type* type, std::string_view name) {
  return kindOf(type) == Kind::ForeignOperand && type->source->object->name == name;
}
std::uint32_t numberOf(const TemplateArgument& argument) {
  return static_cast<std::uint32_t>(argument.value->values->bits);
}

// Lowering writes a constant as a literal, unless it is marked as specialized.
Expr* asId(Context& context, const Expr* constant) {
  Expr* copy = copyOf(context, constant);
  copy->properties |= Property::Specialized;
  return copy;
}

Expr* operandFor(Context& context, const Type* type, Location location) {
  if (isOperand(type, "vk::Literal")) return type->source->arguments[0].type->source->arguments[1].value;
  if (isOperand(type, "vk::integral_constant")) return asId(context, type->source->arguments[1].value);
  return context.build.node(Op::TypeName, type, location, std::span<Expr* const>());
}

const Type* refuse(Context& context, const ObjectRow& row, std::string_view form, Subject at) {
  return context.fail(at, Problem::ForeignTypeArguments, row.name, form)->type;
}

const Type* makeOperand(Context& context, SourceType source, Subject at) {
  const Arguments arguments = source.arguments;
  const bool isLiteral = source.object->detail == 1;
  const bool fits = arguments.size() == source.object->detail && isType(arguments[0]) &&
                    (isLiteral ? isOperand(arguments[0].type, "vk::integral_constant")
                               : arguments[1].type == arguments[0].type && arguments[1].value);
  if (!fits) return refuse(context, *source.object, isLiteral ? "vk::integral_constant<uint, 1>" : "uint, 1", at);
  if (!isLiteral) {
    source.scope = context.scopes.open(context.globalScope);
    context.scopes.declare(
        *source.scope,
        {.sort = Entity::Sort::Value, .name = context.names.intern("value"), .value = arguments[1].value});
  }
  return context.factory.variant(context.factory.object(*source.object), source);
}

// Its operands come when the code calls its definition.
std::pair<const Type*, SpirvQualifiers*> numberedType(Context& context, std::uint32_t number) {
  auto& known = context.classes.numbered[number];
  if (known.first) return known;
  auto* spirv = context.arena.make(SpirvQualifiers{SpirvQualifiers::Kind::Type});
  const Name name = context.names.intern(format("vk::ext_type<{}>", number));
  return known = {context.factory.variant(context.types.foreign(spirv, true), {.kind = Kind::Foreign, .name = name}),
                  spirv};
}

}  // namespace

const Type* makeForeignType(Context& context, const ObjectRow& row, Arguments arguments, Subject at) {
  const SourceType source{.kind = row.kind,
                          .object = &row,
                          .name = context.names.intern(row.name),
                          .arguments = context.arena.copy(arguments)};
  if (row.kind == Kind::ForeignOperand) return makeOperand(context, source, at);
  if (row.detail == 0) {
    return arguments.size() == 1 && isNumber(arguments[0]) ? numberedType(context, numberOf(arguments[0])).first
                                                           : refuse(context, row, "number", at);
  }
  const bool isOpaque = row.detail == 1;
  const bool fits = arguments.size() >= row.detail && std::ranges::all_of(arguments.first(row.detail), isNumber) &&
                    std::ranges::all_of(arguments.subspan(row.detail), isType) &&
                    numberOf(arguments[0]) <= UINT16_MAX &&
                    (isOpaque || numberOf(arguments[2]) == 0 || std::has_single_bit(numberOf(arguments[2])));
  if (!fits) return refuse(context, row, isOpaque ? "opcode, types..." : "opcode, size, alignment, types...", at);
  SpirvQualifiers spirv{SpirvQualifiers::Kind::Type};
  spirv.number = numberOf(arguments[0]);
  std::vector<Expr*> operands;
  for (const TemplateArgument& argument : arguments.subspan(row.detail))
    operands.push_back(operandFor(context, argument.type, at.location));
  spirv.operands = context.arena.copy(operands);
  if (!isOpaque) {
    spirv.size = numberOf(arguments[1]);
    spirv.alignment = std::max(numberOf(arguments[2]), 1U);
  }
  return context.factory.variant(context.types.foreign(context.arena.make(spirv), isOpaque), source);
}

void defineNumberedType(Context& context, const Routine& routine, std::span<Expr* const> arguments, Subject at) {
  const Attribute& definition = *routine.attributes.find(Attr::TypeDefinition);
  const auto [type, spirv] = numberedType(context, definition.number());
  if (spirv->number != 0) return context.report(at, Problem::ForeignTypeRedefined);
  std::vector<Expr*> operands;
  for (std::size_t i = 0; i < arguments.size(); ++i) {
    const Variable& parameter = *routine.writtenParameters()[i];
    const bool namesType = parameter.passing == Passing::Reference;
    // A type that has been defined cannot lead back to this one.
    const bool fits =
        namesType ? !parameter.type->spirv || parameter.type->spirv->number != 0 : arguments[i]->isConstant();
    if (!fits) return context.report(at, Problem::LiteralNotConstant, parameter.name);
    const bool isLiteral = findSpirv(parameter.qualifiers.spirv, SpirvQualifiers::Kind::Literal) != nullptr;
    operands.push_back(namesType   ? operandFor(context, parameter.type, at.location)
                       : isLiteral ? arguments[i]
                                   : asId(context, arguments[i]));
  }
  spirv->number = definition.number(1);
  spirv->operands = context.arena.copy(operands);
  for (const Attribute& attribute : routine.attributes.list) {
    if (attribute.kind == Attr::Capability) spirv->capabilities.push(context.arena, attribute.number());
    if (attribute.kind == Attr::Extension) spirv->extensions.push(context.arena, attribute.text());
  }
}

}  // namespace spry::hlsl
