import type { Bus } from '../../core/bus';
import type { Focus, GraphicsOptions, Overlay, Surface } from '../../core/surface';
import { formatRisk } from '../numbers';
import type { FieldGrid } from './grid';
import { PlainCamera } from './plain-camera';

/** The screen reader's grid made visible, where there is no stage. */
export class PlainSurface implements Surface {
  readonly camera: PlainCamera;

  constructor(
    private readonly grid: FieldGrid,
    bus: Bus,
  ) {
    grid.fill();
    const { classList, style } = grid.element;
    classList.replace('visually-hidden', 'plain-grid');
    this.camera = new PlainCamera(({ x, y, tileWidth }) => {
      style.transform = `translate(${x}px, ${y}px)`;
      style.setProperty('--tile', `${tileWidth}px`);
    });
    bus.on('scene', ({ subject }) => this.camera.setSubject(subject));
    bus.on('view', (view) => this.camera.setSize(view));
  }

  setFocus({ pressed }: Focus): void {
    this.tag(
      'data-pressed',
      pressed.map((cell) => [cell, '']),
    );
  }

  setOverlay({ clues = [], shared = [], safe = [], mines = [], guess, probabilities = [] }: Overlay): void {
    const named = (cells: readonly number[], name: string) =>
      cells.map((cell): [number, string] => [cell, name]);
    const guesses = guess === undefined ? [] : [guess];
    this.tag('data-hint', [
      ...named(clues, 'clue'),
      ...named(safe, 'safe'),
      ...named(mines, 'mine'),
      ...named(guesses, 'guess'),
    ]);
    this.tag('data-shared', named(shared, ''));
    const risks = Array.from(probabilities).flatMap((risk, cell) =>
      risk < 0 ? [] : named([cell], formatRisk(risk)),
    );
    this.tag('data-risk', risks);
  }

  /** Leaves the grid to the screen reader alone. */
  destroy(): void {
    const { classList, style } = this.grid.element;
    this.camera.destroy();
    this.setOverlay({});
    this.setFocus({ cell: null, pressed: [] });
    classList.replace('plain-grid', 'visually-hidden');
    style.cssText = '';
  }

  /** The page's styles carry high contrast. */
  setGraphics({ quietDigits }: GraphicsOptions): void {
    this.grid.element.classList.toggle('quiet-digits', quietDigits);
  }

  private tag(attribute: string, values: [cell: number, value: string][]): void {
    for (const element of this.grid.element.querySelectorAll(`[${attribute}]`))
      element.removeAttribute(attribute);
    for (const [cell, value] of values) this.grid.cells[cell]?.setAttribute(attribute, value);
  }
}
