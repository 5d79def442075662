#include "analysis.h"

#include "host.h"
#include "support/files.h"
#include "support/json.h"

namespace spry::web {
namespace {

// By `ide::Kind`.
constexpr std::string_view kKinds[] = {"variable", "constant", "parameter", "member", "function", "method",
                                       "type",     "block",    "namespace", "macro",  "keyword",  "annotation"};

Units unitsOf(std::string_view text) { return Units(text, text.size() - tool::withoutByteOrderMark(text).size()); }

// Writes the answers of `ide`. A bare range is in the file that was asked about.
class AnswerWriter {
 public:
  AnswerWriter(const std::map<std::string, Units, std::less<>>& units, std::string_view file)
      : units_(units), file_(file) {}

  template <class Answer>
  std::string text(const Answer& answer) {
    value(answer);
    return json_.text();
  }

 private:
  template <class Value>
  void field(std::string_view key, const Value& each) {
    json_.key(key);
    value(each);
  }

  template <class Value>
  void value(const std::optional<Value>& each) {
    each ? value(*each) : json_.literal("null");
  }
  template <class Value>
  void value(const std::vector<Value>& all) {
    json_.array(all, [&](const Value& each) { value(each); });
  }
  template <class Record>
  void value(const Record& record) {
    json_.object([&] { fields(record); });
  }
  void value(const std::string& text) { json_.string(text); }
  void value(std::size_t number) { json_.literal(std::to_string(number)); }
  void value(bool isSet) { json_.boolean(isSet); }
  void value(ide::Kind kind) { json_.string(kKinds[static_cast<std::size_t>(kind)]); }
  void value(const ide::Placement& placement) { json_.string(placement.text()); }

  std::size_t inUnits(std::string_view file, std::size_t offset) const {
    const auto found = units_.find(file);
    return found == units_.end() ? offset : found->second.fromBytes(offset);
  }

  void fields(ide::Range range, std::string_view file) {
    field("start", inUnits(file, range.start));
    field("end", inUnits(file, range.end));
  }
  void fields(ide::Range range) { fields(range, file_); }

  void fields(const ide::Span& span) {
    field("file", span.file);
    fields(span.range, span.file);
  }

  void fields(const ide::Edit& edit) {
    fields(edit.span);
    field("text", edit.text);
  }

  void fields(const ide::Finding::Related& related) {
    fields(related.span);
    field("message", related.message);
  }

  void fields(const ide::Finding& finding) {
    fields(finding.span);
    json_.key("severity").string(finding.severity == Severity::Error ? "error" : "warning");
    field("code", finding.code);
    field("message", finding.message);
    field("related", finding.related);
    field("includes", finding.includes);
    field("fixes", finding.fixes);
  }

  void fields(const ide::Completion& completion) {
    field("name", completion.name);
    field("kind", completion.kind);
    field("detail", completion.detail);
    field("comment", completion.comment);
    field("prerequisite", completion.prerequisite);
  }

  void fields(const ide::Completions& completions) {
    fields(completions.replaced);
    field("items", completions.items);
    field("hasMore", completions.hasMore);
    field("isNarrow", completions.isNarrow);
    field("includeFolder", completions.includePath ? std::optional(completions.includePath->folder) : std::nullopt);
  }

  void fields(const ide::Hover& hover) {
    fields(hover.range);
    field("declaration", hover.declaration);
    field("comment", hover.comment);
    field("expansion", hover.expansion);
    field("placements", hover.placements);
  }

  void fields(const ide::Signature& signature) {
    field("text", signature.text);
    field("comment", signature.comment);
    json_.key("parameters").array(signature.parameters, [&](ide::Range range) {
      value(signature.text.substr(range.start, range.end - range.start));
    });
  }

  void fields(const ide::CallHelp& help) {
    field("signatures", help.signatures);
    field("activeSignature", help.activeSignature);
    field("activeParameter", help.activeParameter);
  }

  void fields(const ide::Search::Occurrence& occurrence) {
    fields(occurrence.span);
    field("declares", occurrence.declares);
  }

