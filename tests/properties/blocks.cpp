#include "blocks.h"

#include <vector>

#include "random.h"

namespace spry::test {
namespace {

struct ScalarType {
  const char* glsl;
  const char* vectorPrefix;
  /// Null if HLSL has none.
  const char* hlsl;
  std::uint32_t bytes;
  bool isFloat;
};

// The usual ones are listed more than once.
constexpr ScalarType kScalars[] = {
    {"float", "", "float", 4, true},           {"float", "", "float", 4, true},
    {"float", "", "float", 4, true},           {"int", "i", "int", 4, false},
    {"bool", "b", "bool", 4, false},           {"double", "d", "double", 8, true},
    {"uint64_t", "u64", "uint64_t", 8, false}, {"float16_t", "f16", "half", 2, true},
    {"uint8_t", "u8", nullptr, 1, false},
};

struct BlockKind {
  bool isHlsl;
  const char* opening;
  const char* closing;
  /// What comes before a member's name in an expression.
  const char* access = "";
  bool mayEndUnsized = false;
};

constexpr BlockKind kKinds[] = {
    {false, "std140) uniform Block", ";"},
    {false, "std140) buffer Block", " block;", "block.", true},
    {false, "std430) buffer Block", ";", "", true},
    {false, "std430) buffer Block", " block;", "block.", true},
    {false, "scalar) uniform Block", " block;", "block."},
    {false, "scalar) buffer Block", ";", "", true},
    {true, "cbuffer Block", ";"},
    {true, "struct Whole", ";\nConstantBuffer<Whole> block;", "block."},
    {true, "struct Whole", ";\nStructuredBuffer<Whole> block;", "block[1]."},
};

// More than any type's alignment, and than any vector's size.
constexpr std::uint32_t kSlot = 32;

struct Shape {
  std::string type;
  std::string dimensions;
  /// Leads from a value to one of its scalars.
  std::string path;
  /// Enough for it in every layout.
  std::uint32_t room = kSlot;
  /// An offset that is a multiple of this is legal.
  std::uint32_t alignment = kSlot;
  bool isMatrix = false;
  bool isBool = false;
};

class BlockMaker {
 public:
  BlockMaker(std::uint32_t seed, bool isForReading)
      : random_(seed), kind_(random_.pick(kKinds)), isForReading_(isForReading) {}

  BlockShader make() {
    const std::string order = matrixOrder();
    const Shape whole = makeMembers(0);
    if (kind_.isHlsl) {
      shader_.options.source.language = SourceLanguage::Hlsl;
      shader_.options.hlsl.enable16BitTypes = true;
      shader_.options.hlsl.dxcLayout = random_.oneIn(2);
      shader_.text = "#pragma pack_matrix(" + order + ")\n" + structs_;
    } else {
      shader_.isScalar = std::string_view(kind_.opening).starts_with("scalar");
      shader_.text =
          "#version 450\n#extension GL_EXT_scalar_block_layout : require\n"
          "#extension GL_EXT_shader_explicit_arithmetic_types : require\n" +
          structs_ + "layout(binding = 0, " + order + ", ";
    }
    shader_.declarations = shader_.text += kind_.opening + whole.type + kind_.closing + '\n';
    shader_.access = kind_.access;
    shader_.text += kind_.isHlsl ? "float main() : SV_Target { return float("
                                 : "layout(location = 0) out float y;\nvoid main() { y = float(";
    shader_.text += kind_.access + whole.path + "); }\n";
    return std::move(shader_);
  }

 private:
  std::string matrixOrder() { return random_.oneIn(2) ? "row_major" : "column_major"; }

