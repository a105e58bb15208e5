// The few lines in the site's head. The page gets the text of these functions, so they use nothing from outside themselves.

import { CONTEXT_OPTIONS, EARLY_CANVAS_ID } from '../../src/stage/context-options.ts';
import { readKeptPictures } from '../../src/stage/kept-pictures.ts';
import { QUALITIES } from '../../src/stage/quality.ts';

/** It guesses as the game will decide; a wrong guess costs only time. */
function guessStart({ languages, terrains, defaultTerrain, qualities }) {
  const link = new URLSearchParams(location.hash.slice(1));
  let settings = {};
  try {
    settings = JSON.parse(localStorage.getItem('iso-mines:settings')).data || {};
  } catch {}
  const firstOf = (choices, ids) => choices[ids.find((id) => Object.keys(choices).includes(id))];
  const spoken = navigator.languages.map((tag) => tag.toLowerCase().split('-')[0]);
  const contrast = settings.highContrast && 'high-contrast';
  return {
    isFirstVisit: !navigator.serviceWorker?.controller,
    language: firstOf(languages, [link.get('lang'), settings.language, ...spoken, 'en']),
    terrain: firstOf(terrains, [contrast, link.get('skin'), settings.terrain, defaultTerrain]),
    quality: firstOf(qualities, [link.get('quality'), settings.quality, 'auto']),
  };
}

/** The loading picture is plainer over a saved game. */
function noteSavedGame() {
  try {
    if (localStorage.getItem('iso-mines:game')) document.documentElement.classList.add('has-saved-game');
  } catch {}
}

/** Asks for the player's language and terrain, so that they arrive beside the main script. */
function askForChunks({ isFirstVisit, language, terrain }, stage) {
  if (isFirstVisit) document.documentElement.classList.add('typeface-waits');
  const ask = (name) =>
    document.head.appendChild(
      Object.assign(document.createElement('link'), { rel: 'modulepreload', href: `./${name}` }),
    );
  const [look] = [...terrain, ...language].map(ask);
  // The main script then has more of the line, and runs while the stage is on its way.
  if (isFirstVisit) look.addEventListener('load', () => stage.forEach(ask));
  else stage.forEach(ask);
}

/** Reads the terrain's pictures from the cache, or has a worker paint them and keep them once the game has started. */
function fetchPictures({ isFirstVisit, terrain, quality: { detail } }, painters, readKept) {
  if (typeof OffscreenCanvas !== 'function') return;
  const addressOf = (name) => new URL(name, location.href).href;
  const addresses = [painters, terrain[0]].map(addressOf);
  const version = [painters, ...terrain, detail].join(' ');
  const place = { cache: 'iso-mines painted', address: addressOf('painted'), version };
  const loaded = new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
  const paint = () =>
    new Promise((resolve) => {
      const [from, lookFrom, keptAt] = [...addresses, place].map((value) => JSON.stringify(value));
      const code = `import{paintAndPost as p}from${from};import{look}from${lookFrom};await p(look,${detail},${keptAt})`;
      const script = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
      const worker = new Worker(script, { type: 'module' });
      worker.addEventListener('message', ({ data }) => {
        resolve(data);
        const keep = () => setTimeout(() => worker.postMessage('keep'), 300);
        loaded.then(() => window.isoMines.ready).then(keep, keep);
      });
      worker.addEventListener('error', (event) => resolve(event.preventDefault()));
    }).catch(() => {});
  const answer = isFirstVisit ? paint() : readKept(place).then((kept) => kept || paint(), paint);
  Promise.all(addresses.map((address) => import(address)))
    .then(([{ expectPainted }, { look }]) => expectPainted(look, answer))
    .catch(() => {});
}

/**
 * A return has no wait for the network in which to open WebGL. A moment later it would wait for the GPU to paint the
 * loading picture, and then for a resize.
 */
function openCanvas({ isFirstVisit, quality }, id, options) {
  if (isFirstVisit) return;
  const ratio = Math.min(devicePixelRatio, quality.pixelRatio);
  const size = { width: Math.round(innerWidth * ratio), height: Math.round(innerHeight * ratio) };
  const canvas = Object.assign(document.createElement('canvas'), { id, ...size });
  document.head.appendChild(canvas).getContext('webgl2', options);
}

/** The script's text, given the chunks of each language and terrain, of the stage and of the painters. */
export function headScript({ stage, painters, ...choices }) {
  const qualities = Object.fromEntries(
    Object.entries(QUALITIES).map(([name, { detail, pixelRatio }]) => [name, { detail, pixelRatio }]),
  );
  const textOf = (value) => (typeof value === 'function' ? String(value) : JSON.stringify(value));
  const callWithGuess = (step, ...rest) => `(${String(step)})(guess, ${rest.map(textOf).join()});`;
  return `{
    const guess = (${String(guessStart)})(${textOf({ ...choices, qualities })});
    ${callWithGuess(askForChunks, stage)}
    ${callWithGuess(fetchPictures, painters, readKeptPictures)}
    (${String(noteSavedGame)})();
    ${callWithGuess(openCanvas, EARLY_CANVAS_ID, CONTEXT_OPTIONS)}
  }`;
}
