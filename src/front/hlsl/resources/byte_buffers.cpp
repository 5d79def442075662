#include "front/hlsl/resources/byte_buffers.h"

#include <algorithm>

#include "front/hlsl/resources/atomics.h"
#include "front/hlsl/resources/buffers.h"
#include "front/hlsl/values/conversions.h"
#include "tree/block_layout.h"
#include "tree/spirv_intrinsics.h"

namespace spry::hlsl {
namespace {

using Instruction = spv::Op;

std::uint32_t packedAlignment(const Type* type) {
  if (type->spirv) return type->spirv->alignment;
  std::uint32_t alignment = type->has(Trait::Reference) ? 8 : 1;
  for (const Scalar scalar : type->scalars) alignment = std::max(alignment, bytesOf(scalar));
  return alignment;
}

// Reads and writes typed values in a buffer of words.
class ByteAccess {
 public:
  ByteAccess(Call& call, const Type* type) : c_(call) {
    const bool isOneWord = packedSize(type) == 4 && packedAlignment(type) == 4 && type->isScalar();
    if (!isOneWord) c_.shared(0);
    if (type->scalars.has({Scalar::Half, Scalar::Int16, Scalar::Uint16})) address_ = c_.hold(c_[1]);
    firstWord_ = c_.binary(Op::ShiftRight, address_ ? address_ : c_[1], c_.integer(2));
    if (!isOneWord) firstWord_ = c_.hold(firstWord_);
  }

  Expr* word(std::uint64_t offset) {
    const auto step = static_cast<std::int64_t>(offset / 4);
    return elementAt(c_, step == 0 ? firstWord_
                                   : c_.context.build.binary(Op::Add, firstWord_->type, firstWord_, c_.integer(step),
                                                             c_.at.location));
  }

  Expr* load(const Type* type, std::uint64_t offset, MatrixOrder order = MatrixOrder::None) {
    if (type->isScalar()) return retype(c_.context, loadScalar(type->scalar, offset), type);
    if (type->is(TypeKind::Reference)) return c_.cast(loadScalar(Scalar::Uint64, offset), type);
    std::vector<Expr*> parts;
    forEachPart(type, offset, order, [&](std::uint32_t, const Type* part, std::uint64_t at, MatrixOrder inner) {
      parts.push_back(load(part, at, inner));
    });
    return c_.construct(type, parts);
  }

  void store(Expr* value, std::uint64_t offset, MatrixOrder order = MatrixOrder::None) {
    if (value->type->is(TypeKind::Reference)) value = c_.cast(value, numericType(Scalar::Uint64));
    if (value->type->isScalar()) return storeScalar(value, offset);
    forEachPart(value->type, offset, order, [&](std::uint32_t i, const Type*, std::uint64_t at, MatrixOrder inner) {
      store(value->type->isNumeric() ? c_.component(value, i) : c_.part(value, i), at, inner);
    });
  }

 private:
  // The parts of a matrix are its components, in the order that the dialect gives them.
  template <class Visit>
  void forEachPart(const Type* type, std::uint64_t offset, MatrixOrder order, Visit visit) const {
    const Dialect::ByteOrder rule = c_.context.dialect.layout.byteBuffers;
    const bool isByRows =
        rule == Dialect::ByteOrder::AsDeclared ? order == MatrixOrder::ColumnMajor : rule == Dialect::ByteOrder::Rows;
    for (std::uint32_t i = 0; i < type->scalarCount && type->isNumeric(); ++i) {
      const std::uint32_t position = isByRows ? i : i % type->rows * type->columns + i / type->rows;
      visit(i, numericType(type->scalar), offset + std::uint64_t{position} * bytesOf(type->scalar), order);
    }
    std::uint64_t next = 0;
    for (std::uint32_t i = 0; i < type->partCount() && !type->isNumeric(); ++i) {
      const Type* part = type->part(i);
      next = roundUp(next, packedAlignment(part));
      visit(i, part, offset + next, type->isStruct() ? type->record->members[i].qualifiers.matrixOrder : order);
      next += packedSize(part);
    }
  }

  Expr* bitcast(Expr* value, const Type* type) {
    static constexpr BuiltinFunction kBitcast{"any bitcast(any)", kAlways, core(Instruction::Bitcast)};
    return value->type->scalar == type->scalar ? value : c_.builtin(kBitcast, type, std::array{value});
  }

  // The word that holds 16 bits, and where in it they start.
  std::pair<Expr*, Expr*> halfWord(std::uint64_t offset) {
    Expr* address = c_.hold(c_.binary(Op::Add, address_, c_.word(static_cast<std::uint32_t>(offset))));
    return {elementAt(c_, c_.binary(Op::ShiftRight, address, c_.word(2))),
            c_.binary(Op::ShiftLeft, c_.binary(Op::BitAnd, address, c_.word(2)), c_.word(3))};
  }

