import './new-game.css';
import { useState } from 'preact/hooks';
import type { Grade } from '../../core/grades';
import {
  allowsNoGuess,
  customFieldProblem,
  LEVEL_IDS,
  levelOf,
  MAX_NO_GUESS_PERCENT,
  PRESETS,
} from '../../core/levels';
import { freshPlan, type Plan } from '../../formats/plan';
import { MODE_IDS, MODES } from '../../modes';
import { isUnlocked } from '../../progress/unlocks';
import { useShell } from '../../shell/shell';
import { terrainName } from '../../terrains';
import { Button } from '../../ui/buttons';
import { Choice, Switch } from '../../ui/form';
import { Icon } from '../../ui/icons';
import { formatSize } from '../../ui/numbers';
import { problemText } from '../../ui/problem-words';
import { Screen } from '../../ui/screen';
import { language, words } from '../../ui/words';
import { GradeChoice } from './grade-choice';

const numberIn = (text: string) => (/^\s*\d+\s*$/.test(text) ? Number(text) : Number.NaN);

export function NewGameScreen({ onStart }: { onStart: (plan: Plan) => void }) {
  const { settings, player } = useShell();
  const last = settings.current.value;
  const terrain = player.terrain.value;
  const text = words.value.newGame;
  const [level, setLevel] = useState(levelOf(last.field));
  const [mode, setMode] = useState(last.mode);
  const [noGuess, setNoGuess] = useState(last.noGuess);
  const [grade, setGrade] = useState(last.grade);
  const { width, height, mineCount } = last.customField;
  const [typed, setTyped] = useState({ width: `${width}`, height: `${height}`, mineCount: `${mineCount}` });

  const custom = {
    width: numberIn(typed.width),
    height: numberIn(typed.height),
    mineCount: numberIn(typed.mineCount),
  };
  const field = level === 'custom' ? custom : PRESETS[level];
  const problem = level === 'custom' ? customFieldProblem(custom) : null;
  const isTooDense = !problem && !allowsNoGuess(field);
  const fairNote = noGuess ? text.noGuessOn : text.noGuessOff;

  function chooseGrade(chosen: Grade | null): void {
    setGrade(chosen);
    if (chosen) setNoGuess(true);
  }

  function start(): void {
    if (problem) return;
    settings.change({
      mode,
      field,
      noGuess,
      grade,
      customField: level === 'custom' ? custom : last.customField,
    });
    onStart(freshPlan(mode, field, noGuess, grade));
  }

  const levels = LEVEL_IDS.map((id) => [
    id,
    <>
      <b>{words.value.levels[id]}</b>{' '}
      <small>
        {id === 'custom'
          ? text.yourSize
          : `${formatSize(PRESETS[id])} · ${text.mines(PRESETS[id].mineCount)}`}
      </small>
    </>,
  ]);
  const modes = MODE_IDS.map((id) => [
    id,
    <>
      <Icon name={MODES[id].icon} />
      {words.value.modes[id][0]}
    </>,
  ]);
  const footer = (
    <Button autofocus icon="play" kind="primary" disabled={problem !== null} onClick={start}>
      {text.start}
    </Button>
  );

  return (
    <Screen title={text.title} kind="new-game" footer={footer}>
      {!isUnlocked(terrain, player.profile.value) && (
        <p class="accent">{text.locked(terrainName(terrain, language.value))}</p>
      )}
      <Choice
        label={text.level}
        kind="levels"
        value={level}
        options={Object.fromEntries(levels)}
        onChange={setLevel}
      />
      {level === 'custom' && (
        <div class="custom-field">
          {(['width', 'height', 'mineCount'] as const).map((name) => (
            <label key={name}>
              {text[name]}
              <input
                class="text"
                inputMode="numeric"
                value={typed[name]}
                aria-describedby="custom-problem"
                onInput={(event) => setTyped({ ...typed, [name]: event.currentTarget.value })}
                onKeyDown={(event) => event.key === 'Enter' && start()}
              />
            </label>
          ))}
          <p id="custom-problem" class="problem" role="alert">
            {problem && problemText(problem)}
          </p>
        </div>
      )}
      <Choice
        label={text.mode}
        kind="modes"
        value={mode}
        options={Object.fromEntries(modes)}
        onChange={setMode}
      />
      <p class="note mode-rule" aria-live="polite">
        {words.value.modes[mode][1]}
      </p>
      <Switch
        label={text.noGuess}
        note={isTooDense ? text.tooDense(MAX_NO_GUESS_PERCENT) : fairNote}
        on={noGuess && !isTooDense}
        disabled={isTooDense}
        onChange={setNoGuess}
      />
      {!isTooDense && (
        <GradeChoice
          grade={noGuess ? grade : null}
          noGuess={noGuess}
          custom={level === 'custom' && !problem ? custom : null}
          onChange={chooseGrade}
        />
      )}
    </Screen>
  );
}
