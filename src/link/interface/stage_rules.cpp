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

void findEntryPoint(const Context& context, EntryPoint& entry) {
  const auto find = [&](std::string_view name) {
    for (Function* function : entry.unit->functions) {
      if (function->name.text() == name) entry.function = function;
    }
    return entry.function != nullptr;
  };
  const std::string& name = entry.unit->options->sourceEntryPoint;
  const std::string& nameInModule = entry.unit->options->entryPoint;
  entry.name = context.workspace.names.intern(nameInModule);
  if (find(name) || (entry.unit->options->fallsBackToEntryPoint && find(nameInModule))) return;
  context.report(entry, {}, Problem::NoVoidEntryPoint, name);
}

void checkModes(const Context& context, const EntryPoint& entry) {
  for (const RequiredMode& required : kRequiredModes) {
    if (required.stage == entry.stage && !entry.modes.has(required.mode))
      context.report(entry, {}, Problem::MissingLayout, required.example);
  }
  const std::string fault = whyNoDerivativeGroups(entry.modes);
  if (fault.empty()) return;
  if (!entry.modes.has(kLocalSizeIdModes))
    return context.report(entry, {entry.unit->location, ""}, Problem::DerivativeGroupSize, fault);
  context.invalid(entry, Invalidity::Conditional, {entry.unit->location, ""}, Problem::DerivativeGroupUntilSpecialized,
                  fault);
}

void checkSingletons(const Context& context, const EntryPoint& entry) {
  for (const Singleton& singleton : kSingletons) {
    int count = 0;
    for (const Variable* global : entry.globals()) {
      if (singleton.matches(global->qualifiers) && ++count == 2)
        context.report(entry, subjectOf(*global), Problem::OnlyOnePerStage, singleton.what);
    }
  }
}

const Declaration* findUsedBuiltin(const EntryPoint& entry, Storage storage, std::string_view name) {
  const Declaration* found = nullptr;
  forEachVariableOrMember(entry, [&](const Declaration& declaration, const Variable& variable) {
    if (declaration.builtin && declaration.isUsed && variable.qualifiers.storage == storage &&
        declaration.name.text() == name) {
      found = &declaration;
    }
  });
  return found;
}

void checkExclusiveOutputs(const Context& context, const EntryPoint& entry) {
  for (const auto& [one, other] : kExclusiveOutputs) {
    if (findUsedBuiltin(entry, Storage::Output, one) && findUsedBuiltin(entry, Storage::Output, other))
      context.report(entry, {}, Problem::ExclusiveOutputs, one, other);
  }
}

// The front end has not known how many locations an array takes that gets its size from its use.
void checkImplicitlySized(const Context& context, const EntryPoint& entry) {
  const auto isImplicitlySized = [&](const Variable* global) {
    return global->qualifiers.isStageIo() && !isBuiltin(*global) &&
           interfaceType(*global, entry.stage)->has(Trait::UnsizedArray);
  };
  if (!context.hasErrors() && std::ranges::any_of(entry.globals(), isImplicitlySized))
    checkOverlaps(context, entry, entry.globals());
}

void checkFragmentOutputs(const Context& context, const EntryPoint& entry) {
  std::vector<const Variable*> outputs;
  for (const Variable* global : entry.globals()) {
    if (global->qualifiers.storage == Storage::Output && !isBuiltin(*global)) outputs.push_back(global);
  }
  const bool usesOldOutput =
      findUsedBuiltin(entry, Storage::Output, "gl_FragColor") || findUsedBuiltin(entry, Storage::Output, "gl_FragData");
  // In SPIR-V those are ordinary outputs, so even one that is not used must leave them room.
  const auto isUsed = [](const Variable* output) { return output->isUsed; };
  if (usesOldOutput && entry.unit->language.makesSpirv() && !outputs.empty() && std::ranges::none_of(outputs, isUsed))
    checkOverlaps(context, entry, entry.globals());
  for (const Variable* output : outputs) {
    if (usesOldOutput && output->isUsed) {
      context.report(entry, output->subject(), Problem::OwnAndBuiltinColours);
    }
    if (entry.unit->language.isEs() && outputs.size() > 1 && !output->qualifiers.layout.has(Layout::Location))
      context.report(entry, output->subject(), Problem::EsOutputsNeedLocations);
  }
}

