import './showcase.css';
import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button, IconButton } from '../../ui/buttons';
import { words } from '../../ui/words';

const IDLE_MS = 3500;
const SWIPE_PX = 48;

interface ShowcaseProps {
  name: string;
  place: number;
  of: number;
  onTurn: (step: number) => void;
  onPlay: () => void;
  onExit: () => void;
  /** More buttons for the corner. */
  children: ComponentChildren;
}

function useIdle(): boolean {
  const [isIdle, setIdle] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    let timer = 0;
    const wake = () => {
      setIdle(false);
      clearTimeout(timer);
      timer = window.setTimeout(() => setIdle(true), IDLE_MS);
    };
    wake();
    // A touch wakes them as it ends: a tap on the picture must not land on a button that it brought back.
    for (const name of ['mousemove', 'click', 'pointerup', 'keydown'])
      addEventListener(name, wake, listening);
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, []);
  return isIdle;
}

export function ShowcaseControls({ name, place, of, onTurn, onPlay, onExit, children }: ShowcaseProps) {
  const text = words.value.showcase;
  const swipeFrom = useRef(0);
  return (
    <div class={`showcase ${useIdle() ? 'idle' : ''}`}>
      <div
        class="input-shield"
        onPointerDown={(event) => {
          swipeFrom.current = event.clientX;
        }}
        onPointerUp={(event) => {
          const travel = swipeFrom.current - event.clientX;
          if (Math.abs(travel) > SWIPE_PX) onTurn(Math.sign(travel));
        }}
        onTouchEnd={(event) => event.preventDefault()}
      />
      <div class="showcase-corner">
        {children}
        <IconButton icon="close" label={text.exit} onClick={onExit} />
      </div>
      <div class="panel showcase-bar">
        <IconButton icon="left" kind="quiet" label={text.previous} data-repeats onClick={() => onTurn(-1)} />
        <div>
          <h2 aria-live="polite">{name}</h2>
          <p class="dots" aria-hidden="true">
            {Array.from({ length: of }, (_, index) => (
              <i key={index} class={index === place ? 'here' : undefined} />
            ))}
          </p>
        </div>
        <IconButton icon="right" kind="quiet" label={text.next} data-repeats onClick={() => onTurn(1)} />
        <Button icon="play" kind="primary" onClick={onPlay}>
          {text.playHere}
        </Button>
      </div>
    </div>
  );
}
