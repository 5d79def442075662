#include "front/glsl/declare/declare_variables.h"

#include "front/common/observation.h"
#include "front/glsl/conversions.h"
#include "front/glsl/declare/declare_types.h"
#include "front/glsl/declare/extension_declarations.h"
#include "front/glsl/declare/redeclare.h"
#include "front/glsl/expr/constructors.h"
#include "front/glsl/interface/atomic_counters.h"
#include "front/glsl/interface/claims.h"
#include "front/glsl/interface/image_formats.h"
#include "front/glsl/interface/layout_rules.h"
#include "front/glsl/interface/stage_layout.h"
#include "front/glsl/rules/default_precision.h"
#include "front/glsl/rules/opaque_rules.h"
#include "front/glsl/rules/qualifier_rules.h"
#include "spry/options.h"
#include "target/features.h"
#include "tree/handles.h"
#include "tree/io_layout.h"

namespace spry::glsl {
namespace {

using enum Extension;

bool holdsPlainData(const Type* type) { return !type->scalars.empty() || type->has(Trait::Reference); }

void checkLocal(Context& context, Variable& variable, const WrittenQualifiers& written) {
  const Subject at = variable.subject();
  variable.qualifiers.storage = Storage::Local;
  if (written.isEmpty()) return;
  if (written.storage != Storage::None)
    return context.report(at, Problem::StorageInFunction, keywordOf(written.storage));
  const Flags memory = variable.type->innermost()->is(TypeKind::Reference) ? kMemoryFlags : Flags{};
  Qualifiers rest = written;
  dropImageQualifiers(rest, variable.type);
  if (written.has(Flag::Const)) {
    allowOnly(context, rest, {Flag::Const, Flag::Precise}, at, "a constant");
  } else {
    allowOnly(context, rest, memory | Flag::Precise | Flag::NonUniform, at, "a local variable");
  }
  forbidLayout(context, rest, at, "a local variable");
}

void checkUniform(Context& context, const Variable& variable) {
  const Subject at = variable.subject();
  if (context.language.hasOpenGlFeatures()) return;
  if (holdsPlainData(variable.type) && !variable.type->has(Trait::Opaque)) {
    context.report(at, Problem::UniformOutsideBlock, variable.type);
  } else if (isAtomicCounter(variable.type)) {
    context.require(kAlways.notVulkan(), at, "an atomic counter");
  } else if (variable.type->has(Trait::Struct)) {
    context.invalidForVulkan(at, Problem::VulkanStructOfOpaque);
  }
}

void checkIoKeyword(Context& context, const WrittenQualifiers& written, Subject at) {
  constexpr Gate kInAndOut = feature::kModern.orWith(ARB_explicit_attrib_location, ARB_separate_shader_objects,
                                                     ARB_fragment_coord_conventions);
  const std::string_view keyword = keywordOf(written.storage);
  if (!written.isOldStyleIo) {
    if (!context.language.allows(kInAndOut)) context.require(kInAndOut, at, format("'{}' outside a function", keyword));
  } else if (written.has(kInterpolationFlags)) {
    context.report(at, Problem::QualifierWithVarying, keywordOf((written.flags & kInterpolationFlags).first()),
                   keyword);
  } else if (written.hasAnyLayout()) {
    context.report(at, Problem::LayoutWithVarying, keyword);
  }
}

void checkGlobal(Context& context, Variable& variable, const WrittenQualifiers& written) {
  const Subject at = variable.subject();
  Storage& storage = variable.qualifiers.storage;
  if (storage == Storage::InputOutput) {
    context.report(at, Problem::InOutOutsideParameters);
    storage = Storage::Global;
  }
  if (storage == Storage::None) storage = Storage::Global;
  if (storage == Storage::Buffer) context.report(at, Problem::BufferOutsideBlock);
  if (storage == Storage::Uniform) checkUniform(context, variable);
  checkStorageQualifiers(context, variable, at);
  checkStorageInStage(context, storage, at);
  if (variable.qualifiers.isStageIo()) {
    checkIoKeyword(context, written, at);
    checkStageIoType(context, variable, at);
  }
}

void checkLengths(Context& context, const Variable& variable) {
  const Qualifiers& qualifiers = variable.qualifiers;
  const bool isDescriptorArray =
      qualifiers.storage == Storage::Uniform && context.language.isEnabled(EXT_nonuniform_qualifier);
  const bool mayBeOpen = !context.language.isEs() || isPerVertexArray(qualifiers, context.stage()) || isDescriptorArray;
  if (!qualifiers.has(Flag::PerView)) requireLengths(context, variable.type, mayBeOpen, variable.subject());
}

void makeSpecializationConstant(Context& context, Variable& variable, Expr* value) {
  const Subject at = variable.subject();
  if (!value->isConstant() || !value->type->isScalar()) {
    return context.report(at, Problem::SpecializationConstantForm);
  }
  variable.value = context.build.constant(value->type, value->values, value->location);
  variable.value->properties |= Property::Specialized;
  claim(context, {Claim::Space::ConstantId, 0, variable.qualifiers.layout[Layout::ConstantId], 1, 1, &variable}, at);
}

// Returns whether the value is known without running the shader.
bool initializeStatically(Context& context, Variable& variable, Expr* value) {
  const Subject at = variable.subject();
  const Qualifiers& qualifiers = variable.qualifiers;
  const bool isZero = isZeroInitializer(value);
  if (qualifiers.storage == Storage::Uniform || (qualifiers.storage == Storage::Shared && isZero)) {
    if (!isZero) context.require(desktopSince(120), at, "an initializer on a uniform");
    if (!value->isConstant() && !isZero) context.report(at, Problem::UniformInitializerNotConstant);
    if (variable.type->has(Trait::Reference))
      context.report(at, Problem::InitializedReference, keywordOf(qualifiers.storage));
    variable.value = value;
  } else if (qualifiers.storage != Storage::Local && qualifiers.storage != Storage::Global) {
    context.report(at, Problem::InitializedStorage, keywordOf(qualifiers.storage));
  } else if (qualifiers.layout.has(Layout::ConstantId) && qualifiers.has(Flag::Const)) {
    makeSpecializationConstant(context, variable, value);
  } else if (qualifiers.has(Flag::Const) && value->isConstantOrSpecialized()) {
    variable.value = value;
  } else {
    return false;
  }
  return true;
}

Expr* initialize(Context& context, Variable& variable, Expr* initializer) {
  const Subject at = variable.subject();
  if (variable.type->has(Trait::Array)) context.require(feature::kArrayValues, at, "an initializer for an array");
  if (isInvocationObject(variable.type) ||
      (variable.type->has(Trait::Opaque) && variable.qualifiers.storage == Storage::Uniform)) {
    context.report(at, Problem::InitializedType, variable.type);
    return nullptr;
  }
  Expr* value = checkInitializer(context, variable.type, initializer, at);
  if (value->isError()) {
    // Without its value or its length, whatever uses the variable would fail too.
    if (variable.qualifiers.has(Flag::Const) || variable.type->has(Trait::UnsizedArray)) variable.type = errorType();
    return nullptr;
  }
  variable.type = value->type;
  if (variable.type->has(Trait::SpecializedArray) && !isZeroInitializer(value)) {
    context.report(at, Problem::SpecializedArrayAsWhole);
  }
  if (initializeStatically(context, variable, value)) return nullptr;
  const bool isGlobal = context.scopes.isGlobal();
  if (variable.qualifiers.has(Flag::Const) &&
      !(isGlobal && context.language.isEnabled(EXT_shader_non_constant_global_initializers))) {
    if (isGlobal) context.report(at, Problem::GlobalConstantNotConstant);
    if (!isGlobal) context.require(feature::kPack420, at, "a 'const' whose initializer is not a constant expression");
  } else if (isGlobal && !value->isConstantOrSpecialized() && !isZeroInitializer(value)) {
    Gate gate = desktopSince(0).orWith(EXT_shader_non_constant_global_initializers);
    gate.isLenient = context.language.isRelaxed;
    context.require(gate, at, "a global initializer that is not constant");
  }
  Expr* target = context.build.use(&variable, at.location);
  variable.isUsed = false;
  return context.build.assign(target, value, at.location);
}

void checkType(Context& context, Variable& variable) {
  const Subject at = variable.subject();
  const Storage storage = variable.qualifiers.storage;
  if (variable.type->isVoid()) variable.type = context.fail(at, Problem::VoidVariable)->type;
  if (isBoundOpaque(context, variable.type) && !isInvocationObject(variable.type) && storage != Storage::Uniform &&
      storage != Storage::TileImage) {
    context.report(at, Problem::OpaqueNotUniform, variable.type);
  } else {
    forbidHandleTypes(context, variable.type, at);
  }
  if (storage != Storage::Local && storage != Storage::Global)
    requireMemoryLayout(context, variable.type, storage, storage == Storage::Uniform, at);
  if (variable.qualifiers.has(Flag::Const) && variable.type->has(Trait::Reference))
    context.report(at, Problem::ConstReference);
  if (storage == Storage::Local || storage == Storage::Global || storage == Storage::Shared)
    requireArithmetic(context, variable.type, at);
}

// The earlier declaration had no size, and this one has an initializer.
DeclaredVariable initializeRedeclared(Context& context, Variable& variable, const Type* declared, Expr* initializer,
                                      Subject at) {
  const Type* open = std::exchange(variable.type, declared);
  Expr* initialization = initialize(context, variable, initializer);
  const Type* sized = std::exchange(variable.type, open);
  refineType(context, variable, sized, at);
  return {&variable, initialization};
}

// With --auto-sampled-textures.
const Type* withSampler(Context& context, const Type* type) {
  if (type->isArray())
    return context.types.array(withSampler(context, type->element), type->length, type->specializedLength);
  if (!type->isImage() || type->image.kind != ImageKind::Texture || type->image.dim == spv::Dim::Buffer) return type;
  ImageShape shape = type->image;
  shape.kind = ImageKind::Combined;
  return context.types.image(type->scalar, shape);
}

}  // namespace

DeclaredVariable declareVariable(Context& context, const WrittenQualifiers& qualifiers, const TypeSpecifier& type,
                                 const Declarator& declarator, Expr* initializer) {
  const Subject at = declarator.subject();
  const Type* declared = withImageFormat(context, typeOf(context, type, declarator.dimensions), qualifiers.format, at);
  if (at.token().starts_with("gl_") &&
      (initializer ? redeclareConstant(context, qualifiers, declared, declarator, initializer)
                   : redeclareBuiltin(context, qualifiers, declared, declarator)))
    return {};
  if (Variable* array = declared->isArray() ? findOpenArray(context, qualifiers, declarator.name) : nullptr) {
    if (context.observer) context.observer->used(meaningOf(*array), at.location);
    if (initializer) return initializeRedeclared(context, *array, declared, initializer, at);
    refineType(context, *array, declared, at);
    return {};
  }
  if (context.options.bindings.autoSampledTextures) declared = withSampler(context, declared);
  checkReservedName(context, declarator.name, declarator.location);
  forbidSettings(context, qualifiers);
  checkHandleLayouts(context, qualifiers, declared, at);

  Variable& variable = *context.tree.newVariable({declarator.name, declared, declarator.location, qualifiers});
  variable.qualifiers.precision = resolvePrecision(context, declared, qualifiers.precision, at);
  const bool isGlobal = context.scopes.isGlobal();
  (isGlobal ? checkGlobal : checkLocal)(context, variable, qualifiers);
  checkType(context, variable);

  Expr* initialization = initializer ? initialize(context, variable, initializer) : nullptr;
  if (!initializer && variable.type->isArray()) checkLengths(context, variable);
  if (!initializer && qualifiers.has(Flag::Const))
    variable.type = context.fail(at, Problem::ConstWithoutInitializer)->type;
  if (!declareName(context, {Symbol::Kind::Variable, variable.name, variable.location, &variable})) return {};
  if (isGlobal) {
    sizePerVertexArray(context, variable, at);
    sizePerViewArray(context, variable, true);
    checkLayout(context, variable, at);
    checkExtensionQualifiers(context, variable, at);
    context.unit.globals.push_back(&variable);
  } else if (variable.type->isUnsizedArray()) {
    context.unit.unsizedLocals.push_back(variable.type);
  }
  return {&variable, initialization};
}

void declareNothing(Context& context, const WrittenQualifiers& qualifiers, const TypeSpecifier& type) {
  forbidSettings(context, qualifiers);
  const NumberMap<Layout>& layout = qualifiers.layout;
  if (type.base == handleType(Handle::AtomicCounter) && layout.has(Layout::Binding)) {
    setNextCounterOffset(context, layout, type.at);
  } else if (qualifiers.hasAnyLayout()) {
    context.diagnostics.report(qualifiers.at, Problem::UselessLayout);
  }
  if (qualifiers.precision != Precision::None) resolvePrecision(context, type.base, qualifiers.precision, type.at);
  if (qualifiers.has(Flag::Invariant)) checkInvariant(context, qualifiers.storage, type.at);
  if (context.language.isEs()) requireLengths(context, typeOf(context, type, {}), false, type.at);
}

}  // namespace spry::glsl
