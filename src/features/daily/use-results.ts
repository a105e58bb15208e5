import { useEffect, useMemo, useState } from 'preact/hooks';
import { useShell } from '../../shell/shell';
import type { GameLog } from '../../shell/storage/log/game-log';
import { type DailyResults, resultsOf } from './results';

/** Null until the log of games has been read. */
export function useResults(): DailyResults | null {
  const shell = useShell();
  const [log, setLog] = useState<GameLog | null>(null);
  useEffect(() => void shell.games.open().then(setLog), []);
  const games = log?.games.value;
  const tried = log?.dailiesTried.value;
  return useMemo(() => (games && tried ? resultsOf(games, tried) : null), [games, tried]);
}
