import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { ApiError, ApiResult } from '../../protocol/api';
import { GRACE_MS } from '../../protocol/messages';
import type { RequestTo, Ticket } from '../../protocol/routes';
import type { Activity } from '../../shell/activities';
import { type Shell, useShell } from '../../shell/shell';
import { Button } from '../../ui/buttons';
import { Screen } from '../../ui/screen';
import { words } from '../../ui/words';
import { onlineActivity } from './activity';
import { type ApiClient, mayPass } from './api-client';
import { apiErrorText } from './error-words';
import { OnlineHud } from './hud';
import { MissedGames } from './missed-games';
import { RoomConnection } from './room-connection';
import { StoredSeat } from './stored-seat';

const RETRY_MS = 1000;

const steppedAway = () => words.value.room.steppedAway;

interface SeatingOptions {
  /** The player's own way out of a room. */
  onLeave: () => void;
  /** What there is to do while waiting in a queue. */
  Offers: ComponentType;
}

/** The player's seat in a room: taking it, getting it back, and hearing what became of its game. */
export class Seating {
  private readonly latest = signal<RoomConnection | null>(null);
  private shown: { activity: Activity | null; connection: RoomConnection } | null = null;
  private readonly seat: StoredSeat;
  private readonly missed: MissedGames;

  constructor(
    private readonly shell: Shell,
    private readonly api: ApiClient,
    private readonly options: SeatingOptions,
  ) {
    this.seat = new StoredSeat(shell.store.texts);
    this.missed = new MissedGames(shell, api);
  }

  get connection(): RoomConnection | null {
    return this.latest.value;
  }

  get isSeated(): boolean {
    return this.connection !== null && this.connection.status.peek() !== 'closed';
  }

  /** Takes the seat that a request brings. If it is refused, the player keeps the one that they have. */
  async enter(asked: Promise<ApiResult<'join'>>, request?: RequestTo<'quick'>): Promise<ApiError | null> {
    const taken = asked.then(async (answer) =>
      answer.ok ? this.take(answer.value.ticket, request).then(() => null) : answer.problem,
    );
    if (this.connection) this.connection.otherSeatRequest = taken;
    return taken;
  }

  search(request: RequestTo<'quick'>): Promise<ApiError | null> {
    return this.enter(this.api.call('quick', request), request);
  }

  /** Gives the stage to the room, and closes whatever stands over it. */
  show(): void {
    const { shell, connection } = this;
    const { onLeave, Offers } = this.options;
    if (connection && !(this.hasStage && this.shown?.connection === connection)) {
      shell.activities.start((stage) =>
        onlineActivity(shell, stage, connection, onLeave, (props) => (
          <OnlineHud {...props} offers={<Offers />} />
        )),
      );
      this.shown = { activity: shell.activities.current.peek(), connection };
    }
    connection?.setAside(false);
    shell.screens.closeAll();
  }

  /** Gives up the seat, whether or not the room has the stage. */
  leave(): void {
    const { connection } = this;
    if (this.isSeated) this.seat.forget();
    connection?.disconnect(true);
    if (this.hasStage) this.shell.activities.goHome();
  }

  private get hasStage(): boolean {
    return this.shown?.activity === this.shell.activities.current.peek();
  }

  /** Resolves when the room has answered, or has failed to. */
  take(ticket: Ticket, request?: RequestTo<'quick'>): Promise<void> {
    const { shell } = this;
    // Two presses may each bring a ticket; the later one has the seat.
    this.connection?.disconnect(false);
    return new Promise((resolve) => {
      const next: RoomConnection = new RoomConnection(shell, this.api, this.seat, ticket, {
        onSeated: () => {
          shell.messages.withdraw(steppedAway);
          if (!request?.isAside) this.show();
          resolve();
          void this.tellMissed();
        },
        onOutcome: (matchId) => this.missed.noteShown(matchId),
        onSteppedAway: (since) => this.offerReturn(since + GRACE_MS),
        onGone: () => {
          if (this.hasStage) shell.activities.goHome();
          resolve();
        },
      });
      next.request = request;
      next.isAside.value = request?.isAside ?? false;
      this.latest.value = next;
    });
  }

  /** Goes to the seat that the account holds, if it holds one. */
  async rejoin(): Promise<ApiError | null> {
    const answer = await this.api.call('rejoin', { matchId: null });
    if (!answer.ok) return answer.problem;
    if (answer.value.ticket) await this.take(answer.value.ticket);
    return null;
  }

  /** The offer stays until the room gives the seat up, also after a try that fails. */
  private offerReturn(deadline: number, lastProblem?: () => string): void {
    const { messages } = this.shell;
    const goBack = async () => {
      if (lastProblem) messages.withdraw(lastProblem);
      const error = await this.rejoin();
      if (!error) return this.isSeated ? undefined : this.tellMissed();
      const problem = () => apiErrorText(error);
      messages.notify(problem);
      if (mayPass(error)) this.offerReturn(deadline, problem);
    };
    const action = { label: () => words.value.room.returnToGame, run: () => void goBack() };
    messages.notify(steppedAway, action, deadline - performance.now());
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
      if (!error || !mayPass(error) || wait.isCancelled || performance.now() > deadline) break;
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
