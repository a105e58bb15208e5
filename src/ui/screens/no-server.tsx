import { words } from '../words';
import { Screen } from './screen';

export const NoServerScreen = ({ onClose }: { onClose: () => void }) => (
  <Screen title={words.value.online.title} onClose={onClose}>
    <p>{words.value.online.noServer}</p>
    <input class="text" readOnly value="npm start" aria-label={words.value.online.title} />
  </Screen>
);
