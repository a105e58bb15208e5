import { rock } from '../paint/gear';

// What stands both on the field and in the land behind it.
export const RUST = ['#40182c', '#94402e', '#e88c58'];
export const BASALT = ['#2c1828', '#643838', '#b8745c'];
export const boulder = rock(BASALT, 16);
export const stone = rock(RUST, 10);
export const pebble = rock(BASALT, 5.5);
