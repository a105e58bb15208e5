import { useComputed } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { IconButton } from '../../ui/buttons';
import { canFullscreen, isFullscreen, setFullscreen } from '../../ui/fullscreen';
import { measureInsets, useInset } from '../../ui/insets';
import { words } from '../../ui/words';
import { useShell } from '../shell';

export function MuteButton() {
  const { settings } = useShell();
  const { muted } = settings.current.value;
  return (
    <IconButton
      icon={muted ? 'muted' : 'sound'}
      label={words.value.hud.mute}
      shortcut="mute"
      pressed={muted}
      kind="plain"
      onClick={() => settings.toggleMute()}
    />
  );
}

export function FullscreenButton() {
  const isOn = isFullscreen.value;
  if (!canFullscreen()) return null;
  return (
    <IconButton
      icon={isOn ? 'shrink' : 'expand'}
      label={words.value.hud.fullscreen}
      pressed={isOn}
      kind="plain"
      onClick={() => setFullscreen(!isOn)}
    />
  );
}

export function ViewButton() {
  const { settings, picture } = useShell();
  const isIso = settings.current.value.projection === 'iso';
  const text = words.value.hud;
  return (
    picture.stage.value && (
      <IconButton
        icon={isIso ? 'overhead' : 'iso'}
        label={isIso ? text.overhead : text.isometric}
        shortcut="view"
        onClick={() => settings.toggleProjection()}
      />
    )
  );
}

export function FitButton() {
  const { camera } = useShell().picture;
  return <IconButton icon="fit" label={words.value.hud.fit} shortcut="fit" onClick={() => camera.fit()} />;
}

/** What a small screen keeps in the menu and on pause, and a large one among the tools. */
export function SecondaryTools({ screen = 'small' }: { screen?: 'small' | 'large' }) {
  return (
    <div class={`secondary-tools ${screen}-screen`} data-repeats={screen === 'large' || undefined}>
      <FullscreenButton />
      <MuteButton />
      <ViewButton />
    </div>
  );
}

/** The buttons under the thumb. `children` stand next to the flag switch, and `pause` furthest from it. */
export function Tools({ pause, children }: { pause?: ComponentChildren; children?: ComponentChildren }) {
  const text = words.value.hud;
  const { settings, picture, input } = useShell();
  const { flagging } = input;
  const side = settings.current.value.flagSide;
  const hasFlags = useComputed(() => picture.view.value.rules.flags).value;
  useLayoutEffect(measureInsets, [side]);
  const toggleFlagging = () => {
    flagging.value = !flagging.value;
  };
  return (
    <div class={`tools ${side}`} role="group" aria-label={text.tools} ref={useInset<HTMLDivElement>()}>
      <SecondaryTools screen="large" />
      {pause}
      <div data-repeats>
        <FitButton />
        {children}
        {hasFlags && (
          <IconButton
            icon="flag"
            kind="flag-switch"
            label={text.flagSwitch}
            pressed={flagging.value}
            onClick={toggleFlagging}
          />
        )}
      </div>
    </div>
  );
}
