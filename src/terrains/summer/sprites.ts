import { bush, fir, flowers, tree, tuft } from '../paint/plants';

// What stands both on the field and in the land behind it.
export const GRASS = ['#28661c', '#42861e', '#94c634'];
const SUNNY = ['#38762400', '#5aa02c', '#b8dc5a'];
const LEAVES = ['#174a34', '#2c7a34', '#62ac3c', '#c0e062'];
export const LIME = ['#2a6234', '#58a038', '#9ccc48', '#e4f088'];
const BARK = ['#3e2a20', '#6a4830', '#96704a'];
export const oak = tree(LEAVES, BARK);
export const apple = tree(LEAVES, BARK, false, '#e8382c');
export const birch = tree(LIME, ['#a8a8b0', '#f0ece0', '#ffffff'], true);
export const spruce = fir(['#12402e', '#24683c', '#5aa04c']);
export const shrub = bush(LEAVES);
export const tall = tuft(SUNNY, 14, 9);
export const daisies = flowers(GRASS, '#ffffff', '#ffc820');
export const buttercups = flowers(GRASS, '#ffe03a', '#f09010');
