import type { Language } from '../core/languages';
import type { AllWords, OnlineWords, Words } from './en';

const WORDS = import.meta.glob<Words>('./??.ts', { import: 'words' });
const ONLINE_WORDS =
  import.meta.env.MODE === 'offline'
    ? {}
    : import.meta.glob<OnlineWords>('./??.ts', { import: 'onlineWords' });

export async function loadWords(language: Language): Promise<AllWords> {
  const file = `./${language}.ts`;
  return {
    ...(await (WORDS[file] as () => Promise<Words>)()),
    ...(await ONLINE_WORDS[file]?.()),
  } as AllWords;
}
