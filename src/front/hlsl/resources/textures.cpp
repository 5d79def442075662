#include "front/hlsl/resources/textures.h"

#include <algorithm>
#include <utility>

#include "front/hlsl/resources/texture_lookup.h"
#include "front/hlsl/values/conversions.h"
#include "spry/options.h"

namespace spry::hlsl {
namespace {

using enum TextureFeature;
using spv::Dim;
using Instruction = spv::Op;

// Takes a method's arguments in order.
class Arguments {
 public:
  explicit Arguments(Call& call) : call_(call), texture_(call[0]->type) {}

  std::size_t left() const { return call_.arguments.size() - std::min(next_, call_.arguments.size()); }

  /// As it is, to be assigned to.
  Expr* takeOutput() { return left() > 0 ? call_[next_++] : nullptr; }

  Expr* take(Scalar scalar, std::uint32_t size = 1) { return take(numericType(scalar, size)); }
  Expr* take(const Type* type) {
    if (left() == 0) return refuse("too few");
    Expr* argument = convertImplicitly(call_.context, call_[next_++], type, call_.at, "in the call");
    hasFailed_ |= argument->isError();
    return argument;
  }

  /// Null for a texture that has its own.
  Expr* takeSampler(bool compares) {
    if (texture_->source->object->image.kind == ImageKind::Combined) return nullptr;
    const bool isEither = left() > 0 && !compares && call_[next_]->type == handleType(Handle::ShadowSampler);
    return take(handleType(compares || isEither ? Handle::ShadowSampler : Handle::Sampler));
  }

  /// Null if there is none.
  Expr* takeOffset() {
    if (left() == 0 || texture_->image.dim == Dim::Cube) return nullptr;
    return take(Scalar::Int, texture_->image.dimensions());
  }

  bool finish() {
    if (left() > 0) refuse("too many");
    return !hasFailed_;
  }

 private:
  Expr* refuse(std::string_view count) {
    if (!std::exchange(hasFailed_, true)) call_.context.report(call_.at, Problem::MethodArgumentCount, count, texture_);
    return call_.context.build.error(call_.at.location);
  }

