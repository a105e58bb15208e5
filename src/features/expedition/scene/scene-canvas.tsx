import type { ReadonlySignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { hourShown } from '../../../core/hours';
import { type Shell, useShell } from '../../../shell/shell';
import { lookOf } from '../../../terrains/load-look';
import type { Pen } from '../../../terrains/terrain';
import { lightOf } from './light';
import { CANVAS, ScenePainter } from './painter';
import type { Staging } from './staging';

/** Idling needs no more frames than this a second. */
const IDLE_RATE = 20;
/** In pixels to a hundredth of a tile. */
const MOST_DETAIL = 2.75;

/** The figures of a story, on a canvas of their own that follows the island: over the stage or the plain grid alike. */
export function SceneCanvas({ staging }: { staging: ReadonlySignal<Staging> }) {
  const shell = useShell();
  const canvas = useRef<HTMLCanvasElement>(null);
  const figures = staging.value.cast.map(({ figure }) => figure).join(' ');
  useLayoutEffect(
    () => (canvas.current ? animate(canvas.current, staging, shell) : undefined),
    [staging, !figures],
  );
  return figures ? (
    <canvas class="story-scene" aria-hidden="true" data-figures={figures} ref={canvas} />
  ) : null;
}

/** Returns what stops it. */
function animate(
  canvas: HTMLCanvasElement,
  staging: ReadonlySignal<Staging>,
  { picture, wayfinder, settings, screens }: Pick<Shell, 'picture' | 'wayfinder' | 'settings' | 'screens'>,
): () => void {
  const painter = new ScenePainter(canvas.getContext('2d') as Pen);
  let request = 0;
  let detail = 0;
  let ground = '';
  let restUntil = 0;

  function follow(): void {
    const { x, y, xx, xy, yx, yy } = picture.camera.mapping();
    const { width, height } = picture.view.peek();
    const unit = (xx - yx) / 100;
    const [across, down] = [(width * xx + height * yx) / 2, (width * xy + height * yy) / 2];
    const corner = (column: number, row: number) =>
      `${(column * xx + row * yx - across) / unit} ${(column * xy + row * yy - down) / unit} `;
    ground = `M${corner(0, 0)}${corner(width, 0)}${corner(width, height)}${corner(0, height)}`;
    canvas.style.transform = `translate(${x + across + CANVAS.left * unit}px,${y + down + CANVAS.top * unit}px) scale(${unit})`;
    // It only grows, and in steps, as each change paints every figure anew.
    const wanted = (picture.camera.save().tileWidth / 100) * Math.min(2, devicePixelRatio);
    if (detail >= Math.min(MOST_DETAIL, wanted * 0.9)) return;
    detail = Math.min(MOST_DETAIL, Math.ceil(wanted * 4) / 4);
    wake();
  }

  function wake(): void {
    const look = lookOf(staging.peek().terrain);
    // If it fails, the stage says so, and the figures keep a white light.
    if (picture.stage.peek() && !look.value)
      look.load().then(
        () => canvas.isConnected && wake(),
        () => {},
      );
    painter.show(staging.peek(), performance.now() / 1000);
    restUntil = 0;
    request ||= requestAnimationFrame(draw);
  }

  function draw(): void {
    const now = performance.now() / 1000;
    const { reducedMotion, battery, highContrast } = settings.graphics.peek();
    const isStill = reducedMotion || battery;
    if (now >= restUntil) {
      const width = CANVAS.width * detail;
      if (canvas.width !== width) [canvas.width, canvas.height] = [width, CANVAS.height * detail];
      canvas.classList.toggle('outlined', highContrast);
      const look = picture.stage.peek() && !highContrast ? lookOf(staging.peek().terrain) : null;
      const light = lightOf(look?.value?.hours, hourShown(settings.current.peek().hour, picture.hour.peek()));
      const isBusy = painter.draw(now, { light, detail, isStill, isCalm: reducedMotion, ground });
      restUntil = isBusy ? 0 : now + 0.9 / IDLE_RATE;
    }
    const idles = !isStill && screens.opened.peek().length === 0;
    request = !restUntil || idles ? requestAnimationFrame(draw) : 0;
  }

  const stops = [
    ...[wayfinder.moves, picture.view].map((each) => each.subscribe(follow)),
    ...[staging, settings.current, settings.graphics, picture.stage, picture.hour, screens.opened].map(
      (each) => each.subscribe(wake),
    ),
  ];
  return () => {
    for (const stop of stops) stop();
    cancelAnimationFrame(request);
  };
}
