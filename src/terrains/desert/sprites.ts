import { palm, pricklyPear, saguaro } from '../paint/arid';
import { rock } from '../paint/gear';
import { tuft } from '../paint/plants';

// What stands both on the field and in the land behind it.
export const SAND = ['#b86c48', '#e8a860', '#ffdc98'];
export const CACTUS = ['#1c4c38', '#40884c', '#9cc86c'];
export const SANDSTONE = ['#7c3c38', '#c46c44', '#f4b47c'];
export const cactus = saguaro(CACTUS, 112);
export const datePalm = palm(['#1c5434', '#48903c', '#b0d05c'], ['#54341e', '#b88850']);
export const pear = pricklyPear(CACTUS, 1);
export const boulder = rock(SANDSTONE, 16);
export const scrub = tuft(['#a8743800', '#8c7434', '#c8b464'], 12, 9);
