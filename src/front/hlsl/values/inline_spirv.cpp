#include "front/hlsl/values/inline_spirv.h"

#include <algorithm>
#include "spirv/enablers.h"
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

// Where the grammar leaves no choice, the source need not name the capability.
void addOnlyEnabler(Context& context, SpirvQualifiers& spirv, spv::Enablers enablers) {
  if (!spirv.capabilities.empty() || enablers.capabilities.size() != 1 ||
      enablers.capabilities[0] <= spv::Capability::Shader)
    return;
  const spv::EnumerantInfo& info =
      *spv::findEnumerant(spv::OperandKind::Capability, spv::word(enablers.capabilities[0]));
  spirv.capabilities.push(context.arena, info.value);
  if (!info.extension.empty() && spv::word(context.language.target.spirv) < info.version)
    spirv.extensions.push(context.arena, context.names.intern(info.extension));
}

bool needsVulkanMemoryModel(const SpirvQualifiers& spirv) {
  return std::ranges::count(spirv.capabilities, spv::word(spv::Capability::VulkanMemoryModel)) > 0;
}

void addGoogleDecoration(Context& context, Variable& variable, Use kind, spv::Decoration decoration, Expr* operand,
                         std::string_view extension = "SPV_GOOGLE_hlsl_functionality1") {
  SpirvQualifiers spirv =
      *prepend(context, variable.qualifiers.spirv, kind, spv::word(decoration), std::array{operand});
  spirv.extensions.push(context.arena, context.names.intern(extension));
  variable.qualifiers.spirv = context.arena.make(spirv);
}

}  // namespace

const SpirvQualifiers* inlineDecorations(Context& context, const Attributes& attributes) {
  const SpirvQualifiers* list = nullptr;
  for (const Attribute& attribute : attributes.list) {
    if (attribute.kind == Attr::Decorate || attribute.kind == Attr::StorageClass)
      list = prepend(context, list, static_cast<Use>(attribute.detail), attribute.number(),
                     attribute.arguments.subspan(1));
  }
  const bool hasRequirements = attributes.find(Attr::Capability) || attributes.find(Attr::Extension);
  return hasRequirements ? prepend(context, list, Use::Requirements, 0, {}, attributes) : list;
}

const SpirvQualifiers* inlineInstruction(Context& context, const Attributes& attributes) {
  const Attribute* given = attributes.find(Attr::Instruction);
  if (!given) return nullptr;
  SpirvQualifiers spirv = *prepend(context, nullptr, Use::Instruction, given->number(), {}, attributes);
  if (given->argument(1) && !given->text(1).text().empty()) spirv.set = given->text(1);
  if (!spirv.set && spirv.number <= UINT16_MAX)
    addOnlyEnabler(context, spirv, spv::enablersOf(static_cast<spv::Op>(spirv.number)));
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
  SpirvQualifiers needs = *prepend(context, variable.qualifiers.spirv, Use::Requirements, 0, {}, attributes);
  addOnlyEnabler(context, needs, spv::enablersOf(spv::OperandKind::BuiltIn, given->number()));
  variable.qualifiers.spirv = context.arena.make(needs);
  variable.isImplicit = true;
  const auto goesOtherWay = [&](const Variable* other) {
    return other->qualifiers.builtIn == variable.qualifiers.builtIn &&
           other->qualifiers.storage != variable.qualifiers.storage;
  };
  if (context.dialect.declarations.areStrict && std::ranges::any_of(context.stageUses.builtins, goesOtherWay))
    context.report(given->at, Problem::ConflictingAttributes);
  context.stageUses.builtins.push_back(&variable);
  return true;
}

void addInlineModes(Context& context, EntryPoint& entry, const Attributes& attributes) {
  for (const Attribute& attribute : attributes.list) {
    if (attribute.kind != Attr::ExecutionMode) continue;
    addInlineMode(
        context, entry,
        *inlineMode(context, Use::ExecutionMode, attribute.number(), attribute.arguments.subspan(1), attribute.at));
  }
  if (attributes.find(Attr::Capability) || attributes.find(Attr::Extension))
    addInlineMode(context, entry, *prepend(context, nullptr, Use::Requirements, 0, {}, attributes));
}

