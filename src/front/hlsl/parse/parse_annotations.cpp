// What may follow a declared name: a semantic, a register, an offset or a number of bits.
#include <algorithm>
#include <charconv>

#include "front/hlsl/parse/parser.h"

namespace spry::hlsl {
namespace {

using enum TokenKind;

// The number after a prefix, as in "t3". With no digits it is 0.
std::optional<std::uint32_t> numberAfter(std::string_view text, std::size_t prefixLength) {
  std::uint32_t number = 0;
  const std::string_view digits = text.substr(prefixLength);
  const std::from_chars_result parsed = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return digits.empty() || (parsed.ec == std::errc{} && parsed.ptr == digits.data() + digits.size())
             ? std::optional(number)
             : std::nullopt;
}

// In the order of `Stage`. The ray stages are compiled as a library.
constexpr std::string_view kProfiles[] = {"vs",  "hs",  "ds",  "gs",  "ps",  "cs", "lib",
                                          "lib", "lib", "lib", "lib", "lib", "as", "ms"};

// Such as "ps" or "ps_5_0", in lower case.
bool isProfile(std::string_view text) { return (text.size() > 1 && text[1] == 's') || text.starts_with("lib"); }

StageSet stagesOf(std::string_view profile) {
  StageSet stages;
  for (std::size_t stage = 0; stage < kStageCount; ++stage) {
    if (profile.substr(0, profile.find('_')) == kProfiles[stage]) stages |= static_cast<Stage>(stage);
  }
  return stages;
}

}  // namespace

// annotations: { ':' ( register | pack-offset | semantic | bit-count ) | '<' declarations '>' }
void Parser::parseAnnotations(Declarator& declarator) {
  while (tokens_.at(Colon) || tokens_.at(Less)) {
    if (tokens_.accept(Less)) {
      for (int depth = 1; depth > 0;) {
        depth += tokens_.at(Less);
        tokens_.acceptClosingAngle() ? void(--depth) : tokens_.skipBalanced();
      }
      continue;
    }
    tokens_.advance();
    const bool mayHaveBits = enclosure_.builder && declarator.type && declarator.type->isIntegerScalar();
    const Entity* entity =
        mayHaveBits && tokens_.at(Identifier) ? context_.scopes.find(context_.scope, tokens_.current().name) : nullptr;
    const bool namesConstant =
        entity && (entity->sort == Entity::Sort::Value || (entity->variable && entity->variable->isConstant()));
    if (tokens_.at("register")) {
      declarator.registers.push(context_.arena, parseRegister());
    } else if (tokens_.at("packoffset")) {
      parsePackOffset(declarator);
    } else if (enclosure_.builder && (!tokens_.at(Identifier) || namesConstant)) {
      declarator.bitCount = parseConditional();
    } else {
      const Token semantic = tokens_.expect(Identifier);
      const std::string text = toUpper(semantic.text());
      // Such as the `read(caller)` of a ray payload's member.
      tokens_.at(LeftParen)
          ? tokens_.skipBalanced()
          : void(declarator.semantic = {context_.names.intern(text), semantic.location, semantic.name});
    }
  }
}

// register: 'register' '(' [ profile ',' ] [ letter-and-number [ '[' count ']' ] ] [ ',' 'space'-and-number ] ')'
Register Parser::parseRegister() {
  Register given;
  Placement& placement = given.placement;
  tokens_.advance();
  tokens_.expect(LeftParen);
  do {
    const Token part = tokens_.expect(Identifier);
    const std::string text = toLower(part.text());
    const bool isSpace = text.starts_with("space");
    if (isProfile(text)) {
      given.stages = stagesOf(text);
      continue;
    }
    const std::optional<std::uint32_t> number = numberAfter(text, isSpace ? 5 : 1);
    if (!number || (!isSpace && text.find_first_of("btsuci") != 0))
      context_.report(part.subject(), Problem::BadRegister);
    (isSpace ? placement.set : placement.binding) = number.value_or(0);
    if (!isSpace) given.name = context_.names.intern(text);
    if (!tokens_.accept(LeftBracket)) continue;
    placement.binding = placement.binding.value_or(0) + parseCount(0, UINT16_MAX);
    tokens_.expect(RightBracket);
  } while (tokens_.accept(Comma));
  tokens_.expect(RightParen);
  return given;
}

// pack-offset: 'packoffset' '(' 'c'-and-number [ '.' component ] ')'
void Parser::parsePackOffset(Declarator& declarator) {
  tokens_.advance();
  tokens_.expect(LeftParen);
  const Token place = tokens_.expect(Identifier);
  const std::optional<std::uint32_t> number = numberAfter(place.text(), 1);
  const std::string_view letter = tokens_.accept(Dot) ? tokens_.expect(Identifier).text() : "x";
  const std::size_t component = letter.size() == 1 ? std::string_view("xyzwrgba").find(letter) : std::string_view::npos;
  if (toLower(place.text()[0]) != 'c' || number.value_or(UINT32_MAX) > UINT16_MAX ||
      component == std::string_view::npos)
    context_.report(place.subject(), Problem::BadPackOffset);
  // As in glslang, a `c` without a number leaves the member where it would be.
  if (place.text().size() > 1)
    declarator.offset = number.value_or(0) * 16 + static_cast<std::uint32_t>(component % 4 * 4);
  tokens_.expect(RightParen);
}

}  // namespace spry::hlsl
