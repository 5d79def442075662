#include "lower/debug/debug_sources.h"

#include "spry/options.h"

namespace spry::lower {
namespace {

// Removes as many whole characters from the front of `text` as one instruction can hold.
std::string_view takePiece(std::string_view& text) {
  constexpr std::size_t kMostOtherWords = 5;
  std::size_t length = std::min(text.size(), (spv::kMostInstructionWords - kMostOtherWords) * sizeof(Word));
  while (length < text.size() && (text[length] & 0xC0) == 0x80) --length;
  const std::string_view piece = text.substr(0, length);
  text.remove_prefix(length);
  return piece;
}

const SourceFile* outermostIncluder(SourceManager& sources, const SourceFile* file) {
  while (file->includedFrom != Location::None) file = sources.place(file->includedFrom).file;
  return file;
}

}  // namespace

DebugSources::DebugSources(Context& context, DebugWriter& writer) : context_(context), writer_(writer) {
  SourceManager& sources = context.workspace.sources;
  const SourceFile* main = sources.place(context.unit.location).file;
  for (const SourceFile* file : sources.files()) {
    if (outermostIncluder(sources, file) == main) describe(*file);
  }
}

DebugPosition DebugSources::position(Location location) {
  auto place = context_.workspace.sources.place(location != Location::None ? location : context_.unit.location);
  const File& file = describe(*place.file);
  // A debugger shows the strings of a source as the one text that they make.
  if (place.sourceString > 0 && place.file->renumberings.empty()) {
    place.line -= place.file->laterStrings.begin()[place.sourceString - 1].lineDelta;
    place.name = place.file->name;
  }
  const auto line = static_cast<Word>(place.line);
  if (place.name == place.file->name && line <= file.lineCount)
    return {file.name, file.source, line, place.file->renumberings.empty() ? static_cast<Word>(place.column) : 0};
  // A `#line` directive has led outside the text that we have.
  const Id name = writer_.string(place.name);
  return {name, context_.options.debug.nonSemantic ? writer_.shared(DebugOp::DebugSource, {name}) : 0, line};
}

const DebugSources::File& DebugSources::describe(const SourceFile& source) {
  const auto [entry, isNew] = files_.try_emplace(source.name);
  File& file = entry->second;
  if (!isNew) return file;
  const DebugOptions& options = context_.options.debug;
  const std::string text = asLiteralString(source.original);
  file.name = writer_.string(source.name);
  file.lineCount = static_cast<Word>(std::count(text.begin(), text.end(), '\n') + 1);
  if (options.lines) writeOpSource(file.name, options.linesWithoutSource ? "" : text);
  if (options.nonSemantic) {
    file.source =
        options.embedSource ? writeDebugSource(file.name, text) : writer_.shared(DebugOp::DebugSource, {file.name});
  }
  return file;
}

void DebugSources::writeOpSource(Id name, std::string_view text) {
  const Language& language = context_.language;
  const auto kind = context_.sourceLanguage();
  spv::Section& out = context_.module.sources;
  out.addWithString(spv::Op::Source, {word(kind), static_cast<Word>(language.version.number), name}, takePiece(text));
  while (!text.empty()) out.addWithString(spv::Op::SourceContinued, {}, takePiece(text));
}

Id DebugSources::writeDebugSource(Id name, std::string_view text) {
  const Id source = writer_.global(DebugOp::DebugSource, {name, writer_.string(takePiece(text))});
  while (!text.empty()) writer_.global(DebugOp::DebugSourceContinued, {writer_.string(takePiece(text))});
  return source;
}

}  // namespace spry::lower
