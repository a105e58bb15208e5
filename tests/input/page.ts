import { vi } from 'vitest';
import { apply } from '../../src/core/apply';
import { newGame, PLAIN_RULES } from '../../src/core/game';
import { viewOf } from '../../src/core/view';
import { attachPointer } from '../../src/input/pointer';

export const TILE_PX = 64;
export const HOLD_MS = 400;
const COLUMNS = 6;
/** Everything below this line is the toolbar. */
export const TOOLBAR_TOP = 640;

const button = (label) => ({
  textContent: label,
  getAttribute: () => null,
  closest(selector) {
    return selector.startsWith('button') ? this : null;
  },
});

/**
 * A phone's page with the real pointer code attached: a closed field of square cells that never changes, a
 * toolbar button, and a panel over all of it that any click closes. It notes what the game is asked to do.
 */
export class Page {
  moves = [];
  clicks = [];
  zooms = 0;
  panel = null;
  isPaused = false;
  tileWidth = TILE_PX;
  private readonly window = new EventTarget();
  private readonly field = new EventTarget();
  private readonly toolbar = button('toolbar');
  private readonly fingers = new Map();
  private readonly replaceField;

  constructor() {
    const setup = { width: COLUMNS, height: 12, mineCount: 1, rules: PLAIN_RULES };
    const { game } = apply(newGame(setup), { kind: 'lay', mines: [0], lanterns: [] });
    const view = viewOf(game);
    vi.useFakeTimers({ now: 0 });
    vi.stubGlobal('window', Object.assign(this.window, { setTimeout }));
    vi.stubGlobal('requestAnimationFrame', (task) => task());
    vi.stubGlobal('navigator', {});
    vi.stubGlobal('document', {
      addEventListener() {},
      querySelectorAll: () => [],
      elementFromPoint: (x, y) => this.elementAt({ x, y }),
    });
    this.replaceField = attachPointer(this.field, {
      camera: {
        pick: (x, y) => cellUnder({ x, y }),
        locate: () => ({ tileWidth: this.tileWidth }),
        zoomBy: () => this.zooms++,
        zoomTo: () => this.zooms++,
        panBy() {},
        fling() {},
        stop: () => false,
      },
      view: () => ({ ...view, phase: this.isPaused ? 'paused' : 'playing' }),
      shownAt: () => 0,
      settings: () => ({ holdMs: HOLD_MS }),
      send: (move) => this.moves.push(move),
      resume: () => {
        this.isPaused = false;
      },
      isFirstDigSafe: () => true,
      cursor: () => null,
      setFocus() {},
      showHold() {},
    });
  }

  showPanel() {
    this.panel = button('panel');
    this.replaceField();
  }

  wait(ms) {
    vi.advanceTimersByTime(ms);
  }

  down(id, point) {
    const isPrimary = this.fingers.size === 0;
    this.fingers.set(id, { ...point, isPrimary, target: this.elementAt(point) });
    this.send('pointerdown', id);
  }

  move(id, point) {
    Object.assign(this.fingers.get(id), point);
    this.send('pointermove', id);
  }

  /** Like a browser, it clicks whatever is there by now, unless the finger landed on the field. */
  up(id) {
    const finger = this.fingers.get(id);
    this.send('pointerup', id);
    const target = this.elementAt(finger);
    const isClick = finger.target !== this.field && target !== this.field;
    if (isClick && !this.send('click', id, { target, detail: 1 }).defaultPrevented) this.click(target);
    this.fingers.delete(id);
  }

  cancel(id) {
    this.send('pointercancel', id);
    this.fingers.delete(id);
  }

  tap(point, after = 600) {
    this.wait(after);
    this.down(0, point);
    this.wait(40);
    this.up(0);
  }

  private click(target) {
    this.clicks.push(target.textContent);
    if (target !== this.panel) return;
    this.panel = null;
    this.replaceField();
  }

  private elementAt({ y }) {
    return this.panel ?? (y >= TOOLBAR_TOP ? this.toolbar : this.field);
  }

  private send(type, pointerId, more = {}) {
    const { x, y, isPrimary, target } = this.fingers.get(pointerId);
    const facts = { pointerId, pointerType: 'touch', clientX: x, clientY: y, isPrimary, target, ...more };
    const event = new Event(type, { cancelable: true });
    for (const [name, value] of Object.entries({ ...facts, timeStamp: Date.now() }))
      Object.defineProperty(event, name, { value });
    this.window.dispatchEvent(event);
    return event;
  }
}

export const cellUnder = ({ x, y }) => Math.floor(y / TILE_PX) * COLUMNS + Math.floor(x / TILE_PX);
