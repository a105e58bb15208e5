import { setFlagsFromString } from 'node:v8';

/** Full garbage collections are what holds moves up longest, and these settings make them rare. */
export function tuneGarbageCollector(): void {
  // A game's state lasts until its next move. V8 takes that for long-lived, and would make it among the old objects.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // After a quiet spell V8 would collect again when the heap has grown by a tenth.
  setFlagsFromString('--heap-growing-percent=100');
}
