import type { Palettes } from '../palette';

export const HOURS: Palettes = {
  dawn: {
    sky: ['#5870c0', '#a098dc', '#f4b0cc', '#ffd8c4'],
    sun: { at: [0.15, 0.64], color: '#fffaf0', radius: 0.026 },
    glow: { color: '#ffe4cc', reach: 0.13, rays: 0.3 },
    clouds: { lit: '#ffe0e0', shaded: '#a498d8', opacity: 0.85 },
    land: { sun: [1.34, 1, 0.92], shade: [0.4, 0.48, 0.84], wash: 0.1 },
    mist: { color: '#dcc4e8', banks: 0.7, veil: 0.1 },
    field: { sun: [1.06, 0.91, 0.95], shade: [0.74, 0.74, 0.98] },
  },
  noon: {
    sky: ['#1858c0', '#4488e0', '#8cbcf4', '#d0e4fc'],
    sun: { at: [0.2, 0.4], color: '#ffffff', radius: 0.025 },
    glow: { color: '#f8faff', reach: 0.065, rays: 0.25 },
    clouds: { lit: '#ffffff', shaded: '#9cb4e4', opacity: 0.9 },
    land: { sun: [1.16, 1.12, 1.03], shade: [0.4, 0.54, 0.86] },
    mist: { color: '#a8c4f0', banks: 0.25, veil: 0.12 },
    field: { sun: [1, 1, 1], shade: [0.7, 0.78, 0.95] },
  },
  evening: {
    sky: ['#284c94', '#6c80b8', '#eca894', '#ffcc88'],
    sun: { at: [0.85, 0.66], color: '#fff8d8', radius: 0.032 },
    glow: { color: '#ffd088', reach: 0.17, rays: 0.5 },
    clouds: { lit: '#ffd4a4', shaded: '#7c74ac', opacity: 0.95 },
    land: { sun: [1.46, 1.02, 0.7], shade: [0.28, 0.38, 0.7], wash: 0.1 },
    mist: { color: '#a898c4', banks: 0.35, veil: 0.08 },
    field: { sun: [1.16, 0.9, 0.78], shade: [0.7, 0.72, 1] },
  },
  dusk: {
    sky: ['#081438', '#142c6c', '#2c5498', '#a888b4'],
    sun: { at: [0.88, 1.05], color: '#f0a0a0', radius: 0.02 },
    glow: { color: '#f09c98', reach: 0.12 },
    clouds: { lit: '#8c90cc', shaded: '#1c3068', opacity: 0.55 },
    land: { sun: [0.5, 0.56, 0.86], shade: [0.12, 0.22, 0.52], wash: 0.1 },
    mist: { color: '#3c5ca4', banks: 0.45, veil: 0.08 },
    field: { sun: [0.78, 0.84, 1.02], shade: [0.5, 0.6, 0.88] },
    stars: 1,
  },
};
