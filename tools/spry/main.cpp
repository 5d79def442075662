// The `spry` command. Its flags, streams and exit statuses are those that glslang's users script against.
#include "run.h"

int main(int argc, char** argv) {
  using namespace spry::tool;
  const auto run = [](Arguments arguments, Session& session) { return runCommandLine(arguments, session, {}); };
  return Program{"spry", ": Error: ", kUsageHint, run}.main(argc, argv);
}
