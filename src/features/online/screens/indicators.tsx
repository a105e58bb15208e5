// Small things over an online game.
import type { ReadonlySignal } from '@preact/signals';
import { GRACE_MS, type RoomState } from '../../../protocol/messages';
import { EARLY_MS } from '../../../protocol/rewards';
import { Button } from '../../../ui/buttons';
import { words } from '../../../ui/words';
import { namesOf } from './name';

export const Countdown = ({ seconds }: { seconds: ReadonlySignal<number> }) => (
  <p class="countdown" role="timer" aria-live="assertive">
    <b key={seconds.value}>{Math.max(1, seconds.value)}</b>
  </p>
);

/** `digsOutOfTurn` counts digs out of turn: each shakes the chip. */
export function TurnChip({ room, digsOutOfTurn }: { room: RoomState; digsOutOfTurn: number }) {
  const text = words.value.room;
  const isYours = room.turn === room.you;
  const onTurn = room.players[room.turn ?? -1];
  const theirs = onTurn ? text.turnOf(onTurn.nickname) : text.inTurns;
  return (
    <span role="status" class="turn">
      <span
        key={digsOutOfTurn}
        class={`chip ${isYours ? 'urgent' : ''} ${digsOutOfTurn > 0 ? 'shaking' : ''}`}
      >
        {isYours ? text.yourTurn : theirs}
      </span>
    </span>
  );
}

interface StatusProps {
  room: RoomState;
  isReconnecting: boolean;
  ageSeconds: ReadonlySignal<number>;
  onLeave: () => void;
}

/** Says when anyone's connection is down, or the last partner has given up. */
export function StatusCard({ room, isReconnecting, ageSeconds, onLeave }: StatusProps) {
  const text = words.value.room;
  function content() {
    if (!room.matchId || room.outcome) return null;
    if (isReconnecting) {
      return (
        <>
          <p>{text.reconnecting}</p>
          <Button onClick={onLeave}>{text.leave}</Button>
        </>
      );
    }
    const others = room.players.filter(({ isInGame }, seat) => seat !== room.you && isInGame !== false);
    const away = others.filter(({ isOut, awayMs }) => !isOut && awayMs !== null);
    if (others.every(({ isOut }) => isOut))
      return room.kind === 'coop' && !room.players[room.you]?.isOut && <p>{text.alone(namesOf(others))}</p>;
    if (away.length === 0) return null;
    if (room.kind === 'coop') return <p>{`${text.away(namesOf(away))} ${text.playOn}`}</p>;
    const waitMs = Math.max(...away.map(({ awayMs }) => awayMs ?? 0));
    const hasLeftEarly = room.clockMs - (GRACE_MS - waitMs) < EARLY_MS;
    return (
      <p>
        {text.away(namesOf(away))} {hasLeftEarly && text.wontCount}{' '}
        <b class="accent" aria-live="off">
          {text.awayFor(Math.max(0, Math.ceil(waitMs / 1000) - ageSeconds.value))}
        </b>
      </p>
    );
  }
  const shown = content();
  return (
    <div class="cards" role="status">
      {shown && <div class="panel card">{shown}</div>}
    </div>
  );
}
