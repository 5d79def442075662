#include "spirv_tools.h"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <memory>

#include "files.h"
#include "output_formats.h"

extern "C" char** environ;

namespace spry::tool {
namespace {

struct Outcome {
  enum class Kind { Succeeded, Failed, NotStarted };

  Kind kind;
  /// All that the program printed, or why it did not start.
  std::string text;
};

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

Outcome notStarted(const std::string& program, int reason) {
  return {Outcome::Kind::NotStarted,
          "cannot run " + program + ": " + std::strerror(reason) +
              "; install SPIRV-Tools, as with 'apt install spirv-tools' or the Vulkan SDK, and put it on PATH"};
}

// The module is its standard input. Unnamed files stand in for pipes, so that neither side can block.
Outcome runOn(const Module& module, std::vector<std::string> arguments) {
  const std::unique_ptr<std::FILE, CloseFile> input(std::tmpfile());
  const std::unique_ptr<std::FILE, CloseFile> output(std::tmpfile());
  if (input) print(input.get(), bytesOf(module.words));
  if (!input || !output || std::fseek(input.get(), 0, SEEK_SET) != 0 || std::ferror(input.get()) != 0)
    throw std::runtime_error("cannot write a temporary file for " + arguments.front() + ": " + std::strerror(errno));
  arguments.emplace_back("-");
  std::vector<char*> argv;
  for (std::string& argument : arguments) argv.push_back(argument.data());
  argv.push_back(nullptr);

  posix_spawn_file_actions_t redirections;
  posix_spawn_file_actions_init(&redirections);
  posix_spawn_file_actions_adddup2(&redirections, fileno(input.get()), STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&redirections, fileno(output.get()), STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&redirections, fileno(output.get()), STDERR_FILENO);
  pid_t child = 0;
  const int reason = posix_spawnp(&child, argv.front(), &redirections, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&redirections);
  if (reason != 0) return notStarted(arguments.front(), reason);

  int status = -1;
  waitpid(child, &status, 0);
  std::rewind(output.get());
  return {status == 0 ? Outcome::Kind::Succeeded : Outcome::Kind::Failed, readStream(output.get()).value_or("")};
}

std::string environmentOf(const Options& options) {
  // By the minor version of SPIR-V: the first Vulkan that takes it.
  constexpr int kFirstVulkan[] = {0, 1, 1, 1, 2, 2, 3};
  const Target& target = options.target;
  const std::uint32_t minor = static_cast<std::uint32_t>(target.spirv) >> 8 & 0xFF;
  if (target.client == Client::OpenGL && minor == 0 && options.linkage != Linkage::Library) return "opengl4.5";
  if (target.client == Client::OpenGL || options.linkage == Linkage::Library) return "spv1." + std::to_string(minor);
  return "vulkan1." + std::to_string(std::max(kFirstVulkan[minor], static_cast<int>(target.vulkan)));
}

}  // namespace

std::string disassemble(const Module& module) {
  Outcome outcome = runOn(module, {"spirv-dis"});
  if (outcome.kind != Outcome::Kind::Succeeded) throw std::runtime_error("--spirv-dis: " + outcome.text);
  return std::move(outcome.text);
}

void validate(const Module& module, const Options& options, Console& console) {
  // Whether the device has these features is not the compiler's to know.
  Outcome outcome = runOn(module, {"spirv-val", "--target-env", environmentOf(options), "--scalar-block-layout",
                                   "--workgroup-scalar-block-layout", "--allow-localsizeid"});
  // A message is one line.
  outcome.text.erase(outcome.text.find_last_not_of('\n') + 1);
  std::ranges::replace(outcome.text, '\n', ' ');
  if (outcome.kind == Outcome::Kind::NotStarted)
    console.report(Severity::Warning, "not-validated", "the module was not validated: " + outcome.text);
  if (outcome.kind == Outcome::Kind::Failed) {
    console.report(Severity::Error, "validation-failed",
                   "Validation failed for the " + std::string(stageName(module.stage)) + " stage: " + outcome.text);
  }
}

}  // namespace spry::tool
