import * as v from 'valibot';
import { GRADES } from '../core/grades';
import { HOUR_CHOICES } from '../core/hours';
import { LANGUAGES } from '../core/languages';
import { customFieldProblem, PRESETS } from '../core/levels';
import { MODE_IDS } from '../modes';
import { DEFAULT_TERRAIN } from '../terrains';
import { FieldSchema } from './record';
import type { StoredFormat } from './stored';

export const HOLD_MS = { min: 150, max: 800 };
/** The zoom that the player likes, as a share of the view's usual one. */
export const ZOOM_SHARE = { min: 0.65, max: 1.8 };

const choice = <const Choice extends string>(...choices: [Choice, ...Choice[]]) =>
  v.fallback(v.picklist(choices), choices[0]);
const toggle = (on: boolean) => v.fallback(v.boolean(), on);
const between = (min: number, max: number, usual: number) =>
  v.fallback(v.pipe(v.number(), v.minValue(min), v.maxValue(max)), usual);

const ChosenField = v.pipe(
  FieldSchema,
  v.check((field) => !customFieldProblem(field)),
);

/** A missing or bad value falls back alone, so a new setting needs no new version. */
const SettingsSchema = v.object({
  language: choice('auto', ...LANGUAGES),
  terrain: v.fallback(v.string(), DEFAULT_TERRAIN),
  projection: choice('iso', 'overhead'),
  isoZoom: between(ZOOM_SHARE.min, ZOOM_SHARE.max, 1),
  overheadZoom: between(ZOOM_SHARE.min, ZOOM_SHARE.max, 1),
  quality: choice('auto', 'best', 'high', 'medium', 'low'),
  hour: choice(...HOUR_CHOICES),
  motion: choice('auto', 'full', 'reduced'),
  shake: toggle(true),
  highContrast: toggle(false),
  battery: toggle(false),
  quietDigits: toggle(true),
  controls: choice('classic', 'quick'),
  holdMs: between(HOLD_MS.min, HOLD_MS.max, 400),
  oneTapChord: toggle(false),
  questionMarks: toggle(false),
  flagSide: choice('right', 'left'),
  hideClock: toggle(false),
  /** The key of each action that the player has given another, by its `code`. */
  keys: v.fallback(v.record(v.string(), v.string()), {}),
  vibration: toggle(true),
  music: between(0, 1, 0.8),
  ambience: between(0, 1, 0.8),
  effects: between(0, 1, 1),
  muted: toggle(false),
  // The new-game screen's last choices.
  mode: choice(...MODE_IDS),
  field: v.fallback(ChosenField, PRESETS.beginner),
  customField: v.fallback(ChosenField, { width: 20, height: 20, mineCount: 70 }),
  noGuess: toggle(true),
  grade: v.fallback(v.nullable(v.picklist(GRADES)), null),
  hadLesson: toggle(false),
  hadQuickOffer: toggle(false),
  hadKeepOffer: toggle(false),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

export const SETTINGS: StoredFormat<Settings> = {
  name: 'settings',
  version: 1,
  schema: SettingsSchema,
  idPaths: ['width', 'height', 'mineCount'],
};
export const DEFAULT_SETTINGS = v.parse(SettingsSchema, {});
