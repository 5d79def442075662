#include "layout.h"

#include <algorithm>

namespace spry::test {
namespace {

constexpr std::uint32_t kRowBytes = 16;

std::uint32_t roundUp(std::uint32_t number, std::uint32_t step) { return (number + step - 1) / step * step; }

// A type as if it started the buffer.
struct Piece {
  std::vector<BufferLayout::Slot> slots;
  std::uint32_t bytes = 0;
  std::uint32_t alignment = 1;
  /// The padding after the last vector of an array or matrix.
  std::uint32_t tail = 0;
  /// Zero unless it is a scalar or vector.
  std::uint32_t componentBytes = 0;
  bool ownsTail = false;
  bool isInvalid = false;

  void append(const Piece& part, std::uint32_t offset) {
    for (const auto [firstBit, bitCount] : part.slots) slots.push_back({firstBit + offset * 8, bitCount});
    isInvalid |= part.isInvalid;
  }
};

struct Rules {
  Storage storage;
  bool hasDxcLayout;

  std::uint32_t leastAlignment() const { return storage == Storage::ConstantBuffer ? kRowBytes : 1; }

  Piece vector(Scalar scalar, std::uint32_t count) const {
    const std::uint32_t each = bitsOf(scalar) / 8;
    Piece piece{{}, each * count, each * (storage == Storage::ByteBuffer ? 1 : count == 3 ? 4 : count), 0, each};
    for (std::uint32_t i = 0; i < count; ++i) piece.slots.push_back({i * each * 8, each * 8});
    return piece;
  }

  Piece repeat(const Piece& element, std::uint32_t count) const {
    const std::uint32_t alignment = std::max(element.alignment, leastAlignment());
    const std::uint32_t stride = roundUp(element.bytes, alignment);
    Piece piece{{}, stride * count, alignment, element.tail + stride - element.bytes, 0, element.ownsTail};
    for (std::uint32_t i = 0; i < count; ++i) piece.append(element, i * stride);
    return piece;
  }

  Piece matrix(const Type* type, bool isRowMajor) const {
    if (isRowMajor) {
      Piece rows = repeat(vector(type->scalar, type->columns), type->rows);
      rows.ownsTail = isReal(type->scalar);
      return rows;
    }
    const Piece columns = repeat(vector(type->scalar, type->rows), type->columns);
    Piece piece = columns;
    for (std::uint32_t i = 0; i < type->size(); ++i)
      piece.slots[i] = columns.slots[i % type->columns * type->rows + i / type->columns];
    return piece;
  }

  std::uint32_t offsetOf(const Piece& member, std::uint32_t next) const {
    if (member.componentBytes == 0 || member.componentBytes == 8 || storage == Storage::ByteBuffer)
      return roundUp(next, member.alignment);
    const std::uint32_t offset = roundUp(next, member.componentBytes);
    return offset % kRowBytes + member.bytes > kRowBytes ? roundUp(offset, kRowBytes) : offset;
  }

  Piece structure(const Type* type) const {
    Piece piece{.alignment = leastAlignment()};
    std::uint32_t next = 0;
    // By default, a struct takes the room that it would in GLSL.
    std::uint32_t nextInGlsl = 0;
    std::uint32_t freeBits = 0;
    std::uint32_t ownedEnd = 0;
    for (const Type::Member& member : type->members) {
      if (member.width != 0 && member.width <= freeBits) {
        piece.slots.push_back({next * 8 - freeBits, member.width});
        freeBits -= member.width;
        continue;
      }
      const Piece part = any(member.type, member.isRowMajor);
      const std::uint32_t offset = offsetOf(part, next);
      piece.append(part, offset);
      piece.isInvalid |= offset < ownedEnd;
      if (part.ownsTail) ownedEnd = offset + part.bytes;
      piece.alignment = std::max(piece.alignment, part.alignment);
      const bool fillsTail = !hasDxcLayout && storage == Storage::ConstantBuffer;
      next = offset + part.bytes - (fillsTail ? part.tail : 0);
      nextInGlsl = roundUp(nextInGlsl, part.alignment) + part.bytes;
      freeBits = member.width != 0 ? part.bytes * 8 - member.width : 0;
      if (member.width != 0) piece.slots.back().bitCount = member.width;
    }
    piece.bytes = roundUp(hasDxcLayout ? next : nextInGlsl, piece.alignment);
    return piece;
  }

  Piece any(const Type* type, bool isRowMajor) const {
    if (type->shape == Type::Struct) return structure(type);
    if (type->shape == Type::Array) return repeat(any(type->element, isRowMajor), type->length);
    return type->rows > 1 && type->columns > 1 ? matrix(type, isRowMajor) : vector(type->scalar, type->size());
  }
};

}  // namespace

BufferLayout layOut(const Type* type, Storage storage, bool hasDxcLayout) {
  const Piece piece = Rules{storage, hasDxcLayout}.any(type, false);
  return {piece.slots, piece.bytes, piece.isInvalid};
}

std::uint64_t readSlot(const std::vector<std::uint32_t>& words, BufferLayout::Slot slot) {
  std::uint64_t bits = 0;
  for (std::uint32_t i = 0, at = slot.firstBit; i < slot.bitCount; ++i, ++at)
    bits |= std::uint64_t{words.at(at / 32) >> at % 32 & 1} << i;
  return bits;
}

void writeSlot(std::vector<std::uint32_t>& words, BufferLayout::Slot slot, std::uint64_t bits) {
  for (std::uint32_t i = 0, at = slot.firstBit; i < slot.bitCount; ++i, ++at) {
    std::uint32_t& word = words.at(at / 32);
    word = (word & ~(1U << at % 32)) | static_cast<std::uint32_t>(bits >> i & 1) << at % 32;
  }
}

}  // namespace spry::test
