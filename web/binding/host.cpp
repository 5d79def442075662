#include "host.h"

#include <utility>

SPRY_IMPORT("reply") void hostReply(const char* bytes, std::size_t size);
/// If it has the file, it adds the name and the text to the list.
SPRY_IMPORT("include")
void hostInclude(const char* path, std::size_t pathSize, const char* includer, std::size_t includerSize, bool isSystem,
                 int depth);

namespace spry::web {
namespace {

std::vector<std::string> pendingTexts;

}  // namespace

/// Adds a text to the list, for the host to fill. Null if there is no memory for it.
SPRY_EXPORT("addText") char* addText(std::size_t size) try {
  return pendingTexts.emplace_back(size, '\0').data();
} catch (const std::exception&) {
  return nullptr;
}

/// Cuts the last one to the size that was filled.
SPRY_EXPORT("cutText") void cutText(std::size_t size) { pendingTexts.back().resize(size); }

std::vector<std::string> takeTexts() { return std::exchange(pendingTexts, {}); }

void reply(std::string_view bytes) { hostReply(bytes.data(), bytes.size()); }

std::optional<IncludedFile> includeFromHost(const IncludeRequest& request) {
  hostInclude(request.path.data(), request.path.size(), request.includer.data(), request.includer.size(),
              request.isSystem, request.depth);
  std::vector<std::string> found = takeTexts();
  if (found.size() != 2) return std::nullopt;
  return IncludedFile{std::move(found[0]), std::move(found[1])};
}

}  // namespace spry::web
