import { localized } from './language';

export const menuText = localized(
  {
    continue: 'Continue',
    daily: 'Daily field',
    dailyFresh: 'The same for everyone; one try counts',
    dailyTried: 'Tried today: now for practice',
    showcase: 'Showcase',
    help: 'How to play',
  },
  {
    continue: 'Продолжить',
    daily: 'Поле дня',
    dailyFresh: 'Одно на всех, в зачёт одна попытка',
    dailyTried: 'Попытка была: теперь тренировка',
    showcase: 'Витрина',
    help: 'Как играть',
  },
);

export const showcaseText = localized(
  {
    previous: 'Previous terrain',
    next: 'Next terrain',
    playHere: 'Play here',
    exit: 'Leave the showcase',
    needsWebGl: 'The showcase needs WebGL, which this browser does not offer.',
  },
  {
    previous: 'Предыдущий пейзаж',
    next: 'Следующий пейзаж',
    playHere: 'Играть здесь',
    exit: 'Выйти из витрины',
    needsWebGl: 'Для витрины нужен WebGL, а в этом браузере его нет.',
  },
);
