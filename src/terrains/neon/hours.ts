import type { Palettes } from '../palette';

// The land makes its own light here, so the hour shows most in the sky and in the mist.
export const HOURS: Palettes = {
  dawn: {
    sky: ['#0c1448', '#1c4890', '#30a8c0', '#b0f4d8'],
    sun: { at: [0.2, 0.68], color: '#fff0b0', radius: 0.115 },
    glow: { color: '#78e8e0', reach: 0.17 },
    clouds: { lit: '#c0fff0', shaded: '#3060b0', opacity: 0.65 },
    land: { sun: [0.9, 1.5, 1.4], shade: [0.4, 0.8, 0.9], sheen: 0.42 },
    mist: { color: '#2890c0', banks: 0.4, veil: 0.04 },
    field: { sun: [0.86, 1.12, 1.08], shade: [0.72, 1.14, 1.06] },
    stars: 0.5,
  },
  noon: {
    sky: ['#2428b4', '#4c58e8', '#a874f4', '#ff9cdc'],
    sun: { at: [0.21, 0.46], color: '#fffc90', radius: 0.095 },
    glow: { color: '#ffb4e8', reach: 0.14, rays: 0.4 },
    clouds: { lit: '#ffd8f8', shaded: '#7c68ec', opacity: 0.8 },
    land: { sun: [1.35, 1.3, 1.4], shade: [0.7, 0.7, 0.9], sheen: 0.36 },
    mist: { color: '#7c48e0', banks: 0.3, veil: 0.06 },
    field: { sun: [1, 1, 1], shade: [0.74, 0.72, 0.9] },
  },
  evening: {
    sky: ['#180838', '#54107c', '#d02c8c', '#ff8c58'],
    sun: { at: [0.8, 0.68], color: '#ffec58', radius: 0.14 },
    glow: { color: '#ff4c98', reach: 0.2, rays: 0.3 },
    clouds: { lit: '#ff8c9c', shaded: '#581478', opacity: 0.7 },
    land: { sun: [1.8, 1.1, 1.1], shade: [0.7, 0.55, 0.75], sheen: 0.6 },
    mist: { color: '#c02888', banks: 0.32, veil: 0.03 },
    field: { sun: [1.32, 1, 0.9], shade: [1.14, 0.82, 0.86] },
    stars: 0.55,
  },
  dusk: {
    sky: ['#030214', '#0c0830', '#28105c', '#8c2088'],
    sun: { at: [0.8, 0.86], color: '#ff6c78', radius: 0.14 },
    glow: { color: '#c42c9c', reach: 0.17 },
    clouds: { lit: '#9c38b0', shaded: '#140c40', opacity: 0.6 },
    land: { sun: [1, 1.1, 1.2], shade: [0.6, 0.7, 0.8], sheen: 0.5 },
    mist: { color: '#281478', banks: 0.35, veil: 0 },
    field: { sun: [0.92, 1.04, 1.12], shade: [0.76, 0.92, 1.06] },
    stars: 1,
  },
};
