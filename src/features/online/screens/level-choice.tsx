import type { ComponentChildren } from 'preact';
import { PRESET_IDS, PRESETS, type PresetId } from '../../../core/levels';
import { Choice } from '../../../ui/form';
import { formatSize } from '../../../ui/numbers';
import { words } from '../../../ui/words';

interface LevelChoiceProps {
  value: PresetId;
  onChange: (level: PresetId) => void;
  /** What follows a level's size. */
  detail?: (level: PresetId) => ComponentChildren;
}

export function LevelChoice({ value, onChange, detail }: LevelChoiceProps) {
  const levels = PRESET_IDS.map((level) => [
    level,
    <>
      <b>{words.value.levels[level]}</b>{' '}
      <small>
        {formatSize(PRESETS[level])} {detail?.(level)}
      </small>
    </>,
  ]);
  return (
    <Choice
      label={words.value.newGame.level}
      hideLabel
      kind="levels"
      value={value}
      options={Object.fromEntries(levels)}
      onChange={onChange}
    />
  );
}
