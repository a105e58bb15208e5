import { describePattern, describeProof, describeShared } from '../../shell/field/describe-proof';
import { PracticeCard } from '../../shell/practice/card';
import { MissButton, MissText } from '../../shell/practice/miss';
import { useShell } from '../../shell/shell';
import type { Proof } from '../../solver/reason';
import { Button, IconButton } from '../../ui/buttons';
import { lastUsedDevice } from '../../ui/device';
import { describePlace } from '../../ui/field/describe';
import { keyFor } from '../../ui/key-names';
import { words } from '../../ui/words';
import { type Attempt, Help, lessonAfter } from './attempt';
import type { LessonId } from './lessons';
import type { School } from './school';

interface Props {
  school: School;
  attempt: Attempt;
}

/** How to do a thing with whatever the player used last. */
function howTo(step: 'dig' | 'mark' | 'chord' | 'won', isQuick = false): string {
  const { how, quickly } = words.value.school;
  const device = lastUsedDevice.value;
  if (device === 'touch' && isQuick && (step === 'mark' || step === 'chord')) return quickly[step];
  return device === 'keys' ? how[step].keys(keyFor) : how[step][device];
}

function LessonText({ attempt, id }: { attempt: Attempt; id: LessonId }) {
  const text = words.value.school;
  const isQuick = useShell().settings.current.value.controls === 'quick';
  const [name, why] = text.lessons[id];
  const only = attempt.lesson.value?.only;
  const { safe, mines } = attempt.left.value;
  const strays = attempt.strayMoves.value;
  const isDone = attempt.isDone.value;
  if (isDone && id === 'clear')
    return (
      <>
        {text.basicsDone} <b class="accent">{howTo('won')}</b>
      </>
    );
  if (isDone && !lessonAfter(id)) return <>{text.allDone}</>;
  const asked = only ? howTo(only as 'dig', isQuick) : text.toDo(mines.length, safe.length);
  return (
    <>
      <b>{name}.</b> {why}{' '}
      <b key={strays} class={strays > 0 ? 'accent missed' : 'accent'}>
        {isDone ? text.done : asked}
      </b>
    </>
  );
}

function DrillText({ attempt, proof, streak }: { attempt: Attempt; proof: Proof; streak: number }) {
  const text = words.value.school;
  const { pattern, cell } = proof;
  const [isDone, isHelped] = [attempt.isDone.value, attempt.help.value > Help.none];
  const plain = pattern.id === 'counting' ? text.findCount : text.find;
  const task = pattern.reduced ? text.findReduced : plain;
  return (
    <>
      <b class="heading">
        {isHelped || isDone ? describePattern(pattern) : words.value.patterns.names[pattern.id]}
      </b>{' '}
      {isHelped || isDone ? describeProof(proof, pattern.mines.includes(cell)) : task}{' '}
      <b class="accent">{isDone ? text.streak(streak) : text.toDo(0, attempt.left.value.safe.length)}</b>
    </>
  );
}

function Buttons({ school, attempt }: Props) {
  const { goHome } = useShell().activities;
  const text = words.value.school;
  const place = attempt.place.value;
  const { only, pattern } = attempt.lesson.value ?? {};
  if (attempt.exercise.miss.value) return <MissButton exercise={attempt.exercise} />;
  if (only) return <Button onClick={goHome}>{text.skip}</Button>;
  if (!attempt.isDone.value) {
    return (
      <Button key="help" icon="hint" disabled={attempt.help.value === Help.answer} onClick={attempt.showMore}>
        {words.value.hints.showMe}
      </Button>
    );
  }
  function goOn(): void {
    if ('drill' in place) return void school.showDrill(place);
    const lesson = lessonAfter(place.lesson);
    if (lesson) school.startLesson(lesson);
    else school.openList();
  }
  return (
    <>
      {pattern === 'single' && <Button onClick={goHome}>{text.play}</Button>}
      {pattern && pattern !== 'single' && (
        <Button onClick={() => void school.startDrills(pattern)}>{text.practise}</Button>
      )}
      <Button kind="primary" onClick={goOn}>
        {words.value.hints.next}
      </Button>
    </>
  );
}

export function TaskCard({ school, attempt }: Props) {
  const view = useShell().picture.view.value;
  const place = attempt.place.value;
  const miss = attempt.exercise.miss.value;
  const { clues = [], safe = [], mines = [] } = attempt.overlay.value;
  const marked = safe.length + mines.length > 0 ? [...safe, ...mines] : clues;
  const task =
    'lesson' in place ? (
      <LessonText attempt={attempt} id={place.lesson} />
    ) : (
      attempt.drill && <DrillText attempt={attempt} proof={attempt.drill.proof} streak={place.streak} />
    );
  const buttons = (
    <>
      <IconButton icon="list" label={words.value.school.list} onClick={school.openList} />
      <Buttons school={school} attempt={attempt} />
    </>
  );
  return (
    <PracticeCard state={`${attempt.isDone.value} ${miss?.cell}`} buttons={buttons}>
      {miss ? <MissText miss={miss} /> : task}
      <span class="visually-hidden">
        {' '}
        {marked.map((cell) => describePlace(view, cell)).join('; ')}
        {marked.length > 0 && '.'} {describeShared(view, attempt.overlay.value)}
      </span>
    </PracticeCard>
  );
}
