#include "lower/module/variables.h"

#include "base/scoped.h"
#include "lower/module/builtin_variables.h"
#include "lower/module/constants.h"
#include "lower/module/decorations.h"
#include "lower/module/emit.h"
#include "lower/module/heap_layout.h"
#include "lower/module/intrinsics.h"
#include "lower/module/narrow_types.h"
#include "lower/module/target_rules.h"
#include "lower/module/types.h"
#include "tree/handles.h"
#include "tree/walk.h"

namespace spry::lower {
namespace {

using spv::Op;

constexpr std::pair<Storage, StorageClass> kStorageClasses[] = {
    {Storage::Global, StorageClass::Private},
    {Storage::Input, StorageClass::Input},
    {Storage::Output, StorageClass::Output},
    {Storage::Shared, StorageClass::Workgroup},
    {Storage::TaskPayload, StorageClass::TaskPayloadWorkgroupEXT},
    {Storage::RayPayload, StorageClass::RayPayloadKHR},
    {Storage::IncomingRayPayload, StorageClass::IncomingRayPayloadKHR},
    {Storage::HitAttribute, StorageClass::HitAttributeKHR},
    {Storage::CallableData, StorageClass::CallableDataKHR},
    {Storage::IncomingCallableData, StorageClass::IncomingCallableDataKHR},
    {Storage::HitObjectAttributeNV, StorageClass::HitObjectAttributeNV},
    {Storage::HitObjectAttribute, StorageClass::HitObjectAttributeEXT},
    {Storage::TileImage, StorageClass::TileImageEXT},
    // Only for the objects that SPIR-V keeps out of functions.
    {Storage::Local, StorageClass::Private},
};

StorageClass storageClassOf(Context& context, const Variable& variable) {
  const Qualifiers& qualifiers = variable.qualifiers;
  const Type* base = variable.type->innermost();
  if (const SpirvQualifiers* given = findSpirv(qualifiers.spirv, SpirvQualifiers::Kind::StorageClass)) {
    requireSpirv(context, *given);
    return static_cast<StorageClass>(given->number);
  }
  for (const auto& [storage, storageClass] : kStorageClasses) {
    if (storage == qualifiers.storage) return storageClass;
  }
  if (qualifiers.has(Flag::ShaderRecord)) return StorageClass::ShaderRecordBufferKHR;
  if (qualifiers.has(Flag::TileAttachment)) return StorageClass::TileAttachmentQCOM;
  if (qualifiers.has(Flag::PushConstant)) return StorageClass::PushConstant;
  if (qualifiers.storage == Storage::Buffer && usesStorageBufferClass(context)) {
    if (!context.atLeast(SpirvVersion::V1_3)) context.module.addExtension("SPV_KHR_storage_buffer_storage_class");
    return StorageClass::StorageBuffer;
  }
  if (isAtomicCounter(base)) return StorageClass::AtomicCounter;
  return base->isBlock() ? StorageClass::Uniform : StorageClass::UniformConstant;
}

// A constant is declared on first use, so a long chain of constants that name one another would recurse along it.
void declareLongChain(Context& context, const Variable& constant) {
  constexpr std::size_t kLongestRecursion = 16;
  if (constant.value->operandCount == 0 && constant.value->op != spry::Op::Variable) return;
  std::map<std::uint32_t, const Variable*> needed;
  std::vector<const Variable*> pending{&constant};
  for (ExprWalker walker; !pending.empty();) {
    Expr* formula = pending.back()->value;
    pending.pop_back();
    walker.walk(formula, [&](const Expr& part) {
      if (part.op != spry::Op::Variable || context.variables[part.variable->index] != 0) return;
      if (needed.emplace(part.variable->index, part.variable).second) pending.push_back(part.variable);
    });
  }
  if (needed.size() <= kLongestRecursion) return;
  for (const auto& [index, variable] : needed) variableId(context, *variable);
}

Id declareConstant(Context& context, const Variable& variable) {
  if (variable.qualifiers.builtIn == spv::BuiltIn::WorkgroupSize) return declareWorkgroupSize(context);
  declareLongChain(context, variable);
  const NumberMap<Layout>& layout = variable.qualifiers.layout;
  const Id id =
      layout.has(Layout::ConstantId)
          ? specializationConstant(context, variable.type->scalar, *variable.value->values, layout[Layout::ConstantId])
          : formulaId(context, variable.value);
  // A constant that only renames another has no id of its own.
  if (variable.value->op == spry::Op::Variable) return id;
  context.module.name(id, variable.name.text());
  return mark(context, id, {isRelaxed(variable.qualifiers.precision)});
}

// Extensions give some built-ins a second name, but an entry point may have each only once.
Id sameBuiltin(const Context& context, const Variable& variable) {
  for (const Variable* other : context.entry->globals()) {
    const bool isSame = other->qualifiers.builtIn == variable.qualifiers.builtIn &&
                        other->qualifiers.storage == variable.qualifiers.storage;
    if (isSame && variable.qualifiers.builtIn != spv::BuiltIn::None && context.variables[other->index] != 0)
      return context.variables[other->index];
  }
  return 0;
}

// A variable that a decoration names, such as a buffer's counter, must come before the one that has the decoration.
void declareDecoratingVariables(Context& context, const Variable& variable) {
  for (const SpirvQualifiers* spirv = variable.qualifiers.spirv; spirv; spirv = spirv->next) {
    if (spirv->kind != SpirvQualifiers::Kind::DecorateId) continue;
    for (const Expr* operand : spirv->operands) {
      if (operand->op == spry::Op::Variable) variableId(context, *operand->variable);
    }
  }
}

Id declareGlobal(Context& context, const Variable& variable, Id type) {
  spv::ModuleBuilder& module = context.module;
  const StorageClass storage = storageClassOf(context, variable);
  requireNarrowStorage(context, variable.type, variable.qualifiers.storage, storage);
  if (storage == StorageClass::TileAttachmentQCOM) module.require(Capability::TileShadingQCOM);
  if (storage == StorageClass::HitObjectAttributeNV) module.require(Capability::ShaderInvocationReorderNV);
  if (storage == StorageClass::HitObjectAttributeEXT) module.require(Capability::ShaderInvocationReorderEXT);
  checkStorageInStage(context, variable);
  WordList operands{word(storage)};
  if (variable.value) operands.push(formulaId(context, variable.value));
  declareDecoratingVariables(context, variable);
  const Id id = module.addGlobal(Op::Variable, module.pointerType(storage, type), operands);
  if (variable.qualifiers.builtIn == spv::BuiltIn::None || !context.language.dialect.interface.goesBySemantics)
    module.name(id, variable.name.text());
  decorateGlobal(context, id, variable);
  if (variable.qualifiers.isStageIo() || context.atLeast(SpirvVersion::V1_4)) context.globals.interface.push_back(id);
  return id;
}

}  // namespace

Id declareVariable(Context& context, const Variable& variable, Id type) {
  Id id = variable.builtin && variable.qualifiers.isStageIo() ? sameBuiltin(context, variable) : 0;
  if (id != 0) {
    requireBuiltin(context, variable);
  } else if (isInHeap(variable)) {
    id = heapId(context, variable);
  } else if (variable.isConstant()) {
    id = declareConstant(context, variable);
  } else if (variable.qualifiers.storage == Storage::Local && !isInvocationObject(variable.type)) {
    id = declareLocal(context, variable);
  } else {
    const ScopedValue location(context.location, variable.isImplicit ? context.location : variable.location);
    if (const Type* stored = storedType(variable); stored != variable.type) type = typeId(context, stored);
    if (type == 0)
      type = variable.qualifiers.has(Flag::Invariant) ? invariantTypeId(context, variable.type)
                                                      : typeId(context, variable.type);
    id = declareGlobal(context, variable, type);
  }
  return context.variables[variable.index] = id;
}

Id declareLocal(Context& context, const Variable& variable, Id initializer) {
  const Id id = temporary(context, typeId(context, variable.type), variable.name.text(),
                          isRelaxed(variable.qualifiers.precision), initializer);
  requireNarrowStorage(context, variable.type, Storage::Local, StorageClass::Function);
  decorateReferenceHolder(context, id, variable);
  if (context.language.dialect.code.decoratesLocals)
    applyIntrinsicDecorations(context, id, std::nullopt, variable.qualifiers.spirv);
  context.body.locals.push_back(variable.index);
  return context.variables[variable.index] = id;
}

Id temporary(Context& context, Id type, std::string_view name, bool isRelaxed, Id initializer) {
  if (context.types.hasNarrow) requireNarrowArithmetic(context, Op::Variable, type, {});
  const Id id = context.code->variable(type, initializer);
  if (name.empty() && context.module.opOf(type) == Op::TypePointer)
    context.module.decorate(id, Decoration::AliasedPointer);
  if (!name.empty()) context.module.name(id, name);
  return mark(context, id, {isRelaxed});
}

}  // namespace spry::lower
