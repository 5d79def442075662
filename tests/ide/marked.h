// A shader with a `$` where the cursor is.
#pragma once

#include <gmock/gmock.h>

#include <map>

#include "spry/ide.h"

namespace spry::ide {

inline Options glsl() {
  Options options;
  options.target = Target::forVulkan(VulkanVersion::V1_3);
  options.source.defaultVersion = {460, Profile::Core};
  options.source.allowInclude = true;
  options.bindings.autoBindings = options.bindings.autoLocations = true;
  return options;
}

inline Options hlsl() {
  Options options = glsl();
  options.source.language = SourceLanguage::Hlsl;
  options.hlsl.dialect = HlslDialect::Dxc;
  return options;
}

class Marked {
 public:
  using Files = std::map<std::string, std::string>;

  /// The source is called "main".
  Marked(Options options, std::string text, Files headers = {}, Stage stage = Stage::Fragment)
      : files(std::move(headers)) {
    files["main"] = std::move(text);
    for (auto& [name, contents] : files) {
      if (const std::size_t mark = contents.find('$'); mark != std::string::npos) {
        contents.erase(mark, 1);
        cursor = {name, mark};
      }
    }
    options.source.include = [this](const IncludeRequest& request) -> std::optional<IncludedFile> {
      const auto file = files.find(std::string(request.path));
      return file == files.end() ? std::nullopt : std::optional(IncludedFile{file->first, file->second});
    };
    shader_.emplace(Source{files["main"], stage, "main"}, options);
  }
  Marked(const Marked&) = delete;
  Marked& operator=(const Marked&) = delete;

  const Shader& shader() const { return *shader_; }
  const Shader* operator->() const { return &*shader_; }

  std::string textOf(Range range, const std::string& file = "main") const {
    return files.at(file).substr(range.start, range.end - range.start);
  }

  /// As "main:3", with the line.
  std::string placeOf(const Span& span) const {
    return span.file + ':' +
           std::to_string(1 + std::ranges::count(files.at(span.file).substr(0, span.range.start), '\n'));
  }

  Files files;
  Cursor cursor;

 private:
  std::optional<Shader> shader_;
};

template <class Items, class Convert>
std::vector<std::string> texts(const Items& items, Convert convert) {
  std::vector<std::string> all;
  for (const auto& item : items) all.push_back(std::invoke(convert, item));
  return all;
}

}  // namespace spry::ide
