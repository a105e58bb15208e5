import { useLayoutEffect } from 'preact/hooks';
import type { ApiError } from '../../protocol/api';
import { GRACE_MS } from '../../protocol/messages';
import type { Ticket } from '../../protocol/routes';
import { type Shell, useShell } from '../../shell/shell';
import { Button } from '../../ui/buttons';
import { Screen } from '../../ui/screen';
import { words } from '../../ui/words';
import { onlineActivity } from './activity';
import type { ApiClient } from './api-client';
import { apiErrorText } from './error-words';
import { MissedGames } from './missed-games';
import { RoomConnection } from './room-connection';
import { StoredSeat } from './stored-seat';

const RETRY_MS = 1000;

/** The player's seat in a room: taking it, getting it back, and hearing what became of its game. */
export class Seating {
  connection: RoomConnection | null = null;
  private readonly seat: StoredSeat;
  private readonly missed: MissedGames;

  /** `onLeave` is the player's own way out of a room. */
  constructor(
    private readonly shell: Shell,
    private readonly api: ApiClient,
    private readonly onLeave: () => void,
  ) {
    this.seat = new StoredSeat(shell.store.texts);
    this.missed = new MissedGames(shell, api);
  }

  get isSeated(): boolean {
    return this.connection !== null && this.connection.status.peek() !== 'closed';
  }

  /** Resolves when the room has answered, or has failed to. */
  take(ticket: Ticket): Promise<void> {
    const { shell } = this;
    // Two presses may each bring a ticket; the later one has the seat.
    this.connection?.disconnect(false);
    return new Promise((resolve) => {
      const next: RoomConnection = new RoomConnection(shell, this.api, this.seat, ticket, {
        onSeated: () => {
          shell.activities.start((stage) => onlineActivity(shell, stage, next, this.onLeave));
          shell.screens.closeAll();
          resolve();
          void this.tellMissed();
        },
        onOutcome: (matchId) => this.missed.noteShown(matchId),
        onGone: () => {
          if (next.room.peek()) shell.activities.goHome();
          resolve();
        },
      });
      this.connection = next;
    });
  }

  /** Goes to the seat that the account holds, if it holds one. */
  async rejoin(): Promise<ApiError | null> {
    const answer = await this.api.call('rejoin', { matchId: null });
    if (!answer.ok) return answer.problem;
    if (answer.value.ticket) await this.take(answer.value.ticket);
    return null;
  }

  /** Call it when the signed-in player has come online and the screens are in place. */
  async tellMissed(): Promise<void> {
    const { matchId } = this.seat;
    if (!this.isSeated) {
      // The server keeps no note of whether the games of its first releases were seen.
      const answer = matchId && (await this.api.call('rejoin', { matchId }));
      const outcome = answer && answer.ok && answer.value.outcome;
      if (outcome) this.missed.tell({ matchId, outcome }, this.isSeated);
      if (!this.isSeated && (!answer || answer.ok)) this.seat.forget();
    }
    await this.missed.tellAll(() => this.isSeated);
  }

  /** After a reload: returns to the room that this browser was in, or tells what became of its game. */
  async resume(): Promise<void> {
    const { messages, screens } = this.shell;
    const wait = { isCancelled: false };
    const Reconnecting = () => <ReconnectingScreen onGone={() => (wait.isCancelled = true)} />;
    const isOpen = () => screens.opened.peek().includes(Reconnecting);
    const wasPlaying = this.seat.matchId !== null;
    if (wasPlaying) screens.open(Reconnecting);
    const deadline = performance.now() + (wasPlaying ? GRACE_MS : 0);
    let error: ApiError | null;
    for (;;) {
      error = await this.api.refreshAccount();
      if (!error && !wait.isCancelled)
        error = this.api.account.peek() ? await this.rejoin() : { code: 'signed-out' };
      const mayPass = error?.code === 'unreachable' || error?.code === 'busy' || error?.code === 'failed';
      if (!mayPass || wait.isCancelled || performance.now() > deadline) break;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    const { isCancelled } = wait;
    if (isOpen()) screens.closeAll();
    if (this.isSeated) return;
    if (!error && !isCancelled) return this.tellMissed();
    // The server holds the result, and tells it when the player is next online.
    if (error?.code !== 'outdated') this.seat.forget();
    const problem = error;
    if (wasPlaying && problem && !isCancelled)
      messages.notify(() => `${apiErrorText(problem)} ${words.value.room.toldLater}`);
  }
}

function ReconnectingScreen({ onGone }: { onGone: () => void }) {
  const { screens } = useShell();
  const text = words.value.room;
  useLayoutEffect(() => onGone, []);
  const title = (
    <>
      <span class="spinner" /> {text.resuming}
    </>
  );
  return (
    <Screen title={title} footer={<Button onClick={screens.close}>{text.leave}</Button>}>
      <p>{text.resumingNote}</p>
    </Screen>
  );
}
