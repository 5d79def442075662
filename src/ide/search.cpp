// Finding every place that names one thing.
//
// The compiler resolves only the code that it reads. The same word elsewhere is a stray: in an inactive branch, in the
// body of a macro that is not used, or in a template without an instance. Each stray is judged by what its name would
// mean there.
#include <algorithm>
#include <unordered_set>

#include "ide/visibility.h"
#include "ide/vocabulary.h"

namespace spry::ide {
namespace {

bool isMacroParameter(const Pieces& pieces, std::size_t word) {
  const std::size_t name = pieces[word].directive + 2;
  if (!pieces.isAnyOf(name + 1, "(") || pieces[name + 1].range.start != pieces[name].range.end) return false;
  for (std::size_t i = name + 2; i < std::min(pieces[name + 1].partner, word + 1); ++i) {
    if (pieces.spelling(i) == pieces.spelling(word)) return true;
  }
  return false;
}

bool isBuiltIn(const Model& model, std::string_view name) {
  return std::ranges::any_of(builtinNames(model), [&](const Glossary& glossary) {
    return std::ranges::count(glossary.terms, name, &Term::name) > 0;
  });
}

}  // namespace

class Search::Survey {
 public:
  Survey(Search& search, const Model& model) : search_(search), model_(model) {
    for (const Mention* mention : model.mentionsOf(search.name_)) {
      const Name name = mention->meaning.name;
      entries_.push_back(
          {mention, model.spellingsOf(name, mention->at), model.spellingsOf(name, mention->meaning.location)});
    }
  }

  void run() {
    for (const SourceFile* file : model_.sources().files()) search_.files_.emplace(file->name);
    while (spread()) {
    }
    if (locations_.empty()) return;
    for (const Entry& entry : entries_) {
      for (const auto* spots : {&entry.spots, &entry.declarationSpots}) {
        for (const Spot spot : *spots) note(spot, Verdict::Unrelated);
      }
    }
    search_.isLocal_ = !isMacro_ && isLocal_;
    std::set<std::string_view> files;
    for (const SourceFile* file : model_.sources().files()) {
      if (model_.spotOf(file->start) && file->original.find(search_.name_) != std::string_view::npos &&
          files.insert(file->name).second)
        judgeStrays(*file);
    }
  }

  bool hasNews = false;

 private:
  struct Entry {
    const Mention* mention;
    std::vector<Spot> spots;
    std::vector<Spot> declarationSpots;
    bool isOurs = false;
  };

  Verdict verdictAt(Spot spot) const {
    const auto place = search_.places_.find({std::string(spot.file), spot.offset});
    return place == search_.places_.end() ? Verdict::Likely : place->second.verdict;
  }

  Place& note(Spot spot, Verdict verdict) {
    const auto [entry, isNew] = search_.places_.try_emplace({std::string(spot.file), spot.offset});
    Place& place = entry->second;
    hasNews |= isNew || verdict > place.verdict;
    place.verdict = std::max(place.verdict, verdict);
    return place;
  }

  bool isOurs(const Meaning& meaning) const {
    return meaning.macro ? isMacro_ : locations_.contains(meaning.location) || functions_.contains(meaning.function);
  }

  // Returns whether it has found more.
  bool spread() {
    const auto isKnown = [&](Spot spot) { return verdictAt(spot) >= Verdict::Use; };
    bool hasGrown = false;
    for (Entry& entry : entries_) {
      if (entry.isOurs || !(isOurs(entry.mention->meaning) || std::ranges::any_of(entry.spots, isKnown) ||
                            std::ranges::any_of(entry.declarationSpots, isKnown)))
        continue;
      hasGrown = entry.isOurs = true;
      adopt(entry);
    }
    return hasGrown;
  }

  void adopt(const Entry& entry) {
    const Meaning& meaning = entry.mention->meaning;
    locations_.insert(meaning.location);
    if (meaning.function) functions_.insert(meaning.function);
    isMacro_ |= meaning.macro != nullptr;
    isSelected_ |= meaning.kind == Meaning::Kind::Member;
    if (entry.mention->declares()) {
      const Variable* variable =
          meaning.kind <= Meaning::Kind::Parameter ? static_cast<const Variable*>(meaning.declaration) : nullptr;
      const bool isInFunction = variable && (variable->isParameter || variable->qualifiers.storage == Storage::Local);
      isLocal_ = isInFunction && (scopes_.empty() || isLocal_);
      isSelected_ |= !isInFunction && entry.mention->scope != ScopeId::Global;
      scopes_.insert(*entry.mention->scope);
    }
    for (const Spot spot : entry.spots) note(spot, Verdict::Use);
    for (const Spot spot : entry.declarationSpots) note(spot, Verdict::Declaration);
    if (!search_.obstacle_.empty() || (!entry.spots.empty() && !entry.declarationSpots.empty())) return;
    const Location culprit = entry.declarationSpots.empty() ? meaning.location : entry.mention->at;
    const spry::Place place = model_.sources().place(culprit);
    search_.obstacle_ =
        meaning.location == Location::None ? "it is built in"
        : !model_.spotOf(culprit)
            ? "the command line has it"
            : format("a macro puts the name together, or the command line gives it, at {}:{}", place.name, place.line);
  }

