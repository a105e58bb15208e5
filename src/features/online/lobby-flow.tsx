import './screens/online.css';
import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import type { ApiError, ApiResult } from '../../protocol/api';
import { MAX_PLAYERS, type RoomOptions } from '../../protocol/messages';
import type { Shell } from '../../shell/shell';
import { ApiClient } from './api-client';
import { apiErrorText } from './error-words';
import { LobbyScreen } from './screens/lobby';
import { PurchaseScreen } from './screens/purchase';
import { RecoveryCodeScreen, SignInScreen } from './screens/sign-in';
import { Seating } from './seating';

/** The way from the menu to a room: signing in, the lobby, and a seat that is already held. */
export class LobbyFlow {
  private readonly api: ApiClient;
  private readonly seating: Seating;
  private readonly options = signal<RoomOptions>({ kind: 'duel', level: 'beginner', turns: false });
  /** Shown once, before anything else. */
  private readonly recoveryCode = signal<string | null>(null);
  /** An invitation that waits for its guest to sign in. */
  private invitation: string | undefined;

  constructor(private readonly shell: Shell) {
    this.api = new ApiClient(shell.player);
    this.seating = new Seating(shell, this.api, () => this.backToLobby());
  }

  private showError(error: ApiError | null): void {
    if (error) this.shell.messages.notify(() => apiErrorText(error));
  }

  /** Opens the lobby, or goes straight to a room: the player's own, or an invitation's. */
  async open(code?: string): Promise<void> {
    const isThere =
      this.seating.connection?.isLive ||
      (code !== undefined && code === this.seating.connection?.room.peek()?.code);
    if (this.seating.isSeated && isThere) return this.shell.screens.closeAll();
    this.invitation = code;
    const error = await this.api.refreshAccount();
    if (error) return this.showError(error);
    const hasGone = this.api.account.peek() !== null && (await this.goToRoom());
    if (!hasGone && !this.shell.screens.opened.peek().includes(this.Screen))
      this.shell.screens.open(this.Screen);
    if (!hasGone && this.api.account.peek()) await this.seating.tellMissed();
  }

  resume(): Promise<void> {
    return this.seating.resume();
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
    if (code === undefined) return !this.seating.isSeated && this.rejoin();
    const error = await this.enter(this.api.call('join', { code }));
    this.showError(error);
    return error === null;
  }

  private async rejoin(): Promise<boolean> {
    this.showError(await this.seating.rejoin());
    return this.seating.isSeated;
  }

  private async enter(asked: Promise<ApiResult<'join'>>): Promise<ApiError | null> {
    // An account has one seat.
    if (this.seating.isSeated) this.shell.activities.goHome();
    const answer = await asked;
    if (!answer.ok) return answer.problem;
    await this.seating.take(answer.value.ticket);
    return null;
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
    if (!error && !this.recoveryCode.peek() && !(await this.goToRoom())) await this.seating.tellMissed();
    return error;
  }

  private async signedOut(asked: Promise<ApiResult<'sign-out'>>): Promise<ApiError | null> {
    const answer = await asked;
    if (!answer.ok) return answer.problem;
    if (this.seating.isSeated) this.shell.activities.goHome();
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
        onInvite={() => this.enter(this.api.call('invite', { ...this.options.peek(), seats: MAX_PLAYERS }))}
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
