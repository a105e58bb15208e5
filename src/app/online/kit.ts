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
export { Button, IconButton, useWayOn } from '../../ui/buttons';
export { deviceInHand } from '../../ui/device';
export { Choice, Figures, Meter, Switch } from '../../ui/form';
export { Chip, MenuButton, moodOf, TopBar } from '../../ui/hud/top-bar';
export { Icon } from '../../ui/icons';
export { measure, useCover } from '../../ui/insets';
export { TerrainPicture } from '../../ui/profile/terrains';
export { ConfirmScreen } from '../../ui/screens/confirm';
export { Screen } from '../../ui/screens/screen';
export { CopyBox } from '../../ui/screens/share';
export { formatNumber, formatSize, formatTime } from '../../ui/text/numbers';
export { language, words } from '../../ui/words';
export { bus } from '../bus';
export { advance, profile, terrain } from '../career';
export { awaited, cursor, isPressing, openMenu } from '../controls';
export { goHome, show } from '../director';
export { camera, display, isPictureLost, previewOf } from '../display';
export { notify, withdraw } from '../messages';
export { closeAllScreens, closeScreen, openScreen, screens } from '../screens';
export { changeSettings, look } from '../settings';
export { readText, writeText } from '../storage/safe-storage';
export { Tools } from '../views/tools';
