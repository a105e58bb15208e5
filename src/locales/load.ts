import type { Language } from '../core/languages';
import type { AllWords, OnlineWords, Words } from './en';

const WORDS = import.meta.glob<Words>('../core/languages??.ts', { import: 'words' });
const ONLINE_WORDS =
  import.meta.env.MODE === 'offline'
    ? {}
    : import.meta.glob<OnlineWords>('../core/languages??.ts', { import: 'onlineWords' });

export async function loadWords(language: Language): Promise<AllWords> {
  const file = `./${language}.ts`;
  return { ...(await WORDS[file]?.()), ...(await ONLINE_WORDS[file]?.()) } as AllWords;
}
