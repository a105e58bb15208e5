import type { ApiError, ApiResult } from '../../protocol/api';
import { nicknameKey } from '../../protocol/names';
import type { RequestTo } from '../../protocol/routes';
import type { Shell } from '../../shell/shell';
import { type ApiClient, mayPass } from './api-client';
import type { AccountActions } from './screens/account';
import { askOwner } from './screens/owner-question';
import { RecoveryCodeScreen, SignInScreen, type SignInWay } from './screens/sign-in';
import { closeScreen, showScreen } from './show-screen';
import type { Sync } from './sync/sync';

/** The nickname whose recovery code has been asked for on this browser, until the player has seen the code. */
const CODE_OWED_KEY = 'iso-mines:code-owed-to';

type Credentials = RequestTo<'sign-in'>;
type CodeAnswer = ApiResult<'new-recovery-code'>;

/** Signing in and out in every way, and recovery codes. */
export class AccountFlow {
  /** `leaveRoom` is called when the account that may hold a seat has gone from this browser. */
  constructor(
    private readonly shell: Pick<Shell, 'screens' | 'store'>,
    private readonly api: ApiClient,
    readonly sync: Sync,
    private readonly leaveRoom: () => void,
  ) {}

  /** The account has a recovery code that a lost answer or a reload kept from the player. */
  get isCodeUnseen(): boolean {
    const account = this.api.account.peek();
    return account !== null && !account.isGuest && this.isCodeOwedTo(account.nickname);
  }

  async playAsGuest(fields: RequestTo<'guest'>): Promise<ApiError | null> {
    const answer = await this.api.call('guest', fields);
    return answer.ok ? this.api.refreshAccount() : answer.problem;
  }

  /** Resolves when its screens have closed, with whether the player has signed in. */
  async signIn(way: SignInWay): Promise<boolean> {
    const { screens } = this.shell;
    const result: { isDone: boolean; code?: string } = { isDone: false };
    let request: Promise<unknown> | undefined;
    const finish = async (asked: Promise<ApiResult<'sign-in' | 'sign-up'>>) => {
      const answer = await asked;
      if (!answer.ok) return answer.problem;
      Object.assign(result, { isDone: true, code: answer.value.recoveryCode });
      // The code must be shown even if this fails; the lobby asks again.
      const error = await this.api.refreshAccount();
      if (error && !result.code) return error;
      closeScreen(screens, Screen);
      return null;
    };
    const Screen = () => (
      <SignInScreen
        firstWay={way}
        guest={this.api.account.value?.nickname}
        signedOutAs={this.api.signedOutAs}
        onSignUp={(fields) => (request = finish(this.signUp(fields)))}
        onSignIn={(fields) => (request = finish(this.signInWith(fields)))}
        onRecover={(fields) => (request = finish(this.recover(fields)))}
      />
    );
    await showScreen(screens, Screen);
    // The screen may have been closed with an answer on its way.
    await request;
    this.api.forgetSignedOut();
    if (result.code) await this.showCode(result.code);
    if (result.isDone) await this.settleOwner();
    return result.isDone;
  }

  private settleOwner(): Promise<void> {
    return this.sync.settleOwner((account, owner) => askOwner(this.shell.screens, account, owner));
  }

  readonly actions: AccountActions = {
    openSignIn: (way) => void this.signIn(way),
    joinProgress: () => void this.settleOwner(),
    signOut: () => {
      // The last games go first.
      void this.sync.run();
      return this.sync.inTurn(() => this.signedOut(this.api.call('sign-out', {})));
    },
    deleteAccount: (fields) =>
      this.sync.inTurn(() => this.signedOut(this.api.call('delete-account', fields))),
    changePassword: async (fields) => {
      const answer = await this.sync.inTurn(() => this.api.call('change-password', fields));
      return answer.ok ? null : answer.problem;
    },
    newRecoveryCode: async ({ password }) => {
      const nickname = this.api.account.peek()?.nickname ?? '';
      const answer = await this.askForCode(
        { nickname, password },
        this.api.call('new-recovery-code', { password }),
      );
      if (answer.ok) void this.showCode(answer.value.recoveryCode);
      return answer.ok ? null : answer.problem;
    },
  };

  private signUp(fields: Credentials): Promise<CodeAnswer> {
    return this.askForCode(fields, this.api.call('sign-up', fields));
  }

  private async recover(fields: RequestTo<'recover'>): Promise<CodeAnswer> {
    await this.sync.expectOtherPlayer();
    return this.askForCode(fields, this.api.call('recover', fields));
  }

  private async signInWith(fields: Credentials): Promise<ApiResult<'sign-in' | 'sign-up'>> {
    await this.sync.expectOtherPlayer();
    const answer = await this.api.call('sign-in', fields);
    if (answer.ok && this.api.account.peek()?.isGuest) this.leaveRoom();
    if (!answer.ok || !this.isCodeOwedTo(fields.nickname)) return answer;
    const code = await this.api.call('new-recovery-code', { password: fields.password });
    return code.ok ? code : answer;
  }

  /**
   * When the answer with a code is lost, the request has still done its work, and a second try is refused. The password
   * that was set then gets another code.
   */
  private async askForCode(
    { nickname, password }: Credentials,
    asked: Promise<CodeAnswer>,
  ): Promise<CodeAnswer> {
    const { texts } = this.shell.store;
    const [before, wasOwed] = [texts.read(CODE_OWED_KEY), this.isCodeOwedTo(nickname)];
    texts.write(CODE_OWED_KEY, nicknameKey(nickname));
    const answer = await asked;
    if (answer.ok || mayPass(answer.problem)) return answer;
    texts.write(CODE_OWED_KEY, before);
    if (!wasOwed || !['nickname-taken', 'wrong-code'].includes(answer.problem.code)) return answer;
    const signedIn = await this.api.call('sign-in', { nickname, password });
    if (signedIn.ok) return this.api.call('new-recovery-code', { password });
    return signedIn.problem.code === 'wrong-password' ? answer : signedIn;
  }

  private isCodeOwedTo(nickname: string): boolean {
    return this.shell.store.texts.read(CODE_OWED_KEY) === nicknameKey(nickname);
  }

  private async showCode(code: string): Promise<void> {
    await showScreen(this.shell.screens, () => <RecoveryCodeScreen code={code} />);
    this.shell.store.texts.write(CODE_OWED_KEY, null);
  }

  private async signedOut(asked: Promise<ApiResult<'sign-out'>>): Promise<ApiError | null> {
    const answer = await asked;
    if (!answer.ok) return answer.problem;
    this.leaveRoom();
    this.api.setAccount(null);
    return null;
  }
}
