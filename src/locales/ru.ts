import { MAX_NO_GUESS_PERCENT } from '../core/levels';
import { LIMITS } from '../packs/limits';
import { GRACE_MS } from '../protocol/messages';
import { NICKNAME, PASSWORD } from '../protocol/names';
import { EARLY_MS } from '../protocol/rewards';
import type { Reason } from '../solver/reason';
import type { InputProblem, OnlineWords, Words } from './en';
import { writeNumber } from './numbers';

const separators = { group: '\u00a0', point: ',' };

/** A count with its noun, given as for 1, 2 and 5: `counted(2, 'мина', 'мины', 'мин')`. */
export function counted(count: number, one: string, few: string, many: string): string {
  const size = Math.abs(count);
  const isPlain = Number.isInteger(size) && Math.floor(size / 10) % 10 !== 1;
  const last = isPlain ? size % 10 : 0;
  return `${writeNumber(separators, count)} ${last === 1 ? one : last >= 2 && last <= 4 ? few : many}`;
}

/** Players call a number by a noun. Each stem takes the endings of «двойка». */
const NUMBER_STEMS = ['', 'единиц', 'двойк', 'тройк', 'четвёрк', 'пятёрк', 'шестёрк', 'семёрк', 'восьмёрк'];
const numberNoun = (number: number, ending: 'а' | 'е') => `${NUMBER_STEMS[number]}${ending}`;
const capitalised = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);
const minesAsObject = (count: number) => counted(count, 'мину', 'мины', 'мин');

function explain(reason: Reason, isMine: boolean): string {
  const supposing = isMine ? 'Если здесь нет мины' : 'Если здесь мина';
  const pairOf = ({ number, other }: { number: number; other: number }) =>
    number === other
      ? [`Одна ${numberNoun(other, 'а')}`, 'другой']
      : [capitalised(numberNoun(other, 'а')), numberNoun(number, 'е')];
  switch (reason.rule) {
    case 'clue-satisfied':
      return reason.number === 0
        ? 'Вокруг пустой клетки мин нет.'
        : `У числа ${reason.number} все мины уже найдены, значит, остальные его соседи безопасны.`;
    case 'clue-full':
      return `Вокруг числа ${reason.number} всего ${counted(reason.number, 'клетка', 'клетки', 'клеток')}, где может быть мина.`;
    case 'pair-safe': {
      const [one, other] = pairOf(reason);
      return `${one} требует ${minesAsObject(reason.shared)} в закрашенных клетках, а ${other} больше и не нужно.`;
    }
    case 'pair-mine': {
      const [one, other] = pairOf(reason);
      return `${one} допускает в закрашенных клетках только ${minesAsObject(reason.shared)}, а ${other} нужно ${reason.needed}.`;
    }
    case 'cases':
      return `${supposing}, подсвеченные числа не могут быть верны все сразу.`;
    case 'count-done':
      return 'Все мины на поле уже найдены, значит, остальные клетки безопасны.';
    case 'count-needed':
      return reason.minesLeft === 1
        ? 'Последняя мина точно лежит в закрашенных клетках.'
        : `Мин осталось ${reason.minesLeft}, и все они лежат в закрашенных клетках.`;
    case 'count-cases':
      return `${supposing}, счёт не сойдётся: мин осталось ровно ${reason.minesLeft}.`;
  }
}

