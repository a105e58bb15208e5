import type { LinkProblem } from '../formats/link';
import type { ResultMismatch } from '../formats/replays/mouse-replay';
import type { InputProblem } from '../locales/en';
import { words } from './words';

const MAX_QUOTED = 40;
const shorten = (text: string) => (text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text);

export function problemText(problem: InputProblem): string {
  const why = words.value.problems.describe(problem);
  return `${why.charAt(0).toUpperCase()}${why.slice(1)}.`;
}

export const linkProblemText = (problem: LinkProblem): string =>
  words.value.problems.link(
    shorten(`${problem.parameter}=${problem.value}`),
    words.value.problems.describe(problem),
  );

export const fileProblemText = (name: string, problem: InputProblem): string =>
  words.value.problems.file(shorten(name), words.value.problems.describe(problem));

export const mismatchText = (name: string, mismatch: ResultMismatch): string =>
  words.value.problems.mismatch(shorten(name), mismatch);
