#include "front/hlsl/values/aggregates.h"

#include <algorithm>

#include "front/hlsl/values/classes.h"
#include "front/hlsl/values/conversions.h"
#include "front/hlsl/values/parts.h"

namespace spry::hlsl {
namespace {

bool hasParts(const Type* type) { return isAggregate(type) || type->isVector() || type->isMatrix(); }

std::uint32_t visiblePartCount(const Type* type) {
  return kindOf(type) == Kind::Class ? static_cast<std::uint32_t>(type->source->fields.size()) : type->partCount();
}

const Type* visiblePartType(const Type* type, std::uint32_t i) {
  return kindOf(type) == Kind::Class ? type->source->fields[i].type : type->part(i);
}

Expr* visiblePart(Steps& steps, Expr* whole, std::uint32_t i) {
  if (kindOf(whole->type) == Kind::Class)
    return fieldOf(steps.context, whole, whole->type->source->fields[i], steps.at);
  return steps.part(whole, i);
}

template <class Make>
Expr* assemble(Steps& steps, const Type* type, Make make) {
  std::vector<Expr*> parts;
  for (std::uint32_t i = 0; i < visiblePartCount(type); ++i) parts.push_back(make(i, visiblePartType(type, i)));
  return kindOf(type) == Kind::Class ? constructClass(steps, type, parts) : steps.construct(type, parts);
}

bool checkSize(Context& context, const Type* type, Subject at) {
  if (pieceCount(type) <= kMostPieces) return true;
  context.report(at, Problem::ValueSize, type, kMostPieces);
  return false;
}

bool checkSizes(Context& context, std::span<Expr* const> values, Subject at) {
  return std::ranges::all_of(values, [&](const Expr* value) { return checkSize(context, value->type, at); });
}

// Hands out the scalars of some values in order, and takes a value apart only if it does not fit as a whole.
class LeafReader {
 public:
  LeafReader(Steps& steps, std::span<Expr* const> values) : steps_(steps), pending_(values.rbegin(), values.rend()) {
    // Values that are taken apart are evaluated first, so to keep the order, all must be.
    const auto hasEffects = [](const Expr* value) { return value->has(Property::HasEffects); };
    const bool keepsOrder = values.size() > 1 && std::ranges::any_of(values, hasEffects);
    for (auto value = pending_.rbegin(); value != pending_.rend(); ++value) {
      *value = decay(steps.context, *value);
      if (keepsOrder && !(*value)->type->has(Trait::Opaque)) *value = steps.hold(*value);
    }
  }

  Expr* take(const Type* type) {
    if (leafCount(type) == 0)
      return assemble(steps_, type, [&](std::uint32_t, const Type* part) { return take(part); });
    while (next() != type && isAggregate(next()) && (!isAggregate(type) || next()->depth >= type->depth)) split();
    if (next() == type) return pop();
    if (type->isNumeric()) return takeNumbers(type);
    if (isAggregate(type)) return assemble(steps_, type, [&](std::uint32_t, const Type* part) { return take(part); });
    while (hasParts(next())) split();
    return convertImplicitly(steps_.context, pop(), type, steps_.at, "in the list");
  }

 private:
  // A part with an error is one value, however many it stood for, so then the values can run out.
  const Type* next() {
    if (pending_.empty()) pending_.push_back(steps_.context.build.error(steps_.at.location));
    return pending_.back()->type;
  }

  Expr* pop() {
    Expr* value = pending_.back();
    pending_.pop_back();
    return value;
  }

  void split() {
    Expr* whole = pop();
    if (whole->op != Op::Construct || whole->type->isNumeric() || whole->has(Property::HasEffects))
      whole = steps_.share(whole);
    for (std::uint32_t i = visiblePartCount(whole->type); i > 0; --i)
      pending_.push_back(decay(steps_.context, visiblePart(steps_, whole, i - 1)));
  }

  Expr* takeNumbers(const Type* type) {
    std::vector<Expr*> parts;
    for (std::uint32_t missing = type->scalarCount; missing > 0;) {
      const Type* part = next();
      if (hasParts(part) && (!part->isVector() || part->scalarCount > missing)) {
        split();
        continue;
      }
      missing -= part->isVector() ? part->scalarCount : 1;
      parts.push_back(
          convertImplicitly(steps_.context, pop(), numericType(type->scalar, part->rows), steps_.at, "in the list"));
    }
    return steps_.construct(type, parts);
  }

