import type { Terrain } from '../terrain';

/** Each number keeps its hue in every terrain: deep on pale ground, and bright on dark. */
export const deepDigits = (quiet: string): Terrain['digits'] => ({
  colors: ['#1450d2', '#14702a', '#c01420', '#4a1a9a', '#80380a', '#086a78', '#1c1c24', '#585868'],
  outline: '#fffdf4',
  quiet,
});

export const brightDigits = (outline: string, quiet: string): Terrain['digits'] => ({
  colors: ['#b8e8ff', '#8cff96', '#ffa49a', '#e0b8ff', '#ffd84a', '#5cf4e8', '#ffffff', '#c8c8d0'],
  outline,
  quiet,
});
