#include "front/hlsl/entry/stage_io.h"

#include <algorithm>

#include "base/scoped.h"
#include "front/hlsl/entry/semantics.h"
#include "front/hlsl/entry/signature_rules.h"
#include "front/hlsl/values/aggregates.h"
#include "front/hlsl/values/assignment.h"
#include "front/hlsl/values/inline_spirv.h"
#include "front/hlsl/values/parts.h"
#include "spirv/grammar.h"
#include "spry/options.h"
#include "tree/io_layout.h"

namespace spry::hlsl {
namespace {

using spv::BuiltIn;

constexpr std::uint32_t kMostIoScalars = 4096;
constexpr std::uint32_t kHighestLocation = 1U << 30;

bool isDistance(BuiltIn builtIn) { return builtIn == BuiltIn::ClipDistance || builtIn == BuiltIn::CullDistance; }

bool isOfVertex(BuiltIn builtIn) {
  return builtIn == BuiltIn::Position || builtIn == BuiltIn::PointSize || isDistance(builtIn);
}

bool consistsOfNumbers(const Type* type) {
  const Type* base = type->innermost();
  if (kindOf(base) != Kind::Class) return base->isNumeric() || kindOf(base) == Kind::Foreign;
  return std::ranges::all_of(base->source->fields, consistsOfNumbers, &Field::type);
}

Variable& inputNamed(Interface& interface, std::string_view name, Location location) {
  const BuiltinVariable& row = *findBuiltinRow(interface.context, name, Storage::Input, interface.stage());
  Variable* known = findDeclared(interface.entry.interface, row, Storage::Input);
  return known ? *known
               : *declareBuiltin(interface, row, interface.context.names.intern(name), intType(), Storage::Input,
                                 location);
}

class IoDeclarer {
 public:
  IoDeclarer(Interface& interface, std::string_view name, IoPlace place, Location location)
      : interface_(interface), context_(interface.context), root_(name), place_(place), at_{location, name} {}

  // `member` is the last name on the way, and `next` the location that the source asks for, if any.
  void declare(IoNode& node, const std::string& path, Name member, const IoTraits& io,
               std::optional<std::uint32_t>& next) {
    const Type* type = node.type;
    const bool isStruct = kindOf(type->innermost()) == Kind::Class;
    if (!isStruct && goesBySemantics()) return declareBySemantic(node, path, io, next);
    if (const BuiltinVariable* row = isStruct ? nullptr : findSystemValue(interface_, io, place_.storage, at_);
        row && hasPlace(*row, path))
      return declareSystemValue(node, *row, member ? format("{}.{}", root_, member) : path, io);
    if (!isStruct && !(type->isArray() && member)) return declarePlain(node, path, io, next);
    const bool handsDown = goesBySemantics() && io.semantic.text && !inherited_;
    if (handsDown) inherited_ = {io.semantic, io.semantic.index()};
    const ScopedValue inArray(isInArray_, isInArray_ || type->isArray());
    declareParts(node, path, member, io, next);
    if (handsDown) inherited_.reset();
  }

  std::optional<std::uint32_t> givenLocation(const IoTraits& io) const {
    const std::string_view stem = io.semantic.stem();
    const bool isTarget = stem == "SV_TARGET" || (stem == "COLOR" && context_.options.hlsl.dx9Compatible);
    if (io.location || !isTarget || interface_.stage() != Stage::Fragment || place_.storage != Storage::Output)
      return io.location;
    return io.semantic.index();
  }

 private:
  bool goesBySemantics() const { return context_.dialect.interface.goesBySemantics; }

  void declareBySemantic(IoNode& node, const std::string& path, IoTraits io, std::optional<std::uint32_t>& next) {
    if (inherited_) {
      auto& [outer, index] = *inherited_;
      const std::string_view stem = outer.stem();
      const auto numbered = [&, index = index](std::string_view text) {
        return context_.names.intern(format("{}{}", text, index));
      };
      io.semantic = index == outer.index() ? outer
                                           : Semantic{numbered(stem), outer.location,
                                                      numbered(outer.written.text().substr(0, stem.size()))};
      ++index;
    }
    const BuiltinVariable* row = findSystemValue(interface_, io, place_.storage, at_);
    if (context_.dialect.declarations.areStrict && !isInArray_)
      checkSignatureElement(interface_, node.type, io, row, place_, {at_.location, path});
    if (row && hasPlace(*row, path)) return declareSystemValue(node, *row, std::string(row->name), io);
    if (isUnreadable(interface_, io, place_.storage)) return;
    const char* direction = place_.storage == Storage::Input ? "in" : "out";
    declarePlain(
        node,
        io.semantic.text ? format("{}.var.{}", direction, io.semantic.written) : format("{}.var.{}", direction, path),
        io, next);
  }

