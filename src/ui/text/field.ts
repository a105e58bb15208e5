import { en, localized, ru } from './language';

export const fieldText = localized(
  {
    label: (width: number, height: number) => `Minefield, ${en(width, 'column')} by ${en(height, 'row')}`,
    instructions: 'Arrows move. Enter digs or chords, F flags, N reads the neighbours, H gives a hint.',
    /** In the order of the tile codes from 9 up. */
    tiles: ['closed', 'flag', 'question mark', 'hidden', 'exploded mine', 'mine', 'wrong flag'],
    empty: 'empty',
    lantern: 'lantern',
    place: (column: number, row: number) => `column ${column}, row ${row}`,
    /** Row by row around a cell. */
    directions: ['up left', 'up', 'up right', 'left', '', 'right', 'down left', 'down', 'down right'],
    opened: (count: number) => `${en(count, 'cell')} opened`,
    gift: 'Opened for you',
    marks: { flag: 'Flag placed', question: 'Question mark', none: 'Mark removed' },
    minesLeft: (count: number) => `Mines left: ${count}`,
    refused: 'The flags around this number do not match it',
    lanternFound: 'A lantern',
    blast: (place: string) => `A mine went off at ${place}. Your armour took it.`,
    won: 'Field cleared. You win!',
    lost: (place: string) => `A mine went off at ${place}. You lose.`,
    paused: 'Paused',
    noWebGl: 'This browser offers no WebGL, so the field is a plain grid.',
    graphicsLowered: 'The graphics had trouble, so the picture is simpler for now. Your game is safe.',
    graphicsFailed:
      'The graphics failed, so the field is a plain grid. Your game is safe: reload to try them again.',
    landscapeMissing:
      'The landscape did not load. You can play on: it will appear when the connection is back.',
  },
  {
    label: (width, height) =>
      `Минное поле: ${ru(width, 'столбец', 'столбца', 'столбцов')}, ${ru(height, 'строка', 'строки', 'строк')}`,
    instructions:
      'Стрелки — выбор клетки. Enter — копать или аккорд, F — флаг, N — прочитать соседей, H — подсказка.',
    tiles: ['закрыто', 'флаг', 'знак вопроса', 'не видно', 'взорванная мина', 'мина', 'неверный флаг'],
    empty: 'пусто',
    lantern: 'фонарь',
    place: (column, row) => `столбец ${column}, строка ${row}`,
    directions: [
      'сверху слева',
      'сверху',
      'сверху справа',
      'слева',
      '',
      'справа',
      'снизу слева',
      'снизу',
      'снизу справа',
    ],
    opened: (count) => `Открыто: ${ru(count, 'клетка', 'клетки', 'клеток')}`,
    gift: 'Открыто за вас',
    marks: { flag: 'Флаг поставлен', question: 'Знак вопроса', none: 'Пометка снята' },
    minesLeft: (count) => `Осталось мин: ${count}`,
    refused: 'Число флагов вокруг не совпадает с цифрой',
    lanternFound: 'Фонарь',
    blast: (place) => `Взорвалась мина: ${place}. Броня выдержала.`,
    won: 'Поле очищено. Победа!',
    lost: (place) => `Взорвалась мина: ${place}. Поражение.`,
    paused: 'Пауза',
    noWebGl: 'В этом браузере нет WebGL, поэтому поле показано простой сеткой.',
    graphicsLowered: 'Графика дала сбой, поэтому картинка пока упрощена. Игра не пострадала.',
    graphicsFailed:
      'Графика отказала, и поле показано простой сеткой. Игра не пострадала. Чтобы вернуть графику, обновите страницу.',
    landscapeMissing: 'Пейзаж не загрузился. Можно играть дальше: он появится, когда вернётся связь.',
  },
);
