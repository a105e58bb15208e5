import { effect } from '@preact/signals';
import type { Bus } from '../../core/bus';
import type { GameEvent } from '../../core/events';
import { allCells } from '../../core/grid';
import { cellsToHeal, Healing, healingAt } from '../../core/healing';
import { TILE_LETTERS, type View } from '../../core/view';
import { keyFor } from '../key-names';
import { words } from '../words';
import { describeCell, describeEvents, describeNeighbours } from './describe';

function create(parent: HTMLElement, attributes: Record<string, string>): HTMLElement {
  const element = parent.appendChild(document.createElement('div'));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * The field as a labelled grid with one tab stop. It is unseen beside the stage, and is the picture
 * itself where there is no WebGL. Only cells that changed are touched.
 */
export class FieldGrid {
  readonly element: HTMLElement;
  cells: HTMLElement[] = [];
  /** Off while nobody is playing: a replay would talk without end. */
  isSpeaking = true;
  private readonly voice: HTMLElement;
  private view: View | null = null;
  private selected: number | null = null;
  private isFilled = false;
  /** The views that have been put off. */
  private waiting = 0;
  private finished: boolean[] = [];

  /** `inTurn` may put a view off until after its move's frame, but keeps their order. */
  constructor(parent: HTMLElement, bus: Bus, inTurn: (job: () => void) => void) {
    this.element = create(parent, {
      role: 'grid',
      tabindex: '0',
      class: 'grid visually-hidden',
      'aria-describedby': 'grid-help',
    });
    const instructions = create(parent, { id: 'grid-help', hidden: '' });
    effect(() => {
      instructions.textContent = words.value?.field.instructions(keyFor) ?? '';
    });
    this.voice = create(parent, { role: 'status', class: 'visually-hidden' });
    bus.on('view', (view, events) => {
      const isPicture = !this.element.classList.contains('visually-hidden');
      if (isPicture && this.waiting === 0) return this.show(view, events);
      this.waiting++;
      inTurn(() => {
        this.waiting--;
        this.show(view, events);
      });
    });
    words.subscribe(() => this.view && this.build(this.view));
  }

  /** Makes the cells. They are many, so a first frame that does not show them does not wait for them. */
  fill(): void {
    if (this.isFilled) return;
    this.isFilled = true;
    if (this.view) this.build(this.view);
  }

  /** A click that a screen reader sends to a cell. Real pointers land on the layer around the grid. */
  onActivate(listener: (cell: number) => void): void {
    this.element.addEventListener('click', ({ target }) => {
      const cell = this.cells.indexOf(target as HTMLElement);
      if (cell >= 0) listener(cell);
    });
  }

  select(cell: number | null): void {
    if (cell === this.selected) return;
    this.cells[this.selected ?? -1]?.removeAttribute('aria-selected');
    this.selected = cell;
    const element = this.cells[cell ?? -1];
    element?.setAttribute('aria-selected', 'true');
    if (element) this.element.setAttribute('aria-activedescendant', element.id);
    else this.element.removeAttribute('aria-activedescendant');
  }

  readNeighbours(): void {
    if (this.view && this.selected !== null) this.say(describeNeighbours(this.view, this.selected));
  }

  private say(text: string): void {
    // A new node each time, so that the same words are spoken again.
    this.voice.replaceChildren(Object.assign(document.createElement('p'), { textContent: text }));
  }

  private show(view: View, events: readonly GameEvent[]): void {
    const last = this.view;
    this.view = view;
    if (last?.width !== view.width || last.height !== view.height) this.build(view);
    else {
      view.tiles.forEach((tile, cell) => {
        if (tile !== last.tiles[cell] || view.flagColors?.get(cell) !== last.flagColors?.get(cell))
          this.paint(view, cell);
      });
      this.markFinished(view, cellsToHeal(last, view));
    }
    // The last message may hold a digit, which a pause must hide too.
    if (view.phase === 'paused') this.say(words.value.field.paused);
    else if (events.length > 0 && this.isSpeaking) this.say(describeEvents(view, events));
    else if (last?.phase !== view.phase) this.voice.replaceChildren();
  }

  private build(view: View): void {
    const { element, selected } = this;
    element.setAttribute('aria-label', words.value.field.label(view.width, view.height));
    if (!this.isFilled) return;
    element.replaceChildren();
    this.cells = [];
    for (let y = 0; y < view.height; y++) {
      const row = create(element, { role: 'row' });
      for (let x = 0; x < view.width; x++) {
        this.paint(view, this.cells.push(create(row, { role: 'gridcell', id: `cell-${x}-${y}` })) - 1);
      }
    }
    this.finished = [];
    this.markFinished(view, allCells(view));
    this.select(null);
    this.select(selected);
  }

  /** A cell can be finished by a change to its neighbour. */
  private markFinished(view: View, cells: readonly number[]): void {
    for (const cell of cells) {
      const finished = healingAt(view, cell) === Healing.finished;
      if (finished !== (this.finished[cell] ?? false))
        this.cells[cell]?.toggleAttribute('data-finished', finished);
      this.finished[cell] = finished;
    }
  }

  private paint(view: View, cell: number): void {
    const element = this.cells[cell];
    if (!element) return;
    element.setAttribute('aria-label', describeCell(view, cell));
    element.dataset.tile = TILE_LETTERS[view.tiles[cell] ?? 0];
    const color = view.flagColors?.get(cell);
    if (color === undefined) element.removeAttribute('data-color');
    else element.dataset.color = String(color);
    element.toggleAttribute('data-lantern', view.lanterns.includes(cell));
  }
}