function describe(problem: InputProblem): string {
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
      return 'это не поле (MBF или сетка), не повтор (AVF, EVF, MVF, RMV, RAWVF или ISO MINES) и не позиция (.mine)';
    case 'replay-cut':
      return `повтор ${problem.format} обрезан`;
    case 'replay-byte':
      return `повтор ${problem.format} повреждён около байта ${problem.offset}`;
    case 'replay-version':
      return `эта версия ${problem.format} не поддерживается`;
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

const RESULTS = { won: 'выиграна', lost: 'проиграна', unfinished: 'не закончена' };

const STORED_NAMES: Record<string, string> = {
  game: 'текущей партии',
  parked: 'партий из других вкладок',
  profile: 'профиля',
  settings: 'настроек',
  replays: 'повторов',
  log: 'истории',
  pending: 'последних партий',
  expedition: 'экспедиции',
  'expedition-records': 'рекордов экспедиции',
  packs: 'ваших наборов',
};

export const words: Words = {
  separators,

  patterns: {
    names: {
      single: 'Одно число',
      '1-1': '1-1',
      '1-2-1': '1-2-1',
      '1-2-2-1': '1-2-2-1',
      '1-2': '1-2',
      hole: 'Дыра',
      corner: 'Угол',
      pair: 'Два числа',
      several: 'Несколько чисел',
      counting: 'Подсчёт мин',
    },
    reduced: (numbers, needs) => `${needs} (${numbers} минус известные мины)`,
    line: (opposite) =>
      `Мины лежат напротив ${opposite === 1 ? 'единиц' : 'двоек'}, а клетки рядом с ними безопасны.`,
    corner: {
      full: (number, mines, isMine) =>
        isMine
          ? `Боковые числа допускают в закрашенных клетках только ${minesAsObject(mines)}, а ${numberNoun(number, 'е')} на углу нужна ещё одна.`
          : `${capitalised(numberNoun(number, 'а'))} на углу требует ${minesAsObject(mines)} в закрашенных клетках, а боковым числам больше и не нужно.`,
      short: (number, mines, isMine) =>
        isMine
          ? `${capitalised(numberNoun(number, 'а'))} на углу допускает в закрашенных клетках только ${minesAsObject(mines)}, а боковым числам нужно больше.`
          : `Боковые числа требуют ${minesAsObject(mines)} в закрашенных клетках, а ${numberNoun(number, 'е')} на углу больше и не нужно.`,
    },
    shaded: (places) => `Закрашенные клетки: ${places.join('; ')}.`,
  },

  hints: {
    reason: explain,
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
    premise: (number, of) => `Шаг ${number} из ${of}.`,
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
    premiseIs: { mine: 'Под знаком «!» — мина.', safe: 'Под галочкой мины нет.' },
    mineWas: 'В клетке, которую вы вскопали, точно была мина.',
    riskWas: (risk) => `Про вскопанную клетку числа не давали ответа: риск был ${risk}.`,
    firstStep: 'К первому шагу',
    safeWas: 'Отмеченная клетка была безопасна.',
    leastRiskWas: (risk) => `Меньше всего риска было в отмеченной клетке: ${risk}.`,
    why: 'Почему?',
    odds: 'Шансы',
    oddsKey: 'Проценты — вероятность мины.',
    oddsRest: (risk) => `Вдали от цифр — ${risk}.`,
    retry: 'Переиграть',
  },

  bench: {
    title: 'Тест скорости',
    left: (seconds) => `Тест скорости: ещё ${seconds} с. Не трогайте экран.`,
    note: 'Миллисекунды между кадрами в партии «Экстрим» по сценарию. Для экрана 60 Гц идеал — 17. Данные никуда не отправляются.',
    median: 'Медиана',
    worst: 'Худший',
    frames: 'Кадры',
    gpu: 'Графика',
    quality: 'Качество',
    report: 'Результат текстом',
    needsWebGl: 'Для теста скорости нужен WebGL, а в этом браузере его нет.',
  },

  field: {
    label: (width, height) =>
      `Минное поле: ${counted(width, 'столбец', 'столбца', 'столбцов')}, ${counted(height, 'строка', 'строки', 'строк')}`,
    instructions: (key) =>
      `Стрелки — выбор клетки. ${key('dig')} — копать или аккорд, ${key('flag')} — флаг, ${key('neighbours')} — прочитать соседей, ${key('hint')} — подсказка.`,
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
    opened: (count) => `Открыто: ${counted(count, 'клетка', 'клетки', 'клеток')}`,
    gift: 'Открыто за вас',
    marks: { flag: 'Флаг поставлен', question: 'Знак вопроса', none: 'Пометка снята' },
    flagged: (count) => `Поставлено флагов: ${count}`,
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
    stageMissing: 'Пейзаж не загрузился. Можно играть дальше: он появится, когда вернётся связь.',
  },

  levels: {
    beginner: 'Новичок',
    amateur: 'Любитель',
    pro: 'Профессионал',
    extreme: 'Экстрим',
    custom: 'Своё поле',
  },

  modes: {
    classic: ['Классика', 'Откройте все безопасные клетки. Рекорды по времени и по очкам.'],
    speedrun: ['На время', 'Десять попыток на новых полях. В зачёт идёт лучшее время.'],
    arcade: ['Аркада', 'Каждые 30 с автоход открывает безопасную клетку за 50 очков. Его можно отменить.'],
    precision: ['Точность', 'Без флагов и аккордов. Держите всё в голове.'],
    builder: ['Строитель', 'Каждая победа добавляет ряды и мины — до первого поражения.'],
    night: ['Ночь', 'Светло только у последнего хода и найденных фонарей. Ход в темноту переносит свет.'],
  },

  newGame: {
    title: 'Новая игра',
    level: 'Сложность',
    mode: 'Режим',
    mines: (count) => counted(count, 'мина', 'мины', 'мин'),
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

  help: {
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
      ['Выбор в «Экспедиции»', '1–9'],
      ['Снаряжение', 'I'],
    ],
    chord: 'Аккорд',
    quick: {
      touch: ['Флаги вокруг, аккорд', 'Касание числа'],
      mouse: ['Флаги вокруг', 'Клик по числу, у которого все закрытые соседи — мины'],
      keys: ['Флаги вокруг', '«Копать» на числе, у которого все закрытые соседи — мины'],
    },
    arrows:
      'На ромбах «вверх» ведёт вверх и вправо, «вправо» — вниз и вправо, «вниз» — вниз и влево, «влево» — вверх и влево.',
  },

  keys: {
    title: 'Клавиши',
    change: 'Настроить клавиши',
    note: 'Выберите действие и нажмите новую клавишу. Раскладка не важна.',
    press: (action) => `Нажмите клавишу для действия «${action}». Esc оставит прежнюю.`,
    bound: (action, key) => `«${action}» теперь ${key}.`,
    reserved: 'Эта клавиша нужна браузеру или системе. Нажмите другую.',
    reset: 'Сбросить все',
    wereReset: 'Все клавиши снова исходные.',
    space: 'Пробел',
    actions: {
      up: 'Вверх',
      left: 'Влево',
      down: 'Вниз',
      right: 'Вправо',
      dig: 'Копать, аккорд',
      flag: 'Флаг',
      zoomIn: 'Приблизить',
      zoomOut: 'Отдалить',
      fit: 'Всё поле',
      work: 'К нерешённым клеткам',
      pause: 'Пауза',
      restart: 'Заново',
      undo: 'Вернуть партию',
      hint: 'Подсказка',
      view: 'Сменить вид',
      neighbours: 'Прочитать соседей',
      wave: 'Отменить автоход в «Аркаде»',
      mute: 'Без звука',
      menu: 'Меню',
    },
  },

  hud: {
    menu: 'Меню',
    pause: 'Пауза',
    resume: 'Продолжить',
    paused: 'Пауза',
    pictureLost: 'Изображение пропало. Оно вернётся через несколько секунд.',
    restart: 'Заново',
    minesLeft: 'Осталось мин',
    safeLeft: (count) => `открыть: ${count}`,
    time: 'Время',
    flagSwitch: 'Режим флага',
    hint: 'Подсказка',
    overhead: 'Вид сверху',
    isometric: 'Изометрия',
    fit: 'Показать всё поле',
    goToWork: 'К нерешённым клеткам',
    mute: 'Без звука',
    fullscreen: 'Во весь экран',
    tools: 'Инструменты',
    close: 'Закрыть',
    partMissing: 'Часть игры не загрузилась. Проверьте соединение.',
    tryAgain: 'Ещё раз',
    back: 'Вернуться к игре',
    backToList: 'Вернуться к списку',
    undo: 'Вернуть',
    abandoned: 'Партия брошена',
    practice: 'Тренировка',
    daily: 'Поле дня',
    random: 'Случайное',
    points: (count) => counted(count, 'очко', 'очка', 'очков'),
    attempt: (number, of) => `Попытка ${number} из ${of}`,
    best: (time) => `Лучшее ${time}`,
    field: (number) => `Поле ${number}`,
    lanterns: (found, of) => `Фонари ${found}/${of}`,
    gift: (seconds) => `Автоход: ${seconds} с`,
    waveOff: 'Отменить',
    wavedOff: 'Автоход отменён',
    generatorGaveUp:
      'Поле без угадывания для этого размера не нашлось. Это поле случайное: возможно, придётся угадывать.',
    replay: 'Повтор',
    island: 'Остров',
    lesson: 'Урок',
    position: 'Вероятности мин',
    play: 'Смотреть',
    seek: 'Место в повторе',
    speed: 'Скорость',
    share: 'Поделиться',
  },

  quickOffer: {
    title: 'Быстрое управление?',
    body: 'Коснитесь числа: оно само поставит флаги или откроет соседей.',
    demonstration:
      'Касание двойки ставит флаги на две закрытые клетки. Затем касание соседней двойки открывает следующую клетку.',
    accept: 'Включить',
    decline: 'Не надо',
  },

  lesson: {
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
        keys: (key) => `Дойдите стрелками до отмеченной клетки и нажмите ${key('dig')}.`,
      },
      flag: {
        touch: 'Удерживайте эту клетку, чтобы поставить флаг.',
        mouse: 'Поставьте там флаг правой кнопкой.',
        keys: (key) => `Перейдите на эту клетку и поставьте флаг клавишей ${key('flag')}.`,
      },
      chord: {
        touch: 'Дважды коснитесь единицы, чтобы открыть их.',
        mouse: 'Щёлкните по единице, чтобы открыть их.',
        keys: (key) => `Нажмите ${key('dig')} на единице, чтобы открыть их.`,
      },
      won: {
        touch: 'Лампочка даёт подсказку, а кнопка с флагом позволяет ставить флаги касанием.',
        mouse: 'Лампочка даёт подсказку, а в меню ждут другие режимы.',
        keys: (key) => `${key('hint')} даёт подсказку, а ${key('menu')} открывает меню с другими режимами.`,
      },
    },
    quickly: {
      flag: 'Коснитесь подсвеченной единицы: она поставит флаг.',
      chord: 'Коснитесь единицы, чтобы открыть их.',
    },
  },

  daily: {
    number: (number) => `№\u00a0${number}`,
    grades: { easy: 'Лёгкое', tricky: 'Хитрое', hard: 'Трудное' },
    fresh: 'Одна попытка, на время.',
    unfinished: 'Попытка не закончена.',
    wonIn: (time) => `Очищено за ${time}`,
    lost: 'Поле не очищено.',
    spent: 'Попытка потрачена.',
    missed: 'Только для тренировки.',
    endsIn: 'До смены поля',
    nextIn: 'Новое через',
    play: 'Играть',
    practise: 'Тренировка',
    streak: 'Серия',
    bestStreak: 'Рекорд',
    wins: 'Побед',
    inARow: (days) => `${counted(days, 'день', 'дня', 'дней')} подряд`,
    hints: (count) => counted(count, 'подсказка', 'подсказки', 'подсказок'),
    calendar: 'Календарь',
    earlier: 'Предыдущий месяц',
    later: 'Следующий месяц',
    states: { won: 'очищено', lost: 'не очищено', tried: 'начато' },
    shareTitle: 'Поделиться итогом',
    spoilsNothing: 'Текстом, без спойлеров',
    picture: 'Ваш результат и поля этой недели',
    shareText: 'Текстом',
    sharePicture: 'Картинкой',
    savePicture: 'Сохранить картинку',
  },

  menu: {
    continue: 'Продолжить',
    daily: 'Поле дня',
    dailyFresh: 'Одно на всех, в зачёт одна попытка',
    dailyTried: 'Попытка была: итог и календарь',
    showcase: 'Витрина',
    help: 'Как играть',
  },

  showcase: {
    previous: 'Предыдущий пейзаж',
    next: 'Следующий пейзаж',
    playHere: 'Играть здесь',
    exit: 'Выйти из витрины',
    needsWebGl: 'Для витрины нужен WebGL, а в этом браузере его нет.',
  },

  online: {
    title: 'Игра по сети',
    note: 'Дуэли и игра вместе',
    noServer:
      'Для игры по сети нужен сервер игры, а здесь он не отвечает. Откройте адрес сервера или запустите свой в папке игры:',
    outdated: 'На сервере новая версия. Обновите страницу, чтобы играть по сети.',
    coins: 'Монеты',
    buy: (terrain) => `${terrain}: купить за монеты,`,
  },

  problems: {
    describe,
    link: (part, why) => `«${part}» в ссылке пропущено: ${why}.`,
    file: (name, why) => `Не удалось открыть «${name}»: ${why}.`,
    mismatch: (name, { stated, played }) =>
      `В файле «${name}» сказано, что партия ${RESULTS[stated]}, но по ходам она ${RESULTS[played]}. Возможно, запись обрезана или сделана по другим правилам.`,
  },

  progress: {
    title: 'Профиль',
    tabs: { overview: 'Обзор', terrains: 'Пейзажи', achievements: 'Награды', records: 'Рекорды' },
    level: (level) => `Уровень ${level}`,
    xp: (xp) => `+${xp}\u00a0опыта`,
    xpOf: (xp, of) => `Опыт: ${xp} / ${of}`,
    levelUp: 'Повышение',
    newRank: 'Новое звание',
    newTerrain: 'Новый пейзаж',
    toRank: (points, rank) => `${counted(points, 'очко', 'очка', 'очков')} до звания «${rank}»`,
    topRank: 'Высшее звание',
    ranks: {
      novice: 'Новичок',
      recruit: 'Рекрут',
      sapper: 'Сапёр',
      sergeant: 'Сержант',
      pathfinder: 'Следопыт',
      engineer: 'Инженер',
      'field-master': 'Мастер поля',
      'flag-mage': 'Маг флагов',
    },
    games: 'Партии',
    wins: 'Победы',
    winRate: 'Доля побед',
    streak: 'Серия',
    bestStreak: 'Лучшая серия',
    cellsDug: 'Вскопано',
    bestTimes: 'Лучшее время',
    earned: 'Получено',
    noRecords: 'Выиграйте партию, чтобы поставить первый рекорд.',
    noGuess: 'без угадывания',
    random: 'случайное',
    watch: 'Смотреть повтор:',
    locked: 'Закрыто',
    unlock: {
      level: (left) => `Ещё ${counted(left, 'уровень', 'уровня', 'уровней')}`,
      wins: (left) => `Ещё ${counted(left, 'победа', 'победы', 'побед')}`,
      games: (left) => `Ещё ${counted(left, 'партия', 'партии', 'партий')}`,
    },
  },

  history: {
    title: 'История',
    tabs: { figures: 'Сводка', games: 'Партии' },
    empty: 'Здесь появятся ваши партии и графики. Тренировки не в счёт.',
    category: 'Уровень и режим',
    export: 'Сохранить все партии в CSV',
    bestTime: 'Рекорд',
    noWins: 'Графики появятся после победы без подсказки.',
    timeChart: 'Время, мин:с',
    speedChart: 'Скорость, 3BV/с',
    efficiencyChart: 'Эффективность, 3BV на клик',
    summary: (best, median, latest) => `Рекорд\u00a0${best} · медиана\u00a0${median} · сейчас\u00a0${latest}`,
    winCount: (count) => counted(count, 'победа', 'победы', 'побед'),
    dots: 'Точка — победа без подсказки; золотая — лучшая.',
    grouped: 'Победы без подсказок: линия — медиана, полоса — средняя половина, точка — лучшая.',
    lacking: (count) =>
      `У ${counted(count, 'старой победы', 'старых побед', 'старых побед')} сохранилось только время.`,
    average: 'Среднее',
    latest: 'Сейчас',
    best: 'Лучшее',
    ofGames: (count) => `из ${count} партий`,
    ofWins: (count) => `из ${count} побед`,
    failed: 'DNF',
    averageRule:
      'Лучшее и худшее время в серии не считаются. Поражение или победа с подсказкой — худшая из партий; если таких две, среднего нет: DNF.',
    grades: { easy: 'лёгкое', tricky: 'хитрое', hard: 'трудное' },
    bestTen: 'Десять лучших',
    sortBy: 'Сортировка',
    columns: { date: 'Дата', time: 'Время', speed: '3BV/с', efficiency: 'Эфф.' },
    ascending: 'по возрастанию',
    descending: 'по убыванию',
    hinted: 'подсказка',
    notKept: 'нет данных',
    dashes: 'Прочерк — показатель, которого прежняя версия не сохраняла.',
    noReplay: 'Повтор этой партии не сохранился.',
  },
  album: {
    title: 'Альбом',
    count: (count) => counted(count, 'остров', 'острова', 'островов'),
    empty: 'Каждое очищенное поле становится островом и попадает сюда.',
    newer: 'Более новый остров',
    older: 'Более ранний остров',
  },
  pace: {
    pauses: 'Долгие паузы',
    pause: (seconds) => `пауза ${seconds} с`,
    headingFor: (time) => `В этом темпе вышло бы ${time}`,
    faster: (margin, best) => `Рекорд ${best} побит на ${margin}`,
    slower: (margin, best) => `До рекорда ${best} не хватило ${margin}`,
    equal: (best) => `Вровень с рекордом, ${best}`,
    seconds: (seconds) => `${seconds}\u00a0с`,
  },
  achievements: {
    'first-step': ['Первый шаг', 'Вскопайте первую клетку'],
    cascader: ['Каскадёр', 'Откройте 20 клеток одним каскадом'],
    'cascade-master': ['Мастер каскада', 'Откройте 50 клеток одним каскадом'],
    'flag-bearer': ['Флаговод', 'Поставьте 100 флагов за всё время'],
    sniper: ['Снайпер', 'Поставьте 50 верных флагов подряд'],
    'rookie-sapper': ['Сапёр-новичок', 'Победите на уровне «Новичок»'],
    'pro-sapper': ['Сапёр-профи', 'Победите на уровне «Любитель»'],
    'veteran-sapper': ['Сапёр-ветеран', 'Победите на уровне «Профессионал»'],
    'legendary-sapper': ['Сапёр-легенда', 'Победите на уровне «Экстрим»'],
    lightning: ['Молниеносный', '«Профессионал» быстрее 60 с, без подсказок'],
    flawless: ['Безупречный', 'Победите с флагами, не ошибившись ни в одном'],
    'eagle-eye': ['Глаз-алмаз', 'Победите в режиме «Точность»'],
    builder: ['Строитель', 'Дойдите до пятого поля в «Строителе»'],
    'night-watch': ['Ночной страж', 'Победите в режиме «Ночь»'],
    'arcade-champion': ['Аркадный чемпион', 'Победите в «Аркаде» без открытых за вас клеток'],
    'serial-winner': ['Серийный победитель', 'Победите 3 раза подряд'],
    unstoppable: ['Неостановимый', 'Победите 10 раз подряд'],
    seeker: ['Искатель', 'Найдите 10 фонарей за всё время'],
    regular: ['Регуляр', 'Сыграйте 25 партий'],
    veteran: ['Ветеран', 'Сыграйте 100 партий'],
  },

  result: {
    won: 'Поле очищено!',
    lost: 'Бум!',
    runOver: 'Игра окончена',
    fieldsBuilt: (count) => `Пройдено: ${counted(count, 'поле', 'поля', 'полей')}`,
    noWin: 'Ни одного поля',
    noTime: 'Ни одной победы без подсказки',
    hintedTime: 'Время с подсказкой не идёт в зачёт.',
    time: 'Время',
    score: 'Очки',
    cleared: 'Открыто',
    record: 'Рекорд',
    details: 'Подробнее',
    clicks: 'Клики',
    efficiency: 'Эффективность',
    bbbvPerSecond: '3BV/с',
    earlierFields: 'Прошлые поля',
    total: 'Итого',
    rankPoints: (count) => `+${counted(count, 'очко', 'очка', 'очков')} звания`,
    practice: 'Тренировка: профиль не меняется.',
    tooShort: 'Меньше пяти ходов: партия не в счёт.',
    tooShortInRun: 'Меньше пяти ходов: в серии это поражение, но в статистику оно не идёт.',
    again: 'Ещё раз',
    nextField: 'Дальше',
    nextAttempt: 'Дальше',
    newGame: 'Новая игра',
    watch: 'Смотреть повтор',
    island: {
      lookRound: 'Осмотреться',
      back: 'Вернуться к итогам',
      picture: 'Снимок',
      title: 'Ваш остров',
      making: 'Делаем снимок…',
      failed: 'Снимок не получился. Закройте окно и попробуйте ещё раз.',
      save: 'Сохранить',
      share: 'Поделиться',
    },
    goThere: 'В путь',
    lines: {
      dug: 'Вскопано клеток',
      cascaded: 'Открыто каскадом',
      lanterns: 'Фонари',
      gifts: 'Открыто за вас',
      hints: 'Подсказки',
      flags: 'Верные флаги',
      runFlags: 'Верные флаги подряд',
      victory: 'Победа',
      time: 'Секунды в запасе',
    },
  },

  settings: {
    title: 'Настройки',
    picture: 'Изображение',
    controls: 'Управление',
    sound: 'Звук',
    language: 'Язык',
    autoLanguage: 'Авто',
    projection: 'Вид',
    projections: { iso: 'Изометрия', overhead: 'Сверху' },
    quality: 'Качество',
    qualities: { auto: 'Авто', best: 'Лучшее', high: 'Высокое', medium: 'Среднее', low: 'Низкое' },
    hour: 'Время суток',
    hours: { auto: 'Авто', dawn: 'Утро', noon: 'День', evening: 'Вечер', dusk: 'Сумерки' },
    motion: 'Движение',
    motions: { auto: 'Авто', full: 'Полное', reduced: 'Меньше' },
    shake: 'Тряска экрана',
    highContrast: 'Тёмный контрастный вид',
    quietDigits: 'Приглушать решённые числа',
    quietDigitsNote: 'Число бледнеет, когда вокруг него всё разобрано.',
    battery: 'Беречь батарею',
    batteryNote: 'Между ходами пейзаж замирает.',
    holdMs: 'Удержание для флага',
    ms: (ms) => `${ms} мс`,
    quick: 'Быстрое управление',
    quickNote: 'Одно касание числа ставит флаги на его явные мины, а когда флаги стоят — открывает соседей.',
    hideClock: 'Скрыть время и очки',
    hideClockNote: 'Они появятся в конце партии.',
    oneTapChord: 'Аккорд одним касанием',
    oneTapChordNote: 'Иначе нужно двойное касание.',
    questionMarks: 'Знаки вопроса',
    flagSide: 'Сторона кнопок',
    flagSides: { left: 'Слева', right: 'Справа' },
    vibration: 'Вибрация',
    music: 'Музыка',
    ambience: 'Природа',
    effects: 'Эффекты',
    muted: 'Без звука',
    silentMode: 'Нет звука? В бесшумном режиме iPhone и iPad игра тоже молчит.',
    silentOnPause: 'На паузе игра молчит. Изменения будут слышны, когда вы продолжите.',
  },

  share: {
    title: 'Поделиться',
    link: 'Ссылка на это поле, открытое с той же клетки',
    copy: 'Копировать',
    copied: 'Скопировано',
    copyByHand: 'Скопируйте выделенный текст вручную.',
    saveReplay: 'Сохранить повтор',
    saveRawvf: 'Для других программ (RAWVF)',
    noRawvf: {
      darkness: 'Эту игру не записать в RAWVF: в нём нет темноты.',
      gifts: 'Эту игру не записать в RAWVF: в нём клетки не открываются сами.',
      armour: 'Эту игру не записать в RAWVF: в нём любая мина заканчивает игру.',
    },
    saveBoard: 'Сохранить поле (MBF)',
    leaveGame: {
      title: 'Бросить партию?',
      body: 'Если открыть это поле, начатая партия закончится.',
      confirm: 'Открыть новое поле',
      cancel: 'Играть дальше',
    },
    replays: 'Повторы',
    noReplays: 'Здесь появятся сыгранные партии.',
    openFile: 'Открыть файл…',
    fileKinds:
      'Файл можно и перетащить сюда: повтор (ISO MINES, AVF, EVF, MVF, RMV, RAWVF), поле или позицию.',
    damagedReplay: 'Этот повтор повреждён, его не посмотреть.',
    retry: 'Переигровка',
    won: 'Победа',
    lost: 'Поражение',
  },

  storage: {
    unavailable: 'Браузер не сохраняет игру. Играть можно, а прогресс можно сохранить в файл в настройках.',
    replaysDropped: 'Хранилище заполнено, поэтому старые повторы удалены.',
    unparked: 'Эта партия осталась незаконченной в другой вкладке.',
    damaged: (name) =>
      `Сохранение ${STORED_NAMES[name] ?? name} повреждено. Оно отложено в сторону, остальное цело.`,
    repaired: (name) =>
      `Часть сохранения ${STORED_NAMES[name] ?? name} повреждена и сброшена. Остальное цело, а копия отложена в сторону.`,
    newer: (name) =>
      `Сохранение ${STORED_NAMES[name] ?? name} сделано в более новой версии. Оно не тронуто, поэтому изменения здесь не сохранятся.`,
    title: 'Ваши данные',
    export: 'Сохранить всё в файл',
    import: 'Загрузить из файла…',
    undoImport: 'Отменить загрузку',
    review: 'Загрузить этот файл?',
    reviewNote:
      'Он заменит профиль, настройки, повторы, экспедиции и текущую партию. Загрузку можно отменить в настройках.',
    now: 'Сейчас',
    inFile: 'В файле',
    rows: {
      level: 'Уровень',
      games: 'Партии',
      wins: 'Победы',
      achievements: 'Награды',
      replays: 'Повторы',
      game: 'Текущая партия',
    },
    moves: (count) => counted(count, 'ход', 'хода', 'ходов'),
    replace: 'Заменить',
    cancel: 'Отмена',
    imported: 'Данные загружены.',
    undone: 'Загрузка отменена.',
    cannotUndo: 'Копия для отмены не читается, поэтому ничего не изменилось.',
  },

  expedition: {
    title: 'Экспедиция',
    menuNote: 'Кампания: поля, лавки и снаряжение',
    start: 'Начать',
    continue: 'Продолжить',
    newRun: 'Новый поход',
    ending: 'Прошлый финал',
    leave: 'Выйти из похода',
    openPack: 'Открыть свой набор…',
    openNote: 'Выберите его файлы .yaml или перетащите папку в игру.',
    remove: 'Удалить',
    unreadable: 'Набор больше не читается. Откройте его файлы заново, чтобы узнать причину.',
    packChanged: 'Набор изменился. Поход продолжается с тем, что в нём осталось.',
    startOver: {
      title: 'Начать новый поход?',
      body: 'Текущий поход пропадёт и будет засчитан как сыгранный.',
      confirm: 'Новый поход',
      cancel: 'Оставить',
    },
    removePack: {
      title: 'Удалить набор?',
      body: 'Вместе с ним пропадут поход и рекорды. Ваши файлы останутся на месте.',
      confirm: 'Удалить',
      cancel: 'Оставить',
    },
    problems: 'В наборе есть ошибки',
    playAnyway: 'Всё равно играть',
    blockers: {
      gear: 'С тем, что надето, пути дальше нет. Загляните в «Снаряжение».',
      'dead-end': 'Отсюда нет пути дальше.',
      endless: 'Набор ходит по кругу, ни о чём вас не спрашивая, поэтому поход остановлен.',
    },
    records: 'Лучшие походы',
    played: (runs, wins) =>
      `${counted(runs, 'поход', 'похода', 'походов')}, ${counted(wins, 'победа', 'победы', 'побед')}`,
    score: 'Очки',
    won: 'Победа',
    lost: 'Поражение',
    actions: 'Действия',
    short: (name, amount) => `${name}: не хватает ${amount}`,
    lacks: (item) => `Нужен предмет: ${item}`,
    owned: (count) => `у вас ${count}`,
    gear: 'Снаряжение',
    toFit: (count) => `можно надеть: ${count}`,
    worn: 'Надето',
    bag: 'Рюкзак',
    emptyBag: 'Рюкзак пуст.',
    emptySlot: 'Пустое гнездо',
    gearHelp: 'Выберите предмет, затем гнездо, или перетащите его за значок.',
    nothingFor: (type) => `В рюкзаке нет ничего для этого гнезда: ${type}.`,
    noSlot: 'У вас нет ничего с подходящим гнездом.',
    fit: () => 'Вставить в гнездо',
    fitAll: (count) => `Заполнить гнёзда (${count})`,
    wear: 'Надеть',
    takeOut: 'В рюкзак',
    replaces: (item) => `Заменит: ${item}`,
    becomes: 'станет',
    startField: 'На поле',
    noGuess: 'Без угадывания',
    noGuessWhy: 'Это поле решается одной логикой.',
    wild: 'Дикое поле',
    wildWhy: 'Возможно, придётся гадать.',
    noGuessIf: 'Без угадывания, если:',
    now: (value) => `(сейчас ${value})`,
    size: 'Размер',
    mines: 'Мины',
    armour: 'Броня',
    scans: 'Сканы × клетки',
    sweeps: 'Вылеты × клетки',
    light: 'Свет',
    caches: 'Тайники',
    blasts: 'Взрывы',
    time: 'Время',
    scan: (left) => `Скан (осталось ${left})`,
    aim: (area) =>
      `Выберите место. Скан проверит рядом с ним ${counted(area, 'закрытую клетку', 'закрытые клетки', 'закрытых клеток')}.`,
    cleared: 'Поле очищено',
    blownUp: 'Подрыв',
  },

  packProblems: {
    'no-files': () => 'в наборе нужен хотя бы один файл .yaml',
    'too-many-files': () => `в наборе может быть не больше ${LIMITS.files} файлов`,
    'too-large': () => `набор может занимать не больше ${LIMITS.kilobytes} КБ`,
    'too-many-values': () =>
      `с раскрытыми ссылками в наборе может быть не больше ${LIMITS.yamlValues} значений`,
    'too-many': (key, limit) => `здесь может быть не больше ${limit} записей (${key})`,
    'text-length': () => `в тексте может быть не больше ${LIMITS.textLetters} знаков`,
    encoding: () => 'это не UTF-8 и не UTF-16; сохраните файл в UTF-8',
    syntax: (reason) => `ошибка YAML: ${reason}`,
    pasted: () => 'ошибка YAML: уберите здесь строку с ``` или неразрывный пробел',
    tag: () => 'теги YAML не поддерживаются; возьмите значение в кавычки или напишите «not» вместо «!»',
    comma: () => 'между { и } значение с запятой нужно взять в кавычки',
    'needs-quotes': (sign, quoted) =>
      `YAML неверно поймёт знак ${sign} в этом значении; возьмите значение в кавычки: ${quoted}`,
    'needs-space': (corrected) => `после двоеточия нужен пробел: ${corrected}`,
    'needs-comma': (key) => `между { и } перед «${key}» нужна запятая`,
    'lone-brace': (brace) =>
      `у скобки ${brace} нет пары; значение пишется как {формула}, а сама скобка — как ${brace}${brace}`,
    twice: (key) => `«${key}» задано дважды`,
    missing: (key) => `не хватает «${key}»`,
    'expected-map': () => 'ожидались пары «ключ: значение»',
    'expected-text': () =>
      'ожидалось одно значение; текст, который начинается с { или [, нужно взять в кавычки',
    'expected-number': () => 'ожидалось число',
    'bad-name': (name) =>
      `«${name}» не годится в имена: нужна буква, затем буквы, цифры или _, и не служебное слово`,
    'unknown-key': (key, known) => `неизвестный ключ «${key}»; ожидалось ${known}`,
    'unknown-word': (word, known) => `неизвестное значение «${word}»; ожидалось ${known}`,
    'unknown-name': (name) => `неизвестное имя «${name}»`,
    'unknown-node': (name) => `неизвестный узел «${name}»`,
    'unknown-item': (name) => `неизвестный предмет «${name}»`,
    'unknown-type': (name) => `неизвестный тип «${name}»`,
    'unknown-variable': (name) => `неизвестная переменная «${name}»`,
    'unknown-function': (name) => `неизвестная функция «${name}»`,
    'slot-type': (name, type) => `«${name}» не существует: это гнездо принимает тип «${type}»`,
    'slot-item': (name, type) => `гнездо принимает тип, а «${name}» — предмет типа «${type}»`,
    'hidden-price': (name) => `чтобы платить переменной «${name}», ей нужно название (name)`,
    arguments: (name) => `неверное число аргументов у «${name}»`,
    'formula-syntax': (word) => `неожиданное «${word}» в формуле`,
    'formula-end': () => 'формула обрывается',
    'formula-length': () => `в формуле может быть не больше ${LIMITS.formulaLetters} знаков`,
    cycle: (path) => `формулы зависят друг от друга по кругу: ${path}`,
    weight: () => 'вес должен быть больше 0',
    range: (key, range) => `«${key}» должно быть в пределах ${range}`,
    'no-room': (key, size, most) => `на поле ${size} «${key}» может быть не больше ${most}`,
    'no-area': (key, area) => `«${key}» не действует без «${area}»; добавьте, например, «${area}: 3»`,
    'no-player': () =>
      'для снаряжения нужен игрок; добавьте «player: ПРЕДМЕТ» — предмет, в гнёзда которого всё надевается',
    'bag-without-player': () =>
      'без игрока рюкзак не открыть; добавьте «player: ПРЕДМЕТ» — предмет, в гнёзда которого всё надевается',
    'node-kind': () => 'в узле нужно ровно одно из choice, chance, field и end',
    unreachable: (name) => `в узел «${name}» нельзя попасть из начала`,
    'no-way-out': (name) => `тупик: из «${name}» нельзя дойти до конца`,
    'dead-end': (name) => `тупик: поход дошёл до «${name}», и все пути закрыты`,
    endless: (name) => `больше ${LIMITS.automaticSteps} автоматических шагов подряд, в «${name}»`,
  },
};

