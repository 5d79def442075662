// `TShader`'s setters.
#include "libglslang/model.h"
#include "support/numbers.h"

namespace glslang {
namespace {

using namespace spry;
using namespace spry::compat;

// By `TResourceType`.
constexpr ResourceKind kResourceKinds[EResCount] = {ResourceKind::Sampler,         ResourceKind::Texture,
                                                    ResourceKind::Image,           ResourceKind::UniformBuffer,
                                                    ResourceKind::StorageBuffer,   ResourceKind::UnorderedAccess,
                                                    ResourceKind::CombinedSampler, ResourceKind::AccelerationStructure,
                                                    ResourceKind::Tensor};

// By `TBlockStorageClass`.
constexpr BlockBacking kBackings[] = {BlockBacking::Uniform, BlockBacking::Buffer, BlockBacking::PushConstant};

Options& edit(TIntermediate* intermediate) { return intermediate->edit().options; }

void shift(Shader& shader, TResourceType type, unsigned int base, std::optional<std::uint32_t> set) {
  if (type < EResCount)
    return shader.options.bindings.shifts.push_back({kResourceKinds[type], base, shader.stage, set});
  shader.complaint = "setShiftBinding: there is no such type of resource";
}

bool placeResources(Shader& shader, std::span<const std::string> words) {
  BindingOptions& bindings = shader.options.bindings;
  bindings.defaultSets.clear();
  bindings.resources.clear();
  if (words.size() == 1 && tool::parseNumber(words[0])) {
    bindings.defaultSets.push_back({*tool::parseNumber(words[0]), shader.stage});
    return true;
  }
  for (; words.size() >= 3 && tool::parseNumber(words[1]) && tool::parseNumber(words[2]); words = words.subspan(3))
    bindings.resources.push_back({words[0], *tool::parseNumber(words[1]), *tool::parseNumber(words[2]), shader.stage});
  return words.empty();
}

}  // namespace

void TShader::setStrings(const char* const* texts, int count) { setStringsWithLengths(texts, nullptr, count); }

void TShader::setStringsWithLengths(const char* const* texts, const int* sizes, int count) {
  setStringsWithLengthsAndNames(texts, sizes, nullptr, count);
}

void TShader::setStringsWithLengthsAndNames(const char* const* texts, const int* sizes, const char* const* names,
                                            int count) {
  strings = texts;
  lengths = sizes;
  stringNames = names;
  numStrings = count;
}

void TShader::setOverrideVersion(int version) { overrideVersion = version; }
void TShader::setEntryPoint(const char* name) { edit(intermediate).entryPoint = name; }
void TShader::setSourceEntryPoint(const char* name) {
  Shader& shader = intermediate->edit();
  shader.hasSourceEntryPoint = *name != '\0';
  shader.options.sourceEntryPoint = *name ? name : "main";
}
void TShader::setSourceFile(const char* name) {
  if (name) intermediate->edit().fallbackName = name;
}

void TShader::addSourceText(const char*, size_t) { intermediate->edit().quotesSource = true; }

void TShader::setAutoMapBindings(bool enable) { edit(intermediate).bindings.autoBindings = enable; }
void TShader::setAutoMapLocations(bool enable) { edit(intermediate).bindings.autoLocations = enable; }
void TShader::setBindingsPerResourceType() { edit(intermediate).bindings.perResourceKind = true; }
void TShader::setUniformLocationBase(int base) {
  edit(intermediate).bindings.uniformBase = static_cast<std::uint32_t>(base);
}
void TShader::addUniformLocationOverride(const char* name, int location) {
  edit(intermediate).bindings.uniformLocations.push_back({name, static_cast<std::uint32_t>(location)});
}

void TShader::setShiftBinding(TResourceType type, unsigned int base) {
  shift(intermediate->edit(), type, base, std::nullopt);
}
void TShader::setShiftBindingForSet(TResourceType type, unsigned int base, unsigned int set) {
  shift(intermediate->edit(), type, base, set);
}
void TShader::setShiftSamplerBinding(unsigned int base) { setShiftBinding(EResSampler, base); }
void TShader::setShiftTextureBinding(unsigned int base) { setShiftBinding(EResTexture, base); }
void TShader::setShiftImageBinding(unsigned int base) { setShiftBinding(EResImage, base); }
void TShader::setShiftUboBinding(unsigned int base) { setShiftBinding(EResUbo, base); }
void TShader::setShiftCbufferBinding(unsigned int base) { setShiftBinding(EResUbo, base); }
void TShader::setShiftSsboBinding(unsigned int base) { setShiftBinding(EResSsbo, base); }
void TShader::setShiftUavBinding(unsigned int base) { setShiftBinding(EResUav, base); }

void TShader::setResourceSetBinding(const std::vector<std::string>& words) {
  Shader& shader = intermediate->edit();
  if (!placeResources(shader, words))
    shader.complaint = "setResourceSetBinding: expected a set, or a name, a set and a binding for each resource";
}

void TShader::setTextureSamplerTransformMode(EShTextureSamplerTransformMode mode) {
  edit(intermediate).bindings.autoSampledTextures = mode == EShTexSampTransUpgradeTextureRemoveSampler;
}

void TShader::setGlobalUniformBlockName(const char* name) { edit(intermediate).relaxedVulkan.uniformBlockName = name; }
void TShader::setGlobalUniformSet(unsigned int set) { edit(intermediate).relaxedVulkan.uniformBlockSet = set; }
void TShader::setGlobalUniformBinding(unsigned int binding) {
  edit(intermediate).relaxedVulkan.uniformBlockBinding = binding;
}
void TShader::setAtomicCounterBlockName(const char* name) { edit(intermediate).relaxedVulkan.counterBlockName = name; }
void TShader::setAtomicCounterBlockSet(unsigned int set) { edit(intermediate).relaxedVulkan.counterBlockSet = set; }
void TShader::addBlockStorageOverride(const char* block, TBlockStorageClass backing) {
  if (backing < EbsNone) edit(intermediate).relaxedVulkan.backings.push_back({block, kBackings[backing]});
}

void TShader::setInvertY(bool enable) { edit(intermediate).codegen.invertY = enable; }
void TShader::setNoStorageFormat(bool enable) { edit(intermediate).codegen.noStorageFormat = enable; }
void TShader::setNanMinMaxClamp(bool enable) { edit(intermediate).codegen.nanClamp = enable; }
void TShader::setDiscardIsTerminate(bool enable) { edit(intermediate).codegen.discardTerminates = enable; }
void TShader::setDxPositionW(bool enable) { edit(intermediate).hlsl.dxPositionW = enable; }
void TShader::setHlslIoMapping(bool enable) { edit(intermediate).hlsl.ioMapping = enable; }
void TShader::setFlattenUniformArrays(bool enable) { edit(intermediate).hlsl.flattenUniformArrays = enable; }

void TShader::setDebugInfo(bool) {}
void TShader::addProcesses(const std::vector<std::string>&) {}
void TShader::setUniqueId(unsigned long long) {}
void TShader::setEnhancedMsgs() {}

}  // namespace glslang
