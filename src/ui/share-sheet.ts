/** Whether the system's share sheet takes this. Some sheets are older than `canShare`, and take only text. */
export const canShare = (data: ShareData): boolean =>
  'share' in navigator && ('canShare' in navigator ? navigator.canShare(data) : !data.files);

/** The player closed the sheet, or a second tap found it open. */
const NOT_FAILURES = ['AbortError', 'InvalidStateError'];

export function share(data: ShareData, onRefused: () => void): void {
  if ('share' in navigator)
    navigator.share(data).catch((error: Error) => NOT_FAILURES.includes(error.name) || onRefused());
}

/** Null for the empty data URL of a canvas that could not be read. */
export function jpegFileOf(address: string, name: string): File | null {
  const bytes = Uint8Array.from(atob(address.split(',')[1] ?? ''), (letter) => letter.charCodeAt(0));
  return bytes.length > 0 ? new File([bytes], name, { type: 'image/jpeg' }) : null;
}