export const onlineWords: OnlineWords = {
  account: {
    ways: { signIn: 'Войти', signUp: 'Новый аккаунт' },
    why: 'Аккаунт хранит ваши монеты и звание. Почта не нужна.',
    invited: 'Вас пригласили в игру. Войдите или создайте аккаунт.',
    create: 'Создать аккаунт',
    nickname: 'Ник',
    password: 'Пароль',
    newPassword: 'Новый пароль',
    passwordRule: `Не короче ${PASSWORD.min} знаков`,
    showPassword: 'Показать пароль',
    code: 'Код восстановления',
    forgot: 'Забыли пароль?',
    recover: 'Задать пароль',
    recoverWhy: 'Введите код восстановления, который вы получили вместе с аккаунтом.',
    codeWhy:
      'Сохраните этот код. Только он вернёт аккаунт, если вы забудете пароль, и показан он лишь сейчас.',
    codeKept: 'Код сохранён',
    back: 'Назад',
    games: 'Партии',
    wins: 'Победы',
    points: 'Очки',
    changePassword: 'Сменить пароль',
    changeWhy: 'На других устройствах придётся войти заново.',
    changed: 'Пароль изменён.',
    newCode: 'Новый код восстановления',
    newCodeWhy: 'Старый код перестанет действовать.',
    signOut: 'Выйти из аккаунта',
    deleteAccount: 'Удалить аккаунт',
    deleteWhy:
      'Ник, монеты, сетевые очки и купленные пейзажи пропадут навсегда. Одиночный прогресс останется.',
    wrongPassword: 'Неверный пароль.',
  },

  apiErrors: {
    unreachable: 'Сервер не отвечает. Проверьте связь и попробуйте снова.',
    'bad-nickname': `В нике от ${NICKNAME.min} до ${NICKNAME.max} знаков: русские или латинские буквы, цифры, пробелы, точки, дефисы и подчёркивания.`,
    'bad-password': `В пароле от ${PASSWORD.min} до ${PASSWORD.max} знаков.`,
    'signed-out': 'Вы вышли из аккаунта. Войдите снова, чтобы играть по сети.',
    'wrong-password': 'Неверный ник или пароль.',
    'wrong-code': 'Неверный ник или код восстановления.',
    'too-poor': 'Не хватает монет.',
    'foreign-origin': 'Сервер настроен на другой адрес, не на адрес этой страницы.',
    'no-room': 'Комнаты с таким кодом нет. Возможно, приглашение истекло.',
    'nickname-taken': 'Этот ник или неотличимый от него уже занят.',
    'room-full': 'В этой комнате нет свободных мест.',
    'guest-account': 'У гостя нет пароля. Обновите страницу и создайте аккаунт.',
    playing:
      'Здесь или на другом устройстве идёт ваша партия, и она прервётся. Чтобы продолжить, нажмите ещё раз.',
    'too-large': 'Слишком длинный текст.',
    busy: 'Сервер занят. Попробуйте чуть позже.',
    failed: 'У сервера не получилось. Попробуйте снова.',
    tooOften: (minutes) =>
      `Слишком много попыток. Подождите ${counted(minutes, 'минуту', 'минуты', 'минут')}.`,
  },

  room: {
    searching: { duel: 'Ищем соперника', coop: 'Ищем напарника' },
    searchingNote: 'Игра начнётся, когда кто-нибудь выберет ту же игру и сложность.',
    inviting: 'Позовите друга',
    link: 'Или отправьте ссылку',
    waitingFor: (nickname) => `Ждём игрока ${nickname}`,
    cancel: 'Отмена',
    players: 'Игроки',
    cleared: (nickname) => `Очищено: ${nickname}`,
    roomWins: 'Побед в этой комнате',
    yourTurn: 'Ваш ход',
    inTurns: 'По очереди',
    turnOf: (nickname) => `Ходит ${nickname}`,
    away: (names) => `У ${names.length > 1 ? 'игроков' : 'игрока'} ${names.join(', ')} пропала связь.`,
    playOn: 'Игра продолжается.',
    wontCount: 'Дуэль засчитают, только если соперник вернётся или вы очистите поле.',
    awayFor: (seconds) => `Ждём ${seconds} с`,
    alone: (names) => `${names.join(', ')} вне игры. Поле можно закончить в одиночку.`,
    reconnecting: 'Связь пропала. Подключаемся…',
    resuming: 'Подключаемся…',
    resumingNote: `Место в игре по сети остаётся за вами ${GRACE_MS / 1000} с.`,
    toldLater: 'Чем кончилась игра, вы узнаете, когда снова откроете игру по сети.',
    leave: 'Выйти',
    leaveRoom: 'Выйти из комнаты',
    resign: {
      title: 'Сдаться?',
      body: {
        duel: 'Победа достанется сопернику.',
        coop: 'Вам засчитают поражение. Остальные смогут доиграть без вас.',
      },
      confirm: 'Сдаться',
      cancel: 'Играть дальше',
    },
    titles: { won: 'Победа!', lost: 'Поражение', void: 'Без результата' },
    causes: {
      cleared: ['Поле очищено.', 'Соперник очистил своё поле раньше.'],
      mine: ['Вы откопали мину.', 'Другой игрок откопал мину.'],
      resigned: ['Вы сдались.', 'Другой игрок сдался.'],
      signedOut: [
        'Пароль был изменён, и вы вышли из учётной записи.',
        'Другой игрок вышел из учётной записи.',
      ],
      dropped: [
        `Вас не было дольше ${GRACE_MS / 1000} с.`,
        `Другого игрока не было дольше ${GRACE_MS / 1000} с.`,
      ],
    },
    dugMine: (nickname) => `Мину откопал игрок ${nickname}.`,
    void: 'Сервер остановил игру. Она никому не засчитана, и вы ничего не теряете.',
    early: `Игра, оборванная в первые ${EARLY_MS / 1000} с, не засчитывается.`,
    time: 'Время',
    points: 'Очки звания',
    rematch: { duel: 'Реванш', coop: 'Ещё раз' },
    asked: 'Ждём…',
    wantsRematch: (names) =>
      `${names.join(', ')} ${names.length > 1 ? 'предлагают' : 'предлагает'} сыграть ещё.`,
    hasLeft: (names) => `${names.join(', ')} уже не в комнате.`,
    playsOn: (names) => `${names.join(', ')} ${names.length > 1 ? 'продолжают' : 'продолжает'} игру.`,
    freeSeat: 'Свободно',
    group: {
      title: 'Комната',
      link: 'Отправьте код или ссылку',
      alone: 'Позовите до трёх друзей.',
      mayStart: 'Начинайте, когда все соберутся.',
      hostStarts: (nickname) => `Игру начнёт ${nickname}.`,
      nextGame: 'Вы в следующей игре.',
      sittingOut: 'Остальные начали без вас.',
      waitingFor: (names) => `Ждём: ${names.join(', ')}.`,
      start: 'Начать',
      startNow: 'Не ждать',
    },
    team: {
      cells: 'Клетки',
      flags: 'Флаги',
      endings: { mine: 'мина', resigned: 'вне игры', dropped: 'нет связи', cleared: '', void: '' },
      line: ({ nickname, cells, flags }) =>
        `${nickname}: ${counted(cells, 'клетка', 'клетки', 'клеток')}, ${counted(flags, 'флаг', 'флага', 'флагов')}.`,
      unpaid: 'Награда достаётся тем, кто участвовал в работе.',
    },
    whileAway: 'Ваша игра по сети закончилась.',
    steppedAway: `Игра по сети продолжается. Чтобы вернуться, выберите «Игра по сети» в течение ${GRACE_MS / 1000} с.`,
    replaced: 'Игра по сети продолжается в другой вкладке или на другом устройстве.',
    roomClosed: 'Комната закрылась.',
    noSocket: 'До комнаты не достучаться: возможно, эта сеть блокирует WebSocket.',
    tooFast: 'Слишком много ходов сразу: последний не засчитан.',
  },

  lobby: {
    tabs: { play: 'Играть', leaders: 'Лидеры', account: 'Аккаунт' },
    kind: 'Игра',
    kinds: { duel: 'Дуэль', coop: 'Вместе' },
    rules: {
      duel: 'У каждого своё поле равной сложности. Побеждает быстрейший; мина — поражение.',
      coop: 'Одно поле на всех, до четырёх игроков. Победа и поражение общие.',
    },
    turns: 'Копать по очереди',
    turnsNote: 'В игре с другом',
    prize: ({ coins, points }) =>
      `${counted(coins, 'монета', 'монеты', 'монет')} и ${counted(points, 'очко', 'очка', 'очков')} звания`,
    quick: 'Быстрая игра',
    invite: 'Позвать друга',
    code: 'Код приглашения',
    join: 'Вступить',
    place: 'Место',
    player: 'Игрок',
    you: 'вы',
    noLeaders: 'Здесь ещё никто не побеждал.',
    loading: 'Загрузка…',
    price: 'Цена',
    yourCoins: 'Ваши монеты',
    short: (coins) => `Выиграйте ещё ${counted(coins, 'монету', 'монеты', 'монет')} в играх по сети.`,
    buy: 'Купить',
  },
};
