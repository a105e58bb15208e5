import type { MenuItem } from '../../ui/screens/menu';

/** Expedition's rows in the menu. */
export const expeditionMenu = (): MenuItem[] => [];

/** Shows the run that was on screen when the page closed. False if there was none. */
export const resumeExpedition = (): boolean => false;
