import { Button } from '../../../ui/buttons';
import { Screen } from '../../../ui/screen';
import { words } from '../../../ui/words';
import type { BotFlow } from './flow';
import { BotButtons, BotPicker } from './picker';

interface BotScreenProps {
  bot: BotFlow;
  /** Given where a server may yet answer. */
  onRetry?: () => void;
}

/** What "Play online" leads to where no server answers. */
export function BotScreen({ bot, onRetry }: BotScreenProps) {
  const text = words.value.bot;
  return (
    <Screen title={text.title} kind="bot-screen" footer={<BotButtons bot={bot} />}>
      {onRetry && (
        <div class="no-connection">
          <p role="alert">{text.noConnection}</p>
          <Button onClick={onRetry}>{words.value.hud.tryAgain}</Button>
        </div>
      )}
      <BotPicker bot={bot} />
      {!onRetry && <p class="note">{text.noServer}</p>}
    </Screen>
  );
}
