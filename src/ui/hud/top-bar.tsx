import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { IconButton, keepFocus } from '../buttons';
import { Icon } from '../icons';
import { useCover } from '../insets';
import { formatClock } from '../numbers';
import { words } from '../words';
import { Face, type Mood } from './face';

interface TopBarProps {
  before: ComponentChildren;
  after: ComponentChildren;
  minesLeft: number;
  seconds: ReadonlySignal<number>;
  mood: Mood;
  /** Without it the face is only a face. */
  onRestart?: () => void;
  /** Short facts about the game, as `Chip`s. */
  children: ComponentChildren;
}

/** Its own component, so that a tick draws nothing else again. */
function Clock({ seconds }: { seconds: ReadonlySignal<number> }) {
  const text = formatClock(seconds.value);
  return <b class={text.length > 5 ? 'long' : undefined}>{text}</b>;
}

export const MenuButton = ({ onClick }: { onClick: () => void }) => (
  <IconButton icon="menu" label={words.value.hud.menu} shortcut="Q" onClick={onClick} />
);

export function TopBar({ before, after, minesLeft, seconds, mood, onRestart, children }: TopBarProps) {
  const text = words.value.hud;
  const face = <Face mood={mood} />;
  return (
    <div class="top" ref={useCover<HTMLDivElement>()}>
      <div class="top-bar">
        {before}
        <div class="panel dashboard">
          <p class="gauge" role="group" aria-label={text.minesLeft}>
            <Icon name="flag" />
            <b>{minesLeft}</b>
          </p>
          {onRestart ? (
            <button
              type="button"
              class="face-seat"
              aria-label={text.restart}
              title={`${text.restart} (R)`}
              onMouseDown={keepFocus}
              onClick={onRestart}
            >
              {face}
            </button>
          ) : (
            <span class="face-seat">{face}</span>
          )}
          <p class="gauge" role="timer" aria-label={text.time}>
            <Icon name="clock" />
            <Clock seconds={seconds} />
          </p>
        </div>
        {after}
      </div>
      <div class="chips">{children}</div>
    </div>
  );
}

export const Chip = ({ children }: { children: ComponentChildren }) => <span class="chip">{children}</span>;

export function moodOf(phase: string, isPressing: boolean): Mood {
  if (phase === 'won') return 'cheering';
  if (phase === 'lost') return 'blown';
  return isPressing ? 'tense' : 'calm';
}
