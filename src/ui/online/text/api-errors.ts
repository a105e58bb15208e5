import type { ApiError } from '../../../protocol/api';
import { NICKNAME, PASSWORD } from '../../../protocol/names';
import { en, localized, ru } from '../../text/language';
import { entryText } from '../../text/online';

const words = localized(
  {
    unreachable: 'The server does not answer. Check your connection and try again.',
    'bad-nickname': `A nickname has ${NICKNAME.min} to ${NICKNAME.max} characters: Latin or Cyrillic letters, digits, spaces, dots, dashes and underscores.`,
    'bad-password': `A password has ${PASSWORD.min} to ${PASSWORD.max} characters.`,
    'signed-out': 'You have been signed out. Sign in again to play online.',
    'wrong-password': 'The nickname or the password is wrong.',
    'wrong-code': 'The nickname or the recovery code is wrong.',
    'too-poor': 'You do not have enough coins.',
    'foreign-origin': 'The server is set up for another address than this page’s.',
    'no-room': 'No room has this code. The invitation may have run out.',
    'nickname-taken': 'This nickname, or one that looks the same, is taken.',
    'room-full': 'This room already has two players.',
    'too-large': 'That is too long.',
    busy: 'The server is busy. Try again in a moment.',
    failed: 'The server could not do that. Try again.',
    tooOften: (minutes: number) => `Too many tries. Wait ${en(minutes, 'minute')}.`,
  },
  {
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
    'room-full': 'В этой комнате уже двое.',
    'too-large': 'Слишком длинный текст.',
    busy: 'Сервер занят. Попробуйте чуть позже.',
    failed: 'У сервера не получилось. Попробуйте снова.',
    tooOften: (minutes) => `Слишком много попыток. Подождите ${ru(minutes, 'минуту', 'минуты', 'минут')}.`,
  },
);

export function apiErrorText({ code, retrySeconds = 60 }: ApiError): string {
  if (code === 'outdated') return entryText.value.outdated;
  if (code === 'too-often') return words.value.tooOften(Math.max(1, Math.ceil(retrySeconds / 60)));
  return words.value[code === 'bad-request' || code === 'no-route' ? 'failed' : code];
}
