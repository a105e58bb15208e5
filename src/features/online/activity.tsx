import { signal } from '@preact/signals';
import type { Activity } from '../../shell/activities';
import { bus } from '../../shell/bus';
import { cursor } from '../../shell/controls';
import { camera, display } from '../../shell/display/open-display';
import { terrain } from '../../shell/player';
import { askToResign, type Beat, OnlineHud } from './hud';
import type { Sitting } from './room-connection';

/** Also how often a co-op partner hears of the cursor. */
const BEAT_MS = 100;

/** Gives the landscape to a room. `onLeave` is the player's own way out, back to the lobby. */
export function onlineActivity(sitting: Sitting, onLeave: () => void): Activity {
  const beat: Beat = {
    seconds: signal(0),
    countdown: signal(0),
    ageSeconds: signal(0),
    isZoomed: signal(false),
  };
  let toldCell: number | null = null;
  let stop: (() => void)[] = [];

  function tick(): void {
    const room = sitting.room.peek();
    const seconds = Math.floor(sitting.clockMs / 1000);
    if (seconds < 0 && -seconds !== beat.countdown.peek()) bus.emit('cue', 'tap');
    beat.countdown.value = Math.max(0, -seconds);
    beat.seconds.value = Math.max(0, seconds);
    beat.ageSeconds.value = Math.floor(sitting.ageMs / 1000);
    beat.isZoomed.value = !camera.save().fitted;
    if (room?.kind !== 'coop' || !sitting.isLive || cursor.peek() === toldCell) return;
    toldCell = cursor.peek();
    sitting.send({ type: 'cursor', cell: toldCell });
  }

  // A swipe from the screen's edge is easily made while panning, and must not forfeit a game.
  const stepOut = () => (sitting.isLive ? askToResign(sitting) : onLeave());

  return {
    Hud: () => <OnlineHud sitting={sitting} beat={beat} onLeave={onLeave} />,
    enter() {
      const timer = setInterval(tick, BEAT_MS);
      let isShown = false;
      const showTerrain = () => {
        sitting.fields.peek()?.present(isShown);
        isShown = true;
      };
      stop = [terrain.subscribe(showTerrain), sitting.room.subscribe(tick), () => clearInterval(timer)];
    },
    leave() {
      for (const end of stop) end();
      sitting.end();
      display.stage.peek()?.releaseIsland();
    },
    timeMs: () => Math.max(0, sitting.clockMs),
    send: (move) => sitting.play(move),
    back: stepOut,
    commands: {
      pause: stepOut,
      restart: () => sitting.send({ type: 'rematch' }),
    },
  };
}
