// From a name to the other places that have it, and renaming them all.
#include "lsp/protocol/handlers.h"
#include "lsp/protocol/kinds.h"

namespace spry::lsp {
namespace {

template <std::vector<ide::Span> (ide::Shader::*Find)(ide::Cursor) const>
Json goTo(Server& server, const Json& params) {
  const Question question(server, params);
  return toArray((question.shader.*Find)(question.cursor),
                 [&](const ide::Span& span) { return server.toLocation(span); });
}

Json highlights(Server& server, const Json& params) {
  const Question question(server, params);
  const std::optional<ide::Search> search = ide::Search::at(question.shader, question.cursor);
  Json found = Json::array();
  for (const ide::Search::Occurrence& each : search ? search->occurrences() : std::vector<ide::Search::Occurrence>()) {
    if (each.span.file == question.cursor.file) found.push_back({{"range", server.toRange(each.span)}});
  }
  return found;
}

std::optional<ProjectSearch> searchProject(Server& server, const Json& params) {
  const Question question(server, params);
  std::optional<ide::Search> search = ide::Search::at(question.shader, question.cursor);
  if (!search) return std::nullopt;
  return ProjectSearch(std::move(*search), question.document.check().setup(), server.project, server.files,
                       server.heartbeat());
}

Json references(Server& server, const Json& params) {
  const std::optional<ProjectSearch> search = searchProject(server, params);
  Json found = Json::array();
  for (const ide::Search::Occurrence& each :
       search ? search->found().occurrences() : std::vector<ide::Search::Occurrence>()) {
    if (!each.declares || lookUp(params, {"context", "includeDeclaration"}) != false)
      found.push_back(server.toLocation(each.span));
  }
  return found;
}

ProjectSearch searchForRename(Server& server, const Json& params) {
  std::optional<ProjectSearch> search = searchProject(server, params);
  if (!search) throw ProtocolError(ErrorCode::RequestFailed, "There is no name here that the compiler has resolved");
  return std::move(*search);
}

void refuseFor(const ide::Search& search, const std::string& reason) {
  if (!reason.empty())
    throw ProtocolError(ErrorCode::RequestFailed, "Cannot rename '" + search.name() + "': " + reason);
}

Json prepareRename(Server& server, const Json& params) {
  const ProjectSearch search = searchForRename(server, params);
  refuseFor(search.found(), search.found().obstacle());
  return server.toRange(*server.fileOf(params).document.text(), search.found().range());
}

Json rename(Server& server, const Json& params) {
  const std::string newName = params.at("newName");
  ProjectSearch search = searchForRename(server, params);
  refuseFor(search.found(), search.objection(newName));
  std::string unread;
  for (const std::string& file : search.unreadFiles()) unread += (unread.empty() ? "" : ", ") + fileNameOf(file);
  if (!unread.empty())
    server.showWarning('\'' + search.found().name() + "' is left as it is in what no permutation includes: " + unread);
  return server.toWorkspaceEdit(search.found().edits(newName));
}

Json workspaceSymbols(Server& server, const Json& params) {
  const std::vector<SymbolIndex::Match> matches =
      server.symbols.find(params.at("query"), server.project, server.files, server.heartbeat());
  return toArray(matches, [&](const SymbolIndex::Match& match) {
    return Json{{"name", match.symbol->name},
                {"kind", rowOf(match.symbol->kind).symbol},
                {"containerName", match.container},
                {"location", server.toLocation({match.file, match.symbol->nameRange})}};
  });
}

constexpr Handler kNavigationRows[] = {
    {"textDocument/definition", goTo<&ide::Shader::definitions>},
    {"textDocument/declaration", goTo<&ide::Shader::declarations>},
    {"textDocument/typeDefinition", goTo<&ide::Shader::typeDefinitions>},
    {"textDocument/documentHighlight", highlights},
    {"textDocument/references", references},
    {"textDocument/prepareRename", prepareRename},
    {"textDocument/rename", rename},
    {"workspace/symbol", workspaceSymbols},
};

}  // namespace

constinit const Handlers kNavigationHandlers = kNavigationRows;

}  // namespace spry::lsp
