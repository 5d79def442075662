// Finds variables and parts of them. A thread is steered to shared memory that is its own.
#include <numeric>
#include <utility>

#include "scene.h"

namespace spry::test {
namespace {

bool holds(const Type* whole, const Type* part) {
  if (whole == part) return true;
  if (whole->shape == Type::Array) return holds(whole->element, part);
  for (const Type::Member& member : whole->members) {
    if (holds(member.type, part)) return true;
  }
  return whole->isNumeric() && part->shape <= Type::Vector && part->scalar == whole->scalar &&
         part->size() <= whole->size();
}

const Type* pickPart(Scene& scene, const Type* whole) {
  // A type without a name belongs to a buffer, or to one array of shared memory.
  if (!whole->name.empty() && scene.random.oneIn(whole->isNumeric() ? 2 : 4)) return whole;
  if (whole->shape == Type::Enum) return whole;
  if (whole->shape == Type::Array) return pickPart(scene, whole->element);
  if (whole->shape == Type::Struct) return pickPart(scene, scene.random.pick(whole->members).type);
  return vectorType(scene, whole->scalar, scene.random.between(1, whole->size() < 4 ? whole->size() : 4));
}

const Node* ownLane(Scene& scene) {
  const Node* me = use(scene, scene.program.me);
  return scene.laneMask == 0 ? me : binary(scene, "^", me, plainLiteral(scene, scene.laneMask));
}

const Node* pickIndex(Scene& scene, std::uint32_t length) {
  if (length == 1 || scene.random.oneIn(2)) return plainLiteral(scene, scene.random.below(length));
  const bool isSignedIndex = scene.random.oneIn(3);
  ++scene.context.expressionDepth;
  const Node* index = makeValue(scene, vectorType(scene, isSignedIndex ? Scalar::Int : Scalar::Uint));
  --scene.context.expressionDepth;
  return isSignedIndex ? binary(scene, "&", index, plainLiteral(scene, length == 4 ? 3 : 1))
                       : binary(scene, "%", index, plainLiteral(scene, length));
}

// One step toward a part of the type.
void descend(Scene& scene, Place& place, const Type* type, Use purpose) {
  const Type* whole = place.node->type;
  const std::uint32_t length = whole->shape == Type::Array ? whole->length : whole->columns;
  const bool canIndex = whole->shape == Type::Array || (whole->shape == Type::Vector && type->size() == 1);
  if (canIndex && length == kThreads && place.variable->isShared && !place.isOwn && purpose != Use::Common &&
      (purpose != Use::Read || !scene.random.oneIn(4))) {
    place.node = elementOf(scene, place.node, ownLane(scene));
    place.isOwn = true;
  } else if (whole->shape == Type::Array) {
    place.node = elementOf(scene, place.node, pickIndex(scene, length));
  } else if (whole->shape == Type::Struct) {
    std::size_t index = scene.random.below(whole->members.size());
    while (!holds(whole->members[index].type, type)) index = (index + 1) % whole->members.size();
    place.node = memberOf(scene, place.node, index);
  } else {
    place.node = pickComponents(scene, place.node, type, purpose == Use::Read);
  }
}

bool isBase(const Node* node) { return node->kind == Node::Select && node->text == node->operands[0]->text; }

}  // namespace

const Node* pickComponents(Scene& scene, const Node* whole, const Type* type, bool mayRepeat) {
  const Type* from = whole->type;
  if (from->shape == Type::Matrix && type->size() <= from->columns && scene.random.oneIn(2)) {
    const Node* row = elementOf(scene, whole, pickIndex(scene, from->rows));
    return row->type == type ? row : pickComponents(scene, row, type, mayRepeat);
  }
  if (from->shape == Type::Vector && type->size() == 1 && scene.random.oneIn(3))
    return elementOf(scene, whole, pickIndex(scene, from->columns));
  Positions left(from->size());
  std::iota(left.begin(), left.end(), 0);
  Positions positions;
  while (positions.size() < type->size()) {
    std::swap(left[scene.random.below(left.size())], left.back());
    positions.push_back(left.back());
    if (!mayRepeat) left.pop_back();
  }
  const Node* swizzle = swizzleOf(scene, whole, positions);
  const bool isSwizzledAgain = type->size() > 1 && scene.random.oneIn(8);
  return isSwizzledAgain ? pickComponents(scene, swizzle, type, mayRepeat) : swizzle;
}

std::optional<Place> findPlace(Scene& scene, const Type* type, Use purpose, bool allowsBase) {
  std::vector<const Variable*> candidates;
  const Variable* recent = nullptr;
  for (const Variable* variable : scene.context.variables) {
    if ((purpose != Use::Read && !variable->isWritable) || (purpose >= Use::Common && !variable->isShared)) continue;
    if (scene.context.isConstant || (type && !holds(variable->type, type))) continue;
    candidates.insert(candidates.end(), variable->type->isNumeric() ? 1 : 2, variable);
    if (variable == scene.recent) recent = variable;
  }
  for (int attempt = 0; attempt < 4 && !candidates.empty(); ++attempt) {
    const Variable* variable = recent && scene.random.oneIn(3) ? recent : scene.random.pick(candidates);
    const Type* wanted = type ? type : pickPart(scene, variable->type);
    Place place{use(scene, variable), variable, variable->isOwn || scene.context.isAlone};
    while (place.node->type != wanted) descend(scene, place, wanted, purpose);
    const bool needsOwn = purpose == Use::Write || purpose == Use::Own;
    if (needsOwn && variable->isShared && !place.isOwn) continue;
    if (isBase(place.node) && !allowsBase) {
      if (purpose != Use::Read) continue;
      place.node = cast(scene, place.node, wanted);
    }
    scene.recent = variable;
    return place;
  }
  return std::nullopt;
}

const Node* scalarAt(Scene& scene, const Node* whole, std::uint32_t position, bool byLane) {
  const Type* type = whole->type;
  if (type->shape == Type::Single) return whole;
  if (type->shape == Type::Enum) return cast(scene, whole, vectorType(scene, type->scalar));
  if (type->isNumeric()) return swizzleOf(scene, whole, {position});
  if (type->shape == Type::Array) {
    const bool isLane = byLane && type->length == kThreads;
    const Node* index = isLane ? ownLane(scene) : plainLiteral(scene, position / type->element->size());
    return scalarAt(scene, elementOf(scene, whole, index), position % type->element->size(), byLane && !isLane);
  }
  std::size_t index = 0;
  for (; position >= type->members[index].type->size(); ++index) position -= type->members[index].type->size();
  return scalarAt(scene, memberOf(scene, whole, index), position, byLane);
}

}  // namespace spry::test
