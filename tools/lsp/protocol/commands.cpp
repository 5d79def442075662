// What the user asks for by name: a view of the output, another permutation, or formatting.
#include <algorithm>

#include "lsp/protocol/handlers.h"
#include "support/other_programs.h"

namespace spry::lsp {
namespace {

[[noreturn]] void failWith(const Result& result) {
  const auto error = std::ranges::find(result.diagnostics, Severity::Error, &Diagnostic::severity);
  const std::string line = error == result.diagnostics.end() ? "" : render(*error);
  throw ProtocolError(ErrorCode::RequestFailed, line.empty() ? "This permutation is only checked, so it has no module"
                                                             : line.substr(0, line.size() - 1));
}

Json showSpirv(Document& document, const Json&) {
  const Result& result = document.check().shader().result();
  if (result.modules.empty()) failWith(result);
  return listing(result.modules.front().words);
}

Json showPreprocessed(Document& document, const Json&) {
  const Result result = document.check().shader().preprocess();
  if (!result.succeeded()) failWith(result);
  return result.preprocessed;
}

Json listPermutations(Document& document, const Json&) {
  return {
      {"current", document.labelOf(*document.check().setup())},
      {"all", toArray(document.permutations(), [&](const SetupPointer& setup) { return document.labelOf(*setup); })}};
}

Json choosePermutation(Document& document, const Json& arguments) {
  if (!document.choose(arguments.at(1)))
    throw ProtocolError(ErrorCode::InvalidParams, "the file has no such permutation");
  return {};
}

// The first argument of each is the document's URI.
constexpr std::pair<std::string_view, Json (*)(Document&, const Json&)> kCommands[] = {
    {"spry.spirv", showSpirv},
    {"spry.preprocessed", showPreprocessed},
    {"spry.permutations", listPermutations},
    {"spry.choosePermutation", choosePermutation},
};

Json execute(Server& server, const Json& params) {
  const std::string name = params.at("command");
  const auto* command = std::ranges::find(kCommands, name, [](const auto& each) { return each.first; });
  if (command == std::end(kCommands)) throw ProtocolError(ErrorCode::InvalidParams, "there is no command " + name);
  const std::string uri = params.at("arguments").at(0);
  return command->second(server.fileOf({{"textDocument", {{"uri", uri}}}}).document, params["arguments"]);
}

// It starts and ends between two lines, so never within a character or a line break.
ide::Edit differenceOf(const Text& text, std::string_view wanted) {
  const std::string_view old = text.body();
  const auto same = static_cast<std::size_t>(std::ranges::mismatch(old, wanted).in1 - old.begin());
  const std::size_t start = old.substr(0, same).rfind('\n') + 1;
  const auto lastDifference = std::mismatch(old.rbegin(), old.rend() - static_cast<std::ptrdiff_t>(start),
                                            wanted.rbegin(), wanted.rend() - static_cast<std::ptrdiff_t>(start))
                                  .first;
  const std::size_t end =
      std::min(old.find('\n', static_cast<std::size_t>(old.rend() - lastDifference)), old.size() - 1) + 1;
  return {{text.path(), {start, end}}, std::string(wanted.substr(start, wanted.size() - start - (old.size() - end)))};
}

Json format(Server& server, const Json& params) {
  const TextPointer text = server.fileOf(params).document.text();
  // The name leads it to the project's .clang-format. In a shader, the order of includes matters.
  std::vector<std::string> command{
      "clang-format", "--assume-filename=" + pathFrom(folderOf(text->path()), "shader.cpp"), "--sort-includes=false"};
  if (params.contains("range")) {
    const ide::Range range = server.rangeOf(*text, params["range"]);
    command.push_back("--offset=" + std::to_string(range.start));
    command.push_back("--length=" + std::to_string(std::max(range.end, range.start) - range.start));
  }
  const tool::ToolOutcome outcome = tool::runFilter(command, text->body(), "install it, and put it on PATH");
  if (outcome.kind != tool::ToolOutcome::Kind::Succeeded) throw ProtocolError(ErrorCode::RequestFailed, outcome.text);
  return outcome.text == text->body() ? Json::array()
                                      : Json::array({server.toTextEdit(differenceOf(*text, outcome.text))});
}

constexpr Handler kCommandRows[] = {
    {"workspace/executeCommand", execute},
    {"textDocument/formatting", format},
    {"textDocument/rangeFormatting", format},
};

}  // namespace

constinit const Handlers kCommandHandlers = kCommandRows;

Json commandNames() {
  return toArray(kCommands, [](const auto& command) { return command.first; });
}

}  // namespace spry::lsp
