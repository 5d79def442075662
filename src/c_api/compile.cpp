#include <algorithm>

#include "c_api/handles.h"

static_assert(SPRY_STAGE_MESH == static_cast<int>(spry::Stage::Mesh));
static_assert(SPRY_LINK_FAILED == static_cast<int>(spry::Status::LinkFailed));

spry_result::spry_result(spry::Result whole) : result(std::move(whole)) {
  for (const spry::Module& module : result.modules)
    modules.push_back(
        {static_cast<spry_stage>(module.stage), module.words.data(), module.words.size(), module.isValid});
  texts.reserve(result.diagnostics.size());
  fixes.reserve(result.diagnostics.size());
  for (const spry::Diagnostic& diagnostic : result.diagnostics) {
    const spry::Position& position = diagnostic.position;
    texts.push_back(render(diagnostic, spry::DiagnosticStyle::Annotated));
    std::vector<spry_fix>& own = fixes.emplace_back();
    for (const auto& [place, replacement] : diagnostic.fixes)
      own.push_back({place.file.c_str(), place.line, place.column, place.endColumn, replacement.c_str()});
    diagnostics.push_back({diagnostic.severity == spry::Severity::Error, diagnostic.code.c_str(),
                           diagnostic.token.c_str(), diagnostic.message.c_str(), position.file.c_str(), position.line,
                           position.column, texts.back().c_str(), position.endColumn, own.data(), own.size()});
  }
  const spry::Reflection& active = result.reflection;
  for (const auto* list : {&active.uniforms, &active.uniformBlocks, &active.bufferVariables, &active.bufferBlocks,
                           &active.inputs, &active.outputs}) {
    std::vector<spry_active_resource>& views = activeResources.emplace_back();
    for (const spry::ActiveResource& each : *list)
      views.push_back({each.name.c_str(), each.offset, each.glType, each.size, each.blockIndex, each.binding,
                       each.stages, spry::c_api::orMinusOne(each.memberCount), each.arrayStride,
                       each.topLevelArrayStride, spry::c_api::orMinusOne(each.topLevelArraySize),
                       spry::c_api::orMinusOne(each.location)});
  }
}

namespace spry::c_api {
namespace {

Source asSource(const spry_source& source) {
  const std::optional<Stage> stage = asStage(source.stage);
  return {.text = {source.text, source.length},
          .stage = stage.value_or(Stage::Vertex),
          .name = source.name ? source.name : Source().name,
          .hasStage = stage.has_value()};
}

template <class Work>
spry_result* run(std::span<const spry_source> sources, const spry_options* options, Work work) {
  if (!std::ranges::all_of(sources, isKnown, &spry_source::stage)) return nullptr;
  return guarded([&] {
    std::vector<Source> converted(sources.size());
    std::ranges::transform(sources, converted.begin(), asSource);
    return new spry_result(options ? work(converted, *options) : work(converted, Options()));
  });
}

}  // namespace
}  // namespace spry::c_api

using namespace spry;
using namespace spry::c_api;

const char* spry_version() { return version().data(); }

spry_compiler* spry_compiler_create() {
  return guarded([] { return new spry_compiler(); });
}

void spry_compiler_destroy(spry_compiler* compiler) { delete compiler; }

spry_cache* spry_cache_create(size_t limit) {
  return guarded([&] { return new spry_cache{Cache(limit)}; });
}

void spry_cache_destroy(spry_cache* cache) { delete cache; }

size_t spry_cache_size(const spry_cache* cache) { return cache->statistics().bytes; }

spry_compiler* spry_compiler_create_with_cache(const spry_cache* cache) {
  return guarded([&] { return new spry_compiler{Compiler(*cache)}; });
}

spry_result* spry_compile(spry_compiler* compiler, const spry_source* sources, size_t count,
                          const spry_options* options) {
  return run({sources, count}, options,
             [&](std::span<const Source> all, const Options& chosen) { return compiler->compile(all, chosen); });
}

spry_result* spry_compile_with_own_options(spry_compiler* compiler, const spry_source* sources,
                                           const spry_options* const* own, size_t count, const spry_options* options) {
  return run({sources, count}, options, [&](std::span<Source> all, const Options& chosen) {
    for (std::size_t i = 0; i < count; ++i) all[i].options = own[i];
    return compiler->compile(all, chosen);
  });
}

spry_result* spry_preprocess(spry_compiler* compiler, const spry_source* source, const spry_options* options) {
  return run({source, 1}, options,
             [&](std::span<const Source> all, const Options& chosen) { return compiler->preprocess(all[0], chosen); });
}

void spry_result_destroy(spry_result* result) { delete result; }

spry_status spry_result_status(const spry_result* result) { return static_cast<spry_status>(result->result.status); }

const spry_module* spry_result_module(const spry_result* result, size_t index) {
  return elementAt(result->modules, index);
}

const spry_diagnostic* spry_result_diagnostic(const spry_result* result, size_t index) {
  return elementAt(result->diagnostics, index);
}

const char* spry_result_included_file(const spry_result* result, size_t index) {
  const std::string* name = elementAt(result->result.includedFiles, index);
  return name ? name->c_str() : nullptr;
}

const char* spry_result_text(const spry_result* result) { return result->result.preprocessed.c_str(); }

const char* spry_result_tree(const spry_result* result) { return result->result.tree.c_str(); }

const spry_active_resource* spry_result_active_resource(const spry_result* result, spry_active_list list,
                                                        size_t index) {
  const auto* resources = elementAt(result->activeResources, static_cast<std::size_t>(list));
  return resources ? elementAt(*resources, index) : nullptr;
}

uint32_t spry_result_local_size(const spry_result* result, size_t axis) {
  return axis < 3 ? result->result.reflection.localSize[axis] : 0;
}
