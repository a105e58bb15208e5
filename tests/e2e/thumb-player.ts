import { allCells, columnOf, neighbours, rowOf } from '../../src/core/grid';
import { isNumber, TILE_LETTERS, Tile } from '../../src/core/view';
import { nextMoves } from '../../src/solver/bot';
import { middleOf } from './fingers';

const MIDDLE = { x: 180, y: 370 };
/** How far a thumb drags, across and down. */
const TRAVEL = { x: 200, y: 380 };
/** Longer than the pause in a double tap. */
const GAP_MS = 450;

/** In the page, for each cell: its letter if nothing hides it, and whether a thumb can be sure to hit it. */
function readScreen() {
  const { rows, phase } = window.isoMines.state();
  const isField = (x, y) => document.elementFromPoint(x, y)?.id === 'field';
  const minimap = document.querySelector('.minimap')?.getBoundingClientRect();
  const cells = rows.flatMap((row, down) =>
    row.split('').map((letter, across) => {
      const { x, y } = window.isoMines.locate(across, down);
      const isOnScreen = x > 0 && x < innerWidth && y > 0 && y < innerHeight;
      const isByMinimap = minimap && x > minimap.left - 14 && y < minimap.bottom + 14;
      const inReach = x > 30 && x < innerWidth - 30 && y > 90 && y < innerHeight - 100 && !isByMinimap;
      return { x, y, isOnScreen, inReach, letter: isOnScreen && isField(x, y) ? letter : null };
    }),
  );
  return { phase, cells };
}

/**
 * Plays with flags on an upright phone. It knows only the cells that it has had on the screen, and touches only
 * those in reach. The same choices are made with quick and with classic controls.
 */
export class ThumbPlayer {
  /** `searches` are the pans after which no unfinished cell was in reach. */
  counts = { taps: 0, doubleTaps: 0, holds: 0, drags: 0, minimapTaps: 0, cueTaps: 0, searches: 0 };

  constructor(game, fingers, field, isQuick) {
    Object.assign(this, { game, fingers, field, isQuick });
    this.tiles = new Uint8Array(field.width * field.height).fill(Tile.closed);
  }

  async clear() {
    await this.fingers.tap(this.field.width >> 1, this.field.height >> 1);
    this.counts.taps++;
    await this.game.until('playing');
    await this.game.still();
    for (let hasPanned = false, pans = 0; (await this.look()) === 'playing' && pans < 100; ) {
      if (hasPanned && !this.unfinished().some((cell) => this.cells[cell].inReach)) this.counts.searches++;
      const steps = this.plan();
      hasPanned = steps.length === 0;
      pans += Number(hasPanned);
      await (hasPanned ? this.pan() : this.fingers.do(...steps));
    }
  }

  async look() {
    const { phase, cells } = await this.game.page.evaluate(readScreen);
    this.cells = cells;
    for (const [cell, { letter }] of cells.entries())
      if (letter) this.tiles[cell] = TILE_LETTERS.indexOf(letter);
    return phase;
  }

  around = (cell, tile, tiles = this.tiles) =>
    neighbours(this.field, cell).filter((next) => tiles[next] === tile);

  /** Numbers with closed neighbours, those neighbours, and what the mine count proves safe. */
  unfinished() {
    const numbers = allCells(this.field).filter((cell) => isNumber(this.tiles[cell]));
    const closed = numbers.flatMap((cell) => this.around(cell, Tile.closed).flatMap((next) => [cell, next]));
    return [...closed, ...this.provablySafe()];
  }

  provablySafe() {
    const moves = nextMoves({ ...this.field, tiles: this.tiles });
    return moves.filter(({ kind }) => kind === 'dig').map(({ cell }) => cell);
  }