const SpirvQualifiers* inlineMode(Context& context, Use kind, std::uint32_t mode, std::span<Expr* const> operands,
                                  Subject at) {
  if (context.dialect.declarations.areStrict && !spv::findEnumerant(spv::OperandKind::ExecutionMode, mode))
    context.diagnostics.invalid(Invalidity::ForSpirv, at, Problem::UnknownExecutionMode, mode);
  return prepend(context, nullptr, kind, mode, operands);
}

void addFloatMode(Context& context, EntryPoint& entry, spv::ExecutionMode mode, spv::Capability capability) {
  SpirvQualifiers spirv = *prepend(context, nullptr, Use::ExecutionMode, spv::word(mode),
                                   std::array{context.build.scalar(Scalar::Uint, {32}, Location::None)});
  spirv.capabilities.push(context.arena, spv::word(capability));
  if (context.language.target.spirv < SpirvVersion::V1_4)
    spirv.extensions.push(context.arena, context.names.intern("SPV_KHR_float_controls"));
  addInlineMode(context, entry, spirv);
}

void addInlineMode(Context& context, EntryPoint& entry, const SpirvQualifiers& given) {
  for (const SpirvQualifiers* known = entry.spirvModes; known && given.kind != Use::Requirements; known = known->next) {
    if (known->kind == given.kind && known->number == given.number &&
        std::ranges::equal(known->operands, given.operands, isSameParameter))
      return;
  }
  if (needsVulkanMemoryModel(given)) context.language.pragmas |= Pragma::UseVulkanMemoryModel;
  SpirvQualifiers* copy = context.arena.make(given);
  copy->next = std::exchange(entry.spirvModes, copy);
}

void noteMemoryModel(Context& context, const SpirvQualifiers* instruction) {
  if (!instruction || !needsVulkanMemoryModel(*instruction)) return;
  context.stageUses.spirvModes.emplace_back(
      context.function(), context.arena.make(SpirvQualifiers{Use::Requirements, {}, instruction->capabilities}));
}

const SpirvQualifiers* findDecoration(const SpirvQualifiers* list, spv::Decoration decoration) {
  while (list && (list->kind != Use::Decorate || list->number != spv::word(decoration))) list = list->next;
  return list;
}

const SpirvQualifiers* withoutDecoration(Context& context, const SpirvQualifiers* list,
                                         const SpirvQualifiers* dropped) {
  const SpirvQualifiers* rest = nullptr;
  for (; list; list = list->next) {
    if (list->kind == dropped->kind && list->number == dropped->number) continue;
    SpirvQualifiers* copy = context.arena.make(*list);
    copy->next = std::exchange(rest, copy);
  }
  return rest;
}

void addDecoration(Context& context, Variable& variable, spv::Decoration decoration) {
  variable.qualifiers.spirv = prepend(context, variable.qualifiers.spirv, Use::Decorate, spv::word(decoration), {});
}

void nameCounter(Context& context, Variable& buffer, Variable& counter) {
  addGoogleDecoration(context, buffer, Use::DecorateId, spv::Decoration::CounterBuffer,
                      context.build.use(&counter, counter.location));
}

void nameUserType(Context& context, Variable& variable, std::string_view type) {
  addGoogleDecoration(context, variable, Use::DecorateString, spv::Decoration::UserTypeGOOGLE,
                      context.build.string(context.names.intern(type), variable.location), "SPV_GOOGLE_user_type");
}

void nameSemantic(Context& context, Variable& variable, Name semantic) {
  addGoogleDecoration(context, variable, Use::DecorateString, spv::Decoration::UserSemantic,
                      context.build.string(semantic, variable.location));
}

}  // namespace spry::hlsl
