#include "support/program.h"

#include "support/batch.h"
#include "support/command_log.h"
#include "support/files.h"
#include "support/platform.h"
#include "support/usage_error.h"

namespace spry::tool {
namespace {

template <class Work>
int guard(const Program& program, Session& session, Work work) {
  try {
    return work();
  } catch (const UsageError& error) {
    program.printError(session, std::string(error.what()).append(program.usageHint));
  } catch (const std::exception& error) {
    program.printError(session, error.what());
  }
  return 1;
}

}  // namespace

void Program::printError(Session& session, std::string_view message) const {
  session.print(Stream::Error, std::string(name).append(errorLabel).append(message) += '\n');
}

int Program::runGuarded(Arguments arguments, Session& session) const {
  return guard(*this, session, [&] {
    logCommand(name, arguments);
    return run(arguments, session);
  });
}

int Program::main(int argc, char** argv) const {
  platform::claimHeap();
  platform::useBinaryStreams();
  const Arguments arguments(argv + (argc > 0 ? 1 : 0), argv + argc);
  Session session;
  const int status = guard(*this, session, [&] {
    return asksForBatch(arguments) ? runBatch(*this, arguments, session) : runGuarded(arguments, session);
  });
  if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
  printError(session, "cannot write to standard output: " + lastError());
  return 1;
}

}  // namespace spry::tool
