import type { Formula, Scope } from '../../../packs/formula';
import type { Item } from '../../../packs/inventory';
import { packNumber, packText } from './pack-text';

const SIGNS = new Map(Object.entries({ '*': '×', '-': '−', '==': '=', '>=': '≥', '<=': '≤', '!=': '≠' }));

/** What a name in an item's formula is called: a parameter, or for a bare slot the type that it takes. */
export function labelIn(item: Item | undefined, name: string): string {
  const [first = '', second] = name.split('.');
  const type = item?.slots.get(first);
  if (!type) return packText(item?.type.parameters.get(first));
  return packText(second === undefined ? type.name : type.parameters.get(second));
}

interface FormulaProps {
  formula: Formula;
  scope: Scope;
  label: (name: string) => string;
  /** Puts a value into words. */
  value?: (shown: string) => string;
}

/** A formula with each name's present value written in. */
export function FormulaWithValues({ formula, scope, label, value = String }: FormulaProps) {
  return (
    <span class="formula">
      {formula.tokens.map(({ text, isName }) =>
        isName ? (
          <span class="term">
            <b>{value(packNumber(scope(text)))}</b> {label(text) || text}
          </span>
        ) : (
          ` ${SIGNS.get(text) ?? text} `
        ),
      )}
    </span>
  );
}
