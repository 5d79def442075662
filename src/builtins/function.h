// A built-in function is one row: a signature, the scalars that T stands for, a gate, and how it becomes SPIR-V.
// Constant folding follows from the last: it knows what each instruction computes.
#pragma once

#include <vector>

#include "builtins/operand.h"
#include "builtins/signature.h"
#include "builtins/texture.h"
#include "target/gate.h"

namespace spry {

/// Which piece of lowering turns a call into instructions.
enum class Form : std::uint8_t {
  /// One instruction with the arguments as operands.
  Core,
  /// The same from GLSL.std.450.
  Glsl,
  /// The same from the extended set that `extension` names.
  Extended,
  /// An instruction that returns a struct, whose parts go to the result and to the `out` arguments.
  CorePair,
  GlslPair,
  /// `mix` with a Boolean selector.
  Select,
  /// `matrixCompMult`.
  ColumnProduct,
  /// `EmitVertex` and its kin.
  Emit,
  /// `detail` holds the scopes and semantics, as `barrier` packs them.
  Barrier,
  Atomic,
  AtomicCounter,
  /// These take their parameters from `detail`, a `TextureUse`, and from the type of their first argument.
  Texture,
  ImageAccess,
  ImageAtomic,
  ImageQuery,
  /// `Core`, once for each component of the first argument.
  PerComponent,
  /// A ballot whose mask is a 64-bit integer.
  WideBallot,
  /// `Core`, with the capability that the arguments' type needs.
  IntegerDot,
  SaturatedConvert,
  /// A change of a cooperative matrix's use that also transposes it.
  Transpose,
  /// Ends the invocation with a message.
  Abort,
  /// These take cooperative matrices or vectors, or tensors. Their signatures say `any`, and a rule checks the rest.
  Cooperative,
  /// Discards the fragment if its argument is true.
  DiscardIf,
  /// Has meaning only in OpenGL's own compiler.
  NoSpirv,
};

struct Lowering {
  Form form = Form::NoSpirv;
  /// Whether scalar arguments are first widened to the result's size.
  bool splats = false;
  /// Whether a call does more than compute its result.
  bool hasEffects = false;
  /// The instruction for each `ScalarClass` of the first argument.
  std::array<std::uint16_t, 4> codes{};
  OperandList operands = kAllArguments;
  /// Needed beyond what the instruction itself needs.
  spv::Capability capability = spv::Capability::None;
  std::uint32_t detail = 0;
  /// The SPIR-V extension, where it does not follow from the capability.
  const char* extension = nullptr;

  std::uint16_t codeFor(Scalar scalar) const { return codes[scalar == Scalar::Count ? 0 : ordinal(classOf(scalar))]; }
  bool is(spv::Op op) const {
    return form != Form::Glsl && form != Form::GlslPair && form != Form::Extended &&
           codes[0] == static_cast<std::uint16_t>(op);
  }
  bool is(spv::Glsl instruction) const {
    return (form == Form::Glsl || form == Form::GlslPair) && codes[0] == static_cast<std::uint16_t>(instruction);
  }
  bool endsInvocation() const { return is(spv::Op::EmitMeshTasksEXT) || is(spv::Op::AbortKHR); }
  bool takesImage() const { return form >= Form::Texture && form <= Form::ImageQuery; }

  constexpr Lowering splatting() const {
    Lowering copy = *this;
    copy.splats = true;
    return copy;
  }
  constexpr Lowering withEffects() const {
    Lowering copy = *this;
    copy.hasEffects = true;
    return copy;
  }
  constexpr Lowering needs(spv::Capability needed, const char* fromExtension = nullptr) const {
    Lowering copy = *this;
    copy.capability = needed;
    copy.extension = fromExtension ? fromExtension : extension;
    return copy;
  }
  constexpr Lowering taking(OperandList list) const {
    Lowering copy = *this;
    copy.operands = list;
    return copy;
  }
  constexpr Lowering with(std::uint32_t value) const {
    Lowering copy = *this;
    copy.detail = value;
    return copy;
  }
};

template <class Code>
constexpr Lowering lowering(Form form, Code forFloat, Code forSigned, Code forUnsigned, Code forBool) {
  const auto code = [](Code value) { return static_cast<std::uint16_t>(value); };
  Lowering result;
  result.form = form;
  result.codes = {code(forFloat), code(forSigned), code(forUnsigned), code(forBool)};
  return result;
}

template <class Code>
constexpr Lowering lowering(Form form, Code code) {
  return lowering(form, code, code, code, code);
}

constexpr Lowering core(spv::Op op) { return lowering(Form::Core, op); }
constexpr Lowering core(spv::Op forFloat, spv::Op forSigned, spv::Op forUnsigned, spv::Op forBool = spv::Op::Nop) {
  return lowering(Form::Core, forFloat, forSigned, forUnsigned, forBool);
}
constexpr Lowering std450(spv::Glsl instruction) { return lowering(Form::Glsl, instruction); }
constexpr Lowering std450(spv::Glsl forFloat, spv::Glsl forSigned, spv::Glsl forUnsigned) {
  return lowering(Form::Glsl, forFloat, forSigned, forUnsigned, forUnsigned);
}

constexpr Lowering extended(const char* set, int instruction) {
  return lowering(Form::Extended, instruction).needs(spv::Capability::None, set);
}

struct BarrierScopes {
  /// `None` for a barrier that orders memory only.
  spv::Scope execution;
  spv::Scope memory;
  std::uint32_t semantics;

  constexpr std::uint32_t pack() const {
    return (static_cast<std::uint32_t>(execution) & 0xFF) << 24 | static_cast<std::uint32_t>(memory) << 16 | semantics;
  }
  static constexpr BarrierScopes unpack(std::uint32_t detail) {
    const auto execution = detail >> 24 == 0xFF ? spv::Scope::None : static_cast<spv::Scope>(detail >> 24);
    return {execution, static_cast<spv::Scope>(detail >> 16 & 0xFF), detail & 0xFFFF};
  }
};

struct BuiltinFunction {
  std::string_view name;
  Signature signature;
  ScalarSet scalars;
  Gate gate;
  Lowering lowering;
  /// For the old texture functions, which each take one type of sampler.
  std::string_view onlySampler;

  constexpr BuiltinFunction(std::string_view text, ScalarSet generic, Gate available, Lowering how)
      : signature(text), scalars(generic), gate(available), lowering(how) {
    name = signature.name;
  }
  constexpr BuiltinFunction(std::string_view text, Gate available, Lowering how)
      : BuiltinFunction(text, Scalar::Float, available, how) {}
  /// For the forms that take an image.
  constexpr BuiltinFunction(std::string_view functionName, TextureUse use, Gate available, Lowering how,
                            std::string_view sampler = {})
      : name(functionName), gate(available), lowering(how.with(use.bits())), onlySampler(sampler) {}

  TextureUse textureUse() const { return TextureUse::fromBits(lowering.detail); }
};

/// Appends the rows with this name from all tables.
void findBuiltinFunctions(Name name, std::vector<const BuiltinFunction*>& rows);

/// Every table, for suggestions and documentation.
std::vector<std::span<const BuiltinFunction>> builtinFunctionTables();

}  // namespace spry
