type Colours = readonly [
  sky: string,
  haze: string,
  hills: string,
  ground: string,
  soil: string,
  trees: string,
];

const SUMMER: Colours = ['#4aa3ea', '#cdeaf5', '#6db383', '#6fb338', '#6b4428', '#2c7038'];
const COLOURS: Partial<Record<string, Colours>> = {
  autumn: ['#7d8fc2', '#f8c795', '#bd7c50', '#d8912a', '#5c3a28', '#b23f1d'],
  winter: ['#35477c', '#a9c0e4', '#8aa5d2', '#edf4fc', '#59607a', '#2f6468'],
  desert: ['#4ba7da', '#f5e8c2', '#dfa66c', '#efbd62', '#a8663c', '#4c8a45'],
  mars: ['#1e1430', '#86403a', '#6a2c24', '#cd5532', '#4c1f1c', '#80291f'],
  neon: ['#07040f', '#54166c', '#1c0c3e', '#4030a0', '#150c30', '#ff56c8'],
};

/** A terrain's colours on the map, as CSS variables. One that has none looks like Summer. */
export function coloursOf(terrain: string): Record<string, string> {
  const [sky, haze, hills, ground, soil, trees] = COLOURS[terrain] ?? SUMMER;
  return {
    '--sky': sky,
    '--haze': haze,
    '--hills': hills,
    '--ground': ground,
    '--soil': soil,
    '--trees': trees,
  };
}
