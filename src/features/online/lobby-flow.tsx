import './screens/online.css';
import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { ApiError } from '../../protocol/api';
import { MAX_PLAYERS } from '../../protocol/messages';
import type { Invitation } from '../../protocol/routes';
import type { Shell } from '../../shell/shell';
import { openTabNotes } from '../../shell/storage/tab-notes';
import { words } from '../../ui/words';
import { AccountFlow } from './account-flow';
import { type ApiClient, mayPass } from './api-client';
import type { BotFlow } from './bot/flow';
import { apiErrorText } from './error-words';
import { INVITATION_KEY } from './keys';
import { Queue } from './queue';
import type { ServerRequest } from './screens/forms';
import { LobbyScreen } from './screens/lobby';
import { NicknameScreen } from './screens/nickname';
import type { LobbyChoice } from './screens/play-page';
import { PurchaseScreen } from './screens/purchase';
import { Seating } from './seating';
import { closeScreen, showScreen } from './show-screen';
import type { Connection } from './sync/schedule';

const invitationWaits = () => words.value.guest.invitationWaits;

/** The way from the menu to a room: the lobby, an invitation, and asking who the player is. */
export class LobbyFlow {
  private readonly api: ApiClient;
  private readonly accounts: AccountFlow;
  private readonly seating: Seating;
  private readonly queue: Queue;
  private readonly notes = openTabNotes();
  private readonly choice = signal<LobbyChoice>({
    tab: 'play',
    game: 'duel',
    level: 'beginner',
    turns: false,
  });
  private nicknameScreen: ComponentType | undefined;

  constructor(
    private readonly shell: Shell,
    private readonly bot: BotFlow,
    { api, sync }: Connection,
  ) {
    this.api = api;
    this.seating = new Seating(shell, this.api, {
      onLeave: () => {
        shell.activities.goHome();
        this.showLobby();
      },
      Offers: () => <this.queue.Offers />,
    });
    this.queue = new Queue(shell, this.api, this.seating, bot);
    this.accounts = new AccountFlow(shell, api, sync, () => this.seating.leave());
    this.api.account.subscribe(() => this.isInLobby && this.askAgainIfSignedOut());
  }

  /** Opens the lobby, or goes straight to a room: the player's own, or an invitation's. False if the server is silent. */
  async open(): Promise<boolean> {
    const { seating } = this;
    const code = this.notes.read(INVITATION_KEY);
    const seat = seating.isSeated ? seating.connection : null;
    this.shell.messages.withdraw(invitationWaits);
    if (seat && (seat.isLive || (code === null ? seat.isAside.peek() : code === seat.room.peek()?.code))) {
      this.notes.write(INVITATION_KEY, null);
      seating.show();
      return true;
    }
    const error =
      (await this.api.refreshAccount()) ?? (code === null ? null : await this.followInvitation(code));
    if (error?.code === 'unreachable') return false;
    if (error) this.showFailure(error);
    else if (code === null) await this.arrive();
    return true;
  }

  /** After a reload: returns to the room or the queue that this browser was in. */
  async resume(): Promise<void> {
    if (!(await this.queue.resume())) await this.seating.resume();
  }

  async offerTerrain(terrain: string): Promise<boolean> {
    const error = await this.api.refreshAccount();
    if (error) this.showError(error);
    else if (this.api.account.peek())
      this.shell.screens.open(() => <PurchaseScreen api={this.api} terrain={terrain} />);
    else this.showLobby();
    return true;
  }

  private get isInLobby(): boolean {
    return this.shell.screens.opened.peek().at(-1) === this.Screen;
  }

  /** Goes to the seat that the account holds, or else to the lobby. */
  private async arrive(): Promise<void> {
    const { seating } = this;
    const isSignedIn = this.api.account.peek() !== null;
    if (isSignedIn && !seating.isSeated) {
      this.showError(await seating.rejoin());
      if (seating.isSeated) return;
    }
    this.showLobby();
    if (this.accounts.isCodeUnseen) this.shell.messages.notify(() => words.value.account.codeUnseen);
    if (isSignedIn) await seating.tellMissed();
  }

