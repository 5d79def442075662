// Colours by the look of a word. The compiler's own answers come later, and not for code that is broken.
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from "@codemirror/language";
import { tags } from "@lezer/highlight";

type Rule = [pattern: RegExp, token: string | null];

function words(list: string): RegExp {
  return new RegExp(`^(?:${list.trim().split(/\s+/).join("|")})\\b`);
}

const literals: Rule[] = [
  [/^\/\/.*/, "comment"],
  [/^"(?:\\.|[^"])*"?/, "string"],
  [/^\.?\d(?:[eEpP][-+]|[\w.])*/, "number"],
];

const codeRules: Rule[] = [
  ...literals,
  [/^#\s*\w+/, "meta"],
  [
    words(`attribute break buffer case cbuffer centroid class coherent const continue default discard do else enum false
      flat for groupshared highp if in inline inout invariant layout lowp mediump namespace nointerpolation noperspective
      operator out packoffset patch precise precision pub readonly register restrict return row_major column_major shared
      static struct switch template true typedef typename uniform using varying volatile while writeonly
      (?:ray|hit|callable|task)\\w+EXT`),
    "keyword",
  ],
  [
    words(`void (?:bool|u?int|float|half|double|min16\\w+?)(?:\\d+_t)?(?:[1-4](?:x[1-4])?)? [a-z]?\\d*(?:vec|mat)[2-4](?:x[2-4])?
      [iuf](?:8|16|32|64) vector matrix [iu]?(?:sampler|texture|image)(?:[123]D|Cube|Buffer)\\w* sampler Sampler\\w*State
      (?:RW)?Texture\\w+ \\w*(?:Structured|Address|Constant)Buffer accelerationStructureEXT`),
    "typeName",
  ],
  [/^(?:gl_|SV_)\w+/, "meta"],
  [/^\w+(?=\s*\()/, "variableName.function"],
  [/^\w+/, null],
];

const listingRules: Rule[] = [
  ...literals.slice(0, 2),
  [/^\d+(?:\([^)]*\))?:/, "number"],
  [/^\([^)]*\)/, "comment"],
  [/^Type\w+/, "typeName"],
  [/^[A-Z]\w+/, "variableName.function"],
  [/^\w+/, null],
];

function language(rules: Rule[]) {
  return StreamLanguage.define({
    startState: () => ({ isInComment: false }),
    token(stream, state) {
      if (state.isInComment || stream.match("/*")) {
        state.isInComment = !stream.match(/^.*?\*\//);
        if (state.isInComment) stream.skipToEnd();
        return "comment";
      }
      const rule = rules.find(([pattern]) => stream.match(pattern));
      if (!rule) stream.next();
      return rule?.[1] ?? null;
    },
    languageData: { commentTokens: { line: "//" } },
  });
}

const colours = syntaxHighlighting(
  HighlightStyle.define([
    { tag: tags.comment, class: "syntax-comment" },
    { tag: [tags.string, tags.number], class: "syntax-literal" },
    { tag: tags.meta, class: "syntax-directive" },
    { tag: tags.keyword, class: "syntax-keyword" },
    { tag: tags.typeName, class: "syntax-type" },
    { tag: tags.function(tags.variableName), class: "syntax-function" },
  ]),
);

/** For shaders, and for the host's structs. */
export const codeSyntax = [language(codeRules), colours];
export const listingSyntax = [language(listingRules), colours];
