import { effect } from '@preact/signals';
import { createNanoEvents } from 'nanoevents';
import type { Bus, BusTopics, Scene } from '../core/bus';
import { clamp } from '../core/clamp';
import type { Shell } from './shell';

/** Returns what starts the sound. It loads after the first frame, and is then told what is on the stage. */
export function prepareSound(
  bus: Bus,
  shell: Pick<Shell, 'load' | 'picture' | 'settings' | 'followUps'>,
): () => Promise<void> {
  const { picture, settings, followUps } = shell;
  const relay = createNanoEvents<BusTopics>();
  let scene: Scene | null = null;
  bus.on('scene', (next) => followUps.add(() => relay.emit('scene', (scene = next))));
  bus.on('view', (view, events) => followUps.add(() => relay.emit('view', view, events)));
  bus.on('countdown', (seconds) => followUps.add(() => relay.emit('countdown', seconds)));
  bus.on('cue', (cue) => followUps.add(() => relay.emit('cue', cue)));

  /** A cell's place from the left of the screen, −1, to its right, 1. */
  const panOf = (cell: number) => clamp((2 * picture.camera.locate(cell).x) / innerWidth - 1, -1, 1);

  return async () => {
    const { createSound } = await shell.load(() => import('../audio/sound'));
    const sound = createSound(relay, panOf, settings.current.peek());
    effect(() => sound.setVolumes(settings.current.value));
    if (scene) relay.emit('scene', scene);
    relay.emit('view', picture.view.peek(), []);
  };
}
