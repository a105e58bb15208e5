import './screens/expedition.css';
import { decodeText } from '../../formats/text';
import { LIMITS, MOST_BYTES_READ } from '../../packs/limits';
import { isPackFileName, type Pack, type PackFile } from '../../packs/pack';
import { checkPack, readPack } from '../../packs/reader/pack';
import type { Activity } from '../../shell/activities';
import type { Shell } from '../../shell/shell';
import { ConfirmScreen } from '../../ui/confirm';
import { fileProblemText } from '../../ui/problem-words';
import { words } from '../../ui/words';
import { expeditionActivity } from './activity';
import { Hub } from './hub';
import { ProblemsScreen } from './screens/problems';
import { ShownRun } from './shown-run';
import { countStops } from './stops';
import { ExpeditionStore } from './store';

/** The ways into a run: the hub, a player's own pack, and the run that was on screen. */
export class Expedition {
  private readonly store: ExpeditionStore;
  private shown: { key: string; activity: Activity } | null = null;

  constructor(private readonly shell: Shell) {
    this.store = new ExpeditionStore(shell.store);
    countStops(this.store, shell.player);
    shell.activities.current.subscribe(
      (current) => current && this.store.markShown(current === this.shown?.activity ? this.shown.key : null),
    );
  }

  readonly Hub = () => (
    <Hub
      store={this.store}
      onContinue={(key) => this.showRun(key)}
      onNewRun={(key) => this.startNewRun(key)}
      onRemove={(key) => this.removePack(key)}
      onOpenPack={(files) => void this.openPack(files)}
    />
  );

  /** Shows the run that was on screen when the page closed. */
  resume(): void {
    const { shown } = this.store.saves.read();
    if (shown !== null && this.store.savedRun(shown)) this.showRun(shown);
  }

  /** Checks a player's own pack, and plays it or lists its problems. */
  async openPack(chosen: readonly File[]): Promise<void> {
    const { messages, screens } = this.shell;
    messages.withdrawAboutFiles();
    const files: PackFile[] = [];
    // One file is a pack whatever its name; of several, the others are left alone.
    const wanted = chosen.filter(({ name }) => chosen.length === 1 || isPackFileName(name));
    for (const file of wanted.sort((a, b) => (a.name < b.name ? -1 : 1)).slice(0, LIMITS.files + 1)) {
      try {
        const bytes = new Uint8Array(await file.slice(0, MOST_BYTES_READ).arrayBuffer());
        files.push({ name: file.name, text: decodeText(bytes) });
      } catch {
        return messages.notifyAboutFile(() => fileProblemText(file.name, { code: 'unreadable' }));
      }
    }
    const play = (pack: Pack) => this.showRun(this.store.savePack(pack, files));
    const checked = checkPack(files);
    if (checked.ok) return play(checked.value);
    const playable = readPack(files);
    const onPlay = playable.ok ? () => play(playable.value) : null;
    screens.open(() => <ProblemsScreen problems={checked.problem} onPlay={onPlay} />);
  }

  /** Shows a pack's saved run, or with `isFresh` a new one. */
  private showRun(key: string, isFresh = false): void {
    const { shell, store } = this;
    const pack = store.packOf(key);
    if (!pack) return;
    shell.activities.start((stage) => {
      const saved = (isFresh ? undefined : store.savedRun(key)) ?? store.beginRun(key, pack);
      const run = new ShownRun(shell, store, stage, pack, saved);
      this.shown = { key, activity: expeditionActivity(shell, run, () => this.startNewRun(key)) };
      return this.shown.activity;
    });
    shell.screens.closeAll();
  }

  /** It asks first if that would end a run under way. */
  private startNewRun(key: string): void {
    if (this.store.isUnderWay(key)) this.confirm('startOver', () => this.showRun(key, true));
    else this.showRun(key, true);
  }

  private removePack(key: string): void {
    this.confirm('removePack', () => {
      this.store.removePack(key);
      this.shell.screens.close();
    });
  }

  private confirm(question: 'startOver' | 'removePack', onConfirm: () => void): void {
    this.shell.screens.open(() => (
      <ConfirmScreen {...words.value.expedition[question]} onConfirm={onConfirm} />
    ));
  }
}
