#include "ide/model.h"

#include <algorithm>

#include "base/utf8.h"
#include "preprocess/macro_expander.h"

namespace spry::ide {
namespace {

std::string applied(std::string_view text, std::string_view file, const std::vector<Edit>& edits) {
  consumePrefix(text, kByteOrderMark);
  std::string result;
  std::size_t copied = 0;
  for (const Edit& edit : edits) {
    if (edit.span.file != file || edit.span.range.end > text.size()) continue;
    result.append(text, copied, edit.span.range.start - copied) += edit.text;
    copied = edit.span.range.end;
  }
  return result.append(text, copied);
}

bool isSpeltAt(std::string_view text, std::size_t offset, std::string_view word) {
  const std::string_view rest = text.substr(std::min(offset, text.size()));
  return rest.starts_with(word) && (rest.size() == word.size() || !isWordCharacter(rest[word.size()]));
}

}  // namespace

Input Input::edited(const std::vector<Edit>& edits) const {
  Input copy{name, applied(text, name, edits), stage, options};
  if (!options.source.include) return copy;
  copy.options.source.include = [edits, include = options.source.include](const IncludeRequest& request) {
    std::optional<IncludedFile> file = include(request);
    if (file && std::ranges::any_of(edits, [&](const Edit& edit) { return edit.span.file == file->name; }))
      file->sharedText = std::make_shared<std::string>(applied(file->contents(), file->name, edits));
    return file;
  };
  return copy;
}

std::string_view spellingOf(Name name) { return name.text().substr(name.text().rfind(':') + 1); }

void Model::analyse(Input given) {
  input = std::move(given);
  recording.clear();
  pieces_.clear();
  macros_.clear();
  analysis.observer = &recording;
  const Source source = input.source();
  findings = &analysis.compile({&source, 1}, input.options);
  // Once memory has run out, nothing is left of what was heard.
  if (findings->units.empty()) recording.clear();
}

const Language& Model::language() const {
  static const Language kUnread(Stage::Vertex, {});
  return findings->units.empty() ? kUnread : findings->units.front().language;
}

std::vector<const SourceFile*> Model::openings(std::string_view file) const {
  std::vector<const SourceFile*> found;
  std::ranges::copy_if(sources().files(), std::back_inserter(found),
                       [&](const SourceFile* each) { return each->name == file; });
  return found;
}

const Pieces& Model::piecesOf(std::string_view file) const {
  if (const auto known = pieces_.find(file); known != pieces_.end()) return known->second;
  const std::vector<const SourceFile*> read = openings(file);
  return pieces_.try_emplace(std::string(file), read.empty() ? "" : read.front()->original).first->second;
}

Location Model::locationOf(Cursor cursor) const {
  const std::vector<const SourceFile*> read = openings(cursor.file);
  for (const SourceFile* file : read) {
    const Location location = file->locationOf(cursor.offset);
    const auto skipsIt = [&](Stretch skipped) { return skipped.first < location && location < skipped.last; };
    if (std::ranges::none_of(recording.skippedText, skipsIt)) return location;
  }
  return read.empty() ? Location::None : read.front()->locationOf(cursor.offset);
}

Spot Model::spotOf(Location location) const {
  location = sources().outermostUse(location);
  if (location == Location::None) return {};
  const SourceFile& file = sources().fileAt(location);
  const bool isPreamble = file.includedFrom == Location::None && &file != sources().files().front();
  return isPreamble ? Spot{} : Spot{file.name, file.offsetOf(location)};
}

std::vector<Range> Model::rangesIn(const SourceFile& file, const std::vector<Stretch>& stretches) const {
  std::vector<Range> ranges;
  for (const Stretch stretch : stretches) {
    const Location first = sources().outermostUse(stretch.first);
    const Location last = sources().outermostUse(stretch.last);
    if (file.has(first) && file.has(last)) ranges.push_back({file.offsetOf(first), file.offsetOf(last)});
  }
  std::ranges::sort(ranges);
  return ranges;
}

std::vector<Spot> Model::spellingsOf(Name name, Location location) const {
  const std::string_view word = spellingOf(name);
  std::vector<Spot> spots;
  const auto consider = [&](Location candidate) {
    const Spot spot = spotOf(candidate);
    if (spot && isSpeltAt(sources().fileAt(candidate).original, spot.offset, word)) spots.push_back(spot);
  };
  const MacroExpansion* expansion = sources().expansion(location);
  if (!expansion) {
    consider(location);
    return spots;
  }
  for (const Mention& mention : macros_.empty() ? std::span(recording.mentions) : std::span<const Mention>()) {
    if (mention.declares() && mention.meaning.macro) macros_.emplace(mention.at, mention.meaning.macro);
  }
  const auto defined = macros_.find(expansion->definition);
  for (const Token& token : defined == macros_.end() ? std::span<const Token>() : defined->second->body) {
    if (token.is(TokenKind::Identifier) && token.text() == word) consider(token.location);
  }
  return spots;
}

Written Model::wordAt(Spot spot) const {
  const Pieces& pieces = piecesOf(spot.file);
  return {&pieces, pieces.wordAt(spot.offset)};
}

Written Model::declarationOf(const Meaning& meaning) const {
  if (sources().expansion(meaning.location)) return {};
  const std::vector<Spot> spots = spellingsOf(meaning.name, meaning.location);
  return spots.empty() ? Written{} : wordAt(spots.front());
}

std::vector<const Mention*> Model::mentionsOf(std::string_view word) const {
  Interner& names = findings->workspace.names;
  const Name plain = names.intern(word);
  const Name ofVulkan = names.intern(format("vk::{}", word));
  std::vector<const Mention*> found;
  for (const Mention& mention : recording.mentions) {
    if (mention.meaning.name == plain || mention.meaning.name == ofVulkan) found.push_back(&mention);
  }
  return found;
}

std::vector<const Mention*> Model::mentionsAt(Cursor cursor) const {
  const Written word = wordAt({cursor.file, cursor.offset});
  if (!word) return {};
  const Spot wanted{cursor.file, word.range().start};
  std::vector<const Mention*> found = mentionsOf(word.pieces->spelling(word.index));
  std::erase_if(found, [&](const Mention* mention) {
    return std::ranges::count(spellingsOf(mention->meaning.name, mention->at), wanted) == 0;
  });
  return found;
}

std::vector<std::pair<Range, const Mention*>> Model::mentionsIn(std::string_view file) const {
  std::vector<std::pair<Range, const Mention*>> found;
  for (const SourceFile* opening : openings(file)) {
    for (const Mention& mention : recording.mentions) {
      if (!opening->has(mention.at) || !mention.meaning.name) continue;
      const std::string_view word = spellingOf(mention.meaning.name);
      const std::size_t offset = opening->offsetOf(mention.at);
      if (isSpeltAt(opening->original, offset, word)) found.push_back({{offset, offset + word.size()}, &mention});
    }
  }
  std::ranges::stable_sort(found, {}, [](const auto& each) { return std::pair(each.first, !each.second->declares()); });
  found.erase(std::unique(found.begin(), found.end(), [](const auto& a, const auto& b) { return a.first == b.first; }),
              found.end());
  return found;
}

}  // namespace spry::ide
