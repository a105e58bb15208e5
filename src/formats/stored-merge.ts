import { isEqual, isObject, type JsonObject } from './json';
import { pathTo } from './stored-parts';

/** Stored data that holds more than this release can read. */
export interface PartlyReadData {
  readonly stored: unknown;
  /** What was read from it, as this release would write it. */
  readonly known: unknown;
  /** The paths of the parts that could not be read. */
  readonly skipped: ReadonlySet<string>;
}

/**
 * Makes in the stored data the changes that lead from `known` to `data`, and no others. So unknown keys,
 * values and entries stay until the thing that holds them is removed or replaced.
 */
export function mergeChanges(original: PartlyReadData, data: unknown, idPaths: readonly string[]): unknown {
  /** Null for a thing with no id. */
  function idOf(json: unknown): string | null {
    const ids = idPaths.map((path) => path.split('.').reduce((at, key) => (at as JsonObject)?.[key], json));
    return ids.some((id) => id !== undefined) ? JSON.stringify(ids) : null;
  }

  function merge(stored: unknown, known: unknown, next: unknown, path: string): unknown {
    if (stored === undefined || isEqual(stored, known)) return next;
    if (isEqual(known, next)) return stored;
    if (Array.isArray(stored) && Array.isArray(known) && Array.isArray(next)) {
      return mergeList(stored, known, next, path);
    }
    if (!isObject(stored) || !isObject(known) || !isObject(next) || idOf(known) !== idOf(next)) return next;
    const merged = Object.keys({ ...known, ...next }).map((key) => [
      key,
      merge(stored[key], known[key], next[key], pathTo(path, key)),
    ]);
    return { ...stored, ...Object.fromEntries(merged) };
  }

  /** An entry is followed by its id, or else by its content. One that was skipped stays behind its neighbour. */
  function mergeList(stored: unknown[], known: unknown[], next: unknown[], path: string): unknown[] {
    const keyOf = (entry: unknown) => idOf(entry) ?? JSON.stringify(entry, sortKeys);
    const unclaimed: (string | null)[] = next.map(keyOf);
    const front: unknown[] = [];
    const groups = next.map((entry) => [entry]);
    let group = front;
    let read = 0;
    for (const [index, entry] of stored.entries()) {
      if (original.skipped.has(pathTo(path, index))) {
        group.push(entry);
        continue;
      }
      const before = known[read++];
      const place = unclaimed.indexOf(keyOf(before));
      if (place < 0) continue;
      unclaimed[place] = null;
      group = [merge(entry, before, next[place], pathTo(path, index))];
      groups[place] = group;
    }
    return [front, ...groups].flat();
  }

  return merge(original.stored, original.known, data, '');
}

const sortKeys = (_: string, json: unknown) =>
  isObject(json) ? Object.fromEntries(Object.entries(json).sort(([a], [b]) => (a < b ? -1 : 1))) : json;
