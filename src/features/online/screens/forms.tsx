import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { ApiError } from '../../../protocol/api';
import { PASSWORD } from '../../../protocol/names';
import { IconButton } from '../../../ui/buttons';
import { words } from '../../../ui/words';
import { apiErrorText } from '../error-words';

/** A request to the server: it resolves with what went wrong, if anything did. */
export type ServerRequest<Input = void> = (input: Input) => Promise<ApiError | null>;

/** Runs one request at a time, and keeps what went wrong with the last. */
export function useServerRequest() {
  const [isBusy, setBusy] = useState(false);
  const [error, setError] = useState<ApiError | null>(null);
  // A second press may come before the first has been drawn.
  const isRunning = useRef(false);
  async function run(request: ServerRequest): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setBusy(true);
    setError(null);
    setError(await request());
    isRunning.current = false;
    setBusy(false);
  }
  return { isBusy, error, run: (request: ServerRequest) => void run(request) };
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
  onSubmit: ServerRequest<Fields>;
  /** Words for an error, where the usual ones would mislead. */
  explain?: Partial<Record<ApiError['code'], string>>;
  children: ComponentChildren;
}

/** `Fields` are the names of the inputs within. */
export function Form<Fields>({ submit, kind = '', onSubmit, explain, children }: FormProps<Fields>) {
  const { isBusy, error, run } = useServerRequest();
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
      <Problem text={error && (explain?.[error.code] ?? apiErrorText(error))} />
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

/** A `suggestion` is filled in, and typing replaces it. */
export const TextInput = ({
  label,
  suggestion,
  ...rest
}: InputProps & {
  autofocus?: boolean;
  suggestion?: string;
  onInput?: (event: { currentTarget: HTMLInputElement }) => void;
}) => (
  <label>
    {label}
    <input
      class="text"
      autocapitalize="off"
      spellcheck={false}
      maxLength={200}
      defaultValue={suggestion}
      onFocus={({ currentTarget }) => currentTarget.value === suggestion && currentTarget.select()}
      {...rest}
    />
  </label>
);

/** With no second box to type it again, a password can be shown instead. */
export function PasswordInput({
  name,
  label,
  isNew = false,
}: Omit<InputProps, 'autocomplete'> & { isNew?: boolean }) {
  const text = words.value.account;
  const [isShown, setShown] = useState(false);
  return (
    <div class="password">
      <label>
        <span class="space-between">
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
