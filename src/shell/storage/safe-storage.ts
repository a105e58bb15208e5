export type TextStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** localStorage that never throws: what it will not take is kept in memory for this visit. */
export class SafeStorage {
  /** Frees some room when storage is full, and says whether it could. */
  dropSomething = (): boolean => false;
  private readonly unsaved = new Map<string, string | null>();
  private hasWarned = false;

  /** Even naming `localStorage` can throw, so it is behind a function. */
  constructor(
    private readonly storage: () => TextStorage,
    private readonly onUnavailable: () => void,
  ) {}

  read(key: string): string | null {
    if (this.unsaved.has(key)) return this.unsaved.get(key) ?? null;
    try {
      return this.storage().getItem(key);
    } catch {
      this.warn();
      return null;
    }
  }

  /** Null removes the key. False if storage refused; nothing else is tried. */
  tryWrite(key: string, text: string | null): boolean {
    try {
      if (text === null) this.storage().removeItem(key);
      else this.storage().setItem(key, text);
    } catch {
      return false;
    }
    this.unsaved.delete(key);
    return true;
  }

  /** False if the text will last only for this visit. */
  write(key: string, text: string | null): boolean {
    while (!this.tryWrite(key, text)) {
      if (this.dropSomething()) continue;
      this.keepInMemory(key, text);
      this.warn();
      return false;
    }
    return true;
  }

  isSaved(key: string): boolean {
    return !this.unsaved.has(key) && this.read(key) !== null;
  }

  keepInMemory(key: string, text: string | null): void {
    this.unsaved.set(key, text);
  }

  private warn(): void {
    if (!this.hasWarned) this.onUnavailable();
    this.hasWarned = true;
  }
}
