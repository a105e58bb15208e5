import { GRACE_MS, type MatchOutcome } from '../../../protocol/messages';
import { countsOnline, EARLY_MS } from '../../../protocol/rewards';
import { localized } from '../../text/language';
import { lobbyText } from './lobby';

const GRACE = GRACE_MS / 1000;
const EARLY = EARLY_MS / 1000;

export const gameText = localized(
  {
    searching: { duel: 'Looking for a rival', coop: 'Looking for a partner' },
    searchingNote: 'The game starts when someone else picks the same game and level.',
    inviting: 'Invite a friend',
    link: 'Or send this link',
    waitingFor: (nickname: string) => `Waiting for ${nickname}`,
    cancel: 'Cancel',
    players: 'Players',
    cleared: (nickname: string) => `Cleared by ${nickname}`,
    roomWins: 'Wins in this room',
    yourTurn: 'Your turn',
    theirTurn: { start: 'In turns', playing: 'Partner’s turn' },
    away: (nickname: string) => `${nickname} has lost the connection.`,
    awayFor: (seconds: number) => `Waiting ${seconds} s`,
    alone: (nickname: string) => `${nickname} is out. You can finish the field alone.`,
    mending: 'The connection is lost. Reconnecting…',
    leave: 'Leave',
    leaveRoom: 'Leave the room',
    resign: {
      title: 'Resign?',
      body: {
        duel: 'Your rival wins this duel.',
        coop: 'You lose this game. Your partner may finish it alone.',
      },
      confirm: 'Resign',
      cancel: 'Play on',
    },
    titles: { won: 'Victory!', lost: 'Defeat', void: 'No result' },
    /** What ended the game: the player's own doing, then the other's. */
    causes: {
      cleared: ['The field is cleared.', 'Your rival cleared their field first.'],
      mine: ['You dug up a mine.', 'The other player dug up a mine.'],
      resigned: ['You resigned.', 'The other player resigned.'],
      dropped: [`You were away for over ${GRACE} s.`, `The other player was away for over ${GRACE} s.`],
    },
    void: 'The server stopped this game. It counts for nobody, and you lose nothing.',
    early: `A game that ends in its first ${EARLY} s with no field cleared counts for nobody.`,
    time: 'Time',
    points: 'Rank points',
    rematch: { duel: 'Rematch', coop: 'Play again' },
    asked: 'Waiting…',
    wantsRematch: (nickname: string) => `${nickname} wants another game.`,
    hasLeft: (nickname: string) => `${nickname} has left.`,
    playsOn: (nickname: string) => `${nickname} plays on.`,
    whileAway: 'Your online game has ended.',
    steppedAway: `Your online game goes on. Choose “Play online” within ${GRACE} s to return to it.`,
    replaced: 'The online game goes on in another tab or on another device.',
    roomClosed: 'The room has closed.',
    noSocket: 'The room cannot be reached: this network may block WebSockets.',
    tooFast: 'Too many moves at once: the last one was not made.',
  },
  {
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
    theirTurn: { start: 'По очереди', playing: 'Ход напарника' },
    away: (nickname) => `У игрока ${nickname} пропала связь.`,
    awayFor: (seconds) => `Ждём ${seconds} с`,
    alone: (nickname) => `${nickname} вне игры. Поле можно закончить в одиночку.`,
    mending: 'Связь пропала. Подключаемся…',
    leave: 'Выйти',
    leaveRoom: 'Выйти из комнаты',
    resign: {
      title: 'Сдаться?',
      body: {
        duel: 'Победа достанется сопернику.',
        coop: 'Вам засчитают поражение. Напарник сможет доиграть в одиночку.',
      },
      confirm: 'Сдаться',
      cancel: 'Играть дальше',
    },
    titles: { won: 'Победа!', lost: 'Поражение', void: 'Без результата' },
    causes: {
      cleared: ['Поле очищено.', 'Соперник очистил своё поле раньше.'],
      mine: ['Вы откопали мину.', 'Другой игрок откопал мину.'],
      resigned: ['Вы сдались.', 'Другой игрок сдался.'],
      dropped: [`Вас не было дольше ${GRACE} с.`, `Другого игрока не было дольше ${GRACE} с.`],
    },
    void: 'Сервер остановил игру. Она никому не засчитана, и вы ничего не теряете.',
    early: `Игра, оборванная в первые ${EARLY} с, никому не засчитывается.`,
    time: 'Время',
    points: 'Очки звания',
    rematch: { duel: 'Реванш', coop: 'Ещё раз' },
    asked: 'Ждём…',
    wantsRematch: (nickname) => `${nickname} предлагает сыграть ещё.`,
    hasLeft: (nickname) => `${nickname} уже не в комнате.`,
    playsOn: (nickname) => `${nickname} продолжает игру.`,
    whileAway: 'Ваша игра по сети закончилась.',
    steppedAway: `Игра по сети продолжается. Чтобы вернуться, выберите «Игра по сети» в течение ${GRACE} с.`,
    replaced: 'Игра по сети продолжается в другой вкладке или на другом устройстве.',
    roomClosed: 'Комната закрылась.',
    noSocket: 'До комнаты не достучаться: возможно, эта сеть блокирует WebSocket.',
    tooFast: 'Слишком много ходов сразу: последний не засчитан.',
  },
);

export function titleOf(outcome: MatchOutcome): string {
  const { titles } = gameText.value;
  if (outcome.won) return titles.won;
  return outcome.own || countsOnline(outcome) ? titles.lost : titles.void;
}

export function causeOf({ cause, own, won }: MatchOutcome): string {
  const text = gameText.value;
  if (cause === 'void') return text.void;
  // Co-op partners clear a field together, whoever digs last.
  const isOwn = own || (won && cause === 'cleared');
  return text.causes[cause][isOwn ? 0 : 1] as string;
}

/** For a player who was not there to see the end. */
export function awayText(outcome: MatchOutcome): string {
  const prize = outcome.coins > 0 ? ` +${lobbyText.value.prize(outcome)}.` : '';
  const title = titleOf(outcome).replace(/!$/, '');
  return `${gameText.value.whileAway} ${title}. ${causeOf(outcome)}${prize}`;
}
