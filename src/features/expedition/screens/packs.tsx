import type { ComponentChildren } from 'preact';
import type { Pack } from '../../../packs/pack';
import type { Run } from '../../../packs/run';
import { Button } from '../../../ui/buttons';
import { formatDate, formatNumber } from '../../../ui/numbers';
import { Screen } from '../../../ui/screen';
import { Stats } from '../../../ui/stats';
import { words } from '../../../ui/words';
import type { PackRecords } from '../formats';
import { IconTile } from './icons';
import { packText } from './pack-text';

export function PacksScreen({ children, onOpen }: { children: ComponentChildren; onOpen: () => void }) {
  const text = words.value.expedition;
  return (
    <Screen title={text.title}>
      {children}
      <Button icon="folder" kind="row" onClick={onOpen}>
        {text.openPack}
        <small>{text.openNote}</small>
      </Button>
    </Screen>
  );
}

interface PackCardProps {
  /** Null for one that does not read; it then goes by `name`. */
  pack: Pack | null;
  name: string;
  packRecords: PackRecords | undefined;
  onContinue: (() => void) | null;
  onBegin: () => void;
  onEnding: (() => void) | null;
  onRemove: (() => void) | null;
}

export function PackCard({
  pack,
  name,
  packRecords,
  onContinue,
  onBegin,
  onEnding,
  onRemove,
}: PackCardProps) {
  const text = words.value.expedition;
  const title = pack ? packText(pack.title) : name;
  return (
    <div class="pack" role="group" aria-label={title}>
      <div class="pack-head">
        <IconTile name={pack?.icon ?? 'lock'} />
        <p class="lines">
          <b>{title}</b>
          <small>{pack ? packText(pack.about) : text.unreadable}</small>
        </p>
      </div>
      {packRecords && (
        <details>
          <summary>{text.played(packRecords.runs, packRecords.wins)}</summary>
          <BestRuns packRecords={packRecords} seed={null} />
        </details>
      )}
      <div class="actions">
        {onRemove && <Button onClick={onRemove}>{text.remove}</Button>}
        {onEnding && <Button onClick={onEnding}>{text.ending}</Button>}
        {pack && (
          <Button autofocus={!onContinue} kind={onContinue ? '' : 'primary'} onClick={onBegin}>
            {onContinue ? text.newRun : text.start}
          </Button>
        )}
        {pack && onContinue && (
          <Button autofocus kind="primary" onClick={onContinue}>
            {text.continue}
          </Button>
        )}
      </div>
    </div>
  );
}

/** An ended run's score, among the best. */
export function ScoreAndBestRuns({ packRecords, run }: { packRecords: PackRecords | undefined; run: Run }) {
  const text = words.value.expedition;
  return (
    <>
      <Stats items={[[text.score, formatNumber(run.score)]]} />
      <h3>{text.records}</h3>
      {packRecords && <BestRuns packRecords={packRecords} seed={run.state.seed} />}
    </>
  );
}

function BestRuns({ packRecords, seed }: { packRecords: PackRecords; seed: number | null }) {
  const text = words.value.expedition;
  return (
    <table class="table" aria-label={text.records}>
      <tbody>
        {packRecords.best.map((best) => (
          <tr key={best.seed} class={best.seed === seed ? 'accent' : undefined}>
            <th scope="row">{formatDate(best.date)}</th>
            <td>{best.won ? text.won : text.lost}</td>
            <td>{formatNumber(best.score)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
