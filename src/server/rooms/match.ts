import { randomUUID } from 'node:crypto';
import type { GameEvent } from '../../core/events';
import { type Move, PLAIN_RULES } from '../../core/game';
import { PRESETS } from '../../core/levels';
import { Tile, type View } from '../../core/view';
import { Clock } from '../../host/clock';
import { Host } from '../../host/host';
import { classic } from '../../modes/classic';
import { FlagColors } from '../../protocol/flag-colors';
import {
  type FieldChange,
  fieldOfSeat,
  type MatchOutcome,
  type MoveRefusal,
  type RoomOptions,
  type Verdict,
} from '../../protocol/messages';
import { diffViews } from '../../protocol/patch';
import { EARLY_MS, earnedPrizeOf } from '../../protocol/rewards';
import { type MatchFields, secureRandom } from './fields';
import { MatchPlayer } from './match-player';

/** A host logs every move, so this bounds a game's memory. The largest field takes far fewer. */
const MAX_MOVES = 10_000;

const now = () => performance.now();

export type Quitting = 'resigned' | 'dropped' | 'signed-out';

/** One game: its hosts, its players, whose turn it is, and who has won. */
export class OnlineMatch {
  readonly id = randomUUID();
  readonly clock = new Clock(now);
  readonly players: MatchPlayer[] = [];
  readonly flagColors = new FlagColors();
  isStarted = false;
  private onTurn: MatchPlayer | undefined;
  private readonly hosts: Host[];
  private mover: { player: MatchPlayer; serial: number } | null = null;
  private safeAtStart = 0;

  constructor(
    private readonly options: RoomOptions,
    private readonly fields: MatchFields,
    private readonly broadcast: (change: FieldChange) => void,
  ) {
    this.hosts = fields.layouts.map((mines, field) => this.hostOf(mines, field));
  }

  get views(): View[] {
    return this.hosts.map(({ view }) => view);
  }

  /** Whether all play on one field. */
  get isShared(): boolean {
    return this.options.kind === 'coop';
  }

  get isOver(): boolean {
    return this.inGame.length === 0;
  }

  /** A seat. Null where players dig at will, as the last one left does. */
  get turn(): number | null {
    return this.options.turns && this.inGame.length > 1 ? (this.onTurn?.seat ?? null) : null;
  }

  /** In co-op a player may come in after the start. */
  add(seat: number, nickname: string, color: number, hasFirstTurn = false): MatchPlayer {
    const share = this.safeAtStart ? this.hostAt(seat).view.safeLeft / this.safeAtStart : 1;
    const player = new MatchPlayer(seat, nickname, color, share);
    this.players.push(player);
    if (hasFirstTurn) this.onTurn = player;
    return player;
  }

  async start(): Promise<void> {
    if (this.isOver) return;
    this.isStarted = true;
    this.clock.start();
    await Promise.all(this.hosts.map((host) => host.send({ kind: 'start', cell: this.fields.start })));
    this.safeAtStart = this.hostAt(0).view.safeLeft;
  }

  refusalOf({ seat, verdict }: MatchPlayer, move: Move): MoveRefusal | null {
    if (!this.isStarted || verdict) return 'not-playing';
    if (move.cell >= this.hostAt(seat).view.tiles.length) return 'no-such-cell';
    return move.kind !== 'mark' && this.turn !== null && this.turn !== seat ? 'not-your-turn' : null;
  }

  /** For a move with no refusal. The mines are laid already, so it has been applied when this returns. */
  play(player: MatchPlayer, move: Move, serial: number): Promise<void> {
    this.mover = { player, serial };
    const played = this.hostAt(player.seat).send(move);
    this.mover = null;
    if (++player.moves >= MAX_MOVES) this.quit(player, 'resigned');
    return played;
  }

  /** Nobody waits for the turn of a player who is away. */
  setAway(player: MatchPlayer, isAway: boolean): void {
    player.awaySince = isAway ? (player.awaySince ?? this.clock.ms) : null;
    if (!isAway && player.winOnReturn) this.decide(player, player.winOnReturn);
    if (this.onTurn?.awaySince !== null) this.passTurn();
  }