void checkXfbBuffer(const Context& context, const EntryPoint& entry, std::uint32_t buffer) {
  const Extent whole = measureCaptured(entry, buffer);
  const std::uint64_t stride = xfbStrideOf(entry, buffer);
  const std::int64_t limit = std::int64_t{4} * context.options.limits.maxTransformFeedbackInterleavedComponents;
  if (stride < whole.size) {
    context.report(entry, {}, Problem::XfbStrideTooSmall, buffer, stride, whole.size);
  } else if (stride % whole.alignment != 0) {
    context.report(entry, {}, Problem::XfbStrideMisaligned, buffer, whole.alignment);
  } else if (static_cast<std::int64_t>(stride) > limit) {
    context.report(entry, {}, Problem::XfbCaptureOverLimit, buffer, stride, limit);
  }
}

// SPIR-V has one stride for all the buffers of an array of blocks.
void checkXfbArray(const Context& context, const EntryPoint& entry, const Variable& array) {
  const std::uint32_t first = array.qualifiers.layout[Layout::XfbBuffer];
  for (std::uint32_t i = 1; i < xfbBufferCount(entry, array); ++i) {
    if (xfbStrideOf(entry, first + i) == xfbStrideOf(entry, first)) continue;
    return context.invalid(entry, Invalidity::ForPipeline, subjectOf(array), Problem::XfbStridesDiffer,
                           xfbStrideOf(entry, first), xfbStrideOf(entry, first + i));
  }
}

void checkXfb(const Context& context, const EntryPoint& entry) {
  auto bufferCount = static_cast<std::uint32_t>(entry.xfbStrides.size());
  forEachVariableOrMember(entry, [&](const Declaration& output, const Variable& variable) {
    const bool isCaptured = output.qualifiers.layout.has(Layout::XfbOffset);
    bufferCount = std::max(
        bufferCount, output.qualifiers.layout[Layout::XfbBuffer] + (isCaptured ? xfbBufferCount(entry, variable) : 1));
  });
  for (std::uint32_t buffer = 0; buffer < bufferCount; ++buffer) checkXfbBuffer(context, entry, buffer);
  for (const Variable* global : entry.globals()) {
    if (entry.unit->language.makesSpirv()) checkXfbArray(context, entry, *global);
  }
}

// Blocks of shared memory all lie at one address, which leaves no defined place for other shared variables.
void checkSharedMemory(const Context& context, const EntryPoint& entry) {
  const Variable* block = nullptr;
  const Variable* loose = nullptr;
  for (const Variable* global : entry.globals()) {
    if (global->qualifiers.storage == Storage::Shared) (global->type->innermost()->isBlock() ? block : loose) = global;
  }
  if (block && loose) {
    context.report(entry, loose->subject(), Problem::SharedOutsideBlock);
  }
}

}  // namespace

void checkStage(const Context& context, EntryPoint& entry) {
  if (context.options.linkage == Linkage::Program && (entry.function || entry.unit->exports.empty())) {
    if (!entry.function) findEntryPoint(context, entry);
    checkModes(context, entry);
  }
  checkSingletons(context, entry);
  checkExclusiveOutputs(context, entry);
  checkSharedMemory(context, entry);
  if (entry.stage == Stage::Fragment) checkFragmentOutputs(context, entry);
  if (entry.unit->language.makesSpirv()) checkImplicitlySized(context, entry);
  if (entry.modes.has(Mode::Xfb)) checkXfb(context, entry);
}

}  // namespace spry::link
