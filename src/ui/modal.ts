const FOCUSABLE = 'button, input, textarea, select, summary, a[href], [tabindex="0"]';
const SKIPPED = ':disabled, [tabindex="-1"], [type="radio"]:not(:checked)';

export const hasNativeDialog = (): boolean => typeof HTMLDialogElement === 'function';

/** Opens a `<dialog>` as a modal, also where the browser does not know the element. Returns what closes it. */
export function openModal(dialog: HTMLDialogElement): () => void {
  if (hasNativeDialog()) {
    dialog.showModal();
    return () => dialog.close();
  }
  const opener = document.activeElement as HTMLElement | null;
  dialog.setAttribute('open', '');
  dialog.setAttribute('role', 'dialog');
  dialog.setAttribute('aria-modal', 'true');
  const undoings = [keepKeysInside(dialog), hideAllBut(dialog)];
  (dialog.querySelector<HTMLElement>('[autofocus]:enabled') ?? tabStopsOf(dialog)[0])?.focus();
  return () => {
    for (const undo of undoings) undo();
    dialog.removeAttribute('open');
    opener?.focus({ preventScroll: true });
  };
}

const tabStopsOf = (dialog: HTMLElement) =>
  [...dialog.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(
    (element) => !element.matches(SKIPPED) && element.getClientRects().length > 0,
  );

function keepKeysInside(dialog: HTMLElement): () => void {
  let focused: HTMLElement | undefined;

  function onFocus({ target }: FocusEvent): void {
    if (!(target instanceof HTMLElement)) return;
    if (dialog.contains(target)) focused = target;
    else (focused?.isConnected ? focused : tabStopsOf(dialog)[0])?.focus({ preventScroll: true });
  }

  function onKey(event: KeyboardEvent): void {
    // The focus is outside once the control that had it has been taken away.
    const isOutside = !dialog.contains(document.activeElement);
    if (event.key === 'Escape' && isOutside) {
      event.stopPropagation();
      dialog.dispatchEvent(new Event('cancel'));
    }
    if (event.key !== 'Tab') return;
    const stops = event.shiftKey ? tabStopsOf(dialog).toReversed() : tabStopsOf(dialog);
    if (!isOutside && document.activeElement !== stops.at(-1)) return;
    event.preventDefault();
    stops[0]?.focus();
  }

  document.addEventListener('focusin', onFocus);
  document.addEventListener('keydown', onKey, true);
  return () => {
    document.removeEventListener('focusin', onFocus);
    document.removeEventListener('keydown', onKey, true);
  };
}

/** Takes the rest of the page from screen readers, with whatever appears there meanwhile. */
function hideAllBut(dialog: Element): () => void {
  const hidden: Element[] = [];
  const observer = new MutationObserver(hide);

  function hide(): void {
    for (let kept = dialog; kept !== document.body && kept.parentElement; kept = kept.parentElement) {
      observer.observe(kept.parentElement, { childList: true });
      for (const other of kept.parentElement.children) {
        if (other === kept || other.hasAttribute('aria-hidden')) continue;
        other.setAttribute('aria-hidden', 'true');
        hidden.push(other);
      }
    }
  }

  hide();
  return () => {
    observer.disconnect();
    for (const element of hidden) element.removeAttribute('aria-hidden');
  };
}
