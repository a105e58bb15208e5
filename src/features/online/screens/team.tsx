// Who plays co-op together: before a game, during it and in its result.
import { type Contribution, capacityOf, type RoomState, type SeatState } from '../../../protocol/messages';
import { Icon } from '../../../ui/icons';
import { useInset } from '../../../ui/insets';
import { words } from '../../../ui/words';
import { Name } from './name';
import { accentOf, PlayerFlag } from './player-flag';

const isAbsent = ({ hasLeft, awayMs }: SeatState) => hasLeft || awayMs !== null;

/** A group's seats while it gathers, the free ones too. */
export function Gathering({ room }: { room: RoomState }) {
  const text = words.value.room;
  const held = room.players.filter(({ hasLeft }) => !hasLeft);
  return (
    <ul class="gathering" aria-label={words.value.match.players} aria-live="polite">
      {held.map((player) => (
        <li key={player.color} class={isAbsent(player) ? 'gone' : ''} style={accentOf(player.color)}>
          <PlayerFlag color={player.color} />
          <Name {...player} isYou={player === room.players[room.you]} />
        </li>
      ))}
      {Array.from({ length: capacityOf(room) - held.length }, (_, place) => (
        <li key={`free ${place}`} class="free">
          {text.freeSeat}
        </li>
      ))}
    </ul>
  );
}

export function TeamBar({ room }: { room: RoomState }) {
  const shown = room.players.filter(({ isInGame }) => isInGame);
  return (
    <section
      class={`players coop of-${shown.length}`}
      aria-label={words.value.match.players}
      ref={useInset()}
    >
      <ul>
        {shown.map((player) => {
          const seat = room.players.indexOf(player);
          const isYou = seat === room.you;
          const isGone = isAbsent(player) || (player.isOut && room.stage !== 'over');
          return (
            <li
              key={seat}
              class={`${isYou ? 'you' : 'other'} ${isGone ? 'gone' : ''} ${room.turn === seat ? 'on-turn' : ''}`}
              style={accentOf(player.color)}
            >
              <PlayerFlag color={player.color} />
              <Name {...player} isYou={isYou} />
              {isYou && <small>{words.value.match.you}</small>}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

/** `nickname` is the reader's own. */
export function TeamTable({ team, nickname }: { team: Contribution[]; nickname?: string }) {
  const text = words.value.room.team;
  const allCells = team.reduce((sum, { cells }) => sum + cells, 0) || 1;
  return (
    <table class="table team">
      <thead>
        <tr>
          <th scope="col">{words.value.lobby.player}</th>
          <th scope="col">{text.cells}</th>
          <th scope="col">{text.flags}</th>
        </tr>
      </thead>
      <tbody>
        {team.map((player) => {
          const ending = player.ending && text.endings[player.ending];
          const style = { ...accentOf(player.color), '--share': `${(100 * player.cells) / allCells}%` };
          return (
            <tr key={player.nickname} class={player.nickname === nickname ? 'you' : ''} style={style}>
              <th scope="row">
                <span>
                  <PlayerFlag color={player.color} />
                  <b>{player.nickname}</b>{' '}
                  {ending && (
                    <small class={player.ending ?? ''}>
                      {player.ending === 'mine' && <Icon name="mine" />}
                      {ending}
                    </small>
                  )}
                </span>
              </th>
              <td>{player.cells}</td>
              <td>{player.flags}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
