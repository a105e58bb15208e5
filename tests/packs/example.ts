import { readFileSync } from 'node:fs';

export const MANUAL = readFileSync(new URL('../../docs/packs.md', import.meta.url), 'utf8');

/** The files of the game that the manual builds. Each block names its file in its first line. */
export const EXAMPLE = Array.from(MANUAL.matchAll(/```yaml\n(# (\S+)\n[^`]*)```/g), ([, text, name]) => ({
  name,
  text,
}));
