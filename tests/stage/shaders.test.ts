import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const FOLDER = new URL('../../shaders/', import.meta.url);
const NUMBER = String.raw`\s*(-?[\d.]+)\s*`;

/** What desktop GPUs forgive and some phones don't. Each finds its faults in GLSL without comments. */
const RULES = {
  // Edges that are not literals cannot be told apart here, so they go to `ease`, which takes any.
  'smoothstep has literal edges that rise': (code) =>
    [...code.matchAll(new RegExp(String.raw`smoothstep\s*\((?:${NUMBER},${NUMBER},)?`, 'g'))]
      .filter(([, from, to]) => !(Number(from) < Number(to)))
      .map(([call]) => call),
  'there is no struct, whose members get 16 bits on Adreno': (code) => code.match(/\bstruct\b/g) ?? [],
  'no sample or value is lowp': (code) => code.match(/\blowp\b|uniform\s+sampler\w+/g) ?? [],
};

test.each([
  ['smoothstep(1.0, 0.8, x)', 1],
  ['smoothstep(0.5, 0.5, x)', 1],
  ['smoothstep(bottom, bottom - 0.1, x)', 1],
  ['smoothstep(-0.03, 0.0, x)', 0],
  ['struct Spot { vec2 point; };', 1],
  ['uniform sampler2D uMap;', 1],
  ['uniform mediump sampler2D uMap;', 0],
])('the rules find the faults of %s', (code, count) => {
  expect(Object.values(RULES).flatMap((find) => find(code))).toHaveLength(count);
});

test.each(Object.entries(RULES))('in every shader, %s', (_, find) => {
  const files = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' }).filter((name) =>
    /\.(glsl|vert|frag)$/.test(name),
  );
  expect(files.length).toBeGreaterThan(40);
  const codeOf = (name) => readFileSync(new URL(name, FOLDER), 'utf8').replace(/\/\/.*/g, '');
  expect(files.flatMap((name) => find(codeOf(name)).map((fault) => `${name}: ${fault}`))).toEqual([]);
});
