import { signal } from '@preact/signals';
import { createNanoEvents } from 'nanoevents';
import { newGame, PLAIN_RULES } from '../core/game';
import { PRESETS } from '../core/levels';
import type { Notices } from '../core/notices';
import { type View, viewOf } from '../core/view';

export const bus = createNanoEvents<Notices>();

/** The last view on the bus, whoever sent it: a game, a replay or the showcase. */
export const shownView = signal<View>(viewOf(newGame({ ...PRESETS.beginner, rules: PLAIN_RULES })));
bus.on('view', (view) => {
  shownView.value = view;
});
