import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Size } from '../../core/grid';
import type { Camera, Overlay } from '../../core/surface';
import { frameCells, freeSpot, type ScreenRect } from '../../shell/field/card-framing';
import { readableTileWidth } from '../../shell/field/framing';
import { keepUnderHud } from '../../ui/hud/hud-end';
import { blockTapsBriefly } from '../../ui/hud/timed-card';
import { insets } from '../../ui/insets';

/** How often a card looks whether the player has moved its cells under it. */
const WATCH_MS = 250;
/** The card's distance from its cells, which is also its dead margin. */
const GAP_PX = 12;
const ZOOM_STEP = 0.8;

const cellsOf = ({ clues = [], shared = [], safe = [], mines = [], guess }: Overlay): number[] => [
  ...(guess === undefined ? [] : [guess]),
  ...safe,
  ...clues,
  ...shared,
  ...mines,
];

/** The cards' room where they stand, and across the screen. */
function spotsOf(cards: HTMLElement): ScreenRect[] {
  return [0, 1].map(() => {
    const { left, top, right, bottom } = cards.getBoundingClientRect();
    cards.classList.toggle('crossed');
    return { left: left - GAP_PX, top: top - GAP_PX, right: right + GAP_PX, bottom: bottom + GAP_PX };
  });
}

/** From a readable width down to one that shows the whole field. */
function tileWidthsOf(camera: Camera, { width, height }: Size): number[] {
  const widths = [readableTileWidth(camera)];
  const least = Math.min(innerWidth / width, innerHeight / height) / 2;
  for (let next = (widths[0] as number) * ZOOM_STEP; next > least; next *= ZOOM_STEP) widths.push(next);
  return widths;
}

function frame(cards: HTMLElement, camera: Camera, size: Size, cells: number[]): void {
  // While the camera glides, where a cell is says nothing of where it will be.
  camera.restore(camera.save());
  const { top, right, bottom, left } = insets.peek();
  const { spot, look } = frameCells({
    camera,
    size,
    cells,
    spots: spotsOf(cards),
    room: { top, left, right: innerWidth - right, bottom: innerHeight - bottom },
    obstacles: Array.from(document.querySelectorAll('.minimap, .chip'), (part) =>
      part.getBoundingClientRect(),
    ),
    middle: { x: innerWidth / 2, y: innerHeight / 2 },
    tileWidths: tileWidthsOf(camera, size),
  });
  if (spot === 1) cross(cards);
  if (look) camera.zoomTo(look.cell, look.tileWidth);
}

function cross(cards: HTMLElement): void {
  blockTapsBriefly(cards);
  cards.classList.toggle('crossed');
}

/** Keeps the cards off the cells that a hint marks, and those cells in view. */
export function useHintPlacement(
  camera: Camera,
  size: Size,
  overlay: Overlay | undefined,
): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const cards = ref.current;
    if (!cards) return;
    if (!overlay) return cards.classList.remove('crossed');
    const cells = cellsOf(overlay);
    const reframe = () => frame(cards, camera, size, cells);
    let last = { screen: `${innerWidth}x${innerHeight}`, places: '', isSettled: false };
    const stopMeasuring = keepUnderHud(cards);
    reframe();
    const watch = setInterval(() => {
      const places = cells.map((cell) => camera.locate(cell));
      const now = { screen: `${innerWidth}x${innerHeight}`, places: JSON.stringify(places) };
      const isAtRest = now.places === last.places;
      if (now.screen !== last.screen) reframe();
      else if (isAtRest && !last.isSettled && freeSpot(places, spotsOf(cards)) === 1) cross(cards);
      last = { ...now, isSettled: isAtRest };
    }, WATCH_MS);
    return () => {
      clearInterval(watch);
      stopMeasuring();
    };
  }, [camera, overlay]);
  return ref;
}
