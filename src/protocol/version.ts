/** Raise it when the routes, the messages or the kit change shape: older pages are then told to reload. */
export const ONLINE_VERSION = 1;
