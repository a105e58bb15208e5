import type { MenuItem } from '../../ui/screens/menu';

/** Online play's rows in the menu. */
export const onlineMenu = (): MenuItem[] => [];

/** Follows an invitation in the address, or rejoins a game that a reload cut off. */
export function resumeOnline(): void {}
