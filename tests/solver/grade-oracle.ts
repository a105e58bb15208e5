// The table of grades by brute force. It imports nothing, so it can judge the solver.

/** The cells that are alike in every way to lay mines around `clues`. With `rest`, those that fit the count. */
function settledBy(clues, rest) {
  const cells = [...new Set(clues.flatMap((clue) => clue.cells))];
  const away = rest?.cells.filter((cell) => !cells.includes(cell)) ?? [];
  const owners = cells.map((cell) =>
    clues.flatMap((clue, index) => (clue.cells.includes(cell) ? index : [])),
  );
  const mines = clues.map((clue) => clue.mines);
  const gaps = clues.map((clue) => clue.cells.length - clue.mines);
  /** For each cell, and last for all that are away: bit 0 if it can be safe, bit 1 if it can be a mine. */
  const seen = new Uint8Array(cells.length + 1);
  const lay = (place, laid) => {
    if (place === cells.length) {
      const left = (rest?.mines ?? laid) - laid;
      if (left < 0 || left > away.length) return false;
      seen[place] |= (left < away.length ? 1 : 0) | (left > 0 ? 2 : 0);
      return true;
    }
    let fits = false;
    for (let mined = 0; mined <= 1; mined++) {
      const spare = mined ? mines : gaps;
      if (owners[place].some((index) => spare[index] === 0)) continue;
      for (const index of owners[place]) spare[index]--;
      if (lay(place + 1, laid + mined)) {
        fits = true;
        seen[place] |= 1 << mined;
      }
      for (const index of owners[place]) spare[index]++;
    }
    return fits;
  };
  lay(0, 0);
  return [...cells.filter((_, place) => seen[place] !== 3), ...(seen[cells.length] === 3 ? [] : away)];
}

/** What the first set of at most `most` clues that settles anything does settle. */
function firstSettled(clues, most, rest) {
  const overlap = (a, b) => clues[a].cells.some((cell) => clues[b].cells.includes(cell));
  const all = clues.map((_, index) => index);
  const joins = all.map((a) => all.filter((b) => rest || overlap(a, b)));
  let sets = [[]];
  for (let size = 0; size <= most; size++) {
    const larger = new Map();
    for (const set of sets) {
      const settled = settledBy(
        set.map((index) => clues[index]),
        rest,
      );
      if (settled.length > 0) return settled;
      for (const next of size === most ? [] : size === 0 ? all : set.flatMap((index) => joins[index])) {
        const grown = [...set, next].sort((a, b) => a - b);
        if (!set.includes(next)) larger.set(grown.join(), grown);
      }
    }
    sets = larger.values();
  }
  return [];
}

export function bruteForceGrade({ width, height, mines }, first) {
  const cells = Array.from({ length: width * height }, (_, cell) => cell);
  const around = (cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const near = [];
    for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y + 1); row++)
      for (let column = Math.max(0, x - 1); column <= Math.min(width - 1, x + 1); column++)
        near.push(row * width + column);
    return near;
  };
  const mined = new Set(mines);
  const unknown = new Set(cells);
  const clueOver = (some) => {
    const left = some.filter((cell) => unknown.has(cell));
    return { cells: left, mines: left.filter((cell) => mined.has(cell)).length };
  };
  let clues = [];
  let safeLeft = cells.length - mines.length;
  const learn = (settled) => {
    const opened = settled.filter((cell) => unknown.delete(cell) && !mined.has(cell));
    safeLeft -= opened.length;
    clues = [...clues.map((clue) => clue.cells), ...opened.map(around)]
      .map(clueOver)
      .filter((clue) => clue.cells.length > 0);
    return settled.length > 0;
  };

  let grade = 'easy';
  for (learn([first]); safeLeft > 0; ) {
    if (learn(clues.flatMap((clue) => (clue.mines % clue.cells.length === 0 ? clue.cells : [])))) continue;
    if (grade === 'easy') grade = 'tricky';
    if (learn(firstSettled(clues, 2))) continue;
    grade = 'hard';
    if (!learn(firstSettled(clues, 5)) && !learn(firstSettled(clues, 5, clueOver(cells)))) return null;
  }
  return grade;
}
