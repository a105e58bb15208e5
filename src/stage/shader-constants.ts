import { rgba } from '../terrains/paint/pen';

/** A table of the script's as GLSL constants: `{ wave: 2 }` under `ACT` is `BEHAVIOUR_WAVE`. */
export const shaderConstants = (prefix: string, table: Readonly<Record<string, number>>): string =>
  Object.entries(table)
    .map(([name, value]) => `const float ${prefix}_${name.toUpperCase()} = float(${value});\n`)
    .join('');

/** Colours as GLSL constants: `{ healed: '#b4d868' }` is `COLOR_HEALED`. */
export const shaderColors = (table: Readonly<Record<string, string>>): string =>
  Object.entries(table)
    .map(
      ([name, color]) =>
        `const vec3 COLOR_${name.toUpperCase()} = vec3(${rgba(color).slice(0, 3).join()});\n`,
    )
    .join('');
