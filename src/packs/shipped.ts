import type { PackFile } from './pack';

const TEXTS = import.meta.glob<string>('./campaigns/*/*.yaml', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The unread files of each folder under campaigns/, by the folder's name. */
export const SHIPPED = new Map<string, PackFile[]>();

for (const [path, text] of Object.entries(TEXTS)) {
  const [folder = '', name = ''] = path.split('/').slice(-2);
  SHIPPED.set(folder, [...(SHIPPED.get(folder) ?? []), { name, text }]);
}
