// Installs the committed tree outside the checkout, as a user would, and checks what it serves.
import assert from 'node:assert/strict';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';

// Under `npm run`, these variables would point the inner npm back at the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/.test(name),
  ),
);
const run = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, env })).stdout.trim();

const SOURCES = {
  "npm pack's tarball": async (folder) =>
    join(
      folder,
      (await run('.', 'npm', 'pack', '--silent', '--pack-destination', folder)).split('\n').at(-1),
    ),
  'a git URL': async () =>
    `git+${pathToFileURL('.').href.replace(/\/$/, '')}#${await run('.', 'git', 'rev-parse', 'HEAD')}`,
};

// Each install spends much of its time on one core, so the two go side by side.
await describe('the package', { concurrency: true }, () => {
  for (const [name, sourceIn] of Object.entries(SOURCES)) {
    void test(`installed from ${name}, iso-mines serves the game`, { timeout: 400_000 }, async (context) => {
      const folder = mkdtempSync(join(tmpdir(), 'iso-mines-package-'));
      context.after(() => rmSync(folder, { recursive: true, force: true }));
      writeFileSync(join(folder, 'package.json'), '{}');
      await run(
        folder,
        'npm',
        'install',
        '--prefer-offline',
        '--no-audit',
        '--no-fund',
        await sourceIn(folder),
      );

      const installed = join(folder, 'node_modules/iso-mines');
      const held = readdirSync(installed).filter((entry) => entry !== 'node_modules');
      assert.deepEqual(held.sort(), ['README.md', 'dist', 'package.json']);
      assert.ok(readdirSync(join(installed, 'dist')).includes('NOTICES.txt'));

      const program = join(folder, 'node_modules/.bin/iso-mines');
      assert.equal(
        JSON.parse(await run(folder, program, 'generate', '--level', 'beginner')).mines.length,
        10,
      );

      const server = spawn(program, ['--data', join(folder, 'data')], {
        cwd: folder,
        env,
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      try {
        let printed = '';
        for await (const chunk of server.stdout.iterator({ destroyOnReturn: false })) {
          printed += chunk;
          if (/http:\S+\s/.test(printed)) break;
        }
        const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(printed);
        assert.equal((await fetch(`${address}/healthz`)).status, 200);
        assert.match(await (await fetch(address)).text(), /<title>ISO MINES<\/title>[\s\S]*isoMines/);
      } finally {
        if (server.kill()) await once(server, 'exit');
      }
    });
  }
});
