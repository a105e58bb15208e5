import { signal } from '@preact/signals';
import { apply } from '../../core/apply';
import { isOver, type Move, PLAIN_RULES } from '../../core/game';
import { areaOf, cellAt, distanceSquared } from '../../core/grid';
import type { Field } from '../../core/levels';
import { randomSeed } from '../../core/random';
import { fold, layoutOf } from '../../core/record';
import { Tile } from '../../core/view';
import { Host } from '../../host/host';
import { classic } from '../../modes/classic';
import type { Shell } from '../../shell/shell';
import type { StageAccess } from '../../shell/stage-access';
import { nextMoves } from '../../solver/bot';
import { TERRAINS, type TerrainEntry } from '../../terrains';
import { Director } from './director';

const WIDE_FIELD: Field = { width: 12, height: 12, mineCount: 19 };
const NARROW_FIELD: Field = { width: 9, height: 9, mineCount: 12 };
const OPENING_MS = 1800;
const MOVE_MS = 330;
const ENDING_MS = 5000;
const AFTERGLOW_MS = 7000;
/** A game that is to end in a blast does so with this share of its safe cells still closed. */
const BLAST_AT = 0.3;

/** A bot plays a field in each terrain in turn; wins and blasts alternate. It stores nothing. */
export class Tour {
  readonly place = signal(0);
  private host: Host | null = null;
  private games = 0;
  private seed = 0;
  private director: Director | null = null;
  private timer = 0;

  /** With a terrain named, the tour stays there until it is told to move. */
  constructor(
    private readonly shell: Pick<Shell, 'fields' | 'picture' | 'settings'>,
    private readonly stage: StageAccess,
    private readonly only: string | null,
  ) {
    this.place.value = Math.max(
      0,
      TERRAINS.findIndex(({ id }) => id === only),
    );
  }

  get terrain(): TerrainEntry {
    return TERRAINS[this.place.value] as TerrainEntry;
  }

  get timeMs(): number {
    return this.host?.timeMs ?? 0;
  }

  start(blend = false): void {
    const field = innerWidth < innerHeight ? NARROW_FIELD : WIDE_FIELD;
    const host: Host = new Host({
      record: { setup: { ...field, rules: PLAIN_RULES }, log: [] },
      mode: classic,
      now: () => performance.now(),
      random: Math.random,
      layMines: async (first) =>
        (await this.shell.fields.generateMines(field, first, true, randomSeed(Math.random))).mines,
      onChange: (view, events) => host === this.host && this.stage.showView(view, events),
    });
    this.host = host;
    this.games++;
    this.seed = randomSeed(Math.random);
    this.director = new Director(this.stage, field, () => !this.shell.settings.graphics.peek().reducedMotion);
    this.show(blend);
    this.stage.camera.fit();
    this.after(OPENING_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.host = null;
  }

  /** Blends to another terrain, with the game going on. */
  turn(step: number): void {
    this.place.value = (this.place.value + step + TERRAINS.length) % TERRAINS.length;
    if (this.host && isOver(this.host.view)) this.start(true);
    else this.show(true);
  }

  private show(blend: boolean): void {
    this.stage.showScene({ terrain: this.terrain.id, seed: this.seed, hour: this.director?.hour, blend });
    if (this.host) this.stage.showView(this.host.view);
    if (!this.only)
      this.shell.picture.stage
        .peek()
        ?.prepare((TERRAINS[(this.place.value + 1) % TERRAINS.length] as TerrainEntry).id);
  }

  private after(ms: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => void this.step(), ms);
  }

  private async step(): Promise<void> {
    const { host, director } = this;
    if (!host || !director) return;
    if (document.hidden) return this.after(OPENING_MS);
    if (host.view.phase === 'won' && director.hour !== 'dusk') {
      director.onAfterglow();
      return this.after(AFTERGLOW_MS);
    }
    if (isOver(host.view)) return this.turn(this.only ? 0 : 1);
    const move = this.choose(host, director.interest);
    if (!move) return this.start(true);
    await host.send(move);
    if (host !== this.host) return;
    if (isOver(host.view)) director.onEnd();
    else director.onMove(move.cell);
    this.after(isOver(host.view) ? ENDING_MS : MOVE_MS);
  }

  private choose({ view, record }: Host, interest: number): Move | undefined {
    if (view.phase === 'ready') return { kind: 'dig', cell: cellAt(view, view.width >> 1, view.height >> 1) };
    // The move nearest to where the camera looks reads as a hand at work.
    const distance = ({ cell }: Move) => distanceSquared(view, cell, interest);
    const nearest = (moves: Move[]) => moves.sort((a, b) => distance(a) - distance(b))[0];
    const move = nearest(nextMoves(view));
    // Each lap shifts the pattern, so that every terrain gets both endings.
    const lap = this.only ? 0 : Math.floor((this.games - 1) / TERRAINS.length);
    if (!move || (this.games + lap) % 2 === 1) return move;

    // The slip comes before the move that would leave too little of the field, or no mine to step on.
    const game = fold(record);
    const safeLeft = (game && apply(game, move)?.game.safeLeft) ?? 0;
    if (safeLeft >= BLAST_AT * (areaOf(view) - view.mineCount) && view.minesLeft > 1) return move;
    const unflagged = layoutOf(record)?.mines.filter((cell) => view.tiles[cell] !== Tile.flag) ?? [];
    return nearest(unflagged.map((cell) => ({ kind: 'dig', cell })));
  }
}
