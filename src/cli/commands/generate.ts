import { GRADES, type Grade } from '../../core/grades';
import { cellAt, columnOf, contains, rowOf } from '../../core/grid';
import {
  allowsNoGuess,
  type Field,
  MAX_NO_GUESS_PERCENT,
  PRESET_IDS,
  PRESETS,
  randomFieldProblem,
} from '../../core/levels';
import { randomSeed, seededRandom } from '../../core/random';
import { readSize } from '../../formats/size';
import { describeProblem } from '../../locales/en';
import { BadInput, readInteger } from '../../server/bad-input';
import { generateGraded, generateNoGuess } from '../../solver/generate';
import { type CliCommand, readArguments } from '../command';

const LEVELS = `${PRESET_IDS.join(', ')} or WxHxM`;
const MAX_COUNT = 1_000_000;

export const generate: CliCommand = {
  usage: 'generate --level L [--count N] [--seed S] [--first X,Y] [--grade easy|tricky|hard]',
  summary: `Prints no-guess fields as JSON lines. L is ${LEVELS}.`,
  async run(args, print) {
    const { options } = readArguments(args, ['level', 'count', 'seed', 'first', 'grade']);
    const field = readLevel(options.level);
    const first = readFirst(options.first, field);
    const grade = readGrade(options.grade);
    const count = readInteger('--count', options.count ?? '1', 1, MAX_COUNT);
    const seed = options.seed ?? String(randomSeed(Math.random));
    const random = seededRandom(
      readInteger('--seed', seed, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER),
    );

    const { width, height } = field;
    const pairOf = (cell: number) => [columnOf(field, cell), rowOf(field, cell)];
    for (let made = 0; made < count; made++) {
      const mines = grade
        ? generateGraded(field, first, grade, random)
        : generateNoGuess(field, first, random);
      if (!mines) {
        const advice = grade ? 'another grade or count of mines' : 'fewer mines';
        throw new BadInput(
          `gave up: found no ${grade ?? 'no-guess'} field within the work limit; try ${advice}`,
        );
      }
      await print(JSON.stringify({ width, height, first: pairOf(first), mines: mines.map(pairOf) }));
    }
  },
};

function readLevel(text: string | undefined): Field {
  if (text === undefined) throw new BadInput(`generate needs --level: ${LEVELS}`);
  const preset = PRESET_IDS.find((id) => id === text.toLowerCase());
  if (preset) return PRESETS[preset];

  const field = readSize(text);
  if (!field) throw new BadInput(`--level must be ${LEVELS}, not "${text}"`);
  const problem = randomFieldProblem(field);
  if (problem) throw new BadInput(`--level ${text}: ${describeProblem(problem)}`);
  if (allowsNoGuess(field)) return field;
  throw new BadInput(`--level ${text}: a no-guess field has at most ${MAX_NO_GUESS_PERCENT}% mines`);
}

function readGrade(text: string | undefined): Grade | undefined {
  const grade = GRADES.find((each) => each === text?.toLowerCase());
  if (grade || text === undefined) return grade;
  throw new BadInput(`--grade must be one of ${GRADES.join(', ')}, not "${text}"`);
}

function readFirst(text: string | undefined, field: Field): number {
  const { width, height } = field;
  if (text === undefined) return cellAt(field, Math.floor(width / 2), Math.floor(height / 2));
  const [, x = -1, y = -1] = /^(\d+), ?(\d+)$/.exec(text)?.map(Number) ?? [];
  if (contains(field, x, y)) return cellAt(field, x, y);
  throw new BadInput(`--first must be X,Y from 0,0 to ${width - 1},${height - 1}, not "${text}"`);
}
