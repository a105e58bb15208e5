import { MAX_NO_GUESS_PERCENT } from '../../core/levels';
import type { FileProblem } from '../../formats/files';
import type { LinkProblem } from '../../formats/link';
import { describeMismatch, describeProblem } from '../../formats/problems';
import type { Mismatch } from '../../formats/rawvf';
import { localized } from './language';

type Problem = FileProblem | LinkProblem | { code: 'unreadable' };

function inEnglish(problem: Problem): string {
  switch (problem.code) {
    case 'choice':
      return `it must be one of ${problem.choices.join(', ')}`;
    case 'size-form':
      return 'a size is width, height and mines, as in 30x16x99';
    case 'integer':
      return 'it must be a whole number of up to 15 digits';
    case 'base64':
      return 'the board is cut short or mistyped';
    case 'start':
      return 'it must be X,Y of a safe cell on the board';
    case 'lanterns':
      return 'the lanterns do not fit this board and mode';
    case 'too-dense':
      return `no guessing is offered up to ${MAX_NO_GUESS_PERCENT}% mines`;
    case 'unreadable':
      return 'the file could not be read';
    case 'damaged':
      return 'the file is damaged, or is not from ISO MINES';
    case 'newer':
      return 'the file is from a newer release of ISO MINES';
    case 'side':
      return `each side must be from ${problem.min} to ${problem.max} cells`;
    case 'shape':
      return `the field must fit in ${problem.shortSide}×${problem.longSide}, either way round`;
    default:
      return describeProblem(problem);
  }
}

function inRussian(problem: Problem): string {
  switch (problem.code) {
    case 'choice':
      return `допустимы значения ${problem.choices.join(', ')}`;
    case 'size-form':
      return 'размер — это ширина, высота и мины, например 30x16x99';
    case 'integer':
      return 'нужно целое число не длиннее 15 цифр';
    case 'base64':
      return 'запись поля обрезана или содержит опечатку';
    case 'start':
      return 'нужны координаты X,Y безопасной клетки поля';
    case 'lanterns':
      return 'фонари не подходят к этому полю и режиму';
    case 'too-dense':
      return `без угадывания можно играть, если мин не больше ${MAX_NO_GUESS_PERCENT}%`;
    case 'unreadable':
      return 'файл не удалось прочитать';
    case 'too-large':
      return `файл больше предела в ${problem.megabytes} МБ`;
    case 'too-many-lines':
      return `в файле больше ${problem.limit} строк`;
    case 'empty':
      return 'файл пуст';
    case 'unknown-format':
      return 'это не поле (MBF), не повтор (RAWVF или ISO MINES) и не позиция (.mine)';
    case 'damaged':
      return 'файл повреждён или создан не в ISO MINES';
    case 'newer':
      return 'файл создан в более новой версии ISO MINES';
    case 'bad-value':
      return `в повторе нет значения ${problem.path} или оно неверно`;
    case 'impossible-moves':
      return 'в повторе нет расстановки мин или есть ход, невозможный по правилам';
    case 'other-kind':
      return 'этот JSON — не повтор ISO MINES';
    case 'side':
      return `каждая сторона должна быть от ${problem.min} до ${problem.max} клеток`;
    case 'shape':
      return `поле должно умещаться в ${problem.shortSide}×${problem.longSide}, вдоль или поперёк`;
    case 'one-cell':
      return 'на поле из одной клетки нет места и для мины, и для безопасной клетки';
    case 'mines':
      return `на поле такого размера мин должно быть от ${problem.min} до ${problem.max}`;
    case 'board-length':
      return `байтов по заголовку поля: ${problem.expected}, а на деле: ${problem.found}`;
    case 'mine-outside':
      return `мина ${problem.x},${problem.y} лежит за краем поля`;
    case 'mine-twice':
      return `мина ${problem.x},${problem.y} указана дважды`;
    case 'row-count':
      return `ожидалось рядов: ${problem.expected}, найдено: ${problem.found}`;
    case 'row-length':
      return `строка ${problem.line}: ожидалось клеток: ${problem.expected}, найдено: ${problem.found}`;
    case 'cell-letter':
      return `строка ${problem.line}: «${problem.letter}» — не клетка`;
    case 'impossible-number':
      return `строка ${problem.line}: у числа ${problem.number} слишком мало закрытых соседей`;
    case 'no-board':
      return 'в повторе нет раздела «Board:» с рядами поля';
    case 'header-value':
      return `строка ${problem.line}: ${problem.key} должно быть целым числом больше 0`;
    case 'mine-count':
      return `мин в заголовке: ${problem.expected}, а на поле: ${problem.found}`;
    case 'event':
      return `строка ${problem.line}: ожидалось событие вида «1.25 lc (40 72)»`;
    case 'too-many-moves':
      return `в повторе больше ${problem.limit} ходов`;
  }
}

const RESULTS_RU = { won: 'выиграна', lost: 'проиграна', unfinished: 'не закончена' };

const words = localized(
  {
    describe: inEnglish,
    link: (part: string, why: string) => `“${part}” in the link was ignored: ${why}.`,
    file: (name: string, why: string) => `Cannot open “${name}”: ${why}.`,
    mismatch: (name: string, mismatch: Mismatch) => `“${name}”: ${describeMismatch(mismatch)}.`,
  },
  {
    describe: inRussian,
    link: (part, why) => `«${part}» в ссылке пропущено: ${why}.`,
    file: (name, why) => `Не удалось открыть «${name}»: ${why}.`,
    mismatch: (name, { stated, played }) =>
      `В файле «${name}» сказано, что партия ${RESULTS_RU[stated]}, но по ходам она ${RESULTS_RU[played]}. Возможно, запись обрезана или сделана по другим правилам.`,
  },
);

const MAX_QUOTED = 40;
const shorten = (text: string) => (text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text);

export function problemText(problem: Problem): string {
  const why = words.value.describe(problem);
  return `${why.charAt(0).toUpperCase()}${why.slice(1)}.`;
}

export const linkProblemText = (problem: LinkProblem): string =>
  words.value.link(shorten(`${problem.parameter}=${problem.value}`), words.value.describe(problem));

export const fileProblemText = (name: string, problem: Problem): string =>
  words.value.file(shorten(name), words.value.describe(problem));

export const mismatchText = (name: string, mismatch: Mismatch): string =>
  words.value.mismatch(shorten(name), mismatch);
