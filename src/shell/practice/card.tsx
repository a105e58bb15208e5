import './card.css';
import type { ComponentChildren } from 'preact';
import { useFocusOnMainButton } from '../../ui/focus';
import { useInset } from '../../ui/insets';

interface PracticeCardProps {
  /** When it changes, a keyboard player is taken to the main button, if there is one. */
  state: string;
  buttons: ComponentChildren;
  children: ComponentChildren;
}

/** The words of a lesson, a drill or a review. It covers one edge, and the camera keeps to the rest. */
export function PracticeCard({ state, buttons, children }: PracticeCardProps) {
  const ref = useInset<HTMLDivElement>();
  useFocusOnMainButton(ref, state);
  return (
    <div class="panel lesson" ref={ref}>
      <p role="status" tabIndex={0} data-scrolls>
        {children}
      </p>
      <div class="actions">{buttons}</div>
    </div>
  );
}
