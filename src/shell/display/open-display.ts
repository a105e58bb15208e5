import { effect } from '@preact/signals';
import type { Bus } from '../../core/bus';
import { HIGH_CONTRAST, lookOf } from '../../terrains/load-look';
import type { FieldGrid } from '../../ui/field/grid';
import { PlainSurface } from '../../ui/field/plain-surface';
import { insets } from '../../ui/insets';
import { words } from '../../ui/words';
import { reloadIfServerAnswers } from '../load-part';
import type { Messages } from '../messages';
import type { PlayerSettings } from '../settings';
import type { Shell } from '../shell';
import { Display, type DisplayMessage } from './display';

interface Dependencies {
  bus: Bus;
  grid: FieldGrid;
  settings: PlayerSettings;
  messages: Messages;
  /** The terrain that the first scene is expected to name. It is fetched beside the stage. */
  terrain(): string;
}

/** The page's display. It shows nothing until `openDisplay`. */
export function createDisplay(deps: Dependencies): Display {
  let lastMessage: DisplayMessage | null = null;

  async function offerStageRetry(): Promise<void> {
    while (lastMessage === 'stageMissing') {
      await deps.messages.offerRetry(() => words.value.field.stageMissing);
      if (!(await display.downloadAgain())) await reloadIfServerAnswers();
    }
  }

  const display = new Display({
    bus: deps.bus,
    graphics: deps.settings.graphics.peek(),
    async loadStage() {
      const { createStage } = await import('../../stage/stage');
      return (...rest) => createStage(document.getElementById('stage') as HTMLElement, ...rest);
    },
    loadTerrain: (id, { highContrast }) =>
      lookOf(highContrast ? HIGH_CONTRAST : (id ?? deps.terrain())).load(),
    createPlain: (relay) => new PlainSurface(deps.grid, relay),
    notify(message) {
      const outdated = lastMessage;
      if (outdated) deps.messages.withdraw(() => words.value.field[outdated]);
      lastMessage = message;
      if (message === 'stageMissing') void offerStageRetry();
      else if (message) deps.messages.notify(() => words.value.field[message]);
    },
  });
  return display;
}

export async function openDisplay(
  display: Display,
  { settings, player }: Pick<Shell, 'settings' | 'player'>,
): Promise<void> {
  effect(() => display.setHourChoice(settings.current.value.hour));
  await display.replace();
  display.stage.peek()?.prepare(player.terrain.peek());
  effect(() => display.setGraphics(settings.graphics.value));
  effect(() => display.camera.setInsets(insets.value));
}
