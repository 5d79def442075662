// A whole program: its features, its globals and `main`.
#include "generator.h"

#include <algorithm>
#include <optional>
#include <stdexcept>
#include <utility>

#include "evaluator.h"
#include "layout.h"
#include "scene.h"

namespace spry::test {
namespace {

constexpr std::uint32_t kStatements = 5;
constexpr int kFuel = 8;
constexpr int kMostAttempts = 1000;
constexpr std::size_t kMostFinalNotes = 10;

class Generator {
 public:
  Generator(Program& program, std::uint32_t seed) : program_(program), scene_(program, seed), random_(scene_.random) {}

  void generate() {
    pickFeatures();
    if (random_.oneIn(6)) defineEnum(scene_);
    if (random_.oneIn(4)) defineTemplates(scene_);
    for (std::uint32_t count = random_.between(1, 2); count > 0; --count) defineStruct(scene_);
    defineGlobals();
    evaluator_.emplace(program_);
    // Lavapipe is slow to compile each read of a buffer, so the first values do without.
    scene_.context.variables = {program_.me};
    const Type* type = program_.aggregates.back();
    add(0, [&] { return declaration(scene_, type, makeInitializer(scene_, type)); });
    if (common_) fillCommon();
    for (const Variable* global : program_.globals) {
      if (!global->declaration.empty()) scene_.context.variables.push_back(global);
    }
    const Evaluator start = *evaluator_;
    for (std::uint32_t i = 0; i < kStatements; ++i) {
      add(kFuel, [&] { return makeAnyStatement(scene_); });
      if (sharesMemory() && random_.oneIn(4)) addBarrier();
    }
    if (common_) addBarrier();
    noteChanges(start);
  }

 private:
  void pickFeatures() {
    using enum Scalar;
    program_.is2021 = random_.oneIn(2);
    program_.hasDxcLayout = random_.oneIn(2);
    program_.has16Bits = random_.oneIn(6);
    program_.has64Bits = random_.oneIn(6);
    program_.isForVulkan13 = random_.oneIn(4);
    program_.hasDebugInformation = random_.oneIn(16);
    scene_.hasMatrices = random_.oneIn(2);
    scene_.hasBitFields = random_.oneIn(3);
    program_.packsRows = scene_.hasMatrices && random_.oneIn(4);
    scene_.scalars = {Bool, Int, Int, Uint, Uint, Float, Float};
    if (program_.has16Bits) scene_.scalars.insert(scene_.scalars.end(), {Int16, Uint16, Int16, Uint16, Half, Half});
    if (program_.has64Bits) scene_.scalars.insert(scene_.scalars.end(), {Int64, Uint64, Int64, Uint64, Double});
  }

  Variable* addGlobal(const std::string& name, const Type* type, Storage storage) {
    Variable* variable = makeVariable(scene_, name, type);
    variable->storage = storage;
    if (storage == Storage::Static) variable->initial.resize(type->size());
    program_.globals.push_back(variable);
    return variable;
  }

  Variable* addBuffer(const std::string& name, const Type* type, Storage storage) {
    Variable* buffer = addGlobal(name, type, storage);
    buffer->isWritable = false;
    buffer->binding = ++bindingCount_;
    program_.hasDxcLayout |= layOut(type, storage, false).isInvalid;
    for (const auto& [scalar, width] : type->leaves) {
      const Number number = pickNumber(scene_, scalar);
      buffer->initial.push_back(width != 0 ? wrap(number, scalar, width) : number);
    }
    return buffer;
  }

  // Whether the pragma reaches a matrix outside a struct is not specified.
  const Type* pickElementType() {
    const Type* type = pickType(scene_);
    const bool isBare = type->shape != Type::Array && (type->shape != Type::Matrix || !program_.packsRows);
    return isBare && random_.oneIn(3) ? type : program_.aggregates.back();
  }

  std::string registerOf(char letter) const {
    return std::string(" : register(") + letter + std::to_string(bindingCount_) + ")";
  }

