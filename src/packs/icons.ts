// The names that a pack may use for things that the screens provide.

/** Those of the game's own set. */
const COMMON_ICONS = [
  'flag',
  'mine',
  'clock',
  'map',
  'coin',
  'moon',
  'star',
  'bolt',
  'target',
  'eye',
  'person',
  'terrain',
  'medal',
  'lock',
  'right',
] as const;

/** Those drawn for packs. */
export const PACK_ICONS = [
  'heart',
  'shield',
  'vest',
  'detector',
  'coil',
  'battery',
  'chip',
  'lamp',
  'lens',
  'drone',
  'kite',
  'shovel',
  'magnet',
  'tripod',
  'horseshoe',
  'crate',
  'bag',
  'tent',
  'shop',
  'house',
  'sign',
  'tree',
  'snow',
  'sun',
  'rocket',
  'paw',
  'cup',
  'pan',
  'dice',
  'skull',
  'sword',
  'gun',
  'flame',
  'drop',
  'wand',
  'bullet',
  'crown',
] as const;

export const ICONS = [...COMMON_ICONS, ...PACK_ICONS];
export type IconId = (typeof ICONS)[number];
