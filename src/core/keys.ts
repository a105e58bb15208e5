/**
 * Which key does what. A key is named by its `code`, its position, so that every layout plays alike. An action's
 * first key can be changed; the others are spares, which work until the player gives them to something else.
 */
const USUAL_KEYS = {
  up: ['KeyW', 'ArrowUp'],
  left: ['KeyA', 'ArrowLeft'],
  down: ['KeyS', 'ArrowDown'],
  right: ['KeyD', 'ArrowRight'],
  dig: ['Enter', 'Space', 'NumpadEnter'],
  flag: ['KeyF'],
  zoomIn: ['Equal', 'NumpadAdd'],
  zoomOut: ['Minus', 'NumpadSubtract'],
  fit: ['Digit0', 'Numpad0'],
  work: ['KeyE'],
  pause: ['KeyP', 'Escape'],
  restart: ['KeyR', 'F2'],
  undo: ['KeyZ'],
  hint: ['KeyH'],
  view: ['KeyV'],
  neighbours: ['KeyN'],
  wave: ['KeyG'],
  mute: ['KeyM'],
  menu: ['KeyQ'],
};

export type KeyAction = keyof typeof USUAL_KEYS;
export const KEY_ACTIONS = Object.keys(USUAL_KEYS) as KeyAction[];

/** The first key of each action that the player has changed. It may name actions of a later release. */
export type ChosenKeys = Readonly<Record<string, string>>;
export type Keys = Record<KeyAction, string[]>;

/** Escape, Tab, the modifiers and the function keys that browsers use are not among these. */
const FREE_KEY =
  /^(Key[A-Z]|Digit\d|Numpad\w+|Arrow(Up|Down|Left|Right)|Intl\w+|F[2489]|Enter|Space|Backspace|Minus|Equal|Bracket(Left|Right)|Backslash|Semicolon|Quote|Backquote|Comma|Period|Slash|Insert|Delete|Home|End|Page(Up|Down))$/;

export const canBind = (code: string): boolean => FREE_KEY.test(code);

/** No key has two actions, whatever was stored. */
export function keysOf(chosen: ChosenKeys): Keys {
  const owners = new Map<string, KeyAction>();
  for (const action of KEY_ACTIONS) {
    const code = chosen[action] ?? '';
    if (canBind(code) && !owners.has(code)) owners.set(code, action);
  }
  const entries = KEY_ACTIONS.map((action) => {
    const code = chosen[action] ?? '';
    const isChosen = owners.get(code) === action;
    const usual = USUAL_KEYS[action].slice(isChosen ? 1 : 0).filter((each) => !owners.has(each));
    return [action, isChosen ? [code, ...usual] : usual];
  });
  return Object.fromEntries(entries) as Keys;
}

export const actionOf = (keys: Keys, code: string): KeyAction | undefined =>
  KEY_ACTIONS.find((action) => keys[action].includes(code));

/** Gives an action a key. If that was the first key of another, the two swap. */
export function rebind(chosen: ChosenKeys, action: KeyAction, code: string): ChosenKeys {
  const keys = keysOf(chosen);
  const [other, freed] = [actionOf(keys, code), keys[action][0]];
  const swap = other && keys[other][0] === code && freed ? { [other]: freed } : {};
  const next = Object.entries({ ...chosen, ...swap, [action]: code });
  return Object.fromEntries(next.filter(([name, key]) => key !== USUAL_KEYS[name as KeyAction]?.[0]));
}
