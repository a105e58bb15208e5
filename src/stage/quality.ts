import type { Look } from '../core/surface';

export interface Quality {
  name: 'high' | 'medium' | 'low';
  /** The most device pixels drawn for each CSS pixel. */
  pixelRatio: number;
  /** The scale of every texture's side. */
  detail: number;
  /** The share of plants, weather and particles that is drawn. */
  lushness: number;
  /** The least time between frames while only the scenery moves, in ms. */
  idleInterval: number;
}

const HIGH: Quality = { name: 'high', pixelRatio: 2, detail: 1, lushness: 1, idleInterval: 0 };

export const QUALITIES: Record<Look['quality'], Quality> = {
  auto: HIGH,
  high: HIGH,
  medium: { name: 'medium', pixelRatio: 1.5, detail: 1, lushness: 0.65, idleInterval: 0 },
  low: { name: 'low', pixelRatio: 1.25, detail: 0.5, lushness: 0.3, idleInterval: 30 },
};
