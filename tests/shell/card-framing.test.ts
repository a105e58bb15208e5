import fc from 'fast-check';
import { expect, test } from 'vitest';
import { frameCells } from '../../src/shell/field/card-framing';
import { FieldCamera } from '../../src/stage/camera';

const SIZE = { width: 30, height: 24 };
const box = (left, top, right, bottom) => ({ left, top, right, bottom });
/** The tallest cards that the styles allow, in both their spots. */
const SCREENS = [
  [320, 568, [box(0, 296, 320, 504), box(0, 76, 320, 284)]],
  [360, 740, [box(0, 382, 360, 676), box(0, 76, 360, 370)]],
  [740, 360, [box(0, 80, 244, 360), box(432, 80, 680, 360)]],
  [1440, 900, [box(0, 460, 400, 900), box(980, 460, 1380, 900)]],
];
const covers = (spot, { x, y }) => x > spot.left && x < spot.right && y > spot.top && y < spot.bottom;
const near = fc.record({ dx: fc.integer({ min: -3, max: 3 }), dy: fc.integer({ min: -3, max: 3 }) });
const within = (value, count) => Math.max(0, Math.min(count - 1, value));

test('on the real camera, a proof anywhere ends in view and clear of its card', () => {
  const task = fc.record({
    screen: fc.constantFrom(...SCREENS),
    projection: fc.constantFrom('iso', 'overhead'),
    looksAt: fc.nat(719),
    tileWidth: fc.integer({ min: 32, max: 120 }),
    x: fc.nat(29),
    y: fc.nat(23),
    offsets: fc.array(near, { minLength: 1, maxLength: 8 }),
  });
  const isClear = fc.property(task, ({ screen: [width, height, spots], tileWidth, x, y, ...rest }) => {
    const camera = new FieldCamera({ ...SIZE, isRaised: () => false });
    camera.glides = false;
    camera.setViewport(width, height);
    camera.setProjection(rest.projection);
    camera.zoomTo(rest.looksAt, tileWidth);
    const cells = rest.offsets.map(({ dx, dy }) => within(y + dy, 24) * 30 + within(x + dx, 30));
    const room = box(0, 58, width, height);
    const tileWidths = [0, 1, 2, 3, 4, 5, 6, 7].map((step) => camera.tileWidth * 0.8 ** step);
    const minimap = box(width - 120, 60, width, 150);
    const middle = { x: width / 2, y: height / 2 };
    const { spot, look } = frameCells({
      camera,
      size: SIZE,
      cells,
      spots,
      room,
      obstacles: [minimap],
      middle,
      tileWidths,
    });
    if (look) camera.zoomTo(look.cell, look.tileWidth);
    const places = cells.map((cell) => camera.locate(cell));
    expect(places.filter((place) => covers(minimap, place))).toEqual([]);
    expect(places.filter((place) => covers(spots[spot], place) || !covers(room, place))).toEqual([]);
  });
  fc.assert(isClear, { seed: 16, numRuns: 200 });
});
