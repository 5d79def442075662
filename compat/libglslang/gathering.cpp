#include "libglslang/gathering.h"

#include <algorithm>
#include <utility>

#include "libglslang/habits.h"
#include "libglslang/run_options.h"

namespace spry::compat {

// An application that links nothing is better served by the cache.
Gathering::~Gathering() {
  if (!linker_) return;
  changeHabits([&](Habits& habits) {
    for (const Member& member : members_) habits.linksAlone[static_cast<std::size_t>(member.stage)] = true;
  });
}

// No lock is held while a shader is parsed, since the application's includer may do anything.
std::optional<Linker> Gathering::lendFor(Stage stage, const Target& target) {
  const std::lock_guard lock(mutex_);
  const bool fits = target == target_ && std::ranges::find(members_, stage, &Member::stage) == members_.end();
  return fits ? std::exchange(linker_, {}) : std::nullopt;
}

std::optional<Result> Gathering::add(Shader& shader, const Run::Key& key, const IncludeCallback& includes) {
  Options options = optionsFor(shader, key);
  options.source.include = includes;
  std::shared_ptr<Gathering> gathering = lastGathering();
  std::optional<Linker> linker = gathering ? gathering->lendFor(shader.stage, options.target) : std::nullopt;
  if (!linker) {
    gathering = std::make_shared<Gathering>();
    gathering->target_ = options.target;
    linker = takeLinker();
  }
  Result result = linker->add(shader.source(), options);
  if (!result.succeeded()) {
    giveBack(std::move(*linker));
    return std::nullopt;
  }
  rememberGathering(gathering);
  const std::lock_guard lock(gathering->mutex_);
  gathering->linker_ = std::move(linker);
  gathering->members_.push_back({shader.stage, key});
  shader.gathering = gathering;
  return result;
}

bool Gathering::has(const Shader& shader, const Run::Key& key) const {
  if (shader.gathering.get() != this || !shader.isParsed) return false;
  const Run::Key& parsed = std::ranges::find(members_, shader.stage, &Member::stage)->key;
  return parsed.revision == shader.revision && parsed.generation == key.generation &&
         parsed.isMapped == (key.isMapped && shader.placesResources()) &&
         ((parsed.messages ^ key.messages) & EShMsgKeepUncalled) == 0;
}

std::optional<Result> Gathering::link(std::span<const std::shared_ptr<Shader>> shaders, const Run::Key& key) {
  const std::lock_guard lock(mutex_);
  if (!linker_) return std::nullopt;
  // Whether or not it serves, its memory is better used for the next.
  Linker linker = *std::exchange(linker_, {});
  std::optional<Result> result;
  const bool hasRepeats = std::ranges::adjacent_find(shaders) != shaders.end();
  if (shaders.size() == members_.size() && !hasRepeats &&
      std::ranges::all_of(shaders, [&](const auto& shader) { return has(*shader, key); })) {
    std::vector<Options> own;
    for (const auto& shader : shaders) own.push_back(optionsFor(*shader, key));
    result = linker.link(mergeOptions(own));
  }
  giveBack(std::move(linker));
  return result;
}

}  // namespace spry::compat
