#include "lsp/project/setup.h"

#include <algorithm>

#include "dxcompiler/windows_paths.h"

namespace spry::lsp {
namespace {

// A header that is included under a condition may be named by any number of shaders that do not read it.
constexpr std::size_t kMostTries = 64;
constexpr std::size_t kTriesForLessInactive = 12;
constexpr int kDeepestInclude = 200;

// The compile knows each file by its canonical path, and the search by the way that led to it.
IncludeCallback includesOf(const Setup& setup, Files& files, const std::shared_ptr<Readings>& readings) {
  const auto ways = std::make_shared<std::map<std::string, std::string, std::less<>>>();
  ways->emplace(setup.path, setup.writtenPath);
  IncludeCallback search =
      tool::searchIncludes(setup.nearby, setup.includeFolders, [&files, readings, ways](const std::string& path) {
        const TextPointer text = readings->read(files, path);
        if (text) (*ways)[text->path()] = path;
        return text ? std::optional(IncludedFile{text->path(), "", text->bytes()}) : std::nullopt;
      });
  if (setup.options.hlsl.dialect == HlslDialect::Dxc)
    search = compat::dxc::forgivingCase(std::move(search), setup.includeFolders);
  return [search = std::move(search), ways](IncludeRequest request) {
    const std::string includer = ways->try_emplace(std::string(request.includer), request.includer).first->second;
    request.includer = includer;
    // To learn it, the search would open what `Files` has refused to.
    request.failureReason = nullptr;
    return search(request);
  };
}

}  // namespace

std::set<std::string> IncludeFollower::reachOf(const Setup& setup) {
  std::set<std::string> reach;
  Headers& known = headers_[{folderOf(setup.writtenPath), setup.includeFolders}];
  if (const TextPointer text = files_.read(setup.path))
    addReach(*text, 1, includesOf(setup, files_, std::make_shared<Readings>()), known, reach);
  return reach;
}

void IncludeFollower::addReach(const Text& text, int depth, const IncludeCallback& include, Headers& known,
                               std::set<std::string>& reach) {
  if (depth > kDeepestInclude || !reach.insert(text.path()).second) return;
  const auto [headers, isNew] = known.try_emplace(&text);
  for (const ide::WrittenInclude& written :
       isNew ? std::span(text.includes()) : std::span<const ide::WrittenInclude>()) {
    const std::optional<IncludedFile> file = include({written.path, text.path(), written.isSystem, depth});
    if (TextPointer header = file ? files_.read(file->name) : nullptr) headers->second.push_back(std::move(header));
  }
  for (const TextPointer& header : headers->second) addReach(*header, depth + 1, include, known, reach);
}

void Check::run(SetupPointer setup, Files& files) {
  setup_ = std::move(setup);
  readings_ = std::make_shared<Readings>();
  Options options = setup_->options;
  options.source.include = includesOf(*setup_, files, readings_);
  const TextPointer text = readings_->read(files, setup_->path);
  const Source source{text ? text->body() : "", setup_->stage.value_or(Stage::Vertex), setup_->path, nullptr,
                      setup_->stage.has_value()};
  shader_ ? shader_->replace(source, options) : void(shader_.emplace(source, options));
}

std::vector<ide::Finding> Check::findingsFor(const std::string& path) const {
  std::vector<ide::Finding> findings = shader_->findings();
  std::erase_if(findings, [&](const ide::Finding& finding) {
    return finding.span.file != path && std::ranges::count(finding.includes, path, &ide::Span::file) == 0;
  });
  return findings;
}

std::size_t Check::errorsIn(const std::string& path) const {
  return static_cast<std::size_t>(std::ranges::count(findingsFor(path), Severity::Error, &ide::Finding::severity));
}

bool Check::runBest(const Setups& candidates, const std::string& path, Files& files) {
  SetupPointer best = candidates.back();
  // Its errors, and its inactive bytes.
  std::pair<std::size_t, std::size_t> least{SIZE_MAX, 0};
  std::size_t tries = 0;
  for (const SetupPointer& candidate : candidates) {
    const bool isHost = candidate->path != path;
    if (least.first == 0 && (!isHost || least.second == 0 || tries >= kTriesForLessInactive)) break;
    if (candidate->isOnlyOnRequest || (isHost && ++tries > kMostTries)) continue;
    run(candidate, files);
    if (!shader_->reads(path)) continue;
    std::pair<std::size_t, std::size_t> cost{candidate->origin == Setup::Origin::Build ? 0 : errorsIn(path), 0};
    if (isHost && !files.hasBuffer(candidate->path)) {
      for (const ide::Range range : shader_->inactive(path)) cost.second += range.end - range.start;
    }
    if (cost < least) std::tie(best, least) = std::pair(candidate, cost);
  }
  if (best != setup_) run(best, files);
  return least.first == 0;
}

}  // namespace spry::lsp
