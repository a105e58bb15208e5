import { LIMITS } from '../../packs/limits';
import {
  type PackProblem,
  PROBLEM_WORDS,
  type ProblemWords,
  placeOf,
  wordProblem,
} from '../../packs/problems';
import { Button } from '../buttons';
import { Screen } from '../screens/screen';
import { localized } from '../text/language';
import { expeditionText } from './text';

const problemText = localized<ProblemWords>(PROBLEM_WORDS, {
  'no-files': () => 'в наборе нужен хотя бы один файл .yaml',
  'too-many-files': () => `в наборе может быть не больше ${LIMITS.files} файлов`,
  'too-large': () => `набор может занимать не больше ${LIMITS.kilobytes} КБ`,
  'too-many-values': () =>
    `с раскрытыми ссылками в наборе может быть не больше ${LIMITS.yamlValues} значений`,
  'too-many': (key, limit) => `здесь может быть не больше ${limit} записей (${key})`,
  'text-length': () => `в тексте может быть не больше ${LIMITS.textLetters} знаков`,
  encoding: () => 'это не UTF-8 и не UTF-16; сохраните файл в UTF-8',
  syntax: (reason) => `ошибка YAML: ${reason}`,
  pasted: () => 'ошибка YAML: уберите здесь строку с ``` или неразрывный пробел',
  tag: () => 'теги YAML не поддерживаются; возьмите значение в кавычки или напишите «not» вместо «!»',
  comma: () => 'между { и } значение с запятой нужно взять в кавычки',
  'needs-quotes': (sign, quoted) =>
    `YAML неверно поймёт знак ${sign} в этом значении; возьмите значение в кавычки: ${quoted}`,
  'needs-space': (corrected) => `после двоеточия нужен пробел: ${corrected}`,
  'needs-comma': (key) => `между { и } перед «${key}» нужна запятая`,
  'lone-brace': (brace) =>
    `у скобки ${brace} нет пары; значение пишется как {формула}, а сама скобка — как ${brace}${brace}`,
  twice: (key) => `«${key}» задано дважды`,
  missing: (key) => `не хватает «${key}»`,
  'expected-map': () => 'ожидались пары «ключ: значение»',
  'expected-text': () =>
    'ожидалось одно значение; текст, который начинается с { или [, нужно взять в кавычки',
  'expected-number': () => 'ожидалось число',
  'bad-name': (name) =>
    `«${name}» не годится в имена: нужна буква, затем буквы, цифры или _, и не служебное слово`,
  'unknown-key': (key, known) => `неизвестный ключ «${key}»; ожидалось ${known}`,
  'unknown-word': (word, known) => `неизвестное значение «${word}»; ожидалось ${known}`,
  'unknown-name': (name) => `неизвестное имя «${name}»`,
  'unknown-node': (name) => `неизвестный узел «${name}»`,
  'unknown-item': (name) => `неизвестный предмет «${name}»`,
  'unknown-type': (name) => `неизвестный тип «${name}»`,
  'unknown-variable': (name) => `неизвестная переменная «${name}»`,
  'unknown-function': (name) => `неизвестная функция «${name}»`,
  'slot-type': (name, type) => `«${name}» не существует: это гнездо принимает тип «${type}»`,
  'slot-item': (name, type) => `гнездо принимает тип, а «${name}» — предмет типа «${type}»`,
  'hidden-price': (name) => `чтобы платить переменной «${name}», ей нужно название (name)`,
  arguments: (name) => `неверное число аргументов у «${name}»`,
  'formula-syntax': (word) => `неожиданное «${word}» в формуле`,
  'formula-end': () => 'формула обрывается',
  'formula-length': () => `в формуле может быть не больше ${LIMITS.formulaLetters} знаков`,
  cycle: (path) => `формулы зависят друг от друга по кругу: ${path}`,
  weight: () => 'вес должен быть больше 0',
  range: (key, range) => `«${key}» должно быть в пределах ${range}`,
  'no-room': (key, size, most) => `на поле ${size} «${key}» может быть не больше ${most}`,
  'no-area': (key, area) => `«${key}» не действует без «${area}»; добавьте, например, «${area}: 3»`,
  'no-player': () =>
    'для снаряжения нужен игрок; добавьте «player: ПРЕДМЕТ» — предмет, в гнёзда которого всё надевается',
  'bag-without-player': () =>
    'без игрока рюкзак не открыть; добавьте «player: ПРЕДМЕТ» — предмет, в гнёзда которого всё надевается',
  'node-kind': () => 'в узле нужно ровно одно из choice, chance, field и end',
  unreachable: (name) => `в узел «${name}» нельзя попасть из начала`,
  'no-way-out': (name) => `тупик: из «${name}» нельзя дойти до конца`,
  'dead-end': (name) => `тупик: поход дошёл до «${name}», и все пути закрыты`,
  endless: (name) => `больше ${LIMITS.automaticSteps} автоматических шагов подряд, в «${name}»`,
});

interface ProblemsProps {
  problems: PackProblem[];
  /** Null where the problems keep the pack from being played. */
  onPlay: (() => void) | null;
  onClose: () => void;
}

export function ProblemsScreen({ problems, onPlay, onClose }: ProblemsProps) {
  const text = expeditionText.value;
  const footer = onPlay && <Button onClick={onPlay}>{text.playAnyway}</Button>;
  return (
    <Screen title={text.problems} footer={footer} onClose={onClose}>
      <ul class="pack-problems">
        {problems.map((problem) => (
          <li key={problem}>
            <b>{placeOf(problem)}:</b> {wordProblem(problem, problemText.value)}
          </li>
        ))}
      </ul>
    </Screen>
  );
}
