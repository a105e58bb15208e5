import type { Reason } from '../../solver/reason';
import { en, localized, ru } from './language';

function reasonInEnglish(reason: Reason, isMine: boolean): string {
  const supposing = isMine ? 'Without a mine here' : 'With a mine here';
  switch (reason.rule) {
    case 'clue-satisfied':
      return reason.number === 0
        ? 'An empty cell has no mines around it.'
        : `The ${reason.number} already touches all its mines, so its other neighbours are safe.`;
    case 'clue-full':
      return `The ${reason.number} has only ${en(reason.number, 'cell')} around it that can hold a mine.`;
    case 'pair-safe':
      return `The ${reason.other} puts at least ${en(reason.shared, 'mine')} in the cells it shares with the ${reason.number === reason.other ? 'other ' : ''}${reason.number}. That is all the latter needs, so its other neighbours are safe.`;
    case 'pair-mine':
      return `The ${reason.number} still needs ${en(reason.needed, 'mine')}, and the ${reason.number === reason.other ? 'other ' : ''}${reason.other} allows only ${reason.shared} in the cells they share. So its other closed neighbours are mines.`;
    case 'cases':
      return `${supposing}, the ${reason.clueCount} lit numbers could not all be right.`;
    case 'count-done':
      return 'Every mine on the field is accounted for, so all other cells are safe.';
    case 'count-needed':
      return `The lit numbers need the last ${en(reason.minesLeft, 'mine')}, so any cell away from them is safe.`;
    case 'count-cases':
      return `${supposing}, no way to fit the lit numbers uses exactly the ${en(reason.minesLeft, 'mine')} left.`;
  }
}

function reasonInRussian(reason: Reason, isMine: boolean): string {
  const supposing = isMine ? 'Если здесь нет мины' : 'Если здесь мина';
  const mines = (count: number) => ru(count, 'мина', 'мины', 'мин');
  switch (reason.rule) {
    case 'clue-satisfied':
      return reason.number === 0
        ? 'Вокруг пустой клетки мин нет.'
        : `У числа ${reason.number} все мины уже найдены, значит, остальные его соседи безопасны.`;
    case 'clue-full':
      return `Вокруг числа ${reason.number} всего ${ru(reason.number, 'клетка', 'клетки', 'клеток')}, где может быть мина.`;
    case 'pair-safe':
      return `У числа ${reason.other} хотя бы ${mines(reason.shared)} — в клетках, общих с соседним числом ${reason.number}. Второму числу этого хватает, значит, остальные его соседи безопасны.`;
    case 'pair-mine':
      return `У числа ${reason.number} ещё ${mines(reason.needed)}, а соседнее число ${reason.other} допускает в общих клетках не больше ${reason.shared}. Значит, остальные его закрытые соседи — мины.`;
    case 'cases':
      return `${supposing}, подсвеченные числа не могут быть верны все сразу.`;
    case 'count-done':
      return 'Все мины на поле уже найдены, значит, остальные клетки безопасны.';
    case 'count-needed':
      return `Не найдено мин: ${reason.minesLeft}. Все они нужны подсвеченным числам, значит, клетки вдали от них безопасны.`;
    case 'count-cases':
      return `Не найдено мин: ${reason.minesLeft}. ${supposing}, ровно столько вокруг подсвеченных чисел не разместить.`;
  }
}

