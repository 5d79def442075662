#include "edits.h"

#include <algorithm>
#include <cctype>
#include <vector>

#include "vocabulary.h"

namespace spry::test {
namespace {

using Pieces = std::vector<std::string_view>;

enum class Kind : std::uint8_t { Space, Word, Operator, Other };

Kind kindOf(char c) {
  if (std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_') return Kind::Word;
  if (c == ' ' || c == '\n') return Kind::Space;
  return std::string_view("+-*/%<>&|^=!").find(c) != std::string_view::npos ? Kind::Operator : Kind::Other;
}

Pieces tokensOf(std::string_view text) {
  Pieces tokens;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
    const Kind kind = kindOf(text[start]);
    const bool isNumber = std::isdigit(static_cast<unsigned char>(text[start])) != 0;
    end = start + 1;
    while (end < text.size() && kind != Kind::Other && (kindOf(text[end]) == kind || (isNumber && text[end] == '.')))
      ++end;
    if (kind != Kind::Space) tokens.push_back(text.substr(start, end - start));
  }
  return tokens;
}

Pieces split(std::string_view text, char separator) {
  Pieces pieces;
  for (std::size_t start = 0; start < text.size(); start += pieces.back().size() + 1)
    pieces.push_back(text.substr(start, text.find(separator, start) - start));
  return pieces;
}

bool isListed(std::string_view list, std::string_view word) {
  for (std::size_t at = list.find(word); at != std::string_view::npos; at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

std::string join(std::initializer_list<std::string_view> parts) {
  std::string text;
  for (const std::string_view part : parts) text += part;
  return text;
}

class Editor {
 public:
  Editor(std::string_view input, std::string_view donor, std::minstd_rand& random)
      : input_(input),
        donor_(donor),
        random_(random),
        tokens_(tokensOf(input)),
        dialect_(input.find("#version") != std::string_view::npos ? kGlsl : kHlsl) {}

  std::string edit() {
    using Edit = std::string (Editor::*)();
    // An edit stands here as often as it should be chosen.
    static constexpr Edit kEdits[] = {
        &Editor::dropLines,    &Editor::dropLines,  &Editor::repeatLine, &Editor::borrowLine, &Editor::borrowWord,
        &Editor::borrowWord,   &Editor::changeHead, &Editor::swapToken,  &Editor::swapToken,  &Editor::swapToken,
        &Editor::swapToken,    &Editor::swapToken,  &Editor::swapAll,    &Editor::swapAll,    &Editor::dropToken,
        &Editor::addQualifier, &Editor::addPostfix, &Editor::wrap,       &Editor::wrap};
    return tokens_.size() < 3 ? std::string(input_) : (this->*kEdits[below(std::size(kEdits))])();
  }

 private:
  std::size_t below(std::size_t count) { return random_() % count; }
  std::string_view any(const Pieces& pieces) { return pieces.empty() ? "" : pieces[below(pieces.size())]; }
  std::string_view anyOf(std::string_view list) { return any(split(list, ' ')); }
  std::size_t offsetOf(std::string_view piece) const { return static_cast<std::size_t>(piece.data() - input_.data()); }

  std::string replace(std::string_view piece, std::string_view replacement) const {
    return std::string(input_).replace(offsetOf(piece), piece.size(), replacement);
  }

  // Most likely one of that kind.
  std::string_view anyToken(Kind kind) {
    std::string_view token = any(tokens_);
    for (int tries = 0; tries < 8 && kindOf(token[0]) != kind; ++tries) token = any(tokens_);
    return token;
  }

  std::string_view anyWord() { return anyToken(Kind::Word); }

  std::string_view peerOf(std::string_view token) {
    Pieces families;
    for (const std::string_view family : kFamilies) {
      if (isListed(family, token)) families.push_back(family);
    }
    for (const std::string_view family : {dialect_.types, dialect_.qualifiers}) {
      if (isListed(family, token)) families.push_back(family);
    }
    return families.empty() || below(8) == 0 ? anyToken(kindOf(token[0])) : anyOf(any(families));
  }

  // What is borrowed may need the donor's extensions.
  std::string withDonorExtensions(std::string text) const {
    const std::size_t place = text.find('\n', text.find("#version"));
    for (const std::string_view line : split(donor_, '\n')) {
      if (place != std::string::npos && line.starts_with("#extension") && text.find(line) == std::string::npos)
        text.insert(place, join({"\n", line}));
    }
    return text;
  }

  std::string dropLines() {
    const Pieces lines = split(input_, '\n');
    const std::size_t first = below(lines.size());
    const std::size_t last = std::min(first + (below(2) == 0 ? 0 : below(lines.size() / 3 + 1)), lines.size() - 1);
    return replace({lines[first].begin(), lines[last].end()}, "");
  }

  std::string insertLineOf(std::string_view text) {
    const std::string_view line = any(split(input_, '\n'));
    return replace(line, join({line, "\n", any(split(text, '\n'))}));
  }

  std::string repeatLine() { return insertLineOf(input_); }
  std::string borrowLine() { return withDonorExtensions(insertLineOf(donor_)); }

  // A word that the donor has between the same neighbours, or that starts alike: a call, a semantic, a built-in.
  std::string borrowWord() {
    constexpr std::size_t kPrefix = 3;
    const Pieces offered = tokensOf(donor_);
    const std::size_t at = 1 + below(tokens_.size() - 2);
    const std::string_view old = tokens_[at];
    Pieces fitting;
    for (std::size_t i = 1; i + 1 < offered.size(); ++i) {
      const bool isPlacedAlike = offered[i - 1] == tokens_[at - 1] && offered[i + 1] == tokens_[at + 1];
      if (offered[i] != old && (isPlacedAlike || offered[i].substr(0, kPrefix) == old.substr(0, kPrefix)))
        fitting.push_back(offered[i]);
    }
    return fitting.empty() ? swapToken() : withDonorExtensions(replace(old, any(fitting)));
  }

  std::string changeHead() {
    return below(2) == 0 ? replace(tokens_[0], anyOf(kStages)) : replace(tokens_[1], anyOf(kLetters));
  }

  std::string swapToken() {
    const std::string_view old = anyToken(below(5) == 0 ? Kind::Operator : Kind::Word);
    return replace(old, peerOf(old));
  }

  // A type that changes everywhere still fits its uses.
  std::string swapAll() {
    const std::string_view old = anyWord();
    const std::string_view replacement = peerOf(old);
    std::string text(input_);
    for (auto token = tokens_.rbegin(); token != tokens_.rend(); ++token) {
      if (*token == old) text.replace(offsetOf(*token), old.size(), replacement);
    }
    return text;
  }

  std::string dropToken() { return replace(any(tokens_), ""); }

  std::string addQualifier() {
    std::string_view word = anyWord();
    for (int tries = 0; tries < 8 && !isListed(dialect_.types, word); ++tries) word = anyWord();
    const bool isLayout = &dialect_ == &kGlsl && below(2) == 0;
    return replace(word, isLayout ? join({"layout(", anyOf(kLayouts), ") ", word})
                                  : join({anyOf(dialect_.qualifiers), " ", word}));
  }

  std::string addPostfix() {
    const std::string_view word = anyWord();
    return replace(word, join({word, anyOf(kPostfixes)}));
  }

  std::string wrap() {
    const std::string_view word = anyWord();
    const std::string_view other = anyWord();
    const std::string forms[] = {join({"(", other, ",", word, ")"}),
                                 join({"(", other, "==", other, "?", word, ":", word, ")"}),
                                 join({"(", word, anyOf(kOperators), other, ")"}),
                                 join({anyOf(dialect_.types), "(", word, ")"}),
                                 join({"((", other, ")", word, ")"}),
                                 join({anyOf("- ! ~ ++"), word}),
                                 join({word, ",", other})};
    return replace(word, forms[below(std::size(forms))]);
  }

  std::string_view input_;
  std::string_view donor_;
  std::minstd_rand& random_;
  Pieces tokens_;
  const Dialect& dialect_;
};

}  // namespace

std::string edited(std::string_view input, std::string_view donor, std::minstd_rand& random) {
  return Editor(input, donor, random).edit();
}

}  // namespace spry::test
