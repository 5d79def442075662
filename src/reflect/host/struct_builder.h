// Turns a buffer's types into the host's, byte for byte. Throws `NoHostStruct` where that cannot be done.
#pragma once

#include <map>

#include "reflect/host/model.h"
#include "reflect/host/names.h"

namespace spry::reflect {

/// Without what DXC puts before the source's name. Empty if it has none.
std::string nameOfStruct(const InterfaceVariable& variable);

bool isRuntimeArray(const InterfaceVariable& member);

class StructBuilder {
 public:
  StructBuilder(std::string_view prefix, NameScope& globals) : prefix_(prefix), globals_(globals) {}

  /// Learns the strides of the arrays of structs in it. Such a struct then has that size elsewhere too, where there is
  /// room, so that one type serves both uses.
  void noteStrides(const InterfaceVariable& variable);
  /// Up to a runtime array at its end. Gives a size of 0, and no struct, if nothing comes before that.
  HostType addBlock(const InterfaceVariable& block, const std::string& name);
  /// Of the outermost dimension.
  HostType addElement(const InterfaceVariable& array);

  std::vector<HostStruct> finish() { return std::move(structs_); }

 private:
  /// A dimension of an array, or the columns or rows of a matrix.
  struct Level {
    std::uint64_t length;
    std::uint64_t stride;
  };
  using Levels = std::span<const Level>;

  /// The bytes that something may take.
  struct Room {
    std::uint64_t offset;
    std::uint64_t size;
    /// It must take all of them.
    bool isExact = false;
  };

  static std::vector<Level> levelsOf(const InterfaceVariable& member);
  void place(std::vector<HostField>& fields, const std::string& name, const InterfaceVariable& member, Levels levels,
             Room room);
  HostType elementType(const InterfaceVariable& member, Levels inner, std::uint64_t stride);
  HostType structType(const InterfaceVariable& whole, const std::string& name, Room room);
  HostType declare(const std::string& name, std::vector<HostField> fields, Room room, std::uint64_t usualSize);

  std::string prefix_;
  NameScope& globals_;
  std::vector<HostStruct> structs_;
  /// By the name that it wants, and all its fields.
  std::map<std::string, HostType> declared_;
  /// By a struct's name, and where its members lie.
  std::map<std::string, std::uint64_t> strides_;
  std::size_t placements_ = 0;
};

}  // namespace spry::reflect
