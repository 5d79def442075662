// A kept compile, and the ways between its locations and the text that an editor has.
#pragma once

#include <unordered_map>

#include "driver/analysis.h"
#include "ide/pieces.h"
#include "ide/recording.h"
#include "spry/ide.h"

namespace spry::ide {

/// A byte of a file. A file that is read twice has two locations for it.
struct Spot {
  std::string_view file;
  std::size_t offset = 0;

  explicit operator bool() const { return file.data() != nullptr; }
  auto operator<=>(const Spot&) const = default;
};

/// A piece of a file.
struct Written {
  const Pieces* pieces = nullptr;
  std::size_t index = kNoPiece;

  explicit operator bool() const { return index != kNoPiece; }
  Range range() const { return (*pieces)[index].range; }
};

/// A source that owns its text.
struct Input {
  std::string name;
  std::string text;
  std::optional<Stage> stage;
  Options options;

  Source source() const { return {text, stage.value_or(Stage::Vertex), name, nullptr, stage.has_value()}; }
  /// The edits are in the order of their files' texts.
  Input edited(const std::vector<Edit>& edits) const;
};

/// HLSL's `vk::Name` is one name, which stands where its last part does.
std::string_view spellingOf(Name name);

struct Model {
  void analyse(Input given);

  const Result& result() const { return findings->result; }
  SourceManager& sources() const { return findings->workspace.sources; }
  TypeTable& types() const { return findings->tree.types; }
  /// As the source left it.
  const Language& language() const;
  bool isHlsl() const { return input.options.source.language == SourceLanguage::Hlsl; }

  /// One for each time that it was read.
  std::vector<const SourceFile*> openings(std::string_view file) const;
  /// Without any, for a file that was not read.
  const Pieces& piecesOf(std::string_view file) const;
  /// In the first reading of the file that does not skip it.
  Location locationOf(Cursor cursor) const;
  /// For an expansion, that of the outermost use. False for `None` and for the preamble.
  Spot spotOf(Location location) const;
  /// The parts of the file, by offset.
  std::vector<Range> rangesIn(const SourceFile& file, const std::vector<Stretch>& stretches) const;

  /// Where a name that has this location is written: there, or in the body of the macro that is expanded there.
  /// Nowhere, if it was pasted together.
  std::vector<Spot> spellingsOf(Name name, Location location) const;
  Written wordAt(Spot spot) const;
  /// The name in its declaration, unless a macro's body has that.
  Written declarationOf(const Meaning& meaning) const;

  std::vector<const Mention*> mentionsOf(std::string_view word) const;
  /// Those of the word that the cursor touches.
  std::vector<const Mention*> mentionsAt(Cursor cursor) const;
  /// Those that are written in the file's own code, by offset, with one for each place.
  std::vector<std::pair<Range, const Mention*>> mentionsIn(std::string_view file) const;

  Input input;
  Recording recording;
  Analysis analysis;
  Analysis::Findings* findings = nullptr;

 private:
  // Each is filled on first need.
  mutable std::map<std::string, Pieces, std::less<>> pieces_;
  mutable std::unordered_multimap<Location, const Macro*> macros_;
};

}  // namespace spry::ide
