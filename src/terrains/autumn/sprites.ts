import { leaf, tree } from '../paint/plants';

// What stands both on the field and in the land behind it.
export const SCARLET = ['#561428', '#a82424', '#e8542c', '#ffa858'];
const AMBER = ['#6c2c1c', '#c8601c', '#f8a028', '#ffe078'];
export const GOLD = ['#7c5018', '#cc9420', '#f8d040', '#fff4a0'];
const BARK = ['#30201e', '#54382c', '#886040'];
export const leaves = [SCARLET, AMBER, GOLD].map((tones) => leaf(tones.slice(0, 3)));
export const maple = tree(SCARLET, BARK);
export const oak = tree(AMBER, BARK);
export const birch = tree(GOLD, ['#a89ca4', '#f4e8d8', '#fffaf0'], true);
