import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { areaOf } from '../../../core/grid';
import type { View } from '../../../core/view';
import type { RoomState } from '../../../protocol/messages';
import { measureInsets, useInset } from '../../../ui/insets';
import { Meter } from '../../../ui/meter';
import { words } from '../../../ui/words';
import { Name } from './name';

interface PlayersProps {
  room: RoomState;
  own: View;
  rival: View;
  /** Whether the rival's field may take a side of the screen, where there is room for that. */
  isWide: boolean;
  /** The rival's field. */
  children: ComponentChildren;
}

/** Who duels, and how far each has got. The other player comes first, as their field does. */
export function Players({ room, own, rival, isWide, children }: PlayersProps) {
  const text = words.value.match;
  const hasScore = room.players.some(({ wins }) => wins > 0);
  useLayoutEffect(measureInsets, [isWide]);
  return (
    <section class={`players duel ${isWide ? 'wide' : ''}`} aria-label={text.players} ref={useInset()}>
      {children}
      <ul>
        {[1 - room.you, room.you].map((place) => {
          const player = room.players[place];
          if (!player) return null;
          const isYou = place === room.you;
          const view = isYou ? own : rival;
          const safe = areaOf(view) - view.mineCount;
          const isGone = player.hasLeft || player.awayMs !== null;
          return (
            <li key={place} class={`${isYou ? 'you' : 'other'} ${isGone ? 'gone' : ''}`}>
              <Name {...player} isYou={isYou} />
              {hasScore && (
                <b class="room-wins">
                  <span class="visually-hidden">{text.roomWins}: </span>
                  {player.wins}
                </b>
              )}
              <Meter label={text.cleared(player.nickname)} done={safe - view.safeLeft} goal={safe} />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
