import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { allCells } from '../../src/core/grid';
import { FieldCamera } from '../../src/stage/camera';

const HUD = { top: 100, right: 0, bottom: 80, left: 0 };
const SEEDED = { seed: 1, numRuns: 60 };

function cameraOn(width, height, projection = 'iso', isRaised = (cell) => cell % 3 !== 0) {
  const field = { width, height, isRaised };
  const camera = new FieldCamera(field);
  camera.isTouch = projection === 'steep';
  camera.setViewport(360, 740);
  camera.setProjection(projection === 'overhead' ? projection : 'iso');
  camera.setInsets(HUD);
  return { camera, cells: allCells(field) };
}

function run(camera, seconds, hertz = 60) {
  for (let frame = 0; frame < seconds * hertz; frame++) camera.advance(1 / hertz);
}

describe.each(['iso', 'steep', 'overhead'])('the %s camera', (projection) => {
  const sides = fc.tuple(fc.integer({ min: 1, max: 40 }), fc.integer({ min: 1, max: 40 }));

  it('picks each cell anywhere on the top face that it shows', () => {
    const offsets =
      projection !== 'overhead'
        ? [
            [0.46, 0],
            [0, projection === 'iso' ? 0.19 : 0.34],
          ]
        : [
            [0.48, 0],
            [0, 0.41],
          ];
    fc.assert(
      fc.property(
        sides,
        fc.double({ min: 0.5, max: 9, noNaN: true }),
        fc.nat(300),
        ([width, height], zoom, pan) => {
          const { camera, cells } = cameraOn(width, height, projection, () => pan % 2 === 0);
          camera.zoomBy(zoom, 100, 200);
          camera.panBy(pan, -pan);
          const missed = cells.filter((cell) => {
            const { x, y, tileWidth } = camera.locate(cell);
            const points = offsets.flatMap(([dx, dy]) => [
              [dx, dy],
              [-dx, -dy],
            ]);
            return points.some(([dx, dy]) => camera.pick(x + dx * tileWidth, y + dy * tileWidth) !== cell);
          });
          expect(missed).toEqual([]);
        },
      ),
      SEEDED,
    );
  });

  it('gives turf the strip of open ground that it hides, and its own wall', () => {
    const { camera } = cameraOn(3, 3, projection, (cell) => cell === 4);
    const { x, y, tileWidth } = camera.locate(4);
    const reach = { iso: 0.2887, steep: 0.435, overhead: 0.5 }[projection];
    expect(camera.pick(x, y - (reach - 0.01) * tileWidth)).toBe(4);
    expect(camera.pick(x, y - (reach + 0.01) * tileWidth)).toBe(projection === 'overhead' ? 1 : 0);
    expect(camera.pick(x, y + (reach + 0.05) * tileWidth)).toBe(4);
    expect(camera.pick(x, y + (reach + 0.09) * tileWidth)).toBe(projection === 'overhead' ? 7 : 8);
    expect(camera.pick(x, y + 3 * tileWidth)).toBeNull();
  });

  it('fits every cell inside the insets', () => {
    fc.assert(
      fc.property(sides, ([width, height]) => {
        const { camera, cells } = cameraOn(width, height, projection);
        const outside = cells
          .map((cell) => camera.locate(cell))
          .filter(({ x, y, tileWidth }) => Math.abs(x - 180) > 180 - tileWidth / 2 || y < 100 || y > 660);
        expect(outside).toEqual([]);
      }),
      SEEDED,
    );
  });

  it('pans each corner cell to the middle of the screen, and no further', () => {
    for (const cell of [0, 29, 690, 719]) {
      const { camera } = cameraOn(30, 24, projection, () => false);
      camera.zoomBy(100, 180, 370);
      const start = camera.locate(cell);
      expect(start.tileWidth).toBeGreaterThanOrEqual(96);
      camera.panBy(3 * (180 - start.x), 3 * (370 - start.y));
      expect(camera.locate(cell).x).toBeCloseTo(180);
      expect(camera.locate(cell).y).toBeCloseTo(370);
    }
  });

  it('zooms about a point that stays still', () => {
    const { camera } = cameraOn(30, 24, projection);
    const before = camera.locate(400);
    camera.zoomBy(4, before.x, before.y);
    const after = camera.locate(400);
    expect([after.x, after.y, after.tileWidth]).toEqual(
      [before.x, before.y, before.tileWidth * 4].map((n) => expect.closeTo(n)),
    );
  });

  it('reveals a cell with its neighbours clear of the HUD, and then leaves it alone', () => {
    const { camera } = cameraOn(30, 24, projection);
    camera.zoomTo(719, 64);
    camera.reveal(31);
    run(camera, 1);
    for (const cell of [0, 2, 60, 62]) {
      const { x, y } = camera.locate(cell);
      expect([x > 0, x < 360, y > 100, y < 660]).toEqual([true, true, true, true]);
    }
    camera.reveal(31);
    expect(camera.stop()).toBe(false);
  });
});

