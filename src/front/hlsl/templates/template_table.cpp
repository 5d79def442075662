#include "front/hlsl/templates/template_table.h"

#include <algorithm>

#include "source/capacity.h"

namespace spry::hlsl {
namespace {

// A type may have a number of paths that doubles with each level.
constexpr int kDeepestFeature = 3;

// Shows `visit` a hash of each part that is not open, together with the way to it. If a pattern fits an instance, the
// instance has all the pattern's features.
template <class Visit>
void forEachFeature(const Pattern* pattern, std::uint32_t path, int depth, Visit& visit) {
  if (!pattern->isOpen) visit(hashWord(path, pattern->hash));
  // `const T` also fits an array, whose parts lie otherwise.
  const bool hasPlaces = !pattern->is(Pattern::Sort::Formula) && !pattern->is(Pattern::Sort::Const);
  if (depth == kDeepestFeature || !hasPlaces) return;
  for (std::uint32_t place = 0; place < pattern->parts.size(); ++place) {
    // A length or a size fits constants of any type.
    const Pattern* part = pattern->parts[place];
    const std::uint32_t way = hashWord(path, place + 1);
    part->value ? visit(hashWord(way, static_cast<std::uint32_t>(part->number)))
                : forEachFeature(part, way, depth + 1, visit);
  }
}

std::vector<std::uint32_t> featuresOf(const Pattern* key) {
  std::vector<std::uint32_t> features;
  auto add = [&](std::uint32_t feature) { features.push_back(feature); };
  forEachFeature(key, 0, 0, add);
  return features;
}

template <class Item>
Item* findIn(const std::unordered_map<const Pattern*, Item*>& map, const Pattern* key) {
  const auto found = map.find(key);
  return found == map.end() ? nullptr : found->second;
}

}  // namespace

Template& TemplateTable::newTemplate() {
  return *context_.arena.make(Template{.number = templateCount_++, .scope = context_.scope});
}

Instance* TemplateTable::findInstance(const Pattern* key) const { return findIn(instances_, key); }

Instance& TemplateTable::addInstance(const Pattern* key, Subject at) {
  countInstance(at);
  return *(instances_[key] = context_.arena.make(Instance{key->head()->generic, key}));
}

void TemplateTable::countInstance(Subject at) {
  if (++instanceCount_ > capacity::kTemplateInstances)
    context_.diagnostics.fatal(at, Problem::TooManyInstances, capacity::kTemplateInstances);
}

Template* TemplateTable::findDeclaration(const Pattern* key) const { return findIn(declarations_, key); }

void TemplateTable::addDeclaration(Template& declaration) {
  const Pattern* key = declaration.pattern;
  declarations_[key] = &declaration;
  const Template& primary = *key->head()->generic;
  if (&declaration == &primary || !key->isOpen) return;
  // The template itself is one of the features, so there is always one.
  const auto crowd = [&](std::uint32_t feature) { return partials_.find(primary, feature).size(); };
  partials_.add(primary, std::ranges::min(featuresOf(key), {}, crowd), &declaration);
}

std::vector<Template*> TemplateTable::partialsFor(const Pattern* key) const {
  std::vector<Template*> found;
  for (const std::uint32_t feature : featuresOf(key)) {
    const std::span<Template* const> bucket = partials_.find(*key->head()->generic, feature);
    found.insert(found.end(), bucket.begin(), bucket.end());
  }
  std::ranges::sort(found, {}, &Template::number);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

}  // namespace spry::hlsl
