import type { Palettes } from '../palette';

// Fine dust reddens the sky low down, and turns the light round a low sun blue.
export const HOURS: Palettes = {
  dawn: {
    sky: ['#20204c', '#58447c', '#b8748c', '#f4b098'],
    sun: { at: [0.15, 0.72], color: '#ffffff', radius: 0.016 },
    glow: { color: '#d0e4ff', reach: 0.12, rays: 0.4 },
    clouds: { lit: '#f8dce4', shaded: '#8c6c9c', opacity: 0.65 },
    land: { sun: [1.16, 1.12, 1.24], shade: [0.32, 0.32, 0.76], wash: 0.22 },
    mist: { color: '#c8acd0', banks: 0.7, veil: 0.08 },
    field: { sun: [1.02, 0.95, 0.8], shade: [0.76, 0.78, 1.1], gilding: [0, 0, 0.27] },
    stars: 0.5,
  },
  noon: {
    sky: ['#24488c', '#5c7cb4', '#c8a4a0', '#f8c490'],
    sun: { at: [0.2, 0.36], color: '#ffffff', radius: 0.02 },
    glow: { color: '#e8f4ff', reach: 0.07, rays: 0.35 },
    clouds: { lit: '#fce4d0', shaded: '#b898a4', opacity: 0.6 },
    land: { sun: [1.08, 1.08, 1.06], shade: [0.4, 0.34, 0.58] },
    mist: { color: '#e8ac88', banks: 0.3, veil: 0.1 },
    field: { sun: [1, 1, 1], shade: [0.72, 0.68, 0.84] },
    stars: 0.12,
  },
  evening: {
    sky: ['#241430', '#642c44', '#c05840', '#f49850'],
    sun: { at: [0.85, 0.76], color: '#f4fcff', radius: 0.018 },
    glow: { color: '#9cccff', reach: 0.13, rays: 0.55 },
    clouds: { lit: '#f8a878', shaded: '#6c3048', opacity: 0.65 },
    land: { sun: [1.5, 1.28, 1], shade: [0.26, 0.2, 0.5], wash: 0.05 },
    mist: { color: '#a85044', banks: 0.4, veil: 0.08 },
    field: { sun: [1.04, 0.9, 0.78], shade: [0.88, 0.66, 0.86], gilding: [0.16, 0, 0] },
    stars: 0.4,
  },
  dusk: {
    sky: ['#060820', '#141844', '#30306c', '#7c6098'],
    sun: { at: [0.87, 0.99], color: '#d8f0ff', radius: 0.015 },
    glow: { color: '#68b0f8', reach: 0.13 },
    clouds: { lit: '#88a4e0', shaded: '#20204c', opacity: 0.55 },
    land: { sun: [0.62, 0.74, 1.3], shade: [0.16, 0.16, 0.5], wash: 0.36 },
    mist: { color: '#383c80', banks: 0.45, veil: 0.08 },
    field: { sun: [0.82, 0.85, 0.7], shade: [0.5, 0.6, 1.1], gilding: [0, 0, 0.42] },
    stars: 1,
  },
};
