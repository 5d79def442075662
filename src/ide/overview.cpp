// What an editor shows for a whole file: its outline, the kind of each name, hints, and what is inactive.
#include <algorithm>

#include "ide/description.h"
#include "ide/placements.h"

namespace spry::ide {
namespace {

// The head of a template does not say what it makes until it has an instance.
Kind kindAt(const Pieces& pieces, std::size_t word, const Meaning& meaning) {
  return meaning.kind == Meaning::Kind::Template && pieces.isAnyOf(word + 1, "(") ? Kind::Function : kindOf(meaning);
}

// A template's parameters come before its name.
std::set<ScopeId> scopesOfTemplates(const Model& model, std::string_view file) {
  std::set<ScopeId> scopes;
  const Pieces& pieces = model.piecesOf(file);
  for (const ScopeText& scope : model.recording.scopes) {
    const Spot start = model.spotOf(scope.text.first);
    if (start.file == file && pieces.spelling(pieces.wordAt(start.offset)) == "template") scopes.insert(scope.id);
  }
  return scopes;
}

void insertNested(std::vector<Symbol>& siblings, Symbol symbol) {
  Symbol* last = siblings.empty() ? nullptr : &siblings.back();
  if (!last || symbol.nameRange.end > last->range.end) return siblings.push_back(std::move(symbol));
  // What is left is a parameter or a local.
  if (last->kind != Kind::Type && last->kind != Kind::Block && last->kind != Kind::Namespace) return;
  symbol.range = {std::max(symbol.range.start, last->range.start), std::min(symbol.range.end, last->range.end)};
  insertNested(last->children, std::move(symbol));
}

void addParameterHints(const Pieces& pieces, std::size_t callee, const Function& function,
                       std::vector<InlayHint>& hints) {
  const std::span<Variable* const> parameters = writtenParameters(function);
  if (parameters.size() < 2 || !pieces.isAnyOf(callee + 1, "(") || pieces[callee + 1].partner == kNoPiece) return;
  const std::vector<std::size_t> starts = pieces.itemsOf(callee + 1, pieces[callee + 1].partner);
  // A macro among the arguments may stand for several.
  if (starts.size() - 1 != parameters.size()) return;
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    const Name name = parameters[i]->name;
    if (name && pieces.spelling(starts[i + 1] - 2) != name.text())
      hints.push_back({pieces[starts[i]].range.start, format("{}:", name), true});
  }
}

std::string placementHint(std::vector<Placement> placements) {
  std::vector<std::string> texts;
  for (Placement& placement : placements) {
    // The block has its own hint.
    if (placement.offset) placement.set = placement.binding = std::nullopt;
    if (std::ranges::count(texts, placement.text()) == 0) texts.push_back(placement.text());
  }
  return join(texts, " | ");
}

// Behind the declaration, or before a block's brace.
std::size_t hintOffset(const Pieces& pieces, std::size_t name) {
  std::size_t last = name;
  while (last + 1 < pieces.size() && !pieces.isAnyOf(last, ";") && !pieces.isAnyOf(last + 1, "{},)") &&
         !pieces[last + 1].startsLine)
    last = pieces.isAnyOf(last + 1, "([") ? std::min(pieces[last + 1].partner, pieces.size() - 1) : last + 1;
  return pieces[last].range.end;
}

std::vector<Range> common(const std::vector<Range>& a, const std::vector<Range>& b) {
  std::vector<Range> both;
  for (auto x = a.begin(), y = b.begin(); x != a.end() && y != b.end(); ++(x->end < y->end ? x : y)) {
    if (const Range overlap{std::max(x->start, y->start), std::min(x->end, y->end)}; overlap.start < overlap.end)
      both.push_back(overlap);
  }
  return both;
}

}  // namespace

std::vector<Symbol> Shader::outline(std::string_view file) const {
  const Pieces& pieces = model_->piecesOf(file);
  const std::set<ScopeId> templates = scopesOfTemplates(*model_, file);
  std::vector<Symbol> symbols;
  for (const auto& [range, mention] : model_->mentionsIn(file)) {
    const Meaning& meaning = mention->meaning;
    const std::size_t word = pieces.wordAt(range.start);
    // A namespace is declared only where it is first opened.
    if (word == kNoPiece || !(mention->declares() || pieces.spelling(word - 1) == "namespace") ||
        pieces.spelling(word - 2) == "using")
      continue;
    if (mention->declares() && templates.contains(*mention->scope)) continue;
    const Range whole{pieces[pieces.firstOfDeclaration(word, meaning.value != nullptr)].range.start,
                      pieces[pieces.lastOfDeclaration(word)].range.end};
    insertNested(symbols, {std::string(pieces.text(range)), kindAt(pieces, word, meaning), describe(*model_, meaning),
                           range, whole});
  }
  return symbols;
}

std::vector<NameToken> Shader::names(std::string_view file) const {
  const Pieces& pieces = model_->piecesOf(file);
  std::vector<NameToken> tokens;
  for (const auto& [range, mention] : model_->mentionsIn(file)) {
    const Meaning& meaning = mention->meaning;
    tokens.push_back({range, kindAt(pieces, pieces.wordAt(range.start), meaning), mention->declares(),
                      meaning.location == Location::None});
  }
  return tokens;
}

std::vector<InlayHint> Shader::hints(std::string_view file) const {
  const Pieces& pieces = model_->piecesOf(file);
  const Placements placements(*model_);
  std::vector<InlayHint> found;
  for (const auto& [range, mention] : model_->mentionsIn(file)) {
    const Meaning& meaning = mention->meaning;
    const std::size_t word = pieces.wordAt(range.start);
    if (word == kNoPiece) continue;
    if (meaning.function && !mention->declares()) addParameterHints(pieces, word, *meaning.function, found);
    // A block of GLSL has its hint at its first name.
    const bool isInstance = meaning.kind == Meaning::Kind::Variable && pieces.isAnyOf(word - 1, "}") && meaning.type &&
                            meaning.type->innermost()->isBlock();
    if (!mention->declares() || meaning.function || isInstance) continue;
    if (std::string text = placementHint(placements.of(meaning)); !text.empty())
      found.push_back({hintOffset(pieces, word), std::move(text)});
  }
  std::ranges::stable_sort(found, {}, &InlayHint::offset);
  return found;
}

std::vector<Range> Shader::inactive(std::string_view file) const {
  std::optional<std::vector<Range>> ranges;
  for (const SourceFile* opening : model_->openings(file)) {
    const std::vector<Range> own = model_->rangesIn(*opening, model_->recording.skippedText);
    ranges = ranges ? common(*ranges, own) : own;
  }
  constexpr std::string_view kBlanks = " \t\r\n";
  std::vector<Range> trimmed;
  for (const Range range : ranges.value_or(std::vector<Range>())) {
    const std::string_view text = model_->piecesOf(file).text(range);
    if (const std::size_t start = text.find_first_not_of(kBlanks); start != std::string_view::npos)
      trimmed.push_back({range.start + start, range.start + text.find_last_not_of(kBlanks) + 1});
  }
  return trimmed;
}

}  // namespace spry::ide
