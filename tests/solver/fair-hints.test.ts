import { expect, test } from 'vitest';
import { cellAt, distanceSquared } from '../../src/core/grid';
import { PRESETS } from '../../src/core/levels';
import { sample, seededRandom } from '../../src/core/random';
import { Tile } from '../../src/core/view';
import { lossOf, stepsOf } from '../../src/features/solo/result/loss';
import { MODE_IDS, MODES } from '../../src/modes';
import { generateNoGuess } from '../../src/solver/generate';
import { hintFor } from '../../src/solver/hint';
import { hintAllowingForDark } from '../../src/solver/night';
import { targetsOf } from '../../src/solver/position';
import { reviewAllowingForDark } from '../../src/solver/review';
import { board } from '../support/boards';
import { hosted } from '../support/hosted';
import { position } from '../support/positions';

const sightOf = ({ view, daylightView }) => ({ lit: view, whole: daylightView });
const DENSE = { width: 12, height: 10, mineCount: 28 };

/** Follows hints to the end, between whims of its own: a flag anywhere, a lucky dig, a wait. */
async function playOnAdvice(mode, field, seed, visit) {
  const random = seededRandom(seed);
  const first = cellAt(field, 4, 4);
  const mines = generateNoGuess(field, first, random);
  const hostedGame = hosted({ ...field, mines }, mode);
  const { host } = hostedGame;
  await host.send({ kind: 'dig', cell: first });
  for (let last = null; host.view.phase === 'playing'; ) {
    const near = host.view.light ?? first;
    const hint = hintAllowingForDark(sightOf(host), (cell) => distanceSquared(field, cell, near));
    const { cell, kind } = hint;
    visit(hint, host, mines, random);
    expect(['safe', 'mine', 'wrong-flag', 'move-light']).toContain(kind);
    const { safeLeft } = host.view;
    if (kind === 'move-light') {
      expect(last).not.toBe('move-light');
      expect(hint.towards).toBe('proof');
      await host.send({ kind: host.view.tiles[cell] <= 8 ? 'chord' : 'dig', cell });
      expect(host.view).toMatchObject({ safeLeft, light: cell, phase: 'playing' });
    } else {
      expect(mines.includes(cell)).toBe(kind === 'mine');
      expect(host.view.tiles[cell]).not.toBe(Tile.hidden);
      const mark = kind === 'mine' ? 'flag' : 'none';
      await host.send(kind === 'safe' ? { kind: 'dig', cell } : { kind: 'mark', cell, mark });
      const [whim] = sample(targetsOf(host.daylightView), 1, random);
      const chance = random();
      if (chance < 0.1) await host.send({ kind: 'mark', cell: whim, mark: 'flag' });
      else if (chance < 0.2 && !mines.includes(whim)) await host.send({ kind: 'dig', cell: whim });
      hostedGame.now += 4000;
      host.tick();
    }
    last = kind;
  }
  expect(host.view.phase).toBe('won');
}

test.each(MODE_IDS)(
  '%s never advises or excuses a guess on a no-guess field',
  async (mode) => {
    const hasDark = MODES[mode].rules.sight !== null;
    const kinds = new Set();
    const visit = ({ kind }, host, mines, random) => {
      kinds.add(kind);
      const inSight = targetsOf(host.view).filter((cell) => mines.includes(cell));
      for (const mine of sample(inSight, 1, random)) {
        const review = reviewAllowingForDark(sightOf(host), mine);
        expect(['provable', 'avoidable']).toContain(review.verdict);
        expect(review.safe.kind).toBe('safe');
        expect(mines).not.toContain(review.safe.cell);
      }
    };
    for (let seed = 1; seed <= (hasDark ? 8 : 2); seed++) {
      const first = seed % 2 ? PRESETS.amateur : DENSE;
      await playOnAdvice(mode, MODES[mode].fieldAfter(first, [{ won: true }]) ?? first, seed, visit);
    }
    expect(kinds.has('move-light')).toBe(hasDark);
  },
  60_000,
);

test('a verdict says when it rests on cells in the dark', () => {
  const whole = position(3, '.1...1.0..');
  const lit = position(3, '.1..######');
  expect(reviewAllowingForDark({ lit, whole }, 0)).toMatchObject({ verdict: 'avoidable', neededLight: true });
  expect(reviewAllowingForDark({ lit: whole, whole }, 0)).toMatchObject({
    verdict: 'avoidable',
    neededLight: false,
  });
});

test('where a guess is forced, the light is sent to the least risk', () => {
  const positions = { lit: position(2, '.1.#####'), whole: position(2, '.1......') };
  expect(hintAllowingForDark(positions)).toEqual({ kind: 'move-light', cell: 7, towards: 'guess' });
});

test('of equally easy proofs a hint takes the nearest, and an easier one before that', () => {
  const twins = position(2, '.0.....0.');
  for (const end of [0, 8]) expect(hintFor(twins, (cell) => Math.abs(cell - end)).cell).toBe(end);
  const unequal = position(3, '......0', '11.....');
  expect(hintFor(unequal, (cell) => cell).reason.rule).toBe('clue-satisfied');
});

async function whyOf(layout, ...moves) {
  const hostedGame = hosted(layout);
  await hostedGame.play(...moves);
  const loss = lossOf(hostedGame.host.record, hostedGame.host.view);
  return stepsOf(loss, reviewAllowingForDark(loss.positions, loss.blown));
}

test('"Why?" proves the cell that was dug, each step on those before it, and then shows a safe one', async () => {
  const steps = await whyOf(
    board('.*.*..*', '.......'),
    'dig 0,0',
    'dig 0,1',
    'dig 1,1',
    'dig 2,1',
    'dig 3,1',
    'dig 4,0',
    'dig 3,0',
  );
  const abouts = steps.map(({ about }) => about);
  expect(abouts.join(' ')).toMatch(/^(premise )+mine safe$/);
  expect(steps.at(-2)).toMatchObject({ cell: 3, overlay: { mines: [3] } });
  const proved = steps.filter(({ about }) => about === 'premise').flatMap(({ proof }) => proof.cells);
  expect(proved).toEqual(expect.arrayContaining(steps.at(-2).proof.cleared));
});

test('after a chord "Why?" begins with the wrong flag', async () => {
  const steps = await whyOf(board('*..', '...', '..*'), 'dig 1,0', 'flag 0,1', 'flag 1,2', 'chord 1,0');
  expect(steps[0]).toMatchObject({ about: 'chord', cell: 1, wrongFlags: [3] });
  expect(steps[1]).toMatchObject({ about: 'risk', cell: 0 });
});
