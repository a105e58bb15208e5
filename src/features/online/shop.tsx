import { previewOf } from '../../shell/display/open-display';
import { notify } from '../../shell/messages';
import { closeAllScreens, closeScreen, openScreen } from '../../shell/screens';
import { changeSettings } from '../../shell/settings';
import { terrainName, terrainOf } from '../../terrains';
import { language } from '../../ui/words';
import { account, ask, refreshAccount, setAccount } from './account';
import { apiErrorText } from './error-words';
import { openLobby } from './lobby-flow';
import { PurchaseScreen } from './screens/purchase';

/** Offers a locked terrain for coins. Once bought, it becomes the landscape. */
export async function offerTerrain(terrain: string): Promise<void> {
  const error = await refreshAccount();
  if (error) return notify(() => apiErrorText(error));
  if (!account.peek()) return openLobby();

  async function buy() {
    const answer = await ask('buy', { terrain });
    if (!answer.ok) return answer.problem;
    setAccount(answer.value.account);
    changeSettings({ terrain });
    closeAllScreens();
    return null;
  }
  openScreen(() => (
    <PurchaseScreen
      terrain={terrain}
      name={terrainName(terrain, language.value)}
      price={terrainOf(terrain).unlock?.coins ?? 0}
      coins={account.value?.coins ?? 0}
      preview={previewOf}
      onBuy={buy}
      onClose={closeScreen}
    />
  ));
}
