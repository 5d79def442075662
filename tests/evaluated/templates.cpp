// Function and struct templates. A template is a seed: each instance is generated anew from it, with choices that do
// not depend on the arguments, so all have one text and each has its own tree.
#include <stdexcept>
#include <utility>

#include "printer.h"
#include "scene.h"

namespace spry::test {
namespace {

// The first two are functions, of which the second may call the first.
enum Which : std::uint8_t { kDeduced, kNumbered, kBox, kTemplateCount };

const Function* instantiateFunction(Scene& scene, Which which, const Type* type, std::uint32_t number);

// Writes one body, in terms of `T` and maybe `N`.
class Instance {
 public:
  Instance(Scene& scene, Which which, const Type* type, std::uint32_t number)
      : scene_(scene), random_(scene.templates[which].seed), which_(which), type_(type), number_(number) {}

  Function* open(const std::string& name) {
    Function* function = &scene_.program.allFunctions.emplace_back(Function{name, type_});
    function->home = Function::InTemplate;
    places_.clear();
    return function;
  }

  const Node* addParameter(Function* function, const char* name, const Type* type, Passing passing) {
    Variable* parameter = makeVariable(scene_, name, type);
    parameter->passing = passing;
    function->parameters.push_back(parameter);
    return use(scene_, parameter);
  }

  void addPlace(const Node* place) { places_.push_back(place); }

  const Node* number() { return reworded(scene_, plainLiteral(scene_, number_), "N"); }

  void writeBody(Function* function) {
    const Node* target = random_.pick(places_);
    const std::string_view name = random_.oneIn(2) ? "+" : "-";
    function->body.push_back(evaluation(scene_, compound(scene_, name, type_, target, value(1))));
    function->body.push_back(returning(scene_, value(2)));
    function->cost = 3;
  }

  void record(const std::string& definition) {
    std::string& known = scene_.templates[which_].definition;
    if (!known.empty() && known != definition) throw std::logic_error("two instances differ in their text");
    known = definition;
  }

 private:
  const Node* asT(const Node* node) { return reworded(scene_, cast(scene_, node, type_), "((T)" + node->text + ")"); }

  const Node* value(int depth) {
    if (depth == 0 && !random_.oneIn(3)) return random_.pick(places_);
    if (depth == 0)
      return asT(which_ != kDeduced && random_.oneIn(2) ? number() : plainLiteral(scene_, random_.between(1, 5)));
    const Node* left = value(depth - 1);
    if (random_.oneIn(5)) return binary(scene_, "/", left, asT(plainLiteral(scene_, 2)));
    if (which_ != kDeduced && random_.oneIn(4))
      return callOf(scene_, instantiateFunction(scene_, kDeduced, type_, 0), {left, value(0)});
    constexpr std::string_view kNames[] = {"+", "-", "*", "min", "max"};
    const std::string_view name = random_.pick(kNames);
    return binary(scene_, name, left, value(depth - 1));
  }

  Scene& scene_;
  Random random_;
  Which which_;
  const Type* type_;
  std::uint32_t number_;
  Nodes places_;
};

const Function* instantiateFunction(Scene& scene, Which which, const Type* type, std::uint32_t number) {
  Instance instance(scene, which, type, number);
  Function* function = instance.open(which == kDeduced ? "combine" : "advance");
  function->head = which == kDeduced ? "template <typename T>\nT combine(T a, T b)"
                                     : "template <int N, typename T>\nT advance(inout T a, T b)";
  instance.addPlace(instance.addParameter(function, "a", type, which == kDeduced ? Passing::In : Passing::InOut));
  instance.addPlace(instance.addParameter(function, "b", type, Passing::In));
  instance.writeBody(function);
  instance.record(printFunction(*function));
  return function;
}

void instantiateBox(Scene& scene, const Type* type, std::uint32_t number) {
  const std::string name = "Box<" + type->name + ", " + std::to_string(number) + ">";
  const bool isRowMajor = scene.program.packsRows;
  Type* box = newStruct(
      scene, name, {{"first", type, "", 0, isRowMajor}, {"rest", arrayType(scene, type, number), "", 0, isRowMajor}});
  box->isInstance = true;
  Instance instance(scene, kBox, type, number);
  std::string definition = "template <typename T, int N>\nstruct Box {\n  T first;\n  T rest[N];\n";
  for (const char* methodName : {"stir", "operator()"}) {
    Function* method = instance.open(methodName);
    method->head = "T " + method->name + "(uint i, T a)";
    const Node* object = instance.addParameter(method, "this", box, Passing::This);
    const Node* index = instance.addParameter(method, "i", vectorType(scene, Scalar::Uint), Passing::In);
    instance.addPlace(instance.addParameter(method, "a", type, Passing::In));
    instance.addPlace(memberOf(scene, object, 0));
    instance.addPlace(elementOf(scene, memberOf(scene, object, 1), binary(scene, "%", index, instance.number())));
    instance.writeBody(method);
    definition += printFunction(*method, "  ");
    scene.callable.push_back(method);
  }
  instance.record(definition + "};\n");
}

}  // namespace

void defineTemplates(Scene& scene) {
  while (scene.templates.size() < kTemplateCount) scene.templates.push_back({scene.random.bits()});
  for (const Which which : {kDeduced, kNumbered}) instantiateFunction(scene, which, vectorType(scene, Scalar::Int), 1);
  for (std::uint32_t number = scene.random.between(1, 3); number <= kThreads; number += 2) {
    const Type* type = pickNumericType(scene);
    if (type->scalar != Scalar::Bool && type->size() <= 4) instantiateBox(scene, type, number);
  }
  for (const Scene::Template& each : scene.templates) scene.program.templates += each.definition;
}

const Node* makeTemplateCall(Scene& scene, const Type* type) {
  if (scene.templates.empty() || scene.context.isConstant || type->scalar == Scalar::Bool) return nullptr;
  const bool isExplicit = scene.random.oneIn(3);
  const std::optional<Place> place = scene.random.oneIn(2) ? findPlace(scene, type, Use::Write) : std::nullopt;
  const std::uint32_t number = scene.random.between(1, 3);
  const Nodes arguments{place ? place->node : makeValue(scene, type),
                        isExplicit ? makeConvertible(scene, type) : makeValue(scene, type)};
  const Function* function = instantiateFunction(scene, place ? kNumbered : kDeduced, type, number);
  std::string given = place ? std::to_string(number) : "";
  if (isExplicit) given += (place ? ", " : "") + type->name;
  scene.fuel -= function->cost;
  return reworded(scene, callOf(scene, function, arguments),
                  function->name + (given.empty() ? "" : "<" + given + ">") + "(" + listOf(arguments) + ")");
}

}  // namespace spry::test