  void fields(const ide::Symbol& symbol) {
    fields(symbol.range);
    field("name", symbol.name);
    field("kind", symbol.kind);
    field("detail", symbol.detail);
    field("nameRange", symbol.nameRange);
    field("children", symbol.children);
  }

  void fields(const ide::NameToken& name) {
    fields(name.range);
    field("kind", name.kind);
    field("declares", name.declares);
    field("isBuiltIn", name.isBuiltIn);
  }

  void fields(const ide::InlayHint& hint) {
    field("offset", inUnits(file_, hint.offset));
    field("text", hint.text);
    field("namesParameter", hint.namesParameter);
  }

  void fields(const ide::Link& link) {
    fields(link.range);
    field("target", link.file);
  }

  const std::map<std::string, Units, std::less<>>& units_;
  std::string_view file_;
  tool::JsonWriter json_;
};

struct Question {
  const ide::Shader& shader;
  ide::Cursor cursor;
  std::string_view text;
  AnswerWriter& writer;
};

std::optional<ide::Search> searchFor(const Question& question) {
  std::optional<ide::Search> search = ide::Search::at(question.shader, question.cursor);
  while (search && search->add(question.shader)) continue;
  return search;
}

std::string references(const Question& question) {
  const std::optional<ide::Search> search = searchFor(question);
  return question.writer.text(search ? search->occurrences() : std::vector<ide::Search::Occurrence>());
}

// The edits, or else the reason as a string.
std::string renaming(const Question& question) {
  const std::optional<ide::Search> search = searchFor(question);
  std::string refusal = search ? search->obstacle() : "there is no name here";
  if (refusal.empty()) refusal = search->objection(question.shader, question.text);
  return refusal.empty() ? question.writer.text(search->edits(question.text)) : question.writer.text(refusal);
}

template <auto Method>
std::string aboutCursor(const Question& question) {
  return question.writer.text((question.shader.*Method)(question.cursor));
}

template <auto Method>
std::string aboutFile(const Question& question) {
  return question.writer.text((question.shader.*Method)(question.cursor.file));
}

constexpr std::pair<std::string_view, std::string (*)(const Question&)> kQuestions[] = {
    {"findings", [](const Question& q) { return q.writer.text(q.shader.findings()); }},
    {"complete", [](const Question& q) { return q.writer.text(q.shader.complete(q.cursor)); }},
    {"hover", aboutCursor<&ide::Shader::hover>},
    {"helpWithCall", aboutCursor<&ide::Shader::helpWithCall>},
    {"definitions", aboutCursor<&ide::Shader::definitions>},
    {"references", references},
    {"rename", renaming},
    {"outline", aboutFile<&ide::Shader::outline>},
    {"names", aboutFile<&ide::Shader::names>},
    {"hints", aboutFile<&ide::Shader::hints>},
    {"links", aboutFile<&ide::Shader::links>},
    {"inactive", aboutFile<&ide::Shader::inactive>},
};

}  // namespace

Analysis::Analysis(Job job) : job_(std::move(job)), shader_(job_.inputs.at(0).source(), optionsThatRemember()) {
  units_.emplace(job_.inputs[0].name, unitsOf(job_.inputs[0].text));
}

const Options& Analysis::optionsThatRemember() {
  job_.command.options.source.include = [this](const IncludeRequest& request) {
    const auto [entry, isNew] =
        included_.try_emplace({std::string(request.path), std::string(request.includer), request.isSystem});
    std::optional<IncludedFile>& file = entry->second;
    if (isNew) file = includeFromHost(request);
    if (file && !units_.contains(file->name)) units_.emplace(file->name, unitsOf(file->text));
    return file;
  };
  return job_.command.options;
}

std::string Analysis::answer(std::string_view question, const std::string& file, std::size_t offset,
                             std::string_view text) const {
  const auto units = units_.find(file);
  const ide::Cursor cursor{file, units == units_.end() ? 0 : units->second.toBytes(offset)};
  AnswerWriter writer(units_, file);
  for (const auto& [name, ask] : kQuestions) {
    if (name == question) return ask({shader_, cursor, text, writer});
  }
  throw tool::UsageError("there is no such question");
}

}  // namespace spry::web
