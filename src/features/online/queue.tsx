import { effect, untracked } from '@preact/signals';
import * as v from 'valibot';
import { parseJson } from '../../formats/json';
import { REQUESTS } from '../../protocol/routes';
import type { Shell } from '../../shell/shell';
import { openTabNotes } from '../../shell/storage/tab-notes';
import { Button } from '../../ui/buttons';
import { words } from '../../ui/words';
import type { ApiClient } from './api-client';
import type { BotFlow } from './bot/flow';
import { QUEUE_KEY } from './keys';
import type { RoomConnection } from './room-connection';
import { CallScreen } from './screens/call';
import type { Seating } from './seating';
import { showScreen } from './show-screen';

const otherIn = ({ room: { value: room } }: RoomConnection) => room?.players[1 - room.you];

/** Waiting for a quick match: stepping aside to play something else, and being called back when someone comes. */
export class Queue {
  private readonly notes = openTabNotes();
  private isCalling = false;

  constructor(
    private readonly shell: Shell,
    private readonly api: ApiClient,
    private readonly seating: Seating,
    private readonly bot: BotFlow,
  ) {
    effect(() => this.follow());
  }

  /** After a reload. False if this tab was in no queue, or cannot go back to it. */
  async resume(): Promise<boolean> {
    const request = v.safeParse(REQUESTS.quick, parseJson(this.notes.read(QUEUE_KEY) ?? ''));
    if (!request.success) return false;
    const error = (await this.api.refreshAccount()) ?? (await this.seating.search(request.output));
    if (!error) return true;
    this.notes.write(QUEUE_KEY, null);
    this.shell.messages.notify(() => words.value.queue.left);
    return false;
  }

  readonly Offers = () => {
    const text = words.value.queue;
    const { activities } = this.shell;
    const duelBot = () => {
      this.bot.choose({ level: this.seating.connection?.room.peek()?.level ?? 'beginner' });
      void this.bot.resumeOrStart();
    };
    return (
      <>
        <p class="note">{text.meanwhile}</p>
        <div class="actions queue-offers">
          <Button icon="bot" onClick={() => this.stepAside(duelBot)}>
            {text.bot}
          </Button>
          <Button icon="play" onClick={() => this.stepAside(activities.goHome)}>
            {text.solo}
          </Button>
        </div>
      </>
    );
  };

  private stepAside(play: () => void): void {
    this.seating.connection?.setAside(true);
    play();
  }

  private follow(): void {
    const { connection } = this.seating;
    if (!connection?.room.value) return;
    const isOpen = connection.status.value !== 'closed';
    const isAside = isOpen && connection.isAside.value;
    const request = isOpen ? connection.search : null;
    this.notes.write(QUEUE_KEY, request && JSON.stringify(request));
    document.documentElement.classList.toggle('in-queue', isAside);
    if (!isAside) return;
    // The other came just as this player stepped aside. No move is taken during the countdown, so no tap can go astray.
    if (connection.isLive) untracked(() => this.seating.show());
    else if (otherIn(connection)) untracked(() => void this.call(connection));
  }

  /** The screen pauses whatever is being played, and takes the taps that were meant for it. */
  private async call(connection: RoomConnection): Promise<void> {
    if (this.isCalling) return;
    const { screens, messages, cue } = this.shell;
    const isWaitedFor = () => connection.status.value === 'open' && otherIn(connection);
    this.isCalling = true;
    const closed = showScreen(screens, () => (
      <CallScreen
        room={connection.room.value}
        caller={isWaitedFor() || null}
        isInQueue={connection.status.value !== 'closed'}
        onAccept={() => this.seating.show()}
      />
    ));
    cue('hint');
    await closed;
    this.isCalling = false;
    if (!connection.isAside.peek() || !isWaitedFor()) return;
    this.seating.leave();
    messages.notify(() => words.value.queue.left);
  }
}
