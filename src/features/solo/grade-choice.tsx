import { useEffect, useState } from 'preact/hooks';
import { GRADES, type Grade } from '../../core/grades';
import { cellAt } from '../../core/grid';
import type { Field } from '../../core/levels';
import { useShell } from '../../shell/shell';
import { Choice } from '../../ui/form';
import { words } from '../../ui/words';

/** Long enough to type the next digit of a size. */
const TYPING_MS = 300;

/** Whether the generator has just failed to find a layout of this grade for the field. */
function useIsOutOfReach(field: Field | null, grade: Grade | null): boolean {
  const { solver } = useShell();
  const wanted = JSON.stringify([field, grade]);
  const [failed, setFailed] = useState('');
  useEffect(() => {
    if (!field || !grade) return undefined;
    const cancel = new AbortController();
    const first = cellAt(field, field.width >> 1, field.height >> 1);
    const timer = setTimeout(async () => {
      if (!(await solver.solve('generate', { field, first, seed: 1, grade }, cancel.signal)))
        setFailed(wanted);
    }, TYPING_MS);
    return () => {
      clearTimeout(timer);
      cancel.abort();
    };
  }, [wanted]);
  return failed === wanted;
}

interface GradeChoiceProps {
  grade: Grade | null;
  noGuess: boolean;
  /** The player's own field, which may be too sparse for a grade. */
  custom: Field | null;
  onChange: (grade: Grade | null) => void;
}

export function GradeChoice({ grade, noGuess, custom, onChange }: GradeChoiceProps) {
  const text = words.value.newGame;
  const isOutOfReach = useIsOutOfReach(custom, grade);
  const rule = noGuess ? text.gradeRules[grade ?? 'any'] : text.gradeNeedsNoGuess;
  const names = Object.fromEntries(GRADES.map((each) => [each, words.value.hud.grades[each]]));
  return (
    <>
      <Choice<Grade | 'any'>
        hideLabel
        label={text.grade}
        value={grade ?? 'any'}
        options={{ any: text.anyGrade, ...names }}
        onChange={(chosen) => onChange(chosen === 'any' ? null : chosen)}
      />
      <p class={`grade-rule ${isOutOfReach ? 'note accent' : 'note'}`} aria-live="polite">
        {isOutOfReach ? text.gradeOutOfReach : rule}
      </p>
    </>
  );
}