  Expr* loadScalar(Scalar scalar, std::uint64_t offset) {
    if (scalar == Scalar::Bool) return c_.cast(word(offset), scalar);
    if (bitsOf(scalar) == 32) return bitcast(word(offset), numericType(scalar));
    if (bitsOf(scalar) == 64)
      return bitcast(c_.construct(numericType(Scalar::Uint, 2), {word(offset), word(offset + 4)}), numericType(scalar));
    const auto [holder, shift] = halfWord(offset);
    return bitcast(c_.cast(c_.binary(Op::ShiftRight, holder, shift), Scalar::Uint16), numericType(scalar));
  }

  void storeScalar(Expr* value, std::uint64_t offset) {
    const Scalar scalar = value->type->scalar;
    const auto storeWord = [&](auto at, Expr* bits) { c_.assign(word(at), bits); };
    if (bitsOf(scalar) == 32) return storeWord(offset, isFloat(scalar) ? bitcast(value, uintType()) : value);
    if (bitsOf(scalar) == 64) {
      Expr* halves = c_.hold(bitcast(value, numericType(Scalar::Uint, 2)));
      storeWord(offset, c_.part(halves, 0));
      return storeWord(offset + 4, c_.part(halves, 1));
    }
    // Another invocation may be writing the other half. The value may read this half, so it comes before the clearing.
    value = c_.hold(value);
    const auto [holder, shift] = halfWord(offset);
    Expr* mask = c_.context.build.unary(Op::BitNot, c_.binary(Op::ShiftLeft, c_.word(0xFFFF), shift), c_.at.location);
    c_.add(c_.intrinsic("InterlockedAnd", {holder, mask}));
    c_.add(c_.intrinsic(
        "InterlockedOr",
        {holder, c_.binary(Op::ShiftLeft, c_.cast(bitcast(value, numericType(Scalar::Uint16)), Scalar::Uint), shift)}));
  }

