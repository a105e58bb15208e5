import type { Palettes } from '../palette';

export const HOURS: Palettes = {
  dawn: {
    sky: ['#5c84d4', '#a4ace8', '#f8bcc4', '#ffe0b8'],
    sun: { at: [0.15, 0.7], color: '#fffbe8', radius: 0.03 },
    glow: { color: '#ffe6b0', reach: 0.17, rays: 0.5 },
    clouds: { lit: '#ffe8d8', shaded: '#a090d8', opacity: 0.95 },
    land: { sun: [1.42, 1.14, 0.98], shade: [0.3, 0.52, 0.86], wash: 0.2 },
    mist: { color: '#f0d4ec', banks: 0.85, veil: 0.04 },
    field: { sun: [1.02, 0.96, 0.82], shade: [0.62, 0.88, 1.14], gilding: [0.06, 0, 0.24] },
  },
  noon: {
    sky: ['#1c74e0', '#489cf0', '#8ccaf8', '#d0ecf8'],
    sun: { at: [0.2, 0.36], color: '#ffffff', radius: 0.03 },
    glow: { color: '#fffbe0', reach: 0.085, rays: 0.35 },
    clouds: { lit: '#ffffff', shaded: '#a4c4ec', opacity: 1 },
    land: { sun: [1.14, 1.12, 1.04], shade: [0.44, 0.58, 0.86] },
    mist: { color: '#b4dcf4', banks: 0.2, veil: 0.09 },
    field: { sun: [1, 1, 1], shade: [0.68, 0.73, 0.88] },
  },
  evening: {
    sky: ['#3c5cac', '#9c84bc', '#f8a080', '#ffcc7c'],
    sun: { at: [0.85, 0.68], color: '#fff8d0', radius: 0.038 },
    glow: { color: '#ffd070', reach: 0.21, rays: 0.7 },
    clouds: { lit: '#ffd498', shaded: '#9c6c9c', opacity: 1 },
    land: { sun: [1.72, 1.2, 0.66], shade: [0.26, 0.42, 0.72], wash: 0.22 },
    mist: { color: '#e0a0a0', banks: 0.35, veil: 0.04 },
    field: { sun: [0.94, 0.94, 0.78], shade: [0.6, 0.74, 1.02], gilding: [0.22, 0, 0.02] },
  },
  dusk: {
    sky: ['#141c54', '#38388c', '#9858a4', '#f8907c'],
    sun: { at: [0.88, 1], color: '#ffb070', radius: 0.03 },
    glow: { color: '#ffa068', reach: 0.15 },
    clouds: { lit: '#f094a4', shaded: '#40387c', opacity: 0.9 },
    land: { sun: [0.72, 0.58, 0.92], shade: [0.12, 0.26, 0.6], wash: 0.42 },
    mist: { color: '#5c60b0', banks: 0.55, veil: 0.1 },
    field: { sun: [0.74, 0.86, 0.68], shade: [0.42, 0.7, 0.98], gilding: [0, 0, 0.46] },
    stars: 0.9,
  },
};
