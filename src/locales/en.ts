import type { KeyAction } from '../core/keys';
import { MAX_NO_GUESS_PERCENT } from '../core/levels';
import type { PatternId } from '../core/patterns';
import type { FileProblem } from '../formats/files';
import type { LinkProblem } from '../formats/link';
import type { ResultMismatch } from '../formats/replays/mouse-replay';
import type { ModeId } from '../modes';
import { LIMITS } from '../packs/limits';
import type { ProblemWords } from '../packs/problems';
import type { AchievementId } from '../progress/achievements';
import type { Contribution, Prize } from '../protocol/messages';
import { GRACE_MS } from '../protocol/messages';
import { NICKNAME, PASSWORD } from '../protocol/names';
import { EARLY_MS } from '../protocol/rewards';
import type { Reason } from '../solver/reason';
import { writeNumber } from './numbers';

/** Every other language must have these shapes, so that no word can be forgotten. */
export type Words = typeof words;
export type OnlineWords = typeof onlineWords;
export type AllWords = Words & OnlineWords;
export type InputProblem = FileProblem | LinkProblem | { code: 'unreadable' };
type HelpRow = [action: string, how: string];
type HelpRows = HelpRow[];
/** The name of the player's key for an action. */
type KeyFor = (action: KeyAction) => string;

const separators = { group: ',', point: '.' };

/** Nicknames with the verb that suits their count. */
const namesWith = (names: string[], one: string, many: string) =>
  `${names.join(', ')} ${names.length > 1 ? many : one}`;

/** A count with its noun: `counted(2, 'mine')`. */
const counted = (count: number, one: string, many = `${one}s`): string =>
  `${writeNumber(separators, count)} ${count === 1 ? one : many}`;

function explain(reason: Reason, isMine: boolean): string {
  const supposing = isMine ? 'Without a mine here' : 'With a mine here';
  switch (reason.rule) {
    case 'clue-satisfied':
      return reason.number === 0
        ? 'An empty cell has no mines around it.'
        : `The ${reason.number} already touches all its mines, so its other neighbours are safe.`;
    case 'clue-full':
      return `The ${reason.number} has only ${counted(reason.number, 'cell')} around it that can hold a mine.`;
    case 'pair-safe':
      return `${reason.number === reason.other ? 'One' : 'The'} ${reason.other} puts ${reason.needed > reason.shared ? 'at least ' : ''}${counted(reason.shared, 'mine')} in the shaded cells, and the ${reason.number === reason.other ? 'other ' : ''}${reason.number} needs no more.`;
    case 'pair-mine':
      return `${reason.number === reason.other ? 'One' : 'The'} ${reason.other} allows only ${counted(reason.shared, 'mine')} in the shaded cells, but the ${reason.number === reason.other ? 'other ' : ''}${reason.number} still needs ${reason.needed}.`;
    case 'cases':
      return `${supposing}, the ${reason.clueCount} lit numbers could not all be right.`;
    case 'count-done':
      return 'Every mine on the field is accounted for, so all other cells are safe.';
    case 'count-needed':
      return reason.minesLeft === 1
        ? 'The last mine has to be in the shaded cells.'
        : `The last ${reason.minesLeft} mines have to be in the shaded cells.`;
    case 'count-cases':
      return `${supposing}, the mines could not add up to the ${reason.minesLeft} still to be found.`;
  }
}

export const describeMismatch = ({ stated, played }: ResultMismatch): string =>
  `the file says that the game was ${stated}, but its moves leave it ${played}; the recording may be cut short, or use rules that are not supported`;