  void judgeStrays(const SourceFile& file) {
    const Pieces& pieces = model_.piecesOf(file.name);
    std::vector<Range> unread = model_.rangesIn(file, model_.recording.skippedText);
    std::ranges::copy(model_.rangesIn(file, model_.recording.postponedText), std::back_inserter(unread));
    for (std::size_t i = 0; i < pieces.size(); ++i) {
      const Spot spot{file.name, pieces[i].range.start};
      if (pieces.spelling(i) != search_.name_ || verdictAt(spot) >= Verdict::Unrelated) continue;
      const std::string_view directive = pieces.directiveOf(i);
      const bool isInBody = directive == "define" && i > pieces[i].directive + 2;
      if (!directive.empty() &&
          (i == pieces[i].directive + 1 || (directive == "define" && isMacroParameter(pieces, i))))
        continue;
      const bool isUnread = isInBody || std::ranges::any_of(unread, [&](Range range) {
                              return range.start <= spot.offset && spot.offset <= range.end;
                            });
      const bool isCode = directive.empty() || isInBody;
      std::optional<Verdict> verdict;
      if (isMacro_) {
        const bool namesMacros =
            directive.starts_with("if") || directive == "elif" || directive == "undef" || directive == "define";
        if (namesMacros || (isCode && isUnread)) verdict = Verdict::Likely;
      } else if (isCode && (isUnread || !model_.result().succeeded())) {
        verdict = judge(pieces, i, spot);
        // After an error, the parser may have passed over it. It may also be an attribute or a semantic.
        if (verdict && !isUnread) verdict = Verdict::Doubtful;
      }
      if (verdict) note(spot, *verdict).line = model_.sources().place(file.locationOf(spot.offset)).line;
    }
  }

  // Nothing if it cannot be ours.
  std::optional<Verdict> judge(const Pieces& pieces, std::size_t word, Spot spot) {
    if (pieces.isAnyOf(word - 1, ".") || pieces.endsScopeSign(word - 1)) {
      // An earlier stray that was taken for ours may have declared this member.
      const bool mayMatter = isSelected_ || (!isLocal_ && (hasLikelyStray_ || pieces.endsScopeSign(word - 1)));
      return mayMatter ? std::optional(Verdict::Doubtful) : std::nullopt;
    }
    const Viewpoint there(model_, {spot.file, spot.offset});
    const std::vector<const Meaning*> visible = there.lookUp(search_.name_);
    const auto ours = static_cast<std::size_t>(
        std::ranges::count_if(visible, [&](const Meaning* meaning) { return isOurs(*meaning); }));
    const bool isInReach = std::ranges::any_of(there.scopes(), [&](ScopeId scope) { return scopes_.contains(scope); });
    if (ours == 0 && (!visible.empty() || !isInReach)) return std::nullopt;
    hasLikelyStray_ = true;
    if (!isAlsoBuiltIn_) isAlsoBuiltIn_ = isBuiltIn(model_, search_.name_);
    return ours < visible.size() || (*isAlsoBuiltIn_ && pieces.isAnyOf(word + 1, "(")) ? Verdict::Doubtful
                                                                                       : Verdict::Likely;
  }

  Search& search_;
  const Model& model_;
  std::vector<Entry> entries_;
  // Of what has been found to be ours.
  std::unordered_set<Location> locations_;
  std::unordered_set<const Function*> functions_;
  std::unordered_set<ScopeId> scopes_;
  bool isMacro_ = false;
  bool isLocal_ = false;
  /// It can follow a `.` or a `::`.
  bool isSelected_ = false;
  bool hasLikelyStray_ = false;
  std::optional<bool> isAlsoBuiltIn_;
};

std::optional<Search> Search::at(const Shader& shader, Cursor cursor) {
  const Model& model = *shader.model_;
  if (model.mentionsAt(cursor).empty()) return std::nullopt;
  const Written word = model.wordAt({cursor.file, cursor.offset});
  Search search;
  search.name_ = word.pieces->spelling(word.index);
  search.range_ = word.range();
  search.places_[{std::string(cursor.file), search.range_.start}] = {Verdict::Use};
  search.add(shader);
  return search;
}

bool Search::add(const Shader& shader) {
  Survey survey(*this, *shader.model_);
  survey.run();
  return survey.hasNews;
}

Search::Interest Search::interestIn(const std::string& file) const {
  if (!files_.contains(file)) return isLocal_ ? Interest::None : Interest::Unread;
  for (auto place = places_.lower_bound({file, 0}); place != places_.end() && place->first.first == file; ++place) {
    if (place->second.verdict <= Verdict::Doubtful) return Interest::Doubts;
  }
  return Interest::None;
}

std::vector<Search::Occurrence> Search::occurrences() const {
  std::vector<Occurrence> found;
  for (const auto& [where, place] : places_) {
    if (place.verdict == Verdict::Likely || place.verdict >= Verdict::Use)
      found.push_back(
          {{where.first, {where.second, where.second + name_.size()}}, place.verdict == Verdict::Declaration});
  }
  return found;
}

}  // namespace spry::ide