  void declareParts(IoNode& node, const std::string& path, Name member, const IoTraits& io,
                    std::optional<std::uint32_t>& next) {
    const Type* type = node.type;
    node.parts = context_.arena.array<IoNode>(type->isArray() ? type->length : type->source->fields.size());
    for (std::uint32_t i = 0; i < node.parts.size(); ++i) {
      if (type->isArray()) {
        node.parts[i].type = type->element;
        declare(node.parts[i], format("{}[{}]", path, i), member, io, next);
        continue;
      }
      const Field& field = type->source->fields[i];
      IoTraits own = field.io;
      own.flags |= io.flags;
      if (!own.semantic.text && node.parts.size() == 1) own.semantic = io.semantic;
      // A semantic on a struct overrides those inside it.
      std::optional<std::uint32_t> location = io.semantic.text && next ? field.io.location : givenLocation(field.io);
      node.parts[i].type = field.type;
      declare(node.parts[i], field.name ? format("{}.{}", path, field.name) : path, field.name ? field.name : member,
              own, location ? location : next);
    }
  }

  bool hasPlace(const BuiltinVariable& row, const std::string& name) const {
    const Stage stage = interface_.stage();
    const bool isInput = place_.storage == Storage::Input;
    if (stage != Stage::Mesh || isInput) {
      // A distance belongs to a vertex, so one for a whole patch or primitive goes by location.
      const bool needsArray = stage == Stage::TessControl || (isInput && stage != Stage::Fragment);
      return !isDistance(row.builtIn) || !needsArray || place_.count != 0;
    }
    const bool isIndices =
        row.builtIn >= BuiltIn::PrimitivePointIndicesEXT && row.builtIn <= BuiltIn::PrimitiveTriangleIndicesEXT;
    if (isIndices || (place_.count != 0 && isOfVertex(row.builtIn) != place_.flags.has(Flag::PerPrimitive)))
      return true;
    interface_.report({at_.location, name}, Problem::MeshValueMisplaced,
                      isOfVertex(row.builtIn) ? "vertices" : "primitives");
    return false;
  }

  const Type* arrayed(IoNode& node, const Type* type) const {
    node.isArrayed = place_.count != 0;
    return node.isArrayed ? context_.types.array(type, place_.count) : type;
  }

  void qualify(Variable& variable, const IoTraits& io) {
    Qualifiers& qualifiers = variable.qualifiers;
    const bool isFragment = interface_.stage() == Stage::Fragment;
    qualifiers.flags |= place_.flags;
    if (isFragment == (place_.storage == Storage::Input)) qualifiers.flags |= io.flags;
    if (qualifiers.has(Flag::Flat)) qualifiers.flags -= Flag::NoPerspective;
    if (qualifiers.has(Flag::Sample)) qualifiers.flags -= Flag::Centroid;
    if (place_.stream) qualifiers.layout.set(Layout::Stream, *place_.stream);
    qualifiers.spirv = io.spirv;
    if (context_.options.hlsl.functionality1 && io.semantic.text)
      nameSemantic(context_, variable, goesBySemantics() ? io.semantic.written : io.semantic.text);
  }

  const Type* withoutBools(const Type* type) const {
    const Type* base = type->innermost();
    return base->scalar == Scalar::Bool ? context_.factory.withInnermost(type, base->withScalar(Scalar::Uint)) : type;
  }

  void declarePlain(IoNode& node, const std::string& name, const IoTraits& io, std::optional<std::uint32_t>& next) {
    const Stage stage = interface_.stage();
    const SpirvQualifiers* builtIn = findDecoration(io.spirv, spv::Decoration::BuiltIn);
    if (kWorkgroupStages.has(stage) && place_.storage == Storage::Input && !builtIn)
      interface_.report({at_.location, name}, Problem::InputIsNoSystemValue, stageName(stage));
    if (kWorkgroupStages.has(stage) && place_.storage == Storage::Output && place_.count == 0)
      interface_.report({at_.location, name}, Problem::StageHasNoOutput, stageName(stage));
    const Type* type = withoutBools(node.type);
    Variable& variable = *(node.variable = interface_.newVariable(context_.names.intern(name), arrayed(node, type),
                                                                  place_.storage, at_.location));
    const bool isInterpolated = place_.storage == Storage::Input
                                    ? stage == Stage::Fragment
                                    : stage == Stage::Vertex && goesBySemantics() && io.flags.empty();
    if (isInterpolated && !type->scalars.has({Scalar::Float, Scalar::Half})) variable.qualifiers.flags |= Flag::Flat;
    qualify(variable, io);
    variable.qualifiers.precision = io.precision;
    if (io.blendIndex && stage == Stage::Fragment && place_.storage == Storage::Output) {
      if (*io.blendIndex > 1) interface_.report(variable.subject(), Problem::BadBlendIndexAttribute);
      variable.qualifiers.layout.set(Layout::Index, *io.blendIndex);
    }
    if (builtIn && builtIn->operands.size() == 1 && builtIn->operands[0]->isConstant()) {
      variable.qualifiers.builtIn = static_cast<BuiltIn>(builtIn->operands[0]->values->bits);
      variable.qualifiers.spirv = withoutDecoration(context_, variable.qualifiers.spirv, builtIn);
      return;
    }
    if (const SpirvQualifiers* location = findDecoration(io.spirv, spv::Decoration::Location);
        location && location->operands.size() == 1 && location->operands[0]->isConstant()) {
      next = static_cast<std::uint32_t>(location->operands[0]->values->bits);
      variable.qualifiers.spirv = withoutDecoration(context_, variable.qualifiers.spirv, location);
    }
    if (!next) return interface_.unplaced.push_back(&variable);
    if (*next > kHighestLocation) {
      interface_.report(variable.subject(), Problem::LocationAttributeTooLarge, kHighestLocation);
      return;
    }
    variable.qualifiers.layout.set(Layout::Location, *next);
    *next += locationCount(type);
  }

