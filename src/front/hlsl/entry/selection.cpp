#include "front/hlsl/entry/selection.h"

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <utility>

#include "spry/options.h"

namespace spry::hlsl {
namespace {

// What `[shader("...")]` calls them, in the order of `Stage`.
constexpr std::string_view kStageWords[] = {"vertex",  "hull",          "domain",        "geometry", "pixel",
                                            "compute", "raygeneration", "intersection",  "anyhit",   "closesthit",
                                            "miss",    "callable",      "amplification", "mesh"};

bool canBeEntryPoint(const Routine* routine) { return routine->function->body && !routine->owner; }

class Selector {
 public:
  explicit Selector(Context& context) : context_(context), options_(context.options) {
    if (context.language.hasStage) sourceStage_ = context.language.stage;
  }

  std::vector<Selected> select() {
    const int errorsBefore = context_.diagnostics.errorCount();
    const bool listsAny = !options_.hlsl.entryPoints.empty() || options_.hlsl.allEntryPoints;
    if (options_.linkage != Linkage::Library) {
      listsAny ? addListed() : addMain();
    } else if (listsAny) {
      context_.report({}, Problem::LibraryWithEntryPoints);
    } else if (!sourceStage_) {
      context_.report({context_.unit.location, ""}, Problem::LibraryWithoutStage,
                      context_.diagnostics.advice(&SettingNames::stage, "; {} gives one"));
    }
    if (context_.diagnostics.errorCount() > errorsBefore) selected_.clear();
    return std::move(selected_);
  }

 private:
  void addMain() {
    const std::string& wanted = options_.sourceEntryPoint == "main" ? options_.entryPoint : options_.sourceEntryPoint;
    Routine* routine = findDefined(context_, wanted);
    if (!routine) routine = findDefined(context_, options_.sourceEntryPoint);
    if (routine) return add(*routine, sourceStage_, options_.entryPoint);
    if (options_.linkage == Linkage::Program)
      reportMissing(wanted, context_.diagnostics.advice(&SettingNames::entryPoint, "; {} names another"));
  }

  void addListed() {
    for (const EntryPointRequest& request : options_.hlsl.entryPoints) {
      Routine* routine = findDefined(context_, request.function);
      routine ? add(*routine, request.stage, request.name.empty() ? request.function : request.name)
              : reportMissing(request.function, "");
    }
    if (!options_.hlsl.allEntryPoints) return;
    const std::size_t listedCount = selected_.size();
    bool isAnyMarked = false;
    for (Routine* routine : context_.routines.all) {
      if (!canBeEntryPoint(routine) || !routine->attributes.find(Attr::Shader)) continue;
      isAnyMarked = true;
      if (std::ranges::count(std::span(selected_).first(listedCount), routine, &Selected::routine) == 0)
        add(*routine, std::nullopt, routine->function->name.text());
    }
    if (!isAnyMarked && options_.hlsl.entryPoints.empty() && context_.unit.exports.empty())
      context_.report({}, Problem::NoMarkedEntryPoint);
  }

  void reportMissing(std::string_view name, const std::string& advice) {
    NearMiss nearMiss(name);
    for (const Routine* routine : context_.routines.all) nearMiss.consider(routine->function->name.text());
    context_.report({}, Problem::NoEntryFunction, name, advice, nearMiss);
  }

  std::optional<Stage> readStage(const Attribute& attribute) {
    const std::string text = toLower(attribute.text().text());
    const auto* found = std::ranges::find(kStageWords, text);
    if (found != std::end(kStageWords)) return static_cast<Stage>(found - kStageWords);
    NearMiss nearMiss(text);
    for (const std::string_view known : kStageWords) nearMiss.consider(known);
    text == "node" ? context_.report(attribute.at, Problem::WorkGraphs)
                   : context_.report(attribute.at, Problem::UnknownStageAttribute, attribute.text(), nearMiss);
    return std::nullopt;
  }

  void add(Routine& routine, std::optional<Stage> stage, std::string_view name) {
    for (const Attribute& attribute : routine.attributes.list) {
      if (attribute.kind != Attr::Shader) continue;
      const std::optional<Stage> marked = readStage(attribute);
      if (!marked) return;
      if (stage && stage != marked)
        return context_.report(attribute.at, Problem::StageConflict, stageName(*marked), routine.function->name,
                               stageName(*stage));
      stage = marked;
    }
    if (!stage) stage = sourceStage_;
    if (!stage)
      return context_.report(routine.function->subject(), Problem::EntryPointWithoutStage,
                             context_.diagnostics.advice(&SettingNames::stage, ", or use {}"));
    const Name own = context_.names.intern(name);
    const auto [known, isNew] = routines_.try_emplace({own.text(), *stage}, &routine);
    if (isNew) selected_.push_back({&routine, *stage, own});
    if (known->second == &routine) return;
    context_.report(routine.function->subject(), Problem::EntryPointTwice, stageName(*stage), own);
    context_.diagnostics.note(known->second->function->location, "it is here");
  }

  Context& context_;
  const Options& options_;
  std::optional<Stage> sourceStage_;
  std::vector<Selected> selected_;
  /// SPIR-V tells entry points apart by name and stage.
  std::map<std::pair<std::string_view, Stage>, const Routine*> routines_;
};

}  // namespace

std::vector<Selected> selectEntryPoints(Context& context) { return Selector(context).select(); }

Routine* findDefined(const Context& context, std::string_view name) {
  const auto found = std::ranges::find_if(context.routines.all, [&](const Routine* routine) {
    return canBeEntryPoint(routine) && routine->function->name.text() == name;
  });
  return found == context.routines.all.end() ? nullptr : *found;
}

}  // namespace spry::hlsl