  Call& call_;
  const Type* texture_;
  std::size_t next_ = 1;
  bool hasFailed_ = false;
};

struct Method {
  std::string_view name;
  Expr* (*expand)(Call&, const Method&);
  bool (*exists)(ImageShape);
  bool compares = false;
  /// What follows the coordinate and the depth reference.
  Slot level = Slot::Ordering;
  /// The component that is gathered or that holds the answer. For `SampleCmpLevelZero`, 1.
  int detail = 0;
};

Expr* failed(Call& c) { return c.context.build.error(c.at.location); }

void checkOffset(Call& c, const Expr* offset) {
  if (!offset || offset->isError()) return;
  const ResourceLimits& limits = c.context.options.limits;
  const auto addFlaw = [&](Invalidity invalidity, Message message) {
    c.context.unit.flaws.push_back({invalidity, c.at, std::move(message), c.context.function()});
  };
  for (const Value value : offset->isConstant() ? offset->constant() : std::span<const Value>()) {
    if (value.integer() >= limits.minProgramTexelOffset && value.integer() <= limits.maxProgramTexelOffset) continue;
    return addFlaw(
        Invalidity::ForPipeline,
        {Problem::TexelOffsetOverLimit, {value.integer(), limits.minProgramTexelOffset, limits.maxProgramTexelOffset}});
  }
  // If the optimizer runs, it may still make the offset constant, and says so if it has not.
  if (!offset->isConstantOrSpecialized() && c.context.options.optimizer.goal == Optimization::None)
    addFlaw(Invalidity::Conditional, {Problem::OffsetNotYetConstant, {}});
}

Expr* sample(Call& c, const Method& method) {
  const Type* type = c[0]->type;
  Arguments arguments(c);
  Expr* sampler = arguments.takeSampler(method.compares);
  Lookup lookup(c, c[0], sampler, method.compares);
  lookup[Slot::Coordinate] = arguments.take(Scalar::Float, coordinateSize(type));
  if (method.compares) lookup[Slot::Reference] = arguments.take(Scalar::Float);
  if (method.level == Slot::GradientX) {
    for (const Slot slot : {Slot::GradientX, Slot::GradientY})
      lookup[slot] = arguments.take(Scalar::Float, type->image.dimensions());
  } else if (method.level != Slot::Ordering) {
    lookup[method.level] = method.detail != 0 ? c.real(0) : arguments.take(Scalar::Float);
  }
  checkOffset(c, lookup[Slot::Offset] = arguments.takeOffset());
  if (!lookup[Slot::Lod] && !lookup[Slot::GradientX] && c.context.dialect.interface.hasComputeQuads)
    c.context.needStage(kWorkgroupStages | Stage::Fragment, c.at, Neighbours::Derivatives);
  if (arguments.left() > 0 && method.level != Slot::Lod) lookup[Slot::MinLod] = arguments.take(Scalar::Float);
  lookup.status = arguments.takeOutput();
  if (!arguments.finish()) return failed(c);
  return method.compares ? c.cast(lookup.sample(), Scalar::Float) : toElement(c, lookup.sample(), type);
}

Expr* gather(Call& c, const Method& method) {
  const Type* type = c[0]->type;
  Arguments arguments(c);
  Expr* sampler = arguments.takeSampler(method.compares);
  Expr* coordinate = arguments.take(Scalar::Float, coordinateSize(type));
  Expr* operand = method.compares ? arguments.take(Scalar::Float) : c.integer(method.detail);
  std::vector<Expr*> offsets{arguments.takeOffset()};
  if (arguments.left() >= 3 && offsets[0])
    offsets.insert(offsets.end(), {arguments.takeOffset(), arguments.takeOffset(), arguments.takeOffset()});
  Expr* status = arguments.takeOutput();
  if (!arguments.finish()) return failed(c);
  if (method.compares && method.detail != 0) return c.context.fail(c.at, Problem::ComparesOtherComponent);
  const auto gatherAt = [&](Slot slot, Expr* offset) {
    Lookup lookup(c, c[0], sampler, method.compares);
    lookup.use = Gather;
    lookup.status = status;
    lookup[Slot::Coordinate] = coordinate;
    lookup[method.compares ? Slot::Reference : Slot::Component] = operand;
    lookup[slot] = offset;
    return lookup.sample();
  };
  const Scalar scalar = type->source->element->isNumeric() ? type->source->element->scalar : type->scalar;
  if (offsets.size() == 1) return c.cast(gatherAt(Slot::Offset, offsets[0]), scalar);
  if (std::ranges::all_of(offsets, &Expr::isConstant))
    return c.cast(gatherAt(Slot::Offsets, c.construct(c.context.types.array(offsets[0]->type, 4), offsets)), scalar);
  // Four offsets must be constant, but one need not be. Each stands for the texel that a gather gives last.
  for (Expr** shared : {&c.arguments[0], &sampler, &coordinate, &operand})
    *shared = *shared ? c.share(*shared) : nullptr;
  return c.cast(c.generate(numericType(type->scalar, 4),
                           [&](std::uint32_t i) { return c.part(gatherAt(Slot::Offset, offsets[i]), 3); }),
                scalar);
}

Expr* load(Call& c, const Method&) {
  const Type* type = c[0]->type;
  const ImageShape shape = type->image;
  Arguments arguments(c);
  Lookup lookup(c, c[0]);
  const bool hasLevel = shape.hasLevels() && shape.kind <= ImageKind::Texture;
  const std::uint32_t size = coordinateSize(type);
  if (shape.kind != ImageKind::Subpass) lookup[Slot::Coordinate] = arguments.take(Scalar::Int, size + hasLevel);
  if (shape.isMultisampled) lookup[Slot::Sample] = arguments.take(Scalar::Int);
  if (shape.kind <= ImageKind::Texture && shape.dim != Dim::Buffer)
    checkOffset(c, lookup[Slot::Offset] = arguments.takeOffset());
  if (shape.kind != ImageKind::Subpass) lookup.status = arguments.takeOutput();
  if (!arguments.finish()) return failed(c);
  if (hasLevel) {
    Expr* both = c.share(lookup[Slot::Coordinate]);
    lookup[Slot::Coordinate] = c.prefix(both, size);
    lookup[Slot::Lod] = c.part(both, size);
  }
  return toElement(c, lookup.read(), type);
}

Expr* query(Call& c, Instruction op, const Type* result, std::string_view name, Expr* level = nullptr) {
  Lookup lookup(c, c[0]);
  if (c[0]->type->image.kind == ImageKind::Storage) lookup.use = StorageImage;
  lookup[Slot::Lod] = level;
  return lookup.emit(lowering(Form::ImageQuery, op), result, name);
}

Expr* dimensions(Call& c, const Method&) {
  const ImageShape shape = c.shared(0)->type->image;
  const std::uint32_t size = (shape.dim == Dim::Cube ? 2 : shape.dimensions()) + shape.isArrayed;
  const bool hasLevels = shape.hasLevels() && shape.kind != ImageKind::Storage;
  Arguments arguments(c);
  const bool namesLevel = hasLevels && arguments.left() == size + 2;
  Expr* level = namesLevel ? arguments.take(Scalar::Uint) : hasLevels ? c.integer(0) : nullptr;
  if (arguments.left() != size + (namesLevel || shape.isMultisampled))
    return c.context.fail(c.at, Problem::DimensionCount, c[0]->type, size + shape.isMultisampled, arguments.left());
  Expr* sizes = c.hold(query(c, Instruction::ImageQuerySize, numericType(Scalar::Uint, size), "textureSize", level));
  for (std::uint32_t i = 0; i < size; ++i) c.assign(arguments.takeOutput(), c.part(sizes, i));
  if (namesLevel)
    c.assign(arguments.takeOutput(), query(c, Instruction::ImageQueryLevels, uintType(), "textureQueryLevels"));
  if (shape.isMultisampled)
    c.assign(arguments.takeOutput(), query(c, Instruction::ImageQuerySamples, uintType(), "imageQuerySamples"));
  return retype(c.context, c.then(), voidType());
}

Expr* levelOfDetail(Call& c, const Method& method) {
  Arguments arguments(c);
  Expr* sampler = arguments.takeSampler(false);
  Lookup lookup(c, c[0], sampler);
  lookup[Slot::Coordinate] = arguments.take(Scalar::Float, c[0]->type->image.dimensions());
  if (!arguments.finish()) return failed(c);
  c.context.needStage(kWorkgroupStages | Stage::Fragment, c.at, Neighbours::Derivatives);
  Expr* levels = lookup.emit(lowering(Form::ImageQuery, Instruction::ImageQueryLod), numericType(Scalar::Float, 2),
                             "textureQueryLod");
  return c.part(levels, static_cast<std::uint32_t>(method.detail));
}

// Vulkan cannot ask for positions, so these are Direct3D's standard patterns, in sixteenths of a pixel.
Expr* samplePosition(Call& c, const Method&) {
  // Those for n samples start at index n.
  constexpr std::int8_t kPositions[][2] = {
      {0, 0},   {0, 0},  {4, 4},   {-4, -4}, {-2, -6}, {6, -2}, {-6, 2},  {2, 6},  {1, -3}, {-1, 3},  {5, 1},
      {-3, -5}, {-5, 5}, {-7, -1}, {3, 7},   {7, -7},  {1, 1},  {-1, -3}, {-3, 2}, {4, -1}, {-5, -2}, {2, 5},
      {5, 3},   {3, -5}, {-2, 6},  {0, -7},  {-4, -6}, {-6, 4}, {-8, 0},  {7, -4}, {6, 7},  {-7, -8}};
  Arguments arguments(c);
  Expr* sample = c.share(arguments.take(Scalar::Uint));
  if (!arguments.finish()) return failed(c);
  const Type* position = numericType(Scalar::Float, 2);
  Expr* table = c.generate(c.context.types.array(position, std::size(kPositions)), [&](std::uint32_t i) {
    return c.construct(position, {c.real(kPositions[i][0] / 16.0), c.real(kPositions[i][1] / 16.0)});
  });
  Expr* count = c.hold(query(c, Instruction::ImageQuerySamples, uintType(), "imageQuerySamples"));
  Expr* isKnown = c.intrinsic("and", {c.binary(Op::Less, sample, count), c.binary(Op::LessEqual, count, c.word(16))});
  return c.context.build.index(table, c.select(isKnown, c.binary(Op::Add, count, sample), c.word(0)), c.at.location);
}

bool isCompared(ImageShape shape) { return isSampled(shape) && shape.dim != Dim::Dim3D; }
bool isGathered(ImageShape shape) { return isCompared(shape) && shape.dim != Dim::Dim1D; }

constexpr Slot kNone = Slot::Ordering;
constexpr Method kMethods[] = {
    {"Sample", sample, isSampled},
    {"SampleBias", sample, isSampled, false, Slot::Bias},
    {"SampleLevel", sample, isSampled, false, Slot::Lod},
    {"SampleGrad", sample, isSampled, false, Slot::GradientX},
    {"SampleCmp", sample, isCompared, true},
    {"SampleCmpBias", sample, isCompared, true, Slot::Bias},
    {"SampleCmpLevel", sample, isCompared, true, Slot::Lod},
    {"SampleCmpLevelZero", sample, isCompared, true, Slot::Lod, 1},
    {"SampleCmpGrad", sample, isCompared, true, Slot::GradientX},
    {"Gather", gather, isGathered},
    {"GatherRed", gather, isGathered},
    {"GatherGreen", gather, isGathered, false, kNone, 1},
    {"GatherBlue", gather, isGathered, false, kNone, 2},
    {"GatherAlpha", gather, isGathered, false, kNone, 3},
    {"GatherCmp", gather, isGathered, true},
    {"GatherCmpRed", gather, isGathered, true},
    {"GatherCmpGreen", gather, isGathered, true, kNone, 1},
    {"GatherCmpBlue", gather, isGathered, true, kNone, 2},
    {"GatherCmpAlpha", gather, isGathered, true, kNone, 3},
    {"Load", load, isIndexed},
    {"SubpassLoad", load, isSubpass},
    {"GetDimensions", dimensions, [](ImageShape shape) { return !isSubpass(shape); }},
    {"CalculateLevelOfDetail", levelOfDetail, isSampled},
    {"CalculateLevelOfDetailUnclamped", levelOfDetail, isSampled, false, kNone, 1},
    {"GetSamplePosition", samplePosition, [](ImageShape shape) { return shape.isMultisampled && !isSubpass(shape); }},
};

// The operands that `method.expand` takes, with those that may be left out last.
Term describeMethod(const Method& method, const Type* texture) {
  const ImageShape shape = texture->image;
  const std::uint32_t size = shape.dimensions();
  Term term{std::string(method.name), {}, spell(texture->source->element)};
  const auto add = [&](bool isTaken, std::string_view role, Scalar scalar, std::uint32_t count = 1) {
    if (isTaken) term.parameters.push_back(format("{} {}", spell(numericType(scalar, count)), role));
  };
  const bool filters = method.expand == sample || method.expand == gather;
  if ((filters || method.expand == levelOfDetail) && texture->source->object->image.kind != ImageKind::Combined)
    term.parameters.emplace_back(method.compares ? "SamplerComparisonState s" : "SamplerState s");
  if (filters) {
    add(true, "location", Scalar::Float, coordinateSize(texture));
    add(method.compares, "reference", Scalar::Float);
    add(method.level == Slot::Bias, "bias", Scalar::Float);
    add(method.level == Slot::Lod && method.detail == 0, "lod", Scalar::Float);
    for (const char* role : {"ddx", "ddy"}) add(method.level == Slot::GradientX, role, Scalar::Float, size);
    add(shape.dim != Dim::Cube, "offset = 0", Scalar::Int, size);
    if (method.compares) term.type = "float";
    if (method.expand == gather) term.type = spell(numericType(texture->scalar, 4));
  } else if (method.expand == load) {
    const bool hasLevel = isSampled(shape);
    add(!isSubpass(shape), hasLevel ? "locationAndLevel" : "location", Scalar::Int, coordinateSize(texture) + hasLevel);
    add(shape.isMultisampled, "sample", Scalar::Int);
    add(shape.kind <= ImageKind::Texture && shape.dim != Dim::Buffer, "offset = 0", Scalar::Int, size);
  } else if (method.expand == dimensions) {
    term.type = "void";
    const std::pair<bool, const char*> outputs[] = {{true, "width"},
                                                    {size > 1, "height"},
                                                    {shape.dim == Dim::Dim3D, "depth"},
                                                    {shape.isArrayed, "elements"},
                                                    {shape.isMultisampled, "samples"}};
    for (const auto& [isGiven, role] : outputs) {
      if (isGiven) term.parameters.push_back(format("out uint {}", role));
    }
  } else {
    term.type = method.expand == levelOfDetail ? "float" : "float2";
    method.expand == levelOfDetail ? add(true, "location", Scalar::Float, size) : add(true, "sample", Scalar::Uint);
  }
  return term;
}

}  // namespace

Expr* callTextureMethod(Call& call, NearMiss& nearMiss) {
  const ImageShape shape = call[0]->type->image;
  if (shape.kind == ImageKind::Subpass) call.context.needStage(Stage::Fragment, call.at);
  for (const Method& method : kMethods) {
    if (method.name == call.at.token() && method.exists(shape)) return call.then(method.expand(call, method));
  }
  for (const Method& method : kMethods) {
    if (method.exists(shape)) nearMiss.consider(method.name);
  }
  return nullptr;
}

Expr* callOldTextureFunction(Call& call, std::string_view name) {
  constexpr std::pair<std::string_view, Dim> kDims[] = {
      {"tex1D", Dim::Dim1D}, {"tex2D", Dim::Dim2D}, {"tex3D", Dim::Dim3D}, {"texCUBE", Dim::Cube}};
  const auto* row = std::ranges::find_if(kDims, [&](const auto& known) { return name.starts_with(known.first); });
  if (row == std::end(kDims)) return nullptr;
  name.remove_prefix(row->first.size());
  const bool isWide = name == "lod" || name == "bias" || name == "proj";
  if (!isWide && name != "grad" && !name.empty()) return nullptr;
  if (std::ranges::any_of(call.arguments, &Expr::isError)) return failed(call);
  const Type* type = call.arguments.empty() ? voidType() : call[0]->type;
  if (!type->isImage() || type->image.kind != ImageKind::Combined || type->image.dim != row->second)
    return call.context.fail(call.at, Problem::NeedsOldSampler, row->first.substr(3),
                             call.context.diagnostics.advice(&SettingNames::dx9Compatible, ", which needs {}"));
  Arguments arguments(call);
  Lookup lookup(call, call[0]);
  const std::uint32_t size = type->image.dimensions();
  Expr* coordinate = arguments.take(Scalar::Float, isWide ? 4 : size);
  for (const Slot slot : {Slot::GradientX, Slot::GradientY}) {
    if (name == "grad" || (name.empty() && call.arguments.size() == 4))
      lookup[slot] = arguments.take(Scalar::Float, size);
  }
  if (!arguments.finish()) return failed(call);
  if (isWide) coordinate = call.share(coordinate);
  lookup[Slot::Coordinate] = call.prefix(coordinate, size);
  if (name == "proj")
    lookup[Slot::Coordinate] = call.binary(Op::Divide, lookup[Slot::Coordinate], call.part(coordinate, 3));
  if (name == "lod" || name == "bias") lookup[name == "lod" ? Slot::Lod : Slot::Bias] = call.part(coordinate, 3);
  return call.then(lookup.sample());
}

Terms listTextureMethods(const Type* texture) {
  Terms terms;
  for (const Method& method : kMethods) {
    if (!method.exists(texture->image)) continue;
    Term term = describeMethod(method, texture);
    terms.push_back(term);
    if (method.expand != dimensions || !isSampled(texture->image)) continue;
    term.parameters.insert(term.parameters.begin(), "uint level");
    term.parameters.emplace_back("out uint levels");
    terms.push_back(std::move(term));
  }
  return terms;
}

}  // namespace spry::hlsl
