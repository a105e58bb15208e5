/** What a no-guess field asks for: single numbers; comparisons of two; up to five at once, or the count of mines. */
export const GRADES = ['easy', 'tricky', 'hard'] as const;

export type Grade = (typeof GRADES)[number];
