import { localized } from './language';

export const benchText = localized(
  {
    title: 'Speed test',
    left: (seconds: number) => `Speed test: ${seconds} s left. Leave the screen alone.`,
    note: 'Milliseconds between frames in a scripted Extreme game. On a 60 Hz screen, 17 is perfect. Nothing is sent anywhere.',
    median: 'Median',
    worst: 'Worst',
    frames: 'Frames',
    gpu: 'Graphics',
    quality: 'Quality',
    report: 'The result as text',
    needsWebGl: 'The speed test needs WebGL, which this browser does not offer.',
  },
  {
    title: 'Тест скорости',
    left: (seconds) => `Тест скорости: ещё ${seconds} с. Не трогайте экран.`,
    note: 'Миллисекунды между кадрами в партии «Экстрим» по сценарию. Для экрана 60 Гц идеал — 17. Данные никуда не отправляются.',
    median: 'Медиана',
    worst: 'Худший',
    frames: 'Кадры',
    gpu: 'Графика',
    quality: 'Качество',
    report: 'Результат текстом',
    needsWebGl: 'Для теста скорости нужен WebGL, а в этом браузере его нет.',
  },
);
