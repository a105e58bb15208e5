import { seededRandom } from '../../src/core/random';
import { SAVED_GAME } from '../../src/formats/saved-game';
import { readStored } from '../../src/formats/stored';
import { Fingers } from './fingers';
import { expect, PHONE, test } from './game';

test.use(PHONE);

const KEYS = [
  ...'ArrowLeft ArrowRight ArrowUp ArrowDown Enter Enter Space f f Tab Tab Escape Escape Escape'.split(' '),
  ...'prvhmngqz+-0'.split(''),
];
const LINKS = [
  'mode=night',
  'mode=builder',
  'mode=speedrun',
  'mode=arcade&size=9x9x3',
  'level=amateur',
  'size=x',
];

for (const [surface, inputs] of [
  ['the landscape', 250],
  ['the plain grid', 2000],
]) {
  test(`a monkey's ${inputs} inputs on ${surface} raise no error and spoil no save`, async ({
    game,
    page,
  }) => {
    test.setTimeout(300_000);
    if (surface === 'the plain grid') await game.withoutWebGl();
    // It is to stay in the game's window.
    await page.addInitScript(() => {
      delete Element.prototype.requestFullscreen;
    });
    page.on('filechooser', () => {});
    await game.open('level=beginner', { motion: 'reduced' });
    const fingers = await Fingers.on(game);
    const random = seededRandom(inputs);
    const oneOf = (choices) => choices[Math.floor(random() * choices.length)];
    const anywhere = (id = 0) => ({ x: random() * 360, y: random() * 740, id });
    const click = ({ x, y }) =>
      page.mouse.click(x, y, { button: oneOf(['left', 'left', 'right', 'middle']) });
    const acts = [
      ...Array(14).fill(() => game.press(oneOf(KEYS))),
      ...Array(5).fill(() => fingers.tapAt([anywhere()])),
      ...Array(3).fill(() => click(anywhere())),
      () => fingers.do([50, 'Start', anywhere()], [oneOf([20, 900]), oneOf(['End', 'Cancel'])]),
      () =>
        fingers.do(
          [50, 'Start', anywhere(), anywhere(1)],
          [20, 'Move', anywhere(), anywhere(1)],
          [20, 'End'],
        ),
      () => game.setHidden(true).then(() => game.setHidden(false)),
      () => random() < 0.3 && page.evaluate((link) => location.replace(`#${link}`), oneOf(LINKS)),
    ];
    for (let input = 1; input <= inputs; input++) {
      await oneOf(acts)();
      if (input % 25 === 0) expect(readStored(SAVED_GAME, await game.stored('game')).ok).toBe(true);
    }
    await game.open();
    expect(Object.keys(await game.storage()).filter((key) => key.includes('damaged'))).toEqual([]);
  });
}
