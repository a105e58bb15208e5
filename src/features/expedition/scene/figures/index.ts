import type { PictureId } from '../../../../packs/pictures';
import type { FigureId } from '../../../../packs/scene';
import * as buildings from './buildings';
import * as creatures from './creatures';
import type { Figure } from './parts';
import * as people from './people';
import * as things from './things';

export const FIGURES: Record<FigureId, Figure> = { ...people, ...creatures, ...things, ...buildings };

export const figureOf = (id: FigureId, holds: PictureId | null): Figure =>
  (holds && FIGURES[id].holding?.(holds)) ?? FIGURES[id];
