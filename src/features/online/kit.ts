import { language } from '../../ui/words';

/**
 * All that the online client takes from the running game, so that there is one preact and one bus.
 * The client imports these modules as usual; vite.online.config.ts reads this list and hands it these
 * copies instead, and fails the build if the client needs anything of the app or the UI that is not here.
 */

export { batch, signal } from '@preact/signals';
export { Fragment } from 'preact';
export { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
export { jsx, jsxs } from 'preact/jsx-runtime';
export { goHome, show } from '../../shell/activities';
export { bus } from '../../shell/bus';
export { awaited, cursor, isPressing, openMenu } from '../../shell/controls';
export { camera, display, isPictureLost, previewOf } from '../../shell/display/open-display';
export { notify, withdraw } from '../../shell/messages';
export { advance, profile, terrain } from '../../shell/player';
export { closeAllScreens, closeScreen, openScreen, screens } from '../../shell/screens';
export { changeSettings, look } from '../../shell/settings';
export { readText, writeText } from '../../shell/storage/safe-storage';
export { Tools } from '../../shell/views/tools';
export { Button, IconButton, useWayOn } from '../../ui/buttons';
export { ConfirmScreen } from '../../ui/confirm';
export { deviceInHand } from '../../ui/device';
export { Choice, Figures, Meter, Switch } from '../../ui/form';
export { Chip, MenuButton, moodOf, TopBar } from '../../ui/hud/top-bar';
export { Icon } from '../../ui/icons';
export { measure, useCover } from '../../ui/insets';
export { formatNumber, formatSize, formatTime } from '../../ui/numbers';
export { Screen } from '../../ui/screen';
export { language, words } from '../../ui/words';
export { TerrainPicture } from '../profile/terrains';
export { CopyBox } from '../replay/share';
