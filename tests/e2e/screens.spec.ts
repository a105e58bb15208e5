import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './game';

// A step that finds nothing to press fails soon, though a whole tour may take long.
test.use({ actionTimeout: 30_000 });

/** A folder in which to keep a picture of each screen, to look at. */
const PICTURES = process.env.SCREEN_PICTURES;

const LAYOUTS = [
  { width: 360, height: 740, text: 100 },
  { width: 740, height: 360, text: 100 },
  { width: 1440, height: 900, text: 100 },
  { width: 360, height: 740, text: 200 },
  { width: 740, height: 360, text: 200 },
  { width: 1440, height: 900, text: 200 },
];

/** In the page: words and controls that leave the window, their panel or their own box, or cover each other. */
function findClipped() {
  const root = document.querySelector('dialog[open]') ?? document.getElementById('ui');
  const faults = new Set();
  const shows = (element) =>
    !element.closest('.unseen') && element.checkVisibility({ visibilityProperty: true });
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };

  function check(box, parent, name) {
    let scrolls = false;
    const leaves = ({ left, right, top, bottom }) =>
      box.left < left - 1 ||
      box.right > right + 1 ||
      (!scrolls && (box.top < top - 4 || box.bottom > bottom + 4));
    for (let outer = parent; outer !== document.body; outer = outer.parentElement) {
      if (getComputedStyle(outer).overflowY === 'auto') {
        scrolls = true;
        if (outer.scrollHeight > outer.clientHeight + 1 && outer.clientHeight < 70)
          faults.add(`no room to scroll .${outer.className}`);
      }
      const isBox = outer.matches('.panel, .screen-body, button, .option, .chip, .toast, .gauge, .terrain');
      if (isBox && leaves(outer.getBoundingClientRect())) faults.add(`${name} leaves .${outer.className}`);
    }
    if (leaves(screen)) faults.add(`${name} leaves the window`);
  }

  const words = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (words.nextNode()) {
    const { parentElement, textContent } = words.currentNode;
    const range = new Range();
    range.selectNodeContents(words.currentNode);
    if (textContent.trim() && shows(parentElement))
      check(range.getBoundingClientRect(), parentElement, textContent);
  }
  for (const control of [...root.querySelectorAll('button:not(.face-seat), input')].filter(shows)) {
    check(control.getBoundingClientRect(), control.parentElement, control.ariaLabel ?? control.textContent);
  }

  const parts = [
    ...root.querySelectorAll(
      '.top-bar, .chip, .tools > *, .result, .cards .card, .pause-sign, .diagram, .rules',
    ),
  ].filter(shows);
  for (const [index, one] of parts.entries()) {
    for (const other of parts.slice(index + 1)) {
      const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
      const overlap = a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      if (overlap) faults.add(`.${other.className} covers .${one.className}`);
    }
  }
  return [...faults];
}

/** Goes through every screen by what is the same in both languages, calling `inspect` on each. */
async function tour(game, inspect) {
  const { page } = game;
  const click = (selector, index = 0) => page.locator(selector).nth(index).dispatchEvent('click');
  const radio = (index) => page.getByRole('radio').nth(index).check();

  await game.win();
  await page.locator('.result').waitFor();
  await inspect('win');
  await click('.result .quiet', 1);
  await inspect('share');
  await game.press('Escape');
  await click('.result .quiet', 0);
  await inspect('replay');
  await game.press('Escape', 'q');
  await inspect('menu');

  await click('.menu .row', 1);
  await page.locator('.levels input').last().check();
  await page.getByRole('textbox').first().fill('5');
  await inspect('new-game');
  await game.press('Escape');
  await click('.tile', 0);
  for (const [index, tab] of ['overview', 'terrains', 'awards', 'records'].entries()) {
    await radio(index);
    await inspect(tab);
  }
  for (const [index, name] of [
    [3, 'replays'],
    [4, 'settings'],
    [5, 'help'],
  ]) {
    await game.press('Escape');
    await click('.tile', index);
    await inspect(name);
  }
  await click('dialog .primary');
  await game.send('dig', 1, 4);
  await inspect('lesson');
  await game.press('Escape');
  await game.drop(
    'all.json',
    JSON.stringify({
      format: 'iso-mines-backup',
      version: 1,
      data: { profile: JSON.parse(await game.stored('profile')) },
    }),
  );
  await game.dialog().waitFor();
  await inspect('import');
  await game.press('Escape');

  await game.follow('level=pro&mode=arcade&noguess=0');
  await game.makeCount();
  await game.press('h');
  await page.locator('.hint-card').waitFor();
  await inspect('hint');
  await game.press('p');
  await inspect('pause');
  await game.follow('level=pro&mode=speedrun');
  await inspect('confirm');
  await click('dialog .primary');
  await game.lose();
  await page.locator('.verdict').waitFor();
  await inspect('loss');
}

async function prepare(game, language) {
  await game.storeProfile({ xp: 200, games: 98, wins: 27, rankPoints: 1234, cellsDug: 123_456 });
  await game.withoutWebGl();
  await game.open('level=beginner', { language, motion: 'reduced' });
  for (const close of await game.notices().getByRole('button').all()) await close.click();
}

async function clippedOn(page, screen) {
  const faults = [];
  for (const { width, height, text } of LAYOUTS) {
    const name = `${screen}-${width}x${height}-${text}`;
    await page.setViewportSize({ width, height });
    await page.evaluate((size) => document.documentElement.style.setProperty('font-size', `${size}%`), text);
    faults.push(...(await page.evaluate(findClipped)).map((fault) => `${name}: ${String(fault)}`));
    if (PICTURES) await page.screenshot({ path: join(PICTURES, `${name}.jpg`) });
  }
  return faults;
}

for (const language of ['en', 'ru']) {
  test(`nothing is clipped in ${language}, at three sizes and at 200% text`, async ({ game, page }) => {
    test.setTimeout(300_000);
    await prepare(game, language);
    const faults = [];
    await tour(game, async (screen) => faults.push(...(await clippedOn(page, `${language}-${screen}`))));
    expect(faults).toEqual([]);
  });
}

test('axe finds nothing on any screen', async ({ game, page }) => {
  test.setTimeout(300_000);
  await prepare(game, 'en');
  const faults = [];
  await tour(game, async (screen) => {
    // Past the first screen, the hundreds of cells would only be checked again.
    const axe = new AxeBuilder({ page }).setLegacyMode();
    const { violations } = await (screen === 'win' ? axe : axe.include('#ui')).analyze();
    faults.push(...violations.map(({ id, nodes }) => `${screen}: ${id} at ${nodes[0].html}`));
  });
  expect(faults).toEqual([]);
});

test("the showcase's controls are whole, and axe finds nothing in them", async ({ game, page }) => {
  await game.open('showcase=desert', { language: 'ru', motion: 'reduced' });
  await expect(page.locator('.showcase-bar h2')).toHaveText('Пустыня');
  // Focus keeps the controls from fading.
  await game.press('Tab', 'Tab');
  await expect(page.locator('.showcase-bar')).toHaveCSS('opacity', '1');
  expect((await new AxeBuilder({ page }).setLegacyMode().include('#ui').analyze()).violations).toEqual([]);
  expect(await clippedOn(page, 'ru-showcase')).toEqual([]);
});
