#include "memory.h"

namespace spry::test {

namespace {

// Whether the scalar is a bit-field that follows another in its struct.
bool continuesBits(const Type* type, std::uint32_t position) {
  if (type->leaves[position].width == 0) return false;
  if (type->shape == Type::Array) return continuesBits(type->element, position % type->element->size());
  std::size_t i = 0;
  for (; position >= type->members[i].type->size(); ++i) position -= type->members[i].type->size();
  if (type->members[i].width == 0) return continuesBits(type->members[i].type, position);
  return i > 0 && type->members[i - 1].width != 0;
}

}  // namespace

Addresses Memory::allocate(const Type* type, Storage storage, const Value& initial) {
  Addresses addresses;
  for (std::uint32_t i = 0; i < type->size(); ++i) {
    const auto address = static_cast<std::uint32_t>(cells_.size());

    const bool continuesTexel = storage == Storage::Texels && i % type->element->size() != 0;
    const std::uint32_t location = continuesTexel || continuesBits(type, i) ? cells_.back().location : address;
    cells_.push_back({type->leaves[i], storage, location, initial.empty() ? 0 : initial[i], !initial.empty()});
    addresses.push_back(address);
  }
  return addresses;
}

Value Memory::load(const Addresses& addresses) {
  Value value;
  for (const std::uint32_t address : addresses) {
    const Cell& cell = cells_[address];
    Cell& location = cells_[cell.location];
    if (!cell.isKnown || ((location.writers | location.updaters) & ~threadBit_) != 0) throw Undefined{};
    location.readers |= threadBit_;
    log_.push_back({cell.location, false});
    value.push_back(cell.number);
  }
  return value;
}

void Memory::store(const Addresses& addresses, const Value& value) {
  for (std::size_t i = 0; i < addresses.size(); ++i) {
    Cell& cell = cells_[addresses[i]];
    Cell& location = cells_[cell.location];
    if (((location.readers | location.writers | location.updaters) & ~threadBit_) != 0) throw Undefined{};
    location.writers |= threadBit_;
    log_.push_back({cell.location, true});
    cell.number = cell.leaf.width != 0 ? wrap(value[i], cell.leaf.scalar, cell.leaf.width) : value[i];
    cell.isKnown = true;
    ++cell.writeCount;
  }
}

void Memory::update(std::uint32_t address, const Operation& operation, Number operand) {
  Cell& cell = cells_[address];
  // One thread may mix operations, as long as no other joins in.
  if (cell.updaters != 0 && cell.update != &operation) cell.writers |= cell.updaters;
  if (!cell.isKnown || ((cell.readers | cell.writers) & ~threadBit_) != 0) throw Undefined{};
  cell.updaters |= threadBit_;
  cell.update = &operation;
  log_.push_back({address, true});
  cell.number = operation(cell.leaf.scalar, cell.number, operand);
  ++cell.writeCount;
}

void Memory::enter(std::uint32_t thread) {
  threadBit_ = 1U << thread;
  log_.clear();
}

void Memory::passBarrier() {
  for (Cell& cell : cells_) cell.readers = cell.writers = cell.updaters = 0;
}

Addresses Memory::accessedBetween(std::size_t begin, std::size_t end, bool onlyWrites) const {
  Addresses addresses;
  for (std::size_t i = begin; i < end; ++i) {
    if (log_[i].isWrite || !onlyWrites) addresses.push_back(log_[i].address);
  }
  return addresses;
}

}  // namespace spry::test
