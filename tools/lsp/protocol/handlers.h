// Each file beside this one handles some of the protocol's methods, and lists them in a table.
#pragma once

#include <span>

#include "lsp/protocol/server.h"

namespace spry::lsp {

struct Handler {
  std::string_view method;
  /// What it returns for a notification is dropped.
  Json (*handle)(Server& server, const Json& params);
  /// It is answered although the text has changed since: the client narrows the answer down as typing goes on.
  bool outlastsEdits = false;
};

using Handlers = std::span<const Handler>;

extern const Handlers kLifecycleHandlers;
extern const Handlers kDiagnosticHandlers;
extern const Handlers kAssistanceHandlers;
extern const Handlers kNavigationHandlers;
extern const Handlers kOverviewHandlers;
extern const Handlers kCommandHandlers;

Json semanticTokenLegend();
Json commandNames();

/// Compiles what is out of date, and tells the client what has changed. It gives way to a message that arrives.
void announceChanges(Server& server);

}  // namespace spry::lsp
