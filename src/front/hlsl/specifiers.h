// What a declaration says, as the parser hands it to the code that checks it.
#pragma once

#include "front/hlsl/scope.h"
#include "front/hlsl/stage_uses.h"
#include "lex/token.h"

namespace spry::hlsl {

enum class Attr : std::uint8_t {
  /// Known, and without meaning for SPIR-V.
  Ignored,
  // On statements.
  Unroll,
  Loop,
  Flatten,
  Branch,
  // On functions.
  NoInline,
  Shader,
  NumThreads,
  MaxVertexCount,
  Instance,
  Domain,
  Partitioning,
  OutputTopology,
  OutputControlPoints,
  PatchConstantFunction,
  HelperLanes,
  /// Asks for the execution mode in `detail`.
  Mode,
  // On variables.
  Location,
  Index,
  Builtin,
  Binding,
  Set,
  CounterBinding,
  GlobalBinding,
  InputAttachment,
  ConstantId,
  Offset,
  Format,
  CombinedSampler,
  /// Sets the `Flag` in `detail`.
  Flag,
  // Inline SPIR-V.
  Capability,
  Extension,
  Instruction,
  ExecutionMode,
  Decorate,
  Literal,
  Reference,
  BuiltinInput,
  BuiltinOutput,
  StorageClass,
  TypeDefinition,
};

struct Attribute {
  Attr kind = Attr::Ignored;
  Subject at;
  std::uint32_t detail = 0;
  /// Constants and strings, as its row in the table asks for.
  std::span<Expr* const> arguments;

  /// Null for no argument there.
  Expr* argument(std::size_t i) const { return i < arguments.size() ? arguments[i] : nullptr; }
  std::uint32_t number(std::size_t i = 0) const {
    return i < arguments.size() ? static_cast<std::uint32_t>(arguments[i]->values->bits) : 0;
  }
  Name text(std::size_t i = 0) const { return *arguments[i]->string; }
};

struct Attributes {
  ArenaList<Attribute> list;

  /// The last one of this kind, or null.
  const Attribute* find(Attr kind) const {
    const Attribute* found = nullptr;
    for (const Attribute& attribute : list) found = attribute.kind == kind ? &attribute : found;
    return found;
  }
};

enum class Modifier : std::uint8_t {
  Static,
  Uniform,
  GroupShared,
  In,
  Out,
  Vertices,
  Indices,
  Primitives,
  Payload,
  Export
};

/// All that stands before the names that are declared.
struct Specifiers {
  Location location = Location::None;
  Attributes attributes;
  EnumSet<Modifier> modifiers;
  Flags flags;
  /// What a geometry shader's parameter takes in.
  spv::ExecutionMode primitive = spv::ExecutionMode::None;
  /// For `auto`, the type is null.
  WrittenType written;
  /// Whether `#pragma pack_matrix(row_major)` is in force.
  bool packsRows = false;
  /// Whether the type is written with a name that differs between the instances of a template.
  bool isDependent = false;

  bool has(EnumSet<Modifier> any) const { return modifiers.has(any); }
  bool isConst() const { return flags.has(Flag::Const); }
  /// In HLSL's terms.
  bool isRowMajor() const {
    return written.order == MatrixOrder::None ? packsRows : written.order == MatrixOrder::ColumnMajor;
  }
  /// The type with the qualifiers that a `typedef` or a template's argument keeps.
  WrittenType qualifiedType() const {
    WrittenType qualified = written;
    qualified.flags = flags & (kFollowingFlags | Flag::Const);
    return qualified;
  }
  /// The qualifiers that go with the values of a variable, member or result of this type.
  Flags followingFlags(const Type* type) const {
    return flags & (type->has(Trait::Opaque) || has(Modifier::GroupShared) ? kFollowingFlags : Flag::Precise);
  }
};

/// As `register(ps, t3, space1)`.
struct Register {
  /// Those of its profile.
  StageSet stages = StageSet::all();
  /// "t3".
  Name name;
  Placement placement;
};

/// One name, with all that stands after it.
struct Declarator {
  Token name;
  const Type* type = nullptr;
  Semantic semantic;
  ArenaList<Register> registers;
  /// From `packoffset`, in bytes.
  std::optional<std::uint32_t> offset;
  Expr* bitCount = nullptr;
};

/// Where it may be any expression, it is read by the calls that need it, and has a `value` only once that has turned
/// out constant.
struct DefaultValue {
  Expr* value = nullptr;
  Position start = 0;
  Scope* scope = nullptr;
};

struct ParameterTraits {
  IoTraits io;
  EnumSet<Modifier> modifiers;
  spv::ExecutionMode primitive = spv::ExecutionMode::None;
  /// The kind of type that was written, which the declaration may have made plain.
  Kind kind = Kind::Plain;
  std::optional<DefaultValue> defaultValue;
  /// For a parameter that is really a uniform.
  Specifiers specifiers;
  Declarator declarator;
};

/// A function, with what the tree does not keep of it. A method's first parameter is its object.
struct Routine {
  Function* function = nullptr;
  std::span<ParameterTraits> parameters;
  IoTraits result;
  Attributes attributes;
  /// The class, unless it is static or no member.
  const Type* owner = nullptr;
  /// Where its body looks for names.
  Scope* scope = nullptr;
  /// The opening brace of a body that has not been compiled yet.
  std::optional<Position> waitingBody;
  /// The same for one that has been.
  std::optional<Position> body;
  /// It has that one's body, and takes the outputs of a mesh shader where that takes arrays.
  const Routine* original = nullptr;
  bool isDefined = false;
  /// Its body is compiled only if it is called.
  bool isFromTemplate = false;
  /// An explicit specialization gives it its body.
  bool isSpecialized = false;
  /// For an instance of a function template.
  const Instance* instance = nullptr;
  Position declaredAt = 0;
  Location firstCall = Location::None;

  /// Without a method's object.
  std::span<Variable* const> writtenParameters() const { return function->parameters.subspan(owner ? 1 : 0); }
};

}  // namespace spry::hlsl
