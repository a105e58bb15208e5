import { useLayoutEffect, useRef } from 'preact/hooks';
import { amountsOf, type Edge, type Obstacle, obstaclesOf } from '../../../packs/graph';
import { type Catalogue, Inventory, type Item } from '../../../packs/inventory';
import type { Pack } from '../../../packs/pack';
import type { Run } from '../../../packs/run';
import { stepFocus } from '../../../ui/focus';
import { words } from '../../../ui/words';
import { IconTile, PackIcon } from './icons';
import { packNumber, packText, signedPackNumber, templateText, tintOf } from './pack-text';

const cards = () => [...document.querySelectorAll<HTMLElement>('.action')];

export const pressCard = (place: number): void => cards()[place]?.click();

export const focusCard = (step: number): void => stepFocus(cards(), step);

export function Cards({ run, onChoose }: { run: Run; onChoose: (edge: Edge) => void }) {
  const pressed = useRef<{ card: HTMLElement; top: number } | null>(null);
  // A purchase adds lines above the ware, and the next tap in that place would buy another thing.
  useLayoutEffect(() => {
    const { said, given } = run.state.news;
    const last = pressed.current;
    // What is said must stay in sight.
    if (!last?.card.isConnected || given.length === 0 || said.length > 0) return;
    last.card.closest('.screen-body')?.scrollBy(0, last.card.getBoundingClientRect().top - last.top);
  }, [run.state.steps]);
  function choose(edge: Edge, card: HTMLElement): void {
    pressed.current = { card, top: card.getBoundingClientRect().top };
    onChoose(edge);
  }
  return (
    <div
      class="stack"
      role="group"
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      aria-label={words.value.expedition.actions}
    >
      {run.node.edges
        .filter((edge) => edge.when.value(run.scope))
        .map((edge, place) => (
          <Card key={edge} run={run} edge={edge} place={place} onClick={(card) => choose(edge, card)} />
        ))}
    </div>
  );
}

function reasonOf(obstacle: Obstacle, { variables, items }: Pack): string {
  const text = words.value.expedition;
  if (obstacle.kind === 'needs') return packText(obstacle.reason);
  if (obstacle.kind === 'take') return text.lacks(packText(items.get(obstacle.item)?.name));
  return text.short(packText(variables.get(obstacle.variable)?.name), packNumber(obstacle.short));
}

interface CardProps {
  run: Run;
  edge: Edge;
  place: number;
  onClick: (card: HTMLElement) => void;
}

function Card({ run, edge, place, onClick }: CardProps) {
  const { pack, scope } = run;
  const obstacles = obstaclesOf(edge, scope);
  const first = pack.items.get(edge.give[0] ?? '');
  // With no words of its own, the card is the item's.
  const offeredItem = edge.text ? undefined : first;
  const owned = offeredItem ? run.inventory.count(offeredItem.id) : 0;
  const note = templateText(edge.note, scope) || packText(offeredItem?.text);
  const prices = amountsOf(edge.pay, scope).map(([id, price]) => [id, -price] as const);
  return (
    <button
      type="button"
      class="button action"
      aria-disabled={obstacles.length > 0}
      aria-keyshortcuts={place < 9 ? String(place + 1) : undefined}
      onClick={({ currentTarget }) => onClick(currentTarget)}
    >
      <IconTile
        name={edge.icon ?? first?.icon ?? 'right'}
        picture={edge.icon ? null : first?.picture}
        tint={first && !edge.icon ? tintOf(first.type, pack.items) : undefined}
      />
      <span class="lines">
        <span class="space-between">
          <b>
            {offeredItem ? packText(offeredItem.name) : templateText(edge.text, scope)}{' '}
            {owned > 0 && <small>({words.value.expedition.owned(owned)})</small>}
          </b>
          <Amounts pack={pack} amounts={[...prices, ...amountsOf(edge.gain, scope)]} />
        </span>
        {note && <small>{note}</small>}
        {offeredItem ? (
          <Specification item={offeredItem} catalogue={pack.items} />
        ) : (
          <ItemTags pack={pack} given={edge.give} taken={edge.take} />
        )}
        {obstacles.map((obstacle) => (
          <small class="why">{reasonOf(obstacle, pack)}</small>
        ))}
      </span>
    </button>
  );
}

/** An item on offer: its type, its numbers while empty, and its slots. */
function Specification({ item, catalogue }: { item: Item; catalogue: Catalogue }) {
  const alone = new Inventory(catalogue, [{ id: 1, item: item.id, socket: null }]);
  const bare = Array.from(item.formulas.keys(), (key) => [key, alone.value(1, key)] as const);
  return (
    <span class="tags">
      <span class="tag">{packText(item.type.name)}</span>
      {bare.map(
        ([key, value]) =>
          value !== 0 && (
            <span class="tag">
              {packText(item.type.parameters.get(key))} <b>{packNumber(value)}</b>
            </span>
          ),
      )}
      {Array.from(item.slots.values(), (type) => (
        <span class="tag socket" style={{ '--tint': tintOf(type, catalogue) }}>
          + {packText(type.name)}
        </span>
      ))}
    </span>
  );
}

export function ItemTags({
  pack,
  given,
  taken,
}: {
  pack: Pack;
  given: readonly string[];
  taken: readonly string[];
}) {
  const tags = (ids: readonly string[], sign: string) =>
    ids
      .flatMap((id) => pack.items.get(id) ?? [])
      .map(({ icon, picture, name }) => (
        <span class="tag">
          {sign} <PackIcon name={icon} picture={picture} /> {packText(name)}
        </span>
      ));
  return (
    <span class="tags">
      {tags(taken, '−')}
      {tags(given, '+')}
    </span>
  );
}

/** Changes to the variables that have a name. */
export function Amounts({ pack, amounts }: { pack: Pack; amounts: readonly (readonly [string, number])[] }) {
  return (
    <span class="amounts">
      {amounts.map(([id, by]) => {
        const variable = pack.variables.get(id);
        return variable?.name && by !== 0 ? (
          <b class="amount" title={packText(variable.name)}>
            <span class="visually-hidden">{packText(variable.name)}</span> {signedPackNumber(by)}
            <PackIcon name={variable.icon} />
          </b>
        ) : null;
      })}
    </span>
  );
}
