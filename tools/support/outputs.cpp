#include "support/outputs.h"

#include <algorithm>
#include <cstdint>

#include "support/files.h"

namespace spry::tool {
namespace {

// Windows has a name of its own for this, but builds that run everywhere use the first.
bool isNowhere(const std::string& path) {
  return path == "/dev/null" ||
         (std::filesystem::path::preferred_separator == '\\' && (path == "NUL" || path == "nul"));
}

bool holdsModule(const std::string& path) {
  constexpr std::uint32_t kMagic[] = {0x07230203};
  const std::optional<FileContents> start = readFile(path, sizeof kMagic);
  return start && start->text == bytesOf(kMagic);
}

}  // namespace

void refuseToReplace(const InputFiles& inputs, const std::string& output, std::optional<platform::FileId> file) {
  const auto input = file ? inputs.find(*file) : inputs.end();
  if (input != inputs.end()) throw WriteError(output, "writing it would destroy the input '" + input->second + "'");
}

OutputSet::OutputSet(std::span<const OutputFile> outputs, const InputFiles& inputs) {
  for (const OutputFile& output : outputs) {
    if (isNowhere(output.path)) continue;
    refuseToReplace(inputs, output.path, updates_.emplace_back(output.path, output.bytes()).earlierId());
  }
  if (updates_.size() > 1) refuseCollisions();
}

void OutputSet::refuseCollisions() const {
  std::map<FileUpdate::Place, const FileUpdate*> taken;
  for (const FileUpdate& update : updates_) {
    if (update.isStream()) continue;
    const FileUpdate& first = *taken.emplace(update.place(), &update).first->second;
    if (&first != &update && first.bytes() != update.bytes())
      throw WriteError(update.path(),
                       "another output of this command goes to the same file, as '" + first.path() + "'");
  }
}

bool OutputSet::mayReplaceSource() const {
  return std::ranges::any_of(
      updates_, [](const FileUpdate& update) { return update.earlierId() && !holdsModule(update.path()); });
}

// What goes to a stream cannot be taken back, so it goes when the files are ready and before they are in place.
void OutputSet::prepare() {
  for (FileUpdate& update : updates_) update.prepare();
  for (FileUpdate& update : updates_) {
    if (update.isStream()) update.commit(false);
  }
}

void OutputSet::commit(const std::function<bool(const FileUpdate&)>& isWanted) {
  try {
    for (FileUpdate& update : updates_) {
      if (!update.isStream() && (!isWanted || isWanted(update))) update.commit(&update != &updates_.back());
    }
  } catch (...) {
    for (auto update = updates_.rbegin(); update != updates_.rend(); ++update) update->undo();
    throw;
  }
}

bool writeFile(const std::string& path, std::string_view bytes) try {
  const OutputFile output[] = {{path, "", bytes}};
  OutputSet set(output, {});
  set.prepare();
  set.commit();
  return true;
} catch (const std::runtime_error&) {
  return false;
}

}  // namespace spry::tool
