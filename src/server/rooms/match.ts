import { randomUUID } from 'node:crypto';
import type { GameEvent } from '../../core/events';
import { type Move, PLAIN_RULES } from '../../core/game';
import { PRESETS } from '../../core/levels';
import type { View } from '../../core/view';
import { Clock } from '../../host/clock';
import { Host } from '../../host/host';
import { classic } from '../../modes/classic';
import {
  type FieldChange,
  fieldOfSeat,
  type MoveRefusal,
  type RoomOptions,
  type Verdict,
} from '../../protocol/messages';
import { diffViews } from '../../protocol/patch';
import { EARLY_MS } from '../../protocol/rewards';
import { type MatchFields, secureRandom } from './fields';

const SEATS = [0, 1];
/** A host logs every move, so this bounds a game's memory. The largest field takes far fewer. */
const MAX_MOVES = 10_000;

const now = () => performance.now();

/** One game between two seats: its hosts, whose turn it is, and who has won. */
export class OnlineMatch {
  readonly id = randomUUID();
  readonly clock = new Clock(now);
  /** For each seat, null while it is still in the game. */
  readonly verdicts: (Verdict | null)[] = [null, null];
  turn: number | null;
  isStarted = false;
  private readonly hosts: Host[];
  private readonly moves = [0, 0];
  private mover: FieldChange['by'] = null;

  constructor(
    private readonly options: RoomOptions,
    private readonly fields: MatchFields,
    firstTurn: number,
    private readonly broadcast: (change: FieldChange) => void,
  ) {
    this.turn = options.turns ? firstTurn : null;
    this.hosts = fields.layouts.map((mines, field) => this.hostOf(mines, field));
  }

  get views(): View[] {
    return this.hosts.map(({ view }) => view);
  }

  get isOver(): boolean {
    return this.verdicts.every((verdict) => verdict !== null);
  }

  async start(): Promise<void> {
    if (this.isOver) return;
    this.isStarted = true;
    this.clock.start();
    await Promise.all(this.hosts.map((host) => host.send({ kind: 'start', cell: this.fields.start })));
  }

  refusalOf(seat: number, move: Move): MoveRefusal | null {
    if (!this.isStarted || this.verdicts[seat]) return 'not-playing';
    if (move.cell >= this.hostAt(seat).view.tiles.length) return 'no-such-cell';
    return move.kind !== 'mark' && this.turn !== null && this.turn !== seat ? 'not-your-turn' : null;
  }

  /** For a move with no refusal. The mines are laid already, so it has been applied when this returns. */
  play(seat: number, move: Move, serial: number): Promise<void> {
    this.mover = { seat, serial };
    const played = this.hostAt(seat).send(move);
    this.mover = null;
    this.moves[seat] = (this.moves[seat] ?? 0) + 1;
    if (this.moves[seat] >= MAX_MOVES) this.giveUp(seat, 'resigned');
    return played;
  }

  /** A co-op partner may finish alone, unless the game had barely begun when it was given up. */
  giveUp(seat: number, cause: 'resigned' | 'dropped', agoMs = 0): void {
    if (this.verdicts[seat]) return;
    const timeMs = Math.max(0, Math.round(this.clock.ms - agoMs));
    const isDuel = this.options.kind === 'duel';
    const goesOn = !isDuel && timeMs >= EARLY_MS;
    this.setVerdicts(goesOn ? [seat] : SEATS, { cause, timeMs }, seat, (other) => isDuel && other !== seat);
  }

  cancel(): void {
    this.setVerdicts(SEATS, { cause: 'void', timeMs: this.clock.ms }, null, () => false);
  }

  private hostAt(seat: number): Host {
    return this.hosts[fieldOfSeat(this.options, seat)] as Host;
  }

  private hostOf(mines: number[], field: number): Host {
    const setup = { ...PRESETS[this.options.level], rules: PLAIN_RULES };
    const host = new Host({
      record: { setup, log: [{ at: 0, action: { kind: 'lay', mines, lanterns: [] } }] },
      mode: classic,
      now,
      random: secureRandom,
      layMines: async () => mines,
      onChange: (view, events) => {
        this.broadcast({ type: 'change', field, patch: diffViews(lastSent, view), events, by: this.mover });
        lastSent = view;
        if (this.mover) this.afterMove(this.mover.seat, view, events);
      },
    });
    let lastSent = host.view;
    return host;
  }

  private afterMove(mover: number, { phase }: View, events: readonly GameEvent[]): void {
    if (phase === 'playing') {
      if (this.turn !== null && events.some(({ type }) => type === 'opened')) this.turn = 1 - mover;
      return;
    }
    const isCleared = phase === 'won';
    const isOnMoversSide = (seat: number) => seat === mover || this.options.kind === 'coop';
    const ending = { cause: isCleared ? 'cleared' : 'mine', timeMs: this.clock.ms } as const;
    this.setVerdicts(SEATS, ending, mover, (seat) => isOnMoversSide(seat) === isCleared);
  }

  private setVerdicts(
    seats: number[],
    ending: Pick<Verdict, 'cause' | 'timeMs'>,
    causedBy: number | null,
    hasWon: (seat: number) => boolean,
  ): void {
    for (const seat of seats)
      this.verdicts[seat] ??= { ...ending, won: hasWon(seat), own: seat === causedBy };
    this.turn = null;
    if (this.isOver) this.clock.stop();
  }
}
