#include "target/dialect.h"

#include "spry/options.h"

namespace spry {
namespace {

// As glslang reads it.
constexpr Dialect kHlsl2018{
    .name = "HLSL",
    .spirvSource = spv::SourceLanguage::HLSL,
    .directives = {.hasVersionLine = false,
                   .gatesFileNames = false,
                   .reservesMacroNames = false,
                   .checksPragmas = false,
                   .hasLooseArguments = true,
                   .versionMacro = 2018},
    .expressions = {.shortCircuits = false, .convertsLikeStructs = true},
    .layout = {.fillsTails = true},
    .resources = {.areValues = true, .bindThemselves = true, .haveRegisterClasses = true, .inferDepthImages = false},
    .code = {.qualifiersReachFar = true, .declaresWorkgroupSize = false, .limitsModesEarly = false},
    .notation = {.plainStorage = "temp",
                 .showsImpliedQualifiers = false,
                 .showsStorageOfElements = true,
                 .placesFunctionsAtBodies = true,
                 .locatesBraces = false},
};

constexpr Dialect kHlsl2021 = [] {
  Dialect dialect = kHlsl2018;
  dialect.directives.hasLooseArguments = false;
  dialect.directives.versionMacro = 2021;
  dialect.directives.spirvMacro = 1;
  dialect.expressions = {
      .shortCircuits = true, .convertsLikeStructs = false, .hasWideLong = true, .findsByArguments = true};
  return dialect;
}();

constexpr Dialect::Layout kDxcLayout{.fillsTails = false, .packsEveryVector = true, .packsDistances = true};

}  // namespace

Dialect dialectOf(const Options& options) {
  if (options.source.language == SourceLanguage::Glsl) return {};
  Dialect dialect = options.hlsl.version == HlslVersion::V2021 ? kHlsl2021 : kHlsl2018;
  if (options.hlsl.dxcLayout) dialect.layout = kDxcLayout;
  dialect.expressions.has16BitTypes = options.hlsl.enable16BitTypes;
  return dialect;
}

}  // namespace spry
