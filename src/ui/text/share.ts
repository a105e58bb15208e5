import { localized } from './language';

export const shareText = localized(
  {
    title: 'Share',
    link: 'A link to this field, opened at the same cell',
    copy: 'Copy',
    copied: 'Copied',
    copyByHand: 'Copy the selected link by hand.',
    saveReplay: 'Save the replay',
    saveBoard: 'Save the board (MBF)',
    leaveGame: {
      title: 'Leave your game?',
      body: 'Opening this field ends the game that you have under way.',
      confirm: 'Open the new field',
      cancel: 'Keep playing',
    },
    replays: 'Replays',
    noReplays: 'Finished games appear here.',
    openFile: 'Open a file…',
    fileKinds:
      'You can also drop a file here: a replay of this game, a RAWVF replay, an MBF board or a position.',
    damagedReplay: 'This replay is damaged and cannot be played.',
    won: 'Won',
    lost: 'Lost',
  },
  {
    title: 'Поделиться',
    link: 'Ссылка на это поле, открытое с той же клетки',
    copy: 'Копировать',
    copied: 'Скопировано',
    copyByHand: 'Скопируйте выделенную ссылку вручную.',
    saveReplay: 'Сохранить повтор',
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
    fileKinds: 'Файл можно и перетащить сюда: повтор этой игры, повтор RAWVF, поле MBF или позицию.',
    damagedReplay: 'Этот повтор повреждён, его не посмотреть.',
    won: 'Победа',
    lost: 'Поражение',
  },
);
