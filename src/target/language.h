// The language that one source is written in: version, stage, target, and the extensions enabled so far.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "source/diagnostics.h"
#include "target/dialect.h"
#include "target/gate.h"

namespace spry {

enum class ExtensionBehavior : std::uint8_t { Disable, Warn, Enable };

enum class Pragma : std::uint8_t {
  InvariantAll,
  UseStorageBuffer,
  UseVulkanMemoryModel,
  UseVariablePointers,
  UseReplicatedComposites,
  Indexing64Bit,
  RowMajorMatrices,
  PromoteIndices,
  /// Not written: the shader names the ray flag that forces opacity micromaps to two states.
  ForcesMicromaps,
  /// `#pragma dxc diagnostic` has turned off the warnings about conversions.
  QuietConversions,
  /// Not written: each operation is `precise`.
  PreciseAll,
};

/// All that `#extension` and `#pragma` can change.
struct Switches {
  std::array<ExtensionBehavior, ordinal(Extension::Count)> behaviors{};
  std::vector<Extension> requested;
  EnumSet<Pragma> pragmas;

  bool operator==(const Switches&) const = default;
};

class Language {
 public:
  Language(Stage shaderStage, const Target& shaderTarget)
      : stage(shaderStage), target(shaderTarget), clients_(shaderTarget.client) {}

  /// The one that the source is read for, which decides GLSL's gates and a predefined macro. What comes after the front
  /// end asks an `EntryPoint`.
  Stage stage;
  bool hasStage = true;
  Target target;
  LanguageVersion version;
  Dialect dialect;
  EnumSet<Pragma> pragmas;
  /// Some breaches of the specification that drivers commonly accept are only warnings.
  bool isRelaxed = false;

  bool isEs() const { return version.profile == Profile::Es; }
  bool isVulkan() const { return target.client == Client::Vulkan; }
  bool makesSpirv() const { return target.client != Client::None; }
  bool atLeast(int desktop, int es) const { return version.number >= (isEs() ? es : desktop); }
  bool isEs100() const { return isEs() && version.number == 100; }

  /// Lets a shader for Vulkan use what OpenGL has as well.
  void admitOpenGlFeatures() { clients_ |= Client::OpenGL; }
  bool hasOpenGlFeatures() const { return clients_ != Client::Vulkan; }

  /// For a breach that drivers commonly accept.
  Severity relaxableSeverity() const { return isRelaxed ? Severity::Warning : Severity::Error; }
  /// Decides what the table leaves to the options: whether a breach is tolerated, and whether an error is relaxed.
  template <class... Arguments>
  [[gnu::cold]] void report(Diagnostics& diagnostics, Subject at, Problem problem,
                            const Arguments&... arguments) const {
    diagnostics.reportAs(severityOf(gravityOf(problem)), at, problem, arguments...);
  }
  /// Whether a breach that other compilers let through, and that gives valid SPIR-V, is only a warning.
  bool toleratesBreaches() const { return makesSpirv() || isRelaxed; }

  bool isEnabled(Extension extension) const { return behaviors_[ordinal(extension)] != ExtensionBehavior::Disable; }
  /// Whether the profile has it.
  bool canEnable(Extension extension) const;
  /// Also sets the extensions that this one implies.
  void setBehavior(Extension extension, ExtensionBehavior behavior);
  void setBehaviorOfAll(ExtensionBehavior behavior);
  /// Call once the version is known.
  void enableDefaultExtensions();
  /// Each extension that was enabled at some point.
  const std::vector<Extension>& requestedExtensions() const { return requested_; }
  bool wasRequested(Extension extension) const;
  Switches switches() const { return {behaviors_, requested_, pragmas}; }
  /// Does what the directives between those two states did. The pragmas that a parser has added stay.
  void applySwitches(const Switches& before, const Switches& after);

  bool allows(const Gate& gate) const {
    return fitsTarget(gate) && (atLeast(gate.desktop, gate.es) || enabledExtension(gate) != Extension::None ||
                                (gate.isLenient && toleratesBreaches()));
  }

  /// Whether the gate is open whatever directives follow.
  bool alwaysAllows(const Gate& gate) const {
    return fitsTarget(gate) && atLeast(gate.desktop, gate.es) && !atLeast(gate.coreRemoved, gate.esRemoved);
  }

  /// As `allows`, with an error that says what is missing. `what` names the feature where the token does not.
  bool require(const Gate& gate, Diagnostics& diagnostics, Subject at, std::string_view what = {}) const {
    return (fitsTarget(gate) && atLeast(gate.desktop, gate.es)) || requireExtension(gate, diagnostics, at, what);
  }

  /// Why a closed gate is closed, such as "needs '#version 400'".
  std::string explain(const Gate& gate, const Diagnostics& diagnostics) const;

  /// Whether the stage and client are right and the feature has not been removed.
  bool fitsTarget(const Gate& gate) const {
    return gate.stages.has(stage) && gate.clients.has(clients_) && !isRemoved(gate);
  }

 private:
  bool isRemoved(const Gate& gate) const {
    return atLeast(gate.coreRemoved, gate.esRemoved) && version.profile != Profile::Compatibility &&
           !(version.number == 140 && isEnabled(Extension::ARB_compatibility));
  }
  Extension enabledExtension(const Gate& gate) const;
  Severity severityOf(Gravity gravity) const;
  bool requireExtension(const Gate& gate, Diagnostics& diagnostics, Subject at, std::string_view what) const;
  std::vector<std::string> remedies(const Gate& gate) const;

  ClientSet clients_;
  std::array<ExtensionBehavior, ordinal(Extension::Count)> behaviors_{};
  std::vector<Extension> requested_;
};

}  // namespace spry
