export const MODE_IDS = ['classic', 'speedrun', 'arcade', 'precision', 'builder', 'night'] as const;
export type ModeId = (typeof MODE_IDS)[number];
