import type { Move } from '../../core/game';
import type { PatternId } from '../../core/patterns';

export interface Lesson {
  /** The field, a word for each row, in the letters of `task.ts`. Its words are under `school.lessons`. */
  rows: string;
  /** The only kind of move that is taken. Its cells are marked, and the next lesson goes on from it at once. */
  only?: Move['kind'];
  /** The pattern that it teaches. */
  pattern?: PatternId;
}

/** In the order of the school. A wall runs along a row, so that "left" holds in both views. */
export const LESSONS = {
  dig: { only: 'dig', rows: '...*.*. ....... ...*..* ....... .S..... .......' },
  flag: { only: 'mark', rows: '---*.*. ---.... ---M..* --C---- ------- -------' },
  safe: { only: 'dig', rows: '---*.*. ---S... --CF..* ------- ------- -------' },
  chord: { only: 'chord', rows: '---*.*. ----... ---FSS* ----C-- ------- -------' },
  clear: { pattern: 'single', rows: '---*S*S ----SSS ---F--* ------- ------- -------' },
  '1-1': { pattern: '1-1', rows: '.*... *..*. .*S.* CC--- -----' },
  '1-2': { pattern: '1-2', rows: '..*... .*...* *S.*M. --CC-- ------' },
  '1-2-1': { pattern: '1-2-1', rows: '*...* ..*.. SMSMS -CCC- -----' },
  '1-2-2-1': { pattern: '1-2-2-1', rows: '..*..*.. *SSMMSS* --CCCC-- --------' },
  reduced: { pattern: '1-2-1', rows: '.*.*. SMSMS -CCC- --F-- -----' },
  hole: { pattern: 'hole', rows: '.*..* *SSS. .*C.* --C-- -----' },
  corner: { pattern: 'corner', rows: '*..*.. .M*.S* ..CC-- .*C--- *S---- .*----' },
  counting: { pattern: 'counting', rows: 'SSF-- SSF-- *.F-- C-F-- -----' },
} satisfies Record<string, Lesson>;

export type LessonId = keyof typeof LESSONS;
export const LESSON_IDS = Object.keys(LESSONS) as LessonId[];
