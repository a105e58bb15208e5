import { join } from 'node:path';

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
    !element.closest('.visually-hidden') && element.checkVisibility({ visibilityProperty: true });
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
  for (const control of [...root.querySelectorAll('button:not(.face-frame), input')].filter(shows)) {
    check(control.getBoundingClientRect(), control.parentElement, control.ariaLabel ?? control.textContent);
  }

  const parts = [
    ...root.querySelectorAll(
      '.top-bar, .chip, .tools .button, .result, .players ul, .cards .card, .pause-sign, .quick-offer, .diagram, .rules',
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

/** `waitsForFrames` is for a screen that measures itself, and so is laid out a frame late. */
export async function clippedOn(page, screen, waitsForFrames = false) {
  const faults = [];
  for (const { width, height, text } of LAYOUTS) {
    const name = `${screen}-${width}x${height}-${text}`;
    await page.setViewportSize({ width, height });
    await page.evaluate((size) => document.documentElement.style.setProperty('font-size', `${size}%`), text);
    for (let frame = 0; waitsForFrames && frame < 2; frame++)
      await page.evaluate(() => new Promise(requestAnimationFrame));
    faults.push(...(await page.evaluate(findClipped)).map((fault) => `${name}: ${String(fault)}`));
    if (PICTURES) await page.screenshot({ path: join(PICTURES, `${name}.jpg`) });
  }
  return faults;
}
