// From a name, or from an `#include`, to where it leads.
#include <algorithm>

#include "front/hlsl/types/types.h"
#include "ide/model.h"

namespace spry::ide {
namespace {

// A name that a macro makes leads to the use of that macro.
void addSpan(const Model& model, Location location, std::vector<Span>& spans) {
  const Spot spot = model.spotOf(location);
  const Written word = spot ? model.wordAt(spot) : Written{};
  if (!word) return;
  const Span span{std::string(spot.file), word.range()};
  if (std::ranges::count(spans, span) == 0) spans.push_back(span);
}

// A function is declared by each of its prototypes too.
std::vector<const Meaning*> declarationsOf(const Model& model, const Meaning& meaning) {
  std::vector<const Meaning*> found;
  for (const Mention* other :
       meaning.function ? model.mentionsOf(meaning.name.text()) : std::vector<const Mention*>()) {
    if (other->declares() && other->meaning.function == meaning.function) found.push_back(&other->meaning);
  }
  if (found.empty()) found.push_back(&meaning);
  return found;
}

const Type* declaredTypeIn(const Type* type) {
  type = type->innermost();
  return type->source && type->source->element ? declaredTypeIn(type->source->element) : type;
}

}  // namespace

std::vector<Span> Shader::declarations(Cursor cursor) const {
  std::vector<Span> spans;
  for (const Mention* mention : model_->mentionsAt(cursor)) {
    for (const Meaning* declared : declarationsOf(*model_, mention->meaning))
      addSpan(*model_, declared->location, spans);
  }
  return spans;
}

std::vector<Span> Shader::definitions(Cursor cursor) const {
  for (const Link& link : links(cursor.file)) {
    if (link.range.start <= cursor.offset && cursor.offset <= link.range.end) return {{link.file, {}}};
  }
  const auto hasBody = [&](const Meaning* function) {
    const Written name = model_->declarationOf(*function);
    return name && name.pieces->isAnyOf(name.pieces->lastOfDeclaration(name.index), "}");
  };
  std::vector<Span> spans;
  for (const Mention* mention : model_->mentionsAt(cursor)) {
    const std::vector<const Meaning*> all = declarationsOf(*model_, mention->meaning);
    const auto defined = std::ranges::find_if(all, hasBody);
    addSpan(*model_, (defined == all.end() ? all.front() : *defined)->location, spans);
  }
  return spans;
}

std::vector<Span> Shader::typeDefinitions(Cursor cursor) const {
  std::vector<Span> spans;
  for (const Mention* mention : model_->mentionsAt(cursor)) {
    const Type* type = mention->meaning.type ? declaredTypeIn(mention->meaning.type) : nullptr;
    if (type && type->record) addSpan(*model_, type->record->location, spans);
  }
  return spans;
}

std::vector<Link> Shader::links(std::string_view file) const {
  const Pieces& pieces = model_->piecesOf(file);
  std::map<Range, std::string_view> targets;
  for (const auto& [target, directive] : model_->recording.includes) {
    const Spot spot = model_->spotOf(directive);
    const std::size_t word = spot && spot.file == file ? pieces.wordAt(spot.offset) : kNoPiece;
    if (word != kNoPiece && word + 1 < pieces.size()) targets.emplace(pieces[word + 1].range, target.text());
  }
  std::vector<Link> found;
  for (const auto& [range, target] : targets) found.push_back({range, std::string(target)});
  return found;
}

}  // namespace spry::ide
