import './help.css';
import { useState } from 'preact/hooks';
import { KEY_ACTIONS } from '../../core/keys';
import { useShell } from '../../shell/shell';
import { Button } from '../../ui/buttons';
import { type Device, lastUsedDevice } from '../../ui/device';
import { Choice } from '../../ui/form';
import { keysFor } from '../../ui/key-names';
import { Screen } from '../../ui/screen';
import { words } from '../../ui/words';
import { Arrows, Neighbours } from './diagrams';

/** What each thing is done with, as the player has set it. */
function rowsFor(device: Device, isQuick: boolean): [action: string, how: string][] {
  const { help, keys } = words.value;
  const rows =
    device === 'keys'
      ? KEY_ACTIONS.map((action): [string, string] => [keys.actions[action], keysFor(action).join(', ')])
      : help[device];
  const shown = isQuick && device === 'touch' ? rows.filter(([action]) => action !== help.chord) : rows;
  return [...(isQuick ? [help.quick[device]] : []), ...shown, ...(device === 'keys' ? help.keys : [])];
}

export function HelpScreen({ onSchool }: { onSchool: () => void }) {
  const text = words.value.help;
  const [device, setDevice] = useState(lastUsedDevice.peek());
  const isQuick = useShell().settings.current.value.controls === 'quick';
  const footer = (
    <Button icon="play" kind="primary" onClick={onSchool}>
      {words.value.lesson.take}
    </Button>
  );
  return (
    <Screen title={words.value.menu.help} kind="help" footer={footer}>
      <Neighbours />
      <ul class="rules">
        {text.rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
      <Choice label={text.device} value={device} options={text.devices} onChange={setDevice} />
      {device === 'keys' && <Arrows />}
      <table class="table">
        <tbody>
          {rowsFor(device, isQuick).map(([action, how]) => (
            <tr key={action}>
              <th scope="row">{action}</th>
              <td>{how}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Screen>
  );
}
