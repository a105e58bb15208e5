const FADE_MS = 200;

/** Fades the page's loading picture into the first frame. It takes all presses until `shown`. */
export async function dropLoadingPicture(shown: Promise<void> | null): Promise<void> {
  const picture = document.getElementById('loading') as HTMLElement;
  if (!document.querySelector('#stage canvas')) return picture.remove();
  picture.style.opacity = '0';
  // From half, so that the field shows from its very first frame.
  picture.animate({ opacity: [0.5, 0] }, FADE_MS).onfinish = () => picture.remove();
  await shown;
  picture.style.pointerEvents = 'none';
}
