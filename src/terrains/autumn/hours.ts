import type { Palettes } from '../palette';

export const HOURS: Palettes = {
  dawn: {
    sky: ['#4c8cb8', '#94c0d4', '#f8d0bc', '#ffe4b0'],
    sun: { at: [0.16, 0.72], color: '#fffcf0', radius: 0.034 },
    glow: { color: '#fff0c4', reach: 0.2, rays: 0.75 },
    clouds: { lit: '#fff4e4', shaded: '#a0a0d0', opacity: 0.9 },
    land: { sun: [1.5, 1.3, 1.1], shade: [0.5, 0.48, 0.86], wash: 0.12 },
    mist: { color: '#f0e4e0', banks: 1, veil: 0.1 },
    field: { sun: [0.97, 0.95, 0.96], shade: [0.78, 0.8, 1.08], gilding: [0, 0, 0.24] },
  },
  noon: {
    sky: ['#2468c4', '#5498dc', '#9cc8ec', '#e4ecec'],
    sun: { at: [0.19, 0.42], color: '#ffffff', radius: 0.03 },
    glow: { color: '#fff6d8', reach: 0.09, rays: 0.4 },
    clouds: { lit: '#fffcf4', shaded: '#a4b4d8', opacity: 1 },
    land: { sun: [1.3, 1.26, 1.1], shade: [0.6, 0.52, 0.76] },
    mist: { color: '#c8d8ec', banks: 0.3, veil: 0.13 },
    field: { sun: [1, 1, 1], shade: [0.72, 0.7, 0.86] },
  },
  evening: {
    sky: ['#50488c', '#b86c8c', '#f8945c', '#ffc868'],
    sun: { at: [0.85, 0.72], color: '#fff4c0', radius: 0.05 },
    glow: { color: '#ffc458', reach: 0.23, rays: 0.7 },
    clouds: { lit: '#ffc880', shaded: '#94507c', opacity: 1 },
    land: { sun: [1.42, 1.16, 0.76], shade: [0.3, 0.28, 0.72], wash: 0.16 },
    mist: { color: '#b87898', banks: 0.6, veil: 0.16 },
    field: { sun: [1.04, 0.92, 0.76], shade: [0.8, 0.68, 0.92], gilding: [0.08, 0, 0] },
  },
  dusk: {
    sky: ['#10203c', '#24486c', '#6c6c94', '#e89468'],
    sun: { at: [0.88, 1.02], color: '#ffa058', radius: 0.03 },
    glow: { color: '#ff9450', reach: 0.14 },
    clouds: { lit: '#f09c88', shaded: '#3c4478', opacity: 0.9 },
    land: { sun: [0.9, 0.7, 0.9], shade: [0.2, 0.26, 0.66], wash: 0.2 },
    mist: { color: '#4c60a0', banks: 0.8, veil: 0.12 },
    field: { sun: [0.8, 0.8, 0.8], shade: [0.56, 0.6, 1.1], gilding: [0, 0, 0.4] },
    stars: 0.85,
  },
};
