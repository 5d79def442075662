#include <algorithm>
#include <deque>
#include <unordered_set>

#include "front/glsl/interface/layout_qualifiers.h"
#include "front/glsl/parse/attributes.h"
#include "front/hlsl/entry/semantics.h"
#include "front/hlsl/parse/keywords.h"
#include "ide/completion_site.h"
#include "ide/description.h"
#include "ide/visibility.h"
#include "ide/vocabulary.h"

namespace spry::ide {
namespace {

enum class Fit : std::uint8_t { Start, StartInOtherCase, Inside, Scattered, None };

Fit fitOf(std::string_view name, std::string_view typed) {
  if (name.starts_with(typed)) return Fit::Start;
  const auto isAlike = [](char a, char b) { return toLower(a) == toLower(b); };
  if (const auto found = std::search(name.begin(), name.end(), typed.begin(), typed.end(), isAlike);
      found != name.end())
    return found == name.begin() ? Fit::StartInOtherCase : Fit::Inside;
  for (const char c : name) typed.remove_prefix(!typed.empty() && isAlike(c, typed.front()) ? 1 : 0);
  return typed.empty() ? Fit::Scattered : Fit::None;
}

Terms named(std::initializer_list<const char*> names) {
  Terms terms;
  for (const char* name : names) terms.push_back({name});
  return terms;
}

// After the `#version` and `#extension` lines that the file starts with.
Edit enabling(const Pieces& pieces, std::string_view file, Extension extension) {
  const std::string_view text = pieces.text();
  const std::string_view lineBreak = text.find("\r\n") != std::string_view::npos ? "\r\n" : "\n";
  const std::string line = format("#extension {} : require", describe(extension).name);
  std::size_t last = kNoPiece;
  while (pieces.directiveOf(last + 1) == "version" || pieces.directiveOf(last + 1) == "extension") ++last;
  if (last == kNoPiece) return {{std::string(file), {}}, line + std::string(lineBreak)};
  std::size_t end = pieces[last].range.end;
  while (pieces.directiveAt(end + 1) != kNoPiece && end < text.size()) ++end;
  return {{std::string(file), {end, end}}, std::string(lineBreak) + line};
}

// Gathers the names that fit, and spells out only those that are kept.
class Completer {
 public:
  Completer(const Model& model, Cursor cursor)
      : model_(model),
        cursor_(cursor),
        pieces_(model.piecesOf(cursor.file)),
        site_(siteAt(pieces_, cursor.offset, model.isHlsl())) {}

  Completions complete(std::size_t mostItems) {
    Completions completions{.replaced = site_.typed, .isNarrow = site_.wants != Site::Wants::Anything};
    if (site_.wants == Site::Wants::IncludePath) {
      const std::size_t quote = pieces_[site_.previous].range.start;
      completions.includePath = {std::string(pieces_.text({quote + 1, site_.typed.start})),
                                 pieces_.text()[quote] == '<'};
    }
    gather();
    // Of two with one name, the first hides the other, or needs no extension.
    std::ranges::stable_sort(
        offers_, {}, [](const Offer& offer) { return std::pair(offer.fit, offer.extension != Extension::None); });
    std::unordered_set<std::string_view> seen;
    for (const Offer& offer : offers_) {
      if (!seen.insert(offer.name).second) continue;
      completions.hasMore = completions.items.size() == mostItems;
      if (completions.hasMore) break;
      completions.items.push_back(spellOut(offer));
    }
    return completions;
  }

 private:
  struct Offer {
    std::string_view name;
    Kind kind;
    const Meaning* meaning = nullptr;
    const Term* term = nullptr;
    Extension extension = Extension::None;
    Fit fit = Fit::None;
  };

  void gather() {
    using enum Site::Wants;
    switch (site_.wants) {
      case Nothing:
      case IncludePath: return;
      case Anything: return offerAllInScope();
      case Member: return offerMembers();
      case Macro: return offerMacros();
      case Directive: return offerDirectives();
      case Version:
        return offer({Kind::Keyword, named({"460", "450", "410", "330", "320 es", "310 es", "300 es", "100"})});
      case Extension: return offerExtensions();
      case ExtensionBehavior: return offer({Kind::Keyword, named({"require", "enable", "warn", "disable"})});
      case LayoutQualifier: return offer({Kind::Annotation, glsl::listLayoutQualifiers()});
      case Attribute:
        return offer({Kind::Annotation, model_.isHlsl() ? hlsl::listAttributes() : glsl::listAttributes()});
      case Semantic:
        offer({Kind::Annotation, hlsl::listSystemValues()});
        offer({Kind::Keyword, named({"register", "packoffset"})});
        return offer({Kind::Annotation, named({"POSITION", "NORMAL", "TANGENT", "TEXCOORD", "COLOR"})});
    }
  }

