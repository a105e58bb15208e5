import { localized } from './language';

type Rows = [action: string, how: string][];

interface HelpWords {
  rules: string[];
  diagram: string;
  device: string;
  devices: { touch: string; mouse: string; keys: string };
  touch: Rows;
  mouse: Rows;
  keys: Rows;
}

export const helpText = localized<HelpWords>(
  {
    rules: [
      'Open every cell that hides no mine. The first dig is always safe.',
      'A number counts the mines in the eight cells around it, corners included.',
      'Flags are your notes. Once a number has its flags, a chord opens the rest around it.',
    ],
    diagram: 'A 2 with its eight neighbours, two of them flagged',
    device: 'Controls',
    devices: { touch: 'Touch', mouse: 'Mouse', keys: 'Keys' },
    touch: [
      ['Dig', 'Tap'],
      ['Flag', 'Hold, or tap with the flag switch on'],
      ['Chord', 'Double tap on a number'],
      ['See the neighbours', 'Tap an open cell'],
      ['Move, zoom', 'Drag, pinch'],
      ['Restart', 'The face'],
    ],
    mouse: [
      ['Dig', 'Left click'],
      ['Flag', 'Right click'],
      ['Chord', 'Click a number; middle click; left and right together'],
      ['Move', 'Middle drag, or drag from off the field'],
      ['Zoom', 'Wheel'],
      ['Restart', 'The face'],
    ],
    keys: [
      ['Move', 'Arrows, W A S D'],
      ['Dig, chord', 'Enter, Space'],
      ['Flag', 'F'],
      ['Zoom, fit', '+ − 0'],
      ['Pause', 'P, Esc'],
      ['Restart', 'R, F2'],
      ['Undo a restart', 'Z'],
      ['Hint', 'H'],
      ['Change the view', 'V'],
      ['Read the neighbours', 'N'],
      ['Wave off, in Arcade', 'G'],
      ['Choose, in Expedition', '1–9'],
      ['Gear, in Expedition', 'I'],
      ['Mute', 'M'],
      ['Menu', 'Q'],
    ],
  },
  {
    rules: [
      'Откройте все клетки без мин. Первый ход всегда безопасен.',
      'Число показывает, сколько мин в восьми клетках вокруг, включая угловые.',
      'Флаги — ваши пометки. Когда у числа стоят все флаги, аккорд открывает остальных соседей.',
    ],
    diagram: 'Двойка и восемь её соседей, на двух стоят флаги',
    device: 'Управление',
    devices: { touch: 'Касания', mouse: 'Мышь', keys: 'Клавиши' },
    touch: [
      ['Копать', 'Касание'],
      ['Флаг', 'Удержание или касание в режиме флага'],
      ['Аккорд', 'Двойное касание числа'],
      ['Показать соседей', 'Касание открытой клетки'],
      ['Сдвиг, масштаб', 'Тяните одним пальцем, разводите двумя'],
      ['Заново', 'Лицо сапёра'],
    ],
    mouse: [
      ['Копать', 'Левая кнопка'],
      ['Флаг', 'Правая кнопка'],
      ['Аккорд', 'Клик по числу; средняя кнопка; левая и правая вместе'],
      ['Сдвиг', 'Тяните средней кнопкой или из-за края поля'],
      ['Масштаб', 'Колесо'],
      ['Заново', 'Лицо сапёра'],
    ],
    keys: [
      ['Выбор клетки', 'Стрелки, W A S D'],
      ['Копать, аккорд', 'Enter, пробел'],
      ['Флаг', 'F'],
      ['Масштаб, всё поле', '+ − 0'],
      ['Пауза', 'P, Esc'],
      ['Заново', 'R, F2'],
      ['Вернуть партию', 'Z'],
      ['Подсказка', 'H'],
      ['Сменить вид', 'V'],
      ['Прочитать соседей', 'N'],
      ['Отменить автоход в «Аркаде»', 'G'],
      ['Выбор в «Экспедиции»', '1–9'],
      ['Снаряжение', 'I'],
      ['Без звука', 'M'],
      ['Меню', 'Q'],
    ],
  },
);
