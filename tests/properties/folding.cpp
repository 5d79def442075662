#include <algorithm>
#include <bit>
#include <cmath>

#include "../lavapipe/run.h"
#include "constant_expressions.h"
#include "property.h"

namespace spry::test {
namespace {

using Kind = Expression::Kind;

constexpr std::size_t kExpressionsPerShader = 40;
constexpr std::size_t kWordsPerResult = 4;

// A value that the front end has not folded cannot size an array.
constexpr const char* kOpening = R"(#version 450
layout(binding = 0) buffer Operands { uint operands[]; };
layout(binding = 1) buffer Results { uvec4 results[]; };
uint hidden(uint bits) { return bits; }
#if defined(FRONT_END)
#define GIVEN(index, literal, function) (literal)
#define PUT(index, bits) { const uvec4 value = bits; bool isFolded[1u + value.x % 2u]; results[index] = value; }
#else
#define PUT(index, bits) results[index] = bits;
#endif
#if defined(OPTIMIZER)
#define GIVEN(index, literal, function) function(hidden(kOperands[index]))
#elif defined(DEVICE)
#define GIVEN(index, literal, function) function(operands[index])
#endif
)";

bool isFloat(Kind kind) { return kind == Kind::SmallFloat || kind == Kind::ExactFloat || kind == Kind::RoughFloat; }

std::string writeShader(const std::vector<Expression>& expressions, const Words& operands) {
  std::string text = std::string(kOpening) + "const uint kOperands[] = {";
  for (const std::uint32_t bits : operands) text += std::to_string(bits) + "u, ";
  text += "};\nvoid main() {\n";
  for (std::size_t i = 0; i < expressions.size(); ++i) {
    const Expression& expression = expressions[i];
    const std::string padded = '(' + expression.text + ")." + std::string("xyzw", expression.width) +
                               std::string(kWordsPerResult - expression.width, 'x');
    text += "  PUT(" + std::to_string(i) + (isFloat(expression.kind) ? ", floatBitsToUint(" : ", uvec4(") + padded;
    text += "))\n";
  }
  return text + "}\n";
}

bool agree(Kind kind, std::uint32_t folded, std::uint32_t executed) {
  constexpr float kTolerance = 1e-3F;
  if (!isFloat(kind)) return folded == executed;
  // A device need not keep the sign of zero.
  const auto a = std::bit_cast<float>(folded);
  const auto b = std::bit_cast<float>(executed);
  return kind == Kind::RoughFloat ? std::abs(a - b) <= kTolerance * std::max(1.0F, std::abs(b)) : a == b;
}

std::string show(Kind kind, std::uint32_t bits) {
  return isFloat(kind) ? std::to_string(std::bit_cast<float>(bits)) : std::to_string(static_cast<std::int32_t>(bits));
}

Words evaluate(const Device& device, const std::string& text, const Words& operands, const std::string& evaluator) {
  Options options;
  options.source.preamble = "#define " + evaluator + '\n';
  if (evaluator == "OPTIMIZER") options.optimizer.goal = Optimization::Speed;
  const Words module = compileOrThrow({text, Stage::Compute}, options).modules.front().words;
  Job job{Stage::Compute, describeModule(module).value()};
  job.buffers = {{0, operands}, {1, Words(kExpressionsPerShader * kWordsPerResult)}};
  return run(device, module, job).at("set 0 binding 1");
}

void check(const Device& device, std::uint32_t seed, std::string& text) {
  ExpressionMaker maker(seed);
  std::vector<Expression> expressions;
  expressions.reserve(kExpressionsPerShader);
  for (std::size_t i = 0; i < kExpressionsPerShader; ++i)
    expressions.push_back(maker.make(seed * kExpressionsPerShader + i));
  text = writeShader(expressions, maker.operands());
  const Words executed = evaluate(device, text, maker.operands(), "DEVICE");
  for (const char* folder : {"FRONT_END", "OPTIMIZER"}) {
    const Words folded = evaluate(device, text, maker.operands(), folder);
    for (std::size_t i = 0; i < executed.size(); ++i) {
      const Expression& expression = expressions[i / kWordsPerResult];
      if (agree(expression.kind, folded[i], executed[i])) continue;
      throw std::runtime_error("component " + std::to_string(i % kWordsPerResult) + " is " +
                               show(expression.kind, folded[i]) + " with -D" + folder + ", and " +
                               show(expression.kind, executed[i]) + " with -DDEVICE, of " + expression.text);
    }
  }
}

}  // namespace

Property foldingAgreesWithExecution() {
  return [device = std::make_shared<Device>()](std::uint32_t seed, std::string& text) { check(*device, seed, text); };
}

}  // namespace spry::test
