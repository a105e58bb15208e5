export interface Unlock {
  by: 'level' | 'wins' | 'games';
  goal: number;
  /** What it costs to open early, in coins from online games. */
  coins: number;
  /** The stop of Expedition that lies in it. Reaching that opens it too. */
  stop?: number;
}

/** What is known of a terrain without loading its look or its music. */
export interface TerrainEntry {
  /** Also the name of its folder. */
  id: string;
  /** By language. English stands in for one that is missing. */
  name: { en: string } & Partial<Record<string, string>>;
  /** Without one, it is open from the start. */
  unlock?: Unlock;
}

/** Every terrain, in the order in which they are offered. The first is the default. */
export const TERRAINS: readonly [TerrainEntry, ...TerrainEntry[]] = [
  { id: 'summer', name: { en: 'Summer', ru: 'Лето' } },
  { id: 'autumn', name: { en: 'Autumn', ru: 'Осень' }, unlock: { by: 'level', goal: 3, coins: 50, stop: 2 } },
  { id: 'winter', name: { en: 'Winter', ru: 'Зима' }, unlock: { by: 'level', goal: 6, coins: 120, stop: 3 } },
  {
    id: 'desert',
    name: { en: 'Desert', ru: 'Пустыня' },
    unlock: { by: 'wins', goal: 50, coins: 200, stop: 4 },
  },
  { id: 'mars', name: { en: 'Mars', ru: 'Марс' }, unlock: { by: 'level', goal: 10, coins: 300, stop: 5 } },
  { id: 'neon', name: { en: 'Neon', ru: 'Неон' }, unlock: { by: 'games', goal: 100, coins: 400, stop: 6 } },
];

export const TERRAIN_IDS: readonly string[] = TERRAINS.map(({ id }) => id);
export const DEFAULT_TERRAIN = TERRAINS[0].id;

/** An unknown id gives the default terrain. */
export const terrainOf = (id: string): TerrainEntry =>
  TERRAINS.find((terrain) => terrain.id === id) ?? TERRAINS[0];

export function terrainName(id: string, language: string): string {
  const { name } = terrainOf(id);
  return name[language] ?? name.en;
}
