import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { PackNode } from '../../../packs/graph';
import type { IconId } from '../../../packs/icons';
import type { Inventory } from '../../../packs/inventory';
import type { Pack } from '../../../packs/pack';
import type { Run } from '../../../packs/run';
import { preventMouseFocus } from '../../../ui/focus';
import { useInset } from '../../../ui/insets';
import { words } from '../../../ui/words';
import { adviceFor } from '../gear-advice';
import { isFight } from '../scene/cast';
import { Amounts, ItemTags } from './cards';
import { IconTile, PackIcon } from './icons';
import { packNumber, packText, templateText } from './pack-text';

interface StatusBarProps {
  run: Run;
  before: ComponentChildren;
  after: ComponentChildren;
}

function isShown({ pack, scope }: Run, id: string): boolean {
  const variable = pack.variables.get(id);
  return Boolean(variable?.name && variable.when.value(scope));
}

/** The variables that the player may see now. */
export function StatusBar({ run, before, after }: StatusBarProps) {
  const shown = [...run.pack.variables].filter(([id]) => isShown(run, id));
  return (
    <div class="top status" ref={useInset<HTMLDivElement>()}>
      <div class="top-bar">
        {before}
        <div class="panel variables">
          {shown.map(([id, { name, icon, max }]) => (
            <p key={id} class="gauge" role="group" aria-label={packText(name)} title={packText(name)}>
              <PackIcon name={icon} />
              <b key={run.scope(id)}>{packNumber(run.scope(id))}</b>
              {max && <small>/{packNumber(max.value(run.scope))}</small>}
            </p>
          ))}
        </div>
        {after}
      </div>
    </div>
  );
}

export const iconOf = (node: PackNode, pack: Pack): IconId =>
  node.icon ?? (node.kind === 'field' ? 'mine' : pack.icon);

export const titleOf = ({ node, scope, pack }: Run): string =>
  templateText(node.title, scope) || packText(pack.title);

/** The node's words, after what the last action brought. */
export function StoryText({ run }: { run: Run }) {
  const { said, given, taken } = run.state.news;
  const changes = run.state.news.changes.filter(([id]) => isShown(run, id));
  const isNews = said.length + given.length + taken.length + changes.length > 0;
  const words = templateText(run.node.text, run.scope);
  return (
    <>
      <div role="status">
        {isNews && (
          <div key={run.state.steps} class="news">
            {said.map((line) => (
              <p>{packText(line)}</p>
            ))}
            <Amounts pack={run.pack} amounts={changes} />
            <ItemTags pack={run.pack} given={given} taken={taken} />
          </div>
        )}
      </div>
      {words && <p class="story-text">{words}</p>}
    </>
  );
}

/** Once a fight has begun, its news takes the place of its words, so that no card moves from under a thumb. */
function FightText({ run }: { run: Run }) {
  const { steps, news } = run.state;
  const stepsOnArrival = useRef(steps).current;
  // After a reload only the news shows that it has begun.
  const isHurt = news.changes.some(([id]) => run.node.scene.some(({ health }) => health === id));
  return (
    <div class={`fight-text ${steps > stepsOnArrival || isHurt ? 'begun' : ''}`}>
      <StoryText run={run} />
    </div>
  );
}

interface StoryProps {
  run: Run;
  top: ComponentChildren;
  children: ComponentChildren;
  footer: ComponentChildren;
}

/** A node's panel. It covers one edge of the stage. */
export function Story({ run, top, children, footer }: StoryProps) {
  const { node, pack, nodeId } = run;
  const body = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The card that had the focus is gone, and the new words are read from their beginning.
    body.current?.scrollTo(0, 0);
    if (!document.querySelector('dialog[open]')) body.current?.focus({ focusVisible: false } as FocusOptions);
  }, [nodeId]);
  return (
    <section
      class={`panel story ${node.scene.length > 0 ? 'under-scene' : ''}`}
      aria-labelledby="story-title"
      ref={useInset()}
    >
      <div class="story-top">{top}</div>
      <div class="screen-head">
        <h2 id="story-title">
          <IconTile name={iconOf(node, pack)} />
          {titleOf(run)}
        </h2>
      </div>
      <div class="screen-body" role="group" aria-labelledby="story-title" tabIndex={0} ref={body}>
        {isFight(node.scene) ? <FightText key={nodeId} run={run} /> : <StoryText run={run} />}
        {children}
      </div>
      <div class="screen-foot">{footer}</div>
    </section>
  );
}

interface GearButtonProps {
  inventory: Inventory;
  /** The run cannot go on until other gear is worn. */
  isMain: boolean;
  onClick: () => void;
}

/** It calls for attention while something in the bag would fill an empty slot, or is stronger than what is worn. */
export function GearButton({ inventory, isMain, onClick }: GearButtonProps) {
  const text = words.value.expedition;
  const waiting = useMemo(() => adviceFor(inventory).fittings.length, [inventory]);
  return (
    <button
      type="button"
      class={`button ${isMain ? 'primary' : waiting > 0 ? 'waiting' : ''}`}
      aria-keyshortcuts="I"
      data-waiting={waiting}
      onMouseDown={preventMouseFocus}
      onClick={onClick}
    >
      <PackIcon name="bag" />
      <span>
        {text.gear} {waiting > 0 && !isMain && <small class="accent">{text.toFit(waiting)}</small>}
      </span>
    </button>
  );
}
