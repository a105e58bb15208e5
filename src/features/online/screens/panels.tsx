import type { ComponentChildren } from 'preact';
import type { MatchOutcome, RoomState } from '../../../protocol/messages';
import { countsOnline } from '../../../protocol/rewards';
import { Button } from '../../../ui/buttons';
import { CopyBox } from '../../../ui/copy-box';
import { useFocusOnMainButton } from '../../../ui/focus';
import { useInset } from '../../../ui/insets';
import { formatTime } from '../../../ui/numbers';
import { Stats } from '../../../ui/stats';
import { words } from '../../../ui/words';
import { outcomeCause, outcomeTitle } from '../outcome-words';

interface PanelProps {
  title: ComponentChildren;
  kind: string;
  footer: ComponentChildren;
  children: ComponentChildren;
}

/** Like solo play's result, it covers one edge and leaves the field in sight. */
function Panel({ title, kind, footer, children }: PanelProps) {
  const ref = useInset();
  useFocusOnMainButton(ref);
  return (
    <section class={`panel result room-panel ${kind}`} aria-labelledby="room-title" ref={ref}>
      <div class="screen-head">
        <h2 id="room-title">{title}</h2>
      </div>
      <div class="screen-body" role="group" aria-labelledby="room-title" tabIndex={0} data-scrolls>
        {children}
      </div>
      <div class="screen-foot">{footer}</div>
    </section>
  );
}

interface WaitingProps {
  room: RoomState;
  link: string;
  isReconnecting: boolean;
  onCancel: () => void;
}

export function WaitingPanel({ room, link, isReconnecting, onCancel }: WaitingProps) {
  const text = words.value.room;
  const other = room.players[1 - room.you];
  const alone = room.code ? text.inviting : text.searching[room.kind];
  const title = (
    <>
      <span class="spinner" /> {other ? text.waitingFor(other.nickname) : alone}
    </>
  );
  return (
    <Panel title={title} kind="waiting" footer={<Button onClick={onCancel}>{text.cancel}</Button>}>
      <p class="accent" role="status">
        {isReconnecting && text.reconnecting}
      </p>
      {room.code && !other ? (
        <>
          <Stats kind="invitation" items={[[words.value.lobby.code, room.code]]} />
          <CopyBox label={text.link} value={link} />
        </>
      ) : (
        <p class="note">{other ? words.value.lobby.rules[room.kind] : text.searchingNote}</p>
      )}
    </Panel>
  );
}

interface OutcomeProps {
  room: RoomState;
  outcome: MatchOutcome;
  /** Whether the room still takes commands. */
  isOpen: boolean;
  onRematch: () => void;
  onLeave: () => void;
}

export function OutcomePanel({ room, outcome, isOpen, onRematch, onLeave }: OutcomeProps) {
  const text = words.value.room;
  const [you, other] = [room.players[room.you], room.players[1 - room.you]];
  const isVoid = outcome.cause === 'void';
  const canAsk = isOpen && room.stage === 'over' && !other?.hasLeft && !isVoid;
  const stats: [string, string][] = [[text.time, formatTime(outcome.timeMs)]];
  if (outcome.coins > 0)
    stats.push([words.value.online.coins, `+${outcome.coins}`], [text.points, `+${outcome.points}`]);

  function newsOf({ nickname, hasLeft, wantsRematch }: RoomState['players'][number]): string | null {
    if (hasLeft) return text.hasLeft(nickname);
    if (room.stage !== 'over') return room.kind === 'coop' ? text.playsOn(nickname) : null;
    return wantsRematch ? text.wantsRematch(nickname) : null;
  }
  const footer = (
    <>
      <Button onClick={onLeave}>{text.leave}</Button>
      <Button kind="primary" disabled={!canAsk || you?.wantsRematch} onClick={onRematch}>
        {you?.wantsRematch && canAsk ? text.asked : text.rematch[room.kind]}
      </Button>
    </>
  );
  return (
    <Panel title={outcomeTitle(outcome)} kind={outcome.won ? 'won' : 'lost'} footer={footer}>
      <p role="alert">
        <span class="visually-hidden">{outcomeTitle(outcome)} </span>
        {outcomeCause(outcome)}
      </p>
      {!isVoid && <Stats items={stats} />}
      {!isVoid && !countsOnline(outcome) && <p class="note">{text.early}</p>}
      <p class="accent" role="status">
        {other && isOpen && newsOf(other)}
      </p>
    </Panel>
  );
}
