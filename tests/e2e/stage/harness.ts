// The stage alone, on a bus, with the rules core for a host. Tests drive it through `window.harness`.
import { createNanoEvents } from 'nanoevents';
import { apply } from '../../../src/core/apply';
import { Cover, newGame } from '../../../src/core/game';
import { allCells, distanceSquared, neighbours } from '../../../src/core/grid';
import { healingAt } from '../../../src/core/healing';
import { MINED, randomMines } from '../../../src/core/layout';
import { seededRandom } from '../../../src/core/random';
import { viewOf } from '../../../src/core/view';
import { painters } from '../../../src/stage/land-painter';
import { loadLater } from '../../../src/stage/later';
import { createStage } from '../../../src/stage/stage';
import { idle } from '../../../src/stage/victory';
import { TERRAIN_IDS } from '../../../src/terrains';
import { paintRequestedLand } from '../../../src/terrains/land/request';
import { HIGH_CONTRAST, lookOf } from '../../../src/terrains/load-look';

// The land is painted at once, so that it is in every frame.
const lands = new Map();
let deliverLand;
painters.land = (order, done) => {
  const key = JSON.stringify(order);
  if (!lands.has(key)) lands.set(key, paintRequestedLand(order));
  deliverLand = () => done(lands.get(key));
  deliverLand();
  return () => {};
};

// A won island's place is made ready only by `settle`, so that no frame depends on when it comes.
const idleWork = [];
idle.wait = (run) => idleWork.push(run);

const bus = createNanoEvents();
let look = {
  projection: 'iso',
  quality: 'high',
  reducedMotion: false,
  shake: true,
  highContrast: false,
  battery: false,
  quietDigits: true,
};
let game;

function act(action, shown = true) {
  const step = apply(game, action);
  game = step?.game ?? game;
  if (step && shown) bus.emit('view', viewOf(game), step.events);
}

const isClosed = (cell) => game.covers[cell] === Cover.none;
const isMined = (cell) => game.clues[cell] === MINED;
const middle = () => Math.floor(game.height * 0.6) * game.width + Math.floor(game.width * 0.55);

/** Closed cells beside open ones, nearest the middle first. */
const frontier = () =>
  allCells(game)
    .filter(
      (cell) => isClosed(cell) && neighbours(game, cell).some((next) => game.covers[next] === Cover.open),
    )
    .sort((a, b) => distanceSquared(game, a, middle()) - distanceSquared(game, b, middle()));

const solve = (cell, shown) =>
  act(isMined(cell) ? { kind: 'mark', cell, mark: 'flag' } : { kind: 'dig', cell }, shown);

// With everything loaded beforehand, the very next frame shows any scene.
const loading = [...TERRAIN_IDS, HIGH_CONTRAST].map((id) => lookOf(id).load());

const opening = createStage(document.body, bus, look).then((stage) => {
  stage?.onFailure((_, error) => reportError(error));
  return stage;
});

window.harness = Promise.all([opening, loadLater(), ...loading]).then(([stage]) => ({
  stage,
  bus,
  act,
  middle,
  frontier,
  isMined,
  /** The land comes once more, as the fine one does after the draft. */
  deliverLand: () => deliverLand(),
  settle: () => Promise.all(idleWork.splice(0).map((run) => run())),
  healingAt: (cell) => healingAt(viewOf(game), cell),
  view: (paused = false) => viewOf(game, paused),
  /** Before a terrain is first shown: no weather and no wildlife will cross the picture. */
  clearWeather() {
    for (const id of TERRAIN_IDS) {
      const terrain = lookOf(id).value;
      terrain.weather.count = 0;
      terrain.wildlife.sprites = [];
    }
  },
  setLook(changes) {
    look = { ...look, ...changes };
    stage.setGraphics(look);
  },
  /** Shows a game after a number of right moves. */
  start({
    terrain = 'summer',
    size = [16, 16, 40],
    moves = 30,
    seed = 3,
    night = false,
    blend = false,
    hour = 'noon',
    layout = null,
  }) {
    const [width, height, mineCount] = size;
    game = newGame({ width, height, mineCount, rules: { flags: true, sight: night ? 12 : null } });
    const mines = layout ?? randomMines(game, middle(), seededRandom(seed));
    const lanterns = night ? allCells(game).filter((cell) => cell % 29 === 7 && !mines.includes(cell)) : [];
    act({ kind: 'lay', mines, lanterns }, false);
    for (let move = 0; move < moves; move++) solve(move === 0 ? middle() : frontier()[0], false);
    bus.emit('scene', { terrain, seed, blend, hour });
    bus.emit('view', viewOf(game), []);
  },
  lose: () => act({ kind: 'dig', cell: frontier().find(isMined) }),
  win() {
    const safe = () => allCells(game).find((cell) => isClosed(cell) && !isMined(cell));
    while (game.phase === 'playing') {
      const step = apply(game, { kind: 'dig', cell: safe() });
      game = step.game;
      if (game.phase === 'won') bus.emit('view', viewOf(game), step.events);
    }
  },
}));
