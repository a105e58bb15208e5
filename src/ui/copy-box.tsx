import { useRef, useState } from 'preact/hooks';
import { Button } from './buttons';
import { words } from './words';

/** A text with a button that copies it. Where the clipboard is closed to the page, it is selected instead. */
export function CopyBox({ label, value }: { label: string; value: string }) {
  const text = words.value.share;
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState<'copied' | 'copyByHand' | null>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      setOutcome('copied');
    } catch {
      input.current?.focus();
      setOutcome('copyByHand');
    }
  }

  return (
    <div class="copy-box">
      <label>
        {label}
        <input
          ref={input}
          class="text"
          readOnly
          value={value}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <Button autofocus kind="primary" onClick={() => void copy()}>
        {text.copy}
      </Button>
      <p class="note" role="status">
        {outcome && text[outcome]}
      </p>
    </div>
  );
}
