// Takes the command's flags and one source, and prints the microseconds of a warm compile, as the mean over 20 ms.
#include <chrono>
#include <iostream>

#include "spry/inputs.h"

int main(int argc, char** argv) {
  using namespace spry::tool;
  using Clock = std::chrono::steady_clock;
  const Command command = parseCommandLine({argv + 1, argv + argc}, [](spry::Options&) {});
  Session session;
  const std::vector<Input> inputs = readInputs(command, session);
  std::chrono::duration<double, std::micro> mean{};
  for ([[maybe_unused]] const bool isWarm : {false, true}) {
    const Clock::time_point start = Clock::now();
    int calls = 0;
    for (; Clock::now() - start < std::chrono::milliseconds(20); ++calls) {
      if (!session.compiler().compile(inputs.at(0).source(), command.options).succeeded()) return 1;
    }
    mean = (Clock::now() - start) / calls;
  }
  std::cout << mean.count() << '\n';
}
