// Plain notes in storage, by which the start knows what to go back to before any of the feature has loaded.

/** Stored while this browser has a seat in a room. */
export const SEAT_KEY = 'iso-mines:seat';
/** Stored while a duel with the bot has the stage. */
export const BOT_SHOWN_KEY = 'iso-mines:bot-duel-shown';
/** In the tab's notes: the code of an invitation that has been opened, and neither taken up nor turned down. */
export const INVITATION_KEY = 'iso-mines:invitation';
/** In the tab's notes: the queue that the player waits in. */
export const QUEUE_KEY = 'iso-mines:queue';
