/** A table of the script's as GLSL constants: `{ wave: 2 }` under `ACT` is `ACT_WAVE`. */
export const shaderConstants = (prefix: string, table: Readonly<Record<string, number>>): string =>
  Object.entries(table)
    .map(([name, value]) => `const float ${prefix}_${name.toUpperCase()} = float(${value});\n`)
    .join('');
