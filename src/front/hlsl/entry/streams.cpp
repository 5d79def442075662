#include "front/hlsl/entry/streams.h"

#include <algorithm>
#include <utility>

#include "front/hlsl/values/conversions.h"
#include "front/hlsl/values/intrinsics.h"

namespace spry::hlsl {
namespace {

using Instruction = spv::Op;

StreamFunctions newFunctions(Context& context, const Type* type, Location location) {
  return {type, context.defineHelper({location, "Append"}, {type, type->source->element}),
          context.defineHelper({location, "RestartStrip"}, {type})};
}

const StreamFunctions& functionsFor(Call& call) {
  std::vector<StreamFunctions>& streams = call.context.stageUses.streams;
  const auto known = std::ranges::find(streams, call[0]->type, &StreamFunctions::type);
  return known != streams.end() ? *known
                                : streams.emplace_back(newFunctions(call.context, call[0]->type, call.at.location));
}

Expr* append(Call& call) {
  Expr* vertex = convertImplicitly(call.context, call[1], call[0]->type->source->element, call.at, "in the call");
  return vertex->isError()
             ? vertex
             : call.context.call(functionsFor(call).append, std::array{call[0], vertex}, call.at.location);
}

Expr* restart(Call& call) { return call.context.call(functionsFor(call).restart, call.arguments, call.at.location); }

constexpr Lowering emit(Instruction op) { return lowering(Form::Emit, op).withEffects(); }

// By whether the strip ends, and then by whether there are several streams.
constexpr BuiltinFunction kEmits[][2] = {
    {{"void EmitVertex()", kAlways, emit(Instruction::EmitVertex)},
     {"void EmitStreamVertex(int)", kAlways, emit(Instruction::EmitStreamVertex)}},
    {{"void EndPrimitive()", kAlways, emit(Instruction::EndPrimitive)},
     {"void EndStreamPrimitive(int)", kAlways, emit(Instruction::EndStreamPrimitive)}}};

void addStream(Context& context, const Function& function, const IoNode& node, std::optional<std::uint32_t> number) {
  Steps steps(context, function.subject());
  const Location location = function.location;
  const bool restarts = function.parameters.size() == 1;
  std::vector<Expr*> effects;
  if (!restarts) copyOut(steps, node, nullptr, context.build.use(function.parameters[1], location), effects);
  std::vector<Expr*> operands;
  if (number) operands.push_back(steps.integer(*number));
  effects.push_back(steps.builtin(kEmits[restarts][number.has_value()], voidType(), operands));
  Stmt* stmt = context.newBlock(effects, location);
  if (number) {
    Stmt* body = stmt;
    Expr* own = steps.part(context.build.use(function.parameters[0], location), 0);
    stmt = context.newStmt(StmtKind::If, location, steps.binary(Op::Equal, own, steps.word(*number)));
    stmt->body = body;
  }
  stmt->next = std::exchange(function.body->body, stmt);
}

constexpr Intrinsic kRows[] = {Intrinsic("void Append(any, any)", append).in(Stage::Geometry),
                               Intrinsic("void RestartStrip(any)", restart).in(Stage::Geometry)};

}  // namespace

bool callsStream(const Context& context, const Expr& expr) {
  return expr.op == Op::Call && std::ranges::any_of(context.stageUses.streams, [&](const StreamFunctions& functions) {
           return expr.function == functions.append || expr.function == functions.restart;
         });
}

void defineStreams(Interface& interface, Substitutes& substitutes) {
  Context& context = interface.context;
  const std::vector<OutputArray>& outputs = interface.streams;
  interface.entry.usesStreams = outputs.size() > 1;
  for (StreamFunctions& called : context.stageUses.streams) {
    if (std::ranges::count(outputs, called.type, &OutputArray::type) == 0) continue;
    StreamFunctions own = called;
    if (std::exchange(called.areTaken, true)) {
      own = newFunctions(context, called.type, called.append->location);
      substitutes.functions.insert({{called.append, own.append}, {called.restart, own.restart}});
    }
    for (std::uint32_t i = 0; i < outputs.size(); ++i) {
      if (outputs[i].type != own.type) continue;
      for (const Function* function : {own.append, own.restart})
        addStream(context, *function, *outputs[i].node, outputs.size() > 1 ? std::optional(i) : std::nullopt);
    }
  }
}

constinit const IntrinsicTable kStreamMethods = makeIntrinsicTable<kRows>();

}  // namespace spry::hlsl
