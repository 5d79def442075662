#include "link/interface/stage_rules.h"

#include <algorithm>

#include "link/common/footprint.h"
#include "tree/io_layout.h"
#include "tree/stage_sizes.h"

namespace spry::link {
namespace {

struct RequiredMode {
  Stage stage;
  Mode mode;
  std::string_view example;
};

constexpr RequiredMode kRequiredModes[] = {
    {Stage::TessControl, Mode::OutputVertices, "layout(vertices = 3) out;"},
    {Stage::TessEvaluation, Mode::InputPrimitive, "layout(triangles) in;"},
    {Stage::Geometry, Mode::InputPrimitive, "layout(triangles) in;"},
    {Stage::Geometry, Mode::OutputPrimitive, "layout(triangle_strip) out;"},
    {Stage::Geometry, Mode::OutputVertices, "layout(max_vertices = 3) out;"},
    {Stage::Mesh, Mode::OutputPrimitive, "layout(triangles) out;"},
    {Stage::Mesh, Mode::OutputVertices, "layout(max_vertices = 3) out;"},
    {Stage::Mesh, Mode::OutputPrimitives, "layout(max_primitives = 1) out;"},
};

struct Singleton {
  bool (*matches)(const Qualifiers&);
  std::string_view what;
};

constexpr Singleton kSingletons[] = {
    {[](const Qualifiers& q) { return q.has(Flag::PushConstant) && q.layout[Layout::Bank] == 0; },
     "push_constant block"},
    {[](const Qualifiers& q) { return q.has(Flag::ShaderRecord); }, "shaderRecord block"},
    {[](const Qualifiers& q) { return q.has(Flag::PerTask); }, "taskNV block"},
    {[](const Qualifiers& q) { return q.storage == Storage::TaskPayload; }, "taskPayloadSharedEXT variable"},
};

constexpr std::pair<std::string_view, std::string_view> kExclusiveOutputs[] = {
    {"gl_FragColor", "gl_FragData"},
    {"gl_ClipVertex", "gl_ClipDistance"},
    {"gl_ClipVertex", "gl_CullDistance"},
};

void findEntryPoint(const Context& context, Unit& unit) {
  const auto find = [&](std::string_view name) {
    for (Function* function : unit.functions) {
      if (function->name.text() == name) unit.entryPoint = function;
    }
    return unit.entryPoint != nullptr;
  };
  const std::string& name = unit.options->sourceEntryPoint;
  if (find(name) || (unit.options->fallsBackToEntryPoint && find(unit.options->entryPoint))) return;
  context.error(unit, {}, "no-entry-point", "Missing entry point: there is no 'void {}()'", name);
}

void checkModes(const Context& context, const Unit& unit) {
  for (const RequiredMode& required : kRequiredModes) {
    if (required.stage == unit.language.stage && !unit.modes.has(required.mode))
      context.error(unit, {}, "missing-layout", "the stage needs a declaration such as '{}'", required.example);
  }
  const std::string fault = whyNoDerivativeGroups(unit.modes);
  if (fault.empty()) return;
  if (!unit.modes.has(kLocalSizeIdModes))
    return context.error(unit, {unit.location, ""}, "derivative-group", "{}", fault);
  context.invalid(unit, Invalidity::Conditional, {unit.location, ""}, "derivative-group",
                  "the module is not valid until it is specialized: {}", fault);
}

void checkSingletons(const Context& context, const Unit& unit) {
  for (const Singleton& singleton : kSingletons) {
    int count = 0;
    for (const Variable* global : unit.globals) {
      if (singleton.matches(global->qualifiers) && ++count == 2)
        context.error(unit, subjectOf(*global), "only-one-per-stage", "a stage can have only one {}", singleton.what);
    }
  }
}

const Declaration* findUsedBuiltin(const Unit& unit, Storage storage, std::string_view name) {
  const Declaration* found = nullptr;
  forEachVariableOrMember(unit, [&](const Declaration& declaration, const Variable& variable) {
    if (declaration.builtin && declaration.isUsed && variable.qualifiers.storage == storage &&
        declaration.name.text() == name) {
      found = &declaration;
    }
  });
  return found;
}

void checkExclusiveOutputs(const Context& context, const Unit& unit) {
  for (const auto& [one, other] : kExclusiveOutputs) {
    if (findUsedBuiltin(unit, Storage::Output, one) && findUsedBuiltin(unit, Storage::Output, other))
      context.error(unit, {}, "exclusive-outputs", "a stage can use {} or {}, but not both", one, other);
  }
}

// The front end has not known how many locations an array takes that gets its size from its use.
void checkImplicitlySized(const Context& context, const Unit& unit) {
  const auto isImplicitlySized = [&](const Variable* global) {
    return global->qualifiers.isStageIo() && !isBuiltin(*global) &&
           interfaceType(*global, unit.language.stage)->has(Trait::UnsizedArray);
  };
  if (!context.hasErrors() && std::ranges::any_of(unit.globals, isImplicitlySized))
    checkOverlaps(context, unit, unit.globals);
}

void checkFragmentOutputs(const Context& context, const Unit& unit) {
  std::vector<const Variable*> outputs;
  for (const Variable* global : unit.globals) {
    if (global->qualifiers.storage == Storage::Output && !isBuiltin(*global)) outputs.push_back(global);
  }
  const bool usesOldOutput =
      findUsedBuiltin(unit, Storage::Output, "gl_FragColor") || findUsedBuiltin(unit, Storage::Output, "gl_FragData");
  // In SPIR-V those are ordinary outputs, so even one that is not used must leave them room.
  const auto isUsed = [](const Variable* output) { return output->isUsed; };
  if (usesOldOutput && unit.language.makesSpirv() && !outputs.empty() && std::ranges::none_of(outputs, isUsed))
    checkOverlaps(context, unit, unit.globals);
  for (const Variable* output : outputs) {
    if (usesOldOutput && output->isUsed) {
      context.error(unit, output->subject(), "exclusive-outputs",
                    "a stage can use its own outputs or gl_FragColor and gl_FragData, but not both");
    }
    if (unit.language.isEs() && outputs.size() > 1 && !output->qualifiers.layout.has(Layout::Location))
      context.error(unit, output->subject(), "needs-location", "in ESSL, each of several outputs needs a location");
  }
}

void checkXfbBuffer(const Context& context, const Unit& unit, std::uint32_t buffer) {
  const Extent whole = measureCaptured(unit, buffer);
  const std::uint64_t stride = xfbStrideOf(unit, buffer);
  const std::int64_t limit = std::int64_t{4} * context.options.limits.maxTransformFeedbackInterleavedComponents;
  if (stride < whole.size) {
    context.error(unit, {}, "xfb-stride", "buffer {} has the xfb_stride {}, but captures {} bytes", buffer, stride,
                  whole.size);
  } else if (stride % whole.alignment != 0) {
    context.error(unit, {}, "xfb-stride", "the xfb_stride of buffer {} must be a multiple of {}", buffer,
                  whole.alignment);
  } else if (static_cast<std::int64_t>(stride) > limit) {
    context.error(unit, {}, "over-limit", "buffer {} captures {} bytes, over the limit of {}", buffer, stride, limit);
  }
}

// SPIR-V has one stride for all the buffers of an array of blocks.
void checkXfbArray(const Context& context, const Unit& unit, const Variable& array) {
  const std::uint32_t first = array.qualifiers.layout[Layout::XfbBuffer];
  for (std::uint32_t i = 1; i < xfbBufferCount(unit, array); ++i) {
    if (xfbStrideOf(unit, first + i) == xfbStrideOf(unit, first)) continue;
    return context.invalid(
        unit, Invalidity::ForPipeline, subjectOf(array), "xfb-stride",
        "the elements go to buffers with the strides {} and {}, but SPIR-V has one for all; give the "
        "block an xfb_stride",
        xfbStrideOf(unit, first), xfbStrideOf(unit, first + i));
  }
}

void checkXfb(const Context& context, const Unit& unit) {
  auto bufferCount = static_cast<std::uint32_t>(unit.xfbStrides.size());
  forEachVariableOrMember(unit, [&](const Declaration& output, const Variable& variable) {
    const bool isCaptured = output.qualifiers.layout.has(Layout::XfbOffset);
    bufferCount = std::max(
        bufferCount, output.qualifiers.layout[Layout::XfbBuffer] + (isCaptured ? xfbBufferCount(unit, variable) : 1));
  });
  for (std::uint32_t buffer = 0; buffer < bufferCount; ++buffer) checkXfbBuffer(context, unit, buffer);
  for (const Variable* global : unit.globals) {
    if (unit.language.makesSpirv()) checkXfbArray(context, unit, *global);
  }
}

// Blocks of shared memory all lie at one address, which leaves no defined place for other shared variables.
void checkSharedMemory(const Context& context, const Unit& unit) {
  const Variable* block = nullptr;
  const Variable* loose = nullptr;
  for (const Variable* global : unit.globals) {
    if (global->qualifiers.storage == Storage::Shared) (global->type->innermost()->isBlock() ? block : loose) = global;
  }
  if (block && loose) {
    context.error(unit, loose->subject(), "shared-outside-block",
                  "a stage with a shared block must have all its shared variables in blocks");
  }
}

}  // namespace

void checkStage(const Context& context, Unit& unit) {
  if (context.options.linkage == Linkage::Program) {
    if (!unit.entryPoint) findEntryPoint(context, unit);
    checkModes(context, unit);
  }
  checkSingletons(context, unit);
  checkExclusiveOutputs(context, unit);
  checkSharedMemory(context, unit);
  if (unit.language.stage == Stage::Fragment) checkFragmentOutputs(context, unit);
  if (unit.language.makesSpirv()) checkImplicitlySized(context, unit);
  if (unit.modes.has(Mode::Xfb)) checkXfb(context, unit);
}

}  // namespace spry::link
