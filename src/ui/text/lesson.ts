import type { Device } from '../device';
import { localized } from './language';

export type LessonStep = 'dig' | 'flag' | 'chord' | 'finish' | 'won' | 'lost';

interface LessonWords {
  offer: string;
  take: string;
  skip: string;
  play: string;
  again: string;
  why: Record<LessonStep, string>;
  how: Partial<Record<LessonStep, Record<Device, string>>>;
}

export const lessonText = localized<LessonWords>(
  {
    offer: 'New here? Learn in a minute',
    take: 'Take the one-minute lesson',
    skip: 'Skip',
    play: 'Play',
    again: 'Try again',
    why: {
      dig: 'Four mines lie under this grass. Open every other cell to win.',
      flag: 'A number counts the mines in the eight cells around it, even those that touch it only at a corner. The lit 1 has just one closed cell around it: a mine.',
      chord: 'This 1 now has its flag, so its other neighbours are safe.',
      finish: 'That was a chord. Now open the rest by the numbers. Flags are up to you.',
      won: 'That is the whole game. Unless you ask otherwise, every field can be cleared without a guess.',
      lost: 'That was a mine. Count again: what does each number still need?',
    },
    how: {
      dig: {
        touch: 'Tap the marked cell.',
        mouse: 'Click the marked cell.',
        keys: 'Go to the marked cell with the arrows, and press Enter.',
      },
      flag: {
        touch: 'Hold that cell to flag it.',
        mouse: 'Right-click that cell to flag it.',
        keys: 'Go to that cell and press F to flag it.',
      },
      chord: {
        touch: 'Double-tap the 1 to open them.',
        mouse: 'Click the 1 to open them.',
        keys: 'Press Enter on the 1 to open them.',
      },
    },
  },
  {
    offer: 'Впервые? Урок за минуту',
    take: 'Пройти урок за минуту',
    skip: 'Пропустить',
    play: 'Играть',
    again: 'Ещё раз',
    why: {
      dig: 'Под этой травой четыре мины. Чтобы победить, откройте все остальные клетки.',
      flag: 'Число считает мины в восьми клетках вокруг — и в тех, что касаются лишь уголком. У подсвеченной единицы всего один закрытый сосед: это мина.',
      chord: 'У этой единицы уже есть флаг, значит, остальные её соседи безопасны.',
      finish: 'Это был аккорд. Теперь откройте остальное по числам. Флаги — по желанию.',
      won: 'Вот и вся игра. Любое поле можно пройти без угадывания, если не выбрать иное.',
      lost: 'Там была мина. Посчитайте заново: сколько мин не хватает каждому числу?',
    },
    how: {
      dig: {
        touch: 'Коснитесь отмеченной клетки.',
        mouse: 'Щёлкните по отмеченной клетке.',
        keys: 'Дойдите стрелками до отмеченной клетки и нажмите Enter.',
      },
      flag: {
        touch: 'Удерживайте эту клетку, чтобы поставить флаг.',
        mouse: 'Поставьте там флаг правой кнопкой.',
        keys: 'Перейдите на эту клетку и поставьте флаг клавишей F.',
      },
      chord: {
        touch: 'Дважды коснитесь единицы, чтобы открыть их.',
        mouse: 'Щёлкните по единице, чтобы открыть их.',
        keys: 'Нажмите Enter на единице, чтобы открыть их.',
      },
    },
  },
);
