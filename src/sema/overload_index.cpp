#include "sema/overload_index.h"

namespace spry {

// Agrees with `isSameType`.
std::uint32_t OverloadIndex::hashOf(const Type* type, Fit fit) {
  if (type->isArray()) return hashWord(hashOf(type->element, fit), type->length);
  if (type->isImage()) return static_cast<std::uint32_t>(type->image.dim);
  if (fit == Fit::Shape && type->isNumeric()) return type->withScalar(Scalar::Float)->index;
  return fit == Fit::Shape && type->isWideVector() ? type->length : type->index;
}

OverloadIndex::Bucket* OverloadIndex::findBucket(const Function& first, std::uint32_t hash, Fit fit) const {
  return buckets_.find(hash, [&](const Bucket* bucket) { return bucket->first == &first && bucket->fit == fit; });
}

void OverloadIndex::add(const Function& first, Function& function) {
  for (const Fit fit : {Fit::Exact, Fit::Shape, Fit::Any}) {
    const std::uint32_t hash = hashOf<Variable>(first, function.parameters, fit);
    Bucket* bucket = findBucket(first, hash, fit);
    if (!bucket) {
      bucket = arena_.make(Bucket{&first, fit});
      buckets_.insert(hash, bucket);
    }
    bucket->functions.push(arena_, &function);
  }
}

void OverloadIndex::append(Function& first, Function& added) {
  if (!first.nextOverload) add(first, first);
  findBucket(first, first.index, Fit::Any)->functions.end()[-1]->nextOverload = &added;
  add(first, added);
}

}  // namespace spry
