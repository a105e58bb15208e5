import { useEffect, useState } from 'preact/hooks';
import type { Grade } from '../../../core/grades';
import { layoutOf, startOf } from '../../../core/record';
import { useShell } from '../../../shell/shell';
import { words } from '../../../ui/words';
import type { SoloGame } from '../game';

/** The grade of the field from its first dig, whether or not one was chosen. */
export function FieldGrade({ solo }: { solo: SoloGame }) {
  const { solver } = useShell();
  const [grade, setGrade] = useState<Grade | 'none' | undefined>(solo.match.value.grade);
  useEffect(() => {
    if (grade) return undefined;
    const { record } = solo.host;
    const layout = layoutOf(record);
    const first = layout && startOf(record, layout.mines);
    if (!layout || first === null) return setGrade('none');
    const cancel = new AbortController();
    void solver.solve('grade', { layout, first }, cancel.signal).then((found) => setGrade(found ?? 'none'));
    return () => cancel.abort();
  }, [solo]);
  // The line keeps its room while the worker is busy, so that no button moves under a finger.
  return <p class="note field-grade">{grade ? words.value.result.grades[grade] : '\u00a0'}</p>;
}
