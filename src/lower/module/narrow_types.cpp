#include "lower/module/narrow_types.h"

#include <algorithm>
#include <optional>

#include "lower/module/emit.h"
#include "lower/module/types.h"
#include "target/features.h"

namespace spry::lower {
namespace {

using spv::Op;

constexpr ScalarSet k8Bit{Scalar::Int8, Scalar::Uint8};
constexpr ScalarSet k16Bit{Scalar::Int16, Scalar::Uint16, Scalar::Half};

struct StorageCapabilities {
  StorageClass storageClass;
  Capability for8Bit;
  Capability for16Bit;
};

constexpr StorageCapabilities kStorageCapabilities[] = {
    {StorageClass::Input, Capability::None, Capability::StorageInputOutput16},
    {StorageClass::Output, Capability::None, Capability::StorageInputOutput16},
    {StorageClass::Uniform, Capability::UniformAndStorageBuffer8BitAccess,
     Capability::UniformAndStorageBuffer16BitAccess},
    {StorageClass::PushConstant, Capability::StoragePushConstant8, Capability::StoragePushConstant16},
    {StorageClass::StorageBuffer, Capability::StorageBuffer8BitAccess, Capability::StorageBuffer16BitAccess},
    {StorageClass::PhysicalStorageBuffer, Capability::StorageBuffer8BitAccess, Capability::StorageBuffer16BitAccess},
};

// Nothing for any type but an integer of 8 or 16 bits, or a half.
std::optional<Scalar> narrowScalarOf(const Context& context, Id type) {
  if (!context.module.isGlobal(type)) return std::nullopt;
  const spv::Instruction definition = context.module.definition(type);
  if (definition.op() == Op::TypeInt && definition[1] < 32) return integerScalar(definition[1], definition[2] != 0);
  if (definition.op() == Op::TypeFloat && definition[1] == 16 && definition.wordCount() == 3) return Scalar::Half;
  return std::nullopt;
}

void requireForType(Context& context, Id type) {
  const spv::ModuleBuilder& module = context.module;
  if (!module.isGlobal(type)) return;
  if (const std::optional<Scalar> scalar = narrowScalarOf(context, type)) return requireArithmetic(context, *scalar);
  const spv::Instruction definition = module.definition(type);
  switch (definition.op()) {
    case Op::TypeStruct:
      for (const Id member : definition.operands().subspan(1)) requireForType(context, member);
      return;
    case Op::TypeVector:
    case Op::TypeVectorIdEXT:
    case Op::TypeMatrix:
    case Op::TypeCooperativeMatrixKHR:
    case Op::TypeCooperativeMatrixNV:
    case Op::TypeArray: return requireForType(context, definition[1]);
    default: return;
  }
}

}  // namespace

bool isStorageOnly(const Context& context, Scalar scalar) {
  if (!(k8Bit | k16Bit).has(scalar)) return false;
  const auto wasRequested = [&](Extension extension) {
    return extension != Extension::None && context.language.wasRequested(extension);
  };
  const Gate& arithmetic = scalar == Scalar::Half ? feature::kHalfArithmetic
                           : k8Bit.has(scalar)    ? feature::kInt8Arithmetic
                                                  : feature::kInt16Arithmetic;
  return wasRequested(k8Bit.has(scalar) ? Extension::EXT_shader_8bit_storage : Extension::EXT_shader_16bit_storage) &&
         std::ranges::none_of(arithmetic.extensions, wasRequested);
}

Scalar widened(Scalar scalar) { return isFloat(scalar) ? Scalar::Float : integerScalar(32, isSigned(scalar)); }

Id pickThroughWideVector(Context& context, spv::Op op, Id type, Words operands) {
  const spv::ModuleBuilder& module = context.module;
  if (op != Op::CompositeExtract || context.isSpecializing) return 0;
  const Id vector = module.typeOf(operands[0]);
  const std::optional<Scalar> scalar = narrowScalarOf(context, type);
  if (!scalar || module.opOf(vector) != Op::TypeVector || !isStorageOnly(context, *scalar)) return 0;
  const Type* wide = numericType(widened(*scalar));
  const Id whole =
      convertScalars(context, operands[0], numericType(*scalar, module.definition(vector)[2]), wide->scalar);
  return convertScalars(context, emit(context, op, typeId(context, wide), {whole, operands[1]}), wide, *scalar);
}

void requireArithmetic(Context& context, Scalar scalar) {
  if (bitsOf(scalar) >= 32 || scalar > Scalar::Double) return;
  context.module.require(scalar == Scalar::Half ? Capability::Float16
                         : bitsOf(scalar) == 8  ? Capability::Int8
                                                : Capability::Int16);
}

void requireNarrowStorage(Context& context, const Type* type, Storage storage, StorageClass storageClass) {
  const ScalarSet narrow = type->scalars & (k8Bit | k16Bit);
  if (narrow.empty()) return;
  StorageCapabilities needed{storageClass, Capability::None, Capability::None};
  for (const StorageCapabilities& row : kStorageCapabilities) {
    if (row.storageClass == storageClass) needed = row;
  }
  // The validator looks for a BufferBlock behind only one array dimension.
  if (storage == Storage::Buffer && storageClass == StorageClass::Uniform &&
      !(type->isArray() && type->element->isArray()))
    needed.for16Bit = Capability::StorageBuffer16BitAccess;
  if (storage == Storage::Shared && type->innermost()->isBlock()) {
    needed = {storageClass, Capability::WorkgroupMemoryExplicitLayout8BitAccessKHR,
              Capability::WorkgroupMemoryExplicitLayout16BitAccessKHR};
  }
  for (const Scalar scalar : narrow) {
    const Capability capability = k8Bit.has(scalar) ? needed.for8Bit : needed.for16Bit;
    context.module.require(capability);
    if (capability == Capability::None || (storage == Storage::Shared && !isStorageOnly(context, scalar)))
      requireArithmetic(context, scalar);
  }
}

void requireNarrowArithmetic(Context& context, spv::Op op, Id type, Words operands) {
  const spv::ModuleBuilder& module = context.module;
  // Its result and its base are pointers, and its indices have at least 32 bits.
  if (op == Op::AccessChain) return;
  const bool isWholeAggregate = module.opOf(type) == Op::TypeStruct || module.opOf(type) == Op::TypeArray;
  const bool onlyMoves = (op == Op::Load && !isWholeAggregate) || op == Op::CopyObject;
  if (op == Op::FunctionCall) return requireForType(context, type);
  if (onlyMoves || op == Op::FConvert || op == Op::SConvert || op == Op::UConvert) {
    // A conversion gets by on any storage capability of that width.
    for (const Id converted : {type, module.typeOf(operands[0])}) {
      const Id scalar = module.opOf(converted) == Op::TypeVector ? module.partType(converted) : converted;
      const bool isNumber = module.opOf(scalar) == Op::TypeInt || module.opOf(scalar) == Op::TypeFloat;
      if (!onlyMoves && isNumber && module.definition(scalar)[1] < 32) context.types.convertedNarrow.push_back(scalar);
      if (!onlyMoves && !isNumber) requireForType(context, converted);
    }
    return;
  }
  requireForType(context, type);
  // Not every operand is an id, but those that decide what the instruction computes with come first.
  const std::size_t first = op == Op::ExtInst ? 2 : 0;
  const std::size_t count = op == Op::ExtInst                                           ? operands.size()
                            : op >= Op::ShiftRightLogical && op <= Op::ShiftLeftLogical ? 2
                                                                                        : 1;
  for (std::size_t i = first; i < first + count && i < operands.size(); ++i)
    requireForType(context, module.typeOf(operands[i]));
}

void settleNarrowConversions(Context& context) {
  for (const Id scalar : context.types.convertedNarrow) {
    const bool is8Bit = context.module.definition(scalar)[1] == 8;
    const bool isStored = std::any_of(
        std::begin(kStorageCapabilities), std::end(kStorageCapabilities),
        [&](const StorageCapabilities& row) { return context.module.has(is8Bit ? row.for8Bit : row.for16Bit); });
    const std::optional<Scalar> narrow = narrowScalarOf(context, scalar);
    if (isStored || !narrow) continue;
    if (!isStorageOnly(context, *narrow)) {
      requireArithmetic(context, *narrow);
    } else if (!context.module.has(is8Bit ? Capability::WorkgroupMemoryExplicitLayout8BitAccessKHR
                                          : Capability::WorkgroupMemoryExplicitLayout16BitAccessKHR)) {
      context.module.require(is8Bit ? Capability::StorageBuffer8BitAccess : Capability::StorageBuffer16BitAccess);
    }
  }
}

}  // namespace spry::lower
