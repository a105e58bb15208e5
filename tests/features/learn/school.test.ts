import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cellAt, neighbours } from '../../../src/core/grid';
import { seededRandom } from '../../../src/core/random';
import { rowsOf, Tile, viewOf } from '../../../src/core/view';
import { Attempt } from '../../../src/features/learn/attempt';
import { joinProgress, NO_PROGRESS, PLACE, SCHOOL } from '../../../src/features/learn/formats';
import { LESSON_IDS, LESSONS } from '../../../src/features/learn/lessons';
import { taskOfLesson } from '../../../src/features/learn/task';
import { readStored, writeStored } from '../../../src/formats/stored';
import { runJob } from '../../../src/shell/solver/jobs';
import { drillOf } from '../../../src/solver/drill';
import { patternOf } from '../../../src/solver/patterns';
import { proofsIn } from '../../../src/solver/prover';
import { arrangements } from '../../solver/oracles';
import { closedCellsOf, isProvablyMine, isProvablySafe } from '../../solver/provable';

const solver = { solve: async (name, input) => runJob({ name, input }) };

function begin(place, drill = null) {
  const kept = { progress: NO_PROGRESS, place };
  const school = {
    addProgress: (added) => (kept.progress = joinProgress(kept.progress, { ...NO_PROGRESS, ...added })),
    keepPlace: (next) => (kept.place = next),
  };
  const attempt = new Attempt(school, solver, { showView() {} }, place, drill);
  const view = () => viewOf(attempt.exercise.game.value);
  const send = (kind, cell) =>
    attempt.exercise.send(kind === 'flag' ? { kind: 'mark', cell, mark: 'flag' } : { kind, cell });
  return { attempt, kept, view, send, play: (kind, x, y) => send(kind, cellAt(view(), x, y)) };
}

describe('the lessons', () => {
  test.each(LESSON_IDS.slice(1))('a search of all layouts agrees with the answer of %s', (id) => {
    const { game, safe, mines, pattern } = taskOfLesson(LESSONS[id]);
    const view = viewOf(game);
    const flags = closedCellsOf(view).filter((cell) => view.tiles[cell] === Tile.flag);
    expect(safe.length + mines.length).toBeGreaterThan(0);
    expect([...mines, ...flags].filter((cell) => !isProvablyMine(view, cell))).toEqual([]);
    if (id !== 'clear') expect(safe.filter((cell) => !isProvablySafe(view, cell))).toEqual([]);
    if (LESSONS[id].only || id === 'clear') return;

    // No single number would do, the lit ones are enough, and they are the pattern that a hint would name.
    expect(proofsIn(view)[0].proof.pattern.id).not.toBe('single');
    const { clues } = pattern;
    const counts = id === 'counting';
    const beside = (clue) => neighbours(view, clue).filter((cell) => view.tiles[cell] === Tile.closed);
    const cells = counts
      ? closedCellsOf(view).filter((cell) => !flags.includes(cell))
      : clues.flatMap(beside);
    const layouts = arrangements(view, [...new Set(cells)], clues, flags);
    expect(new Set(cells.filter((cell) => layouts.every((layout) => !layout.includes(cell))))).toEqual(
      new Set(safe),
    );
    expect(new Set(cells.filter((cell) => layouts.every((layout) => layout.includes(cell))))).toEqual(
      new Set(mines),
    );
    const needs = (clue) =>
      view.tiles[clue] - neighbours(view, clue).filter((cell) => flags.includes(cell)).length;
    const constraints = clues.map((clue) => ({ clue, cells: beside(clue), mines: needs(clue) }));
    const named = patternOf(view, { clues, safe, mines, counts }, constraints);
    expect(named).toMatchObject({ id: LESSONS[id].pattern, reduced: id === 'reduced' });
    expect(new Set(named.shared)).toEqual(new Set(pattern.shared));
  });

  test('the first ones take only the move that they ask for, and lead into each other', async () => {
    const { attempt, kept, view, play } = begin({ lesson: 'dig' });
    await play('dig', 3, 2);
    expect([view().phase, attempt.strayMoves.value]).toEqual(['ready', 1]);
    for (const [next, ...move] of [
      ['flag', 'dig', 1, 4],
      ['safe', 'flag', 3, 2],
      ['chord', 'dig', 3, 1],
      ['clear', 'chord', 4, 3],
    ]) {
      await play(...move);
      expect(kept.place).toEqual({ lesson: next });
      // A reload shows the same field.
      expect(rowsOf(view())).toEqual(rowsOf(viewOf(taskOfLesson(LESSONS[next]).game)));
    }
    for (let left = attempt.left.value.safe; left.length > 0; left = attempt.left.value.safe) {
      attempt.showMore();
      const shown = attempt.overlay.value.safe;
      expect(shown).toEqual(left.filter((each) => isProvablySafe(view(), each)));
      const [cell] = shown;
      await attempt.exercise.send({ kind: 'dig', cell });
      expect(attempt.exercise.miss.value).toBeNull();
    }
    expect([view().phase, kept.progress.passed]).toEqual(['won', LESSON_IDS.slice(0, 5)]);
  });

  test('a safe cell without proof is a miss and stays closed, also under a chord', async () => {
    const { attempt, view, play } = begin({ lesson: '1-1' });
    const before = rowsOf(view());
    await play('dig', 0, 2);
    expect(attempt.exercise.miss.value).toMatchObject({ cell: 10, kind: 'safe', opposite: null });
    expect(attempt.overlay.value.mines).toContain(10);
    await play('flag', 1, 2);
    expect(attempt.exercise.miss.value).toMatchObject({ cell: 11, kind: 'mine' });
    expect(rowsOf(view())).toEqual(before);

    // A review's position may hold a flag that was a lucky guess.
    const { game } = attempt.exercise;
    game.value = { ...game.value, covers: game.value.covers.map((cover, cell) => (cell === 11 ? 1 : cover)) };
    await play('chord', 1, 3);
    expect(attempt.exercise.miss.value).toMatchObject({ cell: 10, kind: 'safe' });
    expect([view().tiles[12], attempt.isDone.value]).toEqual([Tile.closed, false]);
    await play('dig', 2, 2);
    expect([attempt.exercise.miss.value, attempt.isDone.value]).toEqual([null, true]);
  });
});

