import type { Note } from '../terrains/note';
import { startVoice, type Voice } from './voice';

/** How far ahead notes are handed to the audio clock. The page may stall for this less a tick. */
export const LOOKAHEAD = 1.2;
/** For the score, and as many again for effects. */
const MAX_VOICES = 40;
const STEAL_FADE = 0.04;
/** How late a note may still be played. */
const LATEST = 0.06;

export interface VoicePool {
  play(notes: readonly Note[], from: number, output: AudioNode): void;
  /** Starts the notes that are coming due, and frees the voices that have ended. */
  advance(): void;
  /** Fades what sounds, and forgets what waits. */
  clear(seconds: number): void;
}

/** A capped set of voices. Notes wait as data until they are due, so a long effect is built piecemeal. */
export function createVoicePool(context: BaseAudioContext, noise: AudioBuffer): VoicePool {
  let waiting: { note: Note; start: number; output: AudioNode }[] = [];
  let sounding: Voice[] = [];
  let fading: Voice[] = [];

  function retire(voices: Voice[], seconds: number) {
    for (const voice of voices) voice.fade(seconds);
    fading.push(...voices);
  }

  function advance() {
    const now = context.currentTime;
    // Swept here because an `ended` listener would wake the main thread for every note.
    const lasts = (voice: Voice) => {
      if (voice.end < now) voice.disconnect();
      return voice.end >= now;
    };
    sounding = sounding.filter(lasts);
    fading = fading.filter(lasts);

    const due = waiting.filter(({ start }) => start < now + LOOKAHEAD);
    waiting = waiting.filter(({ start }) => start >= now + LOOKAHEAD);
    for (const { note, start, output } of due) {
      // A note that missed its moment is dropped, so that a stall never ends in a burst.
      if (start < now - LATEST) continue;
      if (sounding.length >= MAX_VOICES) retire(sounding.splice(0, 1), STEAL_FADE);
      // The clock runs on while voices are built, and an attack that lay in the past would be lost.
      sounding.push(startVoice(note, Math.max(start, context.currentTime + 0.005), output, noise));
    }
  }

  return {
    play(notes, from, output) {
      for (const note of notes) waiting.push({ note, start: from + (note.at ?? 0), output });
    },
    advance,
    clear(seconds) {
      waiting = [];
      retire(sounding.splice(0), seconds);
    },
  };
}
