// `spry-lsp`: the Language Server Protocol, version 3.17, over the standard streams.
#include <algorithm>
#include <cstdio>

#include "lsp/protocol/handlers.h"
#include "support/platform.h"

namespace spry::lsp {
namespace {

const Handler* findHandler(std::string_view method) {
  for (const Handlers table : {kLifecycleHandlers, kDiagnosticHandlers, kAssistanceHandlers, kNavigationHandlers,
                               kOverviewHandlers, kCommandHandlers}) {
    if (const auto found = std::ranges::find(table, method, &Handler::method); found != table.end()) return &*found;
  }
  return nullptr;
}

Json dispatch(Server& server, const Message& message) try {
  if (server.phase == Server::Phase::Starting && message.method != "initialize")
    throw ProtocolError(ErrorCode::ServerNotInitialized, "the first request must be initialize");
  if (server.phase == Server::Phase::ShutDown)
    throw ProtocolError(ErrorCode::InvalidRequest, "the server has been shut down");
  const Handler* handler = findHandler(message.method);
  if (!handler) throw ProtocolError(ErrorCode::MethodNotFound, "there is no method " + message.method);
  server.heartbeat()();
  if (message.id && !handler->outlastsEdits &&
      server.connection.hasWaitingChangeOf(lookUp(message.params, {"textDocument", "uri"})))
    throw ProtocolError(ErrorCode::ContentModified, "the text has changed since");
  return handler->handle(server, message.params);
} catch (const ProtocolError&) {
  throw;
} catch (const Json::exception& error) {
  throw ProtocolError(ErrorCode::InvalidParams, error.what());
} catch (const std::exception& error) {
  throw ProtocolError(ErrorCode::InternalError, error.what());
}

void logError(Server& server, const std::string& text) {
  server.connection.notify("window/logMessage", {{"type", 1}, {"message", text}});
}

void handle(Server& server, const Message& message) {
  if (message.fault) return server.connection.respond(message.id.value_or(Json()), *message.fault);
  try {
    Json result = dispatch(server, message);
    if (message.id) server.connection.respond(*message.id, std::move(result));
  } catch (const ProtocolError& error) {
    if (message.id) return server.connection.respond(*message.id, error);
    if (error.code != ErrorCode::MethodNotFound && server.phase == Server::Phase::Running)
      logError(server, message.method + ": " + error.what());
  }
}

int serve() {
  tool::platform::useBinaryStreams();
  // Otherwise each compile would give its memory back, and fault it in again.
  tool::platform::claimHeap();
  tool::platform::expectLargeHeap();
  Server server;
  for (const Message* message = nullptr; (message = server.connection.next()) && message->method != "exit";) {
    server.files.lookAgain();
    handle(server, *message);
    try {
      if (server.phase == Server::Phase::Running && !server.connection.hasWaiting()) announceChanges(server);
    } catch (const std::exception& error) {
      logError(server, error.what());
    }
  }
  return server.phase == Server::Phase::ShutDown ? 0 : 1;
}

}  // namespace
}  // namespace spry::lsp

int main(int argc, char** argv) {
  const std::string_view argument = argc > 1 ? argv[1] : "--stdio";
  // Clients add arguments of their own after it.
  if (argument == "--stdio") return spry::lsp::serve();
  if (argument == "--version") return std::printf("spry-lsp %s\n", std::string(spry::version()).c_str()) < 0;
  const bool asksForHelp = argument == "--help" || argument == "-h";
  std::fputs(
      "Usage: spry-lsp [--stdio | --version]\n\nA language server for GLSL and HLSL. An editor starts it, and talks to "
      "it over its standard streams.\n",
      asksForHelp ? stdout : stderr);
  return asksForHelp ? 0 : 1;
}
