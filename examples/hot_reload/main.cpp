// Draws a triangle into a PPM file, and again whenever a shader or a file that it includes changes.
//
//   spry_example_hot_reload VERTEX FRAGMENT PICTURE [ROUNDS]
#include <algorithm>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <map>
#include <memory>
#include <thread>

#include "pipeline.h"

namespace {

namespace fs = std::filesystem;

/// Remembers each file that a compile asked for, also one that was missing.
class WatchedFiles {
 public:
  std::optional<std::string> read(const fs::path& path) {
    times_.try_emplace(path, timeOf(path));
    std::ifstream file(path, std::ios::binary);
    if (!file || !fs::is_regular_file(path)) return std::nullopt;
    return std::string(std::istreambuf_iterator<char>(file), {});
  }

  void waitForChange() const {
    const auto isSame = [](const auto& entry) { return timeOf(entry.first) == entry.second; };
    while (std::all_of(times_.begin(), times_.end(), isSame))
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }

 private:
  static fs::file_time_type timeOf(const fs::path& path) {
    std::error_code missing;
    return fs::last_write_time(path, missing);
  }

  std::map<fs::path, fs::file_time_type> times_;
};

std::vector<spry::Module> compile(spry::Compiler& compiler, const char* vertex, const char* fragment,
                                  WatchedFiles& files) {
  spry::Options options;
  options.target = spry::Target::forVulkan(spry::VulkanVersion::V1_1);
  options.link.validateIo = true;
  options.source.allowInclude = true;
  options.source.include = [&](const spry::IncludeRequest& request) -> std::optional<spry::IncludedFile> {
    const fs::path path = fs::path(request.includer).parent_path() / request.path;
    const std::optional<std::string> text = files.read(path);
    return text ? std::optional(spry::IncludedFile{path.string(), *text}) : std::nullopt;
  };
  const std::optional<std::string> texts[] = {files.read(vertex), files.read(fragment)};
  if (!texts[0] || !texts[1]) throw std::runtime_error(std::string("cannot read ") + (texts[0] ? fragment : vertex));
  const spry::Source sources[] = {{*texts[0], spry::Stage::Vertex, vertex},
                                  {*texts[1], spry::Stage::Fragment, fragment}};
  spry::Result result = compiler.compile(sources, options);
  for (const spry::Diagnostic& diagnostic : result.diagnostics)
    std::cerr << render(diagnostic, spry::DiagnosticStyle::Annotated);
  if (!result.succeeded()) throw std::runtime_error("the shaders have errors");
  return std::move(result.modules);
}

void writePicture(const char* path, std::string_view pixels) {
  std::ofstream file(path, std::ios::binary);
  file << "P6 " << kExtent.width << ' ' << kExtent.height << " 255\n";
  for (; !pixels.empty(); pixels.remove_prefix(4)) file << pixels.substr(0, 3);
  if (!file.flush()) throw std::runtime_error(std::string("cannot write ") + path);
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 4 && argc != 5)
    throw std::runtime_error("usage: spry_example_hot_reload VERTEX FRAGMENT PICTURE [ROUNDS]");
  const long rounds = argc == 5 ? std::stol(argv[4]) : -1;
  const Gpu gpu;
  spry::Compiler compiler;
  std::unique_ptr<Pipeline> pipeline;
  for (long round = 1;; ++round) {
    WatchedFiles files;
    const char* outcome = "drew with a new pipeline";
    try {
      // The old one goes only when the new one is whole. Each frame is waited for, so the device no longer uses it.
      pipeline = std::make_unique<Pipeline>(gpu, compile(compiler, argv[1], argv[2], files));
    } catch (const std::runtime_error& error) {
      std::cerr << error.what() << '\n';
      outcome = pipeline ? "drew with the last good pipeline" : "drew nothing";
    }
    if (pipeline) writePicture(argv[3], gpu.render([&](VkCommandBuffer commands) { pipeline->draw(commands); }));
    std::cout << outcome << std::endl;
    if (round == rounds) return 0;
    files.waitForChange();
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
