import type { Place } from './place/types';

/** What a victory makes of the island in a terrain. */
export const loadPlace = async (id: string): Promise<Place> => (await import(`./${id}/place.ts`)).place;
