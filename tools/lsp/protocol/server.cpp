#include "lsp/protocol/server.h"

#include "lsp/protocol/uri.h"

namespace spry::lsp {

Position positionOf(const Json& position) {
  if (!lookUp(position, {"line"}).is_number_unsigned() || !lookUp(position, {"character"}).is_number_unsigned())
    throw ProtocolError(ErrorCode::InvalidParams, "a position needs a line and a character, from 0");
  return {position["line"], position["character"]};
}

OpenFile& Server::fileOf(const Json& params) {
  const std::string uri = params.at("textDocument").at("uri");
  for (auto& [path, file] : open) {
    if (file.uri == uri) return file;
  }
  const auto found = open.find(pathOfUri(uri));
  if (found == open.end()) throw ProtocolError(ErrorCode::InvalidParams, uri + " is not open");
  return found->second;
}

std::string Server::uriOf(const std::string& path) const {
  const auto found = open.find(path);
  return found == open.end() ? uriOfPath(path) : found->second.uri;
}

Heartbeat Server::heartbeat() {
  return [this] {
    if (connection.isCurrentCancelled()) throw ProtocolError(ErrorCode::RequestCancelled, "cancelled");
  };
}

void Server::showWarning(const std::string& text) {
  constexpr int kWarning = 2;
  connection.notify("window/showMessage", {{"type", kWarning}, {"message", text}});
}

std::size_t Server::offsetOf(const Text& text, const Json& position) const {
  return text.offsetOf(positionOf(position), client.encoding);
}

ide::Range Server::rangeOf(const Text& text, const Json& range) const {
  return {offsetOf(text, range.at("start")), offsetOf(text, range.at("end"))};
}

Json Server::toPosition(const Text& text, std::size_t offset) const {
  const Position position = text.positionOf(offset, client.encoding);
  return {{"line", position.line}, {"character", position.character}};
}

Json Server::toRange(const Text& text, ide::Range range) const {
  return {{"start", toPosition(text, range.start)}, {"end", toPosition(text, range.end)}};
}

Json Server::toRange(const ide::Span& span) {
  const TextPointer text = files.read(span.file);
  return text ? toRange(*text, span.range) : toRange(Text(span.file, ""), {});
}

Json Server::toLocation(const ide::Span& span) { return {{"uri", uriOf(span.file)}, {"range", toRange(span)}}; }

Json Server::toTextEdit(const ide::Edit& edit) { return {{"range", toRange(edit.span)}, {"newText", edit.text}}; }

Json Server::toWorkspaceEdit(const std::vector<ide::Edit>& edits) {
  Json changes = Json::object();
  for (const ide::Edit& edit : edits) changes[uriOf(edit.span.file)].push_back(toTextEdit(edit));
  return {{"changes", std::move(changes)}};
}

Question::Question(Server& server, const Json& params)
    : document(server.fileOf(params).document),
      shader(document.check().shader()),
      text(document.text()),
      cursor{document.path(), params.contains("position") ? server.offsetOf(*text, params["position"]) : 0} {}

}  // namespace spry::lsp
