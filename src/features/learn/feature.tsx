import type { FeatureWith } from '../../shell/feature';
import { buildOnFirstUse } from '../../shell/load-part';
import type { Shell } from '../../shell/shell';
import { preventMouseFocus } from '../../ui/focus';
import { words } from '../../ui/words';

const PLACE_KEY = 'iso-mines:school-place';

export function learnFeature(shell: Shell): FeatureWith<'startDrills'> {
  const { texts } = shell.store;
  const load = buildOnFirstUse(
    shell.load,
    () => import('./school'),
    ({ School }) => new School(shell),
  );
  // The place is taken out at once, as a link may start something else instead.
  const place = texts.read(PLACE_KEY);
  if (place) texts.write(PLACE_KEY, null);
  const openHelp = () =>
    shell.screens.openLazy(async () => {
      const { HelpScreen } = await import('./help');
      return () => <HelpScreen onSchool={() => void load().then((school) => school.openList())} />;
    });

  return {
    menu: () => [{ kind: 'tile', icon: 'help', label: words.value.menu.help, onClick: openHelp }],
    // For a newcomer. It stands in the HUD's band, so the field is still one tap from digging.
    Chip() {
      if (shell.settings.current.value.hadLesson || shell.player.profile.value.wins > 0) return null;
      const start = () => void load().then((school) => school.startLesson());
      return (
        <button type="button" class="chip urgent" onMouseDown={preventMouseFocus} onClick={start}>
          <b>{words.value.lesson.offer}</b>
        </button>
      );
    },
    openStoredValues: load,
    async resume() {
      if (place) await (await load()).resume(place);
    },
    actions: { startDrills: (id) => void load().then((school) => school.startDrills(id)) },
  };
}