  // A built-in has the type that Vulkan gives it, but for the sign of an integer.
  void declareSystemValue(IoNode& node, const BuiltinVariable& row, const std::string& name, const IoTraits& io) {
    const Scalar given = node.type->innermost()->scalar;
    const bool keepsSign = isInteger(row.type.scalar) && kIntegers32.has(given);
    const Type* type = numericType(keepsSign ? given : row.type.scalar, row.type.rows);
    const bool isIndices = io.builtin.text().starts_with('$');
    if (row.type.arrayLength != 0 && !isIndices)
      type = context_.types.array(type, row.type.arrayLength == TypePattern::kUnsized ? 1 : row.type.arrayLength);
    if (isOfVertex(row.builtIn) || interface_.stage() == Stage::Mesh) type = arrayed(node, type);
    node.variable = findDeclared(interface_.entry.interface, row, place_.storage);
    if (!node.variable) {
      node.variable = declareBuiltin(interface_, row, context_.names.intern(name), type, place_.storage, at_.location);
      qualify(*node.variable, io);
      if (row.builtIn == BuiltIn::TessLevelOuter || row.builtIn == BuiltIn::TessLevelInner)
        node.variable->qualifiers.flags |= Flag::Patch;
      if (place_.flags.has(Flag::PerPrimitive))
        addDecoration(context_, *node.variable, spv::Decoration::PerPrimitiveEXT);
    } else if (!isDistance(row.builtIn)) {
      node.isArrayed &= node.variable->type->isArray();
    } else if (name != root_) {
      node.variable->name = context_.names.intern(name);
    }
    node.semanticIndex = io.semantic.index();
    const HlslOptions& options = context_.options.hlsl;
    if (row.builtIn == BuiltIn::InstanceIndex && options.subtractBaseInstance)
      node.base = &inputNamed(interface_, "gl_BaseInstance", at_.location);
    if (row.builtIn == BuiltIn::VertexIndex && options.subtractBaseVertex)
      node.base = &inputNamed(interface_, "gl_BaseVertex", at_.location);
    if (isDistance(row.builtIn)) interface_.distances.push_back(&node);
    const std::string_view stem = row.builtIn == BuiltIn::FragDepth ? io.semantic.stem() : "";
    if (stem == "SV_DEPTH" && !interface_.entry.modes.has(Mode::DepthLayout))
      interface_.entry.modes.set(Mode::DepthLayout, spv::word(spv::ExecutionMode::None));
    if (stem == "SV_DEPTHGREATEREQUAL" || stem == "SV_DEPTHLESSEQUAL")
      interface_.entry.modes.set(
          Mode::DepthLayout,
          spv::word(stem == "SV_DEPTHLESSEQUAL" ? spv::ExecutionMode::DepthLess : spv::ExecutionMode::DepthGreater));
  }

