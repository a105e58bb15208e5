/** Yields numbers in [0, 1). Pure code takes one as an argument and never calls `Math.random`. */
export type Random = () => number;

/** The same sequence for the same integer on every machine (a Weyl sequence through an integer mixer). */
export function seededRandom(seed: number): Random {
  let state = mix(seed ^ mix(Math.floor(seed / 2 ** 32)));
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return mix(state) / 2 ** 32;
  };
}

function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

export const randomSeed = (random: Random): number => Math.floor(random() * 2 ** 32);

/** `count` different items, each choice equally likely, in random order. */
export function sample<T>(items: readonly T[], count: number, random: Random): T[] {
  const pool = [...items];
  const taken = Math.min(count, pool.length);
  for (let place = 0; place < taken; place++) {
    const other = place + Math.floor(random() * (pool.length - place));
    [pool[place], pool[other]] = [pool[other] as T, pool[place] as T];
  }
  return pool.slice(0, taken);
}
