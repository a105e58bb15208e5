import { useLayoutEffect, useRef } from 'preact/hooks';
import { useShell } from '../../../shell/shell';
import type { Caption } from '../../../shell/views/postcard';
import { Button, IconButton } from '../../../ui/buttons';
import { formatSize, formatTime } from '../../../ui/numbers';
import { words } from '../../../ui/words';
import type { SoloGame } from '../game';
import { isPractice, levelOfMatch } from '../match';
import type { Presenter } from '../presenter';
import './island.css';

function captionOf(solo: SoloGame): Caption {
  const { levels, hud } = words.peek();
  const match = solo.match.peek();
  const view = solo.view.peek();
  const level = levelOfMatch(match);
  // Not the count of mines: beside a time, Russian would read it as minutes.
  const details = [levels[level], formatSize(view)];
  if (isPractice(match)) details.push(hud.practice);
  return { time: formatTime(solo.summary.peek()?.timeMs ?? 0), details: details.join(' · ') };
}

/** What can be done with a won island. The plain grid has none. */
export function IslandActions({ solo, presenter }: { solo: SoloGame; presenter: Presenter }) {
  const { picture, screens } = useShell();
  const text = words.value.result.island;
  if (!picture.stage.value) return null;
  const openPostcard = () =>
    screens.openLazy(async () => {
      const { PostcardScreen } = await import('../../../shell/views/postcard-screen');
      return () => <PostcardScreen caption={captionOf(solo)} />;
    });
  return (
    <div class="island-actions">
      <Button icon="eye" onClick={() => presenter.lookRound(true)}>
        {text.lookRound}
      </Button>
      <Button icon="terrain" onClick={openPostcard}>
        {text.picture}
      </Button>
    </div>
  );
}

/** The only control while the player looks round. The styles hide the rest of the HUD for as long as it is shown. */
export function LookRoundExit({ presenter }: { presenter: Presenter }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // Whoever came by keys would be left on a hidden button.
    const opener = document.activeElement?.closest<HTMLElement>('.island-actions .button');
    if (opener) ref.current?.querySelector('button')?.focus();
    return () => void setTimeout(() => opener?.focus());
  }, []);
  const label = words.value.result.island.back;
  return (
    <div class="look-round" ref={ref}>
      <IconButton icon="close" label={label} onClick={() => presenter.lookRound(false)} />
    </div>
  );
}
