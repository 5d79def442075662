#include "lsp/project/setup.h"

#include <algorithm>

#include "dxcompiler/windows_paths.h"

namespace spry::lsp {
namespace {

// A header that is included under a condition may be named by any number of shaders that do not read it.
constexpr std::size_t kMostTries = 64;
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
    const std::string includer = (*ways)[std::string(request.includer)];
    request.includer = includer;
    // To learn it, the search would open what `Files` has refused to.
    request.failureReason = nullptr;
    return search(request);
  };
}

void addReach(const Text& text, int depth, const IncludeCallback& include, Files& files, std::set<std::string>& reach) {
  if (depth > kDeepestInclude || !reach.insert(text.path()).second) return;
  for (const ide::WrittenInclude& written : text.includes()) {
    const std::optional<IncludedFile> file = include({written.path, text.path(), written.isSystem, depth});
    if (const TextPointer header = file ? files.read(file->name) : nullptr)
      addReach(*header, depth + 1, include, files, reach);
  }
}

}  // namespace

std::set<std::string> reachOf(const Setup& setup, Files& files) {
  std::set<std::string> reach;
  if (const TextPointer text = files.read(setup.path))
    addReach(*text, 1, includesOf(setup, files, std::make_shared<Readings>()), files, reach);
  return reach;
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
  std::size_t fewest = SIZE_MAX;
  std::size_t tries = 0;
  for (const SetupPointer& candidate : candidates) {
    if (candidate->isOnlyOnRequest || (candidate->path != path && ++tries > kMostTries)) continue;
    run(candidate, files);
    if (!shader_->reads(path)) continue;
    const std::size_t errors = errorsIn(path);
    if (errors == 0 || candidate->origin == Setup::Origin::Build) return true;
    if (errors < fewest) std::tie(best, fewest) = std::pair(candidate, errors);
  }
  if (best != setup_) run(best, files);
  return false;
}

}  // namespace spry::lsp
