import type { Plan } from '../../formats/plan';
import type { Actions } from '../../shell/feature';
import type { Shell } from '../../shell/shell';
import { ConfirmScreen } from '../../ui/confirm';
import { words } from '../../ui/words';
import type { SoloSession } from './session';

type Navigation = Pick<Shell, 'activities' | 'screens'>;

function showSolo({ activities, screens }: Navigation): void {
  activities.goHome();
  screens.closeAll();
}

/** Leaves whatever is on, and starts a game. */
function startGame(shell: Navigation, session: SoloSession, plan: Plan, practice = false): Promise<void> {
  showSolo(shell);
  return session.start(plan, practice);
}

/** Starts a field that came from outside, asking first if that would lose a game. */
export async function offerGame(
  shell: Navigation,
  session: SoloSession,
  plan: Plan,
  { practice, onStart }: Parameters<Actions['offerGame']>[1] = {},
): Promise<void> {
  function start(): Promise<void> {
    onStart?.();
    return startGame(shell, session, plan, practice);
  }
  const isThisTry = plan.daily !== null && session.isPlayingDailyTry(plan.daily);
  if (isThisTry || !session.hasSomethingToLose) return start();
  shell.screens.open(() => <ConfirmScreen {...words.value.share.leaveGame} onConfirm={() => void start()} />);
}

export function openNewGame(shell: Navigation, session: SoloSession): void {
  shell.screens.openLazy(async () => {
    const { NewGameScreen } = await import('./new-game');
    return () => <NewGameScreen onStart={(plan) => void startGame(shell, session, plan)} />;
  });
}