  Steps& steps_;
  /// The next is last.
  std::vector<Expr*> pending_;
};

Expr* splat(Steps& steps, Expr* scalar, const Type* type) {
  if (!isAggregate(type)) return steps.cast(scalar, type);
  Expr* element = type->isArray() ? steps.share(splat(steps, scalar, type->element)) : nullptr;
  return assemble(steps, type,
                  [&](std::uint32_t, const Type* part) { return element ? element : splat(steps, scalar, part); });
}

Expr* zeroOf(Steps& steps, const Type* type) {
  if (type->has(Trait::Opaque)) return steps.context.fail(steps.at, Problem::ListLacksValue, type);
  // SPIR-V has no null constant for an address.
  if (type->has(Trait::Reference))
    return checkSize(steps.context, type, steps.at) ? splat(steps, steps.word(0), type)
                                                    : steps.context.build.error(steps.at.location);
  return type->scalarCount == 0 || type->has(Trait::SpecializedArray) || pieceCount(type) != leafCount(type)
             ? steps.construct(type, {})
             : steps.context.build.zero(type, steps.at.location);
}

void collect(const Initializer& initializer, std::vector<Expr*>& values) {
  if (initializer.expr) values.push_back(initializer.expr);
  for (const Initializer& item : initializer.items) collect(item, values);
}

std::uint64_t countLeaves(std::span<Expr* const> values) {
  std::uint64_t count = 0;
  for (const Expr* value : values) count += leafCount(value->type);
  return count;
}

// For a list that has too few scalars: each item is one part, and the parts after them are zero.
Expr* fillByParts(Steps& steps, const Initializer& list, const Type* type) {
  Context& context = steps.context;
  if (list.expr) return convertImplicitly(context, list.expr, type, steps.at, "in the list");
  if (list.items.empty()) return zeroOf(steps, type);
  if (list.items.size() > (hasParts(type) ? visiblePartCount(type) : 1)) {
    std::vector<Expr*> values;
    collect(list, values);
    return context.fail(steps.at, Problem::ListLengthDiffers, type, leafCount(type), countLeaves(values));
  }
  if (!hasParts(type)) return fillByParts(steps, list.items.front(), type);
  return assemble(steps, type, [&](std::uint32_t i, const Type* part) {
    return i < list.items.size() ? fillByParts(steps, list.items[i], part) : zeroOf(steps, part);
  });
}

const Type* sizeByList(Context& context, const Initializer& list, const Type* type, std::uint64_t leaves) {
  if (!type->isArray()) return type;
  const bool hasOpenElement = type->element->has(Trait::UnsizedArray) && !list.items.empty();
  const Type* element = hasOpenElement
                            ? sizeByList(context, list.items.front(), type->element, leaves / list.items.size())
                            : type->element;
  if (type->length != 0) return context.types.array(element, type->length, type->specializedLength);
  const std::uint64_t each = leafCount(element);
  const bool divides = each != 0 && leaves % each == 0;
  return context.types.array(element, static_cast<std::uint32_t>(divides ? leaves / each : list.items.size()));
}

}  // namespace

Expr* checkInitializer(Context& context, const Initializer& initializer, const Type* type, Subject at) {
  if (Expr* value = initializer.expr) {
    if (type->isUnsizedArray() && value->type->isArray())
      type = context.types.array(type->element, value->type->length, value->type->specializedLength);
    return convertImplicitly(context, value, type, at, "to initialize it");
  }
  std::vector<Expr*> values;
  collect(initializer, values);
  if (type->isError() || std::ranges::any_of(values, &Expr::isError)) return context.build.error(at.location);
  if (!requireComplete(context, type, at) || !checkSizes(context, values, at)) return context.build.error(at.location);
  const std::uint64_t given = countLeaves(values);
  type = sizeByList(context, initializer, type, given);
  if (type->has(Trait::UnsizedArray)) return context.fail(at, Problem::ListGivesNoSize);
  Steps steps(context, at);
  if (values.empty() && !type->has(Trait::Opaque)) return steps.then(zeroOf(steps, type));
  if (!checkSize(context, type, at)) return context.build.error(at.location);
  if (given == leafCount(type)) return steps.then(LeafReader(steps, values).take(type));
  Expr* filled = steps.then(fillByParts(steps, initializer, type));
  if (!filled->isError() && given < leafCount(type)) {
    context.report(at, Problem::ListFilledWithZeros, type, leafCount(type), given);
  }
  return filled;
}

Expr* checkConstructor(Context& context, const Type* type, std::span<Expr* const> arguments, Subject at) {
  if (type->isError() || std::ranges::any_of(arguments, &Expr::isError)) return context.build.error(at.location);
  if (arguments.size() == 1) return checkCast(context, arguments[0], type, at);
  if (arguments.empty() && kindOf(type) == Kind::RayQuery) return Steps(context, at).temporary(type);
  if (!requireComplete(context, type, at) || !checkSize(context, type, at) || !checkSizes(context, arguments, at))
    return context.build.error(at.location);
  const std::uint64_t given = countLeaves(arguments);
  if ((!type->isNumeric() && !isAggregate(type)) || type->has(Trait::UnsizedArray) || given != leafCount(type))
    return context.fail(at, Problem::ConstructorComponentCount, type, leafCount(type), given);
  Steps steps(context, at);
  const auto isFlat = [](const Expr* argument) { return argument->type->isScalarOrVector(); };
  if (!type->isNumeric() || !std::ranges::all_of(arguments, isFlat))
    return steps.then(LeafReader(steps, arguments).take(type));
  ExprList parts;
  for (Expr* argument : arguments) parts.push(context.build.convert(argument, type->scalar));
  return steps.construct(type, parts);
}

bool canConvertFlat(const Type* from, const Type* to) {
  const auto isData = [](const Type* type) {
    return (type->isNumeric() || isAggregate(type) || kindOf(type) == Kind::ConstantBuffer) &&
           !type->has(Trait::UnsizedArray) && isComplete(type);
  };
  if (!isData(from) || !isData(to)) return false;
  return from->isScalar() || leafCount(from) >= leafCount(to);
}

Expr* convertFlat(Context& context, Expr* value, const Type* type, Subject at) {
  Steps steps(context, at);
  const bool isZero = value->isConstant() && value->type->isScalar() && value->values->bits == 0;
  if (isZero && !type->has(Trait::Opaque)) return steps.then(zeroOf(steps, type));
  // The resources in it have no zero, and stay undefined.
  if (isZero && checkSize(context, type, at)) {
    Expr* result = steps.temporary(type);
    std::vector<Expr*> leaves;
    appendLeaves(steps, result, leaves);
    for (Expr* leaf : leaves) {
      if (leaf->type->isNumeric()) steps.assign(leaf, steps.cast(value, leaf->type));
    }
    return steps.then(result);
  }
  if (isZero || !checkSize(context, type, at) || !checkSize(context, value->type, at))
    return context.build.error(at.location);
  if (value->type->isScalar()) return steps.then(splat(steps, steps.share(value), type));
  return steps.then(LeafReader(steps, std::array{value}).take(type));
}

void appendLeaves(Steps& steps, Expr* value, std::vector<Expr*>& leaves) {
  if (!hasParts(value->type)) return leaves.push_back(value);
  for (std::uint32_t i = 0; i < visiblePartCount(value->type); ++i)
    appendLeaves(steps, visiblePart(steps, value, i), leaves);
}

Expr* constructClass(Steps& steps, const Type* type, std::span<Expr* const> fields) {
  if (std::ranges::any_of(fields, &Expr::isError)) return steps.context.build.error(steps.at.location);
  const auto zero = [&](std::uint32_t i) { return steps.context.build.zero(type->part(i), steps.at.location); };
  std::vector<Expr*> members(type->partCount());
  for (std::size_t i = 0; i < fields.size(); ++i) {
    const Field& field = type->source->fields[i];
    Expr*& member = members[field.position];
    if (field.bitCount != 0 && !member) member = zero(field.position);
    member = field.bitCount != 0 ? insertBits(steps, member, fields[i], field) : fields[i];
  }
  // Bit-fields without a name may have a member to themselves.
  for (std::uint32_t i = 0; i < members.size(); ++i) {
    if (!members[i]) members[i] = zero(i);
  }
  return steps.construct(type, members);
}

}  // namespace spry::hlsl
