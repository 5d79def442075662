#include <algorithm>

#include "ide/description.h"
#include "ide/placements.h"
#include "ide/visibility.h"
#include "ide/vocabulary.h"
#include "preprocess/macro_expander.h"

namespace spry::ide {
namespace {

constexpr std::size_t kLongestExpansion = 2000;
constexpr std::size_t kMostOverloads = 8;

// The preprocessor says what a use becomes, given the source with a mark on each side of it.
std::optional<std::string> expansionOf(const Model& model, std::string_view file, Written use, const Macro& macro) {
  constexpr std::string_view kMark = "spry_expansion_mark";
  const Pieces& pieces = *use.pieces;
  const bool takesArguments = macro.kind == Macro::Kind::Function;
  const bool isPlain = macro.kind == Macro::Kind::Object && !macro.pastes &&
                       std::ranges::count(macro.body, TokenKind::Identifier, &Token::kind) == 0;
  const std::size_t last = !takesArguments                      ? use.index
                           : pieces.isAnyOf(use.index + 1, "(") ? pieces[use.index + 1].partner
                                                                : kNoPiece;
  if (isPlain || last == kNoPiece || pieces[use.index].directive != kNoPiece) return std::nullopt;

  const auto markAt = [&](std::size_t offset) {
    return Edit{{std::string(file), {offset, offset}}, format(" {} ", kMark)};
  };
  const Input marked = model.input.edited({markAt(use.range().start), markAt(pieces[last].range.end)});
  const std::string text = Analysis().preprocessAndForget(marked.source(), marked.options).preprocessed;
  const std::size_t open = text.find(kMark);
  const std::size_t close = open == std::string::npos ? open : text.find(kMark, open + 1);
  if (close == std::string::npos) return std::nullopt;
  const std::size_t length = close - open - kMark.size();
  const Pieces between(std::string_view(text).substr(open + kMark.size(), std::min(length, kLongestExpansion)));
  return between.joined(0, between.size()) + (length > kLongestExpansion ? " ..." : "");
}

// HLSL's built-ins have no overloads of their own, so a use shows the rows that it was matched against.
std::string describeIntrinsic(const Model& model, const Meaning& meaning, const Terms& rows) {
  std::vector<std::string> lines;
  for (const Term& row : rows) {
    std::string line = signatureOf(row).text;
    if (row.name == meaning.name.text() && lines.size() < kMostOverloads && std::ranges::count(lines, line) == 0)
      lines.push_back(std::move(line));
  }
  return lines.empty() ? describe(model, meaning) : join(lines, "\n");
}

Terms rowsFor(const Model& model, std::string_view file, Written word, const Meaning& meaning) {
  if (!word.pieces->isAnyOf(word.index - 1, ".")) return builtinOverloads(model, meaning.name.text());
  const std::vector<const Selection*> selections = selectionsAt(model, file, word.index - 1);
  return selections.empty() ? Terms() : builtinMembers(model, selections.front()->whole).back().terms;
}

}  // namespace

std::optional<Hover> Shader::hover(Cursor cursor) const {
  const Model& model = *model_;
  const std::vector<const Mention*> mentions = model.mentionsAt(cursor);
  if (mentions.empty()) return std::nullopt;
  const Written word = model.wordAt({cursor.file, cursor.offset});
  const Mention& mention = *mentions.front();
  const Meaning& meaning = mention.meaning;
  Hover hover{word.range(), describeFully(model, meaning), commentOf(model, meaning)};
  if (meaning.macro) {
    hover.expansion = expansionOf(model, cursor.file, word, *meaning.macro);
    if (hover.expansion && meaning.macro->kind == Macro::Kind::Object &&
        hover.declaration == format("#define {} {}", meaning.name, *hover.expansion))
      hover.expansion.reset();
  } else if (meaning.kind != Meaning::Kind::Function) {
    hover.placements = Placements(model).of(meaning);
  } else if (model.isHlsl() && meaning.location == Location::None) {
    hover.declaration = describeIntrinsic(model, meaning, rowsFor(model, cursor.file, word, meaning));
  }
  return hover;
}

}  // namespace spry::ide