  Shape makeNumeric() {
    const ScalarType* scalar = &random_.pick(kScalars);
    while (kind_.isHlsl && !scalar->hlsl) scalar = &random_.pick(kScalars);
    const std::string name = kind_.isHlsl ? scalar->hlsl : scalar->glsl;
    const std::string prefix = scalar->vectorPrefix;
    const bool isBool = name == "bool";
    if (random_.oneIn(3)) return {name, "", "", kSlot, scalar->bytes, false, isBool};
    const bool hasOddShapes = kind_.isHlsl && !isForReading_;
    const std::uint32_t fewest = hasOddShapes ? 1 : 2;
    const std::string size = std::to_string(random_.between(fewest, 4));
    if (!random_.oneIn(3) || !(scalar->isFloat || hasOddShapes))
      return {kind_.isHlsl ? name + size : prefix + "vec" + size, "", ".x", kSlot, 4 * scalar->bytes, false, isBool};
    const std::string sizes = size + 'x' + std::to_string(random_.between(fewest, 4));
    return {kind_.isHlsl ? name + sizes : prefix + "mat" + sizes, "", "[0][0]", 4 * kSlot, kSlot, true};
  }

  Shape makeStruct(int depth) {
    const Shape members = makeMembers(depth);
    const std::string name = 'S' + std::to_string(structCount_++);
    structs_ += "struct " + name + members.type + ";\n";
    return {name, "", '.' + members.path, members.room};
  }

  Shape makeShape(int depth) {
    Shape shape = depth < (isForReading_ ? 2 : 3) && random_.oneIn(4) ? makeStruct(depth + 1) : makeNumeric();
    for (int i = 0; i < 2 && random_.oneIn(4); ++i) addDimension(shape, random_.between(1, 3));
    return shape;
  }

  // A length of 0 is left out.
  static void addDimension(Shape& shape, std::uint32_t length) {
    shape.dimensions.insert(0, length == 0 ? "[]" : '[' + std::to_string(length) + ']');
    shape.path.insert(0, "[0]");
    shape.room *= length;
    shape.alignment = kSlot;
  }

  // Its type is the members in braces. Depth 0 is the block.
  Shape makeMembers(int depth) {
    Shape whole{" {\n", "", "", 0};
    const std::uint32_t count = random_.between(1, depth == 0 ? 6 : 3);
    for (std::uint32_t i = 0; i < count; ++i) {
      Shape shape = makeShape(depth);
      if (depth == 0 && i + 1 == count && kind_.mayEndUnsized && random_.oneIn(3)) addDimension(shape, 0);
      const std::string name = (shape.isBool ? 'b' : 'm') + std::to_string(i);
      whole.type += "  " + (depth == 0 ? place(i, shape, whole.room) : "");
      if (kind_.isHlsl ? shape.isMatrix && random_.oneIn(2) : depth == 0 && random_.oneIn(4))
        whole.type += kind_.isHlsl ? matrixOrder() + ' ' : "layout(" + matrixOrder() + ") ";
      whole.type += shape.type + ' ' + name + shape.dimensions + ";\n";
      whole.room += shape.room;
      if (random_.oneIn(i + 1)) whole.path = name + shape.path;
    }
    whole.type += '}';
    return whole;
  }

  // Now and then, a qualifier that moves a member of the block. The members before it end by `room`.
  std::string place(std::size_t position, const Shape& shape, std::uint32_t& room) {
    if (!kind_.isHlsl && random_.oneIn(8)) {
      const std::uint32_t alignment = 1U << random_.below(7);
      room += 2 * kSlot;
      return "layout(align = " + std::to_string(alignment) + ") ";
    }
    if (!random_.oneIn(6)) return "";
    const std::uint32_t offset = shader_.offsets[position] = room + shape.alignment * random_.below(4);
    room += 4 * kSlot;
    return kind_.isHlsl ? "[[vk::offset(" + std::to_string(offset) + ")]] "
                        : "layout(offset = " + std::to_string(offset) + ") ";
  }

  Random random_;
  const BlockKind& kind_;
  bool isForReading_;
  BlockShader shader_;
  std::string structs_;
  int structCount_ = 0;
};

}  // namespace

BlockShader generateBlock(std::uint32_t seed, bool isForReading) { return BlockMaker(seed, isForReading).make(); }

}  // namespace spry::test
