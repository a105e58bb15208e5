import type { VNode } from 'preact';

export type FaceMood = 'calm' | 'tense' | 'cheering' | 'blown';

const INK = '#3a2417';

const EXPRESSIONS: Record<FaceMood, VNode> = {
  calm: (
    <>
      <path d="M18.5 28v2M29.5 28v2" stroke-width="3.4" />
      <path d="M19.5 36q4.5 3.6 9 0" />
    </>
  ),
  tense: (
    <>
      <path d="M18.5 29h.01M29.5 29h.01" stroke="#fff" stroke-width="7.5" />
      <path d="M18.5 29.5h.01M29.5 29.5h.01" stroke-width="3.2" />
      <ellipse cx="24" cy="38" rx="2.2" ry="2.5" fill={INK} stroke="none" />
      <path d="M37 27q3.6 5.5 0 6-3.6-.5 0-6" fill="#8fd8ff" stroke="none" />
    </>
  ),
  cheering: (
    <>
      <path d="M15.5 30q3-4.5 6 0M26.5 30q3-4.5 6 0" />
      <path d="M17.5 34h13c0 9.5-13 9.5-13 0" fill="#8c2b1e" stroke-width="1.2" />
      <path d="M20 35.3h8" stroke="#fff" stroke-width="1.8" />
    </>
  ),
  blown: (
    <>
      <path d="M16 27l5 5m0-5-5 5M27 27l5 5m0-5-5 5" stroke="#fff6e3" />
      <path d="M18 38.5l3-1.5 3 1.5 3-1.5 3 1.5" stroke="#fff6e3" />
    </>
  ),
};

/** The sapper's face in the top bar. */
export function Face({ mood }: { mood: FaceMood }) {
  const skin = mood === 'blown' ? '#6b5a52' : '#ffd3a1';
  return (
    <svg class={`face ${mood}`} viewBox="0 0 48 48" aria-hidden="true">
      <path d="M10 30h.01M38 30h.01" stroke={skin} stroke-width="6" stroke-linecap="round" />
      <rect x="10" y="13" width="28" height="32" rx="14" fill={skin} />
      <path
        d="M14.5 34.5h.01M33.5 34.5h.01"
        stroke="#f0432f"
        stroke-opacity=".25"
        stroke-width="5"
        stroke-linecap="round"
      />
      <g fill="none" stroke={INK} stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
        {EXPRESSIONS[mood]}
      </g>
      <g class="helmet">
        <path d="M7.5 22C7.5-2 40.5-2 40.5 22z" fill="#6f8f3a" />
        <path d="M13 14q2.5-6 8.5-7" fill="none" stroke="#a9c768" stroke-width="2.4" stroke-linecap="round" />
        <rect x="4.5" y="19" width="39" height="5" rx="2.5" fill="#4e6a27" />
        <path
          d="M26 17.5v-8l7 2.2-7 2.8"
          fill="#f0432f"
          stroke="#fff6e3"
          stroke-width="1.1"
          stroke-linejoin="round"
        />
      </g>
    </svg>
  );
}
