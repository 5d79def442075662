// A gate says where a part of the language exists. Keywords, layout qualifiers, built-ins and rules all use gates, so
// that each can explain what a shader needs in order to use it:
//
//   since(400, 320).orWith(Extension::ARB_gpu_shader5).in(Stage::Fragment)
#pragma once

#include <array>

#include "base/enum_set.h"
#include "spry/target.h"
#include "target/extension.h"

namespace spry {

using StageSet = EnumSet<Stage, std::uint16_t>;
using ClientSet = EnumSet<Client, std::uint8_t>;

inline constexpr std::size_t kStageCount = ordinal(Stage::Mesh) + 1;
inline constexpr StageSet kTessellationStages{Stage::TessControl, Stage::TessEvaluation};
inline constexpr StageSet kVertexProcessingStages = kTessellationStages | Stage::Vertex | Stage::Geometry;
inline constexpr StageSet kGraphicsStages = kVertexProcessingStages | Stage::Fragment;
inline constexpr StageSet kWorkgroupStages{Stage::Compute, Stage::Task, Stage::Mesh};
inline constexpr StageSet kRayStages{Stage::RayGeneration, Stage::Intersection, Stage::AnyHit,
                                     Stage::ClosestHit,    Stage::Miss,         Stage::Callable};

/// Those that may trace a ray.
inline constexpr StageSet kTracingStages{Stage::RayGeneration, Stage::ClosestHit, Stage::Miss};
inline constexpr StageSet kHitStages{Stage::Intersection, Stage::AnyHit, Stage::ClosestHit};

/// A version that no shader has.
inline constexpr std::uint16_t kNever = 9999;

struct Gate {
  /// The first versions that have it without an extension.
  std::uint16_t desktop = 0;
  std::uint16_t es = 0;
  /// The first versions that no longer have it. The compatibility profile keeps everything.
  std::uint16_t coreRemoved = kNever;
  std::uint16_t esRemoved = kNever;
  StageSet stages = StageSet::all();
  ClientSet clients = ClientSet::all();
  /// Other compilers let it through and its SPIR-V is valid, so a build that generates code gets only a warning.
  bool isLenient = false;
  /// Any one of these stands in for the version.
  std::array<Extension, 8> extensions{};

  template <class... Extensions>
  constexpr Gate orWith(Extensions... more) const {
    Gate gate = *this;
    std::size_t count = 0;
    while (gate.extensions[count] != Extension::None) ++count;
    ((gate.extensions[count++] = more), ...);
    return gate;
  }

  constexpr Gate removedIn(std::uint16_t coreVersion, std::uint16_t esVersion) const {
    Gate gate = *this;
    gate.coreRemoved = coreVersion;
    gate.esRemoved = esVersion;
    return gate;
  }

  constexpr Gate in(StageSet only) const {
    Gate gate = *this;
    gate.stages = stages & only;
    return gate;
  }

  constexpr Gate onlyFor(ClientSet only) const {
    Gate gate = *this;
    gate.clients = clients & only;
    return gate;
  }

  constexpr Gate lenient() const {
    Gate gate = *this;
    gate.isLenient = true;
    return gate;
  }

  constexpr Gate vulkanOnly() const { return onlyFor(Client::Vulkan); }
  constexpr Gate notVulkan() const { return onlyFor({Client::None, Client::OpenGL}); }
  constexpr Gate spirvOnly() const { return onlyFor({Client::Vulkan, Client::OpenGL}); }
  constexpr Gate notSpirv() const { return onlyFor(Client::None); }
};

inline constexpr Gate kAlways{};

constexpr Gate since(std::uint16_t desktop, std::uint16_t es) { return {desktop, es}; }
constexpr Gate desktopSince(std::uint16_t version) { return since(version, kNever); }
constexpr Gate esSince(std::uint16_t version) { return since(kNever, version); }

template <class... Extensions>
constexpr Gate with(Extensions... extensions) {
  return since(kNever, kNever).orWith(extensions...);
}

}  // namespace spry
