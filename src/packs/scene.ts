import type { Formula } from './formula';

/** What a pack may stand on the island. */
export const FIGURE_IDS = [
  'sapper',
  'tenant',
  'shopkeeper',
  'storekeeper',
  'inspector',
  'geologist',
  'doctor',
  'granny',
  'commuter',
  'genie',
  'martian',
  'snowman',
  'hedgehog',
  'camel',
  'cat',
  'cockroach',
  'sock',
  'gherkins',
  'neighbour',
  'king',
  'crate',
  'chest',
  'signpost',
  'campfire',
  'stone',
  'rover',
  'computer',
  'stove',
  'bath',
  'bench',
  'van',
  'bus',
  'shelter',
  'tent',
  'stall',
  'cottage',
  'flats',
  'pipes',
  'throne',
  'carpet',
  'fir',
  'lamp',
  'parasol',
  'rocket',
] as const;
export type FigureId = (typeof FIGURE_IDS)[number];

/** One figure of a node's scene. */
export interface SceneFigure {
  readonly figure: FigureId;
  /** Unless it holds, the figure is not there. */
  readonly when: Formula;
  /** While it holds, the figure is seen through, like a mirage or a hologram. */
  readonly ghost: Formula;
  /** The variable whose losses are blows to this figure. */
  readonly health: string | null;
}
