import { signal } from '@preact/signals';
import { createNanoEvents } from 'nanoevents';
import { expect, test, vi } from 'vitest';
import { Activities } from '../../src/shell/activities';
import { InputState } from '../../src/shell/input-state';
import { grantStageAccess } from '../../src/shell/stage-access';

test('an activity that has left can neither show a view, set an overlay nor move the camera', () => {
  const bus = createNanoEvents();
  const views = [];
  bus.on('view', (view) => views.push(view));
  const display = { camera: { fit: vi.fn() }, setOverlay: vi.fn(), setFocus() {}, setDrift() {} };
  const parts = { bus, display, input: new InputState(), settings: { graphics: signal({}) } };
  const activities = new Activities(() => grantStageAccess(parts));
  const actions = ['first', 'second'].map((name) => {
    let act;
    activities.start((stage) => {
      act = () => [stage.showView(name), stage.setOverlay(name), stage.camera.fit()];
      return { enter: act };
    });
    return act;
  });
  for (const act of actions) act();
  expect(views).toEqual(['first', 'second', 'second']);
  expect(display.setOverlay.mock.calls.flat()).toEqual(views);
  expect(display.camera.fit).toHaveBeenCalledTimes(3);
});
