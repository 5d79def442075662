// A program that uses glslang's C++ interface. It must tell the same story on either library.
#include <glslang/Public/ResourceLimits.h>
#include <glslang/Public/ShaderLang.h>
#include <glslang/SPIRV/GlslangToSpv.h>
#include <glslang/build_info.h>

#include <memory>

#include "record.h"

static_assert(GLSLANG_VERSION_GREATER_OR_EQUAL_TO(16, 6, 0) && GLSLANG_VERSION_LESS_THAN(17, 0, 0), "");

namespace {

using namespace glslang;

const char* const kBothStages = R"(#version 450
#extension GL_GOOGLE_include_directive : require
#include "camera.h"
#ifdef VERTEX
in vec3 position;
out vec2 uv;
void place() { uv = position.xy; gl_Position = view * vec4(position, lights[1].power); }
#else
uniform sampler2D map;
layout(set = 1, binding = 2) buffer Data { float first; float rest[]; };
in vec2 uv;
layout(location = 2) out vec4 colour;
void shade() { colour = texture(map, uv) * rest[3] * float(gl_MaxDrawBuffers); }
#endif
)";

class Includer : public TShader::Includer {
 public:
  IncludeResult* includeLocal(const char* path, const char* from, size_t depth) override {
    printf("local include %s from '%s', depth %zu\n", path, from, depth);
    return nullptr;
  }
  IncludeResult* includeSystem(const char* path, const char* from, size_t depth) override {
    const char* text =
        "struct Light { vec3 at; float power; };\nlayout(binding = 0) uniform Camera { mat4 view; Light lights[2]; "
        "};\n";
    printf("system include %s from '%s', depth %zu\n", path, from, depth);
    return new IncludeResult("lib/camera.h", text, strlen(text), nullptr);
  }
  void releaseInclude(IncludeResult* result) override { delete result; }
};

void forVulkan(TShader& shader) {
  shader.setEnvInput(EShSourceGlsl, shader.getStage(), EShClientVulkan, 100);
  shader.setEnvClient(EShClientVulkan, EShTargetVulkan_1_2);
  shader.setEnvTarget(EShTargetSpv, EShTargetSpv_1_5);
}

void generate(const char* name, const TIntermediate* intermediate, SpvOptions options = SpvOptions()) {
  std::vector<unsigned int> words;
  spv::SpvBuildLogger logger;
  GlslangToSpv(*intermediate, words, &logger, &options);
  record_module(name, words.data(), words.size());
  record_message(name, logger.getAllMessages().c_str(), "\n");
}

void describe(const TObjectReflection& object) {
  printf("%s: offset %d, type %x, size %d, block %d, binding %d, location %u, members %d, stages %x\n",
         object.name.c_str(), object.offset, object.glDefineType, object.size, object.index, object.getBinding(),
         object.layoutLocation(), object.numMembers, object.stages);
}

void tryPipeline() {
  TBuiltInResource limits = *GetDefaultResources();
  limits.maxDrawBuffers = 5;
  TShader vertex(EShLangVertex);
  TShader fragment(EShLangFragment);
  TProgram program;
  const char* name = "both.glsl";
  for (TShader* shader : {&vertex, &fragment}) {
    const bool isVertex = shader == &vertex;
    shader->setStringsWithLengthsAndNames(&kBothStages, nullptr, isVertex ? &name : nullptr, 1);
    shader->setPreamble(isVertex ? "#define VERTEX\n" : "");
    shader->setSourceEntryPoint(isVertex ? "place" : "shade");
    shader->setEntryPoint(isVertex ? "vs" : "ps");
    shader->setAutoMapBindings(true);
    shader->setAutoMapLocations(true);
    shader->setShiftBinding(EResUbo, 4);
    shader->setShiftBinding(EResCombinedSampler, 10);
    shader->setShiftBindingForSet(EResSsbo, 20, 1);
    shader->setInvertY(isVertex);
    forVulkan(*shader);
    Includer includer;
    printf("parsed: %d\n", shader->parse(&limits, 100, false, EShMsgDefault, includer));
    program.addShader(shader);
  }
  printf("linked: %d\n", program.link(EShMsgDefault));
  printf("mapped: %d\n", program.mapIO());
  printf("reflected: %d\n", program.buildReflection(EShReflectionSeparateBuffers));
  printf("has a compute stage: %d\n", program.getIntermediate(EShLangCompute) != nullptr);
  for (int i = 0; i < program.getNumUniformVariables(); ++i) describe(program.getUniform(i));
  for (int i = 0; i < program.getNumUniformBlocks(); ++i) describe(program.getUniformBlock(i));
  for (int i = 0; i < program.getNumBufferVariables(); ++i) describe(program.getBufferVariable(i));
  for (int i = 0; i < program.getNumBufferBlocks(); ++i) describe(program.getBufferBlock(i));
  describe(program.getPipeInput(0));
  describe(program.getPipeOutput(0));
  printf("indices: %d %d %d\n", program.getUniformIndex("map"), program.getUniformIndex("absent"),
         program.getPipeIOIndex("colour", false));
  printf("outside the list: %d\n", program.getUniformBufferOffset(99));
  program.dumpReflection();
  generate("pipeline-vertex", program.getIntermediate(EShLangVertex));
  generate("pipeline-fragment", program.getIntermediate(EShLangFragment));
}

