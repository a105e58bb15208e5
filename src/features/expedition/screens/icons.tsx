import type { IconId, PACK_ICONS } from '../../../packs/icons';
import type { PictureId } from '../../../packs/pictures';
import { Icon, type IconName } from '../../../ui/icons';
import { ItemPicture } from '../pictures/item-picture';

/** Drawn like the game's own: strokes on a 24 px grid. */
const PATHS: Record<(typeof PACK_ICONS)[number], string> = {
  heart: 'M12 20C5 15 3 12 3 9a4.7 4.7 0 0 1 9-2 4.7 4.7 0 0 1 9 2c0 3-2 6-9 11z',
  shield: 'M12 3l8 3c0 8-2 12-8 15-6-3-8-7-8-15zM12 8v8',
  vest: 'M9 3c0 4 6 4 6 0h3c0 4 0 6 2 8v10H4V11c2-2 2-4 2-8zM12 7v14M7 15h2M15 15h2',
  detector: 'M3 18a6 3 0 1 0 12 0 6 3 0 1 0-12 0M9 18l9-14h3M15 8.5l3.5 2',
  coil: 'M2 17h3c8 0 7-11 3-11S4 17 12 17s8-11 4-11-5 11 3 11h3',
  battery: 'M6 6h12v15H6zM10 3h4M12.5 9.5l-2.5 4h4l-2.5 4',
  chip: 'M6 6h12v12H6zM10 3v3M14 3v3M10 18v3M14 18v3M3 10h3M3 14h3M18 10h3M18 14h3M12 10v4M10 12h4',
  lamp: 'M8 8h8l2 10H6zM6 21h12M9 8V6a3 3 0 0 1 6 0v2M12 12v2.5',
  lens: 'M10 17a7 7 0 1 0 0-14 7 7 0 0 0 0 14M15 15l6 6M7 10a3 3 0 0 1 3-3',
  drone: 'M8 11h8v5H8zM8 13H5V7M16 13h3V7M2 7h6M16 7h6M9 16l-2 4M15 16l2 4',
  kite: 'M20 3l-1 10-11 2 2-11zM20 3 8 15c-4 1 1 5-5 6M10 4l9 9',
  shovel: 'M8 11l5 5-3 4c-2 2-5 1-7 1 0-2-1-5 1-7zM9 15l9-9M15.5 3.5l5 5',
  magnet: 'M4 4h5v8a3 3 0 0 0 6 0V4h5v8a8 8 0 0 1-16 0zM4 8h5M15 8h5',
  tripod: 'M5 5h12v5H5zM20 4v7M11 10v11M11 12l-6 9M11 12l6 9',
  horseshoe: 'M4 4h5c-4 8-1 12 3 12s7-4 3-12h5l-1 3c5 18-19 18-14 0z',
  crate: 'M12 3l8 4v10l-8 4-8-4V7zM4 7l8 4 8-4M12 11v10M8 5l8 4',
  bag: 'M5 21V11a5 5 0 0 1 5-5h4a5 5 0 0 1 5 5v10zM9.5 6V3h5v3M9 21v-6h6v6M9 11h6',
  tent: 'M12 6l9 14H3zM10 3l2 3 2-3M9 20l3-6 3 6',
  shop: 'M5 4h14l2 6c-1 3-5 3-6 0-1 3-5 3-6 0-1 3-5 3-6 0zM5 13v7h14v-7M12 20v-4',
  house: 'M12 3l8 7v10H4V10zM10 20v-6h4v6',
  sign: 'M5 5h12l4 4-4 4H5zM11 2v3M11 13v8M7 21h8',
  tree: 'M12 3l6 8h-3l5 6H4l5-6H6zM12 17v4',
  snow: 'M12 2v20M3.5 7l17 10M20.5 7l-17 10M9 3.5l3 3 3-3M9 20.5l3-3 3 3',
  sun: 'M12 16a4 4 0 1 0 0-8 4 4 0 0 0 0 8M12 2v3M12 19v3M2 12h3M19 12h3M5 5l2 2M17 17l2 2M5 19l2-2M17 7l2-2',
  rocket: 'M12 2c5 4 5 10 4 15H8C7 12 7 6 12 2zM7.5 12 4 16v4l4-3M16.5 12l3.5 4v4l-4-3M12 9v1M12 20v2',
  paw: 'M12 12c3 0 8 8 3 8l-3-.5-3 .5c-5 0 0-8 3-8zM4 10v2M9 5v3M15 5v3M20 10v2',
  cup: 'M3 12h18c0 4-2 6-5 8H8c-3-2-5-4-5-8zM9 8c-2-2 2-3 0-5M15 8c-2-2 2-3 0-5',
  pan: 'M10 21a7 7 0 1 0 0-14 7 7 0 0 0 0 14M15 9l6-6M7 14a3 3 0 0 0 3 3',
  dice: 'M4 4h16v16H4zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1',
  skull: 'M8 21v-4a8 7.5 0 1 1 8 0v4zM9 10v2M15 10v2M12 18v3',
  sword: 'M21 3v4L11 16l-3-3 9-10zM6 11l7 7M9 15l-5 5',
  gun: 'M3 6h18v5H11l-2 8H4l2-8H3zM11 14h3v-3',
  flame: 'M12 2c1 5 7 7 7 13a7 6.5 0 0 1-14 0c0-2 1-4 3-6l2 3c2-3 2-6 2-10z',
  drop: 'M12 3c4 5 7 8 7 11.5a7 6.5 0 0 1-14 0C5 11 8 8 12 3zM9 15c0 1 1 2.5 2.5 2.5',
  wand: 'M4 20l9-9M16 3l1.5 3.5L21 8l-3.5 1.5L16 13l-1.5-3.5L11 8l3.5-1.5zM6 5v3M4.5 6.5h3',
  bullet: 'M8 21V10c0-3 2-6 4-7 2 1 4 4 4 7v11zM8 11h8M7 21h10M8 17h8',
  crown: 'M3 7l5 5 4-8 4 8 5-5-2 12H5z',
};

interface IconProps {
  name: IconId;
  /** An item's picture, which takes the icon's place. */
  picture?: PictureId | null;
}

export function PackIcon({ name, picture }: IconProps) {
  if (picture) return <ItemPicture name={picture} />;
  if (!(name in PATHS)) return <Icon name={name as IconName} />;
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name as keyof typeof PATHS]} />
    </svg>
  );
}

/** An icon on a tile. Each item type has a tint, which its slots share. */
export function IconTile({ tint, ...icon }: IconProps & { tint?: string }) {
  return (
    <span class="icon-tile" style={{ '--tint': tint }}>
      <PackIcon {...icon} />
    </span>
  );
}
