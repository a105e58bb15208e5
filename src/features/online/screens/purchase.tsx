import { Button } from '../../../ui/buttons';
import { Stats } from '../../../ui/form';
import { formatNumber } from '../../../ui/numbers';
import { Screen } from '../../../ui/screen';
import { type Previewer, TerrainPicture } from '../../../ui/terrain-picture';
import { words } from '../../../ui/words';
import { apiErrorText } from '../error-words';
import { Problem, type ServerRequest, useServerRequest } from './forms';

interface PurchaseProps {
  terrain: string;
  name: string;
  price: number;
  coins: number;
  preview: Previewer;
  onBuy: ServerRequest;
  onClose: () => void;
}

export function PurchaseScreen({ terrain, name, price, coins, preview, onBuy, onClose }: PurchaseProps) {
  const text = words.value.lobby;
  const { error, run } = useServerRequest();
  const footer = (
    <>
      <Problem text={error && apiErrorText(error)} />
      <Button autofocus onClick={onClose}>
        {words.value.room.cancel}
      </Button>
      <Button kind="primary" icon="coin" disabled={coins < price} onClick={() => run(onBuy)}>
        {text.buy}
      </Button>
    </>
  );
  return (
    <Screen title={name} kind="purchase" footer={footer} onClose={onClose}>
      <TerrainPicture terrain={terrain} preview={preview} />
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
