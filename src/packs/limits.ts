/** What keeps any pack quick to read and to play. docs/packs.md states each of them. */
export const LIMITS = {
  files: 20,
  /** Of all files together. */
  kilobytes: 256,
  /** Lists and maps inside each other. */
  yamlDepth: 20,
  /** In all files, with aliases written out. A value counts once more for each `lettersPerValue` in it. */
  yamlValues: 50_000,
  lettersPerValue: 10,
  formulaLetters: 300,
  textLetters: 2000,
  /** Of one node. */
  edges: 100,
  figures: 8,
  /** Of one type or item. */
  parameters: 24,
  slots: 12,
  /** Items inside items, counting the outermost. */
  nesting: 8,
  /** Owned at once. Further ones are not given. */
  items: 200,
  /** Chance nodes in a row. */
  automaticSteps: 100,
  /** Every number stays within this, either side of zero. */
  number: 1e9,
  /** Reported at once. */
  problems: 50,
} as const;

/** Past the limit even in UTF-16, so that reading this much of a longer file is enough to refuse it. */
export const MOST_BYTES_READ = 2 * LIMITS.kilobytes * 1024 + 4;
