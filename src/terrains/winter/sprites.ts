import { fir } from '../paint/plants';

// What stands both on the field and in the land behind it.
export const SNOW = ['#9cb4e4', '#e4ecfc', '#ffffff'];
export const spruce = fir(['#0c2c38', '#1c5054', '#3c8074'], SNOW);
const blueSpruce = fir(['#14284c', '#2c507c', '#5c8cb0'], SNOW);
export const firs = [spruce, blueSpruce];
