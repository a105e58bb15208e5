import type { BaseIssue } from 'valibot';
import { isObject } from './json';

/** A path joins keys and list indexes with dots, as in `records.3.time`. The root's is empty. */
export const pathTo = (parent: string, key: string | number): string =>
  parent === '' ? `${key}` : `${parent}.${key}`;

/** The path of the smallest part around each issue. Null if an issue lies in no part. */
export function partsAround(issues: BaseIssue<unknown>[], patterns: readonly string[]): Set<string> | null {
  const shapes = patterns.map((pattern) => pattern.split('.')).sort((a, b) => b.length - a.length);
  const parts = new Set<string>();
  for (const issue of issues) {
    const keys = issue.path?.map(({ key }) => String(key)) ?? [];
    const shape = shapes.find(
      (steps) => steps.length <= keys.length && steps.every((step, at) => step === '*' || step === keys[at]),
    );
    if (!shape) return null;
    parts.add(keys.slice(0, shape.length).join('.'));
  }
  return parts;
}

/** A copy in which these parts are left out of their lists, or are null under their keys. */
export function withoutParts(data: unknown, parts: ReadonlySet<string>): unknown {
  const deepest = [...parts].reduce((most, path) => Math.max(most, path.split('.').length), 0);
  function copy(json: unknown, path: string, depth: number): unknown {
    if (parts.has(path)) return null;
    if (depth === deepest) return json;
    const inner = (entry: unknown, key: string | number) => copy(entry, pathTo(path, key), depth + 1);
    if (Array.isArray(json)) return json.map(inner).filter((_, index) => !parts.has(pathTo(path, index)));
    if (!isObject(json)) return json;
    return Object.fromEntries(Object.entries(json).map(([key, entry]) => [key, inner(entry, key)]));
  }
  return copy(data, '', 0);
}
