import { HoldRing } from '../../ui/hud/hold-ring';
import { Messages, Toasts } from '../../ui/hud/messages';
import { ScreenNotices } from '../../ui/screen';
import { activity } from '../activities';
import { hold } from '../controls';
import { dismiss, messages, toasts } from '../messages';
import { screens } from '../screens';

const Ring = () => hold.value && <HoldRing key={hold.value} {...hold.value} />;
const CurrentToast = () => <Toasts toast={toasts.value[0]} />;
const Notices = () => <Messages messages={messages.value} onDismiss={dismiss} />;

/** Everything that stands over the landscape. */
export function Shell() {
  const Hud = activity.value?.Hud;
  const Screen = screens.value.at(-1);
  return (
    <>
      <h1 class="unseen">ISO MINES</h1>
      {Hud && <Hud />}
      <Ring />
      <CurrentToast />
      {Screen ? (
        <ScreenNotices.Provider value={<Notices />}>
          <Screen />
        </ScreenNotices.Provider>
      ) : (
        <Notices />
      )}
    </>
  );
}
