import { useRef } from 'preact/hooks';

const SLOP_PX = 8;

/** A browser moves a slider as a finger lands. That waits here until the finger proves not to be scrolling. */
interface Swipe {
  x: number;
  y: number;
  kind: 'unknown' | 'slide' | 'scroll';
  wanted: number | null;
}

interface RangeProps {
  label: string;
  value: number;
  /** The value as it is shown and spoken. */
  text: string;
  min: number;
  max: number;
  step: number;
  onChange: (value: number) => void;
}

export function Range({ label, value, text, min, max, step, onChange }: RangeProps) {
  const swipe = useRef<Swipe | null>(null);

  function slide(input: HTMLInputElement): void {
    const finger = swipe.current;
    if (!finger || finger.kind === 'slide') return onChange(input.valueAsNumber);
    finger.wanted = input.valueAsNumber;
    input.valueAsNumber = value;
  }

  function decide(kind: 'slide' | 'scroll'): void {
    const finger = swipe.current;
    if (finger?.kind !== 'unknown') return;
    finger.kind = kind;
    if (kind === 'slide' && finger.wanted !== null) onChange(finger.wanted);
  }

  function follow({ clientX, clientY }: PointerEvent): void {
    if (!swipe.current) return;
    const [across, down] = [Math.abs(clientX - swipe.current.x), Math.abs(clientY - swipe.current.y)];
    if (Math.max(across, down) > SLOP_PX) decide(across > down ? 'slide' : 'scroll');
  }

  const forget = () => {
    swipe.current = null;
  };

  return (
    <input
      type="range"
      class="range"
      aria-label={label}
      aria-valuetext={text}
      style={{ '--filled': `${(100 * (value - min)) / (max - min || 1)}%` }}
      {...{ min, max, step, value }}
      onInput={(event) => slide(event.currentTarget)}
      onPointerDown={({ pointerType, clientX: x, clientY: y }) => {
        swipe.current = pointerType === 'mouse' ? null : { x, y, kind: 'unknown', wanted: null };
      }}
      onPointerMove={follow}
      onPointerUp={() => decide('slide')}
      onPointerCancel={() => decide('scroll')}
      onTouchEnd={forget}
      onTouchCancel={forget}
      onKeyDown={forget}
    />
  );
}

export function Slider(props: RangeProps) {
  return (
    <div class="slider">
      <span aria-hidden="true">{props.label}</span>
      <b aria-hidden="true">{props.text}</b>
      <Range {...props} />
    </div>
  );
}
