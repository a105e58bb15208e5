import type { Language } from '.';
import type { Words } from './en';

const FILES = import.meta.glob<Words>('./??.ts', { import: 'words' });

export const loadWords = (language: Language): Promise<Words> =>
  (FILES[`./${language}.ts`] as () => Promise<Words>)();
