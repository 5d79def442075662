#include "target/dialect.h"

#include <algorithm>

namespace spry {
namespace {

constexpr Dialect kGlslang2018{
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
    .code = {.qualifiersReachFar = true,
             .declaresWorkgroupSize = false,
             .limitsModesEarly = false,
             .decoratesLocals = true},
    .notation = {.plainStorage = "temp",
                 .showsImpliedQualifiers = false,
                 .showsStorageOfElements = true,
                 .placesFunctionsAtBodies = true,
                 .locatesBraces = false},
};

constexpr Dialect::Layout kDxcLayout{.packsEveryVector = true, .packsDistances = true};

constexpr Dialect kDxc2018 = [] {
  Dialect dialect = kGlslang2018;
  dialect.directives.hasLooseArguments = false;
  dialect.directives.followsC = dialect.directives.hasDxcMacros = true;
  dialect.directives.spirvMacro = 1;
  dialect.expressions = {.shortCircuits = false,
                         .convertsLikeStructs = true,
                         .findsByArguments = true,
                         .literals = Dialect::Literals::Yield,
                         .hasGuises = true,
                         .prefersSplats = true,
                         .convertsToEnums = true,
                         .hasUnsignedBitPositions = true};
  dialect.declarations = {
      .constGlobalsAreUniform = true, .followCpp = true, .loopVariablesOutlast = true, .areStrict = true};
  dialect.layout = kDxcLayout;
  dialect.layout.separatesBitFields = dialect.layout.appendsGlobals = true;
  dialect.layout.byteBuffers = Dialect::ByteOrder::Columns;
  dialect.interface = {.goesBySemantics = true, .namesKinds = true, .hasComputeQuads = true, .heedsModel6 = true};
  dialect.resources.areNumberedAsDeclared = dialect.resources.haveWrittenFormats = true;
  dialect.resources.haveWideViews = dialect.resources.areCheckedUnlegalized = true;
  return dialect;
}();

void moveTo2021(Dialect& dialect) {
  dialect.directives.hasLooseArguments = false;
  dialect.directives.versionMacro = 2021;
  dialect.directives.spirvMacro = 1;
  dialect.expressions.shortCircuits = dialect.expressions.findsByArguments = true;
  dialect.expressions.convertsLikeStructs = false;
  dialect.expressions.hasWideLong = dialect.expressions.literals != Dialect::Literals::Yield;
  dialect.declarations.loopVariablesOutlast = false;
}

void moveTo202x(Dialect& dialect) {
  dialect.directives.versionMacro = 2029;
  dialect.expressions.literals = Dialect::Literals::Typed;
  dialect.expressions.hasWideLong = true;
}

}  // namespace

Dialect dialectOf(const Options& options) {
  if (options.source.language == SourceLanguage::Glsl) return {};
  const HlslOptions& hlsl = options.hlsl;
  const bool isDxc = hlsl.dialect == HlslDialect::Dxc;
  Dialect dialect = isDxc ? kDxc2018 : kGlslang2018;
  const HlslVersion version = hlsl.version.value_or(isDxc ? HlslVersion::V2021 : HlslVersion::V2018);
  if (version >= HlslVersion::V2021) moveTo2021(dialect);
  if (version >= HlslVersion::V202x) moveTo202x(dialect);
  if (isDxc) {
    dialect.directives.version = hlsl.shaderModel.major * 100 + hlsl.shaderModel.minor * 10;

  } else if (hlsl.dxcLayout || hlsl.layout != BufferLayout::Default) {
    dialect.layout = kDxcLayout;
  }
  dialect.layout.buffers = hlsl.layout;
  if (hlsl.rowMajorByteBuffers) dialect.layout.byteBuffers = Dialect::ByteOrder::Rows;
  dialect.directives.hasLooseArguments |= hlsl.legacyMacroExpansion;
  dialect.expressions.has16BitTypes = hlsl.enable16BitTypes;
  return dialect;
}

bool allowsExtension(const Options& options, std::string_view name) {
  return !options.codegen.allowedExtensions || namesExtension(options, name) ||
         (name.starts_with("SPV_KHR_") && namesExtension(options, "KHR"));
}

bool namesExtension(const Options& options, std::string_view name) {
  return options.codegen.allowedExtensions && std::ranges::count(*options.codegen.allowedExtensions, name) > 0;
}

}  // namespace spry
