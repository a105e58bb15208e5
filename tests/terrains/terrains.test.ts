import { describe, expect, it } from 'vitest';
import { pack, SHEET, spritesOf } from '../../src/stage/packing';
import { TERRAIN_IDS, TERRAINS, terrainName, terrainOf } from '../../src/terrains';
import { HIGH_CONTRAST, lookOf } from '../../src/terrains/load-look';
import { musicOf } from '../../src/terrains/load-music';
import { bytesOf, luminance, ratio, VISIONS } from '../support/contrast';

it('offers the first six terrains in order, and Summer for an unknown id', () => {
  expect(TERRAINS.slice(0, 6).map(({ id, name }) => `${id} ${name.ru}`)).toEqual([
    'summer Лето',
    'autumn Осень',
    'winter Зима',
    'desert Пустыня',
    'mars Марс',
    'neon Неон',
  ]);
  expect(terrainOf('swamp').id).toBe('summer');
});

it('names a terrain in English where a language is missing', () => {
  expect(['ru', 'de'].map((language) => terrainName('winter', language))).toEqual(['Зима', 'Winter']);
});

// A copied folder would otherwise show the land and the won island of the terrain that it came from.
it.each(TERRAIN_IDS)('the landscape of %s names its own folder', async (id) => {
  expect((await lookOf(id).load()).landscape.id).toBe(id);
});

it.each(TERRAIN_IDS)('loads the music of %s from its folder, only when asked', async (id) => {
  expect(musicOf(id).value).toBeUndefined();
  expect((await musicOf(id).load()).scale.steps).toHaveLength(5);
});

describe.each([...TERRAIN_IDS, HIGH_CONTRAST])('%s', async (id) => {
  const skin = await lookOf(id).load();

  it.each(Object.keys(VISIONS))('has eight digits at 4.5:1 against their outline, in %s', (vision) => {
    const { colors, outline } = skin.digits;
    const contrastOf = (color) =>
      ratio(luminance(bytesOf(color), vision), luminance(bytesOf(outline), vision));
    expect(new Set(colors).size).toBe(8);
    expect(colors.filter((color) => contrastOf(color) < 4.5)).toEqual([]);
  });

  it('fits its sprites on one sheet, apart, and sharp at 96 px tiles on a dense screen', () => {
    const slots = pack(spritesOf(skin));
    const boxes = slots.map(({ sprite, x, y, scale }) => ({
      x,
      y,
      right: x + sprite.width * scale,
      bottom: y + (sprite.above + sprite.below) * scale,
    }));
    const overlaps = (a) =>
      boxes.some((b) => a !== b && a.x < b.right && b.x < a.right && a.y < b.bottom && b.y < a.bottom);
    expect(boxes.filter((box) => overlaps(box) || box.right > SHEET || box.bottom > SHEET)).toEqual([]);
    expect(slots.find(({ sprite }) => sprite === skin.cloth).scale * 100).toBeGreaterThan(192);
  });
});
