import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { CALM_MS, CueTiming } from '../../src/shell/wayfinding/cue-timing';
import { directionsTo } from '../../src/shell/wayfinding/directions';
import { isInside, placeOf, shrunk, toField } from '../../src/shell/wayfinding/geometry';
import { layOutMinimap } from '../../src/shell/wayfinding/paint-minimap';
import { FieldCamera } from '../../src/stage/camera';

const EXTREME = { width: 30, height: 24, isRaised: () => false };
const ROOM = { left: 0, top: 70, right: 360, bottom: 670 };
const MINIMAP = { left: 250, top: 74, right: 352, bottom: 164 };
const anyCell = fc.nat(719);

describe.each(['iso', 'overhead'])('in the %s view', (projection) => {
  function lookingAt(cell) {
    const camera = new FieldCamera(EXTREME);
    Object.assign(camera, { isTouch: true, glides: false });
    camera.setViewport(360, 740);
    camera.setProjection(projection);
    camera.zoomTo(cell);
    const directions = (work) =>
      directionsTo(work, { mapping: camera.mapping(), size: EXTREME, room: ROOM, minimap: MINIMAP });
    return { camera, directions };
  }

  test('the cue is clear of the HUD and the minimap, and one step brings work into view', () => {
    fc.assert(
      fc.property(anyCell, fc.uniqueArray(anyCell, { minLength: 1, maxLength: 4 }), (middle, work) => {
        const { camera, directions } = lookingAt(middle);
        const { isWorkInView, cell, cue } = directions(work);
        fc.pre(!isWorkInView);
        expect([isInside(shrunk(ROOM, 24), cue), isInside(shrunk(MINIMAP, -24), cue)]).toEqual([true, false]);
        camera.zoomTo(cell);
        expect(directions(work).isWorkInView).toBe(true);
      }),
      { seed: 1, numRuns: 200 },
    );
  });

  test('it points to the nearest work', () => {
    const { camera, directions } = lookingAt(0);
    const { cell, cue } = directions([719, 20, 29]);
    const { x, y } = camera.locate(20);
    expect([cell, cue.angle]).toEqual([20, expect.closeTo(Math.atan2(y - 370, x - 180))]);
    expect(directions([])).toBeNull();
  });

  test('work under the minimap or the HUD is not in view', () => {
    const { camera, directions } = lookingAt(375);
    const isSeen = (x, y) => directions([camera.pick(x, y)]).isWorkInView;
    expect([isSeen(180, 370), isSeen(300, 120), isSeen(180, 700)]).toEqual([true, false, false]);
  });

  test('the minimap stays small, and holds every cell where the field has it', () => {
    const { xx, xy } = lookingAt(0).camera.mapping();
    const { width, height, mapping } = layOutMinimap(xy / xx, EXTREME, 360);
    expect(width * height).toBeLessThan(0.045 * 360 * 740);
    for (const cell of [0, 29, 690, 719]) {
      const place = placeOf(mapping, EXTREME, cell);
      const { x, y } = toField(mapping, place);
      expect(isInside({ left: 0, top: 0, right: width, bottom: height }, place)).toBe(true);
      expect(Math.floor(y) * 30 + Math.floor(x)).toBe(cell);
    }
  });
});

describe('the cue', () => {
  const LEFT = { x: 32, y: 300, angle: 3 };
  let wanted, timing;
  beforeEach(() => {
    vi.useFakeTimers();
    wanted = vi.fn(() => LEFT);
    timing = new CueTiming(wanted);
  });
  afterEach(() => void vi.useRealTimers());
  const after = (ms) => vi.advanceTimersByTime(ms) && timing.cue.value;

  test('waits until the camera rests, and then leaves nothing running', () => {
    for (let frame = 0; frame < 100; frame++) {
      timing.onChange();
      expect(after(16)).toBeNull();
    }
    expect(after(CALM_MS)).toEqual(LEFT);
    expect([wanted.mock.calls.length, vi.getTimerCount()]).toEqual([1, 0]);
  });

  test('does not come under a finger, nor between the halves of a double tap', () => {
    timing.setPressed(true);
    timing.onChange();
    expect(after(5000)).toBeNull();
    timing.setPressed(false);
    expect(after(400)).toBeNull();
    expect(after(CALM_MS)).toEqual(LEFT);
  });

  test('turns in its place during a pan, and goes as soon as work is in view', () => {
    timing.onChange();
    after(CALM_MS);
    wanted.mockReturnValue({ x: 300, y: 100, angle: 1 });
    timing.onChange();
    expect(after(0)).toEqual({ ...LEFT, angle: 1 });
    wanted.mockReturnValue(null);
    timing.onChange();
    expect(after(0)).toBeNull();
  });
});
