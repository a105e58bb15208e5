export function Meter({ label, done, goal }: { label: string; done: number; goal: number }) {
  return (
    <span
      class="meter"
      role="progressbar"
      aria-label={label}
      aria-valuenow={done}
      aria-valuemin={0}
      aria-valuemax={goal}
    >
      <i style={{ width: `${(100 * done) / goal}%` }} />
    </span>
  );
}
