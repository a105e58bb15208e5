import { words } from '../../ui/words';
import { notify } from '../messages';

/** localStorage that never throws: what it will not take is kept in memory for this visit. */
const unsaved = new Map<string, string | null>();
let hasWarned = false;
let dropSomething = () => false;

function warn(): void {
  if (!hasWarned) notify(() => words.value.storage.unavailable);
  hasWarned = true;
}

/** `drop` frees some room when storage is full, and says whether it could. */
export function whenFull(drop: () => boolean): void {
  dropSomething = drop;
}

export function readText(key: string): string | null {
  if (unsaved.has(key)) return unsaved.get(key) ?? null;
  try {
    return localStorage.getItem(key);
  } catch {
    warn();
    return null;
  }
}

/** Null removes the key. False if storage refused; nothing else is tried. */
export function tryWrite(key: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
  } catch {
    return false;
  }
  unsaved.delete(key);
  return true;
}

/** False if the text will last only for this visit. */
export function writeText(key: string, text: string | null): boolean {
  while (!tryWrite(key, text)) {
    if (dropSomething()) continue;
    keepInMemory(key, text);
    warn();
    return false;
  }
  return true;
}

export function keepInMemory(key: string, text: string | null): void {
  unsaved.set(key, text);
}
