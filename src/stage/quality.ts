import type { Look } from '../core/surface';

export interface Quality {
  name: 'high' | 'medium' | 'low';
  /** The most device pixels drawn for each CSS pixel. */
  pixelRatio: number;
  /** The scale of every texture's side. */
  detail: number;
  /** The share of plants, weather and particles that is drawn. */
  lushness: number;
  /** For how many seconds a field that is left alone still gets every frame. */
  alertness: number;
}

const HIGH: Quality = { name: 'high', pixelRatio: 2, detail: 1, lushness: 1, alertness: 5 };
const MEDIUM: Quality = { name: 'medium', pixelRatio: 1.5, detail: 1, lushness: 0.65, alertness: 5 };
const LOW: Quality = { name: 'low', pixelRatio: 1.25, detail: 0.5, lushness: 0.3, alertness: 0 };

/** Automatic quality's levels. They share their textures, so that a step bakes nothing. */
export const LEVELS = [HIGH, MEDIUM, { ...LOW, detail: 1, alertness: 5 }] as const;

/** Automatic quality starts high. */
export const QUALITIES: Record<Look['quality'], Quality> = {
  auto: HIGH,
  high: HIGH,
  medium: MEDIUM,
  low: LOW,
};
