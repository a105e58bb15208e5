import './screens/online.css';
import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import type { ApiError, ApiResult } from '../../protocol/api';
import type { RoomOptions } from '../../protocol/messages';
import type { Ticket } from '../../protocol/routes';
import type { Shell } from '../../shell/shell';
import { onlineActivity } from './activity';
import { ApiClient } from './api-client';
import { apiErrorText } from './error-words';
import { awayText } from './outcome-words';
import { RoomConnection } from './room-connection';
import { LobbyScreen } from './screens/lobby';
import { PurchaseScreen } from './screens/purchase';
import { RecoveryCodeScreen, SignInScreen } from './screens/sign-in';
import { StoredSeat } from './stored-seat';

/** The way from the menu to a room: signing in, the lobby, and a seat that is already held. */
export class LobbyFlow {
  private readonly api: ApiClient;
  private readonly seat: StoredSeat;
  private readonly options = signal<RoomOptions>({ kind: 'duel', level: 'beginner', turns: false });
  /** Shown once, before anything else. */
  private readonly recoveryCode = signal<string | null>(null);
  /** An invitation that waits for its guest to sign in. */
  private invitation: string | undefined;
  private connection: RoomConnection | null = null;

  constructor(private readonly shell: Shell) {
    this.api = new ApiClient(shell.player);
    this.seat = new StoredSeat(shell.store.texts);
  }

  private showError(error: ApiError | null): void {
    if (error) this.shell.messages.notify(() => apiErrorText(error));
  }

  private isSeated(): boolean {
    return this.connection !== null && this.connection.status.peek() !== 'closed';
  }

  /** Opens the lobby, or goes straight to a room: the player's own, or an invitation's. */
  async open(code?: string): Promise<void> {
    const isThere =
      this.connection?.isLive || (code !== undefined && code === this.connection?.room.peek()?.code);
    if (this.isSeated() && isThere) return this.shell.screens.closeAll();
    this.invitation = code;
    const error = await this.api.refreshAccount();
    if (error) return this.showError(error);
    const hasGone = this.api.account.peek() !== null && (await this.goToRoom());
    if (!hasGone && !this.shell.screens.opened.peek().includes(this.Screen))
      this.shell.screens.open(this.Screen);
  }

  /** Returns to the room that this browser was in, or tells what became of its game. */
  async resume(): Promise<void> {
    const error = await this.api.refreshAccount();
    if (error) this.showError(error);
    else if (this.api.account.peek()) await this.rejoin();
    else this.seat.forget();
  }

  async offerTerrain(terrain: string): Promise<void> {
    const error = await this.api.refreshAccount();
    if (error) this.showError(error);
    else if (this.api.account.peek())
      this.shell.screens.open(() => <PurchaseScreen api={this.api} terrain={terrain} />);
    else await this.open();
  }

  /** Goes to a room, if the signed-in player has one to go to. */
  private async goToRoom(): Promise<boolean> {
    const code = this.invitation;
    this.invitation = undefined;
    if (code === undefined) return !this.isSeated() && this.rejoin();
    const error = await this.enter(this.api.call('join', { code }));
    this.showError(error);
    return error === null;
  }

  private async rejoin(): Promise<boolean> {
    const answer = await this.api.call('rejoin', { matchId: this.seat.matchId });
    if (!answer.ok) {
      this.showError(answer.problem);
      return false;
    }
    const { ticket, outcome } = answer.value;
    if (ticket) await this.takeSeat(ticket);
    else this.seat.forget();
    if (outcome) this.shell.messages.notify(() => awayText(outcome));
    return ticket !== null;
  }

  private async enter(asked: Promise<ApiResult<'join'>>): Promise<ApiError | null> {
    // An account has one seat.
    if (this.isSeated()) this.shell.activities.goHome();
    const answer = await asked;
    if (!answer.ok) return answer.problem;
    await this.takeSeat(answer.value.ticket);
    return null;
  }

  /** Resolves when the room has answered, or has failed to. */
  private takeSeat(ticket: Ticket): Promise<void> {
    // Two presses may each bring a ticket; the later one has the seat.
    this.connection?.disconnect(false);
    return new Promise((resolve) => {
      const next: RoomConnection = new RoomConnection(this.shell, this.api, this.seat, ticket, {
        onSeated: () => {
          this.shell.activities.start((stage) =>
            onlineActivity(this.shell, stage, next, () => this.backToLobby()),
          );
          this.shell.screens.closeAll();
          resolve();
        },
        onGone: () => {
          if (next.room.peek()) this.shell.activities.goHome();
          resolve();
        },
      });
      this.connection = next;
    });
  }

  private backToLobby(): void {
    this.shell.activities.goHome();
    this.shell.screens.open(this.Screen);
  }

  /** Finishes any way of signing in, or of getting a new recovery code. */
  private async signedIn(asked: Promise<ApiResult<'sign-in' | 'sign-up'>>): Promise<ApiError | null> {
    const answer = await asked;
    if (!answer.ok) return answer.problem;
    this.recoveryCode.value = answer.value.recoveryCode ?? null;
    const error = await this.api.refreshAccount();
    if (!error && !this.recoveryCode.peek()) await this.goToRoom();
    return error;
  }

  private async signedOut(asked: Promise<ApiResult<'sign-out'>>): Promise<ApiError | null> {
    const answer = await asked;
    if (!answer.ok) return answer.problem;
    if (this.isSeated()) this.shell.activities.goHome();
    this.api.setAccount(null);
    return null;
  }

  private readonly loadLeaders = async () => {
    const answer = await this.api.call('leaders', {});
    if (!answer.ok) this.showError(answer.problem);
    return answer.ok ? answer.value.leaders : null;
  };

  private readonly Screen = () => {
    const [isInvited] = useState(this.invitation !== undefined);
    if (this.recoveryCode.value) {
      const done = () => {
        this.recoveryCode.value = null;
        void this.goToRoom();
      };
      return <RecoveryCodeScreen code={this.recoveryCode.value} onDone={done} />;
    }
    if (!this.api.account.value) {
      return (
        <SignInScreen
          isInvited={isInvited}
          onSignUp={(fields) => this.signedIn(this.api.call('sign-up', fields))}
          onSignIn={(fields) => this.signedIn(this.api.call('sign-in', fields))}
          onRecover={(fields) => this.signedIn(this.api.call('recover', fields))}
        />
      );
    }
    return (
      <LobbyScreen
        account={this.api.account.value}
        options={this.options.value}
        onOptions={(next) => {
          this.options.value = next;
        }}
        onQuick={() => this.enter(this.api.call('quick', this.options.peek()))}
        onInvite={() => this.enter(this.api.call('invite', this.options.peek()))}
        onJoin={(code) => this.enter(this.api.call('join', { code }))}
        loadLeaders={this.loadLeaders}
        actions={{
          signOut: () => this.signedOut(this.api.call('sign-out', {})),
          changePassword: (fields) =>
            this.api.call('change-password', fields).then((answer) => (answer.ok ? null : answer.problem)),
          newRecoveryCode: (fields) => this.signedIn(this.api.call('new-recovery-code', fields)),
          deleteAccount: (fields) => this.signedOut(this.api.call('delete-account', fields)),
        }}
      />
    );
  };
}
