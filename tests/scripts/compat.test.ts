import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { parse } from 'acorn';
import { transformWithOxc } from 'vite';
import { expect, test } from 'vitest';

/** Lines of code, each with what the check must name in it, if anything. */
const SAMPLES = {
  'script.tsx': [
    ['[1].with(0, 2);', 'Array.with'],
    ['new Uint8Array(1).toSorted();', 'TypedArray.toSorted'],
    ['Object.groupBy([1], String);', 'Object.groupBy'],
    ['new Map().keys().toArray();', 'Iterator.toArray'],
    ['new Intl.Segmenter();', 'Intl.Segmenter'],
    ['/(?<=a)b/.test("ab");', 'a lookbehind'],
    ['structuredClone(1);', 'structuredClone'],
    ['window.requestIdleCallback(() => {});', 'Window.requestIdleCallback'],
    ['AbortSignal.timeout(1);', 'AbortSignal.timeout'],
    ['new OffscreenCanvas(1, 1);', 'OffscreenCanvas'],
    [
      'document.createElement("canvas").getContext("2d")?.roundRect(0, 0, 1, 1);',
      'CanvasRenderingContext2D.roundRect',
    ],
    ['document.createElement("dialog").showModal();', 'HTMLDialogElement.showModal'],
    ['const { locks } = navigator;', 'Navigator.locks'],
    ['document.body.style.translate = "1px";', 'style.translate'],
    ['<div inert />;', 'inert'],
    ['({ with() {} }).with();'],
    ['[1].toSorted().at(-1);'],
    ["if ('wakeLock' in navigator) navigator.wakeLock.request('screen');"],
  ],
  'styles.css': [
    ['a:has(b) { top: 0 }', ':has'],
    ['a { color: color-mix(in srgb, red, blue) }', 'color-mix()'],
    ['a { height: 100dvh }', 'dvh'],
    ['a { rotate: 1deg }', 'rotate'],
    ['a { overflow: clip }', 'overflow: clip'],
    ['a { content: "x" / "" }', 'content with alternative text'],
    ['@layer base;', '@layer'],
    ['a { height: 100vh; height: 100dvh }'],
    ['@supports (rotate: 1deg) { a { rotate: 1deg } }'],
  ],
};

test('the check names each use of what the oldest browsers lack, and nothing else', () => {
  const folder = mkdtempSync(join(tmpdir(), 'iso-mines-compat-'));
  for (const [file, lines] of Object.entries(SAMPLES))
    writeFileSync(join(folder, file), lines.map(([code]) => code).join('\n'));
  const { status, stderr } = spawnSync(process.execPath, ['scripts/compat/check.js', folder]);
  rmSync(folder, { recursive: true });

  const expected = Object.entries(SAMPLES).flatMap(([file, lines]) =>
    lines.flatMap(([, name], index) => (name ? [`${file}:${index + 1}: ${name}`] : [])),
  );
  expect(String(stderr).match(/\w+\.\w+:\d+: .+(?= is missing)/g)).toEqual(expected);
  expect(status).toBe(1);
});

test('the polyfills answer as the real methods do', async () => {
  const { code } = await transformWithOxc(readFileSync('src/polyfills.ts', 'utf8'), 'polyfills.ts');
  const removal = `
    for (const owner of [Array, String, Object.getPrototypeOf(Uint8Array)]) delete owner.prototype.at;
    for (const name of ['toSorted', 'toReversed', 'findLast']) delete Array.prototype[name];
    delete Object.hasOwn;`;
  const questions = `const list = [3, 10, 2]; JSON.stringify([
    [0, 2, 3, -1, -3, -4].map((index) => [list.at(index), 'abc'.at(index), Uint8Array.from(list).at(index)]),
    list.toSorted(), list.toSorted((a, b) => a - b), list.toReversed(), list,
    list.findLast((n) => n > 2), list.findLast((n, index) => index === 0), list.findLast(() => false),
    Object.hasOwn(list, 0), Object.hasOwn(list, 'map'), Object.keys(Array.prototype),
  ])`;
  expect(runInNewContext(removal + code + questions)).toBe(runInNewContext(questions));
});

test('the script that tells of a failed start is ES5', () => {
  const [, script] = /<script>(.+?)<\/script>/s.exec(readFileSync('index.html', 'utf8'));
  expect(() => parse(script, { ecmaVersion: 5 })).not.toThrow();
});
