// Runs the grammars in the engine that Visual Studio Code has.
import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { test } from 'node:test';
import oniguruma from 'vscode-oniguruma';
import textmate from 'vscode-textmate';

const { contributes } = JSON.parse(await readFile('package.json', 'utf8'));
await oniguruma.loadWASM(await readFile('node_modules/vscode-oniguruma/release/onig.wasm'));
const registry = new textmate.Registry({
  onigLib: Promise.resolve(oniguruma),
  loadGrammar: async (scope) =>
    JSON.parse(await readFile(contributes.grammars.find((each) => each.scopeName === scope).path, 'utf8')),
});

async function scopesOf(language, line) {
  const { tokens } = (await registry.loadGrammar(`source.${language}`)).tokenizeLine(line, textmate.INITIAL);
  const marked = tokens.filter(({ scopes }) => scopes.length > 1);
  return marked.map(({ startIndex, endIndex, scopes }) => `${line.slice(startIndex, endIndex)} ${scopes.at(-1)}`);
}

test('GLSL', async () => {
  assert.deepEqual(await scopesOf('glsl', 'in u16vec2 vec5 = f(gl_FragCoord.x2, 1.5e-3lf);'), [
    'in storage.modifier',
    'u16vec2 storage.type',
    'f entity.name.function',
    'gl_FragCoord support.variable',
    '1.5e-3lf constant.numeric',
  ]);
  assert.deepEqual(await scopesOf('glsl', ' # include <a/b.h>'), [
    '# include keyword.control.directive',
    '<a/b.h> string.quoted.other.include',
  ]);
});

test('HLSL', async () => {
  assert.deepEqual(await scopesOf('hlsl', 'RWTexture2D<min16float3x2> t : sv_Target; //if'), [
    'RWTexture2D support.type',
    'min16float3x2 storage.type',
    'sv_Target support.variable.semantic',
    '// comment.line.double-slash',
    'if comment.line.double-slash',
  ]);
});