describe('a drill', () => {
  const drill = drillOf('1-1', false, seededRandom(1));
  const first = { drill: '1-1', seed: 6, streak: 2 };

  test('adds to the streak, and leaves the next one as the place', async () => {
    const { kept, send } = begin(first, drill);
    await Promise.all(drill.safe.map((cell) => send('dig', cell)));
    expect(kept).toEqual({
      place: { ...first, seed: 7, streak: 3 },
      progress: { passed: [], best: { '1-1': 3 } },
    });
  });

  test.each(['a miss', 'help'])('ends the streak after %s', async (kind) => {
    const { attempt, kept, send } = begin(first, drill);
    if (kind === 'help') attempt.showMore();
    else
      await send(
        'dig',
        drill.mines.find((cell) => drill.position.tiles[cell] === Tile.closed),
      );
    expect(kept.place.streak).toBe(0);
    for (const cell of drill.safe) await send('dig', cell);
    expect(kept.place).toEqual({ ...first, seed: 7, streak: 0 });
  });
});

test('a reload after any move of a lesson brings back the same field, task and help', async () => {
  for (const lesson of LESSON_IDS.filter((id) => !LESSONS[id].only)) {
    const { attempt, kept, view, send } = begin({ lesson });
    const { safe, mines } = attempt.task.value;
    attempt.showMore();
    for (const [kind, cell] of [...mines.map((one) => ['flag', one]), ...safe.map((one) => ['dig', one])]) {
      await send(kind, cell);
      if (attempt.isDone.value) break;
      const again = begin(readStored(PLACE, writeStored(PLACE, kept.place)).value);
      expect(rowsOf(again.view()), lesson).toEqual(rowsOf(view()));
      expect(again.attempt.overlay.value).toEqual(attempt.overlay.value);
    }
  }
});

test('a reload does not clear a drill of its help, and opens no mine for a place that does not fit', async () => {
  const drill = drillOf('1-2-1', false, seededRandom(1));
  const helped = begin({ drill: '1-2-1', seed: 1, streak: 3 }, drill);
  helped.attempt.showMore();
  const { kept, send, view } = begin(
    { ...helped.kept.place, begun: { ...helped.kept.place.begun, opened: [...drill.mines, 999] } },
    drill,
  );
  expect(view().phase).toBe('playing');
  for (const cell of drill.safe) await send('dig', cell);
  expect(kept.place).toEqual({ drill: '1-2-1', seed: 2, streak: 0 });
});

test('stored progress and places of version 1 open whole, and an import loses nothing of either side', () => {
  for (const format of [SCHOOL, PLACE]) {
    const text = readFileSync(`tests/samples/${format.name}-1.json`, 'utf8');
    expect(readStored(format, text)).toEqual({ ok: true, value: JSON.parse(text).data });
  }
  const imported = { passed: ['hole', 'dig'], best: { '1-1': 2, hole: 5, corner: 1 } };
  const joined = SCHOOL.merge({ passed: ['dig', 'flag'], best: { '1-1': 4, hole: 1 } }, imported);
  expect(joined).toEqual({ passed: ['dig', 'flag', 'hole'], best: { '1-1': 4, hole: 5, corner: 1 } });
  expect(SCHOOL.merge(joined, imported)).toEqual(joined);
});