  Call& c_;
  Expr* address_ = nullptr;
  Expr* firstWord_;
};

bool hasForeignPart(const Type* type) {
  const Type* base = type->innermost();
  return base->isStruct()
             ? base->has(Trait::Reference) && std::ranges::any_of(base->record->members, hasForeignPart, &Member::type)
             : base->spirv != nullptr;
}

// The type in angle brackets, or else `usual`. Null after an error.
const Type* storedType(Call& c, const Type* usual) {
  const Type* type = c.templateArguments.empty() ? usual : c.templateArguments[0].type;
  if (isPlainData(type) && !hasForeignPart(type) && type->scalarCount > 0 && pieceCount(type) <= kMostPieces)
    return type;
  if (!type->isError()) c.context.report(c.at, Problem::ByteBufferCannotHold, type);
  return nullptr;
}

Expr* loadBytes(Call& c) {
  const Type* type = storedType(c, c.result ? c.result : uintType());
  if (!type) return c.context.build.error(c.at.location);
  Expr* value = ByteAccess(c, type).load(type, 0);
  // It is a value, even where it is one word of the buffer.
  return isAccess(value->op) && accessOf(c) != Access::Read
             ? c.context.build.construct(type, std::array{value}, c.at.location)
             : value;
}

Expr* storeBytes(Call& c) {
  if (accessOf(c) == Access::Read) return refuseMethod(c);
  const Type* given = decayedType(c.context, c[2]->type);
  const Type* type =
      storedType(c, c[2]->has(Property::Literal) && given->isScalar() && isInteger(given->scalar) ? uintType() : given);
  if (!type) return c.context.build.error(c.at.location);
  ByteAccess access(c, type);
  Expr* value = convertImplicitly(c.context, c[2], type, c.at, "in the call");
  if (value->isError()) return value;
  access.store(type->isScalar() ? value : c.hold(value), 0);
  return nullptr;
}

// `name` is that of the function that does the same to `word`.
Expr* interlockWord(Call& c, Expr* word, std::string_view name) {
  std::vector<Expr*> arguments{word};
  arguments.insert(arguments.end(), c.arguments.begin() + 2, c.arguments.end());
  // The smaller and the greater depend on the sign, which only the operand can give.
  const bool compares = name == "InterlockedMin" || name == "InterlockedMax";
  const bool takesSignOfWord =
      c[2]->has(Property::Literal) && c.context.dialect.expressions.literals == Dialect::Literals::Adapt;
  if (!compares || !c[2]->type->isNumeric() || !isSigned(c[2]->type->scalar) || takesSignOfWord)
    return callIntrinsic(c.context, c.context.names.intern(name), c.at, arguments);
  static constexpr BuiltinFunction kMin{"uint AtomicMin(ref uint, uint)", kAlways, atomic(Instruction::AtomicSMin)};
  static constexpr BuiltinFunction kMax{"uint AtomicMax(ref uint, uint)", kAlways, atomic(Instruction::AtomicSMax)};
  c.row = name == "InterlockedMin" ? &kMin : &kMax;
  Expr* before = applyAtomic(c, word, std::span(arguments).subspan(1, 1));
  arguments.size() > 2 ? c.assign(arguments[2], c.cast(before, integerScalar(bitsOf(word->type->scalar), true)))
                       : c.add(before);
  return nullptr;
}

Expr* interlockBytes(Call& c) {
  return accessOf(c) == Access::Read ? refuseMethod(c)
                                     : interlockWord(c, ByteAccess(c, uintType()).word(0), c.row->name);
}

Expr* interlockWideBytes(Call& c) {
  if (accessOf(c) == Access::Read) return refuseMethod(c);
  Expr* words = wideWordsOf(c.context, c[0], c.at);
  if (words->isError()) return words;
  const std::string_view name = c.row->name;
  return interlockWord(c, c.context.build.index(words, c.binary(Op::ShiftRight, c[1], c.word(3)), c.at.location),
                       name.substr(0, name.size() - 2));
}

// These only move and compare bits.
Expr* interlockFloatBytes(Call& c) {
  const std::string_view name = c.row->name.substr(0, c.row->name.find("Float"));
  Expr* output = name.ends_with("Store") ? nullptr : c.pin(c.arguments.back());
  if (output) c.arguments.back() = c.temporary(uintType());
  for (Expr*& value : std::span(c.arguments).subspan(2, c.arguments.size() - (output ? 3 : 2)))
    value = c.intrinsic("asuint", {value});
  if (accessOf(c) == Access::Read) return refuseMethod(c);
  c.add(interlockWord(c, ByteAccess(c, uintType()).word(0), name));
  if (output) c.assign(output, c.intrinsic("asfloat", {c.arguments.back()}));
  return nullptr;
}

Expr* byteDimensions(Call& c) {
  c.assign(c[1], c.binary(Op::Multiply, lengthOf(c), c.word(4)));
  return nullptr;
}

constexpr Intrinsic kByteRows[] = {
    {"any Load(any, T)", kIntegers32, loadBytes},
    {"uint2 Load2(any, T)", kIntegers32, loadBytes},
    {"uint3 Load3(any, T)", kIntegers32, loadBytes},
    {"uint4 Load4(any, T)", kIntegers32, loadBytes},
    {"void Store(any, T, any)", kIntegers32, storeBytes},
    {"void Store2(any, T, uint2)", kIntegers32, storeBytes},
    {"void Store3(any, T, uint3)", kIntegers32, storeBytes},
    {"void Store4(any, T, uint4)", kIntegers32, storeBytes},
    {"void GetDimensions(any, out uint)", byteDimensions},
    {"void InterlockedAdd(any, T, any, ...)", kIntegers32, interlockBytes},
    {"void InterlockedMin(any, T, any, ...)", kIntegers32, interlockBytes},
    {"void InterlockedMax(any, T, any, ...)", kIntegers32, interlockBytes},
    {"void InterlockedAnd(any, T, any, ...)", kIntegers32, interlockBytes},
    {"void InterlockedOr(any, T, any, ...)", kIntegers32, interlockBytes},
    {"void InterlockedXor(any, T, any, ...)", kIntegers32, interlockBytes},
    {"void InterlockedExchange(any, T, any, ...)", kIntegers32, interlockBytes},
    {"void InterlockedCompareExchange(any, T, any, any, out any)", kIntegers32, interlockBytes},
    {"void InterlockedCompareStore(any, T, any, any)", kIntegers32, interlockBytes},
    {"void InterlockedAdd64(any, uint, any, ...)", interlockWideBytes},
    {"void InterlockedMin64(any, uint, any, ...)", interlockWideBytes},
    {"void InterlockedMax64(any, uint, any, ...)", interlockWideBytes},
    {"void InterlockedAnd64(any, uint, any, ...)", interlockWideBytes},
    {"void InterlockedOr64(any, uint, any, ...)", interlockWideBytes},
    {"void InterlockedXor64(any, uint, any, ...)", interlockWideBytes},
    {"void InterlockedExchange64(any, uint, any, ...)", interlockWideBytes},
    {"void InterlockedCompareExchange64(any, uint, any, any, out any)", interlockWideBytes},
    {"void InterlockedCompareStore64(any, uint, any, any)", interlockWideBytes},
    {"void InterlockedExchangeFloat(any, uint, float, out any)", interlockFloatBytes},
    {"void InterlockedCompareExchangeFloatBitwise(any, uint, float, float, out any)", interlockFloatBytes},
    {"void InterlockedCompareStoreFloatBitwise(any, uint, float, float)", interlockFloatBytes},
};

}  // namespace

std::uint64_t packedSize(const Type* type) {
  constexpr std::uint64_t kHuge = std::uint64_t{1} << 32;
  if (type->isArray()) return std::min(kHuge, type->length * packedSize(type->element));
  if (type->spirv) return type->spirv->size;
  if (!type->isStruct()) return type->isNumeric() ? std::uint64_t{type->scalarCount} * bytesOf(type->scalar) : 8;
  std::uint64_t size = 0;
  for (const Member& member : type->record->members)
    size = roundUp(size, packedAlignment(member.type)) + packedSize(member.type);
  return std::min(kHuge, roundUp(size, packedAlignment(type)));
}

constinit const IntrinsicTable kByteBufferMethods = makeIntrinsicTable<kByteRows>();

}  // namespace spry::hlsl
