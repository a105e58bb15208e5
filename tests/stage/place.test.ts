import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newGame, PLAIN_RULES } from '../../src/core/game';
import { allCells, neighbours } from '../../src/core/grid';
import { sample, seededRandom } from '../../src/core/random';
import { Tile, viewOf } from '../../src/core/view';
import { figuresOf } from '../../src/stage/place/figures';
import { planOf as planSteps } from '../../src/stage/place/plan';
import { AXES } from '../../src/stage/projection';
import { finish } from '../../src/stage/steps';
import { TERRAIN_IDS } from '../../src/terrains';
import { loadPlace } from '../../src/terrains/load-place';

const planOf = (view, seed) => finish(planSteps(view, seed));

function wonView(width, height, mineCount, layout) {
  const view = viewOf(newGame({ width, height, mineCount, rules: PLAIN_RULES }));
  const mines = new Set(sample(allCells(view), mineCount, seededRandom(layout)));
  const clue = (cell) => neighbours(view, cell).filter((next) => mines.has(next)).length;
  return {
    ...view,
    phase: 'won',
    tiles: view.tiles.map((_, cell) => (mines.has(cell) ? Tile.flag : clue(cell))),
  };
}

const cellOf = ({ width }, [x, y]) => Math.floor(y) * width + Math.floor(x);
const cellsWith = (view, plan, roles) =>
  plan.spots.filter(({ role }) => roles.test(role)).map(({ x, y }) => cellOf(view, [x, y]));
const TREES = /Tree$/;
const HOUSES = /^(house|turnedHouse)$/;

/** From empty to full, and from one cell's width up. */
const anyView = fc
  .tuple(
    fc.integer({ min: 1, max: 32 }),
    fc.integer({ min: 2, max: 26 }),
    fc.constantFrom(0.02, 0.12, 0.2, 0.25, 0.5, 0.95),
    fc.nat(),
  )
  .map(([width, height, share, layout]) =>
    wonView(width, height, Math.max(1, Math.floor(width * height * share)), layout),
  );
const always = (check) =>
  fc.assert(
    fc.property(anyView, fc.nat(), (view, seed) => check(view, planOf(view, seed))),
    { seed: 1, numRuns: 80 },
  );

test('a view and a seed give one plan, and another layout or seed gives another', () => {
  const view = wonView(30, 24, 180, 1);
  const houses = (other, seed) => cellsWith(other, planOf(other, seed), HOUSES);
  expect(planOf(wonView(30, 24, 180, 1), 7)).toEqual(planOf(view, 7));
  expect(houses(wonView(30, 24, 180, 2), 7)).not.toEqual(houses(view, 7));
  expect(houses(view, 8)).not.toEqual(houses(view, 7));
});

test('every mine has one tree', () =>
  always((view, plan) => {
    expect(cellsWith(view, plan, TREES)).toEqual(
      allCells(view).filter((cell) => view.tiles[cell] === Tile.flag),
    );
  }));

test('nothing stands in the water or off the island, and boats keep to the water', () =>
  always((view, plan) => {
    const tileAt = ([x, y]) => (x >= 0 && x < view.width ? view.tiles[cellOf(view, [x, y])] : undefined);
    const walked = (afloat) =>
      plan.walks.filter(({ role }) => (role === 'boat') === afloat).flatMap(({ points }) => points);
    const dry = [...[...plan.spots, ...plan.fields].map(({ x, y }) => [x, y]), ...walked(false)];
    expect(dry.filter((point) => !(tileAt(point) > 0))).toEqual([]);
    expect(walked(true).filter((point) => tileAt(point) !== 0)).toEqual([]);
  }));

test('a path leads from every house to a square, round what is built, and over water by a bridge', () =>
  always((view, plan) => {
    const joined = new Set(cellsWith(view, plan, /centrepiece|well/));
    const built = cellsWith(view, plan, /house|mill|tower|stall|landmark|Tree/i);
    let bridges = 0;
    for (const { points } of plan.paths) {
      const cells = points.map((point) => cellOf(view, point));
      expect(joined).toContain(cells.at(-1));
      expect(cells.slice(1).filter((cell) => built.includes(cell))).toEqual([]);
      for (const cell of cells) joined.add(cell);
      bridges += points
        .slice(1)
        .filter(([x, y], step) => Math.hypot(x - points[step][0], y - points[step][1]) > 1.5).length;
    }
    expect(cellsWith(view, plan, HOUSES).filter((cell) => !joined.has(cell))).toEqual([]);
    expect(plan.decks.filter(({ to }) => view.tiles[cellOf(view, to)] > 0)).toHaveLength(bridges);
  }));

test.each([
  [9, 9, 10, 1],
  [16, 16, 40, 6],
  [30, 24, 180, 14],
  [100, 100, 2000, 60],
])(
  '%i by %i with %i mines has a square, a landmark, and %i houses or more',
  (width, height, mines, houses) => {
    for (let layout = 0; layout < (width > 30 ? 1 : 25); layout++) {
      const view = wonView(width, height, mines, layout);
      const plan = planOf(view, layout);
      expect(cellsWith(view, plan, /centrepiece|landmark/)).toHaveLength(2);
      expect(cellsWith(view, plan, HOUSES).length).toBeGreaterThanOrEqual(houses);
    }
  },
);

test.each([Tile.closed, Tile.flag])(
  'ground left unopened as tile %i has about a tree for each mine',
  (tile) => {
    const whole = wonView(30, 24, 180, 3);
    const view = { ...whole, tiles: whole.tiles.map((shown, cell) => (cell < 360 ? shown : tile)) };
    expect(Math.abs(cellsWith(view, planOf(view, 1), TREES).length - 180)).toBeLessThan(30);
  },
);

test('a crater gets a memorial in place of a tree', () => {
  const view = wonView(16, 16, 40, 3);
  const crater = view.tiles.indexOf(Tile.flag);
  view.tiles[crater] = Tile.blown;
  expect(cellsWith(view, planOf(view, 1), /memorial/)).toEqual([crater]);
  expect(cellsWith(view, planOf(view, 1), TREES)).toHaveLength(39);
});

test.each(TERRAIN_IDS)('%s has a thing for all that is planned, and draws them from the back', async (id) => {
  const place = await loadPlace(id);
  expect(Object.values(place.things).filter((things) => things.length === 0)).toEqual([]);
  const upright = finish(figuresOf(planOf(wonView(30, 24, 180, 1), 1), place, AXES.iso)).filter(
    ({ flat }) => !flat,
  );
  const depths = upright.map(({ x, y }) => x + y);
  expect(depths).toEqual(depths.toSorted((a, b) => a - b));
  expect(upright.filter(({ scale, walk }) => !(scale > 0) || (walk && !(walk.seconds > 0)))).toEqual([]);
});
