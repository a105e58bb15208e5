import { IconButton } from '../../ui/buttons';
import { Icon } from '../../ui/icons';
import { useInset } from '../../ui/insets';
import { words } from '../../ui/words';
import { useShell } from '../shell';
import { FitButton, ViewButton } from './tools';

interface ViewerBarProps {
  title: string;
  note?: string;
  /** In place of the count of mines. */
  children?: string;
}

/** The top bar of a field that is looked at and not played. */
export function ViewerBar({ title, note, children }: ViewerBarProps) {
  const { activities, picture } = useShell();
  const text = words.value.hud;
  const back = activities.current.value?.back;
  return (
    <div class="top" ref={useInset<HTMLDivElement>()}>
      <div class="top-bar">
        <IconButton
          icon="left"
          label={back ? text.backToList : text.back}
          onClick={back ?? activities.goHome}
        />
        <p class="panel viewer-title">
          <b>{title}</b>
          {children ?? (
            <span role="group" aria-label={text.minesLeft}>
              <Icon name="flag" /> {picture.view.value.minesLeft}
            </span>
          )}
        </p>
        <ViewButton />
        <FitButton />
      </div>
      {note && <p class="panel viewer-note">{note}</p>}
    </div>
  );
}
