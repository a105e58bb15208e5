/** The weights of src/ui/styles/fonts.css. */
const WEIGHTS = [600, 800];

/**
 * Asks for the faces that some text needs, unless a first visit is saving its line for the game. Text that is laid
 * out before they come is laid out twice, and is seen to change.
 */
export function loadTypeface(text: string): void {
  if (document.documentElement.classList.contains('typeface-waits')) return;
  // A face that fails leaves the system's own, as it would have later.
  for (const weight of WEIGHTS) document.fonts.load(`${weight} 1em Nunito`, text).catch(() => {});
}

export function releaseTypeface(): void {
  document.documentElement.classList.remove('typeface-waits');
}