it('gives Beginner tiles that a finger can hit on a phone', () => {
  expect(cameraOn(9, 9).camera.locate(0).tileWidth).toBeGreaterThan(36);
});

describe('the tilt', () => {
  const heightOf = (camera) => camera.locate(11).y - camera.locate(1).y;
  const degreesOf = (camera) => (Math.atan2(heightOf(camera), camera.tileWidth) * 180) / Math.PI;
  const phone = (width, height) => {
    const made = cameraOn(9, 9, 'steep', () => false);
    made.camera.setViewport(width, height);
    return made;
  };

  it.each([
    [320, 568],
    [344, 700],
    [360, 740],
    [412, 915],
  ])('shows all of Beginner at %ix%i with cells 32 px each way', (width, height) => {
    const { camera } = phone(width, height);
    expect(Math.min(heightOf(camera), camera.tileWidth)).toBeGreaterThanOrEqual(32);
    expect(camera.locate(72).x - camera.tileWidth / 2).toBeGreaterThan(0);
    expect(camera.locate(8).x + camera.tileWidth / 2).toBeLessThan(width);
  });

  it('is 30° with a mouse, on a tablet and on a phone on its side', () => {
    const cameras = [cameraOn(9, 9, 'iso', () => false), phone(768, 1024), phone(740, 360)];
    for (const { camera } of cameras) expect(degreesOf(camera)).toBeCloseTo(30);
  });

  it('stays through zooms, panels, a change of view and the address bar', () => {
    const { camera } = phone(360, 740);
    const before = degreesOf(camera);
    camera.zoomBy(2, 100, 100);
    camera.setInsets({ top: 0, right: 90, bottom: 500, left: 0 });
    camera.setProjection('overhead');
    camera.setViewport(360, 680);
    camera.setProjection('iso');
    expect(before).toBeGreaterThan(40);
    expect(degreesOf(camera)).toBeCloseTo(before);
  });
});

it.each([
  ['iso', 64],
  ['steep', 52],
  ['overhead', 40],
])('zooms the %s view in to tiles of %i px', (projection, tileWidth) => {
  const { camera } = cameraOn(30, 24, projection);
  camera.zoomTo(333);
  expect(camera.save().tileWidth).toBe(tileWidth);
});

it('restores a saved camera exactly, whatever the insets are', () => {
  const { camera } = cameraOn(30, 24);
  camera.zoomTo(333, 70);
  const saved = camera.save();
  run(camera, 1);
  const other = cameraOn(30, 24).camera;
  other.restore(saved);
  other.setInsets({ top: 0, right: 90, bottom: 300, left: 10 });
  run(other, 1);
  expect(other.locate(5)).toEqual(camera.locate(5));
});

it('fits instead of restoring a state that is not numbers', () => {
  const { camera } = cameraOn(9, 9);
  const fitted = camera.save();
  camera.restore({ x: Number.NaN, y: 2, tileWidth: 50, fitted: false });
  expect(camera.save()).toEqual(fitted);
});

it('coasts to the same place at 30, 60, 120 and 144 Hz', () => {
  const ends = [30, 60, 120, 144].map((hertz) => {
    const { camera } = cameraOn(100, 100);
    camera.zoomBy(20, 180, 370);
    const before = camera.locate(0).x;
    camera.fling(900, 0);
    run(camera, 3, hertz);
    expect(camera.stop()).toBe(false);
    return camera.locate(0).x - before;
  });
  expect(Math.min(...ends)).toBeGreaterThan(150);
  expect(Math.max(...ends) - Math.min(...ends)).toBeLessThan(1);
});

it('keeps the field in the middle through eight hours of drift', () => {
  const { camera } = cameraOn(9, 9);
  const start = camera.locate(40);
  camera.drifts = true;
  let farthest = 0;
  for (let second = 0; second < 8 * 3600; second++) {
    camera.advance(1);
    farthest = Math.max(farthest, Math.hypot(camera.locate(40).x - start.x, camera.locate(40).y - start.y));
  }
  expect(farthest).toBeGreaterThan(10);
  expect(farthest).toBeLessThan(40);
});

it.each(['iso', 'steep'])('comes down for a low shot of the showcase, and never stays there: %s', (view) => {
  const { camera } = cameraOn(9, 9, view);
  const [{ xy }, fitted] = [camera.axes, camera.save()];
  const sweepLow = (seconds) => {
    camera.sweepTo({ x: 1, y: 4, zoom: 2, isLow: true }, 2);
    run(camera, seconds);
  };
  camera.drifts = true;
  sweepLow(1);
  expect(camera.axes.xy / xy).toBeCloseTo(5 / 6);
  run(camera, 1);
  expect(camera.axes.xy / xy).toBeCloseTo(2 / 3);
  camera.sweepTo(null, 1);
  run(camera, 1.1);
  expect([camera.axes.xy, camera.save()]).toEqual([xy, fitted]);
  sweepLow(2);
  camera.drifts = false;
  camera.advance(0);
  expect(camera.axes.xy).toBe(xy);
});
