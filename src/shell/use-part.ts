import { useEffect, useState } from 'preact/hooks';
import { useShell } from './shell';

/** A part of the game for a component to draw: null until it has loaded. Without `importPart`, nothing loads yet. */
export function usePart<Part>(importPart: (() => Promise<Part>) | null): Part | null {
  const { load } = useShell();
  const [part, setPart] = useState<Part | null>(null);
  useEffect(() => void (importPart && load(importPart).then(setPart)), [importPart !== null]);
  return part;
}
