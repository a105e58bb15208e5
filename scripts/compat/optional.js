/** What may be used with no test: a browser that lacks it passes over it, and the game works the same. */
export const OPTIONAL = new Set([
  // Looks.
  '::backdrop',
  ':focus-visible',
  'color-scheme',
  'cursor',
  'scrollbar-color',
  'scrollbar-width',
  'CanvasRenderingContext2D.imageSmoothingQuality',
  // Conveniences.
  'autocapitalize',
  'autofocus',
  'overscroll-behavior',
  'user-select: all',
  // Speed.
  'contain',
  'AudioParam.automationRate',
  // The button is shown only where the first of these is true.
  'Document.fullscreenEnabled',
  'Document.fullscreenElement',
  'Document.exitFullscreen',
]);
