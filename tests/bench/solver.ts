// The generator's bias and the solver's speed: on Extreme, and for the grades on every level. See docs/solver.md.
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { GRADES } from '../../src/core/grades';
import { cellAt } from '../../src/core/grid';
import { difficultyOf, randomMines } from '../../src/core/layout';
import { PRESETS } from '../../src/core/levels';
import { sample, seededRandom } from '../../src/core/random';
import { nextMoves } from '../../src/solver/bot';
import { generateGraded, generateNoGuess } from '../../src/solver/generate';
import { probabilitiesOf } from '../../src/solver/probabilities';
import { onBorder, stuckPositions } from '../support/positions';

const FIELD = PRESETS.extreme;
const FIRST = cellAt(FIELD, 15, 12);
const FIELDS = 1000;
const GRADED_FIELDS = 500;
const POSITIONS = 500;
const WARM_UPS = 30;

const { values } = parseArgs({ options: { peer: { type: 'string' } } });
const peer = values.peer ? await import(pathToFileURL(values.peer).href) : null;
const random = seededRandom(1);

const mean = (numbers) => numbers.reduce((sum, each) => sum + each, 0) / numbers.length;
const quantile = (numbers, share) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length * share)];

/** Adds the job's CPU time in milliseconds to `times`. */
async function timed(times, job) {
  const start = process.cpuUsage();
  const result = await job();
  const { user, system } = process.cpuUsage(start);
  times.push((user + system) / 1000);
  return result;
}

function check(name, value, limit) {
  const met = Math.abs(value) <= limit;
  console.log(`${met ? 'ok  ' : 'FAIL'} ${name}: ${value.toPrecision(2)} (limit ${limit})`);
  if (!met) process.exitCode = 1;
}

function shapeOf(name, layouts) {
  const bbbv = mean(layouts.map((mines) => difficultyOf({ ...FIELD, mines }).bbbv));
  const border = 100 * mean(layouts.flat().map((cell) => Number(onBorder(FIELD, cell))));
  console.log(`${name}: mean 3BV ${bbbv.toFixed(1)}, ${border.toFixed(2)}% of mines on the border`);
  return { bbbv, border };
}

function speedOf(name, times) {
  const [median, p95] = [0.5, 0.95].map((share) => quantile(times.slice(WARM_UPS), share));
  console.log(`${name}: median ${median.toFixed(2)} ms, p95 ${p95.toFixed(2)} ms`);
  return { median, p95 };
}

async function generation() {
  const [ours, theirs, ourTimes, theirTimes] = [[], [], [], []];
  for (let round = 0; round < WARM_UPS + FIELDS; round++) {
    ours.push(await timed(ourTimes, () => generateNoGuess(FIELD, FIRST, random)));
    if (peer) theirs.push((await timed(theirTimes, () => peer.generate(FIELD, FIRST)))());
  }
  const uniform = shapeOf(
    'Uniform fields',
    Array.from({ length: 10 * FIELDS }, () => randomMines(FIELD, FIRST, random)),
  );
  const shape = shapeOf('No-guess fields', ours.slice(WARM_UPS));
  check('3BV against uniform, %', 100 * (shape.bbbv / uniform.bbbv - 1), 3);
  check('border share against uniform, points', shape.border - uniform.border, 1.5);
  const speed = speedOf('Generation', ourTimes);
  if (!peer) return;
  shapeOf("The peer's fields", theirs.slice(WARM_UPS));
  const peerSpeed = speedOf("The peer's generation", theirTimes);
  check('ratio of medians', speed.median / peerSpeed.median, 0.5);
  check('ratio of p95s', speed.p95 / peerSpeed.p95, 0.5);
}

async function probabilities() {
  const positions = Array.from({ length: WARM_UPS + POSITIONS }, () => {
    const stuck = [...stuckPositions(FIELD, randomMines(FIELD, FIRST, random), FIRST, random)];
    return sample(stuck, 1, random);
  }).flat();

  const [ourTimes, theirTimes] = [[], []];
  let difference = 0;
  for (const position of positions) {
    const { value: risks } = await timed(ourTimes, () => probabilitiesOf(position));
    if (!risks) throw new Error('a position from ordinary play was past the work limit');
    if (!peer) continue;
    const known = nextMoves(position).map(({ cell }) => cell);
    for (const [cell, risk] of await timed(theirTimes, peer.probabilities(position, known))) {
      difference = Math.max(difference, Math.abs(risk - risks[cell]));
    }
  }
  const speed = speedOf('Probabilities', ourTimes);
  if (!peer) return;
  check('ratio of medians', speed.median / speedOf("The peer's probabilities", theirTimes).median, 0.5);
  check('largest difference in a probability', difference, 1e-6);
}

async function grades(level, field) {
  const first = cellAt(field, field.width >> 1, field.height >> 1);
  const bbbvOf = (layouts) => mean(layouts.map((mines) => difficultyOf({ ...field, mines }).bbbv));
  const uniform = bbbvOf(Array.from({ length: 4 * GRADED_FIELDS }, () => randomMines(field, first, random)));
  const plainTimes = [];
  const runs = GRADES.map((grade) => ({ grade, times: [], layouts: [] }));
  for (let round = 0; round < WARM_UPS + GRADED_FIELDS; round++) {
    await timed(plainTimes, () => generateNoGuess(field, first, random));
    for (const { grade, times, layouts } of runs)
      layouts.push(await timed(times, () => generateGraded(field, first, grade, random)));
  }
  const plain = speedOf(`${level}, no grade`, plainTimes);
  for (const { grade, times, layouts } of runs) {
    if (layouts.includes(null)) throw new Error(`gave up on a ${grade} ${level} field`);
    check('times the median with no grade', speedOf(`${level}, ${grade}`, times).median / plain.median, 50);
    console.log(
      `     mean 3BV ${bbbvOf(layouts).toFixed(1)}, against ${uniform.toFixed(1)} on uniform fields`,
    );
  }
}

await generation();
await probabilities();
for (const [level, field] of Object.entries(PRESETS)) await grades(level, field);
