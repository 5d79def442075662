#include "ide/completion_site.h"

namespace spry::ide {
namespace {

using enum Site::Wants;

// `position` counts the pieces before the name, with the `#`.
Site::Wants inDirective(std::string_view name, std::size_t position) {
  if (position == 1) return Directive;
  if (name == "extension") return position == 2 ? Extension : position == 4 ? ExtensionBehavior : Nothing;
  if (name == "version") return position == 2 ? Version : Nothing;
  if (name == "define") return position == 2 ? Nothing : Anything;
  return name.starts_with("if") || name == "elif" || name == "undef" ? Macro : Nothing;
}

// An index follows a value. In GLSL, an attribute has two brackets.
bool opensAttributes(const Pieces& pieces, std::size_t open, bool isHlsl) {
  if (!pieces.isAnyOf(open, "[")) return false;
  if (pieces.isAnyOf(open - 1, "[")) return true;
  while (pieces.isAnyOf(open - 1, "]") && pieces[open - 1].partner != kNoPiece) open = pieces[open - 1].partner;
  return isHlsl && (pieces[open].startsLine || pieces.isAnyOf(open - 1, ";{}(,"));
}

// Its other uses are in `?:`, after a label and before a base.
bool leadsToSemantic(const Pieces& pieces, std::size_t colon) {
  for (std::size_t i = colon - 1; i < pieces.size() && pieces[i].directive == kNoPiece && !pieces.isAnyOf(i, ";{}");
       --i) {
    const std::string_view word = pieces.spelling(i);
    if (word == "?" || word == "case" || word == "default" || word == "struct" || word == "class" || word == "enum")
      return false;
  }
  return true;
}

Site::Wants inCode(const Pieces& pieces, std::size_t previous, bool isHlsl) {
  if (pieces.isAnyOf(previous, ".") || (isHlsl && pieces.endsScopeSign(previous))) return Member;
  if (isHlsl && pieces.isAnyOf(previous, ":") && leadsToSemantic(pieces, previous)) return Semantic;
  const std::size_t open = pieces.isAnyOf(previous, "([,") ? pieces.opener(previous) : kNoPiece;
  if (opensAttributes(pieces, open, isHlsl)) return Attribute;
  return !isHlsl && pieces.isAnyOf(open, "(") && pieces.spelling(open - 1) == "layout" ? LayoutQualifier : Anything;
}

}  // namespace

Site siteAt(const Pieces& pieces, std::size_t offset, bool isHlsl) {
  Site site{Nothing, {offset, offset}, pieces.before(offset)};
  if (offset > pieces.text().size() || pieces.isInComment(offset)) return site;
  const std::size_t last = site.previous;
  const std::string_view directive = pieces.directiveOf(pieces.directiveAt(offset));
  if (last != kNoPiece && pieces[last].range.end >= offset && pieces[last].sort != Piece::Sort::Sign) {
    const std::string_view start = pieces.text({pieces[last].range.start, offset});
    if (pieces[last].sort == Piece::Sort::String) {
      site.typed.start -= start.size() - 1 - start.find_last_of("\"<>/\\");
      if (directive == "include" && start.find_first_of("\">", 1) == std::string_view::npos) site.wants = IncludePath;
      return site;
    }
    if (pieces[last].sort == Piece::Sort::Number && directive != "version") return site;
    site.typed.start = pieces[last].range.start;
    --site.previous;
  }
  const std::size_t hash = pieces.directiveAt(offset);
  site.wants = hash == kNoPiece ? Anything : inDirective(directive, site.previous + 1 - hash);
  if (site.wants != Anything) return site;
  site.isOfVulkan = isHlsl && pieces.endsScopeSign(site.previous) && pieces.spelling(site.previous - 2) == "vk";
  site.wants = inCode(pieces, site.previous - (site.isOfVulkan ? 3 : 0), isHlsl);
  return site;
}

}  // namespace spry::ide
