#include "libglslang/run_options.h"

#include <algorithm>

namespace spry::compat {
namespace {

ReflectionOptions reflectionOptionsOf(int bits) {
  const auto has = [&](EShReflectionOptions bit) { return (bits & bit) != 0; };
  return {.enabled = true,
          .strictArraySuffix = has(EShReflectionStrictArraySuffix),
          .basicArraySuffix = has(EShReflectionBasicArraySuffix),
          .intermediateIo = has(EShReflectionIntermediateIO),
          .separateBuffers = has(EShReflectionSeparateBuffers),
          .allBlockVariables = has(EShReflectionAllBlockVariables),
          .unwrapIoBlocks = has(EShReflectionUnwrapIOBlocks),
          .allIoVariables = has(EShReflectionAllIOVariables),
          .sharedStd140Uniforms = has(EShReflectionSharedStd140UBO),
          .sharedStd140Buffers = has(EShReflectionSharedStd140SSBO)};
}

// The entries that have a stage are for that of their shader.
void merge(BindingOptions& whole, const BindingOptions& part) {
  const auto append = [](auto& list, const auto& more) { list.insert(list.end(), more.begin(), more.end()); };
  whole.autoBindings |= part.autoBindings;
  whole.autoLocations |= part.autoLocations;
  whole.relaxLimits |= part.relaxLimits;
  whole.perResourceKind |= part.perResourceKind;
  append(whole.shifts, part.shifts);
  append(whole.defaultSets, part.defaultSets);
  append(whole.resources, part.resources);
  append(whole.uniformLocations, part.uniformLocations);
}

}  // namespace

Options optionsFor(const Shader& shader, const Run::Key& key) {
  const Generation& generation = key.generation;
  Options options = shader.options;
  options.source.include = shader.includes.replay();
  if (!key.isMapped) options.bindings.shifts = {}, options.bindings.defaultSets = {}, options.bindings.resources = {};
  options.debug = {.lines = generation.addsLines,
                   .nonSemantic = generation.addsSymbols,
                   .embedSource = generation.addsSymbolSource,
                   .strip = generation.strips,
                   .linesWithoutSource = !shader.quotesSource};
  if (!shader.hasSourceEntryPoint && options.source.language == SourceLanguage::Glsl) options.entryPoint = "main";
  for (BindingShift& shift : options.bindings.shifts) shift.stage = shader.rules;
  for (DefaultSet& set : options.bindings.defaultSets) set.stage = shader.rules;
  for (ResourceBinding& resource : options.bindings.resources) resource.stage = shader.rules;
  options.optimizer = {.goal = generation.goal.value_or(Optimization::Default), .keepUnusedBindings = !generation.goal};
  options.keepUncalled = key.messages & EShMsgKeepUncalled;
  options.dumpTree = key.messages & EShMsgAST;
  options.link = {(key.messages & EShMsgValidateCrossStageIO) != 0, (key.messages & EShMsgLinkTimeOptimization) != 0};
  if (key.reflection) options.reflection = reflectionOptionsOf(*key.reflection);
  if (generation.isLibrary) options.linkage = Linkage::Library;
  // Without a client, the source was checked by OpenGL's rules, which let it leave the numbers out.
  if (generation.needsModule && options.target.client == Client::None) {
    options.target.client = Client::OpenGL;
    options.bindings.autoBindings = options.bindings.autoLocations = true;
  }
  return options;
}

Options mergeOptions(std::span<const Options> parts) {
  Options whole = parts.front();
  for (const Options& part : parts.subspan(1)) {
    whole.target.vulkan = std::max(whole.target.vulkan, part.target.vulkan);
    whole.target.spirv = std::max(whole.target.spirv, part.target.spirv);
    merge(whole.bindings, part.bindings);
  }
  return whole;
}

}  // namespace spry::compat
