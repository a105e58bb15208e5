import { apply } from '../../core/apply';
import { type Action, type Move, newGame, PLAIN_RULES } from '../../core/game';
import { cellAt, distanceSquared } from '../../core/grid';
import { PRESETS } from '../../core/levels';
import type { GameRecord } from '../../core/record';
import { viewOf } from '../../core/view';
import type { FieldServices } from '../../shell/field/live-field';
import { nextMoves } from '../../solver/bot';

const SEED = 7;
const SETUP = { ...PRESETS.extreme, rules: PLAIN_RULES };
const FIRST = cellAt(SETUP, 15, 12);
const MOVES_BEFORE_BLAST = 70;

/** A game to watch for `ms`, which ends early enough for its fireworks or its blast to be seen. */
export interface ScriptedGame {
  record: GameRecord;
  ms: number;
}

const ENDING_MS = 5000;

function spreadOver(actions: Action[], ms: number): ScriptedGame {
  const log = actions.map((action, index) => ({
    at: Math.round((index * (ms - ENDING_MS)) / actions.length),
    action,
  }));
  return { record: { setup: SETUP, log }, ms };
}

/** One minute, the same on every device: an Extreme game that is lost, and then one that is won. */
export async function scriptGames(fields: FieldServices): Promise<ScriptedGame[]> {
  const { mines } = await fields.generateMines(PRESETS.extreme, FIRST, true, SEED);
  const actions: Action[] = [];
  let game = newGame(SETUP);
  let last = FIRST;
  let pending: Action[] = [
    { kind: 'lay', mines, lanterns: [] },
    { kind: 'dig', cell: FIRST },
  ];
  const byDistance = (a: Move, b: Move) =>
    distanceSquared(SETUP, a.cell, last) - distanceSquared(SETUP, b.cell, last);
  while (pending.length > 0) {
    for (const action of pending) {
      game = apply(game, action)?.game ?? game;
      actions.push(action);
      if ('cell' in action) last = action.cell;
    }
    pending = game.phase === 'playing' ? nextMoves(viewOf(game)).sort(byDistance).slice(0, 1) : [];
  }

  const mistake = actions.findIndex((action, index) => index >= MOVES_BEFORE_BLAST && action.kind === 'mark');
  const blast: Action = { kind: 'dig', cell: (actions[mistake] as Move).cell };
  return [spreadOver([...actions.slice(0, mistake), blast], 18_000), spreadOver(actions, 42_000)];
}
