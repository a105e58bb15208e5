/** Stored while this browser has a seat in a room. */
export const SEAT_KEY = 'iso-mines:seat';
