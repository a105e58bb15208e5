import { options, render } from 'preact';
import { HoldRing } from '../../ui/hud/hold-ring';
import { MessageList, Toasts } from '../../ui/hud/messages';
import { ScreenContext } from '../../ui/screen';
import { syncShownClasses } from '../../ui/shown-classes';
import { type Shell, ShellContext, useShell } from '../shell';
import { Minimap } from '../wayfinding/minimap';
import { WorkCue } from '../wayfinding/work-cue';

function Ring() {
  const hold = useShell().input.hold.value;
  return hold && <HoldRing key={hold} {...hold} />;
}

const CurrentToast = () => <Toasts toast={useShell().messages.toasts.value[0]} />;

function ShownMessages() {
  const { messages } = useShell();
  return <MessageList messages={messages.shown.value} onDismiss={(message) => messages.dismiss(message)} />;
}

function Root() {
  const { activities, screens } = useShell();
  const Hud = activities.current.value?.Hud;
  const Screen = screens.opened.value.at(-1);
  return (
    <>
      <h1 class="visually-hidden">ISO MINES</h1>
      {!activities.current.value?.movesCamera && <Minimap />}
      <WorkCue />
      {Hud && <Hud />}
      <Ring />
      <CurrentToast />
      {Screen ? (
        <ScreenContext.Provider
          value={{ close: screens.close, messages: <ShownMessages />, scroll: screens.scrollOf(Screen) }}
        >
          <Screen />
        </ScreenContext.Provider>
      ) : (
        <ShownMessages />
      )}
    </>
  );
}

/** Draws everything that stands over the stage. A second call does nothing. */
export function renderInterface(shell: Shell): void {
  const root = document.getElementById('ui') as HTMLElement;
  if (root.firstChild) return;
  syncShownClasses(root);
  // Preact draws in a microtask, which after a move would be part of the move's own task.
  options.debounceRendering = (draw) => queueMicrotask(() => shell.followUps.addFirst(draw));
  render(
    <ShellContext.Provider value={shell}>
      <Root />
    </ShellContext.Provider>,
    root,
  );
}
