import type { FieldGear } from '../../../packs/field-gear';
import type { Item } from '../../../packs/inventory';
import type { FieldOutcome, FieldPlan } from '../../../packs/minefield';
import { Button } from '../../../ui/buttons';
import { preventMouseFocus, useFocusOnMainButton } from '../../../ui/focus';
import { Chip } from '../../../ui/hud/top-bar';
import { useInset } from '../../../ui/insets';
import { titleWithKey } from '../../../ui/key-names';
import { formatClock } from '../../../ui/numbers';
import { Stats } from '../../../ui/stats';
import { words } from '../../../ui/words';
import { ItemPicture } from '../pictures/item-picture';
import { PackIcon } from './icons';

interface FieldProps {
  plan: FieldPlan;
  outcome: FieldOutcome;
}

const pictureOf = (item: Item | undefined) => item?.picture && <ItemPicture name={item.picture} />;

export function FieldChips({ plan, outcome, gear }: FieldProps & { gear: FieldGear }) {
  const text = words.value.expedition;
  const count = (item: Item | undefined, name: string, value: number, most: number) =>
    most > 0 && (
      <Chip>
        {pictureOf(item)}
        {name} <b>{value}</b>/{most}
      </Chip>
    );
  return (
    <>
      <Chip minor>
        {plan.fair === 1 && pictureOf(gear.optics)}
        {plan.fair ? text.noGuess : text.wild}
      </Chip>
      {count(gear.armour, text.armour, Math.max(0, plan.armour - outcome.blasts), plan.armour)}
      {count(gear.digger, text.caches, outcome.found, plan.caches)}
    </>
  );
}

interface ScanProps {
  detector: Item | undefined;
  left: number;
  isAiming: boolean;
  disabled: boolean;
  onClick: () => void;
}

export function ScanButton({ detector, left, isAiming, ...rest }: ScanProps) {
  const label = words.value.expedition.scan(left);
  return (
    <button
      type="button"
      class="button square scan"
      aria-label={label}
      title={titleWithKey(label, 'hint')}
      aria-pressed={isAiming}
      onMouseDown={preventMouseFocus}
      {...rest}
    >
      <PackIcon name="detector" picture={detector?.picture} />
      <b>{left}</b>
    </button>
  );
}

/** It covers one edge, and the camera fits the finished field into the rest. */
export function FieldResult({ plan, outcome, onDone }: FieldProps & { onDone: () => void }) {
  const text = words.value.expedition;
  const ref = useInset();
  useFocusOnMainButton(ref);
  const stats: [string, string | number][] = [
    [text.time, formatClock(outcome.seconds)],
    [text.caches, `${outcome.found}/${plan.caches}`],
    [text.blasts, outcome.blasts],
  ];
  return (
    <section
      class={`panel result field-result ${outcome.won ? 'won' : 'lost'}`}
      aria-labelledby="result-title"
      ref={ref}
    >
      <div class="screen-head">
        <h2 id="result-title">{outcome.won ? text.cleared : text.blownUp}</h2>
      </div>
      <div class="screen-body" role="group" aria-labelledby="result-title" tabIndex={0} data-scrolls>
        <Stats items={stats} />
      </div>
      <div class="screen-foot">
        <Button kind="primary" onClick={onDone}>
          {text.continue}
        </Button>
      </div>
    </section>
  );
}
