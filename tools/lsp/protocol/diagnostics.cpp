// Diagnostics, pushed or pulled, with their fixes; and what else the client is told unasked.
#include "lsp/protocol/handlers.h"

namespace spry::lsp {
namespace {

Json toDiagnostic(Server& server, const ide::Finding& finding) {
  const auto toRelated = [&](const ide::Finding::Related& related) {
    return Json{{"location", server.toLocation(related.span)}, {"message", related.message}};
  };
  return {{"range", server.toRange(finding.span)},
          {"severity", finding.severity == Severity::Error ? 1 : 2},
          {"code", finding.code},
          {"source", "spry"},
          {"message", finding.message},
          {"relatedInformation", toArray(finding.related, toRelated)}};
}

// By path. Several open files may find the same fault in one header.
std::map<std::string, Json> gatherDiagnostics(Server& server) {
  std::map<std::string, Json> byFile;
  std::set<std::tuple<std::string, ide::Range, std::string>> seen;
  const auto add = [&](const ide::Finding& finding, const std::string& identity) {
    if (seen.emplace(finding.span.file, finding.span.range, identity).second)
      byFile[finding.span.file].push_back(toDiagnostic(server, finding));
  };
  for (auto& [path, file] : server.open) byFile[path] = Json::array();
  for (auto& [path, file] : server.open) {
    for (const ide::Finding& finding : file.document.check().findingsFor(path)) {
      add(finding, finding.message);
      if (finding.severity != Severity::Error || finding.span.file == path) continue;
      // An `#include` shows the first error that it leads to.
      for (const ide::Span& include : finding.includes) {
        add({Severity::Error,
             finding.code,
             "in " + fileNameOf(finding.span.file) + ": " + finding.message,
             include,
             {{finding.span, "the error is here"}}},
            "");
        if (include.file == path) break;
      }
    }
  }
  return byFile;
}

void publish(Server& server, const std::string& path, const Json& diagnostics) {
  Json params{{"uri", server.uriOf(path)}, {"diagnostics", diagnostics}};
  if (const auto file = server.open.find(path); file != server.open.end()) params["version"] = file->second.version;
  server.connection.notify("textDocument/publishDiagnostics", std::move(params));
}

void announceDiagnostics(Server& server) {
  std::map<std::string, Json> pushed = gatherDiagnostics(server);
  bool hasStalePull = false;
  for (auto& [path, file] : server.open) {
    if (!server.client.pullsDiagnostics) break;
    if (file.pulled && file.pulled->first == file.version && file.pulled->second != pushed[path]) {
      hasStalePull = true;
      file.pulled.reset();
    }
    pushed.erase(path);
  }
  if (hasStalePull) server.connection.request("workspace/diagnostic/refresh");
  for (const auto& [path, diagnostics] : server.published) {
    if (!pushed.contains(path)) publish(server, path, Json::array());
  }
  for (const auto& [path, diagnostics] : pushed) {
    const auto file = server.open.find(path);
    const bool isEdited = file != server.open.end() && file->second.announcedVersion != file->second.version;
    if (isEdited || server.published[path] != diagnostics) publish(server, path, diagnostics);
  }
  server.published = std::move(pushed);
}

void announceStatus(Server& server, OpenFile& file) {
  const Check& check = file.document.check();
  const auto toRange = [&](ide::Range range) { return server.toRange(*file.document.text(), range); };
  server.connection.notify("spry/status",
                           {{"uri", file.uri},
                            {"version", file.version},
                            {"permutation", file.document.labelOf(*check.setup())},
                            {"isGuessed", check.setup()->origin != Setup::Origin::Build},
                            {"inactive", toArray(check.shader().inactive(file.document.path()), toRange)}});
}

Json pullDiagnostics(Server& server, const Json& params) {
  OpenFile& file = server.fileOf(params);
  file.pulled = {file.version, std::move(gatherDiagnostics(server)[file.document.path()])};
  return {{"kind", "full"}, {"items", file.pulled->second}};
}

std::string titleOf(const ide::Edit& fix) {
  if (fix.text.empty()) return "Remove it";
  return (fix.span.range.start == fix.span.range.end ? "Insert '" : "Change to '") +
         fix.text.substr(fix.text.starts_with(' ') ? 1 : 0) + '\'';
}

Json codeActions(Server& server, const Json& params) {
  const Question question(server, params);
  const ide::Range asked = server.rangeOf(*question.text, params.at("range"));
  Json actions = Json::array();
  for (const ide::Finding& finding : question.shader.findings()) {
    const ide::Range range = finding.span.range;
    if (finding.span.file != question.cursor.file || range.start > asked.end || range.end < asked.start) continue;
    for (const ide::Edit& fix : finding.fixes) {
      actions.push_back({{"title", titleOf(fix)},
                         {"kind", "quickfix"},
                         {"isPreferred", finding.fixes.size() == 1},
                         {"diagnostics", Json::array({toDiagnostic(server, finding)})},
                         {"edit", server.toWorkspaceEdit({fix})}});
    }
  }
  return actions;
}

constexpr Handler kDiagnosticRows[] = {{"textDocument/diagnostic", pullDiagnostics},
                                       {"textDocument/codeAction", codeActions}};

}  // namespace

constinit const Handlers kDiagnosticHandlers = kDiagnosticRows;

void announceChanges(Server& server) {
  bool hasNews = server.hasClosedFile;
  for (auto& [path, file] : server.open) {
    file.document.check();
    hasNews |= file.announcedCheck != file.document.checkCount() || file.announcedVersion != file.version;
    if (server.connection.hasWaiting()) return;
  }
  for (const std::string& problem : server.project.takeProblems()) server.showWarning(problem);
  if (!hasNews) return;
  server.hasClosedFile = false;
  announceDiagnostics(server);
  // After an edit of its own, the client asks about a file again anyway.
  bool hasChangedUnseen = false;
  for (auto& [path, file] : server.open) {
    const bool isEdited = std::exchange(file.announcedVersion, file.version) != file.version;
    if (std::exchange(file.announcedCheck, file.document.checkCount()) == file.document.checkCount()) continue;
    hasChangedUnseen |= !isEdited;
    if (server.client.showsStatus) announceStatus(server, file);
  }
  if (hasChangedUnseen && server.client.refreshesTokens) server.connection.request("workspace/semanticTokens/refresh");
  if (hasChangedUnseen && server.client.refreshesHints) server.connection.request("workspace/inlayHint/refresh");
}

}  // namespace spry::lsp
