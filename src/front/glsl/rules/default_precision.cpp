#include "front/glsl/rules/default_precision.h"

namespace spry::glsl {
namespace {

// The type whose default applies to `type`; null if precision means nothing for it.
const Type* precisionKey(const Type* type) {
  const Type* base = type->innermost();
  if (carriesPrecision(base)) return base->scalar == Scalar::Float ? floatType() : intType();
  const bool isQualifiedHandle = base->is(TypeKind::Handle) && base->handle <= Handle::AtomicCounter;
  return base->isImage() || isQualifiedHandle ? base : nullptr;
}

Precision initialPrecision(const Context& context, const Type* key) {
  if (!context.language.isEs() || key == handleType(Handle::AtomicCounter)) return Precision::High;
  const bool isFragment = context.stage() == Stage::Fragment;
  if (key == intType()) return isFragment ? Precision::Medium : Precision::High;
  if (key == floatType()) return isFragment ? Precision::None : Precision::High;
  const ImageShape shape = key->image;
  const bool isPlain = key->isImage() && key->scalar == Scalar::Float && shape.kind <= ImageKind::Texture &&
                       !shape.isArrayed && !shape.isShadow && !shape.isMultisampled && !shape.isYuv;
  return isPlain && (shape.dim == spv::Dim::Dim2D || shape.dim == spv::Dim::Cube) ? Precision::Low : Precision::None;
}

void checkCounterPrecision(Context& context, const Type* key, Precision precision, Subject at) {
  if (key == handleType(Handle::AtomicCounter) && precision != Precision::High) {
    context.report(at, Problem::CounterPrecision);
  }
}

}  // namespace

void setDefaultPrecision(Context& context, const Type* type, Precision precision, Subject at) {
  if (type->isError()) return;
  if (precisionKey(type) != type) {
    return context.report(at, Problem::DefaultPrecisionType, type);
  }
  checkCounterPrecision(context, type, precision, at);
  context.defaults.precisions.emplace_back(type, precision);
}

Precision resolvePrecisionSlowly(Context& context, const Type* type, Precision written, Subject at) {
  const Type* key = precisionKey(type);
  if (!key && written != Precision::None && !type->isError() &&
      (context.obeysPrecision() || !type->innermost()->isNumeric() || type->scalars.has(Scalar::Bool))) {
    context.report(at, Problem::PrecisionOnType, type);
  }
  if (!key || !context.obeysPrecision()) return Precision::None;
  if (written != Precision::None) {
    checkCounterPrecision(context, key, written, at);
    return written;
  }
  const auto& defaults = context.defaults.precisions;
  for (auto entry = defaults.rbegin(); entry != defaults.rend(); ++entry) {
    if (isSameType(entry->first, key)) return entry->second;
  }
  if (const Precision initial = initialPrecision(context, key); initial != Precision::None) return initial;
  context.report(at, Problem::NoPrecision, key, key);
  // One error for each type is enough.
  context.defaults.precisions.emplace_back(key, Precision::Medium);
  return Precision::Medium;
}

}  // namespace spry::glsl