export const adviceText = localized(
  {
    reason: reasonInEnglish,
    look: (clues: number) =>
      clues === 0
        ? 'Count the mines that are left.'
        : `Look at the lit ${clues === 1 ? 'number' : 'numbers'}.`,
    lookFor: {
      safe: 'There is a safe cell to be found.',
      mine: 'There is a mine to be found.',
      'wrong-flag': 'One of your flags cannot be right.',
    },
    found: { safe: 'This cell is safe.', mine: 'This cell is a mine.', 'wrong-flag': 'This flag is wrong.' },
    knownMines: 'Each “!” is a mine that other numbers prove.',
    ground: (number: number, of: number) => `Step ${number} of ${of}.`,
    next: 'Next',
    showMe: 'Show me',
    guess: 'Nothing here can be proved.',
    leastRisk: (risk: string) => `The marked cell is the least risky, at ${risk}.`,
    unknown: 'No hint here.',
    unknownWhy: 'This position is too tangled to work out. The hint was free.',
    moveLight: 'Move the light to the marked cell.',
    inTheDark: {
      proof: 'Nothing here can be proved, but something there can. This hint is free.',
      guess: 'Nothing can be proved anywhere, and the least risk is there. This hint is free.',
    },
    partlyDark: 'Part of this lies in the dark.',
    firstDig: 'Dig anywhere.',
    firstDigSafe: 'The first dig is always safe.',
    firstDigFixed: 'This board is fixed, so the first dig is a guess.',
    noOdds: {
      'too-hard': 'This position is too tangled to work out.',
      contradiction: 'The numbers in this position contradict each other or its mine count.',
    },
    verdict: {
      provable: () => 'That cell was provably a mine.',
      avoidable: (risk: string) => `An avoidable risk of ${risk}: another cell was provably safe.`,
      forced: (risk: string) => `A forced guess: no cell was provably safe. Your risk was ${risk}.`,
      unknown: () => 'That position was too tangled to judge.',
    },
    neededLight: 'Moving the light would have shown it.',
    chordLost: 'A wrong flag let the chord open a mine.',
    wrongFlags: (places: string[], number: number) =>
      `The marked ${places.length === 1 ? 'flag was' : 'flags were'} wrong (${places.join('; ')}). The chord on the ${number} trusted ${places.length === 1 ? 'it' : 'them'}, and opened a mine.`,
    groundIs: { mine: 'Each “!” is a mine.', safe: 'What is ticked is safe.' },
    mineWas: 'The cell you dug had to be a mine.',
    riskWas: (risk: string) => `The numbers did not settle the cell you dug: its risk was ${risk}.`,
    firstStep: 'Back to the first step',
    safeWas: 'The marked cell was safe.',
    leastRiskWas: (risk: string) => `The marked cell was the least risky, at ${risk}.`,
    why: 'Why?',
    odds: 'Chances',
    oddsKey: 'Each closed cell shows its chance of a mine, in percent.',
    retry: 'Retry',
  },
  {
    reason: reasonInRussian,
    look: (clues) =>
      clues === 0
        ? 'Посчитайте оставшиеся мины.'
        : `Посмотрите на ${clues === 1 ? 'подсвеченное число' : 'подсвеченные числа'}.`,
    lookFor: {
      safe: 'Здесь можно найти безопасную клетку.',
      mine: 'Здесь можно найти мину.',
      'wrong-flag': 'Один из ваших флагов точно неверен.',
    },
    found: { safe: 'Эта клетка безопасна.', mine: 'В этой клетке мина.', 'wrong-flag': 'Этот флаг неверен.' },
    knownMines: 'Знаком «!» отмечены мины, которые следуют из других чисел.',
    ground: (number, of) => `Шаг ${number} из ${of}.`,
    next: 'Дальше',
    showMe: 'Показать',
    guess: 'Здесь ничего не доказать.',
    leastRisk: (risk) => `Меньше всего риска в отмеченной клетке: ${risk}.`,
    unknown: 'Подсказки нет.',
    unknownWhy: 'Позиция слишком запутанная. Очки не списаны.',
    moveLight: 'Посветите на отмеченную клетку.',
    inTheDark: {
      proof: 'Здесь ничего не доказать, а там — можно. Очки не списаны.',
      guess: 'Доказать ничего нельзя, а меньше всего риска там. Очки не списаны.',
    },
    partlyDark: 'Часть этих клеток сейчас в темноте.',
    firstDig: 'Копайте где угодно.',
    firstDigSafe: 'Первый ход всегда безопасен.',
    firstDigFixed: 'Мины на этом поле заданы заранее, так что первый ход — наугад.',
    noOdds: {
      'too-hard': 'Эта позиция слишком запутанная для расчёта.',
      contradiction: 'Числа в этой позиции противоречат друг другу или количеству мин.',
    },
    verdict: {
      provable: () => 'Можно было доказать, что там мина.',
      avoidable: (risk) => `Лишний риск, ${risk}: была заведомо безопасная клетка.`,
      forced: (risk) => `Пришлось угадывать: заведомо безопасных клеток не было. Ваш риск — ${risk}.`,
      unknown: () => 'Позиция была слишком запутанной для разбора.',
    },
    neededLight: 'Стоило переместить свет.',
    chordLost: 'Из-за неверного флага аккорд открыл мину.',
    wrongFlags: (places, number) =>
      `${places.length === 1 ? 'Отмеченный флаг был неверен' : 'Отмеченные флаги были неверны'} (${places.join('; ')}), поэтому аккорд на числе ${number} открыл мину.`,
    groundIs: { mine: 'Под знаком «!» — мина.', safe: 'Под галочкой мины нет.' },
    mineWas: 'В клетке, которую вы вскопали, точно была мина.',
    riskWas: (risk) => `Про вскопанную клетку числа не давали ответа: риск был ${risk}.`,
    firstStep: 'К первому шагу',
    safeWas: 'Отмеченная клетка была безопасна.',
    leastRiskWas: (risk) => `Меньше всего риска было в отмеченной клетке: ${risk}.`,
    why: 'Почему?',
    odds: 'Шансы',
    oddsKey: 'На закрытых клетках — вероятность мины в процентах.',
    retry: 'Переиграть',
  },
);
