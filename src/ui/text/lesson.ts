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
      won: 'That is the whole game. No field needs a guess, unless you choose so.',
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
      won: {
        touch: 'The bulb gives a hint, and the flag button makes a tap plant a flag.',
        mouse: 'The bulb gives a hint, and the menu has more ways to play.',
        keys: 'H gives a hint, and Q opens the menu, with more ways to play.',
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
      flag: 'Число показывает, сколько мин в восьми клетках вокруг, включая угловые. У подсвеченной единицы всего один закрытый сосед: это мина.',
      chord: 'У этой единицы уже есть флаг, значит, остальные её соседи безопасны.',
      finish: 'Это был аккорд. Теперь откройте остальное по числам. Флаги — по желанию.',
      won: 'Вот и вся игра. Гадать не придётся, если сами не захотите.',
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
      won: {
        touch: 'Лампочка даёт подсказку, а кнопка с флагом позволяет ставить флаги касанием.',
        mouse: 'Лампочка даёт подсказку, а в меню ждут другие режимы.',
        keys: 'H даёт подсказку, а Q открывает меню с другими режимами.',
      },
    },
  },
);
