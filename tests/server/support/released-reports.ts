// The reports of protocol 1 as its first pages read them. They skip fields that they do not know, but no value.
import * as v from 'valibot';

const number = v.number();
const maybe = v.nullable;
const flags = (...names) => Object.fromEntries(names.map((name) => [name, v.boolean()]));
const numbers = (...names) => Object.fromEntries(names.map((name) => [name, number]));
const phase = v.picklist(['ready', 'playing', 'won', 'lost']);
const report = (type, entries) => v.object({ type: v.literal(type), ...entries });

export const ReleasedOutcome = v.object({
  cause: v.picklist(['cleared', 'mine', 'resigned', 'dropped', 'void']),
  ...flags('won', 'own'),
  ...numbers('timeMs', 'coins', 'points'),
});

const State = v.pipe(
  v.object({
    kind: v.picklist(['duel', 'coop']),
    level: v.picklist(['beginner', 'amateur', 'pro', 'extreme']),
    turns: v.boolean(),
    code: maybe(v.string()),
    stage: v.picklist(['waiting', 'countdown', 'playing', 'over']),
    matchId: maybe(v.string()),
    players: v.array(
      v.object({
        nickname: v.string(),
        awayMs: maybe(number),
        ...numbers('rankPoints', 'wins'),
        ...flags('hasLeft', 'isOut', 'wantsRematch'),
      }),
    ),
    ...numbers('you', 'clockMs'),
    turn: maybe(number),
    outcome: maybe(ReleasedOutcome),
  }),
  v.check(({ players, you, turn }) => you in players && (turn ?? you) in players, 'an index names no seat'),
  // Such a page would show neither a game nor a way to the next one.
  v.check(({ stage, outcome }) => stage !== 'over' || outcome !== null, 'a game is over with no outcome'),
  v.check(({ stage, matchId }) => (stage === 'waiting') === (matchId === null), 'a game has no id'),
);

const EVENTS = ['opened', 'marked', 'chorded', 'refused', 'won', 'lost'];

export const ReleasedReport = v.variant('type', [
  report('room', { state: State }),
  report('fields', {
    views: v.array(
      v.object({
        phase,
        tiles: v.instance(Uint8Array),
        ...numbers('width', 'height', 'mineCount', 'safeLeft'),
      }),
    ),
  }),
  report('change', {
    field: v.picklist([0, 1]),
    patch: v.object({ phase, tiles: v.array(number), ...numbers('minesLeft', 'safeLeft') }),
    events: v.array(v.object({ type: v.picklist(EVENTS) })),
    by: maybe(v.object(numbers('seat', 'serial'))),
  }),
  report('refused', {
    serial: number,
    reason: v.picklist(['not-playing', 'not-your-turn', 'no-such-cell', 'too-fast']),
  }),
  report('cursor', { cell: maybe(number) }),
]);
