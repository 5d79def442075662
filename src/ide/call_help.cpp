// The signatures of the call that the cursor is in. The call is found in the text, since it is seldom complete.
#include <algorithm>

#include "ide/description.h"
#include "ide/visibility.h"
#include "ide/vocabulary.h"

namespace spry::ide {
namespace {

// The name before a parenthesis, or before the template arguments there.
std::size_t calleeOf(const Pieces& pieces, std::size_t open) {
  std::size_t i = open - 1;
  for (int depth = 0; pieces.isAnyOf(i, ">") || (depth > 0 && i < pieces.size() && !pieces.isAnyOf(i, ";{}")); --i)
    depth += pieces.isAnyOf(i, ">") - pieces.isAnyOf(i, "<");
  return pieces.isAnyOf(open, "(") && pieces.isWord(i) ? i : kNoPiece;
}

std::vector<Signature> signaturesOf(const Model& model, std::string_view file, std::size_t callee) {
  const Pieces& pieces = model.piecesOf(file);
  const bool isOfVulkan = pieces.endsScopeSign(callee - 1) && pieces.spelling(callee - 3) == "vk";
  const std::string name = format(isOfVulkan ? "vk::{}" : "{}", pieces.spelling(callee));
  std::vector<Meaning> declared;
  Terms builtIn;
  if (!isOfVulkan && (pieces.isAnyOf(callee - 1, ".") || pieces.endsScopeSign(callee - 1))) {
    const std::vector<const Selection*> selections = selectionsAt(model, file, callee - 1);
    if (selections.empty()) return {};
    declared = membersOf(model, *selections.front());
    for (const Glossary& glossary :
         selections.front()->whole ? builtinMembers(model, selections.front()->whole) : std::vector<Glossary>()) {
      if (glossary.kind == Kind::Method) builtIn = glossary.terms;
    }
  } else {
    for (const Meaning* meaning : Viewpoint(model, {file, pieces[callee].range.start}).lookUp(name))
      declared.push_back(*meaning);
    std::ranges::reverse(declared);
    builtIn = builtinOverloads(model, name);
  }

  std::vector<Signature> signatures;
  std::set<const Function*> functions;
  for (const Meaning& meaning : declared) {
    if (meaning.name.text() != name || (meaning.function && !functions.insert(meaning.function).second)) continue;
    if (std::optional<Signature> signature = signatureOf(model, meaning))
      signatures.emplace_back(*signature).comment = commentOf(model, meaning);
  }
  for (const Term& term : builtIn) {
    const Signature signature = signatureOf(term);
    if (term.name == name && std::ranges::count(signatures, signature.text, &Signature::text) == 0)
      signatures.push_back(signature);
  }
  return signatures;
}

// The one that the compiler chose, or else the first that has room for the argument.
std::size_t likeliest(const Model& model, Cursor callee, const CallHelp& help) {
  const std::vector<const Mention*> mentions = model.mentionsAt(callee);
  const std::optional<Signature> chosen =
      mentions.empty() ? std::nullopt : signatureOf(model, mentions.front()->meaning);
  const auto typeOf = [](const Signature& signature, Range parameter) {
    const std::string text = signature.text.substr(parameter.start, parameter.end - parameter.start);
    return text.substr(0, text.find(' ', text.starts_with("out ") ? 4 : 0));
  };
  const auto rank = [&](const Signature& each) {
    std::size_t alike = 0;
    for (std::size_t i = 0; chosen && i < std::min(each.parameters.size(), chosen->parameters.size()); ++i)
      alike += typeOf(each, each.parameters[i]) == typeOf(*chosen, chosen->parameters[i]) ? 1 : 0;
    return std::tuple(each.parameters.size() > help.activeParameter, chosen && each.text == chosen->text, alike);
  };
  return static_cast<std::size_t>(std::ranges::max_element(help.signatures, {}, rank) - help.signatures.begin());
}

}  // namespace

std::optional<CallHelp> Shader::helpWithCall(Cursor cursor) const {
  const Pieces& pieces = model_->piecesOf(cursor.file);
  if (pieces.isInComment(cursor.offset)) return std::nullopt;
  const std::size_t last = pieces.before(cursor.offset);
  std::size_t end = last + 1;
  for (std::size_t open = pieces.opener(last); open != kNoPiece; end = open, open = pieces.opener(end - 1)) {
    const std::size_t callee = calleeOf(pieces, open);
    if (callee == kNoPiece) continue;
    CallHelp help{signaturesOf(*model_, cursor.file, callee)};
    if (help.signatures.empty()) continue;
    help.activeParameter = pieces.itemsOf(open, end).size() - 2;
    help.activeSignature = likeliest(*model_, {cursor.file, pieces[callee].range.start}, help);
    return help;
  }
  return std::nullopt;
}

}  // namespace spry::ide
