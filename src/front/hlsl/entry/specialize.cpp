#include "front/hlsl/entry/specialize.h"

#include <algorithm>
#include <unordered_set>
#include <vector>

#include "builtins/function.h"
#include "front/hlsl/entry/mesh.h"
#include "front/hlsl/entry/semantics.h"
#include "front/hlsl/entry/streams.h"
#include "sema/separator.h"
#include "spry/options.h"
#include "tree/reach.h"
#include "tree/walk.h"

namespace spry::hlsl {
namespace {

bool asksForHelperLane(const Expr& expr) {
  return expr.op == Op::BuiltinCall && expr.builtin->lowering.is(spv::Op::IsHelperInvocationEXT);
}

bool choosesLevelOfDetail(const Expr& expr) {
  using enum TextureFeature;
  return expr.op == Op::BuiltinCall && expr.builtin->lowering.form == Form::Texture &&
         !expr.builtin->textureUse().has({Lod, Gradient, Fetch, Gather});
}

class Specializer {
 public:
  Specializer(Context& context, std::span<Interface> interfaces)
      : context_(context),
        unit_(context.unit),
        uses_(context.stageUses),
        interfaces_(interfaces),
        separator_(unit_, context.tree, context.arena, context.diagnostics) {}

  void run() {
    bindOutputArrays();
    for (const StageVariable& builtin : separator_.splitByStage(uses_.builtins))
      fitBuiltinTo(builtin.stage, *builtin.own);
    if (unit_.stages().has(Stage::Task)) settlePayloads();
    if (uses_.asksForHelperLane) settleHelperLanes();
    // Lowering takes level 0 where there are no derivatives.
    separator_.separate([](const EntryPoint& entry) { return std::size_t{entry.hasDerivatives()}; },
                        choosesLevelOfDetail);
  }

 private:
  // The streams of geometry shaders, and the outputs of mesh shaders.
  void bindOutputArrays() {
    if (uses_.streams.empty() && uses_.meshOutputs.empty() && !unit_.stages().has(Stage::Geometry)) return;
    const std::unordered_set<const Variable*> standIns = listMeshStandIns(context_);
    const auto isStandIn = [&](const Expr& expr) {
      return expr.op == Op::Variable && standIns.contains(expr.variable);
    };
    separator_.separate(&EntryPoint::position,
                        [&](const Expr& expr) { return isStandIn(expr) || callsStream(context_, expr); });
    for (Interface& interface : interfaces_) {
      Substitutes substitutes;
      defineStreams(interface, substitutes);
      bindMeshOutputs(interface, substitutes);
      substitute(interface.code(), substitutes);
      std::erase_if(interface.entry.interface, [&](const Variable* global) { return standIns.contains(global); });
    }
    // Only a function that is kept without being called can still name one.
    if (standIns.empty() || (!context_.options.keepUncalled && unit_.entry().function)) return;
    for (Function* function : unit_.functions) {
      const std::vector<Variable*> named = findGlobalsIn({&function, 1});
      if (std::ranges::any_of(named, [&](const Variable* variable) { return standIns.contains(variable); }))
        context_.report(function->subject(), Problem::MeshOutputsOfNoEntryPoint);
    }
  }

  void settlePayloads() {
    separator_.splitByStage(uses_.payloads);
    for (const Interface& interface : interfaces_) {
      if (interface.stage() == Stage::Task) markPayloads(interface.code());
    }
  }

  // Only fragments have helpers.
  void settleHelperLanes() {
    separator_.separate([](const EntryPoint& entry) { return std::size_t{entry.stage == Stage::Fragment}; },
                        asksForHelperLane);
    const auto answer = [&](Expr& expr) {
      if (asksForHelperLane(expr)) expr = *context_.build.zero(boolType(), expr.location);
    };
    for (const Interface& interface : interfaces_) {
      if (interface.stage() == Stage::Fragment) continue;
      ExprWalker().walk(unit_.initializers.first, answer);
      for (const Function* function : interface.code()) ExprWalker().walk(function->body, answer);
    }
  }

  Context& context_;
  Unit& unit_;
  StageUses& uses_;
  std::span<Interface> interfaces_;
  Separator separator_;
};

}  // namespace

void specializeCode(Context& context, std::span<Interface> interfaces) {
  if (!interfaces.empty()) Specializer(context, interfaces).run();
}

}  // namespace spry::hlsl
