// JSON-RPC over the standard streams. A thread reads ahead, so that a request can be cancelled while it waits or runs.
#pragma once

#include <condition_variable>
#include <deque>
#include <mutex>
#include <nlohmann/json.hpp>
#include <optional>
#include <stdexcept>
#include <thread>

namespace spry::lsp {

using Json = nlohmann::json;

enum class ErrorCode {
  ParseError = -32700,
  InvalidRequest = -32600,
  MethodNotFound = -32601,
  InvalidParams = -32602,
  InternalError = -32603,
  ServerNotInitialized = -32002,
  RequestCancelled = -32800,
  ContentModified = -32801,
  RequestFailed = -32803,
};

/// Becomes the response to the request that is being handled.
struct ProtocolError : std::runtime_error {
  ProtocolError(ErrorCode errorCode, const std::string& message) : std::runtime_error(message), code(errorCode) {}

  ErrorCode code;
};

/// What lies at a path of keys; null if anything on the way is missing.
const Json& lookUp(const Json& value, std::initializer_list<const char*> keys);

struct Message {
  std::string method;
  /// Absent for a notification.
  std::optional<Json> id{};
  Json params{};
  /// It cannot be understood.
  std::optional<ProtocolError> fault{};
  bool isCancelled = false;
};

class Connection {
 public:
  Connection();
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  /// Waits for `exit`, or for the end of the input.
  ~Connection();

  /// Waits for the next. It lasts until this is called again. Null at the end of the input.
  const Message* next();
  bool hasWaiting();
  bool isCurrentCancelled();
  /// Whether a change to the document is waiting.
  bool hasWaitingChangeOf(const Json& uri);

  void respond(const Json& id, Json result);
  void respond(const Json& id, const ProtocolError& error);
  void notify(const char* method, Json params);
  /// Its response is ignored.
  void request(const char* method, Json params = {});

 private:
  void readAll();
  void accept(Message message);

  std::mutex mutex_;
  std::condition_variable arrived_;
  std::deque<Message> waiting_;
  std::optional<Message> current_;
  bool hasEnded_ = false;
  int requestCount_ = 0;
  std::thread reader_;
};

}  // namespace spry::lsp
