import { signal } from '@preact/signals';
import { useState } from 'preact/hooks';
import type { ApiError, ApiResult } from '../../protocol/api';
import type { RoomOptions } from '../../protocol/messages';
import type { Ticket } from '../../protocol/routes';
import { goHome, show } from '../../shell/activities';
import { notify } from '../../shell/messages';
import { closeAllScreens, closeScreen, openScreen, screens } from '../../shell/screens';
import { account, ask, refreshAccount, setAccount } from './account';
import { onlineActivity } from './activity';
import { apiErrorText } from './error-words';
import { awayText } from './outcome-words';
import { Sitting } from './room-connection';
import { LobbyScreen } from './screens/lobby';
import { RecoveryCodeScreen, SignInScreen } from './screens/sign-in';
import { forgetSeat, untoldMatch } from './stored-seat';

/** The way from the menu to a room: signing in, the lobby, and a seat that is already held. */

const options = signal<RoomOptions>({ kind: 'duel', level: 'beginner', turns: false });
/** Shown once, before anything else. */
const recoveryCode = signal<string | null>(null);
/** An invitation that waits for its guest to sign in. */
let invitation: string | undefined;
let sitting: Sitting | null = null;

function complain(error: ApiError | null): void {
  if (error) notify(() => apiErrorText(error));
}

const isSeated = () => sitting !== null && sitting.line.peek() !== 'closed';

export async function openLobby(code?: string): Promise<void> {
  const isThere = sitting?.isLive || (code !== undefined && code === sitting?.room.peek()?.code);
  if (isSeated() && isThere) return closeAllScreens();
  invitation = code;
  const error = await refreshAccount();
  if (error) return complain(error);
  const hasGone = account.peek() !== null && (await goOn());
  if (!hasGone && !screens.peek().includes(Online)) openScreen(Online);
}

export async function resumeSeat(): Promise<void> {
  const error = await refreshAccount();
  if (error) complain(error);
  else if (account.peek()) await takeSeatBack();
  else forgetSeat();
}

/** Goes to a room, if the signed-in player has one to go to. */
async function goOn(): Promise<boolean> {
  const code = invitation;
  invitation = undefined;
  if (code === undefined) return !isSeated() && takeSeatBack();
  const error = await enter(ask('join', { code }));
  complain(error);
  return error === null;
}

async function takeSeatBack(): Promise<boolean> {
  const answer = await ask('rejoin', { matchId: untoldMatch() });
  if (!answer.ok) {
    complain(answer.problem);
    return false;
  }
  const { ticket, outcome } = answer.value;
  if (ticket) await sit(ticket);
  else forgetSeat();
  if (outcome) notify(() => awayText(outcome));
  return ticket !== null;
}

async function enter(asked: Promise<ApiResult<'join'>>): Promise<ApiError | null> {
  // An account has one seat.
  if (isSeated()) goHome();
  const answer = await asked;
  if (!answer.ok) return answer.problem;
  await sit(answer.value.ticket);
  return null;
}

/** Resolves when the room has answered, or has failed to. */
function sit(ticket: Ticket): Promise<void> {
  // Two presses may each bring a ticket; the later one has the seat.
  sitting?.hangUp(false);
  return new Promise((resolve) => {
    const next: Sitting = new Sitting(ticket, {
      onSeated() {
        show(onlineActivity(next, backToLobby));
        closeAllScreens();
        resolve();
      },
      onGone() {
        if (next.room.peek()) goHome();
        resolve();
      },
    });
    sitting = next;
  });
}

function backToLobby(): void {
  goHome();
  openScreen(Online);
}

/** Finishes any way of signing in, or of getting a new recovery code. */
async function signedIn(asked: Promise<ApiResult<'sign-in' | 'sign-up'>>): Promise<ApiError | null> {
  const answer = await asked;
  if (!answer.ok) return answer.problem;
  recoveryCode.value = answer.value.recoveryCode ?? null;
  const error = await refreshAccount();
  if (!error && !recoveryCode.peek()) await goOn();
  return error;
}

async function signedOut(asked: Promise<ApiResult<'sign-out'>>): Promise<ApiError | null> {
  const answer = await asked;
  if (!answer.ok) return answer.problem;
  if (isSeated()) goHome();
  setAccount(null);
  return null;
}

async function loadLeaders() {
  const answer = await ask('leaders', {});
  if (!answer.ok) complain(answer.problem);
  return answer.ok ? answer.value.leaders : null;
}

function Online() {
  const [isInvited] = useState(invitation !== undefined);
  if (recoveryCode.value) {
    const done = () => {
      recoveryCode.value = null;
      void goOn();
    };
    return <RecoveryCodeScreen code={recoveryCode.value} onDone={done} />;
  }
  if (!account.value) {
    return (
      <SignInScreen
        isInvited={isInvited}
        onSignUp={(fields) => signedIn(ask('sign-up', fields))}
        onSignIn={(fields) => signedIn(ask('sign-in', fields))}
        onRecover={(fields) => signedIn(ask('recover', fields))}
        onClose={closeScreen}
      />
    );
  }
  return (
    <LobbyScreen
      account={account.value}
      options={options.value}
      onOptions={(next) => {
        options.value = next;
      }}
      onQuick={() => enter(ask('quick', options.peek()))}
      onInvite={() => enter(ask('invite', options.peek()))}
      onJoin={(code) => enter(ask('join', { code }))}
      loadLeaders={loadLeaders}
      actions={{
        signOut: () => signedOut(ask('sign-out', {})),
        changePassword: (fields) =>
          ask('change-password', fields).then((answer) => (answer.ok ? null : answer.problem)),
        newRecoveryCode: (fields) => signedIn(ask('new-recovery-code', fields)),
        deleteAccount: (fields) => signedOut(ask('delete-account', fields)),
      }}
      onClose={closeScreen}
    />
  );
}
