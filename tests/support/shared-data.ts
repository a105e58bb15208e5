import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Real games and positions lie beside the checkout. Tests that read them skip where they are absent. */
export const dataPath = (name) => fileURLToPath(new URL(`../../../shared/data/${name}`, import.meta.url));
export const hasData = existsSync(dataPath('games.json'));
export const readData = (name) => (hasData ? JSON.parse(readFileSync(dataPath(name), 'utf8')) : []);
