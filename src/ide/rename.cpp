// A rename is not reasoned about but tried: the shader is compiled with the edits, and every name must then mean what
// it did, and the module be the same.
#include <algorithm>

#include "ide/visibility.h"

namespace spry::ide {
namespace {

bool isIdentifier(std::string_view name) {
  return !name.empty() && !isDigit(name.front()) && std::ranges::all_of(name, isWordCharacter);
}

std::string placeText(const Model& model, Location location) {
  const Place place = model.sources().place(location);
  return format("{}:{}", place.name, place.line);
}

std::string newError(const Result& before, const Result& after) {
  std::multiset<std::string_view> known;
  for (const Diagnostic& diagnostic : before.diagnostics) known.insert(diagnostic.code);
  for (const Diagnostic& diagnostic : after.diagnostics) {
    if (diagnostic.severity != Severity::Error || !known.extract(diagnostic.code).empty()) continue;
    const std::string line = render(diagnostic);
    return "it would cause an error: " + line.substr(line.find(' ') + 1, line.size() - line.find(' ') - 2);
  }
  return "";
}

// Locations move with the edits, so a declaration goes by the number of the first mention that has its location.
std::string changedMeaning(const Model& before, const Model& after, std::string_view oldName,
                           std::string_view newName) {
  const std::vector<Mention>& old = before.recording.mentions;
  const std::vector<Mention>& now = after.recording.mentions;
  std::unordered_map<Location, std::size_t> oldNumbers;
  std::unordered_map<Location, std::size_t> newNumbers;
  for (std::size_t i = 0; i < std::min(old.size(), now.size()); ++i) {
    const Meaning& a = old[i].meaning;
    const Meaning& b = now[i].meaning;
    if (a.name.text() != b.name.text() && (a.name.text() != oldName || b.name.text() != newName))
      return format("'{}' would become '{}' at {}", a.name, b.name, placeText(before, old[i].at));
    if (a.kind != b.kind ||
        oldNumbers.emplace(a.location, i).first->second != newNumbers.emplace(b.location, i).first->second)
      return format("'{}' would mean something else at {}", b.name, placeText(before, old[i].at));
  }
  return old.size() == now.size() ? "" : "other code would be compiled";
}

// In code that is left out, the new name may already stand for something that the renamed one would then hide.
std::string capturedStray(const Model& after, const std::set<Spot>& renamed, std::string_view newName) {
  const auto isRenamed = [&](const Meaning* meaning) {
    return std::ranges::any_of(after.spellingsOf(meaning->name, meaning->location),
                               [&](Spot spot) { return renamed.contains(spot); });
  };
  for (const SourceFile* file : after.sources().files()) {
    if (file->original.find(newName) == std::string_view::npos || file != after.openings(file->name).front()) continue;
    const Pieces& pieces = after.piecesOf(file->name);
    for (const Range range : after.rangesIn(*file, after.recording.skippedText)) {
      for (std::size_t i = pieces.before(range.start) + 1; i < pieces.size() && pieces[i].range.start < range.end;
           ++i) {
        const Spot spot{file->name, pieces[i].range.start};
        if (pieces.spelling(i) != newName || renamed.contains(spot) || pieces.isAnyOf(i - 1, ".")) continue;
        if (std::ranges::any_of(Viewpoint(after, {spot.file, spot.offset}).lookUp(newName), isRenamed))
          return format("inactive code has '{}' already, at {}", newName,
                        placeText(after, file->locationOf(spot.offset)));
      }
    }
  }
  return "";
}

// Where the new names are once the edits are made.
std::set<Spot> placesAfter(const std::vector<Edit>& edits) {
  std::set<Spot> spots;
  std::size_t shift = 0;
  for (const Edit& edit : edits) {
    if (&edit != edits.data() && (&edit)[-1].span.file != edit.span.file) shift = 0;
    spots.insert({edit.span.file, edit.span.range.start + shift});
    shift += edit.text.size() - (edit.span.range.end - edit.span.range.start);
  }
  return spots;
}

}  // namespace

std::string Search::obstacle() const {
  if (!obstacle_.empty()) return obstacle_;
  for (const auto& [where, place] : places_) {
    if (place.verdict == Verdict::Doubtful)
      return format("the name at {}:{} is in code that is not compiled, and may or may not mean it", where.first,
                    place.line);
  }
  return "";
}

std::vector<Edit> Search::edits(std::string_view newName) const {
  std::vector<Edit> all;
  for (const Occurrence& occurrence : occurrences()) all.push_back({occurrence.span, std::string(newName)});
  return all;
}

std::string Search::objection(const Shader& shader, std::string_view newName) const {
  if (!isIdentifier(newName)) return format("'{}' is no name", newName);
  Input input = shader.model_->input;
  input.options.debug = {.strip = true};
  const std::vector<Edit> all = edits(newName);
  Model before;
  Model after;
  after.analyse(input.edited(all));
  before.analyse(std::move(input));
  std::string reason = newError(before.result(), after.result());
  if (reason.empty()) reason = changedMeaning(before, after, name_, newName);
  if (reason.empty()) reason = capturedStray(after, placesAfter(all), newName);
  const bool isSameCode =
      std::ranges::equal(before.result().modules, after.result().modules, {}, &Module::words, &Module::words);
  return reason.empty() && !isSameCode ? format("the module of {} would change", before.input.name) : reason;
}

}  // namespace spry::ide
