import { cellAt, columnOf, contains, rowOf } from '../core/grid';
import type { Controls } from './controls';
import { mainMove, markMove } from './moves';

export type Command =
  'pause' | 'restart' | 'view' | 'hint' | 'mute' | 'neighbours' | 'wave' | 'undo' | 'menu' | 'work';

/** All by `code`, the key's position, so that every layout plays alike. */
const COMMANDS: Record<string, Command> = {
  KeyP: 'pause',
  Escape: 'pause',
  KeyR: 'restart',
  F2: 'restart',
  KeyV: 'view',
  KeyH: 'hint',
  KeyM: 'mute',
  KeyN: 'neighbours',
  KeyG: 'wave',
  KeyZ: 'undo',
  KeyQ: 'menu',
  KeyE: 'work',
};

const STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  KeyA: [-1, 0],
  ArrowRight: [1, 0],
  KeyD: [1, 0],
  ArrowUp: [0, -1],
  KeyW: [0, -1],
  ArrowDown: [0, 1],
  KeyS: [0, 1],
};

const ZOOM = 1.25;
const ZOOMS: Record<string, number> = {
  Equal: ZOOM,
  NumpadAdd: ZOOM,
  Minus: 1 / ZOOM,
  NumpadSubtract: 1 / ZOOM,
};
const DIGS = ['Enter', 'NumpadEnter', 'Space'];

export interface KeyTargets {
  /** The field's one tab stop. */
  field: HTMLElement;
  /** Takes a key before the game does, by returning true. */
  intercept(code: string, isRepeat: boolean): boolean;
  run(command: Command): void;
}

export function attachKeys(controls: Controls, targets: KeyTargets): void {
  /** Where the cursor last stood, and on what size of field. */
  let last = { cell: 0, width: 0, height: 0 };

  function select(cell: number): void {
    const { width, height } = controls.view();
    last = { cell, width, height };
    controls.setFocus({ cell, pressed: [] });
    controls.camera.reveal(cell);
  }

  /** With no cell selected, the first key only shows where the cursor is. */
  function showCursor(): number {
    const view = controls.view();
    const middle = cellAt(view, view.width >> 1, view.height >> 1);
    const onScreen = controls.camera.save().fitted
      ? null
      : controls.camera.pick(innerWidth / 2, innerHeight / 2);
    const cell = onScreen ?? (last.width === view.width && last.height === view.height ? last.cell : middle);
    select(cell);
    return cell;
  }

  function step([dx, dy]: [number, number]): void {
    const view = controls.view();
    const cell = controls.cursor();
    if (cell === null) showCursor();
    else {
      const [x, y] = [columnOf(view, cell) + dx, rowOf(view, cell) + dy];
      select(contains(view, x, y) ? cellAt(view, x, y) : cell);
    }
    targets.field.focus({ preventScroll: true });
  }

  function act(flags: boolean): void {
    const view = controls.view();
    if (view.phase === 'paused') return controls.resume();
    const selected = controls.cursor();
    const cell = selected ?? showCursor();
    if (selected === null && view.phase !== 'ready') return;
    const settings = controls.settings();
    const move = flags
      ? markMove(view, cell, settings.questionMarks)
      : mainMove(view, cell, { ...settings, flagging: false });
    if (move) controls.send(move);
  }

  /** True if the key was the game's. */
  function handle({ code, repeat, target }: KeyboardEvent): boolean {
    const within = (selector: string) => target instanceof Element && target.closest(selector) !== null;
    // A held key would go on to press whatever its first press has opened.
    if (repeat && DIGS.includes(code) && !within('textarea, input.text')) return true;
    if (document.querySelector('dialog[open]') || within('input:not([type=range]), textarea')) return false;
    if (DIGS.includes(code) && within('button, a, summary')) return false;
    if (code.startsWith('Arrow') && within('input, [data-scrolls]')) return false;
    if (targets.intercept(code, repeat)) return true;

    const [move, zoom, command] = [STEPS[code], ZOOMS[code], COMMANDS[code]];
    const acts = DIGS.includes(code) || code === 'KeyF';
    if (move) step(move);
    else if (zoom) zoomAtCursor(controls, zoom);
    else if (code === 'Digit0' || code === 'Numpad0') controls.camera.fit();
    else if (!acts && !command) return false;
    else if (repeat) return true;
    else if (command) targets.run(command);
    else act(code === 'KeyF');
    return true;
  }

  targets.field.addEventListener('focus', () => {
    // Without this selector, the first key shows the cursor.
    const byKeys = CSS.supports('selector(:focus-visible)') && targets.field.matches(':focus-visible');
    if (byKeys && controls.cursor() === null) showCursor();
  });
  window.addEventListener('keydown', (event) => {
    if (!event.ctrlKey && !event.metaKey && !event.altKey && handle(event)) event.preventDefault();
  });
}

function zoomAtCursor(controls: Controls, factor: number): void {
  const cell = controls.cursor();
  const { x, y } = cell === null ? { x: innerWidth / 2, y: innerHeight / 2 } : controls.camera.locate(cell);
  controls.camera.zoomBy(factor, x, y);
}
