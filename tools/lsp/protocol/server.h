// The state that the handlers of messages share, and the protocol's forms of what `ide` gives.
#pragma once

#include "lsp/project/document.h"
#include "lsp/project/searches.h"
#include "lsp/protocol/connection.h"

namespace spry::lsp {

struct ClientAbilities {
  Encoding encoding = Encoding::Utf16;
  bool showsMarkdown = false;
  /// It asks for diagnostics, and can be told to ask again.
  bool pullsDiagnostics = false;
  bool refreshesTokens = false;
  bool refreshesHints = false;
  bool watchesFiles = false;
  bool nestsSymbols = false;
  /// It takes `spry/status`, and dims the inactive branches itself.
  bool showsStatus = false;
};

struct OpenFile {
  Document document;
  /// As the client spells it.
  std::string uri;
  int version = 0;

  // What the client has been told.
  std::optional<int> announcedVersion{};
  int announcedCheck = 0;
  /// The version that it last pulled diagnostics for, and what it got.
  std::optional<std::pair<int, Json>> pulled{};
};

struct Server {
  enum class Phase { Starting, Running, ShutDown };

  Connection connection;
  Phase phase = Phase::Starting;
  ClientAbilities client;
  Files files;
  Project project{files};
  SymbolIndex symbols;
  /// These two are by canonical path.
  std::map<std::string, OpenFile> open;
  std::map<std::string, Json> published;
  /// Since diagnostics were last published.
  bool hasClosedFile = false;

  /// That of `params.textDocument`.
  OpenFile& fileOf(const Json& params);
  std::string uriOf(const std::string& path) const;
  Heartbeat heartbeat();
  void showWarning(const std::string& text);

  std::size_t offsetOf(const Text& text, const Json& position) const;
  ide::Range rangeOf(const Text& text, const Json& range) const;
  Json toPosition(const Text& text, std::size_t offset) const;
  Json toRange(const Text& text, ide::Range range) const;
  Json toRange(const ide::Span& span);
  Json toLocation(const ide::Span& span);
  Json toTextEdit(const ide::Edit& edit);
  Json toWorkspaceEdit(const std::vector<ide::Edit>& edits);
};

Position positionOf(const Json& position);

/// The document and the position of a request.
struct Question {
  Question(Server& server, const Json& params);

  Document& document;
  const ide::Shader& shader;
  TextPointer text;
  /// At the start, if the request has no position.
  ide::Cursor cursor;
};

template <class Items, class Convert>
Json toArray(const Items& items, Convert convert) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(convert(item));
  return array;
}

}  // namespace spry::lsp
