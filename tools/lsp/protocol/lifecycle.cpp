// Starting and stopping, and keeping up with the client's buffers and folders.
#include <algorithm>

#include "lsp/protocol/handlers.h"
#include "lsp/protocol/uri.h"

namespace spry::lsp {
namespace {

ClientAbilities abilitiesOf(const Json& given) {
  const auto lists = [&](std::initializer_list<const char*> keys, const char* item) {
    const Json& list = lookUp(given, keys);
    return std::any_of(list.begin(), list.end(), [&](const Json& each) { return each == item; });
  };
  const auto has = [&](std::initializer_list<const char*> keys) { return lookUp(given, keys) == true; };
  return {.encoding = lists({"general", "positionEncodings"}, "utf-8") ? Encoding::Utf8 : Encoding::Utf16,
          .showsMarkdown = lists({"textDocument", "hover", "contentFormat"}, "markdown"),
          .pullsDiagnostics = lookUp(given, {"textDocument", "diagnostic"}).is_object() &&
                              has({"workspace", "diagnostics", "refreshSupport"}),
          .refreshesTokens = has({"workspace", "semanticTokens", "refreshSupport"}),
          .refreshesHints = has({"workspace", "inlayHint", "refreshSupport"}),
          .watchesFiles = has({"workspace", "didChangeWatchedFiles", "dynamicRegistration"}),
          .nestsSymbols = has({"textDocument", "documentSymbol", "hierarchicalDocumentSymbolSupport"}),
          .showsStatus = has({"experimental", "spryStatus"})};
}

Json capabilitiesFor(const ClientAbilities& client) {
  Json all = Json::parse(R"({
    "textDocumentSync": {"openClose": true, "change": 2, "save": true},
    "completionProvider": {"triggerCharacters": [".", ":", "#", "\"", "<", "/"]},
    "signatureHelpProvider": {"triggerCharacters": ["(", ","]},
    "hoverProvider": true,
    "definitionProvider": true,
    "declarationProvider": true,
    "typeDefinitionProvider": true,
    "referencesProvider": true,
    "documentHighlightProvider": true,
    "documentSymbolProvider": true,
    "workspaceSymbolProvider": true,
    "foldingRangeProvider": true,
    "documentLinkProvider": {},
    "inlayHintProvider": true,
    "semanticTokensProvider": {"full": true},
    "renameProvider": {"prepareProvider": true},
    "codeActionProvider": {"codeActionKinds": ["quickfix"]},
    "documentFormattingProvider": true,
    "documentRangeFormattingProvider": true,
    "workspace": {"workspaceFolders": {"supported": true, "changeNotifications": true}}
  })");
  all["positionEncoding"] = client.encoding == Encoding::Utf8 ? "utf-8" : "utf-16";
  all["semanticTokensProvider"]["legend"] = semanticTokenLegend();
  all["executeCommandProvider"]["commands"] = commandNames();
  if (client.pullsDiagnostics)
    all["diagnosticProvider"] = {{"interFileDependencies", true}, {"workspaceDiagnostics", false}};
  return all;
}

Json initialize(Server& server, const Json& params) {
  if (server.phase != Server::Phase::Starting)
    throw ProtocolError(ErrorCode::InvalidRequest, "the server is initialized already");
  server.client = abilitiesOf(lookUp(params, {"capabilities"}));
  for (const Json& folder : lookUp(params, {"workspaceFolders"})) server.project.addRoot(pathOfUri(folder.at("uri")));
  if (lookUp(params, {"workspaceFolders"}).empty() && lookUp(params, {"rootUri"}).is_string())
    server.project.addRoot(pathOfUri(params["rootUri"]));
  server.phase = Server::Phase::Running;
  return {{"capabilities", capabilitiesFor(server.client)},
          {"serverInfo", {{"name", "spry-lsp"}, {"version", version()}}}};
}

Json initialized(Server& server, const Json&) {
  if (!server.client.watchesFiles) return {};
  // A header or a batch file may have any other suffix. A change to one of those is seen with the next message.
  server.connection.request("client/registerCapability", Json::parse(R"({"registrations": [{
    "id": "files", "method": "workspace/didChangeWatchedFiles", "registerOptions": {"watchers": [
      {"globPattern": "**/{spry,spry_commands,compile_commands}.json"},
      {"globPattern": "**/*.{glsl,hlsl,hlsli,h,inc,vert,tesc,tese,geom,frag,comp,task,mesh,rgen,rint,rahit,rchit,rmiss,rcall}"}
    ]}}]})"));
  return {};
}

Json shutDown(Server& server, const Json&) {
  server.phase = Server::Phase::ShutDown;
  return {};
}

Json didOpen(Server& server, const Json& params) {
  const Json& given = params.at("textDocument");
  const std::string path = pathOfUri(given.at("uri"));
  OpenFile file{{path, server.project, server.files}, given.at("uri"), given.at("version")};
  server.files.setBuffer(path, given.at("text"));
  server.open.erase(path);
  server.open.emplace(path, std::move(file));
  const Json& language = lookUp(given, {"languageId"});
  server.project.notice(path, language == "hlsl" ? std::optional(SourceLanguage::Hlsl) : std::nullopt);
  return {};
}

Json didChange(Server& server, const Json& params) {
  OpenFile& file = server.fileOf(params);
  file.version = params.at("textDocument").at("version");
  for (const Json& change : params.at("contentChanges")) {
    std::string text = change.at("text");
    if (const Json& range = lookUp(change, {"range"}); !range.is_null())
      text = file.document.text()->edited(positionOf(range.at("start")), positionOf(range.at("end")), text,
                                          server.client.encoding);
    server.files.setBuffer(file.document.path(), std::move(text));
  }
  return {};
}

Json didSave(Server& server, const Json& params) {
  server.project.refresh();
  server.fileOf(params).document.reconsider();
  return {};
}

Json didClose(Server& server, const Json& params) {
  const std::string path = server.fileOf(params).document.path();
  server.open.erase(path);
  server.files.dropBuffer(path);
  server.hasClosedFile = true;
  return {};
}

Json didChangeFiles(Server& server, const Json&) {
  server.project.refresh();
  return {};
}

Json didChangeFolders(Server& server, const Json& params) {
  for (const Json& folder : lookUp(params, {"event", "removed"}))
    server.project.removeRoot(pathOfUri(folder.at("uri")));
  for (const Json& folder : lookUp(params, {"event", "added"})) server.project.addRoot(pathOfUri(folder.at("uri")));
  return {};
}

constexpr Handler kLifecycleRows[] = {
    {"initialize", initialize},
    {"initialized", initialized},
    {"shutdown", shutDown},
    {"textDocument/didOpen", didOpen},
    {"textDocument/didChange", didChange},
    {"textDocument/didSave", didSave},
    {"textDocument/didClose", didClose},
    {"workspace/didChangeWatchedFiles", didChangeFiles},
    {"workspace/didChangeWorkspaceFolders", didChangeFolders},
};

}  // namespace

constinit const Handlers kLifecycleHandlers = kLifecycleRows;

}  // namespace spry::lsp
