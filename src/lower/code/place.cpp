#include "lower/code/place.h"

#include <algorithm>
#include <utility>

#include "builtins/variable.h"
#include "lower/code/descriptor_heaps.h"
#include "lower/code/expressions.h"
#include "lower/code/invert_y.h"
#include "lower/module/builtin_variables.h"
#include "lower/module/constants.h"
#include "lower/module/heap_layout.h"
#include "lower/module/outline.h"
#include "lower/module/requirements.h"
#include "lower/module/types.h"
#include "lower/module/variables.h"
#include "tree/handles.h"

namespace spry::lower {
namespace {

using Instruction = spv::Op;

void descend(Context& context, Place& place, Id index, Word position = 0) {
  place.indices.push(index);
  place.reached = context.module.partType(place.reached, position);
}

void addSwizzle(Context& context, Place& place, Swizzle swizzle) {
  for (std::size_t i = 0; i < swizzle.count && place.swizzle.count > 0; ++i) {
    swizzle.components[i] = place.swizzle.components[swizzle.components[i]];
  }
  constexpr std::array<std::uint8_t, 4> kInOrder{0, 1, 2, 3};
  const bool changesNothing = swizzle.count == context.module.definition(place.reached)[2] &&
                              std::equal(swizzle.view().begin(), swizzle.view().end(), kInOrder.begin());
  place.swizzle = changesNothing ? Swizzle{} : swizzle;
}

void requireDescriptorIndexing(Context& context, const Expr* array, const Expr* index) {
  const Type* element = array->type->innermost();
  const Storage storage = storageOf(array);
  const bool isNonUniform = index->has(Property::NonUniform);
  if (element->isImage() || isSeparateSampler(element)) {
    context.module.require(
        spv::indexingCapability(element->isImage() ? formOf(element->image) : spv::ImageForm{}, isNonUniform));
  } else if (element->isBlock() && isNonUniform && (storage == Storage::Uniform || storage == Storage::Buffer)) {
    context.module.require(storage == Storage::Buffer ? Capability::StorageBufferArrayNonUniformIndexing
                                                      : Capability::UniformBufferArrayNonUniformIndexing);
  }
}

void addElement(Context& context, Place& place, const Type* whole, Id index) {
  if (!whole->isMatrix() || !isArrayOfRows(context, place.reached)) return descend(context, place, index);
  place.column = index;
  place.reached =
      context.module.vectorType(context.module.partType(context.module.partType(place.reached)), whole->rows);
}

void addIndex(Context& context, Place& place, const Expr* whole, const Expr* index) {
  if (index->isConstant() && index->values->bits <= INT32_MAX) {
    const auto position = static_cast<Word>(index->values->bits);
    if (whole->type->isVector()) return addSwizzle(context, place, {{static_cast<std::uint8_t>(position)}, 1});
    return addElement(context, place, whole->type, context.module.intConstant(position));
  }
  Id value = index->isConstant() && bitsOf(index->type->scalar) == 64
                 ? constantId(context, numericType(Scalar::Int64), index->values)
                 : valueOf(context, index);
  // An index such as `(i, -1)` is no constant expression, so it may be out of range; a constant in SPIR-V may not.
  if (!index->isConstant() && context.module.opOf(value) == Instruction::Constant &&
      context.module.definition(value)[2] >= whole->type->partCount())
    value = emit(context, Instruction::CopyObject, context.module.typeOf(value), {value});
  // SPIR-V reads every index as signed, whatever its type.
  if (bitsOf(index->type->scalar) < 32)
    value = convertScalars(context, value, index->type, integerScalar(32, isSigned(index->type->scalar)));
  if (whole->type->isArray()) requireDescriptorIndexing(context, whole, index);
  if (whole->type->isVector() || (whole->type->isWideVector() && place.isValue)) {
    place.component = value;
  } else {
    addElement(context, place, whole->type, value);
  }
}

Id loadIndexed(Context& context, Place& place);

// In desktop GLSL a built-in has no precision, and takes that of its first use, if it has no more than that in ESSL.
void relaxOnFirstUse(Context& context, const Expr* use) {
  Variable& variable = *use->variable;
  const bool isFirst = context.variables[variable.index] == 0 && variable.qualifiers.precision == Precision::None;
  if (isFirst && isRelaxed(variable.builtin->type.precision)) variable.qualifiers.precision = use->precision;
}

// Only a constant buffer holds such a vector, so it is never written, and its value will do.
void gatherIfSpread(Context& context, Place& place, const Type* type) {
  if (!context.types.hasSpreadVectors || !type->isVector() ||
      context.module.opOf(place.reached) != Instruction::TypeArray)
    return;
  const Id components = loadIndexed(context, place);
  place = placeOfValue(context, relayout(context, components, type, typeId(context, type)), type);
}

void findPlace(Context& context, const Expr* expr, Place& place) {
  if (expr->op == Op::Variable && isInHeap(*expr->variable)) {
    place = placeOfHeapView(context, *expr->variable);
    return;
  }
  if (isBehindDescriptor(expr)) {
    findPlace(context, expr->operand(), place);
    return enterBuffer(context, place, expr);
  }
  if (expr->op == Op::Dereference) {
    place.base = valueOf(context, expr->operand());
    place.reached = typeId(context, expr->type);
    return;
  }

  if (expr->op == Op::Variable && expr->variable->builtin && storedType(*expr->variable) != expr->variable->type) {
    place = placeOfValue(context, loadStoredAsOther(context, *expr->variable), expr->type);
    return;
  }
  if (!isAccess(expr->op) || (expr->has(Property::Specialized) && !context.isSpecializing)) {
    if (expr->op == Op::Variable && expr->variable->builtin) {
      relaxOnFirstUse(context, expr);
      place.invertsY = isStoredInverted(context, *expr->variable);
    }
    place.base = expr->op == Op::Variable ? variableId(context, *expr->variable) : plainValueOf(context, expr);
    const Id type = context.module.typeOf(place.base);
    place.isValue = expr->op != Op::Variable || expr->variable->isConstant() || isPassedByValue(*expr->variable) ||
                    context.module.opOf(type) != Instruction::TypePointer;
    place.reached = place.isValue ? type : context.module.partType(type);
    return;
  }
  const Expr* whole = expr->operand();
  findPlace(context, whole, place);
  if (expr->op == Op::Swizzle) return addSwizzle(context, place, expr->swizzle);
  if (expr->op == Op::Index) {
    addIndex(context, place, whole, expr->operand(1));
    if (place.heap.view && expr->type->isBlock()) enterBuffer(context, place, expr);
    return gatherIfSpread(context, place, expr->type);
  }
  const Member& member = whole->type->record->members[expr->member];
  if (member.builtin) {
    requireBuiltin(context, member);
    place.invertsY = isStoredInverted(context, member);
  }
  descend(context, place, context.module.intConstant(expr->member), expr->member);
  gatherIfSpread(context, place, expr->type);
}

void enterComponent(Context& context, Place& place, Id component) {
  descend(context, place, component);
  if (place.column != 0) place.indices.push(std::exchange(place.column, 0));
  place.swizzle = {};
}

// A single component can be reached by one more index.
void absorbComponent(Context& context, Place& place) {
  if (place.swizzle.count == 1)
    enterComponent(context, place, context.module.uintConstant(place.swizzle.components[0]));
  if (place.component == 0 || place.isValue) return;
  if (place.swizzle.count > 0) {
    std::array<Value, 4> order;
    std::transform(place.swizzle.components.begin(), place.swizzle.components.end(), order.begin(),
                   [](std::uint8_t c) { return Value{c}; });
    const Id table = constantId(context, numericType(Scalar::Uint, place.swizzle.count), order.data());
    place.component =
        emit(context, Instruction::VectorExtractDynamic, typeId(context, uintType()), {table, place.component});
  }
  enterComponent(context, place, std::exchange(place.component, 0));
}

// One component of a column that is spread over rows.
Place componentOfColumn(Context& context, Place column, Word position) {
  enterComponent(
      context, column,
      context.module.uintConstant(column.swizzle.count > 0 ? column.swizzle.components[position] : position));
  column.access.enterPart(context.layouts, column.type, position);
  column.type = column.type->part();
  return column;
}

Id accessChain(Context& context, const Place& place) {
  if (place.heap.view)
    return place.heap.buffer ? accessChain(context, openBuffer(context, place)) : pointerIntoHeap(context, place);
  if (place.indices.empty()) return place.base;
  WordList operands{place.base};
  operands.append(place.indices);
  const Id type = context.module.pointerType(context.module.storageOf(place.base), place.reached);
  return emit(context, Instruction::AccessChain, type, operands, {false, false, place.marks.isNonUniform});
}

bool canReadOutputs(const Context& context) {
  return context.entry->stage != Stage::Mesh || meshCapability(context) == Capability::MeshShadingNV;
}

Id emitLoad(Context& context, const Place& place, Id pointer, Marks marks) {
  if (!canReadOutputs(context) && context.module.storageOf(pointer) == StorageClass::Output) {
    context.diagnostics.invalid(Invalidity::ForClient, {context.location, ""}, Problem::VulkanMeshReadsOutput);
  }
  WordList operands{pointer};
  if (!place.access.isPlain()) appendMemoryOperands(context, place.access, Direction::Read, operands);
  return emit(context, Instruction::Load, place.reached, operands, marks);
}

void emitStore(Context& context, const Place& place, Id pointer, Id value) {
  WordList operands{pointer, value};
  if (!place.access.isPlain()) appendMemoryOperands(context, place.access, Direction::Write, operands);
  context.code->effect(Instruction::Store, operands);
}

// SPIR-V cannot index a value with a variable, so the value goes to memory first.
void spill(Context& context, Place& place) {
  const bool initializes = context.atLeast(SpirvVersion::V1_4) && context.module.isGlobal(place.base);
  const Id variable =
      temporary(context, context.module.typeOf(place.base), "indexable", false, initializes ? place.base : 0);
  if (initializes) context.module.decorate(variable, Decoration::NonWritable);
  if (!initializes) context.code->effect(Instruction::Store, {variable, place.base});
  place.base = variable;
  place.isValue = false;
}

Id loadIndexed(Context& context, Place& place) {
  const auto isLiteral = [&](Id index) { return context.module.opOf(index) == Instruction::Constant; };
  if (place.isValue && !std::all_of(place.indices.begin(), place.indices.end(), isLiteral)) spill(context, place);
  if (!place.isValue) return emitLoad(context, place, accessChain(context, place), place.marks);
  if (place.indices.empty()) return place.base;
  WordList operands{place.base};
  for (const Id index : place.indices) operands.push(context.module.definition(index)[2]);
  return emit(context, Instruction::CompositeExtract, place.reached, operands, place.marks);
}

void storeSwizzled(Context& context, const Place& place, Id value) {
  const Swizzle& swizzle = place.swizzle;

  if (swizzle.count == context.module.definition(place.reached)[2] && canReadOutputs(context)) {
    const Id pointer = accessChain(context, place);
    WordList operands{emitLoad(context, place, pointer, {}), value};
    Word* sources = operands.extend(swizzle.count);
    for (Word i = 0; i < swizzle.count; ++i) sources[swizzle.components[i]] = swizzle.count + i;
    return emitStore(context, place, pointer, emit(context, Instruction::VectorShuffle, place.reached, operands));
  }
  for (Word i = 0; i < swizzle.count; ++i) {
    Place part = place;
    descend(context, part, context.module.uintConstant(swizzle.components[i]));
    const Id pointer = accessChain(context, part);
    part.access.enterPart(context.layouts, place.type, swizzle.components[i]);
    emitStore(context, part, pointer, extract(context, value, i));
  }
}

// For a struct or array whose layout is not the place's.
void storeParts(Context& context, const Place& place, Id value) {
  checkPiecewiseSize(context, place.type);
  const Id pointer = accessChain(context, place);
  for (Word i = 0; i < place.type->partCount(); ++i) {
    const Id partValue = extract(context, value, i);
    Place part = placeAt(context, pointer, place.type->part(i));
    descend(context, part, context.module.intConstant(i), i);
    part.access = place.access;
    part.access.enterPart(context.layouts, place.type, i);
    store(context, part, partValue);
  }
}

// HLSL's code sees a texture where the variable has been combined with its sampler.
Id withoutSampler(Context& context, Id value, const Type* type) {
  spv::ModuleBuilder& module = context.module;
  Id stored = module.typeOf(value);
  while (module.opOf(stored) == Instruction::TypeArray) stored = module.partType(stored);
  if (module.opOf(stored) != Instruction::TypeSampledImage) return value;
  if (!type->isArray()) return emit(context, Instruction::Image, module.definition(stored)[1], {value});
  checkPiecewiseSize(context, type);
  WordList parts;
  for (Word i = 0; i < type->length; ++i)
    parts.push(withoutSampler(context, extract(context, value, i), type->element));
  return construct(context, typeId(context, type), parts);
}

Marks accessMarks(const Expr* expr) { return {isRelaxed(expr->precision), false, expr->has(Property::NonUniform)}; }

// Most reads are of a whole local scalar or vector, and need no place. Returns its pointer, or 0.
Id plainVariable(const Context& context, const Expr* expr) {
  if (expr->op != Op::Variable || !expr->type->isScalarOrVector()) return 0;
  const Variable& variable = *expr->variable;
  const bool isPlain = variable.qualifiers.storage == Storage::Local && !variable.qualifiers.spirv &&
                       !variable.isConstant() && !isPassedByValue(variable);
  return isPlain ? context.variables[variable.index] : 0;
}

}  // namespace

Place placeOf(Context& context, const Expr* expr) {
  Place place;
  findPlace(context, expr, place);
  place.type = expr->type;
  place.marks = accessMarks(expr);
  if (!place.isValue) place.access = memoryAccessOf(context, expr);
  return place;
}

Place placeAt(Context& context, Id pointer, const Type* type) {
  Place place;
  place.base = pointer;
  place.reached = context.module.partType(context.module.typeOf(pointer));
  place.type = type;
  return place;
}

Id load(Context& context, Place place) {
  spv::ModuleBuilder& module = context.module;
  if (std::exchange(place.invertsY, false)) return invertPart(context, place, load(context, place));
  absorbComponent(context, place);
  if (place.column != 0) {
    WordList components;
    for (Word i = 0; i < place.type->rows; ++i) components.push(load(context, componentOfColumn(context, place, i)));
    return construct(context, typeId(context, place.type), components, place.marks);
  }
  Id value = loadIndexed(context, place);
  if (const Type* base = place.type->innermost(); base->isImage() && base->image.kind == ImageKind::Texture)
    return withoutSampler(context, value, place.type);
  if (place.swizzle.count > 0) {
    WordList operands{value, value};
    for (const std::uint8_t component : place.swizzle.view()) operands.push(component);
    value = emit(context, Instruction::VectorShuffle,
                 module.vectorType(module.partType(place.reached), place.swizzle.count), operands, place.marks);
  }
  if (place.component != 0)
    value = emit(context, Instruction::VectorExtractDynamic, module.partType(place.reached), {value, place.component},
                 place.marks);
  return place.type->innermost()->scalar == Scalar::Bool || isArrayOfColumns(place.type)
             ? relayout(context, value, place.type, typeId(context, place.type))
             : value;
}

Id loadFrom(Context& context, const Expr* expr) {
  const Id pointer = plainVariable(context, expr);
  if (pointer == 0) return load(context, placeOf(context, expr));
  // Loading a scalar or vector needs no capability, however narrow it is.
  return emitWide(context, Instruction::Load, typeId(context, expr->type), {pointer}, accessMarks(expr));
}

void store(Context& context, Place place, Id value) {
  spv::ModuleBuilder& module = context.module;
  if (place.invertsY) value = invertPart(context, place, value);
  absorbComponent(context, place);
  if (place.column != 0) {
    for (Word i = 0; i < place.type->rows; ++i) {
      const Id component = extract(context, value, i);
      store(context, componentOfColumn(context, place, i), component);
    }
    return;
  }
  if (place.swizzle.count > 0) {
    return storeSwizzled(
        context, place,
        relayout(context, value, place.type, module.vectorType(module.partType(place.reached), place.swizzle.count)));
  }
  const Id given = module.typeOf(value);
  // Behind a reference, each part has an alignment of its own.
  if (given != place.reached && !place.type->isNumeric() && !place.type->isOpaque() &&
      (place.access.offsetBits != 0 || !isWorthOutlining(context, place.type)) &&
      !canCopyLogically(context, place.type, given, place.reached)) {
    return storeParts(context, place, value);
  }
  value = relayout(context, value, place.type, place.reached);
  emitStore(context, place, accessChain(context, place), value);
}

Id pointerTo(Context& context, Place place) {
  // An opaque value that is in no variable can only be passed as it is.
  if (place.isValue || (place.heap.view && !place.heap.buffer)) return load(context, place);
  absorbComponent(context, place);
  if (place.column != 0) {
    context.diagnostics.fatal({context.location, ""}, Problem::SpreadVectorHasNoAddress);
  }
  return accessChain(context, place);
}

Place placeOfValue(Context& context, Id value, const Type* type) {
  Place place;
  place.base = value;
  place.isValue = true;
  place.reached = context.module.typeOf(value);
  place.type = type;
  return place;
}

Place resolved(Context& context, const Place& place) {
  if ((place.swizzle.count > 1 && place.component == 0) || place.column != 0 || place.heap.view || place.invertsY)
    return place;
  Place direct = placeAt(context, pointerTo(context, place), place.type);
  direct.access = place.access;
  return direct;
}

void storeOutput(Context& context, const Place& place, Id value, const Type* type) {
  store(context, place,
        type->isNumeric() || type->isWideVector() ? convertScalars(context, value, type, place.type->scalar) : value);
}

}  // namespace spry::lower
