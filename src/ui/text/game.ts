import type { ModeId } from '../../modes/ids';
import { en, localized, ru } from './language';

export const levelText = localized(
  { beginner: 'Beginner', amateur: 'Amateur', pro: 'Professional', extreme: 'Extreme', custom: 'Custom' },
  { beginner: 'Новичок', amateur: 'Любитель', pro: 'Профессионал', extreme: 'Экстрим', custom: 'Своё поле' },
);

/** A name, and the rule in a sentence. */
export const modeText = localized<Record<ModeId, [string, string]>>(
  {
    classic: ['Classic', 'Open every safe cell. Records by time and by score.'],
    speedrun: ['Speedrun', 'Ten attempts on fresh fields. The best time stands.'],
    arcade: ['Arcade', 'Every 30 s a safe cell opens and costs 50 points, unless you wave it off.'],
    precision: ['Precision', 'No flags and no chords. Keep it all in your head.'],
    builder: ['Builder', 'Each win adds rows and mines, until the first loss.'],
    night: [
      'Night',
      'Only your last move and dug-up lanterns give light. A move in the dark just shifts it.',
    ],
  },
  {
    classic: ['Классика', 'Откройте все безопасные клетки. Рекорды по времени и по очкам.'],
    speedrun: ['На время', 'Десять попыток на новых полях. В зачёт идёт лучшее время.'],
    arcade: ['Аркада', 'Каждые 30 с автоход открывает безопасную клетку за 50 очков. Его можно отменить.'],
    precision: ['Точность', 'Без флагов и аккордов. Держите всё в голове.'],
    builder: ['Строитель', 'Каждая победа добавляет ряды и мины — до первого поражения.'],
    night: ['Ночь', 'Светло только у последнего хода и найденных фонарей. Ход в темноту переносит свет.'],
  },
);

export const newGameText = localized(
  {
    title: 'New game',
    level: 'Level',
    mode: 'Mode',
    mines: (count: number) => en(count, 'mine'),
    yourSize: 'Your own size',
    width: 'Width',
    height: 'Height',
    mineCount: 'Mines',
    noGuess: 'No guessing',
    noGuessOn: 'The field can be cleared by logic alone.',
    noGuessOff: 'The mines are random: luck may decide.',
    tooDense: (percent: number) => `Above ${percent}% mines, fields that need no guess are too rare to find.`,
    locked: (terrain: string) =>
      `${terrain} is still locked, so this game will be practice. To make it count, choose an open terrain in the profile.`,
    start: 'Start',
  },
  {
    title: 'Новая игра',
    level: 'Сложность',
    mode: 'Режим',
    mines: (count) => ru(count, 'мина', 'мины', 'мин'),
    yourSize: 'Любой размер',
    width: 'Ширина',
    height: 'Высота',
    mineCount: 'Мины',
    noGuess: 'Без угадывания',
    noGuessOn: 'Поле можно пройти одной логикой.',
    noGuessOff: 'Мины лежат случайно: может решить удача.',
    tooDense: (percent) => `Если мин больше ${percent}%, поле без угадывания почти не найти.`,
    locked: (terrain) =>
      `Пейзаж «${terrain}» ещё закрыт, поэтому партия будет тренировочной. Для игры в зачёт выберите в профиле открытый.`,
    start: 'Начать',
  },
);
