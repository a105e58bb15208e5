import type { Field } from '../core/levels';
import { percentOf } from '../core/risk';
import { writeNumber } from '../locales/numbers';
import { language, words } from './words';

const two = (value: number) => String(value).padStart(2, '0');

export const formatNumber = (value: number, decimals = 0): string =>
  writeNumber(words.value.separators, value, decimals);

/** 0:07, 12:30, 1:02:03. */
export function formatClock(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes % 60)}`;
  return `${head}:${two(seconds % 60)}`;
}

/** In hundredths, cut and not rounded, as a stopwatch shows them: 0:07.42. */
export function formatTime(ms: number): string {
  const { point } = words.value.separators;
  return `${formatClock(Math.floor(ms / 1000))}${point}${two(Math.floor(ms / 10) % 100)}`;
}

export const formatRisk = (chance: number): string => `${percentOf(chance)}%`;

export const formatDate = (ms: number): string =>
  new Date(ms).toLocaleString(language.value, {
    day: 'numeric',
    month: 'short',
    hour: 'numeric',
    minute: '2-digit',
  });

export const formatSize = ({ width, height }: Pick<Field, 'width' | 'height'>): string =>
  `${width}×${height}`;
