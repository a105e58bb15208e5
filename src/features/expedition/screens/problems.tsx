import { describePackProblem, type PackProblem, sourceLocationOf } from '../../../packs/problems';
import { Button } from '../../../ui/buttons';
import { Screen } from '../../../ui/screen';
import { words } from '../../../ui/words';

interface ProblemsProps {
  problems: PackProblem[];
  /** Null where the problems keep the pack from being played. */
  onPlay: (() => void) | null;
}

export function ProblemsScreen({ problems, onPlay }: ProblemsProps) {
  const text = words.value.expedition;
  const footer = onPlay && <Button onClick={onPlay}>{text.playAnyway}</Button>;
  return (
    <Screen title={text.problems} footer={footer}>
      <ul class="pack-problems">
        {problems.map((problem) => (
          <li key={problem}>
            <b>{sourceLocationOf(problem)}:</b> {describePackProblem(problem, words.value.packProblems)}
          </li>
        ))}
      </ul>
    </Screen>
  );
}
