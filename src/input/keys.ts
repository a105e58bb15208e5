import { cellAt, columnOf, contains, rowOf } from '../core/grid';
import { actionOf, type KeyAction, type Keys } from '../core/keys';
import type { Controls } from './controls';
import { mainMove, markMove } from './moves';

const STEPS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] } as const;
const ZOOM = 1.25;
/** The keys that press a button. */
const PRESSES = ['Enter', 'NumpadEnter', 'Space'];

/** The actions that are not about the cursor or the camera. */
export type Command = Exclude<KeyAction, keyof typeof STEPS | 'dig' | 'flag' | 'zoomIn' | 'zoomOut' | 'fit'>;

const isStep = (action: KeyAction): action is keyof typeof STEPS => action in STEPS;

export interface KeyTargets {
  /** The field's one tab stop. */
  field: HTMLElement;
  keys(): Keys;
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

  function step([dx, dy]: readonly [number, number]): void {
    const view = controls.view();
    const cell = controls.cursor();
    if (cell === null) showCursor();
    else {
      const [x, y] = [columnOf(view, cell) + dx, rowOf(view, cell) + dy];
      select(contains(view, x, y) ? cellAt(view, x, y) : cell);
    }
    targets.field.focus({ preventScroll: true });
  }

  function digOrFlag(flags: boolean): void {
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
    if (repeat && PRESSES.includes(code) && !within('textarea, input.text')) return true;
    if (document.querySelector('dialog[open]') || within('input:not([type=range]), textarea')) return false;
    if (PRESSES.includes(code) && within('button, a, summary')) return false;
    if (code.startsWith('Arrow') && within('input, [data-scrolls]')) return false;
    if (targets.intercept(code, repeat)) return true;

    const action = actionOf(targets.keys(), code);
    if (!action) return false;
    if (isStep(action)) step(STEPS[action]);
    else if (action === 'zoomIn') zoomAtCursor(controls, ZOOM);
    else if (action === 'zoomOut') zoomAtCursor(controls, 1 / ZOOM);
    else if (action === 'fit') controls.camera.fit();
    else if (repeat) return true;
    else if (action === 'dig' || action === 'flag') digOrFlag(action === 'flag');
    else targets.run(action);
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
