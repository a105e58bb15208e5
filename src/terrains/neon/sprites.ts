// What stands both on the field and in the land behind it.
export const PINK = '#ff3cbc';
export const CYAN = '#34ecff';
export const LEMON = '#fff04a';
