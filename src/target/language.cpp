#include "target/language.h"

#include <algorithm>

#include "source/diagnostics.h"

namespace spry {
namespace {

std::string explainClients(ClientSet allowed, Client actual, const Diagnostics& diagnostics) {
  if (allowed == Client::Vulkan)
    return "is only available when compiling for Vulkan" + diagnostics.advice(&SettingNames::forVulkan, " ({})");
  if (actual == Client::None)
    return "is only available when generating SPIR-V" + diagnostics.advice(&SettingNames::forSpirv, " ({})");
  if (allowed == Client::None) return "is not available when generating SPIR-V";
  return actual == Client::Vulkan ? "is not available in Vulkan" : "is not available in OpenGL";
}

}  // namespace

void Language::setBehavior(Extension extension, ExtensionBehavior behavior) {
  behaviors_[ordinal(extension)] = behavior;
  if (behavior != ExtensionBehavior::Disable && !wasRequested(extension)) requested_.push_back(extension);
  for (const Implication& implication : extensionImplications()) {
    if (implication.cause == extension) setBehavior(implication.effect, behavior);
  }
}

void Language::setBehaviorOfAll(ExtensionBehavior behavior) {
  std::fill(behaviors_.begin() + 1, behaviors_.end(), behavior);
  // These exclude each other, so a shader has to name the one that it means.
  for (const Extension mesh : {Extension::EXT_mesh_shader, Extension::NV_mesh_shader}) {
    if (!wasRequested(mesh)) behaviors_[ordinal(mesh)] = ExtensionBehavior::Disable;
  }
}

void Language::applySwitches(const Switches& before, const Switches& after) {
  behaviors_ = after.behaviors;
  requested_ = after.requested;
  pragmas = (pragmas - before.pragmas) | after.pragmas;
}

void Language::enableDefaultExtensions() {
  // This one is older than '#extension', so shaders use it without asking.
  if (!isEs()) behaviors_[ordinal(Extension::ARB_texture_rectangle)] = ExtensionBehavior::Enable;
}

bool Language::wasRequested(Extension extension) const {
  return std::find(requested_.begin(), requested_.end(), extension) != requested_.end();
}

Extension Language::enabledExtension(const Gate& gate) const {
  Extension found = Extension::None;
  for (const Extension extension : gate.extensions) {
    if (extension == Extension::None) break;
    if (behaviors_[ordinal(extension)] == ExtensionBehavior::Enable) return extension;
    if (isEnabled(extension)) found = extension;
  }
  return found;
}

Severity Language::severityOf(Gravity gravity) const {
  if (gravity == Gravity::Relaxable) return relaxableSeverity();
  const bool isWarning = gravity == Gravity::Warning || (gravity == Gravity::Breach && toleratesBreaches());
  return isWarning ? Severity::Warning : Severity::Error;
}

bool Language::requireExtension(const Gate& gate, Diagnostics& diagnostics, Subject at, std::string_view what) const {
  const Extension extension = enabledExtension(gate);
  if (extension == Extension::None || !fitsTarget(gate)) {
    diagnostics.reportAs(allows(gate) ? Severity::Warning : Severity::Error, at, Problem::Unavailable, what,
                         what.empty() ? "" : " ", explain(gate, diagnostics));
    return allows(gate);
  }
  if (behaviors_[ordinal(extension)] == ExtensionBehavior::Warn) {
    diagnostics.report(at, Problem::ExtensionUsed, describe(extension).name);
  }
  return true;
}

std::vector<std::string> Language::remedies(const Gate& gate) const {
  constexpr std::size_t kMostRemedies = 3;
  std::vector<std::string> result;
  const int needed = isEs() ? gate.es : gate.desktop;
  if (needed != kNever) result.push_back(format("'#version {}{}'", needed, isEs() ? " es" : ""));
  for (const Extension extension : gate.extensions) {
    if (canEnable(extension) && result.size() < kMostRemedies)
      result.push_back(format("'#extension {} : enable'", describe(extension).name));
  }
  return result;
}

bool Language::canEnable(Extension extension) const {
  const ExtensionInfo& info = describe(extension);
  // Some extensions work in ESSL although it does not define their macros.
  const bool isPortable = info.name.starts_with("GL_KHR_") || info.name.starts_with("GL_EXT_");
  return extension != Extension::None && (isEs() ? info.es != 0 || isPortable : info.desktop != 0);
}

std::string Language::explain(const Gate& gate, const Diagnostics& diagnostics) const {
  if (!gate.stages.has(stage)) return format("is not available in {} shaders", stageName(stage));
  if (!gate.clients.has(clients_)) return explainClients(gate.clients, target.client, diagnostics);
  const int removed = isEs() ? gate.esRemoved : gate.coreRemoved;
  if (isRemoved(gate) && removed != 0) {
    if (isEs()) return format("was removed in ESSL {}", removed);
    return format("was removed from the core profile in GLSL {}{}", removed,
                  makesSpirv()            ? ""
                  : version.number == 140 ? "; add '#extension GL_ARB_compatibility : enable'"
                                          : "; add 'compatibility' to the '#version' line");
  }
  const std::vector<std::string> options = remedies(gate);
  if (options.empty() || isRemoved(gate))
    return isEs() ? "is not available in ESSL" : "is not available in desktop GLSL";
  return "needs " + joinAlternatives(options);
}

}  // namespace spry
