import type { Language } from '.';
import type { AllWords, OnlineWords, Words } from './en';

const WORDS = import.meta.glob<Words>('./??.ts', { import: 'words' });
const ONLINE_WORDS =
  import.meta.env.MODE === 'offline'
    ? {}
    : import.meta.glob<OnlineWords>('./??.ts', { import: 'onlineWords' });

export async function loadWords(language: Language): Promise<AllWords> {
  const file = `./${language}.ts`;
  return { ...(await WORDS[file]?.()), ...(await ONLINE_WORDS[file]?.()) } as AllWords;
}
