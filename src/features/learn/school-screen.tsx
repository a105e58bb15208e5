import './school-screen.css';
import { PATTERN_IDS } from '../../core/patterns';
import { Button } from '../../ui/buttons';
import { Icon } from '../../ui/icons';
import { Screen } from '../../ui/screen';
import { words } from '../../ui/words';
import { LESSON_IDS } from './lessons';
import type { School } from './school';

export function SchoolScreen({ school }: { school: School }) {
  const text = words.value.school;
  const { passed, best } = school.progress.state.value;
  const footer = (
    <Button icon="target" onClick={school.shell.actions.showWeakPatterns}>
      {words.value.review.weak}
    </Button>
  );
  return (
    <Screen title={text.title} kind="school" footer={footer}>
      <h3>{text.lessonList}</h3>
      <div class="levels">
        {LESSON_IDS.map((id, place) => (
          <Button
            key={id}
            kind={id === school.nextLesson ? 'primary' : ''}
            onClick={() => school.startLesson(id)}
          >
            <i>
              {passed.includes(id) ? (
                <span role="img" aria-label={text.passed}>
                  <Icon name="check" />
                </span>
              ) : (
                place + 1
              )}
            </i>{' '}
            {text.lessons[id][0]}
          </Button>
        ))}
      </div>
      <h3>{text.drillList}</h3>
      <p class="note">{text.drillNote}</p>
      <div class="levels">
        {PATTERN_IDS.map((id) => (
          <Button key={id} onClick={() => void school.startDrills(id)}>
            {words.value.patterns.names[id]}{' '}
            {(best[id] ?? 0) > 0 && (
              <b class="accent">
                <Icon name="star" /> {best[id]}
              </b>
            )}
          </Button>
        ))}
      </div>
    </Screen>
  );
}
