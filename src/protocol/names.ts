// Nicknames, passwords and codes, as both the forms and the server read them.

export const NICKNAME = { min: 3, max: 16 };
export const PASSWORD = { min: 8, max: 128 };
/** A guest who stays away for longer is deleted. */
export const GUEST_DAYS = 30;
export const INVITATION_LENGTH = 6;
/** No 0, O, 1, I or L, which are misread. */
export const CODE_LETTERS = '23456789ABCDEFGHJKMNPQRSTUVWXYZ';

export const normalizeNickname = (typed: string): string =>
  typed.normalize('NFKC').trim().replace(/\s+/g, ' ');

export function isNickname(nickname: string): boolean {
  const isSpelled = /^(?:(?=\p{L})[\p{sc=Latin}\p{sc=Cyrillic}]|[0-9_. -])+$/u.test(nickname);
  const { length } = nickname;
  return isSpelled && /[\p{L}0-9]/u.test(nickname) && length >= NICKNAME.min && length <= NICKNAME.max;
}

export const isPassword = ({ length }: string): boolean => length >= PASSWORD.min && length <= PASSWORD.max;

const CYRILLIC_LOOKALIKES = 'авеёкмнорстухіјѕ';
const LATIN_LOOKALIKES = 'abeekmhopctyxijs';

/** One key for names that look alike, so that nobody can pass for another by case or by alphabet. */
export const nicknameKey = (typed: string): string =>
  normalizeNickname(typed)
    .toLowerCase()
    .replace(/./g, (letter) => LATIN_LOOKALIKES[CYRILLIC_LOOKALIKES.indexOf(letter)] ?? letter);

/** A code as it was issued, from however it was typed: in any case, spaced, or with Cyrillic look-alikes. */
export const normalizeCode = (typed: string): string =>
  nicknameKey(typed).replace(/[\s-]/g, '').toUpperCase();

/** Takes a whole invitation link too. */
export const invitationIn = (typed: string): string =>
  normalizeCode(typed.replace(/^.*join=([^&]*).*$/s, '$1'));
