#include "front/hlsl/expr/access.h"

#include <algorithm>

#include "front/hlsl/entry/mesh.h"
#include "front/hlsl/resources/assemblies.h"
#include "front/hlsl/resources/buffers.h"
#include "front/hlsl/resources/heaps.h"
#include "front/hlsl/resources/resources.h"
#include "front/hlsl/resources/texels.h"
#include "front/hlsl/values/assignment.h"
#include "front/hlsl/values/classes.h"
#include "front/hlsl/values/conversions.h"
#include "front/hlsl/values/parts.h"
#include "front/hlsl/values/untyped.h"
#include "sema/lvalue.h"

namespace spry::hlsl {
namespace {

Expr* matrixElement(Steps& steps, Expr* matrix, std::uint8_t element) {
  return steps.component(matrix, element / 4U * shapeOf(matrix->type).columns + element % 4U);
}

Expr* readElements(Steps& steps, const Proxy& proxy) {
  Expr* matrix = steps.share(proxy.object);
  return steps.generate(numericType(matrix->type->scalar, proxy.elements.count),
                        [&](std::uint32_t i) { return matrixElement(steps, matrix, proxy.elements.components[i]); });
}

void writeElements(Steps& steps, const Proxy& proxy, Expr* value) {
  const std::span<const std::uint8_t> elements = proxy.elements.view();
  for (std::uint32_t i = 0; i < elements.size(); ++i) {
    if (std::ranges::count(elements, elements[i]) > 1)
      return steps.add(steps.context.fail(steps.at, Problem::WritesElementTwice));
    Expr* element = matrixElement(steps, proxy.object, elements[i]);
    steps.assign(element, steps.part(value, i));
  }
}

// Elements are written as `_m00`, counting from 0, or as `_11`, counting from 1.
Expr* checkMatrixSwizzle(Context& context, Expr* matrix, Subject at) {
  const Shape shape = shapeOf(matrix->type);
  Swizzle elements{};
  for (std::string_view text = at.token(); !text.empty(); text.remove_prefix(2)) {
    const bool hasPrefix = consumePrefix(text, "_");
    const char first = consumePrefix(text, "m") ? '0' : '1';
    const auto number = [&](std::size_t i) { return static_cast<std::uint32_t>(text[i] - first); };
    if (!hasPrefix || text.size() < 2 || elements.count == 4 || number(0) >= shape.rows || number(1) >= shape.columns) {
      return context.fail(at, Problem::BadMatrixSwizzle, matrix->type, shape.rows - 1, shape.columns - 1, shape.rows,
                          shape.columns);
    }
    elements.components[elements.count++] = static_cast<std::uint8_t>(number(0) * 4 + number(1));
  }
  Steps steps(context, at);
  const std::uint32_t row = elements.components[0] / 4U;
  if (elements.count == 1)
    return retype(context, matrixElement(steps, matrix, elements.components[0]), numericType(matrix->type->scalar));
  if (!matrix->type->isMatrix() ||
      std::ranges::any_of(elements.view(), [&](std::uint8_t element) { return element / 4U != row; }))
    return readProxy(context, {.read = readElements, .write = writeElements, .object = matrix, .elements = elements},
                     at);
  for (std::uint8_t& element : elements.components) element %= 4;
  return context.build.swizzle(steps.part(matrix, row), elements, at.location);
}

Expr* checkSwizzle(Context& context, Expr* vector, Subject at) {
  const std::string_view letters = at.token().find_first_not_of("xyzw") == std::string_view::npos ? "xyzw" : "rgba";
  Swizzle swizzle{};
  for (const char letter : at.token()) {
    if (letters.find(letter) >= vector->type->rows || swizzle.count == 4) {
      return context.fail(at, Problem::BadVectorSwizzle, vector->type, std::string_view("xyzw", vector->type->rows),
                          std::string_view("rgba", vector->type->rows));
    }
    swizzle.components[swizzle.count++] = static_cast<std::uint8_t>(letters.find(letter));
  }
  if (!vector->type->isScalar()) return context.build.swizzle(vector, swizzle, at.location);
  const Scalar wide = wideScalarOf(context, {vector});
  const Scalar scalar = wide != Scalar::Count ? wide : vector->type->scalar;
  return keepUntyped(context, convertNumeric(context, vector, scalar, {1, swizzle.count}), {vector});
}

Expr* checkMember(Context& context, Expr* object, const Scope& scope, const Token& name) {
  const Entity* entity = context.scopes.findInside(scope, name.name);
  if (entity && entity->sort <= Entity::Sort::Value) return useEntity(context, *entity, object, name.subject());
  if (entity)
    return context.fail(name.subject(), Problem::MemberIsNoValue,
                        entity->sort == Entity::Sort::Functions ? "; call it" : "");
  NearMiss nearMiss(name.text());
  if (context.wantsAdvice())
    context.scopes.forEachName(&scope, false, [&](std::string_view known) { nearMiss.consider(known); });
  return context.fail(name.subject(), Problem::NoSuchMember, object->type, nearMiss);
}

Expr* checkPosition(Context& context, const Expr* whole, Expr* index, std::uint32_t count, Subject at) {
  if (!index->type->isNumeric() || index->type->isMatrix())
    return context.fail(at, Problem::IndexNotNumber, index->type);
  const Scalar scalar = index->type->scalar;
  index = convertImplicitly(context, index, numericType(isInteger(scalar) ? scalar : Scalar::Uint), at, "in the index");
  const bool isNegative = index->isConstant() && isSigned(scalar) && index->values->integer() < 0;
  if (isNegative || (index->isConstant() && count != 0 && index->values->bits >= count))
    return context.fail(at, Problem::IndexOutOfRange, index->values->integer(), whole->type);
  return index;
}

Expr* indexNumeric(Context& context, Expr* whole, Expr* index, Subject at) {
  const Shape shape = shapeOf(whole->type);
  const std::uint32_t count = shape.isMatrix ? shape.rows : shape.columns;
  index = checkPosition(context, whole, index, count, at);
  if (index->isError()) return index;
  if (count > 1) return context.build.index(whole, index, at.location);
  Steps steps(context, at);
  if (index->has(Property::HasEffects)) steps.add(index);
  return steps.then(retype(context, whole, numericType(whole->type->scalar, whole->type->rows)));
}

}  // namespace

Expr* useEntity(Context& context, const Entity& entity, Expr* object, Subject at) {
  switch (entity.sort) {
    case Entity::Sort::Uniform: return useUniform(context, *entity.uniform, at.location);
    case Entity::Sort::Field: {
      const Scope* own = object ? classScopeOf(object->type) : nullptr;
      if (!own || !derivesFrom(own->owner, entity.home->owner))
        return context.fail(at, Problem::MemberNeedsObject, entity.home->owner);
      if (!requireComplete(context, own->owner, at)) return context.build.error(at.location);
      Expr* holder = baseOf(context, object, entity.home->owner);
      Expr* part = entity.field->bitCount == 0 ? usePartOfAssembly(context, holder, entity.field->position, at.location)
                                               : nullptr;
      return part ? part : fieldOf(context, holder, *entity.field, at);
    }
    case Entity::Sort::Value: {
      Expr* copy = copyOf(context, entity.value);
      copy->location = at.location;
      return copy;
    }
    default: break;
  }
  if (entity.variable->type->isError()) return context.build.error(at.location);
  if (entity.variable->qualifiers.storage == Storage::Local && !entity.variable->isConstant() &&
      entity.home->function != context.function())
    return context.fail(at, Problem::VariableOfOtherFunction);
  if (entity.variable->qualifiers.storage == Storage::Shared) context.needStage(kWorkgroupStages, at);
  return context.build.use(entity.variable, at.location);
}

Expr* checkDot(Context& context, Expr* object, const Token& name) {
  const Type* type = object->type;
  const Subject at = name.subject();
  if (object->isError()) return object;
  if (const Scope* scope = classScopeOf(type)) return checkMember(context, object, *scope, name);
  if (type->isNumeric())
    return keepWidth(context, (shapeOf(type).isMatrix ? checkMatrixSwizzle : checkSwizzle)(context, object, at),
                     object);
  if (type->isArray() && type->length != 0 && at.token() == "Length") return Steps(context, at).word(type->length);
  if (Expr* levels = kindOf(type) == Kind::Texture ? findTextureLevels(context, object, at) : nullptr) return levels;
  return context.fail(at, Problem::NoSuchMember, type, "");
}

Expr* checkIndex(Context& context, Expr* whole, Expr* index, Subject at) {
  if (whole->isError() || index->isError()) return context.build.error(at.location);
  const Type* type = whole->type;
  if (type->isNumeric()) return keepWidth(context, indexNumeric(context, whole, index, at), whole);
  const Kind kind = kindOf(type);
  if (kind >= Kind::Texture && kind <= Kind::TextureLevel) return indexTexture(context, whole, index, at);
  if (!type->isArray() && kind != Kind::StructuredBuffer && kind != Kind::MeshOutput && kind != Kind::Heap)
    return context.fail({at.location, nameOf(whole)}, Problem::NotIndexable, type);
  index = checkPosition(context, whole, index, kind == Kind::MeshOutput ? type->source->count : type->length, at);
  if (index->isError()) return index;
  if (kind == Kind::MeshOutput) return indexMeshOutput(context, whole, index, at);
  if (kind == Kind::Heap) return indexHeap(context, index, at);
  return elementOf(context, kind == Kind::StructuredBuffer ? elementsOf(context, whole) : whole, index, at.location);
}

Scope* classScopeOf(const Type* type) {
  if (kindOf(type) == Kind::ConstantBuffer) type = type->source->element;
  return kindOf(type) == Kind::Class ? type->source->scope : nullptr;
}

}  // namespace spry::hlsl