  /** Co-op goes on without the player, unless the only partner resigns when it has barely begun. */
  quit(player: MatchPlayer, how: Quitting): void {
    if (player.verdict) return;
    const others = this.inGame.filter((other) => other !== player);
    const isDuel = !this.isShared;
    const timeMs = Math.round(how === 'dropped' ? (player.awaySince ?? this.clock.ms) : this.forfeitMs());
    // Pages of the first releases know no more causes than these two.
    const ending = {
      cause: how === 'resigned' ? how : ('dropped' as const),
      timeMs,
      ...(how === 'signed-out' && { isSignedOut: true }),
    };
    const isEarly = timeMs < EARLY_MS;
    this.decide(player, { ...ending, won: false, own: true });
    if (!isDuel && !(isEarly && how === 'resigned' && others.length === 1)) return;
    for (const other of others) {
      const verdict = { ...ending, won: isDuel, own: false };
      if (other.awaySince === null || isEarly) this.decide(other, verdict);
      else other.winOnReturn = verdict;
    }
  }

  cancel(): void {
    for (const player of this.inGame)
      this.decide(player, { cause: 'void', timeMs: this.clock.ms, won: false, own: false });
  }

  /** Null while the player is in the game. Among three or more, one who did nothing gets nothing. */
  outcomeOf({ verdict, share, cells, flags }: MatchPlayer): MatchOutcome | null {
    const wasIdle = this.players.length > 2 && cells + flags === 0;
    return verdict && { ...verdict, ...earnedPrizeOf(this.options, verdict, wasIdle ? 0 : share) };
  }

  private get inGame(): MatchPlayer[] {
    return this.players.filter(({ verdict }) => !verdict);
  }

  /** The time of an ending that is not a cleared field. A duel stands still for it once a rival has left early. */
  private forfeitMs(): number {
    const leftEarly = this.inGame.find(({ awaySince }) => awaySince !== null && awaySince < EARLY_MS);
    return (this.isShared ? null : leftEarly?.awaySince) ?? this.clock.ms;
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
        const { mover } = this;
        const by = mover && { seat: mover.player.seat, serial: mover.serial };
        const patch = diffViews(lastSent, view);
        this.broadcast({ type: 'change', field, patch, events, by });
        if (mover) {
          mover.player.cells += lastSent.safeLeft - view.safeLeft;
          this.afterMove(mover.player, view, events);
        }
        lastSent = view;
      },
    });
    let lastSent = host.view;
    return host;
  }

  private afterMove(mover: MatchPlayer, { phase }: View, events: readonly GameEvent[]): void {
    if (this.isShared) this.flagColors.follow(events, mover.color);
    if (phase === 'playing') {
      if (this.options.turns && events.some(({ type }) => type === 'opened')) this.passTurn();
      return;
    }
    const isCleared = phase === 'won';
    const timeMs = isCleared ? this.clock.ms : Math.round(this.forfeitMs());
    for (const player of this.inGame) {
      const own = player === mover;
      const won = (own || this.isShared) === isCleared;
      this.decide(player, { cause: isCleared ? 'cleared' : 'mine', timeMs, won, own });
    }
  }

  private passTurn(): void {
    const next = this.players.indexOf(this.onTurn as MatchPlayer) + 1;
    const inOrder = [...this.players.slice(next), ...this.players.slice(0, next)];
    this.onTurn = inOrder.find(({ verdict, awaySince }) => !verdict && awaySince === null);
  }

  private decide(player: MatchPlayer, verdict: Verdict): void {
    if (player.verdict) return;
    player.verdict = verdict;
    // By the view, so that one who leaves is not told which flags were right.
    const { tiles } = this.hostAt(player.seat).view;
    player.flags = this.flagColors.cellsOf(player.color).filter((cell) => tiles[cell] === Tile.flag).length;
    if (this.onTurn === player) this.passTurn();
    if (this.isOver) this.clock.stop();
  }
}
