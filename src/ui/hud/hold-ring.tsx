/** Fills around a finger until its hold becomes a flag. It waits a moment, so that a tap shows none. */
export function HoldRing({ x, y, ms }: { x: number; y: number; ms: number }) {
  return (
    <svg
      class="hold-ring"
      viewBox="0 0 100 100"
      aria-hidden="true"
      style={{ left: `${x}px`, top: `${y}px`, '--hold': `${ms}ms` }}
    >
      <circle cx="50" cy="50" r="43" />
      <circle cx="50" cy="50" r="43" pathLength="1" />
    </svg>
  );
}
