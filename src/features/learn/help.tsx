import './help.css';
import { useState } from 'preact/hooks';
import { Button } from '../../ui/buttons';
import { deviceInHand } from '../../ui/device';
import { Choice } from '../../ui/form';
import { Screen } from '../../ui/screen';
import { words } from '../../ui/words';

const FLAGGED = [1, 6];

/** A number with its eight neighbours, as the isometric view shows them. */
function Neighbours() {
  const centreOf = (cell: number) =>
    `translate(${((cell % 3) - Math.floor(cell / 3)) * 36} ${((cell % 3) + Math.floor(cell / 3) - 2) * 21})`;
  return (
    <svg class="diagram" viewBox="-112 -68 224 140" role="img" aria-label={words.value.help.diagram}>
      {Array.from({ length: 9 }, (_, cell) => (
        <g key={cell} transform={centreOf(cell)}>
          {cell !== 4 && <path d="M-34-2v5L0 23 34 3v-5z" fill="#6b4024" />}
          <path
            d={cell === 4 ? 'M0-18 34 2 0 22-34 2z' : 'M0-22 34-2 0 18-34-2z'}
            fill={cell === 4 ? '#e6cba0' : cell % 2 ? '#63ad35' : '#74c23d'}
          />
          {FLAGGED.includes(cell) && (
            <path
              d="M-3 2v-24l18 6-18 7"
              fill="#f0432f"
              stroke="#fff6e3"
              stroke-width="2"
              stroke-linejoin="round"
            />
          )}
        </g>
      ))}
      <text y="8" text-anchor="middle" font-size="24" font-weight="800" fill="#136a2c">
        2
      </text>
    </svg>
  );
}

export function HelpScreen({ onLesson, onClose }: { onLesson: () => void; onClose: () => void }) {
  const text = words.value.help;
  const [device, setDevice] = useState(deviceInHand.peek());
  const footer = (
    <Button icon="play" kind="primary" onClick={onLesson}>
      {words.value.lesson.take}
    </Button>
  );
  return (
    <Screen title={words.value.menu.help} kind="help" onClose={onClose} footer={footer}>
      <Neighbours />
      <ul class="rules">
        {text.rules.map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
      <Choice label={text.device} value={device} options={text.devices} onChange={setDevice} />
      <table class="table">
        <tbody>
          {text[device].map(([action, how]) => (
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
