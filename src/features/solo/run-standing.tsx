import { type FieldResult, type Mode, totalScore } from '../../modes/mode';
import { bestTime, isValidTime } from '../../modes/speedrun';
import { IconButton } from '../../ui/buttons';
import { formatTime } from '../../ui/numbers';
import { words } from '../../ui/words';

interface RunProps {
  mode: Mode;
  results: FieldResult[];
}

/** How a run stands, or how it ended. */
export function RunStanding({ mode, results, isOver }: RunProps & { isOver: boolean }) {
  const text = words.value.result;
  return (
    <>
      {isOver && (
        <p>
          <b class="accent">{text.runOver}.</b> {runResultText({ mode, results })}
        </p>
      )}
      {mode.attempts !== null && <Attempts results={results} of={mode.attempts} />}
      {mode.attempts !== null && results.some(isHintedWin) && <p class="note">{text.hintedTime}</p>}
    </>
  );
}

/** Sums up a run that a restart ended, over the field that took its place. */
export function RunSummary({ onClose, ...run }: RunProps & { onClose: () => void }) {
  return (
    <div class="panel card run-summary">
      <RunStanding {...run} isOver />
      {run.mode.scored && <p>{words.value.hud.points(totalScore(run.results))}</p>}
      <IconButton icon="close" kind="quiet" label={words.value.hud.close} onClick={onClose} />
    </div>
  );
}

const isHintedWin = (result: FieldResult) => result.won && !isValidTime(result);

function runResultText({ mode, results }: RunProps): string {
  const text = words.value.result;
  if (mode.grows) return text.fieldsBuilt(results.length - 1);
  const best = bestTime(results);
  if (best !== null) return words.value.hud.best(formatTime(best));
  return results.some(isHintedWin) ? text.noTime : text.noWin;
}

/** The attempts so far, with the best marked. */
function Attempts({ results, of }: { results: FieldResult[]; of: number }) {
  const best = bestTime(results);
  return (
    <ol class="attempts">
      {Array.from({ length: of }, (_, index) => {
        const result = results[index];
        if (!result) return <li key={index}>{index + 1}</li>;
        const time = result.won ? formatTime(result.timeMs) : '×';
        return (
          <li key={index} class={isValidTime(result) && result.timeMs === best ? 'best' : 'spent'}>
            {isHintedWin(result) ? <s>{time}</s> : time}
          </li>
        );
      })}
    </ol>
  );
}
