import { signal } from '@preact/signals';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/formats/settings';
import { relayCamera } from '../../src/shell/display/camera-relay';
import { withLikedZoom } from '../../src/shell/liked-zoom';
import { FieldCamera } from '../../src/stage/camera';

/** Extreme on a phone, after its first tap. */
function phone() {
  const field = new FieldCamera({ width: 30, height: 24, isRaised: () => true });
  Object.assign(field, { isTouch: true, glides: false });
  field.setViewport(360, 740);
  const current = signal(DEFAULT_SETTINGS);
  const change = (changes) => (current.value = { ...current.value, ...changes });
  const { camera, onMove } = withLikedZoom(
    relayCamera(() => field),
    { current, change },
  );
  function firstTap() {
    camera.fit();
    camera.zoomTo(375);
    return Math.round(field.tileWidth);
  }
  firstTap();
  return { field, firstTap, onMove, pinchTo: (width) => camera.zoomBy(width / field.tileWidth, 180, 370) };
}

test.each([
  [70, 70],
  [40, 40],
  [170, 94],
  [20, 52],
])('after a move at %i px, the first tap zooms to %i', (played, expected) => {
  const { firstTap, onMove, pinchTo } = phone();
  pinchTo(played);
  onMove();
  expect(firstTap()).toBe(expected);
});

test('a zoom that was not played at, or that the game made, is not kept', () => {
  const { field, firstTap, onMove, pinchTo } = phone();
  pinchTo(80);
  field.zoomTo(3, 60);
  onMove();
  expect(firstTap()).toBe(52);
});

test('each view has its own', () => {
  const { field, firstTap, onMove, pinchTo } = phone();
  pinchTo(70);
  onMove();
  field.setProjection('overhead');
  expect(firstTap()).toBe(40);
  pinchTo(34);
  onMove();
  expect(firstTap()).toBe(34);
  field.setProjection('iso');
  expect(firstTap()).toBe(70);
});
