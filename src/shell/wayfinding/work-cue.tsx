import { useEffect, useMemo } from 'preact/hooks';
import { preventMouseFocus } from '../../ui/focus';
import { insets } from '../../ui/insets';
import { titleWithKey } from '../../ui/key-names';
import { words } from '../../ui/words';
import { useShell } from '../shell';
import { CueTiming } from './cue-timing';

/** A button at the edge of the screen that points to the nearest work, while none is in view. */
export function WorkCue() {
  const { wayfinder, picture, activities, input } = useShell();
  const timing = useMemo(
    () =>
      new CueTiming(() => {
        const directions =
          wayfinder.mapping.peek() && activities.current.peek()?.send && wayfinder.directions();
        return directions && !directions.isWorkInView ? directions.cue : null;
      }),
    [],
  );

  // The root lasts as long as the page, so nothing here is taken down.
  useEffect(() => {
    for (const state of [wayfinder.mapping, picture.view, activities.current, insets])
      state.subscribe(() => timing.onChange());
    const pressed = new Set<number>();
    for (const name of ['pointerdown', 'pointerup', 'pointercancel'] as const) {
      const note = ({ pointerId, isPrimary }: PointerEvent) => {
        // Any lift that the page missed is forgotten at the next press.
        if (name === 'pointerdown' && isPrimary) pressed.clear();
        if (name === 'pointerdown') pressed.add(pointerId);
        else pressed.delete(pointerId);
        timing.setPressed(pressed.size > 0);
      };
      addEventListener(name, note, true);
    }
  }, []);

  const cue = timing.cue.value;
  if (!cue) return null;
  const label = words.value.hud.goToWork;
  // The outline picks the place out among flags, and keys go on from it.
  const go = () => input.setFocus({ cell: wayfinder.goToWork(), pressed: [] });
  return (
    <button
      type="button"
      class="button square primary work-cue"
      style={{ left: `${cue.x}px`, top: `${cue.y}px` }}
      aria-label={label}
      title={titleWithKey(label, 'work')}
      onMouseDown={preventMouseFocus}
      onClick={go}
    >
      <svg
        class="icon"
        viewBox="0 0 24 24"
        aria-hidden="true"
        style={{ transform: `rotate(${cue.angle}rad)` }}
      >
        <path d="M4 12h15M13 5.5l6.5 6.5-6.5 6.5" />
      </svg>
    </button>
  );
}
