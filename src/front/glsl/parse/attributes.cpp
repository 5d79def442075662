#include "front/glsl/parse/attributes.h"

#include <map>

#include "tree/spirv_intrinsics.h"

namespace spry::glsl {
namespace {

using enum Extension;
using spv::LoopControl;
using spv::SelectionControl;

enum class Place : std::uint8_t { Loop, Selection, Function, EntryPoint, Other };

/// An optional number is 0 if it is left out.
enum class Number : std::uint8_t { None, Required, Optional };

struct Row {
  std::string_view name;
  Place place;
  Gate gate;
  /// The control bit, or the execution mode.
  std::uint32_t value;
  Number number = Number::None;
  SpirvVersion since = SpirvVersion::V1_0;
  Mode mode = Mode::Count;
};

template <class Value>
constexpr std::uint32_t bits(Value value) {
  return static_cast<std::uint32_t>(value);
}

constexpr Gate kHints = with(EXT_control_flow_attributes, EXT_control_flow_attributes2);
constexpr Gate kCounts = with(EXT_control_flow_attributes2).lenient();
constexpr Gate kInlining = with(EXT_function_control_attributes);

constexpr Row kRows[] = {
    {"flatten", Place::Selection, kHints, bits(SelectionControl::Flatten)},
    {"branch", Place::Selection, kHints, bits(SelectionControl::DontFlatten)},
    {"dont_flatten", Place::Selection, kHints, bits(SelectionControl::DontFlatten)},
    {"unroll", Place::Loop, kHints, bits(LoopControl::Unroll)},
    {"loop", Place::Loop, kHints, bits(LoopControl::DontUnroll)},
    {"dont_unroll", Place::Loop, kHints, bits(LoopControl::DontUnroll)},
    {"dependency_infinite", Place::Loop, kHints, bits(LoopControl::DependencyInfinite), Number::None,
     SpirvVersion::V1_1},
    {"dependency_length", Place::Loop, kHints, bits(LoopControl::DependencyLength), Number::Required,
     SpirvVersion::V1_1},
    {"min_iterations", Place::Loop, kCounts, bits(LoopControl::MinIterations), Number::Required, SpirvVersion::V1_4},
    {"max_iterations", Place::Loop, kCounts, bits(LoopControl::MaxIterations), Number::Required, SpirvVersion::V1_4},
    {"iteration_multiple", Place::Loop, kCounts, bits(LoopControl::IterationMultiple), Number::Required,
     SpirvVersion::V1_4},
    {"peel_count", Place::Loop, kCounts, bits(LoopControl::PeelCount), Number::Required, SpirvVersion::V1_4},
    {"partial_count", Place::Loop, kCounts, bits(LoopControl::PartialCount), Number::Required, SpirvVersion::V1_4},
    {"multiple_wait_queuesQCOM", Place::Loop, with(QCOM_multiple_wait_queues),
     bits(LoopControl::MultipleWaitQueuesQCOM), Number::Optional},
    {"inline", Place::Function, kInlining, bits(spv::FunctionControl::Inline)},
    {"noinline", Place::Function, kInlining, bits(spv::FunctionControl::DontInline)},
    {"export", Place::Function, kAlways, 0},
    {"subgroup_uniform_control_flow", Place::EntryPoint, with(EXT_subgroup_uniform_control_flow),
     bits(spv::ExecutionMode::SubgroupUniformControlFlowKHR), Number::None, SpirvVersion::V1_0,
     Mode::UniformControlFlow},
    {"maximally_reconverges", Place::EntryPoint, with(EXT_maximal_reconvergence),
     bits(spv::ExecutionMode::MaximallyReconvergesKHR), Number::None, SpirvVersion::V1_0, Mode::MaximalReconvergence},
};
constexpr TableIndex kIndex(kRows);

// Null if the attribute is to be ignored.
const Row* check(Context& context, const Attribute& attribute, EnumSet<Place> places) {
  const Row* row = kIndex.find(attribute.at.token());
  if (row && !context.require(row->gate, attribute.at)) return nullptr;
  if (!row || !places.has(row->place) || row->number == (attribute.argument ? Number::None : Number::Required)) {
    context.diagnostics.report(attribute.at, row ? Problem::AttributeDoesNotApply : Problem::UnknownAttribute);
    return nullptr;
  }
  const Expr* number = attribute.argument;
  const std::int64_t least =
      row->value == bits(LoopControl::DependencyLength) || row->value == bits(LoopControl::IterationMultiple) ? 1 : 0;
  if (number && (!number->isConstant() || !number->type->isIntegerScalar() || number->values->integer() < least)) {
    context.report(attribute.at, Problem::AttributeTooSmall, least);
    return nullptr;
  }
  // These are hints, so a version of SPIR-V that lacks one can do without it.
  return context.language.target.spirv >= row->since ? row : nullptr;
}

}  // namespace

void applyAttributes(Context& context, const Attributes& attributes, Stmt* stmt) {
  // A `for` is a block that ends in its loop.
  if (stmt && stmt->kind == StmtKind::Block) {
    for (stmt = stmt->body; stmt && stmt->next;) stmt = stmt->next;
  }
  const bool isSelection = stmt && (stmt->kind == StmtKind::If || stmt->kind == StmtKind::Switch);
  const Place place = isSelection ? Place::Selection : stmt && stmt->isLoop() ? Place::Loop : Place::Other;
  Control control;
  std::map<std::uint32_t, std::uint32_t> numbers;
  for (const Attribute& attribute : attributes) {
    const Row* row = check(context, attribute, place);
    if (!row) continue;
    control.mask |= row->value;
    if (row->number != Number::None)
      numbers[row->value] = attribute.argument ? static_cast<std::uint32_t>(attribute.argument->values->bits) : 0;
    // The first two bits of both masks ask for opposite things.
    if ((control.mask & 3) == 3) context.report(attribute.at, Problem::ConflictingAttributes);
  }
  ArenaList<std::uint32_t> parameters;
  for (const auto& [bit, number] : numbers) parameters.push(context.arena, number);
  control.parameters = {parameters.begin(), parameters.size()};
  if (stmt) stmt->control = context.arena.make(control);
}

void applyAttributes(Context& context, const Attributes& attributes, Function& function) {
  for (Variable* parameter : function.parameters) {
    if (findSpirv(parameter->qualifiers.spirv, SpirvQualifiers::Kind::ByReference))
      parameter->passing = Passing::Reference;
  }
  for (const Attribute& attribute : attributes) {
    if (attribute.instruction) function.instruction = attribute.instruction;
    if (attribute.instruction) continue;
    const Row* row = check(context, attribute, {Place::Function, Place::EntryPoint});
    if (row && row->place == Place::EntryPoint) context.entry().modes.set(row->mode, row->value);
    if (row && row->place == Place::Function) function.control |= row->value;
    if ((function.control & 3) == 3) context.report(attribute.at, Problem::ConflictingAttributes);
  }
}

Terms listAttributes() { return termsOf(kRows); }

}  // namespace spry::glsl
