// What is shown all over a file: symbols, folds, links, colours and hints.
#include <algorithm>

#include "lsp/protocol/handlers.h"
#include "lsp/protocol/kinds.h"

namespace spry::lsp {
namespace {

std::vector<std::string_view> tokenTypes() {
  std::vector<std::string_view> types{"comment"};
  for (const KindRow& row : kKinds) {
    if (row.token != types.back()) types.push_back(row.token);
  }
  return types;
}

Json nestedSymbols(Server& server, const Text& text, const std::vector<ide::Symbol>& symbols) {
  return toArray(symbols, [&](const ide::Symbol& symbol) {
    return Json{{"name", symbol.name},
                {"detail", symbol.detail},
                {"kind", rowOf(symbol.kind).symbol},
                {"range", server.toRange(text, symbol.range)},
                {"selectionRange", server.toRange(text, symbol.nameRange)},
                {"children", nestedSymbols(server, text, symbol.children)}};
  });
}

void addFlatSymbols(Server& server, const std::string& path, const std::string& container,
                    const std::vector<ide::Symbol>& symbols, Json& out) {
  for (const ide::Symbol& symbol : symbols) {
    out.push_back({{"name", symbol.name},
                   {"kind", rowOf(symbol.kind).symbol},
                   {"containerName", container},
                   {"location", server.toLocation({path, symbol.range})}});
    addFlatSymbols(server, path, symbol.name, symbol.children, out);
  }
}

Json documentSymbols(Server& server, const Json& params) {
  const Question question(server, params);
  const std::vector<ide::Symbol> symbols = question.shader.outline(question.cursor.file);
  if (server.client.nestsSymbols) return nestedSymbols(server, *question.text, symbols);
  Json flat = Json::array();
  addFlatSymbols(server, question.document.path(), "", symbols, flat);
  return flat;
}

Json folds(Server& server, const Json& params) {
  // In the order of `ide::Fold::Kind`.
  constexpr const char* kFoldKinds[] = {nullptr, "comment", "imports", "region"};
  const TextPointer text = server.fileOf(params).document.text();
  const auto lineOf = [&](std::size_t offset) { return text->positionOf(offset, server.client.encoding).line; };
  return toArray(ide::foldsOf(text->body()), [&](const ide::Fold& fold) {
    Json range{{"startLine", lineOf(fold.range.start)}, {"endLine", lineOf(fold.range.end)}};
    if (const char* kind = kFoldKinds[static_cast<std::size_t>(fold.kind)]) range["kind"] = kind;
    return range;
  });
}

Json links(Server& server, const Json& params) {
  const Question question(server, params);
  return toArray(question.shader.links(question.cursor.file), [&](const ide::Link& link) {
    return Json{{"range", server.toRange(*question.text, link.range)}, {"target", server.uriOf(link.file)}};
  });
}

struct Token {
  ide::Range range;
  std::size_t type = 0;
  unsigned modifiers = 0;
};

// As comments, which is how a client that knows nothing of them dims them. A token has one line.
void addInactiveLines(const Question& question, std::vector<Token>& tokens) {
  const std::string_view text = question.text->body();
  for (const ide::Range range : question.shader.inactive(question.cursor.file)) {
    for (std::size_t start = range.start, end = 0; start < range.end; start = end + 1) {
      end = std::min(text.find_first_of("\r\n", start), range.end);
      if (end > start) tokens.push_back({{start, end}});
    }
  }
}

Json semanticTokens(Server& server, const Json& params) {
  const Question question(server, params);
  const std::vector<std::string_view> types = tokenTypes();
  std::vector<Token> tokens;
  if (!server.client.showsStatus) addInactiveLines(question, tokens);
  for (const ide::NameToken& name : question.shader.names(question.cursor.file)) {
    tokens.push_back(
        {name.range, static_cast<std::size_t>(std::ranges::find(types, rowOf(name.kind).token) - types.begin()),
         (name.declares ? 1U : 0U) | (name.kind == ide::Kind::Constant ? 2U : 0U) | (name.isBuiltIn ? 4U : 0U)});
  }
  std::ranges::sort(tokens, {}, &Token::range);
  std::vector<std::size_t> data;
  Position previous;
  std::size_t covered = 0;
  for (const Token& token : tokens) {
    if (token.range.start < covered) continue;
    const Position start = question.text->positionOf(token.range.start, server.client.encoding);
    const Position end = question.text->positionOf(covered = token.range.end, server.client.encoding);
    data.insert(data.end(),
                {start.line - previous.line, start.character - (start.line == previous.line ? previous.character : 0),
                 end.character - start.character, token.type, token.modifiers});
    previous = start;
  }
  return {{"data", data}};
}

Json inlayHints(Server& server, const Json& params) {
  constexpr int kParameter = 2;
  const Question question(server, params);
  const ide::Range asked = server.rangeOf(*question.text, params.at("range"));
  std::vector<ide::InlayHint> hints = question.shader.hints(question.cursor.file);
  std::erase_if(hints,
                [&](const ide::InlayHint& hint) { return hint.offset < asked.start || hint.offset > asked.end; });
  return toArray(hints, [&](const ide::InlayHint& hint) {
    Json json{{"position", server.toPosition(*question.text, hint.offset)}, {"label", hint.text}};
    json[hint.namesParameter ? "paddingRight" : "paddingLeft"] = true;
    if (hint.namesParameter) json["kind"] = kParameter;
    return json;
  });
}

constexpr Handler kOverviewRows[] = {
    {"textDocument/documentSymbol", documentSymbols},
    {"textDocument/foldingRange", folds},
    {"textDocument/documentLink", links},
    {"textDocument/semanticTokens/full", semanticTokens},
    {"textDocument/inlayHint", inlayHints},
};

}  // namespace

constinit const Handlers kOverviewHandlers = kOverviewRows;

Json semanticTokenLegend() {
  return {{"tokenTypes", tokenTypes()}, {"tokenModifiers", {"declaration", "readonly", "defaultLibrary"}}};
}

}  // namespace spry::lsp
