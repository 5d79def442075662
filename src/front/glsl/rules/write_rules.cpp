#include "front/glsl/rules/write_rules.h"

#include "front/glsl/rules/opaque_rules.h"
#include "sema/lvalue.h"
#include "spry/options.h"
#include "tree/io_layout.h"

namespace spry::glsl {
namespace {

// A tessellation control invocation owns only its own vertex.
void checkOwnVertex(Context& context, const Expr* target, Subject at) {
  for (; isAccess(target->op); target = target->operand()) {
    const Expr* base = target->operand();
    if (target->op != Op::Index || base->op != Op::Variable ||
        !isPerVertexArray(base->variable->qualifiers, Stage::TessControl))
      continue;
    const Expr* index = target->operand(1);
    if (index->op != Op::Variable || index->variable->qualifiers.builtIn != spv::BuiltIn::InvocationId) {
      context.report(at, Problem::OtherVertex);
    }
  }
}

enum class ColorOutput : std::uint8_t { Single, Indexed, Declared };

ColorOutput kindOf(const Variable& output) {
  if (!output.builtin) return ColorOutput::Declared;
  return output.type->isArray() ? ColorOutput::Indexed : ColorOutput::Single;
}

// Even a write that never runs commits the shader to one way of giving its colours.
void noteFragmentOutput(Context& context, const Variable& output, Subject at) {
  FragmentWrites& writes = context.fragmentWrites;
  const spv::BuiltIn builtIn = output.qualifiers.builtIn;
  if (builtIn == spv::BuiltIn::FragDepth && writes.depth == Location::None) writes.depth = at.location;
  // The specification lets this error wait for the linker, and other compilers leave it there in this profile.
  if (builtIn != spv::BuiltIn::None || context.language.version.profile == Profile::Compatibility) return;
  if (writes.color && kindOf(*writes.color) != kindOf(output)) {
    context.report(at, Problem::MixedOutputs, writes.color->name, output.name);
  } else {
    writes.color = &output;
  }
}

// Empty if the stage and the extensions allow it.
std::string whyNotWritableHere(const Context& context, const Expr* target) {
  const Storage storage = storageOf(target);
  if (storage == Storage::HitAttribute && context.stage() != Stage::Intersection)
    return "only an intersection shader can set a hit attribute";
  if (storage == Storage::TaskPayload && context.stage() != Stage::Task)
    return "only a task shader can set its payload";
  if (isBoundOpaque(context, target->type)) return format("it has type '{}'", target->type);
  const Variable* root = rootVariable(target);
  if (root && root->isParameter && root->type->has(Trait::Opaque) && context.language.makesSpirv() &&
      !context.options.relaxedVulkan.enabled)
    return "SPIR-V cannot copy a struct with opaque members to a function; copy this member to a variable";
  return "";
}

}  // namespace

bool checkWritable(Context& context, const Expr* target, Subject at) {
  if (target->isError()) return false;
  if (target->op == Op::Variable && target->type->isNumeric() && target->variable->qualifiers.flags.empty() &&
      target->variable->qualifiers.storage == Storage::Local) {
    return true;
  }
  std::string reason = whyNotWritable(target);
  if (reason.empty()) reason = whyNotWritableHere(context, target);
  if (!reason.empty()) {
    context.report(at, Problem::NotWritable, reason);
    return false;
  }
  if (context.stage() == Stage::TessControl) checkOwnVertex(context, target, at);
  const Variable* variable = context.stage() == Stage::Fragment ? rootVariable(target) : nullptr;
  if (variable && variable->qualifiers.storage == Storage::Output) noteFragmentOutput(context, *variable, at);
  return true;
}

}  // namespace spry::glsl
