import { playerLevel } from '../../../progress/xp';
import type { Account } from '../../../protocol/routes';
import type { Screens } from '../../../shell/screens';
import { useShell } from '../../../shell/shell';
import { ConfirmScreen } from '../../../ui/confirm';
import { words } from '../../../ui/words';
import { showScreen } from '../show-screen';

/** Whether this browser's progress is the account's. Closing the question in any other way says no. */
export async function askOwner(
  screens: Screens,
  { nickname }: Account,
  owner: string | null,
): Promise<boolean> {
  let isOwn = false;
  function OwnerQuestion() {
    const { games, xp } = useShell().player.profile.value;
    const text = words.value.sync;
    return (
      <ConfirmScreen
        title={text.question}
        body={text.holds(games, playerLevel(xp), owner)}
        confirm={text.mine}
        cancel={text.notMine}
        onConfirm={() => {
          isOwn = true;
          screens.close();
        }}
      >
        <p>{text.effect(nickname)}</p>
      </ConfirmScreen>
    );
  }
  await showScreen(screens, OwnerQuestion);
  return isOwn;
}
