// Changing bytes seldom leaves a shader that parses. So most changes here are to whole tokens and lines.
#include <algorithm>
#include <cctype>
#include <cstdint>
#include <random>
#include <string>
#include <vector>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace {

using Pieces = std::vector<std::string_view>;

// One member of a family can usually stand for another.
constexpr std::string_view kFamilies[] = {
    "float int uint bool double vec2 vec3 vec4 ivec2 ivec3 uvec2 bvec2 bvec3 dvec2 mat2 mat3 mat2x3 dmat2",
    "float2 float3 float4 int2 uint3 bool2 half4 float1 float2x2 float3x4 int2x3 bool2x2 double2",
    "+ - * / % << >> & | ^ && || ^^ == != < >= , = += *= /= <<=",
    "0 1 2 3 -1 1u 1.0 1.0lf true 32 65536 0x7FFFFFFF",
    "in out inout const static uniform buffer shared flat patch readonly writeonly precise invariant highp mediump",
    "break continue return discard",
    "std140 std430 row_major push_constant location binding set offset component constant_id",
    "sampler2D sampler3D samplerCube sampler2DShadow sampler2DArray isampler2D texture2D image2D uimage2D",
    "Texture1D Texture2D Texture3D TextureCube Texture2DArray Texture2DMS RWTexture2D Buffer StructuredBuffer",
};

int classOf(char c) {
  if (std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_') return 1;
  return std::string_view("+-*/%<>&|^=!").find(c) != std::string_view::npos ? 2 : 0;
}

Pieces tokensOf(std::string_view text) {
  Pieces tokens;
  for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
    const bool isNumber = std::isdigit(static_cast<unsigned char>(text[start])) != 0;
    for (end = start + 1; end < text.size(); ++end) {
      if (classOf(text[start]) == 0 || (classOf(text[end]) != classOf(text[start]) && !(isNumber && text[end] == '.')))
        break;
    }
    if (classOf(text[start]) != 0) tokens.push_back(text.substr(start, end - start));
  }
  return tokens;
}

Pieces split(std::string_view text, char separator) {
  Pieces pieces;
  for (std::size_t start = 0; start < text.size(); start += pieces.back().size() + 1)
    pieces.push_back(text.substr(start, text.find(separator, start) - start));
  return pieces;
}

// The tokens that could stand for `token`.
Pieces peersOf(std::string_view token, Pieces tokens) {
  for (const std::string_view family : kFamilies) {
    Pieces members = split(family, ' ');
    if (std::find(members.begin(), members.end(), token) != members.end()) return members;
  }
  std::erase_if(tokens, [&](std::string_view other) { return classOf(other[0]) != classOf(token[0]); });
  return tokens;
}

}  // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
  std::minstd_rand random(seed);
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const auto pick = [&](const Pieces& pieces) { return pieces[random() % pieces.size()]; };
  const auto kind = random() % 8;
  const Pieces pieces = kind < 5 ? tokensOf(text) : split(text, '\n');
  if (kind == 0 || pieces.empty()) return LLVMFuzzerMutate(data, size, room);

  const std::string_view old = pick(pieces);
  std::string replacement;
  if (kind < 5) replacement = pick(peersOf(old, pieces));
  if (kind > 5) replacement.append(pick(pieces)).append("\n").append(old);
  std::string changed(text);
  changed.replace(static_cast<std::size_t>(old.data() - text.data()), old.size(), replacement);
  const std::size_t length = std::min(changed.size(), room);
  std::copy_n(changed.begin(), length, data);
  return length;
}
