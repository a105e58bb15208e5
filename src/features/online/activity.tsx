import { computed, signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Activity } from '../../shell/activities';
import type { Shell } from '../../shell/shell';
import type { StageAccess } from '../../shell/stage-access';
import { askToResign, type HudProps, type TimedState } from './hud';
import type { RoomSession } from './room-session';

/** Also how often a co-op partner hears of the cursor. */
const TICK_MS = 100;

/** Gives the stage to a room. `onLeave` is the player's own way out, back to the lobby. */
export function onlineActivity(
  shell: Shell,
  stage: StageAccess,
  session: RoomSession,
  onLeave: () => void,
  Hud: ComponentType<HudProps>,
): Activity {
  const { input, player } = shell;
  const timed: TimedState = {
    seconds: signal(0),
    countdown: signal(0),
    ageSeconds: signal(0),
    isZoomed: signal(false),
  };
  const leaving = new AbortController();
  let sentCursor: number | null = null;

  function tick(): void {
    const room = session.room.peek();
    const seconds = Math.floor(session.clockMs / 1000);
    if (seconds < 0 && -seconds !== timed.countdown.peek()) shell.cue('tap');
    timed.countdown.value = Math.max(0, -seconds);
    timed.seconds.value = Math.max(0, seconds);
    timed.ageSeconds.value = Math.floor(session.ageMs / 1000);
    timed.isZoomed.value = !stage.camera.save().fitted;
    if (room?.kind !== 'coop' || !session.isLive || input.cursor.peek() === sentCursor) return;
    sentCursor = input.cursor.peek();
    session.send({ type: 'cursor', cell: sentCursor });
  }

  const present = (blend: boolean) => session.fields.peek()?.present(stage, player.terrain.peek(), blend);
  const hasOutcome = computed(() => Boolean(session.room.value?.outcome));

  // A swipe from the screen's edge is easily made while panning, and must not forfeit a game.
  const leaveOrAskToResign = () => (session.isLive ? askToResign(shell, session) : onLeave());

  return {
    Hud: () => <Hud session={session} timed={timed} onLeave={onLeave} />,
    enter() {
      const timer = setInterval(tick, TICK_MS);
      const cleanUps = [
        session.fields.subscribe(() => present(false)),
        session.room.subscribe(tick),
        hasOutcome.subscribe((isOver) => isOver && stage.camera.fit()),
        () => clearInterval(timer),
      ];
      for (const end of cleanUps) leaving.signal.addEventListener('abort', end);
      player.followTerrain(() => present(true), leaving.signal);
    },
    leave() {
      leaving.abort();
      session.end();
      shell.picture.stage.peek()?.releaseRivalField();
    },
    timeMs: () => Math.max(0, session.clockMs),
    send: (move) => session.play(move),
    back: leaveOrAskToResign,
    commands: {
      pause: leaveOrAskToResign,
      restart: () => session.send({ type: 'rematch' }),
    },
  };
}
