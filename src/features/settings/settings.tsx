import './settings.css';
import { LANGUAGE_NAMES } from '../../core/languages';
import { HOLD_MS, type Settings } from '../../formats/settings';
import { useShell } from '../../shell/shell';
import { Button } from '../../ui/buttons';
import { canVibrate, hasSilentMode } from '../../ui/device';
import { Choice, Switch } from '../../ui/form';
import { Screen } from '../../ui/screen';
import { Slider } from '../../ui/slider';
import { words } from '../../ui/words';
import { BackupActions } from './backup-actions';
import { KeysScreen } from './keys';

type ToggleName =
  | 'shake'
  | 'highContrast'
  | 'battery'
  | 'quietDigits'
  | 'hideClock'
  | 'oneTapChord'
  | 'questionMarks'
  | 'vibration'
  | 'muted';
type ChoiceName = 'language' | 'projection' | 'quality' | 'hour' | 'motion' | 'flagSide';

export function SettingsScreen() {
  const shell = useShell();
  const settings = shell.settings.current.value;
  const onChange = (change: Partial<Settings>) => shell.settings.change(change);
  const isPaused = shell.picture.view.value.phase === 'paused';
  // On the plain grid, the stage's settings would do nothing.
  const hasStage = shell.picture.stage.value !== null;
  const text = words.value.settings;

  const toggle = (name: ToggleName, note?: string) => (
    <Switch label={text[name]} note={note} on={settings[name]} onChange={(on) => onChange({ [name]: on })} />
  );
  const choice = <Name extends ChoiceName>(name: Name, options: Record<Settings[Name], string>) => (
    <Choice
      label={text[name]}
      value={settings[name]}
      options={options}
      onChange={(value) => onChange({ [name]: value })}
    />
  );
  const volume = (name: 'music' | 'ambience' | 'effects') => (
    <Slider
      label={text[name]}
      value={settings[name]}
      text={`${Math.round(settings[name] * 100)}%`}
      {...{ min: 0, max: 1, step: 0.05 }}
      onChange={(value) => onChange({ [name]: value })}
    />
  );

  return (
    <Screen title={text.title} kind="settings">
      {choice('language', { auto: text.autoLanguage, ...LANGUAGE_NAMES })}
      <h3>{text.sound}</h3>
      {isPaused && <p class="note">{text.silentOnPause}</p>}
      {volume('music')}
      {volume('ambience')}
      {volume('effects')}
      {hasSilentMode() && <p class="note">{text.silentMode}</p>}
      {toggle('muted')}
      <h3>{text.picture}</h3>
      {hasStage && choice('projection', text.projections)}
      {hasStage && choice('quality', text.qualities)}
      {hasStage && choice('hour', text.hours)}
      {choice('motion', text.motions)}
      {hasStage && toggle('shake')}
      {toggle('highContrast')}
      {toggle('quietDigits', text.quietDigitsNote)}
      {hasStage && toggle('battery', text.batteryNote)}
      {toggle('hideClock', text.hideClockNote)}
      <h3>{text.controls}</h3>
      <Switch
        label={text.quick}
        note={text.quickNote}
        on={settings.controls === 'quick'}
        onChange={(on) => onChange({ controls: on ? 'quick' : 'classic', hadQuickOffer: true })}
      />
      <Slider
        label={text.holdMs}
        value={settings.holdMs}
        text={text.ms(settings.holdMs)}
        {...HOLD_MS}
        step={50}
        onChange={(holdMs) => onChange({ holdMs })}
      />
      {choice('flagSide', text.flagSides)}
      {settings.controls === 'classic' && toggle('oneTapChord', text.oneTapChordNote)}
      {toggle('questionMarks')}
      {canVibrate() && toggle('vibration')}
      <Button icon="keyboard" onClick={() => shell.screens.open(KeysScreen)}>
        {words.value.keys.change}
      </Button>
      <BackupActions />
    </Screen>
  );
}
