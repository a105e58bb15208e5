import { GRADES } from '../core/grades';
import { cellAt, columnOf, contains, rowOf } from '../core/grid';
import { HOUR_CHOICES, type HourChoice } from '../core/hours';
import { LANGUAGES, type Language } from '../core/languages';
import type { Layout } from '../core/layout';
import { allowsNoGuess, type Field, PRESET_IDS, PRESETS, randomFieldProblem } from '../core/levels';
import type { GraphicsOptions, Projection } from '../core/surface';
import { DEFAULT_MODE, MODE_IDS, type ModeId } from '../modes';
import { type BoardProblem, readMbf, writeMbf } from './mbf';
import { boardPlan, freshPlan, hasValidLanterns, isDailySeed, type Plan } from './plan';
import { readSize } from './size';

/** Choices that last for one visit. */
export interface LinkOverrides {
  terrain?: string;
  projection?: Projection;
  quality?: GraphicsOptions['quality'];
  hour?: HourChoice;
  language?: Language;
  controls?: 'classic' | 'quick';
}

export type LinkProblem = { parameter: string; value: string } & (
  | { code: 'choice'; choices: readonly string[] }
  | { code: 'size-form' | 'integer' | 'base64' | 'start' | 'lanterns' | 'too-dense' | 'ungraded' }
  | BoardProblem
);

export interface Link {
  /** Null unless the link names a field. */
  plan: Plan | null;
  overrides: LinkOverrides;
  /** The whole tour, or one terrain. */
  showcase: { terrain: string | null } | null;
  /** The one-minute speed test. */
  bench: boolean;
  /** The daily field's screen. */
  daily?: true;
  /** The code of an online room. */
  invitation?: string;
  problems: LinkProblem[];
}

const FIELD_PARAMETERS = ['level', 'size', 'mode', 'noguess', 'grade', 'seed', 'board'];

/** Reads what follows `#`. Each bad value is reported and left at its default. */
export function readLink(hash: string, terrains: readonly string[]): Link {
  const reader = new Reader(new URLSearchParams(hash.replace(/^#/, '')));
  const overrides: LinkOverrides = {
    terrain: reader.choice('skin', terrains),
    projection: reader.choice('view', ['iso', 'overhead']),
    quality: reader.choice('quality', ['auto', 'best', 'high', 'medium', 'low']),
    hour: reader.choice('hour', HOUR_CHOICES),
    language: reader.choice('lang', LANGUAGES),
    controls: reader.choice('controls', ['classic', 'quick']),
  };
  const tour = reader.text('showcase');
  const terrain = tour ? reader.choice('showcase', terrains) : undefined;
  const namesField = FIELD_PARAMETERS.some((name) => reader.text(name) !== null);
  return {
    plan: namesField ? readPlan(reader) : null,
    overrides: Object.fromEntries(Object.entries(overrides).filter(([, value]) => value !== undefined)),
    showcase: tour === null ? null : { terrain: terrain ?? null },
    bench: reader.text('bench') !== null,
    daily: reader.text('daily') === null ? undefined : true,
    invitation: reader.text('join') ?? undefined,
    problems: reader.problems,
  };
}

/** What follows `#` in a link to this very field, opened at the same cell. */
export function writeLink(
  layout: Layout,
  start: number | null,
  mode: ModeId,
  lanterns: readonly number[] = [],
): string {
  const base64 = btoa(String.fromCharCode(...writeMbf(layout)));
  const parts = [`board=${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`];
  if (start !== null) parts.push(`start=${columnOf(layout, start)},${rowOf(layout, start)}`);
  if (mode !== DEFAULT_MODE) parts.push(`mode=${mode}`);
  if (lanterns.length > 0) parts.push(`lanterns=${lanterns.join('-')}`);
  return parts.join('&');
}

type Without<Union, Key extends PropertyKey> = Union extends unknown ? Omit<Union, Key> : never;

class Reader {
  readonly problems: LinkProblem[] = [];

  constructor(private readonly parameters: URLSearchParams) {}

  text(name: string): string | null {
    return this.parameters.get(name)?.trim() ?? null;
  }

  refuse(parameter: string, problem: Without<LinkProblem, 'parameter' | 'value'>): undefined {
    this.problems.push({ ...problem, parameter, value: this.text(parameter) ?? '' });
  }

  choice<const Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    const text = this.text(name)?.toLowerCase();
    if (text === undefined) return undefined;
    return choices.find((choice) => choice === text) ?? this.refuse(name, { code: 'choice', choices });
  }
}

function readPlan(reader: Reader): Plan {
  const mode = reader.choice('mode', MODE_IDS) ?? DEFAULT_MODE;
  const seed = readSeed(reader) ?? null;
  const layout = readBoard(reader);
  const grade = reader.choice('grade', GRADES);
  if (layout && grade) reader.refuse('grade', { code: 'ungraded' });
  if (layout)
    return withLanterns(reader, { ...boardPlan(layout, readStart(reader, layout) ?? null), mode, seed });

  const level = reader.choice('level', PRESET_IDS) ?? 'beginner';
  const field = readField(reader) ?? PRESETS[level];
  const wanted = reader.choice('noguess', ['1', '0']);
  if (wanted === '1' && !allowsNoGuess(field)) reader.refuse('noguess', { code: 'too-dense' });
  const plan = { ...freshPlan(mode, field, wanted !== '0', grade), seed };
  if (grade && !plan.grade) reader.refuse('grade', { code: wanted === '0' ? 'ungraded' : 'too-dense' });
  return plan;
}

function withLanterns(reader: Reader, plan: Plan): Plan {
  const text = reader.text('lanterns');
  if (text === null) return plan;
  const named = { ...plan, lanterns: text.split('-').map(Number) };
  if (/^\d[\d-]*$/.test(text) && hasValidLanterns(named)) return named;
  reader.refuse('lanterns', { code: 'lanterns' });
  return plan;
}

function readSeed(reader: Reader): number | undefined {
  const text = reader.text('seed');
  if (text === null) return undefined;
  const isInteger = /^-?\d+$/.test(text) && Number.isSafeInteger(Number(text));
  if (!isInteger) return reader.refuse('seed', { code: 'integer' });
  // Any integer names a field, but none names a daily one, which could then be rehearsed.
  return isDailySeed(Number(text)) ? -Number(text) : Number(text);
}

function readField(reader: Reader): Field | undefined {
  const text = reader.text('size');
  if (text === null) return undefined;
  const field = readSize(text);
  if (!field) return reader.refuse('size', { code: 'size-form' });
  const problem = randomFieldProblem(field);
  return problem ? reader.refuse('size', problem) : field;
}

function readBoard(reader: Reader): Layout | undefined {
  const text = reader.text('board');
  if (text === null) return undefined;
  let binary: string;
  try {
    binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  } catch {
    return reader.refuse('board', { code: 'base64' });
  }
  const board = readMbf(Uint8Array.from(binary, (letter) => letter.charCodeAt(0)));
  return board.ok ? board.value : reader.refuse('board', board.problem);
}

function readStart(reader: Reader, layout: Layout): number | undefined {
  const text = reader.text('start');
  if (text === null) return undefined;
  const parts = /^(\d+), ?(\d+)$/.exec(text);
  const [x, y] = [Number(parts?.[1]), Number(parts?.[2])];
  const isSafe = contains(layout, x, y) && !layout.mines.includes(cellAt(layout, x, y));
  return isSafe ? cellAt(layout, x, y) : reader.refuse('start', { code: 'start' });
}