  /** The touches that the screen allows now: chords, largest first; else flags; else one dig by a longer proof. */
  plan() {
    const tiles = Uint8Array.from(this.tiles);
    const closedBy = (cell) => this.around(cell, Tile.closed, tiles);
    const missing = (cell) => tiles[cell] - this.around(cell, Tile.flag, tiles).length;
    const isWhole = (cell) => neighbours(this.field, cell).every((next) => this.cells[next].letter);
    const numbers = allCells(this.field).filter(
      (cell) => isNumber(tiles[cell]) && this.cells[cell].inReach && isWhole(cell),
    );
    const largest = (suits) =>
      numbers
        .filter((cell) => closedBy(cell).length > 0 && suits(cell))
        .sort((a, b) => closedBy(b).length - closedBy(a).length)[0];

    const steps = [];
    for (let cell; (cell = largest((each) => missing(each) === 0)) !== undefined; ) {
      steps.push(...this.chord(cell, closedBy(cell)));
      for (const next of closedBy(cell)) tiles[next] = Tile.hidden;
    }
    if (steps.length > 0) return steps;
    const canFlag = (cell) =>
      missing(cell) === closedBy(cell).length &&
      closedBy(cell).every((next) => this.isQuick || this.cells[next].inReach);
    for (let cell; (cell = largest(canFlag)) !== undefined; ) {
      steps.push(...(this.isQuick ? this.tap(cell) : closedBy(cell).flatMap((next) => this.hold(next))));
      for (const next of closedBy(cell)) tiles[next] = Tile.flag;
    }
    if (steps.length > 0) return steps;
    const safe = this.provablySafe().find((cell) => this.cells[cell].inReach);
    return safe === undefined ? [] : this.tap(safe);
  }

  press = (cell, after, ms) => [
    [after, 'Start', this.cells[cell]],
    [ms, 'End'],
  ];

  tap(cell) {
    this.counts.taps++;
    return this.press(cell, GAP_MS, 40);
  }

  hold(cell) {
    this.counts.holds++;
    return this.press(cell, GAP_MS, 450);
  }

  chord(cell, closed) {
    if (this.isQuick) return this.tap(cell);
    if (closed.length === 1 && this.cells[closed[0]].inReach) return this.tap(closed[0]);
    this.counts.doubleTaps++;
    return [...this.press(cell, GAP_MS, 40), ...this.press(cell, 100, 40)];
  }

  /** By the cue if no work shows; otherwise to the nearest cell that is known to be safe. */
  async pan() {
    const { game, fingers, counts, cells } = this;
    const offset = (cell) => ({ x: MIDDLE.x - cells[cell].x, y: MIDDLE.y - cells[cell].y });
    const far = (cell) => Math.max(Math.abs(offset(cell).x) / TRAVEL.x, Math.abs(offset(cell).y) / TRAVEL.y);
    const [target] = this.provablySafe().sort((a, b) => far(a) - far(b));
    if (!this.unfinished().some((cell) => cells[cell].isOnScreen)) {
      counts.cueTaps++;
      await fingers.tapAt([await middleOf(game.button('Go to unfinished cells'))]);
    } else if (far(target) < 1.4) {
      counts.drags++;
      const [dx, dy] = ['x', 'y'].map((axis) => offset(target)[axis] / Math.max(1, far(target)));
      await fingers.drag({ x: MIDDLE.x - dx / 2, y: MIDDLE.y - dy / 2 }, dx, dy);
    } else {
      counts.minimapTaps++;
      await fingers.tapAt([await this.placeOnMinimap(target)]);
    }
    await game.still();
  }

  async placeOnMinimap(cell) {
    const { width, height } = this.field;
    const [x, y] = [columnOf(this.field, cell) + 0.5, rowOf(this.field, cell) + 0.5];
    const box = await this.game.page.locator('.minimap').boundingBox();
    const rim = 1.5;
    const share = (along) => (along + rim) / (width + height + 2 * rim);
    return { x: box.x + box.width * share(x - y + height), y: box.y + box.height * share(x + y) };
  }
}
