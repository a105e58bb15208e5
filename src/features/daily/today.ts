import { computed, signal } from '@preact/signals';

/** A day is its UTC date, as 2031-01-31. */
export const dayAt = (ms: number): string => new Date(ms).toISOString().slice(0, 10);

let timer: ReturnType<typeof setInterval> | undefined;
const readClock = () => void (now.value = Date.now());

/** It runs only while something shows it. It is read each second, as one long timer is late after a device sleeps. */
export const now = signal(0, {
  watched() {
    readClock();
    timer = setInterval(readClock, 1000);
  },
  unwatched: () => clearInterval(timer),
});

/** A component that reads it is drawn again at midnight. */
export const currentDay = computed(() => dayAt(now.value));
