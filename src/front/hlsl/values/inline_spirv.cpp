#include "front/hlsl/values/inline_spirv.h"

#include "spirv/grammar.h"
#include "tree/spirv_intrinsics.h"

namespace spry::hlsl {
namespace {

using Use = SpirvQualifiers::Kind;

const SpirvQualifiers* prepend(Context& context, const SpirvQualifiers* list, Use kind, std::uint32_t number,
                               std::span<Expr* const> operands, const Attributes& attributes = {}) {
  SpirvQualifiers spirv{kind};
  spirv.number = number;
  spirv.operands = context.arena.copy(operands);
  spirv.next = list;
  for (const Attribute& attribute : attributes.list) {
    if (attribute.kind == Attr::Capability) spirv.capabilities.push(context.arena, attribute.number());
    if (attribute.kind == Attr::Extension) spirv.extensions.push(context.arena, attribute.text());
  }
  return context.arena.make(spirv);
}

void addGoogleDecoration(Context& context, Variable& variable, Use kind, spv::Decoration decoration, Expr* operand) {
  SpirvQualifiers spirv =
      *prepend(context, variable.qualifiers.spirv, kind, spv::word(decoration), std::array{operand});
  spirv.extensions.push(context.arena, context.names.intern("SPV_GOOGLE_hlsl_functionality1"));
  variable.qualifiers.spirv = context.arena.make(spirv);
}

}  // namespace

const SpirvQualifiers* inlineDecorations(Context& context, const Attributes& attributes) {
  const SpirvQualifiers* list = nullptr;
  for (const Attribute& attribute : attributes.list) {
    if (attribute.kind == Attr::Decorate)
      list = prepend(context, list, static_cast<Use>(attribute.detail), attribute.number(),
                     attribute.arguments.subspan(1), attributes);
  }
  return list;
}

const SpirvQualifiers* inlineInstruction(Context& context, const Attributes& attributes) {
  const Attribute* given = attributes.find(Attr::Instruction);
  if (!given) return nullptr;
  SpirvQualifiers spirv = *prepend(context, nullptr, Use::Instruction, given->number(), {}, attributes);
  if (given->argument(1) && !given->text(1).text().empty()) spirv.set = given->text(1);
  return context.arena.make(spirv);
}

void applyInlinePassing(Context& context, const Attributes& attributes, Variable& parameter) {
  if (attributes.find(Attr::Literal)) parameter.qualifiers.spirv = prepend(context, nullptr, Use::Literal, 0, {});
  if (attributes.find(Attr::Reference)) parameter.passing = Passing::Reference;
}

bool applyInlineBuiltin(Context& context, const Attributes& attributes, Variable& variable) {
  const Attribute* input = attributes.find(Attr::BuiltinInput);
  const Attribute* given = input ? input : attributes.find(Attr::BuiltinOutput);
  if (!given) return false;
  variable.qualifiers.storage = input ? Storage::Input : Storage::Output;
  variable.qualifiers.flags -= Flag::Const;
  variable.qualifiers.builtIn = static_cast<spv::BuiltIn>(given->number());
  variable.qualifiers.spirv = prepend(context, variable.qualifiers.spirv, Use::Requirements, 0, {}, attributes);
  variable.isImplicit = true;
  context.stageUses.builtins.push_back(&variable);
  return true;
}

void addInlineModes(Context& context, EntryPoint& entry, const Attributes& attributes) {
  for (const Attribute& attribute : attributes.list) {
    if (attribute.kind == Attr::ExecutionMode)
      entry.spirvModes =
          prepend(context, entry.spirvModes, Use::ExecutionMode, attribute.number(), attribute.arguments.subspan(1));
  }
  if (attributes.find(Attr::Capability) || attributes.find(Attr::Extension))
    entry.spirvModes = prepend(context, entry.spirvModes, Use::Requirements, 0, {}, attributes);
}

void addDecoration(Context& context, Variable& variable, spv::Decoration decoration) {
  variable.qualifiers.spirv = prepend(context, variable.qualifiers.spirv, Use::Decorate, spv::word(decoration), {});
}

void nameCounter(Context& context, Variable& buffer, Variable& counter) {
  addGoogleDecoration(context, buffer, Use::DecorateId, spv::Decoration::CounterBuffer,
                      context.build.use(&counter, counter.location));
}

void nameSemantic(Context& context, Variable& variable, Name semantic) {
  addGoogleDecoration(context, variable, Use::DecorateString, spv::Decoration::UserSemantic,
                      context.build.string(semantic, variable.location));
}

}  // namespace spry::hlsl
