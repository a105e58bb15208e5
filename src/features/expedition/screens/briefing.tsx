import { namesIn } from '../../../packs/formula';
import { PLAYER } from '../../../packs/inventory';
import type { FieldPlan } from '../../../packs/minefield';
import type { Run } from '../../../packs/run';
import { formatSize } from '../../../ui/numbers';
import { Stats } from '../../../ui/stats';
import { words } from '../../../ui/words';
import { FormulaWithValues, labelIn } from './formula';
import { packText } from './pack-text';

/** The field ahead, with the rules that the gear now worn would give it. */
export function Briefing({ run, plan }: { run: Run; plan: FieldPlan }) {
  const text = words.value.expedition;
  const stats: [string, string | number][] = [
    [text.size, formatSize(plan)],
    [text.mines, plan.mines],
    [text.caches, plan.caches],
    [text.light, plan.sight],
    [text.armour, plan.armour],
    [text.scans, plan.scans && `${plan.scans} × ${plan.scan_area}`],
    [text.sweeps, plan.sweeps && `${plan.sweeps} × ${plan.sweep_area}`],
  ];
  const fair = run.node.kind === 'field' ? run.node.field.get('fair') : undefined;
  const label = (name: string) =>
    name.startsWith('gear.')
      ? labelIn(run.inventory.itemOf(PLAYER), name.slice('gear.'.length))
      : packText(run.pack.variables.get(name)?.name);
  return (
    <>
      <Stats kind="small" items={stats.filter(([, value]) => value !== 0)} />
      <p>
        <b class="accent">{plan.fair ? text.noGuess : text.wild}.</b>{' '}
        {plan.fair ? text.noGuessWhy : text.wildWhy}
      </p>
      {fair && namesIn(fair).length > 0 && (
        <p class="note">
          {text.noGuessIf}{' '}
          <FormulaWithValues formula={fair} scope={run.scope} label={label} value={text.now} />
        </p>
      )}
    </>
  );
}
