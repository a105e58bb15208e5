import type { ComponentChildren } from 'preact';

/** Numbers with their names beneath. */
export function Stats({
  items,
  kind = '',
}: {
  items: [name: string, value: ComponentChildren][];
  kind?: string;
}) {
  return (
    <dl class={`stats ${kind}`}>
      {items.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
