/** The hours of the day that a scene can be lit by, in their order. */
export const HOURS = ['dawn', 'noon', 'evening', 'dusk'] as const;

export type Hour = (typeof HOURS)[number];
