import { signal } from '@preact/signals';
import { clamp } from '../../../core/clamp';
import type { Shell } from '../../../shell/shell';
import { ViewerBar } from '../../../shell/views/viewer-bar';
import { wayBack } from '../../../shell/way-back';
import { Button, IconButton } from '../../../ui/buttons';
import { useInset } from '../../../ui/insets';
import { formatSize, formatTime } from '../../../ui/numbers';
import { words } from '../../../ui/words';
import { formatDay } from '../dates';
import { levelName } from '../history/categories';
import type { ListPlace } from '../windowed';
import type { AlbumIsland } from './island';

/** Puts the list's current island on the stage, to look round and to leaf on from. The game in progress waits. */
export function visitIslands(
  shell: Shell,
  islands: readonly AlbumIsland[],
  recordIds: ReadonlySet<string>,
  place: ListPlace,
): void {
  const { screens, activities, picture, actions } = shell;
  const back = wayBack(shell, place);
  screens.closeAll();
  activities.start((stage) => {
    const shown = signal(islands[place.current] as AlbumIsland);

    function show(step: number): void {
      place.current = clamp(place.current + step, 0, islands.length - 1);
      const island = (shown.value = islands[place.current] as AlbumIsland);
      stage.showScene({ ...island.scene, blend: step !== 0 });
      stage.showView(island.view());
      stage.camera.fit();
    }

    const openPostcard = () =>
      screens.openLazy(async () => {
        const { PostcardScreen } = await import('../../../shell/views/postcard-screen');
        const { game } = shown.peek();
        const details = [
          words.peek().levels[game.level],
          formatSize(picture.view.peek()),
          formatDay(game.date),
        ];
        return () => (
          <PostcardScreen caption={{ time: formatTime(game.timeMs), details: details.join(' · ') }} />
        );
      });
    const keys: Record<string, () => void> = {
      Escape: back,
      ArrowLeft: () => show(-1),
      ArrowRight: () => show(1),
    };

    function Hud() {
      const { album: text, result } = words.value;
      const { game } = shown.value;
      return (
        <>
          <ViewerBar title={words.value.hud.island}>{formatTime(game.timeMs)}</ViewerBar>
          <div class="panel island-bar" ref={useInset<HTMLDivElement>()}>
            <p role="status">
              <b>{levelName(game)}</b> <small>{formatDay(game.date)}</small>
            </p>
            <span data-repeats>
              <IconButton
                icon="left"
                label={text.newer}
                disabled={place.current === 0}
                onClick={() => show(-1)}
              />
              <IconButton
                icon="right"
                label={text.older}
                disabled={place.current === islands.length - 1}
                onClick={() => show(1)}
              />
            </span>
            <IconButton
              icon="film"
              label={result.watch}
              disabled={!recordIds.has(game.id)}
              onClick={() => actions.watchStoredReplay(game.id, back)}
            />
            {picture.stage.value && (
              <Button icon="terrain" kind="primary" onClick={openPostcard}>
                {result.island.picture}
              </Button>
            )}
          </div>
        </>
      );
    }

    return {
      Hud,
      back,
      enter: () => show(0),
      timeMs: () => shown.peek().game.timeMs,
      intercept(code) {
        keys[code]?.();
        return code in keys;
      },
    };
  });
}
