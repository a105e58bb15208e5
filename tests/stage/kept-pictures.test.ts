import { expect, test } from 'vitest';
import { readsCanvasTruly } from '../../src/stage/kept-pictures';

/** A canvas that is read back through `change`. */
const penWith = (change) => ({
  fillStyle: '',
  fillRect() {},
  getImageData(_x, _y, width, height) {
    const pixel = [...this.fillStyle.match(/\d+/g).map(Number), 255];
    return {
      data: Uint8ClampedArray.from({ length: 4 * width * height }, (_, at) => change(pixel[at % 4], at)),
    };
  },
});

test('pictures are kept only where a canvas reads back as it was painted', () => {
  expect(readsCanvasTruly(penWith((value) => value))).toBe(true);
  expect(readsCanvasTruly(penWith(() => 255))).toBe(false);
  expect(readsCanvasTruly(penWith((value, at) => (at === 101 ? value ^ 1 : value)))).toBe(false);
});
