// What each seat is told of its room.
import type { RoomOptions, RoomReport, RoomState } from '../../protocol/messages';
import type { OnlineMatch } from './match';
import type { Seat } from './seat';

interface RoomFacts {
  options: RoomOptions;
  code: string | null;
  stage: RoomState['stage'];
  match: OnlineMatch | null;
  clockMs: number;
  seats: Seat[];
  mayStart: (seat: Seat) => boolean;
}

/** A seat that has no part in the present game is shown a room that waits. */
export function sendStates({ options, code, stage, match, clockMs, seats, mayStart }: RoomFacts): void {
  const isCoop = options.kind === 'coop';
  const players = seats.map(({ state, color, part }) =>
    isCoop ? { ...state, color, isInGame: part !== null } : state,
  );
  const isDecided = match?.isShared && match.isOver;
  const team = isDecided && { team: match.players.map(({ contribution }) => contribution) };
  seats.forEach((seat, you) => {
    const outcome = seat.outcome && seat.outcome !== 'saving' ? { ...seat.outcome, ...team } : null;
    const game =
      match && seat.part
        ? { stage, clockMs, matchId: match.id, turn: match.turn }
        : { stage: 'waiting' as const, clockMs: 0, matchId: null, turn: null };
    seat.connection?.send({
      type: 'room',
      state: { ...options, code, players, you, ...game, outcome, ...(mayStart(seat) && { mayStart: true }) },
    });
  });
}

export const fieldsReport = ({ views, flagColors, isShared }: OnlineMatch): RoomReport => ({
  type: 'fields',
  views,
  ...(isShared && { flagColors: flagColors.entries }),
});
