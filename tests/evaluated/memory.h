// The evaluator's memory. It throws `Undefined` at a data race, and when a scalar without a value is read.
#pragma once

#include <cstdint>
#include <vector>

#include "tree.h"

namespace spry::test {

/// One for each scalar.
using Addresses = std::vector<std::uint32_t>;

class Memory {
 public:
  struct Cell {
    Type::Leaf leaf;
    Storage storage;
    /// The cell that stands for it in a race. Neighbouring bit-fields have the same, as have the parts of a texel.
    std::uint32_t location;
    Number number = 0;
    bool isKnown = false;
    std::uint32_t writeCount = 0;
    /// A bit for each thread that has done so since the last barrier.
    std::uint32_t readers = 0;
    std::uint32_t writers = 0;
    std::uint32_t updaters = 0;
    const Operation* update = nullptr;
  };

  const Cell& operator[](std::uint32_t address) const { return cells_[address]; }
  Addresses allocate(const Type* type, Storage storage, const Value& initial = {});
  Value load(const Addresses& addresses);
  void store(const Addresses& addresses, const Value& value);
  /// Several threads may update one cell, if all use the same operation, whose order does not matter.
  void update(std::uint32_t address, const Operation& operation, Number operand);
  void forget(std::uint32_t address) { cells_[address].isKnown = false; }

  void enter(std::uint32_t thread);
  void passBarrier();

  /// Counts the accesses, so two of these bound those of an expression.
  std::size_t now() const { return log_.size(); }
  Addresses accessedBetween(std::size_t begin, std::size_t end, bool onlyWrites) const;

 private:
  struct Access {
    std::uint32_t address;
    bool isWrite;
  };

  std::vector<Cell> cells_;
  std::vector<Access> log_;
  std::uint32_t threadBit_ = 1;
};

}  // namespace spry::test
