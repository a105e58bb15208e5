import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

const list = fileURLToPath(new URL('../../src/terrains/index.ts', import.meta.url));

/** The list of terrains, for scripts that Node runs without TypeScript. */
export const { TERRAIN_IDS } = (await runnerImport(list)).module;
