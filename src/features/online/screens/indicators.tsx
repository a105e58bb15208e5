// Small things over an online game.
import type { ReadonlySignal } from '@preact/signals';
import { useEffect, useRef } from 'preact/hooks';
import { clamp } from '../../../core/clamp';
import type { CellOnScreen } from '../../../core/surface';
import type { RoomState } from '../../../protocol/messages';
import { Button } from '../../../ui/buttons';
import { words } from '../../../ui/words';

export const Countdown = ({ seconds }: { seconds: ReadonlySignal<number> }) => (
  <p class="countdown" role="timer" aria-live="assertive">
    <b key={seconds.value}>{Math.max(1, seconds.value)}</b>
  </p>
);

/** `digsOutOfTurn` counts digs out of turn: each shakes the chip. */
export function TurnChip({ room, digsOutOfTurn }: { room: RoomState; digsOutOfTurn: number }) {
  const text = words.value.room;
  const isYours = room.turn === room.you;
  const theirs = text.theirTurn[room.turn === null ? 'start' : 'playing'];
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

/** Says when either player's connection is down, or a partner has given up. */
export function StatusCard({ room, isReconnecting, ageSeconds, onLeave }: StatusProps) {
  const text = words.value.room;
  const other = room.matchId && !room.outcome ? room.players[1 - room.you] : undefined;
  function content() {
    if (isReconnecting && other) {
      return (
        <>
          <p>{text.reconnecting}</p>
          <Button onClick={onLeave}>{text.leave}</Button>
        </>
      );
    }
    if (other?.isOut) return room.kind === 'coop' && <p>{text.alone(other.nickname)}</p>;
    if (!other || other.awayMs === null) return null;
    return (
      <p>
        {text.away(other.nickname)}{' '}
        <b class="accent" aria-live="off">
          {text.awayFor(Math.max(0, Math.ceil(other.awayMs / 1000) - ageSeconds.value))}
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

interface CursorProps {
  nickname: string;
  cell: number | null;
  locate: (cell: number) => CellOnScreen;
}

/** It follows the camera frame by frame, and waits at the screen's edge while its cell is beyond. */
export function PartnerCursor({ nickname, cell: at, locate }: CursorProps) {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (at === null) return;
    let frame = 0;
    let last = '';
    function follow(): void {
      const { x, y, tileWidth } = locate(at as number);
      const within = (value: number, max: number) => Math.round(clamp(value, 0, max));
      // Off the middle, so that the digit stays readable.
      const next = `${within(x + tileWidth * 0.18, innerWidth - 24)}px, ${within(y + tileWidth * 0.06, innerHeight - 40)}px`;
      if (next !== last && ref.current) {
        ref.current.style.transform = `translate(${next})`;
        ref.current.classList.toggle('flipped', x > innerWidth - 140);
      }
      last = next;
      frame = requestAnimationFrame(follow);
    }
    follow();
    return () => cancelAnimationFrame(frame);
  }, [at, locate]);
  return (
    at !== null && (
      <div class="partner-cursor" ref={ref} aria-hidden="true">
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <path d="M2 2l16 6.5-7 2.5-2.5 7z" />
        </svg>
        <span>{nickname}</span>
      </div>
    )
  );
}