/** The command line says these too. */
export function describeProblem(problem: FileProblem): string {
  switch (problem.code) {
    case 'too-large':
      return `the file is over the limit of ${problem.megabytes} MB`;
    case 'too-many-lines':
      return `the file is over the limit of ${problem.limit} lines`;
    case 'empty':
      return 'the file is empty';
    case 'unknown-format':
      return 'not a board (MBF or a grid), a replay (AVF, EVF, MVF, RMV, RAWVF or ISO MINES) or a position (.mine)';
    case 'replay-cut':
      return `the ${problem.format} replay is cut short`;
    case 'replay-byte':
      return `the ${problem.format} replay is damaged near byte ${problem.offset}`;
    case 'replay-version':
      return `this version of ${problem.format} is not supported`;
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

function describe(problem: InputProblem): string {
  switch (problem.code) {
    case 'choice':
      return `it must be one of ${problem.choices.join(', ')}`;
    case 'size-form':
      return 'a size is width, height and mines, as in 30x16x99';
    case 'integer':
      return 'it must be a whole number of up to 15 digits';
    case 'base64':
      return 'the board is cut short or mistyped';
    case 'start':
      return 'it must be X,Y of a safe cell on the board';
    case 'lanterns':
      return 'the lanterns do not fit this board and mode';
    case 'ungraded':
      return 'a grade can be chosen only for a new no-guess field';
    case 'too-dense':
      return `no guessing is offered up to ${MAX_NO_GUESS_PERCENT}% mines`;
    case 'unreadable':
      return 'the file could not be read';
    case 'damaged':
      return 'the file is damaged, or is not from ISO MINES';
    case 'newer':
      return 'the file is from a newer release of ISO MINES';
    case 'side':
      return `each side must be from ${problem.min} to ${problem.max} cells`;
    case 'shape':
      return `the field must fit in ${problem.shortSide}×${problem.longSide}, either way round`;
    default:
      return describeProblem(problem);
  }
}

const STORED_NAMES: Record<string, string> = {
  game: 'the game in progress',
  parked: 'the games from other tabs',
  profile: 'the profile',
  settings: 'the settings',
  replays: 'the replays',
  log: 'the history',
  pending: 'the latest games',
  expedition: 'the expedition',
  'expedition-records': 'the expedition records',
  packs: 'your own packs',
  school: 'the school',
};

export const packProblems: ProblemWords = {
  'no-files': () => 'a pack needs at least one .yaml file',
  'too-many-files': () => `a pack may have at most ${LIMITS.files} files`,
  'too-large': () => `a pack may be at most ${LIMITS.kilobytes} kB`,
  'too-many-values': () =>
    `with its aliases written out, a pack may hold at most ${LIMITS.yamlValues} values`,
  'too-many': (key: string, limit: string) => `at most ${limit} ${key} are allowed here`,
  'text-length': () => `a text may have at most ${LIMITS.textLetters} characters`,
  encoding: () => 'this is not UTF-8 or UTF-16 text; save the file as UTF-8',
  syntax: (reason: string) => `bad YAML: ${reason}`,
  pasted: () => 'bad YAML: remove the ``` line or the no-break space here',
  tag: () => 'YAML tags are not supported; put the value in quotes, or write "not" for "!"',
  comma: () => 'between { and }, a value with a comma in it needs quotes',
  'needs-quotes': (sign: string, quoted: string) =>
    `YAML misreads the ${sign} in this value; put it in quotes: ${quoted}`,
  'needs-space': (corrected: string) => `a colon needs a space after it: ${corrected}`,
  'needs-comma': (key: string) => `between { and }, put a comma before "${key}"`,
  'lone-brace': (brace: string) =>
    `this ${brace} has no pair; write {formula} for a value, or ${brace}${brace} for the brace itself`,
  twice: (key: string) => `"${key}" is given twice`,
  missing: (key: string) => `"${key}" is missing`,
  'expected-map': () => 'expected "key: value" pairs',
  'expected-text': () => 'expected a single value; text that starts with { or [ needs quotes',
  'expected-number': () => 'expected a number',
  'bad-name': (name: string) =>
    `"${name}" cannot be a name: use a letter, then letters, digits or _, and no reserved word`,
  'unknown-key': (key: string, known: string) => `unknown key "${key}"; expected ${known}`,
  'unknown-word': (word: string, known: string) => `unknown value "${word}"; expected ${known}`,
  'unknown-name': (name: string) => `unknown name "${name}"`,
  'unknown-node': (name: string) => `unknown node "${name}"`,
  'unknown-item': (name: string) => `unknown item "${name}"`,
  'unknown-type': (name: string) => `unknown type "${name}"`,
  'unknown-variable': (name: string) => `unknown variable "${name}"`,
  'unknown-function': (name: string) => `unknown function "${name}"`,
  'slot-type': (name: string, type: string) => `"${name}" does not exist: that slot takes the type "${type}"`,
  'slot-item': (name: string, type: string) =>
    `a slot takes a type, and "${name}" is an item of the type "${type}"`,
  'hidden-price': (name: string) => `"${name}" needs a name to be paid with`,
  arguments: (name: string) => `wrong number of arguments for "${name}"`,
  'formula-syntax': (word: string) => `unexpected "${word}" in a formula`,
  'formula-end': () => 'the formula ends too early',
  'formula-length': () => `a formula may have at most ${LIMITS.formulaLetters} characters`,
  cycle: (path: string) => `formulas depend on each other in a cycle: ${path}`,
  weight: () => 'a weight must be above 0',
  range: (key: string, range: string) => `"${key}" must be within ${range}`,
  'no-room': (key: string, size: string, most: string) =>
    `on a field of ${size}, "${key}" can be at most ${most}`,
  'no-area': (key: string, area: string) => `"${key}" does nothing without "${area}"; add "${area}: 3" or so`,
  'no-player': () => 'gear needs a player; add "player: ITEM", naming the item whose slots are worn',
  'bag-without-player': () =>
    'the bag cannot be opened without a player; add "player: ITEM", naming the item whose slots are worn',
  'node-kind': () => 'a node needs exactly one of choice, chance, field and end',
  unreachable: (name: string) => `the node "${name}" cannot be reached from the start`,
  'no-way-out': (name: string) => `dead end: no end can be reached from "${name}"`,
  'dead-end': (name: string) => `dead end: a run reached "${name}" with no edge open`,
  endless: (name: string) => `more than ${LIMITS.automaticSteps} automatic steps in a row, at "${name}"`,
};

export const words = {
  separators,

  patterns: {
    names: {
      single: 'One number',
      '1-1': '1-1',
      '1-2-1': '1-2-1',
      '1-2-2-1': '1-2-2-1',
      '1-2': '1-2',
      hole: 'Hole',
      corner: 'Corner',
      pair: 'Two numbers',
      several: 'Several numbers',
      counting: 'Mine counting',
    } satisfies Record<PatternId, string>,
    reduced: (numbers: string, needs: string) => `${needs} (${numbers} minus known mines)`,
    line: (opposite: number) =>
      `The mines lie opposite the ${opposite}s; the other cells that these numbers touch are safe.`,
    /** The corner's number needs all that the two beside it have, or they need all that it has. */
    corner: {
      full: (number: number, mines: number, isMine: boolean) =>
        isMine
          ? `The side numbers allow only ${mines} mines in the shaded cells, but the middle ${number} needs one more.`
          : `The middle ${number} puts at least ${mines} mines in the shaded cells, and the side numbers need no more.`,
      short: (number: number, mines: number, isMine: boolean) =>
        isMine
          ? `The middle ${number} allows only ${counted(mines, 'mine')} in the shaded cells, but the side numbers need more.`
          : `The side numbers put at least ${mines} mines in the shaded cells, and the middle ${number} needs no more.`,
    },
    shaded: (places: string[]) => `Shaded cells: ${places.join('; ')}.`,
  },

  hints: {
    reason: explain,
    look: (clues: number) =>
      clues === 0
        ? 'Count the mines that are left.'
        : `Look at the lit ${clues === 1 ? 'number' : 'numbers'}.`,
    lookFor: {
      safe: 'There is a safe cell to be found.',
      mine: 'There is a mine to be found.',
      'wrong-flag': 'One of your flags cannot be right.',
    },
    found: { safe: 'This cell is safe.', mine: 'This cell is a mine.', 'wrong-flag': 'This flag is wrong.' },
    knownMines: 'Each “!” is a mine that other numbers prove.',
    premise: (number: number, of: number) => `Step ${number} of ${of}.`,
    next: 'Next',
    showMe: 'Show me',
    guess: 'Nothing here can be proved.',
    leastRisk: (risk: string) => `The marked cell is the least risky, at ${risk}.`,
    unknown: 'No hint here.',
    unknownWhy: 'This position is too tangled to work out. The hint was free.',
    moveLight: 'Move the light to the marked cell.',
    inTheDark: {
      proof: 'Nothing here can be proved, but something there can. This hint is free.',
      guess: 'Nothing can be proved anywhere, and the least risk is there. This hint is free.',
    },
    partlyDark: 'Part of this lies in the dark.',
    firstDig: 'Dig anywhere.',
    firstDigSafe: 'The first dig is always safe.',
    firstDigFixed: 'This board is fixed, so the first dig is a guess.',
    noOdds: {
      'too-hard': 'This position is too tangled to work out.',
      contradiction: 'The numbers in this position contradict each other or its mine count.',
    },
    verdict: {
      provable: () => 'That cell was provably a mine.',
      avoidable: (risk: string) => `An avoidable risk of ${risk}: another cell was provably safe.`,
      forced: (risk: string) => `A forced guess: no cell was provably safe. Your risk was ${risk}.`,
      unknown: () => 'That position was too tangled to judge.',
    },
    neededLight: 'Moving the light would have shown it.',
    chordLost: 'A wrong flag let the chord open a mine.',
    wrongFlags: (places: string[], number: number) =>
      `The marked ${places.length === 1 ? 'flag was' : 'flags were'} wrong (${places.join('; ')}). The chord on the ${number} trusted ${places.length === 1 ? 'it' : 'them'}, and opened a mine.`,
    premiseIs: { mine: 'Each “!” is a mine.', safe: 'What is ticked is safe.' },
    mineWas: 'The cell you dug had to be a mine.',
    riskWas: (risk: string) => `The numbers did not settle the cell you dug: its risk was ${risk}.`,
    firstStep: 'Back to the first step',
    safeWas: 'The marked cell was safe.',
    leastRiskWas: (risk: string) => `The marked cell was the least risky, at ${risk}.`,
    why: 'Why?',
    odds: 'Chances',
    oddsKey: 'Cells beside numbers show their chance of a mine.',
    oddsRest: (risk: string) => `Every other closed cell: ${risk}.`,
    retry: 'Retry',
  },

  bench: {
    title: 'Speed test',
    left: (seconds: number) => `Speed test: ${seconds} s left. Leave the screen alone.`,
    note: 'Milliseconds between frames in a scripted Extreme game. On a 60 Hz screen, 17 is perfect. Nothing is sent anywhere.',
    median: 'Median',
    worst: 'Worst',
    frames: 'Frames',
    gpu: 'Graphics',
    quality: 'Quality',
    report: 'The result as text',
    needsWebGl: 'The speed test needs WebGL, which this browser does not offer.',
  },

  field: {
    label: (width: number, height: number) =>
      `Minefield, ${counted(width, 'column')} by ${counted(height, 'row')}`,
    instructions: (key: KeyFor) =>
      `Arrows move. ${key('dig')} digs or chords, ${key('flag')} flags, ${key('neighbours')} reads the neighbours, ${key('hint')} gives a hint.`,
    /** In the order of the tile codes from 9 up. */
    tiles: ['closed', 'flag', 'question mark', 'hidden', 'exploded mine', 'mine', 'wrong flag'],
    empty: 'empty',
    lantern: 'lantern',
    place: (column: number, row: number) => `column ${column}, row ${row}`,
    /** Row by row around a cell. */
    directions: ['up left', 'up', 'up right', 'left', '', 'right', 'down left', 'down', 'down right'],
    opened: (count: number) => `${counted(count, 'cell')} opened`,
    gift: 'Opened for you',
    marks: { flag: 'Flag placed', question: 'Question mark', none: 'Mark removed' },
    flagged: (count: number) => `${counted(count, 'flag')} placed`,
    minesLeft: (count: number) => `Mines left: ${count}`,
    refused: 'The flags around this number do not match it',
    lanternFound: 'A lantern',
    blast: (place: string) => `A mine went off at ${place}. Your armour took it.`,
    won: 'Field cleared. You win!',
    lost: (place: string) => `A mine went off at ${place}. You lose.`,
    paused: 'Paused',
    noWebGl: 'This browser offers no WebGL, so the field is a plain grid.',
    graphicsLowered: 'The graphics had trouble, so the picture is simpler for now. Your game is safe.',
    graphicsFailed:
      'The graphics failed, so the field is a plain grid. Your game is safe: reload to try them again.',
    stageMissing: 'The landscape did not load. You can play on: it will appear when the connection is back.',
  },

  levels: {
    beginner: 'Beginner',
    amateur: 'Amateur',
    pro: 'Professional',
    extreme: 'Extreme',
    custom: 'Custom',
  },

  /** A name, and the rule in a sentence. */
  modes: {
    classic: ['Classic', 'Open every safe cell. Records by time and by score.'],
    speedrun: ['Speedrun', 'Ten attempts on fresh fields. The best time stands.'],
    arcade: ['Arcade', 'Every 30 s a safe cell opens and costs 50 points, unless you wave it off.'],
    precision: ['Precision', 'No flags and no chords. Keep it all in your head.'],
    builder: ['Builder', 'Each win adds rows and mines, until the first loss.'],
    night: [
      'Night',
      'Only your last move and dug-up lanterns give light. A move in the dark just shifts it.',
    ],
  } satisfies Record<ModeId, [string, string]>,

  newGame: {
    title: 'New game',
    level: 'Level',
    mode: 'Mode',
    mines: (count: number) => counted(count, 'mine'),
    yourSize: 'Your own size',
    width: 'Width',
    height: 'Height',
    mineCount: 'Mines',
    noGuess: 'No guessing',
    noGuessOn: 'The field can be cleared by logic alone.',
    noGuessOff: 'The mines are random: luck may decide.',
    grade: 'Grade',
    anyGrade: 'Any',
    gradeRules: {
      any: 'Any grade, as it comes. A chosen grade has records of its own.',
      easy: 'One number at a time is always enough.',
      tricky: 'You will have to compare two numbers, as in 1-1 or 1-2.',
      hard: 'You will have to weigh three to five numbers at once, or count the mines.',
    },
    gradeNeedsNoGuess: 'Choosing a grade turns No guessing on.',
    gradeOutOfReach:
      'With so few mines, this grade hardly ever occurs. Add mines, or you may get a field with no grade.',
    tooDense: (percent: number) => `Above ${percent}% mines, fields that need no guess are too rare to find.`,
    locked: (terrain: string) =>
      `${terrain} is still locked, so this game will be practice. To make it count, choose an open terrain in the profile.`,
    start: 'Start',
  },

  help: {
    rules: [
      'Open every cell that hides no mine. The first dig is always safe.',
      'A number counts the mines in the eight cells around it, corners included.',
      'Flags are your notes. Once a number has its flags, a chord opens the rest around it.',
    ],
    diagram: 'A 2 with its eight neighbours, two of them flagged',
    device: 'Controls',
    devices: { touch: 'Touch', mouse: 'Mouse', keys: 'Keys' },
    touch: [
      ['Dig', 'Tap'],
      ['Flag', 'Hold, or tap with the flag switch on'],
      ['Chord', 'Double tap on a number'],
      ['See the neighbours', 'Tap an open cell'],
      ['Move, zoom', 'Drag, pinch'],
      ['Restart', 'The face'],
    ] as HelpRows,
    mouse: [
      ['Dig', 'Left click'],
      ['Flag', 'Right click'],
      ['Chord', 'Click a number; middle click; left and right together'],
      ['Move', 'Middle drag, or drag from off the field'],
      ['Zoom', 'Wheel'],
      ['Restart', 'The face'],
    ] as HelpRows,
    /** The keys that cannot be changed. */
    keys: [
      ['Choose, in Expedition', '1–9'],
      ['Gear, in Expedition', 'I'],
    ] as HelpRows,
    /** The row that quick controls make untrue on a touch screen. */
    chord: 'Chord',
    quick: {
      touch: ['Flag around, chord', 'Tap a number'] as HelpRow,
      mouse: ['Flag around', 'Click a number whose closed neighbours are all mines'] as HelpRow,
      keys: ['Flag around', 'Dig on a number whose closed neighbours are all mines'] as HelpRow,
    },
    arrows:
      'On diamonds, Up leads up and right, Right down and right, Down down and left, and Left up and left.',
  },

  keys: {
    title: 'Keys',
    change: 'Change the keys',
    note: 'Choose an action, then press its new key. A key keeps its place on any layout.',
    press: (action: string) => `Press a key for “${action}”, or Esc to keep the old one.`,
    bound: (action: string, key: string) => `“${action}” is now ${key}.`,
    reserved: 'That key belongs to the browser or the system. Press another.',
    reset: 'Reset all',
    wereReset: 'All keys are as they were at first.',
    space: 'Space',
    actions: {
      up: 'Up',
      left: 'Left',
      down: 'Down',
      right: 'Right',
      dig: 'Dig, chord',
      flag: 'Flag',
      zoomIn: 'Zoom in',
      zoomOut: 'Zoom out',
      fit: 'Fit the field',
      work: 'Go to unfinished cells',
      pause: 'Pause',
      restart: 'Restart',
      undo: 'Undo a restart',
      hint: 'Hint',
      view: 'Change the view',
      neighbours: 'Read the neighbours',
      wave: 'Wave off, in Arcade',
      mute: 'Mute',
      menu: 'Menu',
    } satisfies Record<KeyAction, string>,
  },

  hud: {
    menu: 'Menu',
    pause: 'Pause',
    resume: 'Resume',
    paused: 'Paused',
    pictureLost: 'The picture was lost. It will be back in a few seconds.',
    restart: 'Restart',
    minesLeft: 'Mines left',
    safeLeft: (count: number) => `${count} to open`,
    time: 'Time',
    flagSwitch: 'Flag switch',
    hint: 'Hint',
    overhead: 'Overhead view',
    isometric: 'Isometric view',
    fit: 'Fit the field',
    goToWork: 'Go to unfinished cells',
    mute: 'Mute',
    fullscreen: 'Full screen',
    tools: 'Tools',
    close: 'Close',
    partMissing: 'A part of the game did not load. Check your connection.',
    tryAgain: 'Try again',
    back: 'Back to the game',
    backToList: 'Back to the list',
    undo: 'Undo',
    abandoned: 'Game abandoned',
    practice: 'Practice',
    daily: 'Daily field',
    random: 'Random',
    points: (count: number) => counted(count, 'point'),
    attempt: (number: number, of: number) => `Attempt ${number} of ${of}`,
    best: (time: string) => `Best ${time}`,
    field: (number: number) => `Field ${number}`,
    lanterns: (found: number, of: number) => `Lanterns ${found}/${of}`,
    gift: (seconds: number) => `Auto-dig in ${seconds} s`,
    waveOff: 'Wave off',
    wavedOff: 'Waved off',
    grades: { easy: 'Easy', tricky: 'Tricky', hard: 'Hard' },
    gradeNotFound: 'No field of that grade was found. This one still needs no guess.',
    generatorGaveUp: 'No guess-free field was found for this size. This one is random, and may need a guess.',
    replay: 'Replay',
    island: 'Island',
    position: 'Chances of a mine',
    play: 'Play',
    seek: 'Place in the replay',
    speed: 'Speed',
    share: 'Share',
  },

  quickOffer: {
    title: 'Try quick controls?',
    body: 'Tap a number: it flags its mines, or opens the rest. No holds.',
    demonstration:
      'A tap on a 2 flags its two closed cells. A tap on the 2 beside it then opens the next cell.',
    accept: 'Turn on',
    decline: 'No, thanks',
  },

  lesson: { offer: 'New here? Learn in a minute', take: 'School: lessons and drills' },

  school: {
    title: 'School',
    list: 'All lessons and drills',
    lessonList: 'Lessons',
    drillList: 'Drills',
    drillNote: 'Endless positions, one pattern at a time. A star counts your best run with no miss or help.',
    passed: 'Passed',
    lesson: (number: number, of: number) => `Lesson ${number}/${of}`,
    drill: 'Drill',
    /** A name, and the idea. */
    lessons: {
      dig: [
        'Digging',
        'Four mines lie under this grass. To win, open every cell that has no mine. Ground with no mine near it opens by itself, and becomes a pond.',
      ],
      flag: [
        'Numbers',
        'A number counts the mines in the eight cells that touch it, by a side or a corner. The framed 1 touches just one grass cell, so that is a mine.',
      ],
      safe: [
        'Safe cells',
        'The framed 1 touches your flag, so its one mine is found. The other grass cell that it touches is safe.',
      ],
      chord: [
        'Chords',
        'This framed 1 touches the flag too. So its two other grass cells are safe, and you can open both at once.',
      ],
      clear: [
        'On your own',
        'Find a number whose mines are all flagged, and open the cells around it. Never guess: here even a lucky guess is a miss.',
      ],
      '1-1': [
        '1-1',
        'The left framed 1 has its mine in one of the shaded cells. The next 1 touches them both, so it counts the same mine. The third grass cell that it touches is safe.',
      ],
      '1-2': [
        '1-2',
        'The framed 1 allows only one mine in the shaded cells, so the 2 has its other mine just to their right. That one mine is all the 1 needs, so the cell to their left is safe.',
      ],
      '1-2-1': [
        '1-2-1',
        'The 2 has two mines in the shaded cells. Side by side, both would touch the same 1. So they go mine, safe, mine, and the cell at each end is safe too.',
      ],
      '1-2-2-1': [
        '1-2-2-1',
        'This is a 1-2 from each end. Both mines lie in the middle, opposite the 2s. That gives each framed 1 its mine, so their other cells are safe.',
      ],
      reduced: [
        'Reducing',
        'Subtract from a number the flags that it touches. Each framed number touches one, so 2-3-2 becomes 1-2-1. Solve it as a 1-2-1: safe, mine, safe, mine, safe.',
      ],
      hole: [
        'A hole',
        'The outer 1 has its mine in one of the two shaded cells. The 1 in the hole touches both, so the three cells behind it are safe.',
      ],
      corner: [
        'A corner',
        'Each framed 1 allows one mine in its shaded pair. So the 3 has one in each pair, and its third between the pairs. The cell just past each pair is safe.',
      ],
      counting: [
        'Counting',
        'The counter at the top shows that one mine is left. The framed 1 needs it in a shaded cell, so all the other grass is safe.',
      ],
    },
    how: {
      dig: {
        touch: 'Tap the cell with the tick.',
        mouse: 'Click the cell with the tick.',
        keys: (key: KeyFor) => `Go to the tick with the arrows, and press ${key('dig')}.`,
      },
      mark: {
        touch: 'Hold the “!” to plant a flag.',
        mouse: 'Right-click the “!” to plant a flag.',
        keys: (key: KeyFor) => `Go to the “!” and press ${key('flag')} to plant a flag.`,
      },
      chord: {
        touch: 'Double-tap the framed 1.',
        mouse: 'Click the framed 1.',
        keys: (key: KeyFor) => `Press ${key('dig')} on the framed 1.`,
      },
      won: {
        touch: 'In a game, the bulb gives a hint.',
        mouse: 'In a game, the bulb gives a hint.',
        keys: (key: KeyFor) => `In a game, ${key('hint')} gives a hint.`,
      },
    },
    /** By touch, with quick controls. */
    quickly: { mark: 'Tap the framed 1 to flag it.', chord: 'Tap the framed 1.' },
    toDo: (mines: number, safe: number) =>
      safe === 0
        ? `Flag ${counted(mines, 'mine')}.`
        : `${mines > 0 ? `Flag ${counted(mines, 'mine')} and open` : 'Open'} ${counted(safe, 'safe cell')}.`,
    done: 'Well done!',
    basicsDone: 'Cleared! You can play now. The next lessons show what to do when one number is not enough.',
    allDone:
      'That was the last lesson. Drills will train your eye, and the magnifier after a game shows what you missed.',
    find: 'Find this pattern, and use it.',
    findCount: 'The counter at the top shows how many mines have no flag.',
    findReduced: 'Subtract the flags from the numbers to find it.',
    streak: (count: number) =>
      count > 0 ? `Right! That is ${count} in a row.` : 'Solved. Try the next with no miss or help.',
    unproved: { safe: 'A miss: that would be a guess.', mine: 'That flag would be a guess.' },
    disproved: { safe: 'A miss: that is a mine.', mine: 'That cell has no mine.' },
    example: 'The mines could lie where the “!” marks are, and every number would still be right.',
    outOfReach: 'No number touches that cell, so it may hide a mine or not.',
    skip: 'Skip the lessons',
    play: 'Play',
    practise: 'Drills',
    again: 'Try again',
  },

  review: {
    title: 'Review',
    working: 'Checking every move…',
    counts: {
      proven: 'Digs with a proof',
      guess: 'Needless guesses',
      forced: 'Forced guesses',
      unknown: 'Too tangled to judge',
      pauses: 'Long pauses',
    },
    goThrough: 'Show them',
    previous: 'Previous',
    guess: 'A guess',
    pause: (seconds: string) => `Pause of ${seconds} s`,
    risk: (risk: string) => `The dig at “~” risked ${risk}.`,
    wasMine: 'The dig at “~” was a certain mine.',
    wasSafe: 'The ticked cell was provably safe.',
    nothingSafe: 'No cell was provably safe.',
    tryAgain: 'Retry',
    task: 'Open a cell that you can prove safe. This is practice, and changes nothing.',
    solved: 'Proved! Play on from here, or go back.',
    back: 'Back to the review',
    weak: 'Weak patterns',
    weakFound: (games: number, patterns: number) =>
      games === 0
        ? 'Finish a game or two first: there is nothing to review yet.'
        : `Latest games reviewed: ${games}. ${patterns > 0 ? 'Choose a drill.' : 'No pattern made you guess or wait.'}`,
    misses: (count: number) => `Missed in ${counted(count, 'game')}`,
  },

  daily: {
    number: (number: number) => `No. ${number}`,
    fresh: 'One try, against the clock.',
    unfinished: 'Your try is under way.',
    wonIn: (time: string) => `Cleared in ${time}`,
    lost: 'Not cleared.',
    spent: 'The try is spent.',
    missed: 'A past day: practice only.',
    endsIn: 'Today’s field closes in',
    nextIn: 'Next in',
    play: 'Play',
    practise: 'Practise',
    streak: 'Streak',
    bestStreak: 'Best streak',
    wins: 'Wins',
    inARow: (days: number) => `${counted(days, 'day')} in a row`,
    hints: (count: number) => counted(count, 'hint'),
    calendar: 'Calendar',
    earlier: 'Previous month',
    later: 'Next month',
    states: { won: 'cleared', lost: 'not cleared', tried: 'begun' },
    shareTitle: 'Share your result',
    spoilsNothing: 'As text, with no spoilers',
    picture: 'Your result, and your week of daily fields',
    shareText: 'Share text',
    sharePicture: 'Share picture',
    savePicture: 'Save picture',
  },

  menu: {
    continue: 'Continue',
    daily: 'Daily field',
    dailyFresh: 'The same for everyone; one try',
    dailyTried: 'Tried today: result, calendar',
    showcase: 'Showcase',
    help: 'How to play',
  },

  showcase: {
    previous: 'Previous terrain',
    next: 'Next terrain',
    playHere: 'Play here',
    exit: 'Leave the showcase',
    needsWebGl: 'The showcase needs WebGL, which this browser does not offer.',
  },

  /** The only words of online play that the offline game carries. */
  online: {
    title: 'Play online',
    outdated: 'The server has a newer game. Reload the page to play online.',
    coins: 'Coins',
    buy: (terrain: string) => `${terrain}: buy for coins,`,
    note: 'Duels, co-op, or a bot',
    inQueue: 'You are in a queue',
  },

  /** What a room and a duel with the bot both show. */
  match: {
    players: 'Players',
    cleared: (nickname: string) => `Cleared by ${nickname}`,
    roomWins: 'Wins in this room',
    leaveRoom: 'Leave the room',
    resign: {
      title: 'Resign?',
      body: {
        duel: 'Your rival wins this duel.',
        coop: 'You lose this game. The others may finish it without you.',
      },
      confirm: 'Resign',
      cancel: 'Play on',
    },
    you: 'you',
  },

  bot: {
    title: 'Duel with a bot',
    name: 'Bot',
    you: 'You',
    rule: 'A field each: clear yours first. The bot sees only what a person would. No coins or points.',
    strength: 'The bot’s strength',
    strengths: { gentle: 'Gentle', steady: 'Steady', expert: 'Expert' },
    takes: (time: string) => `bot ${time}`,
    start: 'Start the duel',
    startAnew: 'New duel',
    resume: 'Continue',
    noServer: 'Playing with people needs the game’s server. Open the address of one, or run “npm start”.',
    noConnection: 'No connection. The bot needs none.',
    won: 'Victory!',
    lost: 'Defeat',
    causes: {
      cleared: 'You cleared your field first.',
      mine: 'You dug up a mine.',
      resigned: 'You resigned.',
    },
    outrun: 'The bot cleared its field first.',
    leave: 'Leave',
    rematch: 'Rematch',
  },

  problems: {
    describe,
    link: (part: string, why: string) => `“${part}” in the link was ignored: ${why}.`,
    file: (name: string, why: string) => `Cannot open “${name}”: ${why}.`,
    mismatch: (name: string, mismatch: ResultMismatch) => `“${name}”: ${describeMismatch(mismatch)}.`,
  },

  progress: {
    title: 'Profile',
    tabs: { overview: 'Overview', terrains: 'Terrains', achievements: 'Awards', records: 'Records' },
    level: (level: number) => `Level ${level}`,
    xp: (xp: number) => `+${xp}\u00a0XP`,
    xpOf: (xp: number, of: number) => `${xp} / ${of} XP`,
    levelUp: 'Level up',
    newRank: 'New rank',
    newTerrain: 'New terrain',
    toRank: (points: number, rank: string) => `${counted(points, 'point')} to ${rank}`,
    topRank: 'The highest rank',
    ranks: {
      novice: 'Novice',
      recruit: 'Recruit',
      sapper: 'Sapper',
      sergeant: 'Sergeant',
      pathfinder: 'Pathfinder',
      engineer: 'Engineer',
      'field-master': 'Field Master',
      'flag-mage': 'Flag Mage',
    },
    games: 'Games',
    wins: 'Wins',
    winRate: 'Win rate',
    streak: 'Streak',
    bestStreak: 'Best streak',
    cellsDug: 'Cells dug',
    bestTimes: 'Best times',
    earned: 'Earned',
    noRecords: 'Win a game to set your first record.',
    noGuess: 'no guessing',
    random: 'random',
    watch: 'Watch the replay:',
    locked: 'Locked',
    orStop: (stop: number) => `or reach stop ${stop} in Expedition`,
    unlock: {
      level: (left: number) => counted(left, 'more level'),
      wins: (left: number) => `${counted(left, 'more win')}`,
      games: (left: number) => `${counted(left, 'more game')}`,
    },
  },

  /** A name, and what earns it. */
  history: {
    title: 'History',
    tabs: { figures: 'Figures', games: 'Games' },
    empty: 'Your games will be listed and charted here. Practice does not count.',
    category: 'Level and mode',
    export: 'Save all games as CSV',
    bestTime: 'Best time',
    noWins: 'Win here without a hint, and the charts begin.',
    timeChart: 'Time, min:s',
    speedChart: 'Speed, 3BV/s',
    efficiencyChart: 'Efficiency, 3BV per click',
    summary: (best: string, median: string, latest: string) =>
      `Best ${best} · median ${median} · latest ${latest}`,
    winCount: (count: number) => counted(count, 'win'),
    dots: 'A dot is a win without a hint; the gold one is the best.',
    grouped: 'Wins without a hint: the line is their median, the band their middle half, the dot the best.',
    lacking: (count: number) => `For ${counted(count, 'older win')} only the time was kept.`,
    average: 'Average',
    latest: 'Latest',
    best: 'Best',
    ofGames: (count: number) => `of ${count} games`,
    ofWins: (count: number) => `of ${count} wins`,
    failed: 'DNF',
    averageRule:
      'The best and the worst in a row are left out. Among games, a loss or a hinted win is the worst, and two of them leave no average: DNF.',
    bestTen: 'Best ten',
    sortBy: 'Sort by',
    columns: { date: 'Date', time: 'Time', speed: '3BV/s', efficiency: 'Eff.' },
    ascending: 'ascending',
    descending: 'descending',
    hinted: 'hint',
    notKept: 'not kept',
    dashes: 'A dash is a figure that an earlier version did not keep.',
    noReplay: 'The replay of this game was not kept.',
  },
  album: {
    title: 'Album',
    count: (count: number) => counted(count, 'island'),
    empty: 'Each field that you clear becomes an island, and is kept here.',
    newer: 'Newer island',
    older: 'Older island',
  },
  pace: {
    pauses: 'Long pauses',
    pause: (seconds: string) => `${seconds} s pause`,
    headingFor: (time: string) => `You were heading for ${time}`,
    faster: (margin: string, best: string) => `${margin} faster than your old best, ${best}`,
    slower: (margin: string, best: string) => `${margin} behind your best, ${best}`,
    equal: (best: string) => `Level with your best, ${best}`,
    seconds: (seconds: string) => `${seconds}\u00a0s`,
  },
  achievements: {
    'first-step': ['First Step', 'Dig your first cell'],
    cascader: ['Cascader', 'Open 20 cells in one cascade'],
    'cascade-master': ['Cascade Master', 'Open 50 cells in one cascade'],
    'flag-bearer': ['Flag Bearer', 'Place 100 flags in all'],
    sniper: ['Sniper', 'Place 50 right flags in a row'],
    'rookie-sapper': ['Rookie Sapper', 'Win on Beginner'],
    'pro-sapper': ['Pro Sapper', 'Win on Amateur'],
    'veteran-sapper': ['Veteran Sapper', 'Win on Professional'],
    'legendary-sapper': ['Legendary Sapper', 'Win on Extreme'],
    lightning: ['Lightning', 'Win on Professional in under 60 s, with no hint'],
    flawless: ['Flawless', 'Win with flags, none of them ever wrong'],
    'eagle-eye': ['Eagle Eye', 'Win in Precision'],
    builder: ['Builder', 'Reach the fifth field in Builder'],
    'night-watch': ['Night Watch', 'Win in Night'],
    'arcade-champion': ['Arcade Champion', 'Win in Arcade with no cell opened for you'],
    'serial-winner': ['Serial Winner', 'Win 3 games in a row'],
    unstoppable: ['Unstoppable', 'Win 10 games in a row'],
    seeker: ['Seeker', 'Find 10 lanterns in all'],
    regular: ['Regular', 'Play 25 games'],
    veteran: ['Veteran', 'Play 100 games'],
  } satisfies Record<AchievementId, [string, string]>,

  result: {
    grades: {
      easy: 'Easy field: one number at a time.',
      tricky: 'Tricky field: two numbers at once.',
      hard: 'Hard field: several numbers, or counting.',
      none: 'No grade: it takes a guess, or over five numbers.',
    },
    won: 'Field cleared!',
    lost: 'Boom!',
    runOver: 'Run over',
    fieldsBuilt: (count: number) => `${counted(count, 'field')} cleared`,
    noWin: 'No field cleared',
    noTime: 'No time without a hint',
    hintedTime: 'A time won with a hint does not stand.',
    time: 'Time',
    score: 'Score',
    cleared: 'Cleared',
    record: 'Record',
    details: 'Details',
    clicks: 'Clicks',
    efficiency: 'Efficiency',
    bbbvPerSecond: '3BV/s',
    earlierFields: 'Earlier fields',
    total: 'Total',
    rankPoints: (count: number) => `+${counted(count, 'rank point')}`,
    practice: 'Practice: the profile is unchanged.',
    tooShort: 'Under five moves: this game does not count.',
    tooShortInRun: 'Under five moves: a loss in this run, but not in your statistics.',
    again: 'Play again',
    nextField: 'Next field',
    nextAttempt: 'Next attempt',
    newGame: 'New game',
    watch: 'Watch the replay',
    island: {
      lookRound: 'Look round',
      back: 'Back to the result',
      picture: 'Picture',
      title: 'Your island',
      making: 'Taking the picture…',
      failed: 'The picture could not be taken. Close this and try again.',
      save: 'Save',
      share: 'Share',
    },
    goThere: 'Go there',
    lines: {
      dug: 'Cells dug',
      cascaded: 'Opened by cascades',
      lanterns: 'Lanterns',
      gifts: 'Opened for you',
      hints: 'Hints',
      flags: 'Right flags',
      runFlags: 'Right flags in a run',
      victory: 'Victory',
      time: 'Seconds to spare',
    },
  },

  settings: {
    title: 'Settings',
    picture: 'Picture',
    controls: 'Controls',
    sound: 'Sound',
    language: 'Language',
    autoLanguage: 'Auto',
    projection: 'View',
    projections: { iso: 'Isometric', overhead: 'Overhead' },
    quality: 'Quality',
    qualities: { auto: 'Auto', best: 'Best', high: 'High', medium: 'Medium', low: 'Low' },
    hour: 'Time of day',
    hours: { auto: 'Auto', dawn: 'Dawn', noon: 'Noon', evening: 'Evening', dusk: 'Dusk' },
    motion: 'Motion',
    motions: { auto: 'Auto', full: 'Full', reduced: 'Reduced' },
    shake: 'Screen shake',
    highContrast: 'Dark high contrast',
    quietDigits: 'Quiet finished numbers',
    quietDigitsNote: 'A number fades once there is nothing left to do around it.',
    battery: 'Save battery',
    batteryNote: 'The landscape stands still between moves.',
    holdMs: 'Hold to flag',
    ms: (ms: number) => `${ms} ms`,
    quick: 'Quick controls',
    quickNote: 'One tap on a number flags the mines that it shows, or opens around it once its flags stand.',
    hideClock: 'Hide the clock and score',
    hideClockNote: 'They show when the game ends.',
    oneTapChord: 'One-tap chord',
    oneTapChordNote: 'Otherwise a chord takes a double tap.',
    questionMarks: 'Question marks',
    flagSide: 'Side of the buttons',
    flagSides: { left: 'Left', right: 'Right' },
    vibration: 'Vibration',
    music: 'Music',
    ambience: 'Ambience',
    effects: 'Effects',
    muted: 'Mute',
    silentMode: 'No sound? The silent switch or silent mode of an iPhone or iPad mutes the game.',
    silentOnPause: 'The game is paused, so it is silent. You will hear changes when you go on.',
  },

  share: {
    title: 'Share',
    link: 'A link to this field, opened at the same cell',
    copy: 'Copy',
    copied: 'Copied',
    copyByHand: 'Copy the selected text by hand.',
    saveReplay: 'Save the replay',
    saveRawvf: 'Export as RAWVF',
    noRawvf: {
      darkness: 'RAWVF cannot hold this game: the format has no darkness.',
      gifts: 'RAWVF cannot hold this game: the format has no cells that open by themselves.',
      armour: 'RAWVF cannot hold this game: in that format, any mine ends the game.',
    },
    saveBoard: 'Save the board (MBF)',
    leaveGame: {
      title: 'Leave your game?',
      body: 'Opening this field ends the game that you have under way.',
      confirm: 'Open the new field',
      cancel: 'Keep playing',
    },
    replays: 'Replays',
    noReplays: 'Finished games appear here.',
    openFile: 'Open a file…',
    fileKinds:
      'You can also drop a file here: a replay (ISO MINES, AVF, EVF, MVF, RMV, RAWVF), a board or a position.',
    damagedReplay: 'This replay is damaged and cannot be played.',
    retry: 'Retry',
    won: 'Won',
    lost: 'Lost',
  },

  storage: {
    unavailable:
      'This browser is not saving the game. You can play on, and export your progress in Settings.',
    replaysDropped: 'Storage is full, so old replays were dropped to make room.',
    unparked: 'This game was left unfinished in another tab.',
    damaged: (name: string) =>
      `The save of ${STORED_NAMES[name] ?? name} is damaged. It has been kept aside, and the rest is unharmed.`,
    repaired: (name: string) =>
      `Part of the save of ${STORED_NAMES[name] ?? name} is damaged and was reset. The rest is unharmed, and a copy is kept aside.`,
    newer: (name: string) =>
      `The save of ${STORED_NAMES[name] ?? name} is from a newer release. It is left untouched, so changes here are not saved.`,
    title: 'Your data',
    export: 'Export everything',
    import: 'Import…',
    bringBack: 'Bring back what an import replaced',
    leftOut: (replays: number, games: number) =>
      `To fit the file's 16 MB, it leaves out the oldest ${counted(replays, 'replay')}${games > 0 ? ` and ${counted(games, 'game')}` : ''}. Your totals are whole, and nothing here has changed.`,
    keepOffer: 'A browser can erase progress. Export a copy, or install the game.',
    exportNow: 'Export',
    keepNote:
      'A browser may erase a site that goes unused; Safari does after a week. An export or an account keeps your progress, and so does installing the game from the browser’s menu. On an iPhone that is Share, then Add to Home Screen; import your export there.',
    review: 'Import this file?',
    reviewNote: 'It adds to your progress, and takes nothing away.',
    nothingNew: 'You already have all the progress in this file.',
    unreadable: (parts: [name: string, count: number][]) =>
      `Some entries are damaged or from a newer release, and will not show: ${parts.map(([name, count]) => `${count} in ${STORED_NAMES[name] ?? name}`).join(', ')}. Keep the file.`,
    now: 'Now',
    added: 'The file adds',
    rows: {
      level: 'Level',
      games: 'Games',
      wins: 'Wins',
      records: 'Records',
      achievements: 'Awards',
      replays: 'Replays',
      dailies: 'Daily fields',
      game: 'Games in progress',
      expedition: 'Campaign runs',
      'expedition-records': 'Campaign records',
      packs: 'Your own packs',
      school: 'Lessons and drills',
    } as Record<string, string>,
    take: {
      settings: { label: 'Take its settings', note: 'In place of yours' },
      inProgress: {
        label: 'Take what it has in progress',
        note: 'Its game, runs or packs replace yours where both have one',
      },
    },
    merge: 'Import',
    mergeRest: 'Import the rest',
    merging: 'Importing…',
    cancel: 'Cancel',
    outcomes: {
      imported: 'Imported.',
      unsaved: 'Imported, but only for this visit: this browser is not saving the game.',
      noRoom: 'Nothing was imported: this browser has no room for all of it. Your progress is unchanged.',
      newer: 'Nothing was imported: a newer release has saved here, and its saves are left untouched.',
    },
  },

  expedition: {
    title: 'Expedition',
    menuNote: 'A campaign with gear to combine',
    start: 'Start',
    continue: 'Continue',
    newRun: 'New run',
    ending: 'Last ending',
    leave: 'Leave the run',
    map: {
      title: 'Route',
      open: (part: number, parts: number) => `Route map: part ${part} of ${parts}`,
      here: 'You are here',
      ahead: 'Not reached yet',
      forks: (count: number) => `Forks: ${count}`,
    },
    openPack: 'Open your own pack…',
    openNote: 'Choose its .yaml files, or drop its folder on the game.',
    remove: 'Remove',
    unreadable: 'This pack no longer reads. Open its files again to see why.',
    packChanged: 'The pack has changed. The run goes on with what is still in it.',
    startOver: {
      title: 'Start a new run?',
      body: 'The run under way will be lost, and will count as played.',
      confirm: 'New run',
      cancel: 'Keep it',
    },
    removePack: {
      title: 'Remove this pack?',
      body: 'Its run and its records go with it. Your files are not touched.',
      confirm: 'Remove',
      cancel: 'Keep it',
    },
    problems: 'The pack has problems',
    playAnyway: 'Play anyway',
    blockers: {
      gear: 'No way is open with what you are wearing. Try something else under Gear.',
      'dead-end': 'No way leads on from here.',
      endless: 'The pack keeps going round without asking you anything, so the run has been stopped.',
    },
    records: 'Best runs',
    played: (runs: number, wins: number) => `${counted(runs, 'run')}, ${counted(wins, 'win')}`,
    score: 'Score',
    won: 'Won',
    lost: 'Lost',
    actions: 'Actions',
    short: (name: string, amount: string) => `${name}: ${amount} short`,
    lacks: (item: string) => `You need: ${item}`,
    owned: (count: number) => `you have ${count}`,
    gear: 'Gear',
    toFit: (count: number) => `${count} to fit`,
    worn: 'Worn',
    bag: 'Bag',
    emptyBag: 'The bag is empty.',
    emptySlot: 'Empty slot',
    gearHelp: 'Pick an item, then a slot, or drag it there by its icon.',
    nothingFor: (type: string) => `Nothing in the bag fits this slot: ${type}.`,
    noSlot: 'You have nothing with a slot for this.',
    fit: (holder: string) => `Put into “${holder}”`,
    swap: 'Swap for stronger gear',
    fitAll: (count: number) => `Fill empty slots (${count})`,
    wear: 'Equip',
    takeOut: 'To the bag',
    replaces: (item: string) => `Replaces: ${item}`,
    becomes: 'becomes',
    startField: 'Start clearing',
    noGuess: 'No guessing',
    noGuessWhy: 'Logic alone can clear this field.',
    wild: 'Wild',
    wildWhy: 'This field may force a guess.',
    noGuessIf: 'No guessing if:',
    now: (value: string) => `(now ${value})`,
    size: 'Size',
    mines: 'Mines',
    armour: 'Armour',
    scans: 'Scans × cells',
    sweeps: 'Flights × cells',
    light: 'Light',
    caches: 'Caches',
    blasts: 'Blasts',
    time: 'Time',
    scan: (left: number) => `Scan (${left} left)`,
    aim: (area: number) =>
      `Pick a spot. The scan settles the ${area === 1 ? 'closed cell' : `${area} closed cells`} nearest to it.`,
    cleared: 'Field cleared',
    blownUp: 'Blown up',
  },

  packProblems,
};

/** Apart from the rest, as the offline file has no use for them. */
export const onlineWords = {
  sync: {
    states: {
      working: 'Saving your solo progress to the account…',
      done: 'Your solo progress is saved in the account.',
      full: 'The account keeps your totals, awards and latest games. It has no room for the oldest.',
      waiting: 'Your solo progress is saved here, and goes to the account when the server answers.',
      apart: 'The solo progress in this browser is kept apart from the account.',
    },
    join: 'Add it to the account…',
    brought: (games: number) => `Your account has brought ${counted(games, 'game')} to this browser.`,
    question: 'Is this progress yours?',
    holds: (games: number, level: number, owner: string | null) =>
      `This browser holds ${counted(games, 'solo game')}, at level ${level}${owner ? `, last played as ${owner}` : ''}.`,
    effect: (nickname: string) =>
      `If it is yours, it merges with the progress of ${nickname}, here and in the account, for good. If not, neither changes, and you can still play online.`,
    mine: 'Mine: merge',
    notMine: 'Keep apart',
  },

  account: {
    ways: { signIn: 'Sign in', signUp: 'New account' },
    why: 'An account keeps your coins, rank and solo progress on every device. It needs no e-mail.',
    create: 'Create account',
    nickname: 'Nickname',
    password: 'Password',
    newPassword: 'New password',
    passwordRule: `At least ${PASSWORD.min} characters`,
    showPassword: 'Show the password',
    code: 'Recovery code',
    forgot: 'Forgot the password?',
    recover: 'Set the password',
    recoverWhy: 'Enter the recovery code that you were given with the account.',
    codeWhy:
      'Keep this code somewhere safe. It is the only way back in if you forget your password, and it is shown only now.',
    codeKept: 'I have kept it',
    back: 'Back',
    games: 'Games',
    wins: 'Wins',
    points: 'Points',
    changePassword: 'Change password',
    changed: 'The password has been changed.',
    newCode: 'New recovery code',
    newCodeWhy: 'The old code will stop working.',
    signOut: 'Sign out',
    deleteAccount: 'Delete account',
    deleteWhy:
      'Your nickname, coins, online points, bought terrains and the server’s copy of your solo progress will be gone for good. Solo progress stays on your devices.',
    wrongPassword: 'The password is wrong.',
    changeWhy: 'Your other devices will be signed out, and a game in progress will end.',
    signedOutAs: (nickname: string) =>
      `${nickname} has been signed out here: the password was changed on another device, or the account was deleted or long unused.`,
    codeUnseen: 'Your recovery code may not have reached you. Get a new one under Account.',
  },

  guest: {
    title: 'Play as a guest',
    label: 'guest',
    invites: (nickname: string) => `${nickname} invites you`,
    nickname: 'Your nickname',
    names: ['Mole', 'Badger', 'Hedgehog', 'Fox', 'Otter', 'Heron', 'Beaver', 'Marmot'],
    why: 'That is all it takes. You can make an account later, and keep what you win.',
    play: 'Play',
    notNow: 'Not now',
    invitationWaits: 'Your invitation waits under “Play online” in the menu.',
    limits: (days: number) =>
      `A guest lives in this browser alone, and is deleted after ${counted(days, 'day')} away. An account keeps everything, and has a place among the leaders.`,
    notAmongLeaders: 'Guests are not listed. Make an account, and your points come with you.',
    keep: 'Your coins, points and games come with you. No e-mail is needed.',
    signIn: 'Sign in to an account',
    lostBySignIn: (nickname: string) =>
      `The guest ${nickname} will be gone, with its coins and points. To keep them, choose “New account”.`,
    deletion: {
      title: 'Delete the guest?',
      body: 'Its coins, online points and bought terrains will be gone for good. Solo progress stays in this browser.',
      confirm: 'Delete the guest',
      cancel: 'Keep it',
    },
  },

  queue: {
    meanwhile: 'Play something meanwhile. You will be called when someone comes.',
    bot: 'Duel a bot',
    solo: 'Play solo',
    found: { duel: 'A rival is here', coop: 'A partner is here' },
    kept: 'Your game will wait for you.',
    answerIn: (seconds: number) => `Answer within ${seconds}\u00a0s.`,
    calling: (seconds: number) =>
      `They are being called from another game, and have ${seconds}\u00a0s to come.`,
    missed: 'No game this time',
    stillSearching: 'The other player has gone. You are still in the queue.',
    left: 'You are no longer in the queue.',
  },

  apiErrors: {
    unreachable: 'The server does not answer. Check your connection and try again.',
    'bad-nickname': `A nickname has ${NICKNAME.min} to ${NICKNAME.max} characters: Latin or Cyrillic letters, digits, spaces, dots, dashes and underscores.`,
    'bad-password': `A password has ${PASSWORD.min} to ${PASSWORD.max} characters.`,
    'signed-out': 'You have been signed out. Sign in again to play online.',
    'wrong-password': 'The nickname or the password is wrong.',
    'wrong-code': 'The nickname or the recovery code is wrong.',
    'too-poor': 'You do not have enough coins.',
    'foreign-origin': 'The server is set up for another address than this page’s.',
    'no-room': 'No room has this code. The invitation may have run out.',
    'nickname-taken': 'This nickname, or one that looks the same, is taken.',
    'room-full': 'This room has no free seat.',
    'guest-account': 'A guest has no password. Reload the page, and make an account.',
    playing: 'You are in a game, here or on another device, and this would end it. Press again to go on.',
    'too-large': 'That is too long.',
    busy: 'The server is busy. Try again in a moment.',
    failed: 'The server could not do that. Try again.',
    tooOften: (minutes: number) => `Too many tries. Wait ${counted(minutes, 'minute')}.`,
  },

  room: {
    searching: { duel: 'Looking for a rival', coop: 'Looking for a partner' },
    inviting: 'Invite a friend',
    link: 'Or send this link',
    waitingFor: (nickname: string) => `Waiting for ${nickname}`,
    cancel: 'Cancel',
    yourTurn: 'Your turn',
    inTurns: 'In turns',
    turnOf: (nickname: string) => `${nickname}’s turn`,
    away: (names: string[]) => `${namesWith(names, 'has', 'have')} lost the connection.`,
    playOn: 'The game goes on.',
    wontCount: 'Unless they return or you clear your field, this duel will not count.',
    awayFor: (seconds: number) => `Waiting ${seconds} s`,
    alone: (names: string[]) => `${namesWith(names, 'is', 'are')} out. You can finish the field alone.`,
    reconnecting: 'The connection is lost. Reconnecting…',
    resuming: 'Reconnecting…',
    resumingNote: `Your seat in the online game is kept for ${GRACE_MS / 1000} s.`,
    toldLater: 'You will see how your game ended when you next play online.',
    leave: 'Leave',
    titles: { won: 'Victory!', lost: 'Defeat', void: 'No result' },
    /** What ended the game: the player's own doing, then the other's. */
    causes: {
      cleared: ['The field is cleared.', 'Your rival cleared their field first.'],
      mine: ['You dug up a mine.', 'The other player dug up a mine.'],
      resigned: ['You resigned.', 'The other player resigned.'],
      signedOut: ['You were signed out, as your password was changed.', 'The other player was signed out.'],
      dropped: [
        `You were away for over ${GRACE_MS / 1000} s.`,
        `The other player was away for over ${GRACE_MS / 1000} s.`,
      ],
    },
    dugMine: (nickname: string) => `${nickname} dug up a mine.`,
    void: 'The server stopped this game. It counts for nobody, and you lose nothing.',
    early: `A game that is lost or left in its first ${EARLY_MS / 1000} s does not count.`,
    time: 'Time',
    points: 'Rank points',
    rematch: { duel: 'Rematch', coop: 'Play again' },
    asked: 'Waiting…',
    wantsRematch: (names: string[]) => `${namesWith(names, 'wants', 'want')} another game.`,
    hasLeft: (names: string[]) => `${namesWith(names, 'has', 'have')} left.`,
    playsOn: (names: string[]) => `${namesWith(names, 'plays', 'play')} on.`,
    freeSeat: 'Free seat',
    group: {
      title: 'Room',
      link: 'Link for friends',
      alone: 'Invite up to three friends.',
      mayStart: 'Start when everyone is here.',
      hostStarts: (nickname: string) => `${nickname} starts the game.`,
      nextGame: 'You are in the next game.',
      sittingOut: 'The others have started without you.',
      waitingFor: (names: string[]) => `Waiting for ${names.join(', ')}.`,
      start: 'Start',
      startNow: 'Start now',
    },
    team: {
      cells: 'Cells',
      flags: 'Flags',
      endings: { mine: 'mine', resigned: 'left', dropped: 'dropped', cleared: '', void: '' },
      line: ({ nickname, cells, flags }: Contribution) =>
        `${nickname}: ${counted(cells, 'cell')}, ${counted(flags, 'flag')}.`,
      unpaid: 'The prize is for those who took part in the work.',
    },
    whileAway: 'Your online game has ended.',
    steppedAway: 'Your online game goes on. Return now, or you forfeit it.',
    returnToGame: 'Return',
    replaced: 'The online game goes on in another tab or on another device.',
    roomClosed: 'The room has closed.',
    noSocket: 'The room cannot be reached: this network may block WebSockets.',
    tooFast: 'Too many moves at once: the last one was not made.',
  },

  lobby: {
    tabs: { play: 'Play', leaders: 'Leaders', account: 'Account' },
    kind: 'Game',
    kinds: { duel: 'Duel', coop: 'Co-op' },
    rules: {
      duel: 'A field each, equally hard. The first to clear theirs wins; a mine loses.',
      coop: 'One field for up to four. You win or lose together.',
    },
    turns: 'Dig in turns',
    turnsNote: 'In a game with a friend',
    prize: ({ coins, points }: Prize) => `${counted(coins, 'coin')} and ${counted(points, 'rank point')}`,
    quick: 'Quick match',
    invite: 'Invite a friend',
    code: 'Invitation code',
    join: 'Join',
    place: 'Place',
    player: 'Player',
    noLeaders: 'Nobody has won a game here yet.',
    loading: 'Loading…',
    price: 'Price',
    yourCoins: 'Your coins',
    short: (coins: number) => `Win ${counted(coins, 'more coin')} in duels or co-op games.`,
    buy: 'Buy',
    anyLevel: 'Any level',
    waiting: (count: number) => `${counted(count, 'player')} waiting`,
    nobodyWaits: 'Nobody is waiting yet',
    noConnection: 'No connection',
  },
};
