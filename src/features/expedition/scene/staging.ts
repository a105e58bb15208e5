import { type ReadonlySignal, signal } from '@preact/signals';
import type { Run } from '../../../packs/run';
import type { FigureId } from '../../../packs/scene';
import { type Beat, beatsOf, landingAtOnce } from './beats';
import { type Actor, castOf } from './cast';

/** What the island shows: a node's figures, and for a while what a step did to them. */
export interface Staging {
  terrain: string;
  cast: readonly Actor[];
  beats: readonly Beat[];
}

/** A blow's number is still rising when its beat ends. */
const LINGER_SECONDS = 0.45;

/** Keeps the island at the node that a step has left, until that step has been seen. */
export class SceneTimeline {
  private readonly shown = signal<Staging>({ terrain: '', cast: [], beats: [] });
  readonly staging: ReadonlySignal<Staging> = this.shown;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private since = 0;

  constructor(private readonly showGround: (run: Run) => void) {}

  show(run: Run, beats: readonly Beat[] = []): void {
    this.stop();
    this.showGround(run);
    this.since = performance.now();
    this.shown.value = { terrain: run.state.terrain, cast: castOf(run), beats };
  }

  /** False if the step has nothing to show. */
  play(last: Run, next: Run, animate: FigureId | null): boolean {
    const cast = castOf(last);
    const beats = beatsOf(cast, animate, next.gains);
    const end = beats.at(-1)?.end;
    if (!end) return false;
    const overtaken = landingAtOnce(this.shown.peek().beats, (performance.now() - this.since) / 1000);
    this.show(last, [...overtaken, ...beats]);
    this.timer = setTimeout(() => this.show(next), (end + LINGER_SECONDS) * 1000);
    return true;
  }

  stop(): void {
    clearTimeout(this.timer);
  }
}