// All that a program of two stages gives. Each bit of `way` changes what is asked for, or in which order.
std::string buildPair(unsigned way) {
  const char* texts[] = {
      "#version 450\n#extension GL_unknown : enable\nlayout(binding = 1) uniform Scene { vec4 place; };\n"
      "layout(location = 0) out vec2 uv;\nvoid main() { uv = place.xy; gl_Position = place; }",
      "#version 450\nlayout(binding = 2) uniform sampler2D map;\nlayout(location = 0) in vec2 uv;\n"
      "float twice(float x) { return x + x; }\nvoid main() { gl_FragDepth = twice(texture(map, uv).x); }"};
  TShader vertex(EShLangVertex);
  TShader fragment(EShLangFragment);
  TProgram program;
  std::string story;
  for (const unsigned turn : {0U, 1U}) {
    const unsigned which = turn ^ (way & 1);
    TShader& shader = which == 0 ? vertex : fragment;
    shader.setStrings(&texts[which], 1);
    shader.setShiftBinding(EResUbo, 4);
    forVulkan(shader);
    story += shader.parse(GetDefaultResources(), 100, false, EShMsgDefault) ? shader.getInfoLog() : "failed";
    if (which == 0 || (way & 2) == 0) program.addShader(&shader);
  }
  if (way & 4) vertex.setInvertY(true);
  story += program.link(EShMsgDefault) ? program.getInfoLog() : "not linked";
  if (way & 8) program.mapIO();
  if ((way & 16) && program.buildReflection()) story += std::to_string(program.getUniformBlock(0).getBinding());
  SpvOptions options;
  options.generateDebugInfo = (way & 32) != 0;
  for (const EShLanguage stage : {EShLangVertex, EShLangFragment}) {
    std::vector<unsigned int> words;
    if (program.getIntermediate(stage)) GlslangToSpv(*program.getIntermediate(stage), words, &options);
    story.append(reinterpret_cast<const char*>(words.data()), words.size() * sizeof(words[0]));
  }
  return story;
}

// A program comes out the same, whatever was asked of the one before.
void tryHabits() {
  int differences = 0;
  for (unsigned way = 0; way < 64; ++way) {
    buildPair(way);
    const std::string expected = buildPair(way);
    for (unsigned change = 1; change < 64; change *= 2) {
      buildPair(way ^ change);
      differences += buildPair(way) != expected ? 1 : 0;
    }
  }
  printf("programs that depend on the one before: %d\n", differences);
}

void tryOne(const char* name, TShader& shader, std::vector<const char*> strings, int messages = EShMsgDefault,
            SpvOptions options = SpvOptions()) {
  shader.setStrings(strings.data(), static_cast<int>(strings.size()));
  const bool isParsed = shader.parse(GetDefaultResources(), 450, false, static_cast<EShMessages>(messages));
  printf("%s parsed: %d\n", name, isParsed);
  record_message(name, shader.getInfoLog(), " : ");
  if (!isParsed) return;
  TProgram program;
  program.addShader(&shader);
  const bool isLinked = program.link(static_cast<EShMessages>(messages));
  printf("%s linked: %d\n", name, isLinked);
  record_message(name, program.getInfoLog(), " stage");
  if (isLinked) generate(name, program.getIntermediate(shader.getStage()), options);
}

