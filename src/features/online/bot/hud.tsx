import { Tools } from '../../../shell/views/tools';
import { Button } from '../../../ui/buttons';
import { Chip } from '../../../ui/hud/top-bar';
import { formatTime } from '../../../ui/numbers';
import { Stats } from '../../../ui/stats';
import { words } from '../../../ui/words';
import { type HudProps, OnlineTopBar, PlayersAndRivalField } from '../hud';
import { Countdown } from '../screens/indicators';
import { Panel } from '../screens/panels';

export function BotHud({ session, timed, onLeave }: HudProps) {
  const text = words.value.bot;
  const room = session.room.value;
  const fields = session.fields.value;
  if (!room || !fields) return null;
  const { outcome } = room;
  const footer = (
    <>
      <Button onClick={onLeave}>{text.leave}</Button>
      <Button kind="primary" onClick={() => session.send({ type: 'rematch' })}>
        {text.rematch}
      </Button>
    </>
  );
  const title = outcome?.won ? text.won : text.lost;
  return (
    <>
      <OnlineTopBar {...{ session, timed, onLeave, room, fields }}>
        <Chip minor>{text.title}</Chip>
        <Chip minor>{words.value.levels[room.level]}</Chip>
      </OnlineTopBar>
      <Tools />
      <PlayersAndRivalField {...{ room, fields, timed }} cursor={session.rivalCursor} />
      {room.stage === 'countdown' && <Countdown seconds={timed.countdown} />}
      {outcome && (
        <Panel title={title} kind={outcome.won ? 'won' : 'lost'} footer={footer}>
          <p role="alert">
            <span class="visually-hidden">{title} </span>
            {outcome.own ? text.causes[outcome.cause as keyof typeof text.causes] : text.outrun}
          </p>
          <Stats items={[[words.value.result.time, formatTime(outcome.timeMs)]]} />
        </Panel>
      )}
    </>
  );
}
