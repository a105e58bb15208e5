import type { GraphicsOptions } from '../core/surface';

export interface Quality {
  /** `best` adds soft shadows, reflections, glow and denser growth to `high`. */
  name: 'best' | 'high' | 'medium' | 'low';
  /** The most device pixels drawn for each CSS pixel. */
  pixelRatio: number;
  /** The scale of every texture's side. */
  detail: number;
  /** The share of plants, weather and particles that is drawn. */
  decorShare: number;
  /** For how many seconds a field that is left alone still gets every frame. */
  fullRateSeconds: number;
}

const HIGH: Quality = { name: 'high', pixelRatio: 2, detail: 1, decorShare: 1, fullRateSeconds: 5 };
const BEST: Quality = { ...HIGH, name: 'best' };
const MEDIUM: Quality = { name: 'medium', pixelRatio: 1.5, detail: 1, decorShare: 0.65, fullRateSeconds: 5 };
const LOW: Quality = { name: 'low', pixelRatio: 1.125, detail: 0.5, decorShare: 0.3, fullRateSeconds: 0 };

/** Automatic quality's levels. They share their textures, so that a step bakes nothing. */
export const LEVELS = [HIGH, MEDIUM, { ...LOW, detail: 1, fullRateSeconds: 5 }] as const;

/** The level above the first, for a device that has shown it can keep up. */
export const BEST_LEVEL = -1;

export const hasSmallScreen = (): boolean => Math.min(screen.width, screen.height) < 600;

/** A phone shows the land's figures and a won island small, and has little memory: their sheets are as at low quality. */
export const distantDetail = (detail: number): number => (hasSmallScreen() ? LOW.detail : detail);

export const qualityAt = (level: number): Quality => LEVELS[level] ?? BEST;

/** Automatic quality starts high. */
export const QUALITIES: Record<GraphicsOptions['quality'], Quality> = {
  auto: HIGH,
  best: BEST,
  high: HIGH,
  medium: MEDIUM,
  low: LOW,
};
