#include "lsp/protocol/connection.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstdio>

#include "support/files.h"

namespace spry::lsp {
namespace {

constexpr std::string_view kLengthHeader = "content-length:";
constexpr std::size_t kLongestHeader = 1024;

// In lower case. Of a long one, only the end is kept: a header may follow the rest of a body whose length was wrong.
std::optional<std::string> readLine() {
  std::string line;
  for (int c = std::getchar(); c != '\n'; c = std::getchar()) {
    if (c == EOF) return std::nullopt;
    if (line.size() == 2 * kLongestHeader) line.erase(0, kLongestHeader);
    if (c != '\r') line += static_cast<char>(std::tolower(c));
  }
  return line;
}

// Nothing at the end of the input.
std::optional<std::string> readBody() {
  std::optional<std::size_t> length;
  for (bool hasHeader = false;; hasHeader = true) {
    std::optional<std::string> line = readLine();
    while (line && line->empty() && !hasHeader) line = readLine();
    if (!line) return std::nullopt;
    if (line->empty()) break;
    const std::size_t header = line->rfind(kLengthHeader);
    if (header == std::string::npos) continue;
    const std::size_t digits = std::min(line->find_first_not_of(' ', header + kLengthHeader.size()), line->size());
    std::size_t number = 0;
    if (std::from_chars(line->data() + digits, line->data() + line->size(), number).ec == std::errc()) length = number;
  }
  if (!length || *length > tool::kMostInputBytes)
    throw ProtocolError(ErrorCode::ParseError, "the header has no usable Content-Length");
  std::string body(*length, '\0');
  return std::fread(body.data(), 1, body.size(), stdin) == body.size() ? std::optional(std::move(body)) : std::nullopt;
}

// Nothing for a response.
std::optional<Message> decode(const std::string& body) {
  Json json = Json::parse(body, nullptr, false);
  if (json.is_discarded()) throw ProtocolError(ErrorCode::ParseError, "the message is not JSON");
  if (!json.contains("method") && (json.contains("result") || json.contains("error"))) return std::nullopt;
  const Json& id = lookUp(json, {"id"});
  Message message;
  if (id.is_string() || id.is_number()) message.id = id;
  if (!lookUp(json, {"method"}).is_string() || (json.contains("id") && !message.id)) {
    message.fault = {ErrorCode::InvalidRequest, "a request needs a method, and an id that is a number or a string"};
    return message;
  }
  message.method = json["method"];
  message.params = std::move(json["params"]);
  return message;
}

void send(Json message) {
  message["jsonrpc"] = "2.0";
  // A file on disk may hold any bytes.
  const std::string body = message.dump(-1, ' ', false, Json::error_handler_t::replace);
  const std::string whole = "Content-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body;
  std::fwrite(whole.data(), 1, whole.size(), stdout);
  std::fflush(stdout);
}

}  // namespace

const Json& lookUp(const Json& value, std::initializer_list<const char*> keys) {
  static const Json kNull;
  const Json* found = &value;
  for (const char* key : keys) found = found->contains(key) ? &found->at(key) : &kNull;
  return *found;
}

Connection::Connection() : reader_([this] { readAll(); }) {}

Connection::~Connection() { reader_.join(); }

void Connection::readAll() {
  for (bool isLast = false; !isLast;) {
    try {
      const std::optional<std::string> body = readBody();
      std::optional<Message> message = body ? decode(*body) : std::nullopt;
      isLast = !body || (message && message->method == "exit");
      if (message) accept(std::move(*message));
    } catch (const ProtocolError& error) {
      accept({.fault = error});
    }
  }
  const std::lock_guard lock(mutex_);
  hasEnded_ = true;
  arrived_.notify_one();
}

void Connection::accept(Message message) {
  const std::lock_guard lock(mutex_);
  if (message.method != "$/cancelRequest" || message.id) {
    waiting_.push_back(std::move(message));
    return arrived_.notify_one();
  }
  const auto cancel = [&](Message& other) {
    other.isCancelled |= other.id && *other.id == lookUp(message.params, {"id"});
  };
  std::ranges::for_each(waiting_, cancel);
  if (current_) cancel(*current_);
}

const Message* Connection::next() {
  std::unique_lock lock(mutex_);
  arrived_.wait(lock, [this] { return hasEnded_ || !waiting_.empty(); });
  if (waiting_.empty()) return nullptr;
  current_ = std::move(waiting_.front());
  waiting_.pop_front();
  return &*current_;
}

bool Connection::hasWaiting() {
  const std::lock_guard lock(mutex_);
  return !waiting_.empty();
}

bool Connection::isCurrentCancelled() {
  const std::lock_guard lock(mutex_);
  return current_->isCancelled;
}

bool Connection::hasWaitingChangeOf(const Json& uri) {
  const std::lock_guard lock(mutex_);
  return uri.is_string() && std::ranges::any_of(waiting_, [&](const Message& message) {
           return message.method == "textDocument/didChange" && lookUp(message.params, {"textDocument", "uri"}) == uri;
         });
}

void Connection::respond(const Json& id, Json result) { send({{"id", id}, {"result", std::move(result)}}); }

void Connection::respond(const Json& id, const ProtocolError& error) {
  send({{"id", id}, {"error", {{"code", static_cast<int>(error.code)}, {"message", error.what()}}}});
}

void Connection::notify(const char* method, Json params) { send({{"method", method}, {"params", std::move(params)}}); }

void Connection::request(const char* method, Json params) {
  Json message{{"id", ++requestCount_}, {"method", method}};
  if (!params.is_null()) message["params"] = std::move(params);
  send(std::move(message));
}

}  // namespace spry::lsp
