import { useEffect, useState } from 'preact/hooks';
import { Icon } from './icons';

/** Yields a picture's address, or null where terrains cannot be drawn. */
export type Previewer = (terrain: string) => Promise<string | null>;

export function TerrainPicture({ terrain, preview }: { terrain: string; preview: Previewer }) {
  const [address, setAddress] = useState<string | null>(null);
  useEffect(() => void preview(terrain).then(setAddress), [terrain, preview]);
  return (
    <span class="terrain-picture">{address ? <img src={address} alt="" /> : <Icon name="terrain" />}</span>
  );
}
