import { batch, effect, signal } from '@preact/signals';
import { type Move, PLAIN_RULES } from '../../../core/game';
import { PRESETS } from '../../../core/levels';
import { randomSeed } from '../../../core/random';
import type { GameRecord } from '../../../core/record';
import { readStored, writeStored } from '../../../formats/stored';
import { totalRankPoints } from '../../../progress/profile';
import { COUNTDOWN_MS, type RoomCommand, type RoomState } from '../../../protocol/messages';
import type { Shell } from '../../../shell/shell';
import { storageKeyOf } from '../../../shell/storage/stored-value';
import { words } from '../../../ui/words';
import type { RoomSession } from '../room-session';
import { BotFields } from './fields';
import { BOT, BotGame, YOU } from './game';
import { type BotOptions, type SavedDuel, STORED_DUEL } from './stored-duel';

type Services = Pick<Shell, 'store' | 'solver' | 'fields' | 'screens' | 'isPageHidden' | 'player'>;

const KEY = storageKeyOf(STORED_DUEL);

export function savedDuel({ store }: Pick<Shell, 'store'>): SavedDuel | null {
  const stored = readStored(STORED_DUEL, store.texts.read(KEY) ?? '');
  return stored.ok ? stored.value : null;
}

export async function newDuel(
  { solver }: Pick<Shell, 'solver'>,
  { level, strength }: BotOptions,
  wins: SavedDuel['wins'] = [0, 0],
): Promise<SavedDuel> {
  const [own = [], bot = []] = await solver.solve('duel', { level, seed: randomSeed(Math.random) });
  const recordOf = (mines: number[]): GameRecord => ({
    setup: { ...PRESETS[level], rules: PLAIN_RULES },
    log: [{ at: 0, action: { kind: 'lay', mines, lanterns: [] } }],
  });
  return { level, strength, wins, clockMs: -COUNTDOWN_MS, records: [recordOf(own), recordOf(bot)] };
}

/** Duels with the bot, which the HUD sees as a room. Nobody is kept waiting, so a duel stands still while it is unseen. */
export class BotDuel implements RoomSession {
  readonly room = signal<RoomState | null>(null);
  readonly fields = signal<BotFields | null>(null);
  readonly status = signal<'open' | 'closed'>('open');
  readonly rivalCursor = signal<number | null>(null);
  readonly ageMs = 0;
  private game!: BotGame;
  private stopFollowingCover = () => {};
  private isLayingMines = false;

  constructor(
    private readonly shell: Services,
    duel: SavedDuel,
  ) {
    this.begin(duel);
  }

  get isLive(): boolean {
    return this.room.value?.outcome === null;
  }

  get clockMs(): number {
    return this.game.clock.ms;
  }

  play(move: Move): Promise<void> {
    return this.game.play(move);
  }

  send({ type }: RoomCommand): void {
    if (type === 'rematch') void this.rematch();
    if (type !== 'resign') return;
    this.game.finish('resigned', YOU);
    this.report();
  }

  readonly save = (): void => {
    this.shell.store.texts.write(KEY, this.game.verdict ? null : writeStored(STORED_DUEL, this.game.saved));
  };

  end(): void {
    this.status.value = 'closed';
    this.stopFollowingCover();
  }

  private get wins(): SavedDuel['wins'] {
    const { verdict, saved } = this.game;
    return [
      saved.wins[YOU] + Number(verdict?.won === true),
      saved.wins[BOT] + Number(verdict?.won === false),
    ];
  }

  private async rematch(): Promise<void> {
    if (!this.game.verdict || this.isLayingMines) return;
    this.isLayingMines = true;
    const duel = await newDuel(this.shell, this.game.saved, this.wins);
    this.isLayingMines = false;
    if (this.status.peek() === 'open') this.begin(duel);
  }

  private begin(duel: SavedDuel): void {
    const { fields: page, screens, isPageHidden } = this.shell;
    this.stopFollowingCover();
    this.game = new BotGame(duel, () => page.clock.ms, {
      onCursor: (cell) => (this.rivalCursor.value = cell),
      onChange: (seat, view, events) => {
        if (seat === YOU) fields.show(view, events);
        else fields.rival.value = view;
        if (this.room.peek()?.stage === 'countdown' || this.game.verdict) this.report();
        else if (seat === YOU) this.save();
      },
    });
    const fields = new BotFields(this.game.views);
    batch(() => {
      this.fields.value = fields;
      this.report();
    });
    this.stopFollowingCover = effect(() => {
      if (screens.opened.value.length > 0 || isPageHidden.value || page.isPictureLost.value) return;
      this.game.run();
      return () => {
        this.game.stop();
        this.save();
      };
    });
  }

  private report(): void {
    const { verdict } = this.game;
    this.room.value = this.stateOf();
    this.save();
    if (verdict) this.rivalCursor.value = null;
    if (verdict?.won === false) this.fields.peek()?.showLoss();
  }

  private stateOf(): RoomState {
    const { verdict, isStarted, saved } = this.game;
    const profile = this.shell.player.profile.peek();
    const text = words.peek().bot;
    const seat = { awayMs: null, hasLeft: false, isOut: false, wantsRematch: false };
    const [wins, botWins] = this.wins;
    const bot = { ...seat, nickname: text.name, rankPoints: 0, wins: botWins, bot: saved.strength };
    const stage = isStarted ? 'playing' : 'countdown';
    return {
      kind: 'duel',
      level: saved.level,
      turns: false,
      code: null,
      stage: verdict ? 'over' : stage,
      matchId: 'bot',
      players: [
        {
          ...seat,
          nickname: profile.online?.nickname ?? text.you,
          rankPoints: totalRankPoints(profile),
          wins,
        },
        bot,
      ],
      you: YOU,
      turn: null,
      clockMs: saved.clockMs,
      outcome: verdict && { ...verdict, coins: 0, points: 0 },
    };
  }
}
