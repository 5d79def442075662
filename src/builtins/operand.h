// The operands of a built-in's instruction, where they are not just the arguments in order.
#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>

#include "tree/declaration.h"

namespace spry {

struct Operand {
  enum class Kind : std::uint8_t {
    // These are made from the argument at `argument`.
    Value,
    Literal,
    BoolAsInteger,
    /// What its pointer leads to.
    Loaded,
    /// No operand: the argument receives the instruction's result.
    Result,
    /// The memory operands for reading or writing it.
    ReadAccess,
    WriteAccess,
    /// It and those after it, with their mask.
    TensorAddressing,
    /// A sampler, which gets decorated for that use.
    Weights,
    MatchedBlocks,
    MatchedWindows,
    /// The variable whose location it is.
    Payload,
    CallableData,
    HitAttributes,
    // These are not.
    OtherArguments,
    SubgroupScope,
    /// The row's `detail`.
    DetailLiteral,
    DetailConstant,
    /// The mask that says which matrices are signed, unless none is.
    Signedness,
    /// If the shader has one.
    TaskPayload,
  };

  Kind kind = Kind::Value;
  std::uint8_t argument = 0;

  constexpr Operand() = default;
  constexpr Operand(std::uint8_t position) : argument(position) {}
  constexpr Operand(Kind how, std::uint8_t position = 0) : kind(how), argument(position) {}

  constexpr bool takesArgument() const { return kind < Kind::OtherArguments; }

  /// Where the variable may be that it finds by its location. Empty if it finds none.
  constexpr EnumSet<Storage> rayDataStorages() const {
    if (kind == Kind::Payload) return {Storage::RayPayload, Storage::IncomingRayPayload};
    if (kind == Kind::CallableData) return {Storage::CallableData, Storage::IncomingCallableData};
    if (kind == Kind::HitAttributes) return {Storage::HitObjectAttributeNV, Storage::HitObjectAttribute};
    return {};
  }
};

class OperandList {
 public:
  constexpr OperandList(std::initializer_list<Operand> operands) : count_(static_cast<std::uint8_t>(operands.size())) {
    std::copy(operands.begin(), operands.end(), operands_.begin());
  }

  const Operand* begin() const { return operands_.data(); }
  const Operand* end() const { return begin() + count_; }

  bool takes(std::size_t argument) const {
    return std::any_of(begin(), end(), [&](Operand each) { return each.takesArgument() && each.argument == argument; });
  }

 private:
  std::array<Operand, 7> operands_{};
  std::uint8_t count_;
};

inline constexpr OperandList kAllArguments{Operand::Kind::OtherArguments};

}  // namespace spry
