import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { isOver } from '../../core/game';
import type { View } from '../../core/view';
import { IconButton } from '../buttons';
import { preventMouseFocus } from '../focus';
import { Icon } from '../icons';
import { useInset } from '../insets';
import { titleWithKey } from '../key-names';
import { formatClock } from '../numbers';
import { words } from '../words';
import { Face, type FaceMood } from './face';

interface TopBarProps {
  before: ComponentChildren;
  after: ComponentChildren;
  view: View;
  seconds: ReadonlySignal<number>;
  /** Absent where a game has none. */
  score?: number;
  /** The clock and the score wait for the game's end. */
  hidesClock: boolean;
  mood: FaceMood;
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
  <IconButton icon="menu" label={words.value.hud.menu} shortcut="menu" onClick={onClick} />
);

export function TopBar(props: TopBarProps) {
  const { before, after, view, seconds, score, hidesClock, mood, onRestart, children } = props;
  const text = words.value.hud;
  const face = <Face mood={mood} />;
  const showsClock = !hidesClock || isOver(view);
  // At Night the count would tell how far a cascade has run in the dark.
  const showsSafeLeft = view.rules.sight === null;
  return (
    <div class={view.phase === 'playing' ? 'top playing' : 'top'} ref={useInset<HTMLDivElement>()}>
      <div class="top-bar">
        {before}
        <div class="panel dashboard">
          <div>
            <p class="gauge" role="group" aria-label={text.minesLeft}>
              <Icon name="flag" />
              <b>{view.minesLeft}</b>
            </p>
            {showsSafeLeft && <small class="safe-left">{text.safeLeft(view.safeLeft)}</small>}
          </div>
          {onRestart ? (
            <button
              type="button"
              class="face-frame"
              aria-label={text.restart}
              title={titleWithKey(text.restart, 'restart')}
              onMouseDown={preventMouseFocus}
              onClick={onRestart}
            >
              {face}
            </button>
          ) : (
            <span class="face-frame">{face}</span>
          )}
          {showsClock ? (
            <div>
              <p class="gauge" role="timer" aria-label={text.time}>
                <Icon name="clock" />
                <Clock seconds={seconds} />
              </p>
              {score !== undefined && <small class="points">{text.points(score)}</small>}
            </div>
          ) : (
            <p class="gauge hidden-clock" aria-hidden="true">
              <Icon name="clock" />
              –:––
            </p>
          )}
        </div>
        {after}
      </div>
      <div class="chips">{children}</div>
    </div>
  );
}

/** A small screen leaves a `minor` chip out during play. */
export const Chip = ({ minor, children }: { minor?: boolean; children: ComponentChildren }) => (
  <span class={minor ? 'chip minor' : 'chip'}>{children}</span>
);

export function faceMoodOf(phase: string, isPressing: boolean): FaceMood {
  if (phase === 'won') return 'cheering';
  if (phase === 'lost') return 'blown';
  return isPressing ? 'tense' : 'calm';
}
