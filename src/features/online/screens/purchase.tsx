import { useShell } from '../../../shell/shell';
import { terrainName, terrainOf } from '../../../terrains';
import { Button } from '../../../ui/buttons';
import { formatNumber } from '../../../ui/numbers';
import { Screen } from '../../../ui/screen';
import { Stats } from '../../../ui/stats';
import { TerrainPicture } from '../../../ui/terrain-picture';
import { language, words } from '../../../ui/words';
import type { ApiClient } from '../api-client';
import { apiErrorText } from '../error-words';
import { Problem, useServerRequest } from './forms';

/** Offers a locked terrain for coins. Once bought, it is the one on the stage. */
export function PurchaseScreen({ api, terrain }: { api: ApiClient; terrain: string }) {
  const { settings, screens, picture } = useShell();
  const text = words.value.lobby;
  const { error, run } = useServerRequest();
  const price = terrainOf(terrain).unlock?.coins ?? 0;
  const coins = api.account.value?.coins ?? 0;

  async function buy() {
    const answer = await api.call('buy', { terrain });
    if (!answer.ok) return answer.problem;
    api.setAccount(answer.value.account);
    settings.change({ terrain });
    screens.closeAll();
    return null;
  }

  const footer = (
    <>
      <Problem text={error && apiErrorText(error)} />
      <Button autofocus onClick={screens.close}>
        {words.value.room.cancel}
      </Button>
      <Button kind="primary" icon="coin" disabled={coins < price} onClick={() => run(buy)}>
        {text.buy}
      </Button>
    </>
  );
  return (
    <Screen title={terrainName(terrain, language.value)} kind="purchase" footer={footer}>
      <TerrainPicture terrain={terrain} preview={picture.previewOf} />
      <div class="stack">
        <Stats
          items={[
            [text.price, formatNumber(price)],
            [text.yourCoins, formatNumber(coins)],
          ]}
        />
        {coins < price && <p class="note">{text.short(price - coins)}</p>}
      </div>
    </Screen>
  );
}
