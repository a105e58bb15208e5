import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { IconButton } from '../../ui/buttons';
import { canFullscreen, isFullscreen, setFullscreen } from '../../ui/fullscreen';
import { measure, useCover } from '../../ui/insets';
import { words } from '../../ui/words';
import { shownView } from '../bus';
import { flagging } from '../controls';
import { camera, display } from '../display/open-display';
import { settings, toggleMute, toggleProjection } from '../settings';

export function MuteButton() {
  const { muted } = settings.value;
  return (
    <IconButton
      icon={muted ? 'muted' : 'sound'}
      label={words.value.hud.mute}
      shortcut="M"
      pressed={muted}
      kind="plain"
      onClick={toggleMute}
    />
  );
}

export function FullscreenButton() {
  const isOn = isFullscreen.value;
  if (!canFullscreen) return null;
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
  const isIso = settings.value.projection === 'iso';
  const text = words.value.hud;
  return (
    display.stage.value && (
      <IconButton
        icon={isIso ? 'overhead' : 'iso'}
        label={isIso ? text.overhead : text.isometric}
        shortcut="V"
        onClick={toggleProjection}
      />
    )
  );
}

export const FitButton = () => (
  <IconButton icon="fit" label={words.value.hud.fit} shortcut="0" onClick={() => camera.fit()} />
);

/** The buttons under the thumb. `children` stand next to the flag switch. */
export function Tools({ children }: { children: ComponentChildren }) {
  const text = words.value.hud;
  const side = settings.value.flagSide;
  useLayoutEffect(measure, [side]);
  const toggleFlagging = () => {
    flagging.value = !flagging.value;
  };
  return (
    <div
      class={`tools ${side}`}
      role="group"
      aria-label={text.tools}
      data-repeats
      ref={useCover<HTMLDivElement>()}
    >
      <FullscreenButton />
      <MuteButton />
      <ViewButton />
      <FitButton />
      {children}
      {shownView.value.rules.flags && (
        <IconButton
          icon="flag"
          kind="flag-switch"
          label={text.flagSwitch}
          pressed={flagging.value}
          onClick={toggleFlagging}
        />
      )}
    </div>
  );
}