  void defineConstantBuffer() {
    if (random_.oneIn(2)) {
      Variable* buffer = addBuffer("constants", program_.aggregates.back(), Storage::ConstantBuffer);
      buffer->declaration = "ConstantBuffer<" + buffer->type->name + "> constants" + registerOf('b');
      return;
    }
    std::vector<Type::Member> members;
    std::string body;
    for (std::uint32_t count = random_.between(2, 4); count > 0; --count) {
      members.push_back(makeMember(scene_, pickType(scene_)));
      body += " " + members.back().declaration + ";";
    }
    Variable* buffer = addBuffer("", newStruct(scene_, "", members, false), Storage::ConstantBuffer);
    buffer->declaration = "cbuffer Constants" + registerOf('b') + " {" + body + " }";
  }

  void defineStorageBuffer() {
    const Type* element = pickElementType();
    const bool isBytes = random_.oneIn(5);
    Variable* buffer = addBuffer(scene_.freshName("buffer"), unnamedArrayType(scene_, element, kThreads),
                                 isBytes ? Storage::ByteBuffer : Storage::StructuredBuffer);
    buffer->isShared = isBytes || !random_.oneIn(4);
    buffer->isWritable = buffer->isShared && !isBytes;
    buffer->resourceType = buffer->isShared ? "RW" : "";
    buffer->resourceType += isBytes ? "ByteAddressBuffer" : "StructuredBuffer<" + element->name + " >";
    buffer->declaration = buffer->resourceType + " " + buffer->name + registerOf(buffer->isShared ? 'u' : 't');
  }

  void defineStatic() {
    Variable* global = addGlobal("kept", pickElementType(), Storage::Static);
    global->declaration = "static " + declarator(global->type, global->name);
    if (hasEnum(global->type) || random_.oneIn(3)) return;
    Nodes literals;
    for (std::size_t i = 0; i < global->initial.size(); ++i) {
      const auto [scalar, width] = global->type->leaves[i];
      literals.push_back(pickLiteral(scene_, vectorType(scene_, scalar)));
      global->initial[i] = wrap(literals[i]->value[0], scalar, width != 0 ? width : 64);
    }
    global->declaration += " = {" + listOf(literals) + "}";
    global->isWritable = !random_.oneIn(3);
    if (!global->isWritable) global->declaration.replace(0, 6, "static const");
  }

  void defineSpecialized(std::uint32_t id) {
    constexpr Scalar kScalars[] = {Scalar::Bool, Scalar::Int, Scalar::Uint, Scalar::Float};
    const Type* type = vectorType(scene_, random_.pick(kScalars));
    Variable* constant = addGlobal(scene_.freshName("special"), type, Storage::Static);
    constant->isWritable = false;
    constant->constantId = id;
    constant->initial = {pickNumber(scene_, type->scalar)};
    constant->declaration = "[[vk::constant_id(" + std::to_string(id) + ")]] const " +
                            declarator(type, constant->name) + " = " + pickLiteral(scene_, type)->text;
  }

  // Memory that the program fills by itself.
  void defineCommon() {
    if (random_.oneIn(8)) {
      constexpr Scalar kScalars[] = {Scalar::Int, Scalar::Uint, Scalar::Float};
      const Scalar scalar = random_.pick(kScalars);
      const Type* texel = vectorType(scene_, scalar, random_.oneIn(3) ? 1 : 4);
      common_ = addGlobal("common", unnamedArrayType(scene_, texel, kThreads), Storage::Texels);
      ++bindingCount_;
      common_->declaration = "RWBuffer<" + texel->name + "> common" + registerOf('u');
    } else {
      const Type* element = pickElementType();
      const bool isArray = element->shape != Type::Struct || random_.oneIn(2);
      common_ =
          addGlobal("common", isArray ? unnamedArrayType(scene_, element, kThreads) : element, Storage::GroupShared);
      common_->declaration = "groupshared " + declarator(common_->type, common_->name);
    }
    common_->isShared = true;
  }

