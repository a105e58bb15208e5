import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';

/** Lints one file in a scratch copy of the layout. */
function lint(folder, code) {
  const root = mkdtempSync(join(tmpdir(), 'iso-mines-lint-'));
  cpSync('.oxlintrc.json', join(root, '.oxlintrc.json'));
  mkdirSync(join(root, 'src', folder), { recursive: true });
  writeFileSync(join(root, 'src', folder, 'file.ts'), code);
  const { stdout } = spawnSync(
    process.execPath,
    [resolve('node_modules/oxlint/bin/oxlint'), '--format=json'],
    { cwd: root },
  );
  rmSync(root, { recursive: true });
  return JSON.parse(stdout).diagnostics.map((found) => found.code);
}

test.each([
  ['core', "import '../solver/hint';", ['eslint(no-restricted-imports)']],
  ['stage/deep', "import '../../ui/form';", ['eslint(no-restricted-imports)']],
  ['audio', "import '../stage/stage';", ['eslint(no-restricted-imports)']],
  ['shell', "import 'pixi.js';", ['eslint(no-restricted-imports)']],
  ['shell', "import '../server/log';", ['eslint(no-restricted-imports)']],
  ['server', "import '../cli/run';", ['eslint(no-restricted-imports)']],
  ['cli', "import '../stage/stage';", ['eslint(no-restricted-imports)']],
  ['cli', "import '../server/start';", []],
  ['shell/views', "import '../../features/solo/hud';", ['eslint(no-restricted-imports)']],
  ['ui', "import '../shell/shell';", ['eslint(no-restricted-imports)']],
  ['features/solo', "import '../replay/share';", ['eslint(no-restricted-imports)']],
  ['features/solo', "void import('../replay/share');", ['eslint(no-restricted-imports)']],
  ['features/solo/result', "import '../../replay/share';", ['eslint(no-restricted-imports)']],
  ['features/solo', "import '../../stage/stage';", ['eslint(no-restricted-imports)']],
  ['features/solo/result', "import '../match'; import '../../../shell/shell';", []],
  ['host', 'export const now = Date.now();', ['eslint(no-restricted-globals)']],
  ['modes', 'export const chance = Math.random();', ['eslint(no-restricted-properties)']],
  ['host', "import '../solver/hint';", []],
])('the linter judges, in %s: %s', (folder, code, rules) => {
  expect(lint(folder, code)).toEqual(rules);
});
