#include "flag_values.h"

#include <algorithm>

#include "support/hlsl_version.h"
#include "support/numbers.h"

namespace spry::tool {
namespace {

constexpr std::string_view kVersions[] = {"100", "110", "120", "130", "140", "150", "300es", "310es", "320es",
                                          "330", "400", "410", "420", "430", "440", "450",   "460"};

constexpr std::pair<std::string_view, BlockBacking> kBackings[] = {{"uniform", BlockBacking::Uniform},
                                                                   {"buffer", BlockBacking::Buffer},
                                                                   {"push_constant", BlockBacking::PushConstant}};

[[noreturn]] void reject(Value value, std::string_view expected) {
  throw UsageError("expected " + std::string(expected) + ", not '" + std::string(value) + "'");
}

// The minor number of a version such as "spirv1.3".
std::optional<std::uint8_t> minorVersion(Value value, std::string_view prefix, char highest) {
  if (!value.starts_with(prefix) || value.size() != prefix.size() + 1 || value.back() < '0' || value.back() > highest)
    return std::nullopt;
  return static_cast<std::uint8_t>(value.back() - '0');
}

void addLine(Parse& parse, std::string_view directive, Value text) {
  if (text.empty()) throw UsageError("needs a value");
  parse.options.source.preamble.append(directive).append(text) += '\n';
}

bool isDigit(char c) { return c >= '0' && c <= '9'; }
bool isNumber(Value value) { return !value.empty() && std::ranges::all_of(value, isDigit); }

std::uint32_t toNumber(Value value) {
  const std::optional<std::uint32_t> number = parseNumber(value);
  if (!number) reject(value, "a number from 0 to 4294967295");
  return *number;
}

std::uint32_t takeNumber(Parse& parse) { return toNumber(parse.take("a number")); }

std::optional<Stage> takeStageIfAny(Parse& parse) {
  const std::optional<Stage> stage = stageFromSuffix(parse.peek());
  if (stage) parse.take("a stage");
  return stage;
}

}  // namespace

std::string_view Parse::take(std::string_view expected) {
  if (rest.empty()) throw UsageError("needs a value: " + std::string(expected));
  const std::string_view first = rest.front();
  rest = rest.subspan(1);
  return first;
}

void setClient(Parse& parse, Client client, Value version) {
  if (!version.empty() && version != "100") reject(version, "the version 100");
  parse.client = client;
}

void setEnvironment(Parse& parse, Value value) {
  if (const auto vulkan = minorVersion(value, "vulkan1.", '4')) {
    setClient(parse, Client::Vulkan);
    parse.vulkan = static_cast<VulkanVersion>(*vulkan);
  } else if (const auto spirv = minorVersion(value, "spirv1.", '6')) {
    parse.spirv = static_cast<SpirvVersion>(static_cast<std::uint32_t>(SpirvVersion::V1_0) + *spirv * 0x100U);
  } else if (value == "opengl") {
    setClient(parse, Client::OpenGL);
    parse.vulkan.reset();
  } else {
    reject(value, "vulkan1.0 to vulkan1.4, opengl, or spirv1.0 to spirv1.6");
  }
}

void setClientByName(Parse& parse, Value value) {
  if (value != "vulkan100" && value != "opengl100") reject(value, "vulkan100 or opengl100");
  setClient(parse, value == "vulkan100" ? Client::Vulkan : Client::OpenGL);
}

void setStage(Parse& parse, Value value) {
  parse.stage = stageFromSuffix(value);
  if (!parse.stage) reject(value, "a stage such as vert, frag or comp");
}

void define(Parse& parse, Value value) {
  std::string text(value.substr(0, value.find('\n')));
  if (const std::size_t equals = text.find('='); equals != std::string::npos) text[equals] = ' ';
  addLine(parse, "#define ", text);
}

void defineOrHlsl(Parse& parse, Value value) {
  if (value.empty()) {
    parse.options.source.language = SourceLanguage::Hlsl;
  } else {
    define(parse, value);
  }
}

void setHlslVersion(Parse& parse, Value value) {
  parse.options.hlsl.version = hlslVersionNamed(value);
  if (!parse.options.hlsl.version) reject(value, "2018, 2021 or 202x");
}

void setHlslDialect(Parse& parse, Value value) {
  if (value != "glslang" && value != "dxc") reject(value, "glslang or dxc");
  parse.options.hlsl.dialect = value == "dxc" ? HlslDialect::Dxc : HlslDialect::Glslang;
}

void setShaderModel(Parse& parse, Value value) {
  const std::optional<std::uint8_t> minor = minorVersion(value, "6.", '8');
  if (!minor) reject(value, "6.0 to 6.8");
  parse.options.hlsl.shaderModel = {6, *minor};
}

void setBufferLayout(Parse& parse, Value value) {
  constexpr std::string_view kLayouts[] = {"default", "dx", "gl", "scalar"};
  const auto* found = std::ranges::find(kLayouts, value);
  if (found == std::end(kLayouts)) reject(value, "default, dx, gl or scalar");
  parse.options.hlsl.layout = static_cast<BufferLayout>(found - kLayouts);
}

void allowExtension(Parse& parse, Value value) {
  std::optional<std::vector<std::string>>& allowed = parse.options.codegen.allowedExtensions;
  if (!allowed) allowed.emplace();
  allowed->emplace_back(value);
}

void undefine(Parse& parse, Value value) { addLine(parse, "#undef ", value); }
void addPreamble(Parse& parse, Value value) { addLine(parse, "", value); }

void addIncludeFolder(Parse& parse, Value value) {
  if (value.empty()) throw UsageError("the folder must follow without a space, as in -Ishaders");
  parse.includeFolders.emplace_back(value);
}

// NAME[:STAGE], where the name may have `::` in it.
void addEntryPoint(Parse& parse, Value value) {
  const std::size_t colon = value.rfind(':');
  const bool hasStage = colon != Value::npos && !value.substr(0, colon).ends_with(':');
  const Value name = hasStage ? value.substr(0, colon) : value;
  const std::optional<Stage> stage = hasStage ? stageFromSuffix(value.substr(colon + 1)) : std::nullopt;
  if (name.empty() || hasStage != stage.has_value())
    reject(value, "a function, alone or with a stage as in PSMain:frag");
  parse.options.hlsl.entryPoints.push_back({std::string(name), stage});
}

void forceVersion(Parse& parse, Value value) {
  if (std::ranges::find(kVersions, value) == std::end(kVersions)) reject(value, "a version such as 450 or 310es");
  const bool isEs = value == "100" || value.ends_with("es");
  parse.options.source.forcedVersion = {static_cast<int>(toNumber(value.substr(0, 3))),
                                        isEs ? Profile::Es : Profile::Core};
}

void setArrayName(Parse& parse, Value value) {
  const auto isWordCharacter = [](char c) {
    return isDigit(c) || c == '_' || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
  };
  if (value.empty() || isDigit(value.front()) || !std::ranges::all_of(value, isWordCharacter))
    reject(value, "a C identifier");
  parse.arrayName = value;
  parse.writesHex = true;
}

void addUniformLocation(Parse& parse, Value value) {
  const std::size_t colon = value.find(':');
  if (colon == 0 || colon == Value::npos) reject(value, "a name and a location, as in -ucolor:3");
  parse.options.bindings.uniformLocations.push_back(
      {std::string(value.substr(0, colon)), toNumber(value.substr(colon + 1))});
}

void setUniformBase(Parse& parse, Value value) { parse.options.bindings.uniformBase = toNumber(value); }

// [STAGE] AMOUNT | [STAGE] (AMOUNT SET)...
void addShifts(Parse& parse, ResourceKind kind) {
  const std::optional<Stage> stage = takeStageIfAny(parse);
  std::vector<BindingShift>& shifts = parse.options.bindings.shifts;
  if (!isNumber(parse.peek(1))) return shifts.push_back({kind, takeNumber(parse), stage});
  do {
    shifts.push_back({kind, takeNumber(parse), stage, takeNumber(parse)});
  } while (isNumber(parse.peek()));
}

// [STAGE] SET | [STAGE] (NAME SET BINDING)...
void addResourceSets(Parse& parse, Value) {
  const std::optional<Stage> stage = takeStageIfAny(parse);
  BindingOptions& bindings = parse.options.bindings;
  if (isNumber(parse.peek())) return bindings.defaultSets.push_back({takeNumber(parse), stage});
  do {
    bindings.resources.push_back(
        {std::string(parse.take("a set or a name")), takeNumber(parse), takeNumber(parse), stage});
  } while (!parse.peek().starts_with('-') && isNumber(parse.peek(1)));
}

void setUniformBlock(Parse& parse, Value) {
  RelaxedVulkanOptions& relaxed = parse.options.relaxedVulkan;
  relaxed.uniformBlockName = parse.take("a name");
  relaxed.uniformBlockSet = takeNumber(parse);
  relaxed.uniformBlockBinding = takeNumber(parse);
}

void setCounterBlock(Parse& parse, Value) {
  RelaxedVulkanOptions& relaxed = parse.options.relaxedVulkan;
  relaxed.counterBlockName = parse.take("a name");
  relaxed.counterBlockSet = takeNumber(parse);
}

void addBlockBacking(Parse& parse, Value) {
  constexpr std::string_view kExpected = "uniform, buffer or push_constant";
  const std::string block(parse.take("a block's name"));
  const Value value = parse.take(kExpected);
  for (const auto& [name, backing] : kBackings) {
    if (name == value) return parse.options.relaxedVulkan.backings.push_back({block, backing});
  }
  reject(value, kExpected);
}

}  // namespace spry::tool