  void defineGlobals() {
    const Type* word = vectorType(scene_, Scalar::Uint);
    Variable* me = addGlobal("me", word, Storage::Static);
    me->isWritable = false;
    program_.me = me;
    program_.zero = addGlobal("zero", word, Storage::Static);
    program_.digest = addGlobal("digest", word, Storage::Static);
    for (std::uint32_t id = random_.oneIn(5) ? 3 : 0; id > 0; --id) defineSpecialized(id);
    if (random_.oneIn(2)) defineStatic();
    if (random_.oneIn(2)) defineCommon();
    if (random_.oneIn(2)) defineConstantBuffer();
    if (random_.oneIn(common_ ? 3 : 1)) defineStorageBuffer();
  }

  bool keepIfDefined(Statement* statement) {
    Evaluator trial = *evaluator_;
    try {
      trial.run(*statement);
    } catch (const Undefined&) {
      return false;
    }
    evaluator_ = std::move(trial);
    program_.main.push_back(statement);
    return true;
  }

  template <class Make>
  void add(int fuel, Make make) {
    const Scene::Context context = scene_.context;
    const std::vector<const Function*> callable = scene_.callable;
    const std::vector<std::string_view> unusedOperators = scene_.unusedOperators;
    scene_.fuel = fuel;
    for (int attempt = 1; !keepIfDefined(make()); ++attempt) {
      if (attempt == kMostAttempts) throw std::logic_error("the generator finds no statement that is defined");
      scene_.fuel = fuel;
      scene_.context = context;
      scene_.callable = callable;
      scene_.unusedOperators = unusedOperators;
    }
  }

  bool sharesMemory() const {
    return std::any_of(program_.globals.begin(), program_.globals.end(),
                       [](const Variable* each) { return each->isShared; });
  }

  void addBarrier() {
    if (program_.main.back()->kind == Statement::Barrier) return;
    const bool hasBuffer = program_.globals.back()->isBuffer() || common_->storage == Storage::Texels;
    keepIfDefined(makeStatement(scene_, Statement::Barrier,
                                hasBuffer ? "AllMemoryBarrierWithGroupSync()" : "GroupMemoryBarrierWithGroupSync()"));
    scene_.laneMask = random_.below(kThreads);
  }

  void fillCommon() {
    const bool isArray = common_->type->shape == Type::Array;
    const Node* whole = use(scene_, common_);
    const Node* target = isArray ? elementOf(scene_, whole, use(scene_, program_.me)) : whole;
    add(0, [&] {
      Statement* filling = evaluation(scene_, assignment(scene_, target, makeValue(scene_, target->type)));
      return isArray ? filling : onlyIn(scene_, 1, {filling});
    });
    addBarrier();
  }

  // The host reads the buffers. Of the rest, the digest gets most of what was written, and some of what lies beside it.
  void noteChanges(const Evaluator& start) {
    Nodes scalars;
    for (const Variable* variable : scene_.context.variables) {
      if (variable->isBuffer() || variable == program_.me) continue;
      for (std::uint32_t i = 0; i < variable->type->size(); ++i) {
        bool isChanged = random_.oneIn(10);
        for (std::uint32_t thread = 0; thread < kThreads; ++thread) {
          const std::uint32_t before = variable == common_ ? start.cellOf(variable, i).writeCount : 0;
          isChanged |= evaluator_->cellOf(variable, i, thread).writeCount > before;
        }
        if (!isChanged) continue;
        const Node* scalar = scalarAt(scene_, use(scene_, variable), i, variable->isShared);
        scalars.insert(scalars.begin() + random_.below(scalars.size() + 1), scalar);
      }
    }
    std::vector<std::string> noted;
    for (const Node* scalar : scalars) {
      if (noted.size() == kMostFinalNotes || std::find(noted.begin(), noted.end(), scalar->text) != noted.end())
        continue;
      if (keepIfDefined(noting(scene_, scalar))) noted.push_back(scalar->text);
    }
  }

  Program& program_;
  Scene scene_;
  Random& random_;
  std::optional<Evaluator> evaluator_;
  Variable* common_ = nullptr;
  std::uint32_t bindingCount_ = 0;
};

}  // namespace

std::unique_ptr<Program> generateHlsl(std::uint32_t seed) {
  auto program = std::make_unique<Program>();
  Generator(*program, seed).generate();
  return program;
}

}  // namespace spry::test
