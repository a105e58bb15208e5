import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CALL_MS, capacityOf, type MatchOutcome, type RoomState } from '../../../protocol/messages';
import { countsOnline } from '../../../protocol/rewards';
import { Button } from '../../../ui/buttons';
import { CopyBox } from '../../../ui/copy-box';
import { useFocusOnMainButton } from '../../../ui/focus';
import { useInset } from '../../../ui/insets';
import { formatTime } from '../../../ui/numbers';
import { Stats } from '../../../ui/stats';
import { words } from '../../../ui/words';
import { outcomeCause, outcomeTitle } from '../outcome-words';
import { namesOf } from './name';
import { Gathering, TeamTable } from './team';

const START_DELAY_MS = 1500;

interface PanelProps {
  title: ComponentChildren;
  kind: string;
  footer: ComponentChildren;
  children: ComponentChildren;
}

/** Like solo play's result, it covers one edge and leaves the field in sight. */
export function Panel({ title, kind, footer, children }: PanelProps) {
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
  onCommand: (type: 'rematch' | 'start') => void;
  onCancel: () => void;
  /** What there is to do while waiting in a queue. */
  offers: ComponentChildren;
}

export function WaitingPanel(props: WaitingProps) {
  const { room, link, isReconnecting, onCancel, offers } = props;
  const text = words.value.room;
  if (capacityOf(room) > 2) return <GatheringPanel {...props} />;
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
      ) : other ? (
        <p class="note">
          {other.isAside ? words.value.queue.calling(CALL_MS / 1000) : words.value.lobby.rules[room.kind]}
        </p>
      ) : (
        offers
      )}
    </Panel>
  );
}

/** A room for more than two, before its first game, or to a player who has no part in the present one. */
function GatheringPanel({ room, link, isReconnecting, onCommand, onCancel }: WaitingProps) {
  const text = words.value.room;
  const held = room.players.filter(({ hasLeft }) => !hasLeft);
  const isSittingOut = !room.players[room.you]?.wantsRematch;
  const hasPlayed = room.players.some(({ isInGame }) => isInGame);
  const isAlone = held.filter(({ awayMs }) => awayMs === null).length < 2 && room.you === 0 && !hasPlayed;
  function status(): string {
    if (isReconnecting) return text.reconnecting;
    if (isSittingOut) return text.group.sittingOut;
    if (isAlone) return text.group.alone;
    if (room.mayStart) return text.group.mayStart;
    return hasPlayed ? text.group.nextGame : text.group.hostStarts(held[0]?.nickname ?? '');
  }
  const footer = (
    <>
      <Button onClick={onCancel}>{held.length > 1 ? text.leave : text.cancel}</Button>
      {(isSittingOut || isAlone || room.mayStart) && (
        <Button
          kind="primary"
          disabled={isAlone || isReconnecting}
          onClick={() => onCommand(isSittingOut ? 'rematch' : 'start')}
        >
          {isSittingOut ? words.value.lobby.join : text.group.start}
        </Button>
      )}
    </>
  );
  const title = (
    <>
      <span class="spinner" /> {text.group.title} <b class="room-code">{room.code}</b>
    </>
  );
  return (
    <Panel title={title} kind="waiting group" footer={footer}>
      <Gathering room={room} />
      <p class={isReconnecting ? 'accent' : 'note'} role="status">
        {status()}
      </p>
      {held.length < capacityOf(room) && <CopyBox label={text.group.link} value={link} />}
    </Panel>
  );
}

/** How a game ended, what it paid, and in co-op who did what. `nickname` is the reader's own. */
export function OutcomeDetails({ outcome, nickname }: { outcome: MatchOutcome; nickname?: string }) {
  const text = words.value.room;
  const isVoid = outcome.cause === 'void';
  const stats: [string, string][] = [[text.time, formatTime(outcome.timeMs)]];
  if (outcome.points > 0)
    stats.push([words.value.online.coins, `+${outcome.coins}`], [text.points, `+${outcome.points}`]);
  return (
    <>
      <p role="alert">
        <span class="visually-hidden">{outcomeTitle(outcome)} </span>
        {outcomeCause(outcome)}
      </p>
      {!isVoid && outcome.team && <TeamTable team={outcome.team} nickname={nickname} />}
      {!isVoid && <Stats items={stats} />}
      {!isVoid && !countsOnline(outcome) && <p class="note">{text.early}</p>}
      {outcome.team && outcome.won && outcome.points === 0 && <p class="note">{text.team.unpaid}</p>}
    </>
  );
}

interface OutcomeProps {
  room: RoomState;
  outcome: MatchOutcome;
  /** Whether the room still takes commands. */
  isOpen: boolean;
  onCommand: (type: 'rematch' | 'start') => void;
  onLeave: () => void;
}

export function OutcomePanel({ room, outcome, isOpen, onCommand, onLeave }: OutcomeProps) {
  const text = words.value.room;
  const you = room.players[room.you];
  const others = room.players.filter((player) => player !== you);
  const staying = others.filter(({ hasLeft }) => !hasLeft);
  // The last one in a group's room may gather another group.
  const hasCompany = staying.length > 0 || capacityOf(room) > 2;
  const canAsk = isOpen && room.stage === 'over' && hasCompany && outcome.cause !== 'void';
  const hasAsked = canAsk && you?.wantsRematch;

  function news(): string | false {
    const playing = staying.filter(({ isOut, isInGame }) => isInGame && !isOut);
    const asking = staying.filter(({ wantsRematch }) => wantsRematch);
    const left = others.filter(({ hasLeft }) => hasLeft);
    if (room.kind === 'coop' && playing.length > 0) return text.playsOn(namesOf(playing));
    if (hasAsked && staying.length > 1)
      return text.group.waitingFor(namesOf(staying.filter((player) => !asking.includes(player))));
    if (asking.length > 0) return text.wantsRematch(namesOf(asking));
    return left.length > 0 && text.hasLeft(namesOf(left));
  }
  // A team's table may scroll, so its news stands by the buttons.
  const status = isOpen && (
    <p class="accent room-news" role="status">
      {news()}
    </p>
  );
  const footer = (
    <>
      {outcome.team && status}
      <Button onClick={onLeave}>{text.leave}</Button>
      {hasAsked && room.mayStart ? (
        <StartButton onClick={() => onCommand('start')} />
      ) : (
        <Button kind="primary" disabled={!canAsk || hasAsked} onClick={() => onCommand('rematch')}>
          {hasAsked ? text.asked : text.rematch[room.kind]}
        </Button>
      )}
    </>
  );
  const kind = `${outcome.won && countsOnline(outcome) ? 'won' : 'lost'} ${outcome.team ? 'with-team' : ''}`;
  return (
    <Panel title={outcomeTitle(outcome)} kind={kind} footer={footer}>
      <OutcomeDetails outcome={outcome} nickname={you?.nickname} />
      {!outcome.team && status}
    </Panel>
  );
}

/** It takes the place of "Play again", so it waits a little: a second press on that must leave nobody behind. */
function StartButton({ onClick }: { onClick: () => void }) {
  const text = words.value.room;
  const [isEnabled, setEnabled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setEnabled(true), START_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Button kind="primary" disabled={!isEnabled} onClick={onClick}>
      {text.group.startNow}
    </Button>
  );
}
