import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Trouble } from '../../protocol/api';
import { PASSWORD } from '../../protocol/names';
import { IconButton } from '../buttons';
import { accountText } from './text/account';
import { troubleText } from './text/trouble';

/** A request to the server: it resolves with what went wrong, if anything did. */
export type Attempt<Input = void> = (input: Input) => Promise<Trouble | null>;

/** Runs one request at a time, and keeps what went wrong with the last. */
export function useAttempt() {
  const [isBusy, setBusy] = useState(false);
  const [trouble, setTrouble] = useState<Trouble | null>(null);
  async function run(attempt: Attempt): Promise<void> {
    if (isBusy) return;
    setBusy(true);
    setTrouble(null);
    setTrouble(await attempt());
    setBusy(false);
  }
  return { isBusy, trouble, run: (attempt: Attempt) => void run(attempt) };
}

export function Problem({ text }: { text: string | null }) {
  const ref = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (text) ref.current?.scrollIntoView({ block: 'nearest' });
  }, [text]);
  return (
    <p class="problem" role="alert" ref={ref}>
      {text}
    </p>
  );
}

interface FormProps<Fields> {
  submit: string;
  kind?: string;
  onSubmit: Attempt<Fields>;
  /** Words for a trouble, where the usual ones would mislead. */
  explain?: Partial<Record<Trouble['code'], string>>;
  children: ComponentChildren;
}

/** `Fields` are the names of the inputs within. */
export function Form<Fields>({ submit, kind = '', onSubmit, explain, children }: FormProps<Fields>) {
  const { isBusy, trouble, run } = useAttempt();
  return (
    <form
      class={`online-form ${kind}`}
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        const fields = Object.fromEntries(new FormData(event.currentTarget)) as Fields;
        run(() => onSubmit(fields));
      }}
    >
      {children}
      <Problem text={trouble && (explain?.[trouble.code] ?? troubleText(trouble))} />
      <button type="submit" class="button primary" aria-busy={isBusy}>
        <span>{submit}</span>
      </button>
    </form>
  );
}

interface InputProps {
  name: string;
  label: string;
  autocomplete: string;
}

export const TextInput = ({ label, ...rest }: InputProps & { autofocus?: boolean }) => (
  <label>
    {label}
    <input class="text" autocapitalize="off" spellcheck={false} maxLength={200} {...rest} />
  </label>
);

/** With no second box to type it again, a password can be shown instead. */
export function PasswordInput({
  name,
  label,
  isNew = false,
}: Omit<InputProps, 'autocomplete'> & { isNew?: boolean }) {
  const text = accountText.value;
  const [isShown, setShown] = useState(false);
  return (
    <div class="password">
      <label>
        <span class="spread">
          {label} {isNew && <small>{text.passwordRule}</small>}
        </span>
        <input
          class="text"
          name={name}
          {...(isShown ? { type: 'text' } : { type: 'password' })}
          autocomplete={isNew ? 'new-password' : 'current-password'}
          autocapitalize="off"
          spellcheck={false}
          maxLength={2 * PASSWORD.max}
        />
      </label>
      <IconButton
        icon="eye"
        kind="quiet"
        label={text.showPassword}
        pressed={isShown}
        onClick={() => setShown(!isShown)}
      />
    </div>
  );
}
