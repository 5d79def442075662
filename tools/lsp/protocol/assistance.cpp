// Help at the cursor: completion, hover and signatures.
#include <algorithm>
#include <cctype>

#include "lsp/protocol/handlers.h"
#include "lsp/protocol/kinds.h"
#include "support/paths.h"

namespace spry::lsp {
namespace {

namespace fs = std::filesystem;

// Paragraphs for a hover. What comes from a shader never becomes markup.
class Markup {
 public:
  Markup(bool isMarkdown, const char* language) : isMarkdown_(isMarkdown), language_(language) {}

  void code(const std::string& text) {
    std::string fence = "```";
    while (text.find(fence) != std::string::npos) fence += fence;
    paragraph(isMarkdown_ ? fence + language_ + '\n' + text + '\n' + fence : text);
  }

  void prose(const std::string& text) {
    std::string escaped;
    for (const char c : text) {
      if (isMarkdown_ && c == '\n') escaped += "  ";
      if (isMarkdown_ && c != ',' && std::ispunct(static_cast<unsigned char>(c))) escaped += '\\';
      escaped += c;
    }
    paragraph(escaped);
  }

  Json toJson() const { return {{"kind", isMarkdown_ ? "markdown" : "plaintext"}, {"value", text_}}; }

 private:
  void paragraph(const std::string& text) { text_ += text_.empty() || text.empty() ? text : "\n\n" + text; }

  bool isMarkdown_;
  const char* language_;
  std::string text_;
};

// Each with whether it is a folder.
std::map<std::string, bool> namesForInclude(const ide::Completions::IncludePath& typed, const std::string& includer,
                                            const Setup& setup) {
  std::vector<std::string> folders = setup.includeFolders;
  if (!typed.isSystem) folders.push_back(folderOf(includer));
  std::map<std::string, bool> names;
  std::error_code error;
  for (const std::string& folder : folders) {
    for (fs::directory_iterator entry(tool::pathOf(pathFrom(folder, typed.folder)), error);
         entry != fs::directory_iterator(); entry.increment(error)) {
      const std::string name = tool::nameOf(entry->path().filename());
      if (!name.starts_with('.') && tool::nameOf(entry->path()) != includer) names[name] = entry->is_directory(error);
    }
  }
  return names;
}

Json complete(Server& server, const Json& params) {
  constexpr int kFile = 17;
  constexpr int kFolder = 19;
  const Question question(server, params);
  const ide::Completions completions = question.shader.complete(question.cursor);
  const Json range = server.toRange(*question.text, completions.replaced);
  Json items = Json::array();
  const auto add = [&](const std::string& name, int kind) -> Json& {
    Json& item = items.emplace_back();
    item["label"] = name;
    item["kind"] = kind;
    item["sortText"] = std::to_string(100'000 + items.size());
    item["textEdit"]["range"] = range;
    item["textEdit"]["newText"] = name;
    return item;
  };
  if (completions.includePath) {
    for (const auto& [name, isFolder] :
         namesForInclude(*completions.includePath, question.document.path(), *question.document.check().setup()))
      add(isFolder ? name + '/' : name, isFolder ? kFolder : kFile);
  }
  // Most signs that start a path or a semantic are operators elsewhere.
  const bool isUnasked = lookUp(params, {"context", "triggerCharacter"}).is_string() && !completions.isNarrow;
  for (const ide::Completion& completion : isUnasked ? std::span<const ide::Completion>() : completions.items) {
    Json& item = add(completion.name, rowOf(completion.kind).completionItem);
    if (!completion.detail.empty()) item["detail"] = completion.detail;
    if (!completion.comment.empty()) item["documentation"] = completion.comment;
    if (completion.prerequisite) item["additionalTextEdits"].push_back(server.toTextEdit(*completion.prerequisite));
  }
  return {{"isIncomplete", completions.hasMore || isUnasked}, {"items", std::move(items)}};
}

Json hover(Server& server, const Json& params) {
  const Question question(server, params);
  const std::optional<ide::Hover> found = question.shader.hover(question.cursor);
  if (!found) return {};
  const bool isHlsl = question.document.check().setup()->options.source.language == SourceLanguage::Hlsl;
  Markup markup(server.client.showsMarkdown, isHlsl ? "hlsl" : "glsl");
  markup.code(found->declaration);
  for (const ide::Placement& placement : found->placements)
    markup.prose(placement.text() + (placement.block.empty() ? "" : " in " + placement.block));
  markup.prose(found->comment);
  if (found->expansion) {
    markup.prose(found->expansion->empty() ? "Expands to nothing" : "Expands to");
    if (!found->expansion->empty()) markup.code(*found->expansion);
  }
  return {{"contents", markup.toJson()}, {"range", server.toRange(*question.text, found->range)}};
}

Json helpWithCall(Server& server, const Json& params) {
  const Question question(server, params);
  const std::optional<ide::CallHelp> help = question.shader.helpWithCall(question.cursor);
  if (!help) return {};
  const auto toSignature = [&](const ide::Signature& signature) {
    const Text label("", signature.text);
    const auto toParameter = [&](ide::Range range) {
      return Json{{"label",
                   {label.positionOf(range.start, server.client.encoding).character,
                    label.positionOf(range.end, server.client.encoding).character}}};
    };
    return Json{{"label", signature.text},
                {"documentation", signature.comment},
                {"parameters", toArray(signature.parameters, toParameter)}};
  };
  return {{"signatures", toArray(help->signatures, toSignature)},
          {"activeSignature", help->activeSignature},
          {"activeParameter", help->activeParameter}};
}

constexpr Handler kAssistanceRows[] = {
    {"textDocument/completion", complete, true},
    {"textDocument/hover", hover},
    {"textDocument/signatureHelp", helpWithCall, true},
};

}  // namespace

constinit const Handlers kAssistanceHandlers = kAssistanceRows;

}  // namespace spry::lsp
