import { expect, it } from 'vitest';
import { FieldCamera } from '../../src/stage/camera';
import { Wildlife } from '../../src/stage/wildlife';
import { look as SUMMER } from '../../src/terrains/summer/look';

function butterflies(seed) {
  const field = { width: 16, height: 16, isRaised: () => true };
  const camera = new FieldCamera(field);
  camera.setViewport(1440, 900);
  const wildlife = new Wildlife(field, camera, SUMMER.wildlife);
  wildlife.gather(seed);
  return wildlife;
}

function run(wildlife, seconds, hertz = 60) {
  for (let frame = 0; frame < seconds * hertz; frame++) wildlife.advance(1 / hertz);
  wildlife.catchUp();
  return wildlife.creatures;
}

it('has one to three butterflies', () => {
  const counts = Array.from({ length: 60 }, (_, seed) => butterflies(seed).creatures.length);
  expect(new Set(counts)).toEqual(new Set([1, 2, 3]));
});

it('sends them away from a blast, and brings them back', () => {
  const wildlife = butterflies(3);
  const reach = ({ x, y }) => Math.hypot(x, y - 4.6);
  const before = run(wildlife, 2).map(reach);
  wildlife.flee(0, 4.6);
  for (const [place, creature] of run(wildlife, 1).entries())
    expect(reach(creature)).toBeGreaterThan(before[place] + 6);
  for (const creature of run(wildlife, 60)) expect(reach(creature)).toBeLessThan(8);
});

it('flies them the same way at 30 and 144 Hz', () => {
  const [slow, fast] = [30, 144].map((hertz) => run(butterflies(3), 20, hertz)[0]);
  expect([slow.x, slow.y]).toEqual([expect.closeTo(fast.x), expect.closeTo(fast.y)]);
});
