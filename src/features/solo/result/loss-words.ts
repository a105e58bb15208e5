import type { View } from '../../../core/view';
import { describePattern, describeProof } from '../../../shell/field/describe-proof';
import type { Finding } from '../../../solver/hint';
import type { Premise } from '../../../solver/reason';
import type { ReviewWithLight } from '../../../solver/review';
import { describePlace } from '../../../ui/field/describe';
import { formatRisk } from '../../../ui/numbers';
import { words } from '../../../ui/words';

/** One step of the answer to "Why?", and the cell that it is about. */
export type LossStep = { cell: number } & (
  | { about: 'chord'; wrongFlags: number[] }
  | { about: 'premise' | 'mine' | 'safe'; proof: Finding | Premise }
  | { about: 'risk' | 'guess'; risk: number }
);

export function describeVerdict({ verdict, risk, neededLight }: ReviewWithLight, wasChord: boolean): string {
  const text = words.value.hints;
  const sentences = [
    wasChord && text.chordLost,
    text.verdict[verdict](formatRisk(risk ?? 0)),
    neededLight && text.neededLight,
  ];
  return sentences.filter(Boolean).join(' ');
}

export function describeStep(step: LossStep, view: View): string {
  const text = words.value.hints;
  if (step.about === 'chord') {
    const places = step.wrongFlags.map((cell) => describePlace(view, cell));
    return text.wrongFlags(places, view.tiles[step.cell] ?? 0);
  }
  if ('risk' in step) return text[step.about === 'risk' ? 'riskWas' : 'leastRiskWas'](formatRisk(step.risk));
  const { kind, mines, pattern } = step.proof;
  const name = pattern.id === 'single' ? '' : `${describePattern(pattern)}. `;
  const why = name + describeProof(step.proof, kind === 'mine');
  if (step.about === 'premise') return `${text.premiseIs[kind === 'mine' ? 'mine' : 'safe']} ${why}`;
  if (step.about === 'mine') return `${text.mineWas} ${why}`;
  return `${text.safeWas} ${why}${mines.length > 0 ? ` ${text.knownMines}` : ''}`;
}