void tryShaders() {
  const int rules = EShMsgSpvRules | EShMsgVulkanRules;
  const char* warns =
      "#version 450\n#extension GL_unknown : enable\nvoid main() { float unset; gl_FragDepth = unset; }";
  SpvOptions debug;
  debug.generateDebugInfo = true;
  const char* calls =
      "#version 450\nlayout(binding = 7) uniform sampler2D unused;\nfloat twice(float x) { return x + x; }\n"
      "void main() { gl_FragDepth = twice(gl_FragCoord.z); }";
  SpvOptions disabled;
  disabled.optimizeSize = true;
  SpvOptions small = disabled;
  small.disableOptimizer = false;
  struct Case {
    const char* name;
    std::vector<const char*> strings;
    int messages;
    SpvOptions options;
  };
  const Case cases[] = {
      {"pieces", {"#version 450\nvoid ma", "in() { gl_FragDepth = 0.5; }"}, rules, {}},
      {"second-string", {"#version 450\nint a;\n", "int b;\nvoid main() { missing; }"}, rules, {}},
      {"string-places", {"#version 450\n", "\nvoid main() { gl_FragDepth = 100 * __FILE__ + __LINE__; }"}, rules, {}},
      {"renumbered", {"#version 450\n#line 50 7\nint a;\n", "", "void main() { missing; }"}, rules, {}},
      {"quoted", {"#version 450\nvoid main() {} // QUOTED"}, rules | EShMsgDebugInfo, debug},
      {"not-quoted", {"#version 450\nvoid main() {} // QUOTED"}, rules, debug},
      {"default-version", {"void main() { gl_FragDepth = __VERSION__; }"}, rules, {}},
      {"column", {"#version 450\nvoid main() { missing; }"}, rules | EShMsgDisplayErrorColumn, {}},
      {"warns", {warns}, rules, {}},
      {"hushed", {warns}, rules | EShMsgSuppressWarnings, {}},
      {"no-main", {"#version 450\n"}, rules, {}},
      {"no-includer", {kBothStages}, rules, {}},
      {"opengl", {"#version 450\nvoid main() {}"}, EShMsgSpvRules, {}},
      {"not-optimized", {calls}, rules, disabled},
      {"optimized", {calls}, rules, small},
      {"debug", {"#version 450\nvoid main() { gl_FragDepth = 1; }"}, rules | EShMsgDebugInfo, debug},
  };
  for (const Case& each : cases) {
    TShader shader(EShLangFragment);
    tryOne(each.name, shader, each.strings, each.messages, each.options);
  }
}

void tryEnvironments() {
  const char* text = R"(#version 450
void main() {
  gl_FragDepth = 0.5;
#ifdef VULKAN
  gl_FragDepth += VULKAN;
#endif
#ifdef GL_SPIRV
  gl_FragDepth += 2 * GL_SPIRV;
#endif
})";
  for (const EShClient dialect : {EShClientNone, EShClientVulkan, EShClientOpenGL}) {
    for (const bool isVulkan : {true, false}) {
      TShader shader(EShLangFragment);
      shader.setEnvInput(EShSourceGlsl, EShLangFragment, dialect, 130);
      shader.setEnvClient(isVulkan ? EShClientVulkan : EShClientOpenGL,
                          isVulkan ? EShTargetVulkan_1_0 : EShTargetOpenGL_450);
      shader.setEnvTarget(EShTargetSpv, EShTargetSpv_1_0);
      // It counts only beside `setSourceEntryPoint`.
      shader.setEntryPoint("other");
      tryOne(((isVulkan ? "vulkan-dialect" : "opengl-dialect") + std::to_string(dialect)).c_str(), shader, {text});
    }
  }
  const char* forVertex = "#version 450\nvoid main() { gl_Position = vec4(1); }";
  TShader shader(EShLangFragment);
  shader.setEnvInput(EShSourceGlsl, EShLangVertex, EShClientVulkan, 100);
  shader.setStrings(&forVertex, 1);
  printf("parsed as the input's stage: %d\n", shader.parse(GetDefaultResources(), 100, false, EShMsgDefault));
}

