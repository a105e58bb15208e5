import { SafeStorage } from './safe-storage';

/** They outlast a reload, and end with the tab. */
export const openTabNotes = (): SafeStorage =>
  new SafeStorage(
    () => sessionStorage,
    () => {},
  );

/** Reads a note and takes it out, as a link may start something other than what it names. */
export function takeTabNote(name: string): string | null {
  const notes = openTabNotes();
  const text = notes.read(`iso-mines:${name}`);
  notes.write(`iso-mines:${name}`, null);
  return text;
}
