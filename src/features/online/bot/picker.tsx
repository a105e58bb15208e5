import { usualSeconds } from '../../../solver/human-pace';
import { Button } from '../../../ui/buttons';
import { Choice } from '../../../ui/form';
import { formatClock } from '../../../ui/numbers';
import { words } from '../../../ui/words';
import { LevelChoice } from '../screens/level-choice';
import type { BotFlow } from './flow';

export function BotPicker({ bot }: { bot: BotFlow }) {
  const text = words.value.bot;
  const { level, strength } = bot.options.value;
  return (
    <>
      <p class="note kind-rule">{text.rule}</p>
      <LevelChoice
        value={level}
        onChange={(next) => bot.choose({ level: next })}
        detail={(each) => `· ${text.takes(formatClock(usualSeconds(each, strength)))}`}
      />
      <Choice
        label={text.strength}
        hideLabel
        value={strength}
        options={text.strengths}
        onChange={(next) => bot.choose({ strength: next })}
      />
    </>
  );
}

/** An unfinished duel comes first. */
export function BotButtons({ bot }: { bot: BotFlow }) {
  const text = words.value.bot;
  const { hasUnfinished } = bot;
  return (
    <>
      {hasUnfinished && <Button onClick={() => void bot.start()}>{text.startAnew}</Button>}
      <Button kind="primary" autofocus onClick={() => void bot.resumeOrStart()}>
        {hasUnfinished ? text.resume : text.start}
      </Button>
    </>
  );
}
