import { PLAYER_COLORS } from '../../../core/player-colors';

/** A style that makes a player's colour the accent. */
export const accentOf = (color = 0) => ({ '--accent': PLAYER_COLORS[color]?.fill });

/** A player's flag, as it stands on the field. It takes the accent's colour. */
export const PlayerFlag = ({ color = 0 }: { color?: number }) => (
  <svg class="player-flag" viewBox="-3 -3 35 32" aria-hidden="true">
    <path d="M0 0V27" />
    <path d={PLAYER_COLORS[color]?.shape} />
  </svg>
);