void tryWithoutProgram() {
  const char* text = "#version 450\nlayout(local_size_x = SIZE) in;\nvoid main() {}\nNOT PART OF IT";
  const int length = static_cast<int>(strrchr(text, '\n') - text);
  TShader shader(EShLangCompute);
  shader.setStringsWithLengths(&text, &length, 1);
  shader.setPreamble("#define SIZE 64\n");
  shader.setEntryPoint("main");
  shader.setSourceEntryPoint("main");
  forVulkan(shader);
  printf("parsed alone: %d\n", shader.parse(GetDefaultResources(), 100, false, EShMsgDefault));
  generate("alone", shader.getIntermediate());

  TShader other(EShLangCompute);
  other.setStringsWithLengths(&text, &length, 1);
  other.setPreamble("#define SIZE 32\n");
  std::string expanded;
  TShader::ForbidIncluder none;
  printf("preprocessed: %d\n",
         other.preprocess(GetDefaultResources(), 100, ENoProfile, false, false, EShMsgDefault, &expanded, none));
  printf("has the size: %d\n", expanded.find("32") != std::string::npos);
}

void tryHlsl() {
  const char* text = hlsl_text;
  TShader vertex(EShLangVertex);
  TShader fragment(EShLangFragment);
  TProgram program;
  for (TShader* shader : {&vertex, &fragment}) {
    forVulkan(*shader);
    shader->setEnvInput(EShSourceHlsl, shader->getStage(), EShClientVulkan, 100);
    shader->setStrings(&text, 1);
    shader->setPreamble("#define SCALE 0.5\n");
    shader->setEntryPoint(shader == &vertex ? "place" : "shade");
    shader->setShiftBinding(EResSampler, 20);
    printf("parsed HLSL: %d\n", shader->parse(GetDefaultResources(), 100, false, EShMsgReadHlsl));
    program.addShader(shader);
  }
  printf("linked HLSL: %d\n", program.link(EShMsgReadHlsl) && program.mapIO());
  SpvOptions legal;
  legal.disableOptimizer = false;
  generate("hlsl-vertex", program.getIntermediate(EShLangVertex), legal);
  generate("hlsl-fragment", program.getIntermediate(EShLangFragment), legal);
}

void tryTwoSourcesOfOneStage() {
  const char* texts[] = {"#version 450\nlayout(local_size_y = 3) in;\nvoid help();\nvoid main() { help(); }",
                         "#version 450\nvoid help() {}"};
  TShader first(EShLangCompute);
  TShader second(EShLangCompute);
  TProgram program;
  for (TShader* shader : {&first, &second}) {
    shader->setStrings(&texts[shader == &second], 1);
    forVulkan(*shader);
    shader->parse(GetDefaultResources(), 100, false, EShMsgDefault);
    program.addShader(shader);
  }
  printf("linked two: %d\n", program.link(EShMsgDefault));
  const std::unique_ptr<TIoMapResolver> resolver(program.getGlslIoResolver(EShLangCompute));
  const std::unique_ptr<TIoMapper> mapper(GetGlslIoMapper());
  printf("mapped across stages: %d\n", program.mapIO(resolver.get(), mapper.get()));
  program.buildReflection();
  printf("local size: %u %u\n", program.getLocalSize(0), program.getLocalSize(1));
  generate("two-sources", program.getIntermediate(EShLangCompute));
}

}  // namespace

int main() {
  printf("initialized: %d\n", InitializeProcess());
  printf("%d.%d; %s; %s; %s\n", GetVersion().major, GetVersion().minor, GetEsslVersionString(), GetGlslVersionString(),
         StageName(EShLangAnyHit));
  printf("%s", GetDefaultTBuiltInResourceString().c_str());
  tryPipeline();
  tryHabits();
  tryShaders();
  tryEnvironments();
  tryWithoutProgram();
  tryTwoSourcesOfOneStage();
  tryHlsl();
  FinalizeProcess();
}
