/** Raise it when the routes or the messages change shape: older pages are then told to reload. */
export const ONLINE_VERSION = 1;
