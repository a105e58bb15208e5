import { entryText } from '../text/online';
import { Screen } from './screen';

export const NoServerScreen = ({ onClose }: { onClose: () => void }) => (
  <Screen title={entryText.value.title} onClose={onClose}>
    <p>{entryText.value.noServer}</p>
    <input class="text" readOnly value="npm start" aria-label={entryText.value.title} />
  </Screen>
);
