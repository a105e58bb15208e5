import type { PackFile } from './pack';

const TEXTS = import.meta.glob<string>('./campaigns/*/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The unread files of each folder under campaigns/, by the folder's name. */
export const SHIPPED = Object.entries(TEXTS).reduce((folders, [path, text]) => {
  const [folder = '', name = ''] = path.split('/').slice(-2);
  return folders.set(folder, [...(folders.get(folder) ?? []), { name, text }]);
}, new Map<string, PackFile[]>());
