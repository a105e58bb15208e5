import { useShell } from '../../shell/shell';
import { terrainName, terrainOf } from '../../terrains';
import { language } from '../../ui/words';
import type { ApiClient } from './api-client';
import { PurchaseScreen } from './screens/purchase';

/** Offers a locked terrain for coins. Once bought, it becomes the landscape. */
export function TerrainOffer({ api, terrain }: { api: ApiClient; terrain: string }) {
  const { settings, screens, picture } = useShell();

  async function buy() {
    const answer = await api.call('buy', { terrain });
    if (!answer.ok) return answer.problem;
    api.setAccount(answer.value.account);
    settings.change({ terrain });
    screens.closeAll();
    return null;
  }
  return (
    <PurchaseScreen
      terrain={terrain}
      name={terrainName(terrain, language.value)}
      price={terrainOf(terrain).unlock?.coins ?? 0}
      coins={api.account.value?.coins ?? 0}
      preview={picture.previewOf}
      onBuy={buy}
      onClose={screens.close}
    />
  );
}
