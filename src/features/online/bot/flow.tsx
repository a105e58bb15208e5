import './bot.css';
import { signal } from '@preact/signals';
import type { Shell } from '../../../shell/shell';
import { saveWhenInputRests } from '../../../shell/storage/autosave';
import { onlineActivity } from '../activity';
import { BOT_SHOWN_KEY } from '../keys';
import { BotDuel, newDuel, savedDuel } from './duel';
import { BotHud } from './hud';
import type { BotOptions, SavedDuel } from './stored-duel';

/** Starts duels with the bot, and takes up an unfinished one. */
export class BotFlow {
  readonly options = signal<BotOptions>({ level: 'beginner', strength: 'gentle' });
  private isStarting = false;

  /** `onLeave` is the player's own way out of a duel. */
  constructor(
    private readonly shell: Shell,
    private readonly onLeave: () => void,
  ) {}

  get hasUnfinished(): boolean {
    return savedDuel(this.shell) !== null;
  }

  choose(change: Partial<BotOptions>): void {
    this.options.value = { ...this.options.peek(), ...change };
  }

  async start(): Promise<void> {
    if (this.isStarting) return;
    this.isStarting = true;
    const { activities, screens } = this.shell;
    const [activity, opened] = [activities.current.peek(), screens.opened.peek()];
    const duel = await newDuel(this.shell, this.options.peek());
    this.isStarting = false;
    // Laying the mines takes a slow phone a moment, in which the player may have gone elsewhere.
    if (activity === activities.current.peek() && opened === screens.opened.peek()) this.show(duel);
  }

  /** False if no duel is unfinished. */
  resume(): boolean {
    const duel = savedDuel(this.shell);
    if (duel) this.show(duel);
    return duel !== null;
  }

  async resumeOrStart(): Promise<void> {
    if (!this.resume()) await this.start();
  }

  private show(duel: SavedDuel): void {
    const { shell, onLeave } = this;
    const { texts } = shell.store;
    this.choose({ level: duel.level, strength: duel.strength });
    shell.activities.start((stage) => {
      const session = new BotDuel(shell, duel);
      const activity = onlineActivity(shell, stage, session, onLeave, BotHud);
      const leaving = new AbortController();
      saveWhenInputRests(session.save, leaving.signal);
      texts.write(BOT_SHOWN_KEY, '1');
      return {
        ...activity,
        leave() {
          leaving.abort();
          texts.write(BOT_SHOWN_KEY, null);
          activity.leave?.();
        },
      };
    });
    shell.screens.closeAll();
  }
}
