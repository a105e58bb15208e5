import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import subsetFont from 'subset-font';

const { resolve } = createRequire(import.meta.url);
const FACE = /url\("(@fontsource\/[^"]+)"\);\s*unicode-range:([^;]+);/g;

function lettersOf(ranges) {
  const codes = [...ranges.matchAll(/U\+(\w+)(?:-(\w+))?/g)].flatMap(([, first, last = first]) => {
    const start = Number.parseInt(first, 16);
    return Array.from({ length: Number.parseInt(last, 16) - start + 1 }, (_, step) => start + step);
  });
  return String.fromCodePoint(...codes);
}

/** Cuts each face of `fonts.css` down to the letters that its `unicode-range` names. */
export const subsetFonts = ({ isInline }) => ({
  name: 'subset-fonts',
  enforce: 'pre',
  async transform(css, id) {
    if (!id.endsWith('/fonts.css')) return null;
    let code = css;
    for (const [, file, ranges] of css.matchAll(FACE)) {
      const font = await subsetFont(readFileSync(resolve(file)), lettersOf(ranges), {
        targetFormat: 'woff2',
        noLayoutClosure: true,
      });
      const address = isInline
        ? `data:font/woff2;base64,${font.toString('base64')}`
        : `__VITE_ASSET__${this.emitFile({ type: 'asset', name: basename(file), source: font })}__`;
      code = code.replace(file, () => address);
    }
    return { code, map: null };
  },
});
