export const RANKS = [
  { id: 'novice', points: 0 },
  { id: 'recruit', points: 200 },
  { id: 'sapper', points: 600 },
  { id: 'sergeant', points: 1500 },
  { id: 'pathfinder', points: 3500 },
  { id: 'engineer', points: 7000 },
  { id: 'field-master', points: 14_000 },
  { id: 'flag-mage', points: 25_000 },
] as const;

export type Rank = (typeof RANKS)[number];

export const rankOf = (points: number): Rank => RANKS.findLast((rank) => rank.points <= points) ?? RANKS[0];
export const nextRank = (points: number): Rank | undefined => RANKS.find((rank) => rank.points > points);
