import './quick-offer.css';
import { useEffect, useState } from 'preact/hooks';
import { areaOf } from '../../core/grid';
import type { View } from '../../core/view';
import { useShell } from '../../shell/shell';
import { Button } from '../../ui/buttons';
import { lastUsedDevice } from '../../ui/device';
import { At, ClosedTile, Flag, OpenTile } from '../../ui/diagram';
import { useInset } from '../../ui/insets';
import { words } from '../../ui/words';

const LARGE_FIELD_CELLS = 400;
/** How often the offer looks whether the player has moved the field under it. */
const WATCH_MS = 150;

/**
 * Offers quick controls beside a large field that has not been dug yet. It comes with the field or not at
 * all, so that it never appears under a finger, and it goes as soon as the player turns to the field.
 */
export function QuickOffer({ view, hasOtherCard }: { view: View; hasOtherCard: boolean }) {
  const { settings, picture } = useShell();
  const { controls, hadQuickOffer } = settings.current.value;
  const isWanted = controls === 'classic' && !hadQuickOffer && !settings.linkOverrides.value.controls;
  const isUntouched = view.phase === 'ready' && view.tally.clicks === 0;
  const suits = view.rules.flags && areaOf(view) >= LARGE_FIELD_CELLS && lastUsedDevice.peek() === 'touch';
  const [isShown, setShown] = useState(isWanted && isUntouched && suits && !hasOtherCard);
  const answer = (isAccepted: boolean) =>
    settings.change({ hadQuickOffer: true, ...(isAccepted && { controls: 'quick' }) });

  useEffect(() => {
    if (!isShown) return;
    if (!isWanted || hasOtherCard) return setShown(false);
    if (!isUntouched) return answer(false);
    const watch = setInterval(() => picture.camera.save().fitted || answer(false), WATCH_MS);
    return () => clearInterval(watch);
  }, [isShown, isWanted, isUntouched, hasOtherCard]);
  return isShown && isWanted && isUntouched && !hasOtherCard ? <Card onAnswer={answer} /> : null;
}

/** It covers an edge, and the camera fits the field into the rest. */
function Card({ onAnswer }: { onAnswer: (isAccepted: boolean) => void }) {
  const text = words.value.quickOffer;
  return (
    <section class="panel quick-offer" aria-label={text.title} ref={useInset()}>
      <Demonstration />
      <p>
        <b class="accent">{text.title}</b> {text.body}
      </p>
      <div class="actions">
        <Button onClick={() => onAnswer(false)}>{text.decline}</Button>
        <Button kind="primary" onClick={() => onAnswer(true)}>
          {text.accept}
        </Button>
      </div>
    </section>
  );
}

/** A tap on one 2 flags two cells, and a tap on the next opens the third. */
const Demonstration = () => (
  <svg viewBox="-72 -26 180 114" role="img" aria-label={words.value.quickOffer.demonstration}>
    {[0, 1].map((x) => (
      <At key={x} x={x} y={0}>
        <ClosedTile isDark={x === 1} />
        <g class="planted">
          <Flag />
        </g>
      </At>
    ))}
    <At x={2} y={0}>
      <OpenTile number={1} />
      <g class="dug">
        <ClosedTile />
      </g>
    </At>
    {([2, 2, 1] as const).map((number, x) => (
      <At key={x} x={x} y={1}>
        <OpenTile number={number} />
      </At>
    ))}
    <At x={0} y={1}>
      <g class="fingertip">
        <circle cy="2" r="20" stroke="#0c1019" stroke-width="8" />
        <circle cy="2" r="20" />
      </g>
    </At>
  </svg>
);
