import { Screen } from '../../ui/screen';
import { words } from '../../ui/words';

export const NoServerScreen = () => (
  <Screen title={words.value.online.title}>
    <p>{words.value.online.noServer}</p>
    <input class="text" readOnly value="npm start" aria-label={words.value.online.title} />
  </Screen>
);
