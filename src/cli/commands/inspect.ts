import { difficultyOf, type Layout } from '../../core/layout';
import { fold, layoutOf } from '../../core/record';
import { MAX_FILE_BYTES, readFile } from '../../formats/files';
import type { ImportedReplay } from '../../formats/replays/mouse-replay';
import { describeMismatch, describeProblem } from '../../locales/en';
import { BadInput } from '../../server/bad-input';
import type { Position } from '../../solver/position';
import { probabilitiesOf } from '../../solver/probabilities';
import { type CliCommand, readArguments } from '../command';
import { bytesAt } from '../read-file';

const UNSOLVABLE = {
  contradiction: 'the position is contradictory: no layout fits its numbers and its count of mines',
  'too-hard': "the position is past the solver's work limit",
};

export const inspect: CliCommand = {
  usage: 'inspect FILE',
  summary: 'Describes a board, a replay or a position as JSON.',
  async run(args, print, warn) {
    const [path] = readArguments(args, [], 1).words;
    if (path === undefined) throw new BadInput('inspect needs a file');
    const opened = readFile(await bytesAt(path, MAX_FILE_BYTES));
    if (!opened.ok) throw new BadInput(`${path}: ${describeProblem(opened.problem)}`);

    const file = opened.value;
    if (file.kind === 'replay' && file.mismatch) warn(describeMismatch(file.mismatch));
    if (file.kind === 'position') return print(JSON.stringify(positionFacts(file.position, path)));
    return print(JSON.stringify(file.kind === 'board' ? boardFacts(file.layout) : replayFacts(file)));
  },
};

function boardFacts(layout: Layout) {
  return { width: layout.width, height: layout.height, mines: layout.mines.length, ...difficultyOf(layout) };
}

function replayFacts({ record, durationMs, mismatch }: ImportedReplay) {
  const { width, height, mineCount } = record.setup;
  const layout = layoutOf(record);
  const phase = fold(record)?.phase;
  return {
    ...(layout ? boardFacts(layout) : { width, height, mines: mineCount }),
    result: phase === 'won' || phase === 'lost' ? phase : 'unfinished',
    seconds: durationMs / 1000,
    ...(mismatch && { warning: describeMismatch(mismatch) }),
  };
}

function positionFacts(position: Position, path: string) {
  const { width, height, mineCount } = position;
  const solved = probabilitiesOf(position);
  if (!solved.ok) throw new BadInput(`${path}: ${UNSOLVABLE[solved.problem.code]}`);
  // Digits past the tenth are rounding noise, and would show a half as 0.49999999999999994.
  const cells = Array.from(solved.value, (risk) => (risk < 0 ? null : Number(risk.toPrecision(10))));
  const probabilities = Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width));
  return { width, height, mines: mineCount, probabilities };
}
