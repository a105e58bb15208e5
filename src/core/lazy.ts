/** A value that is fetched when it is first asked for. */
export interface Lazy<Value> {
  /** Set once it has arrived. */
  readonly value: Value | undefined;
  /** Fetches it once. After a failure, the next call tries again. */
  load(): Promise<Value>;
}

export function lazy<Value>(fetchValue: () => Promise<Value>): Lazy<Value> {
  let pending: Promise<Value> | null = null;
  const handle = {
    value: undefined as Value | undefined,
    load() {
      pending ??= fetchValue().then(
        (value) => (handle.value = value),
        (error: unknown) => {
          pending = null;
          throw error;
        },
      );
      return pending;
    },
  };
  return handle;
}
