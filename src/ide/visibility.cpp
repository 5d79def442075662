#include "ide/visibility.h"

#include <algorithm>
#include <unordered_set>

#include "builtins/variable.h"
#include "front/common/observation.h"

namespace spry::ide {
namespace {

void addWithImports(const Model& model, ScopeId scope, std::vector<ScopeId>& scopes) {
  std::unordered_set<ScopeId> seen(scopes.begin(), scopes.end());
  std::size_t next = scopes.size();
  if (seen.insert(scope).second) scopes.push_back(scope);
  const std::unordered_multimap<ScopeId, ScopeId> imports(model.recording.imports.begin(),
                                                          model.recording.imports.end());
  for (; next < scopes.size(); ++next) {
    for (auto [link, end] = imports.equal_range(scopes[next]); link != end; ++link) {
      if (seen.insert(link->second).second) scopes.push_back(link->second);
    }
  }
}

// The declarations in the scopes, with the position of each one's scope.
template <class Visit>
void forEachDeclaration(const Model& model, const std::vector<ScopeId>& scopes, Visit visit) {
  std::unordered_map<ScopeId, std::size_t> positions;
  for (const ScopeId scope : scopes) positions.emplace(scope, positions.size());
  for (auto mention = model.recording.mentions.rbegin(); mention != model.recording.mentions.rend(); ++mention) {
    const auto position =
        mention->declares() && mention->meaning.name ? positions.find(*mention->scope) : positions.end();
    if (position != positions.end()) visit(*mention, position->second);
  }
}

}  // namespace

Viewpoint::Viewpoint(const Model& model, Cursor cursor) : model_(model) {
  for (Location at = model.locationOf(cursor); at != Location::None; at = path_.back().first->includedFrom)
    path_.emplace_back(&model.sources().fileAt(at), at);
  // An inner scope is heard of after the one round it, so the list is read backward, and only once.
  std::optional<ScopeId> wanted;
  for (auto scope = model.recording.scopes.rbegin(); scope != model.recording.scopes.rend(); ++scope) {
    if (wanted ? scope->id != *wanted : order(scope->text.first) > 0 || order(scope->text.last) < 0) continue;
    addWithImports(model, scope->id, scopes_);
    wanted = scope->parent;
  }
  addWithImports(model, ScopeId::Global, scopes_);
}

std::strong_ordering Viewpoint::order(Location location) const {
  const SourceManager& sources = model_.sources();
  for (location = sources.outermostUse(location); location != Location::None;
       location = sources.fileAt(location).includedFrom) {
    for (const auto& [file, place] : path_) {
      if (file->has(location)) return location <=> place;
    }
  }
  return std::strong_ordering::less;
}

std::vector<Viewpoint::Visible> Viewpoint::declarations() const {
  std::vector<Visible> visible;
  forEachDeclaration(model_, scopes_, [&](const Mention& mention, std::size_t distance) {
    const Meaning::Kind kind = mention.meaning.kind;
    // A method sees all the members of its class.
    const bool isOfClass = model_.isHlsl() && mention.scope != ScopeId::Global &&
                           (kind == Meaning::Kind::Member || kind == Meaning::Kind::Function);
    if (kind != Meaning::Kind::Block && (isOfClass || comesAfter(mention.at)))
      visible.push_back({&mention.meaning, distance});
  });
  std::ranges::stable_sort(visible, {}, &Visible::distance);
  return visible;
}

std::vector<const Meaning*> Viewpoint::lookUp(std::string_view name) const {
  std::vector<const Meaning*> found;
  std::size_t nearest = 0;
  for (const auto& [meaning, distance] : declarations()) {
    if (!found.empty() && distance > nearest) break;
    if (meaning->name.text() != name) continue;
    found.push_back(meaning);
    nearest = distance;
  }
  return found;
}

std::vector<const Selection*> selectionsAt(const Model& model, std::string_view file, std::size_t sign) {
  std::vector<const Selection*> found;
  for (const SourceFile* opening : model.openings(file)) {
    const Location location = opening->locationOf(model.piecesOf(file)[sign].range.start);
    for (const Selection& selection : model.recording.selections) {
      if (selection.sign == location) found.push_back(&selection);
    }
  }
  return found;
}

std::vector<Meaning> membersOf(const Model& model, const Selection& selection) {
  std::vector<Meaning> members;
  if (selection.members) {
    std::vector<ScopeId> scopes;
    addWithImports(model, *selection.members, scopes);
    forEachDeclaration(model, scopes, [&](const Mention& mention, std::size_t) {
      const Meaning& meaning = mention.meaning;
      const bool isNoValue = meaning.kind == Meaning::Kind::Type || meaning.kind == Meaning::Kind::Block;
      if (!meaning.macro && !(selection.whole && isNoValue)) members.push_back(meaning);
    });
    std::ranges::reverse(members);
    return members;
  }
  const Type* type = selection.whole;
  if (model.isHlsl() || !type) return members;
  if (type->is(TypeKind::Reference) || type->is(TypeKind::BufferDescriptor)) type = type->element;
  for (const Member& member : type && type->isStruct() ? type->record->members : std::span<Member>()) {
    if (!member.builtin || model.language().allows(member.builtin->gate))
      members.push_back(meaningOf(member, Meaning::Kind::Member));
  }
  return members;
}

}  // namespace spry::ide
