import { drawHour, GAMES_AT_NOON } from '../../src/core/hours';
import { expect, PHONE, test } from './game';

test.use(PHONE);

const SEED = Array.from({ length: 99 }, (_, seed) => seed).find((seed) => drawHour(seed, 99) === 'dusk');
const LINK = `level=beginner&seed=${SEED}`;

/** Runs in the page: keeps the brightness of the lamps that the shaders were last given. */
function watchLamps() {
  const { prototype } = WebGL2RenderingContext;
  // oxlint-disable-next-line typescript/unbound-method
  const { getUniformLocation, uniform4fv } = prototype;
  const hours = new WeakSet();
  prototype.getUniformLocation = function (program, name) {
    const location = getUniformLocation.call(this, program, name);
    if (location && name === 'uHour') hours.add(location);
    return location;
  };
  prototype.uniform4fv = function (location, values) {
    if (hours.has(location)) window.lamps = values[3];
    uniform4fv.call(this, location, values);
  };
}

const LAMPS = { noon: 0, evening: 0.5, dusk: 1 };
const expectHour = (page, hour) => expect.poll(() => page.evaluate(() => window.lamps)).toBe(LAMPS[hour]);

test('a new player’s game stays at noon when it is counted, and then the seed draws the hour', async ({
  game,
  page,
}) => {
  await page.addInitScript(watchLamps);
  await game.storeProfile({ games: GAMES_AT_NOON - 1 });
  await game.open('level=beginner');
  await game.makeCount();
  await game.win();
  expect(await page.evaluate(() => window.isoMines.profile().games)).toBe(GAMES_AT_NOON);
  await expectHour(page, 'noon');

  await game.follow(LINK);
  await expectHour(page, 'dusk');
  await game.begin();
  await game.reload();
  await expectHour(page, 'dusk');
});

test('a link fixes the hour for a visit, and Settings for good', async ({ game, page }) => {
  await page.addInitScript(watchLamps);
  await game.open(`${LINK}&hour=evening`);
  await expectHour(page, 'evening');
  await game.begin();
  await game.reload();
  await expectHour(page, 'noon');

  await game.menu('Settings');
  await page.getByRole('radio', { name: 'Dusk' }).check();
  await expectHour(page, 'dusk');
  await game.reload();
  await expectHour(page, 'dusk');
});
