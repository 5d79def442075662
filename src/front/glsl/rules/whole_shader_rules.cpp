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
      context.report(at, Problem::DerivativeExtensionWithoutGrouping);
    }
    return;
  }
  // Another source of the stage may give the size, and a specialization constant may change it.
  if (!modes.has(kLocalSizeModes) || modes.has(kLocalSizeIdModes)) return;
  if (const std::string fault = whyNoDerivativeGroups(modes); !fault.empty())
    context.report(at, Problem::DerivativeGroupSize, fault);
}

void checkEarlyTests(Context& context, Location end) {
  const Modes& modes = context.entry().modes;
  const bool areEarly = modes.has(Mode::EarlyFragmentTests);
  if (areEarly && context.language.isEs() && context.fragmentWrites.depth != Location::None) {
    context.report({context.fragmentWrites.depth, "gl_FragDepth"}, Problem::WritesDepthAfterTest);
  }
  // The ARB extension implies early tests.
  if (modes.has(Mode::PostDepthCoverage) && !areEarly &&
      !context.language.wasRequested(Extension::ARB_post_depth_coverage)) {
    context.report({end, "post_depth_coverage"}, Problem::NeedsEarlyFragmentTests);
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
      context.report({end, global->name.text()}, Problem::IndicesOfOtherPrimitive);
    }
  }
}

// Reports a shader that has globals of both kinds.
template <class IsFirst, class IsSecond>
void forbidMixing(Context& context, IsFirst isFirst, IsSecond isSecond, Problem problem) {
  const std::vector<Variable*>& globals = context.unit.globals;
  const auto first = std::find_if(globals.begin(), globals.end(), isFirst);
  const auto second = first == globals.end() ? first : std::find_if(globals.begin(), globals.end(), isSecond);
  if (second == globals.end()) return;
  const Variable* later = *std::max(first, second);
  context.report({later->location, later->interfaceName().text()}, problem);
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
  forbidMixing(context, isShared(true), isShared(false), Problem::SharedInAndOutsideBlocks);
  forbidMixing(context, isImage(spv::Dim::TileImageDataEXT), isImage(spv::Dim::SubpassData),
               Problem::TileImagesAndSubpassInputs);
}

}  // namespace spry::glsl
