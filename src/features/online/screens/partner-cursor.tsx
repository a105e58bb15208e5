import type { ReadonlySignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../../core/clamp';
import type { RoomState, SeatState } from '../../../protocol/messages';
import { useShell } from '../../../shell/shell';
import { placeOf } from '../../../shell/wayfinding/geometry';
import { layOutMinimap } from '../../../shell/wayfinding/paint-minimap';
import { insets } from '../../../ui/insets';
import { accentOf, PlayerFlag } from './player-flag';

interface CursorsProps {
  room: RoomState;
  cursors: ReadonlySignal<Readonly<Record<number, number | null>>>;
}

export const PartnerCursors = ({ room, cursors }: CursorsProps) => (
  <>
    {room.players.map((player, seat) => {
      const cell = cursors.value[seat] ?? null;
      const isShown = cell !== null && !player.isOut && player.awayMs === null;
      return isShown && <PartnerCursor key={seat} player={player} cell={cell} />;
    })}
  </>
);

/**
 * It follows the camera frame by frame, and waits at the screen's edge while its cell is beyond. The
 * player's flag marks the same cell on the minimap.
 */
function PartnerCursor({ player, cell }: { player: SeatState; cell: number }) {
  const { picture, wayfinder } = useShell();
  const cursor = useRef<HTMLDivElement>(null);
  const pin = useRef<HTMLDivElement>(null);
  const { color = 0 } = player;
  useLayoutEffect(() => {
    let frame = 0;
    let last = '';
    function place(): void {
      const { x, y, tileWidth } = picture.camera.locate(cell);
      const now = [x, y, tileWidth, wayfinder.overflows.peek()].join();
      if (now === last || !cursor.current || !pin.current) return;
      const { top, right, bottom, left } = insets.peek();
      const isInSight = x >= 0 && x < innerWidth - 30 && y >= top && y < innerHeight - 30;
      // On the cell's corner, where it hides no digit; at an edge, beside the others who wait there.
      const { xx, xy, yx, yy } = picture.camera.mapping();
      const apart = 14 * color;
      const [across, down] = isInSight
        ? [x + (xx + yx) / 2 - 7, y + (xy + yy) / 2 - 8]
        : [
            clamp(x, left + apart, innerWidth - right - 36 - apart),
            clamp(y, top + apart, innerHeight - Math.max(bottom, 60) - 36 - apart),
          ];
      cursor.current.style.transform = `translate(${Math.round(across)}px, ${Math.round(down)}px)`;
      cursor.current.classList.toggle('flipped', x > innerWidth - 160);
      const minimap = wayfinder.minimap();
      pin.current.hidden = !minimap;
      // The minimap appears a frame after the field overflows.
      if (minimap || !wayfinder.overflows.peek()) last = now;
      if (!minimap) return;
      const view = picture.view.peek();
      const { mapping } = layOutMinimap(xy / xx, view, Math.min(innerWidth, innerHeight));
      const spot = placeOf(mapping, view, cell);
      pin.current.style.transform = `translate(${minimap.left + spot.x}px, ${minimap.top + spot.y}px)`;
    }
    function follow(): void {
      place();
      frame = requestAnimationFrame(follow);
    }
    follow();
    return () => cancelAnimationFrame(frame);
  }, [cell, color]);
  return (
    <>
      <div class="partner-cursor" style={accentOf(color)} ref={cursor} aria-hidden="true">
        <i>
          {player.nickname.slice(0, 2)}
          <span>{player.nickname.slice(2)}</span>
        </i>
      </div>
      <div class="partner-pin" style={accentOf(color)} ref={pin} aria-hidden="true">
        <PlayerFlag color={color} />
      </div>
    </>
  );
}