  /** The invitation is kept until it has been taken up, turned down or refused. */
  private async followInvitation(code: string): Promise<ApiError | null> {
    const settle = (error: ApiError | null) => {
      if (!error || !mayPass(error)) this.notes.write(INVITATION_KEY, null);
      return error;
    };
    const join = async () => settle(await this.join({ code }));
    if (this.api.account.peek()) return join();
    const answer = await this.api.call('invitation', { code });
    if (!answer.ok) return settle(answer.problem);
    const onDecline = () => {
      settle(null);
      this.shell.screens.close();
      this.showLobby();
    };
    void this.askWhoPlays(join, { ...answer.value, onDecline }).then(() => {
      const isLeftWaiting = !this.api.account.peek() && this.notes.read(INVITATION_KEY) === code;
      if (isLeftWaiting && !this.nicknameScreen) this.shell.messages.notify(invitationWaits);
    });
    return null;
  }

  /** Makes a request for a room, first asking a stranger for a nickname. */
  private async asPlayer(go: ServerRequest): Promise<ApiError | null> {
    if (this.api.account.peek()) return go();
    void this.askWhoPlays(go);
    return null;
  }

  private async askWhoPlays(
    go: ServerRequest,
    invitation?: Invitation & { onDecline: () => void },
  ): Promise<void> {
    const { screens } = this.shell;
    const goOn = async () => {
      const error = screens.opened.peek().includes(Screen) ? await go() : null;
      closeScreen(screens, Screen);
      if (error) this.showFailure(error);
      return null;
    };
    const signIn = async () => (await this.accounts.signIn('signIn')) && goOn();
    const Screen = () => (
      <NicknameScreen
        invitation={invitation}
        onPlay={async (fields) => (await this.accounts.playAsGuest(fields)) ?? goOn()}
        onSignIn={() => void signIn()}
      />
    );
    // A second link takes the place of the first.
    if (this.nicknameScreen) closeScreen(screens, this.nicknameScreen);
    this.nicknameScreen = Screen;
    const closed = showScreen(screens, Screen);
    if (this.api.signedOutAs) void signIn();
    await closed;
    if (this.nicknameScreen === Screen) this.nicknameScreen = undefined;
  }

  private join(fields: { code: string }): Promise<ApiError | null> {
    return this.seating.enter(this.api.call('join', fields));
  }

  private showLobby(): void {
    if (this.shell.screens.opened.peek().includes(this.Screen)) return;
    this.choice.value = { ...this.choice.peek(), tab: 'play' };
    this.shell.screens.open(this.Screen);
    this.askAgainIfSignedOut();
  }

  private askAgainIfSignedOut(): void {
    if (this.api.signedOutAs) void this.signIn();
  }

  private async signIn(): Promise<void> {
    if ((await this.accounts.signIn('signIn')) && this.isInLobby) await this.arrive();
  }

  private showError(error: ApiError | null): void {
    if (error) this.shell.messages.notify(() => apiErrorText(error));
  }

  private showFailure(error: ApiError): void {
    this.showLobby();
    this.showError(error);
  }

  private readonly Screen = () => {
    const { api, accounts, bot, choice, seating } = this;
    const options = () => {
      const { game, level, turns } = choice.peek();
      return { kind: game === 'coop' ? game : ('duel' as const), level, turns };
    };
    return (
      <LobbyScreen
        {...{ api, accounts, bot, choice }}
        onQuick={(wish) => this.asPlayer(() => seating.search({ ...options(), ...wish }))}
        onInvite={() =>
          this.asPlayer(() => seating.enter(api.call('invite', { ...options(), seats: MAX_PLAYERS })))
        }
        onJoin={async (fields) => {
          // A mistyped code is told before a nickname is asked for.
          const answer = api.account.peek() ? null : await api.call('invitation', fields);
          return answer && !answer.ok ? answer.problem : this.asPlayer(() => this.join(fields));
        }}
        onSignIn={() => void this.signIn()}
      />
    );
  };
}
