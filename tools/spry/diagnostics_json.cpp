#include "diagnostics_json.h"

#include "support/json.h"

namespace spry::tool {
namespace {

// By `Invalidity`.
constexpr const char* kInvalidities[] = {"", "conditional", "pipeline", "client", "spirv"};

void writePosition(JsonWriter& json, const Position& position) {
  json.key("file").string(position.file);
  json.key("line").number(position.line);
  json.key("column").number(position.column);
  json.key("endColumn").number(position.endColumn);
}

void writeMessage(JsonWriter& json, std::string_view message, const Position& position) {
  json.key("message").string(message);
  writePosition(json, position);
}

void writeFix(JsonWriter& json, const Fix& fix) {
  writePosition(json, fix.position);
  json.key("replacement").string(fix.replacement);
}

void writeDiagnostic(JsonWriter& json, const Diagnostic& diagnostic) {
  json.key("severity").string(diagnostic.severity == Severity::Error ? "error" : "warning");
  json.key("code").string(diagnostic.code);
  json.key("token").string(diagnostic.token);
  writeMessage(json, diagnostic.message, diagnostic.position);
  if (diagnostic.invalidity != Invalidity::None)
    json.key("invalidity").string(kInvalidities[static_cast<int>(diagnostic.invalidity)]);
  json.key("notes").array(diagnostic.notes, [&](const Note& note) {
    json.object([&] { writeMessage(json, note.message, note.position); });
  });
  json.key("fixes").array(diagnostic.fixes, [&](const Fix& fix) { json.object([&] { writeFix(json, fix); }); });
}

}  // namespace

std::string diagnosticsAsJson(std::span<const Diagnostic> diagnostics) {
  JsonWriter json;
  json.array(diagnostics,
             [&](const Diagnostic& diagnostic) { json.object([&] { writeDiagnostic(json, diagnostic); }); });
  return json.text();
}

}  // namespace spry::tool
