import type { Formula } from './formula';
import type { Graph } from './graph';
import type { IconId } from './icons';
import type { Catalogue } from './inventory';
import type { PackText } from './text';

export interface PackFile {
  readonly name: string;
  readonly text: string;
}

/** A whole game, read and checked. */
export interface Pack extends Graph {
  readonly id: string;
  readonly title: PackText;
  readonly about: PackText | null;
  readonly icon: IconId;
  readonly items: Catalogue;
  /** The item that stands for the player; empty in a pack without gear. */
  readonly player: string;
  /** What the bag holds at the start. */
  readonly bag: readonly string[];
  readonly score: Formula;
}

export const isPackFileName = (name: string): boolean => /^[^.].*\.ya?ml$/i.test(name);
