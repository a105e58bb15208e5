import { localized } from './language';

/** The only words of online play that the offline game carries. */
export const entryText = localized(
  {
    title: 'Play online',
    note: 'Duels and co-op',
    noServer:
      'Online play needs the game’s server, and none answers here. Open the address of one, or start your own in the game’s folder:',
    outdated: 'The server has a newer game. Reload the page to play online.',
    coins: 'Coins',
    buy: (terrain: string) => `${terrain}: buy for coins,`,
  },
  {
    title: 'Игра по сети',
    note: 'Дуэли и игра вдвоём',
    noServer:
      'Для игры по сети нужен сервер игры, а здесь он не отвечает. Откройте адрес сервера или запустите свой в папке игры:',
    outdated: 'На сервере новая версия. Обновите страницу, чтобы играть по сети.',
    coins: 'Монеты',
    buy: (terrain) => `${terrain}: купить за монеты,`,
  },
);
