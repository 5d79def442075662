#include "front/glsl/rules/whole_shader_rules.h"

#include <algorithm>

#include "sema/mesh_counts.h"
#include "tree/stage_sizes.h"

namespace spry::glsl {
namespace {

void checkDerivativeGroups(Context& context, Location end) {
  const Modes& modes = context.entry().modes;
  const Subject at{end, ""};
  if (!kWorkgroupStages.has(context.stage())) return;
  if (!modes.has(Mode::Derivatives)) {
    if (context.language.wasRequested(Extension::KHR_compute_shader_derivatives)) {
      context.error(at, "derivative-group",
                    "GL_KHR_compute_shader_derivatives needs 'layout(derivative_group_quadsKHR) in;' or "
                    "'layout(derivative_group_linearKHR) in;'");
    }
    return;
  }
  // Another source of the stage may give the size, and a specialization constant may change it.
  if (!modes.has(kLocalSizeModes) || modes.has(kLocalSizeIdModes)) return;
  if (const std::string fault = whyNoDerivativeGroups(modes); !fault.empty())
    context.error(at, "derivative-group", "{}", fault);
}

void checkEarlyTests(Context& context, Location end) {
  const Modes& modes = context.entry().modes;
  const bool areEarly = modes.has(Mode::EarlyFragmentTests);
  if (areEarly && context.language.isEs() && context.fragmentWrites.depth != Location::None) {
    context.error({context.fragmentWrites.depth, "gl_FragDepth"}, "not-writable",
                  "cannot write to this: with early_fragment_tests, the depth test has already run");
  }
  // The ARB extension implies early tests.
  if (modes.has(Mode::PostDepthCoverage) && !areEarly &&
      !context.language.wasRequested(Extension::ARB_post_depth_coverage)) {
    context.error({end, "post_depth_coverage"}, "conflicting-layout",
                  "this needs 'layout(early_fragment_tests) in;' too");
  }
}

void checkPrimitiveIndices(Context& context, Location end) {
  using spv::BuiltIn;
  using spv::ExecutionMode;
  constexpr std::pair<BuiltIn, ExecutionMode> kPrimitives[] = {
      {BuiltIn::PrimitivePointIndicesEXT, ExecutionMode::OutputPoints},
      {BuiltIn::PrimitiveLineIndicesEXT, ExecutionMode::OutputLinesEXT},
      {BuiltIn::PrimitiveTriangleIndicesEXT, ExecutionMode::OutputTrianglesEXT},
  };
  const Modes& modes = context.entry().modes;
  if (context.stage() != Stage::Mesh || !modes.has(Mode::OutputPrimitive)) return;
  for (const Variable* global : context.unit.globals) {
    for (const auto& [builtIn, primitive] : kPrimitives) {
      if (global->qualifiers.builtIn != builtIn || !global->isUsed ||
          modes[Mode::OutputPrimitive] == static_cast<std::uint32_t>(primitive))
        continue;
      context.error({end, global->name.text()}, "conflicting-layout",
                    "the shader uses this, but its layout outputs another kind of primitive");
    }
  }
}

// Reports a shader that has globals of both kinds.
template <class IsFirst, class IsSecond>
void forbidMixing(Context& context, IsFirst isFirst, IsSecond isSecond, const char* message) {
  const std::vector<Variable*>& globals = context.unit.globals;
  const auto first = std::find_if(globals.begin(), globals.end(), isFirst);
  const auto second = first == globals.end() ? first : std::find_if(globals.begin(), globals.end(), isSecond);
  if (second == globals.end()) return;
  const Variable* later = *std::max(first, second);
  context.error({later->location, later->interfaceName().text()}, "mixed-declarations", message);
  context.diagnostics.note((*std::min(first, second))->location, "the other kind is declared here");
}

auto isShared(bool asBlock) {
  return [asBlock](const Variable* variable) {
    return variable->qualifiers.storage == Storage::Shared && variable->type->innermost()->isBlock() == asBlock;
  };
}

auto isImage(spv::Dim dim) {
  return [dim](const Variable* variable) {
    const Type* base = variable->type->innermost();
    return base->isImage() && base->image.dim == dim;
  };
}

}  // namespace

void checkWholeShader(Context& context, Location end) {
  checkDerivativeGroups(context, end);
  checkEarlyTests(context, end);
  checkPrimitiveIndices(context, end);
  checkMeshCounts(context.entry(), context.unit.functions, context.diagnostics);
  forbidMixing(context, isShared(true), isShared(false), "shared variables must be all inside blocks, or all outside");
  forbidMixing(context, isImage(spv::Dim::TileImageDataEXT), isImage(spv::Dim::SubpassData),
               "a shader cannot have both tile images and subpass inputs");
}

}  // namespace spry::glsl
