import { useEffect, useState } from 'preact/hooks';
import { useShell } from '../../shell/shell';
import { Button } from '../../ui/buttons';
import { Meter } from '../../ui/meter';
import { Screen } from '../../ui/screen';
import { words } from '../../ui/words';
import type { JudgeTurns } from './review-game';
import { findWeakPatterns, type WeakPatterns } from './weak-patterns';

/** Closing it cancels the work, and keeps what has been found. */
export function WeakScreen({ judgeUntil }: { judgeUntil: (signal: AbortSignal) => JudgeTurns }) {
  const { games, actions, screens } = useShell();
  const text = words.value.review;
  const [share, setShare] = useState(0);
  const [found, setFound] = useState<WeakPatterns | null>(null);
  useEffect(() => {
    const closing = new AbortController();
    void games
      .open()
      .then((log) => findWeakPatterns(log, judgeUntil(closing.signal), setShare))
      .then(setFound);
    return () => closing.abort();
  }, []);

  const footer = !found && <Button onClick={screens.close}>{words.value.storage.cancel}</Button>;
  return (
    <Screen title={text.weak} footer={footer}>
      <p role="status">{found ? text.weakFound(found.games, found.weakest.length) : text.working}</p>
      {!found && <Meter label={text.working} done={share} goal={1} />}
      {found?.weakest.map(({ id, misses }) => (
        <Button key={id} icon="target" kind="row" onClick={() => actions.startDrills(id)}>
          {words.value.patterns.names[id]}
          <small>{text.misses(misses)}</small>
        </Button>
      ))}
    </Screen>
  );
}
