import type { FileProblem } from './files';
import type { Mismatch } from './rawvf';

export const describeMismatch = ({ stated, played }: Mismatch): string =>
  `the file says that the game was ${stated}, but its moves leave it ${played}; the recording may be cut short, or use rules that are not supported`;

/** One line of English, for the command line. */
export function describeProblem(problem: FileProblem): string {
  switch (problem.code) {
    case 'too-large':
      return `the file is over the limit of ${problem.megabytes} MB`;
    case 'too-many-lines':
      return `the file is over the limit of ${problem.limit} lines`;
    case 'empty':
      return 'the file is empty';
    case 'unknown-format':
      return 'not a board (MBF), a replay (RAWVF or ISO MINES) or a position (.mine)';
    case 'damaged':
      return 'the JSON is damaged, or is not an ISO MINES replay';
    case 'bad-value':
      return `the replay has a missing or bad value at ${problem.path}`;
    case 'impossible-moves':
      return "the replay's log has no layout, or has a move that the rules do not allow";
    case 'newer':
      return 'the replay is from a newer release of ISO MINES';
    case 'other-kind':
      return 'the JSON is not an ISO MINES replay';
    case 'side':
      return `the field must be from ${problem.min}x${problem.min} to ${problem.max}x${problem.max}`;
    case 'shape':
      return `the field must fit in ${problem.shortSide}x${problem.longSide}`;
    case 'one-cell':
      return 'a field of one cell has no room for both a mine and a safe cell';
    case 'mines':
      return `a field of this size must have from ${problem.min} to ${problem.max} mines`;
    case 'board-length':
      return `the board's header calls for ${problem.expected} bytes, but there are ${problem.found}`;
    case 'mine-outside':
      return `the mine at ${problem.x},${problem.y} is outside the field`;
    case 'mine-twice':
      return `the mine at ${problem.x},${problem.y} is listed twice`;
    case 'row-count':
      return `expected ${problem.expected} rows, found ${problem.found}`;
    case 'row-length':
      return `line ${problem.line}: expected a row of ${problem.expected} cells, found ${problem.found}`;
    case 'cell-letter':
      return `line ${problem.line}: "${problem.letter}" is not a cell`;
    case 'impossible-number':
      return `line ${problem.line}: a ${problem.number} has too few closed neighbours for its mines`;
    case 'no-board':
      return 'the replay has no "Board:" with rows under it';
    case 'header-value':
      return `line ${problem.line}: ${problem.key} must be a whole number above 0`;
    case 'mine-count':
      return `the header says ${problem.expected} mines, but the board has ${problem.found}`;
    case 'event':
      return `line ${problem.line}: expected an event such as "1.25 lc (40 72)"`;
    case 'too-many-moves':
      return `the replay is over the limit of ${problem.limit} moves`;
  }
}
