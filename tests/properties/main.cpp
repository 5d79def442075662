// properties folding|layout|structs FIRST COUNT    checks the property with these seeds
#include <cstdio>
#include <map>
#include <stdexcept>

#include "property.h"

namespace spry::test {

Result compileOrThrow(const Source& source, const Options& options) {
  Result result = Compiler().compile(source, options);
  if (!result.succeeded()) throw std::runtime_error("spry refuses it: " + render(result.diagnostics.back()));
  return result;
}

namespace {

int checkSeeds(const Property& property, std::uint32_t first, std::uint32_t count) {
  std::uint32_t failures = 0;
  for (std::uint32_t seed = first; seed < first + count; ++seed) {
    std::string text;
    try {
      property(seed, text);
    } catch (const std::runtime_error& error) {
      std::printf("seed %u: %s\n%s", seed, error.what(), failures++ == 0 ? text.c_str() : "");
    }
  }
  std::printf("%u shaders, %u failed\n", count, failures);
  return failures == 0 ? 0 : 1;
}

int runCommand(const std::vector<std::string>& arguments) {
  const std::map<std::string, Property (*)()> properties = {
      {"folding", foldingAgreesWithExecution}, {"layout", layoutIsValid}, {"structs", hostStructsMatch}};
  if (arguments.size() != 3 || !properties.contains(arguments[0]))
    throw std::invalid_argument("usage: properties folding|layout|structs FIRST COUNT");
  const auto number = [&](std::size_t i) { return static_cast<std::uint32_t>(std::stoul(arguments[i])); };
  return checkSeeds(properties.at(arguments[0])(), number(1), number(2));
}

}  // namespace
}  // namespace spry::test

int main(int argc, char** argv) try {
  return spry::test::runCommand({argv + 1, argv + argc});
} catch (const std::exception& error) {
  std::printf("%s\n", error.what());
  return 2;
}
