let picker: HTMLInputElement | undefined;

/** Opens the browser's file picker. `onChosen` gets at least one file, or is not called. */
export function chooseFiles(onChosen: (files: [File, ...File[]]) => void, { multiple = false } = {}): void {
  // Older browsers send no `cancel`, which leaves the last input behind.
  picker?.remove();
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple, hidden: true });
  picker = input;
  input.addEventListener('click', (event) => event.stopPropagation());
  input.addEventListener('cancel', () => input.remove());
  input.addEventListener('change', () => {
    const [first, ...rest] = input.files ?? [];
    input.remove();
    if (first) onChosen([first, ...rest]);
  });
  // iOS may collect an input that is not in the document while its picker is open.
  document.body.append(input);
  input.click();
}

const KEEP_URL_MS = 60_000;

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
}
