import { effect, type ReadonlySignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { hourShown } from '../../../core/hours';
import { type Shell, useShell } from '../../../shell/shell';
import { lookOf } from '../../../terrains/load-look';
import type { Pen } from '../../../terrains/terrain';
import { lightOf } from './light';
import { CANVAS, ScenePainter, type Staging } from './painter';

/** Idling needs no more frames than this a second. */
const IDLE_RATE = 30;

/** The figures of a story, on a canvas of their own that follows the island: over the stage or the plain grid alike. */
export function SceneCanvas({ staging }: { staging: ReadonlySignal<Staging> }) {
  const shell = useShell();
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => animate(canvas.current as HTMLCanvasElement, staging, shell), [staging]);
  const { cast } = staging.value;
  return (
    <canvas
      class="story-scene"
      aria-hidden="true"
      data-figures={cast.map(({ figure }) => figure).join(' ')}
      ref={canvas}
    />
  );
}

/** Returns what stops it. */
function animate(
  canvas: HTMLCanvasElement,
  staging: ReadonlySignal<Staging>,
  { picture, wayfinder, settings, screens }: Pick<Shell, 'picture' | 'wayfinder' | 'settings' | 'screens'>,
): () => void {
  const painter = new ScenePainter(canvas.getContext('2d') as Pen, staging.peek());
  let request = 0;
  let detail = 0;
  let ground = '';
  let drawnAt = 0;

  const stopFollowing = wayfinder.moves.subscribe(() => {
    const { x, y, xx, xy, yx, yy } = picture.camera.mapping();
    const { width, height } = picture.view.value;
    const unit = (xx - yx) / 100;
    const [across, down] = [(width * xx + height * yx) / 2, (width * xy + height * yy) / 2];
    const corner = (column: number, row: number) =>
      `${(column * xx + row * yx - across) / unit} ${(column * xy + row * yy - down) / unit} `;
    ground = `M${corner(0, 0)}${corner(width, 0)}${corner(width, height)}${corner(0, height)}`;
    canvas.style.transform = `translate(${x + across + CANVAS.left * unit}px,${y + down + CANVAS.top * unit}px) scale(${unit})`;
    // A pinch or a glide only stretches the picture, until it is far from sharp.
    const wanted = Math.min(2.6, unit * Math.min(2, devicePixelRatio));
    if (!(Math.abs(detail / wanted - 1.1) > 0.2)) return;
    detail = wanted * 1.05;
    wake();
  });

  const stopDrawing = effect(() => {
    const look = lookOf(staging.value.terrain);
    if (picture.stage.value && !look.value)
      look.load().then(
        () => canvas.isConnected && wake(),
        () => {},
      );
    painter.show(staging.value, performance.now() / 1000);
    wake();
  });

  const stopWatching = [settings.current, settings.graphics, picture.hour, screens.opened].map((each) =>
    each.subscribe(wake),
  );

  function wake(): void {
    drawnAt = 0;
    request ||= requestAnimationFrame(draw);
  }

  function draw(): void {
    const now = performance.now() / 1000;
    const { reducedMotion, battery, highContrast } = settings.graphics.peek();
    const isStill = reducedMotion || battery;
    canvas.classList.toggle('outlined', highContrast);
    let isBusy = false;
    if (now - drawnAt > 0.9 / IDLE_RATE) {
      const width = Math.round(CANVAS.width * detail);
      if (canvas.width !== width) [canvas.width, canvas.height] = [width, Math.round(CANVAS.height * detail)];
      const isLit = picture.stage.peek() && !highContrast;
      const light = lightOf(
        isLit ? lookOf(staging.peek().terrain).value?.hours : undefined,
        hourShown(settings.current.peek().hour, picture.hour.peek()),
      );
      isBusy = painter.draw(now, { light, detail, isStill, isCalm: reducedMotion, ground });
      drawnAt = isBusy ? 0 : now;
    }
    const idles = !isStill && screens.opened.peek().length === 0;
    request = isBusy || idles ? requestAnimationFrame(draw) : 0;
  }

  return () => {
    for (const stop of [stopFollowing, stopDrawing, ...stopWatching]) stop();
    cancelAnimationFrame(request);
  };
}
