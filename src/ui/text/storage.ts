import { en, localized, ru } from './language';

const NAMES_EN: Record<string, string> = {
  game: 'the game in progress',
  parked: 'the games from other tabs',
  profile: 'the profile',
  settings: 'the settings',
  replays: 'the replays',
  expedition: 'the expedition',
  'expedition-records': 'the expedition records',
  packs: 'your own packs',
};
const NAMES_RU: Record<string, string> = {
  game: 'текущей партии',
  parked: 'партий из других вкладок',
  profile: 'профиля',
  settings: 'настроек',
  replays: 'повторов',
  expedition: 'экспедиции',
  'expedition-records': 'рекордов экспедиции',
  packs: 'ваших наборов',
};

export const storageText = localized(
  {
    unavailable:
      'This browser is not saving the game. You can play on, and export your progress in Settings.',
    replaysDropped: 'Storage is full, so old replays were dropped to make room.',
    unparked: 'This game was left unfinished in another tab.',
    damaged: (name: string) =>
      `The save of ${NAMES_EN[name] ?? name} is damaged. It has been kept aside, and the rest is unharmed.`,
    repaired: (name: string) =>
      `Part of the save of ${NAMES_EN[name] ?? name} is damaged and was reset. The rest is unharmed, and a copy is kept aside.`,
    newer: (name: string) =>
      `The save of ${NAMES_EN[name] ?? name} is from a newer release. It is left untouched, so changes here are not saved.`,
    title: 'Your data',
    export: 'Export everything',
    import: 'Import…',
    undoImport: 'Undo the last import',
    review: 'Import this file?',
    reviewNote:
      'It replaces your profile, settings, replays, expeditions and the game in progress. You can undo that in Settings.',
    now: 'Now',
    inFile: 'In the file',
    rows: {
      level: 'Level',
      games: 'Games',
      wins: 'Wins',
      achievements: 'Awards',
      replays: 'Replays',
      game: 'Game in progress',
    },
    moves: (count: number) => en(count, 'move'),
    replace: 'Replace',
    cancel: 'Cancel',
    imported: 'Imported.',
    undone: 'The import is undone.',
    cannotUndo: 'What was kept for the undo cannot be read, so nothing has changed.',
  },
  {
    unavailable: 'Браузер не сохраняет игру. Играть можно, а прогресс можно сохранить в файл в настройках.',
    replaysDropped: 'Хранилище заполнено, поэтому старые повторы удалены.',
    unparked: 'Эта партия осталась незаконченной в другой вкладке.',
    damaged: (name) =>
      `Сохранение ${NAMES_RU[name] ?? name} повреждено. Оно отложено в сторону, остальное цело.`,
    repaired: (name) =>
      `Часть сохранения ${NAMES_RU[name] ?? name} повреждена и сброшена. Остальное цело, а копия отложена в сторону.`,
    newer: (name) =>
      `Сохранение ${NAMES_RU[name] ?? name} сделано в более новой версии. Оно не тронуто, поэтому изменения здесь не сохранятся.`,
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
    moves: (count) => ru(count, 'ход', 'хода', 'ходов'),
    replace: 'Заменить',
    cancel: 'Отмена',
    imported: 'Данные загружены.',
    undone: 'Загрузка отменена.',
    cannotUndo: 'Копия для отмены не читается, поэтому ничего не изменилось.',
  },
);