  void offer(Offer candidate) {
    if (site_.isOfVulkan && !consumePrefix(candidate.name, "vk::")) return;
    candidate.fit = fitOf(candidate.name, pieces_.text(site_.typed));
    if (candidate.fit != Fit::None && !candidate.name.starts_with("operator")) offers_.push_back(candidate);
  }

  void offer(const Meaning& meaning) { offer({meaning.name.text(), kindOf(meaning), &meaning}); }

  void offer(Glossary glossary) {
    for (const Term& term : glossaries_.emplace_back(std::move(glossary.terms))) {
      if (const std::optional<Extension> extension = extensionFor(model_, term.gate))
        offer({term.name, glossary.kind, nullptr, &term, *extension});
    }
  }

  Viewpoint viewpoint() const { return {model_, {cursor_.file, site_.typed.start}}; }

  void offerAllInScope() {
    const Viewpoint here = viewpoint();
    // An engine's headers have thousands of names, which must not crowd out the language's own.
    const std::vector<Viewpoint::Visible> visible = here.declarations();
    const auto isNear = [&](const Viewpoint::Visible& each) {
      return here.scopes()[each.distance] != ScopeId::Global ||
             model_.spotOf(each.meaning->location).file == cursor_.file;
    };
    for (const Viewpoint::Visible& each : visible) {
      if (isNear(each)) offer(*each.meaning);
    }
    offerWordsOfUnreadCode();
    for (Glossary& glossary : builtinNames(model_)) offer(std::move(glossary));
    for (const Viewpoint::Visible& each : visible) {
      if (!isNear(each)) offer(*each.meaning);
    }
  }

  // Nothing is known of the names in an inactive branch, or in a template that has no instance.
  void offerWordsOfUnreadCode() {
    for (const SourceFile* file : model_.openings(cursor_.file)) {
      for (const auto* stretches : {&model_.recording.postponedText, &model_.recording.skippedText}) {
        for (const Range range : model_.rangesIn(*file, *stretches)) {
          if (range.start > cursor_.offset || range.end < cursor_.offset) continue;
          const std::size_t first = pieces_.firstOfDeclaration(pieces_.before(range.start + 1), false);
          for (std::size_t i = site_.previous; i != first - 1 && i < pieces_.size(); --i) {
            if (pieces_.isWord(i) && pieces_.isWord(i - 1) && pieces_.isAnyOf(i + 1, "=;,)[:") &&
                pieces_.spelling(i - 1) != "return")
              offer({pieces_.spelling(i), Kind::Variable});
          }
          return;
        }
      }
    }
  }

  void offerMembers() {
    for (const Selection* selection : selectionsAt(model_, cursor_.file, site_.previous)) {
      for (const Meaning& member : members_.emplace_back(membersOf(model_, *selection))) offer(member);
      for (Glossary& glossary : selection->whole ? builtinMembers(model_, selection->whole) : std::vector<Glossary>())
        offer(std::move(glossary));
      if (!selection->whole || !selection->whole->isError()) return;
    }
  }

  void offerMacros() {
    for (const Viewpoint::Visible& each : viewpoint().declarations()) {
      if (each.meaning->macro) offer(*each.meaning);
    }
    if (!pieces_.directiveOf(site_.previous).ends_with("def")) offer({"defined", Kind::Keyword});
    if (!model_.isHlsl()) offerExtensions();
  }

  void offerDirectives() {
    offer({Kind::Keyword, named({"define", "include", "if", "ifdef", "ifndef", "else", "elif", "endif", "undef",
                                 "pragma", "error", "line"})});
    if (!model_.isHlsl()) offer({Kind::Keyword, named({"version", "extension"})});
  }

  void offerExtensions() {
    for (const ExtensionInfo& info : allExtensions()) {
      if (model_.language().canEnable(findExtension(info.name))) offer({info.name, Kind::Annotation});
    }
  }

  Completion spellOut(const Offer& offer) const {
    Completion item{std::string(offer.name), offer.kind};
    if (offer.meaning) {
      item.detail = describe(model_, *offer.meaning);
      item.comment = commentOf(model_, *offer.meaning);
    } else if (offer.term) {
      item.detail = describe(*offer.term, offer.kind);
      if (offer.kind < Kind::Type && offer.kind != Kind::Member) item.comment = summaryOf(offer.name);
    }
    if (offer.extension != Extension::None) item.prerequisite = enabling(pieces_, cursor_.file, offer.extension);
    return item;
  }

  const Model& model_;
  Cursor cursor_;
  const Pieces& pieces_;
  Site site_;
  std::vector<Offer> offers_;
  // What the offers point into.
  std::deque<Terms> glossaries_;
  std::deque<std::vector<Meaning>> members_;
};

}  // namespace

Completions Shader::complete(Cursor cursor, std::size_t mostItems) const {
  return Completer(*model_, cursor).complete(mostItems);
}

}  // namespace spry::ide