  Interface& interface_;
  Context& context_;
  std::string_view root_;
  IoPlace place_;
  Subject at_;
  /// The semantic of the struct that is being taken apart, and the index for its next value.
  std::optional<std::pair<Semantic, std::uint32_t>> inherited_;
  bool isInArray_ = false;
};

// Calls `visit` with each variable's value for one vertex, and the part of `whole` that belongs to it.
template <class Visit>
void forEachVariable(Steps& steps, const IoNode& node, Expr* vertex, Expr* whole, Visit visit) {
  Context& context = steps.context;
  for (std::uint32_t i = 0; i < node.parts.size(); ++i) {
    Expr* part =
        node.type->isArray() ? steps.part(whole, i) : fieldOf(context, whole, node.type->source->fields[i], steps.at);
    forEachVariable(steps, node.parts[i], vertex, part, visit);
  }
  if (!node.variable) return;
  Expr* variable = context.build.use(node.variable, Location::None);
  visit(
      node,
      node.isArrayed ? context.build.index(variable, vertex ? vertex : steps.integer(0), steps.at.location) : variable,
      whole);
}

Expr* assignment(Steps& steps, Expr* target, Expr* value) {
  return checkAssignment(steps.context, Op::Assign, target, steps.cast(value, target->type), steps.at);
}

std::vector<Expr*> leavesOf(Steps& steps, Expr* value) {
  std::vector<Expr*> leaves;
  appendLeaves(steps, value, leaves);
  return leaves;
}

// Whether one cast leads from one type to the other, with no component left over.
bool fitsWhole(const IoNode& node, const Type* from, const Type* to) {
  return from == to || (!isDistance(node.variable->qualifiers.builtIn) && from->isNumeric() && to->isNumeric() &&
                        from->scalarCount >= to->scalarCount);
}

// Vulkan gives the reciprocal of w.
Expr* withDirect3dW(Steps& steps, Expr* position) {
  return steps.construct(position->type,
                         {steps.prefix(position, 3), steps.binary(Op::Divide, steps.real(1), steps.part(position, 3))});
}

}  // namespace

IoNode* declareIo(Interface& interface, std::string_view name, const Type* type, const IoTraits& io, IoPlace place,
                  Location location) {
  IoNode* node = interface.context.arena.make(IoNode{type});
  if (pieceCount(type) > kMostIoScalars || type->has({Trait::UnsizedArray, Trait::SpecializedArray}) ||
      !consistsOfNumbers(type)) {
    interface.report({location, name}, Problem::IoTooLarge, kMostIoScalars, type);
    return node;
  }
  IoDeclarer declarer(interface, name, place, location);
  std::optional<std::uint32_t> next = declarer.givenLocation(io);
  declarer.declare(*node, std::string(name), {}, io, next);
  return node;
}

// The values follow one another by their semantic's index, and none straddles a multiple of four.
void placeDistances(Interface& interface) {
  Context& context = interface.context;
  std::ranges::stable_sort(interface.distances, {}, &IoNode::semanticIndex);
  std::unordered_map<Variable*, std::uint32_t> lengths;
  for (IoNode* node : interface.distances) {
    std::uint32_t& length = lengths[node->variable];
    const std::uint32_t count = node->type->scalarCount;
    node->distanceGap = length % 4 + count > 4 && !context.dialect.layout.packsDistances ? (4 - length % 4) % 4 : 0;
    node->firstDistance = length + node->distanceGap;
    length = node->firstDistance + count;
    const Type* type = context.types.array(floatType(), length);
    node->variable->type = node->isArrayed ? context.types.array(type, node->variable->type->length) : type;
  }
}

void copyIn(Steps& steps, const IoNode& node, Expr* vertex, Expr* target, std::vector<Expr*>& copies) {
  forEachVariable(steps, node, vertex, target, [&](const IoNode& leaf, Expr* input, Expr* part) {
    if (leaf.variable->qualifiers.builtIn == BuiltIn::FragCoord && steps.context.options.hlsl.dxPositionW)
      input = withDirect3dW(steps, input);
    if (leaf.base) input = steps.binary(Op::Subtract, input, steps.context.build.use(leaf.base, Location::None));
    if (fitsWhole(leaf, input->type, part->type)) return copies.push_back(assignment(steps, part, input));
    const std::vector<Expr*> from = leavesOf(steps, input);
    std::size_t next = leaf.firstDistance;
    for (Expr* scalar : leavesOf(steps, part))
      copies.push_back(assignment(steps, scalar, next < from.size() ? from[next++] : steps.integer(0)));
  });
}

void copyOut(Steps& steps, const IoNode& node, Expr* vertex, Expr* value, std::vector<Expr*>& copies) {
  forEachVariable(steps, node, vertex, value, [&](const IoNode& leaf, Expr* output, Expr* part) {
    if (fitsWhole(leaf, part->type, output->type)) return copies.push_back(assignment(steps, output, part));
    const std::vector<Expr*> to = leavesOf(steps, output);
    std::size_t next = leaf.firstDistance - leaf.distanceGap;
    // A distance of zero clips nothing.
    while (next < leaf.firstDistance) copies.push_back(assignment(steps, to[next++], steps.integer(0)));
    for (Expr* scalar : leavesOf(steps, part)) {
      if (next < to.size()) copies.push_back(assignment(steps, to[next++], scalar));
    }
  });
}

}  // namespace spry::hlsl
