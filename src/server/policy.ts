import { createHash } from 'node:crypto';

function hashesOf(page: string, tag: 'script' | 'style'): string {
  // Each match runs to its own closing tag, so a tag's name within a script is passed over.
  const blocks = [...page.matchAll(/<(script|style)\b[^>]*>(.*?)<\/\1>/gs)].filter(
    ([, name]) => name === tag,
  );
  const hashOf = (text: string) => createHash('sha256').update(text.replace(/\r\n?/g, '\n')).digest('base64');
  return blocks.map(([, , text = '']) => ` 'sha256-${hashOf(text)}'`).join('');
}

/** The content security policy for a page: its own inline blocks by hash, and nothing from elsewhere. */
export function policyOf(page: string): string {
  return [
    "default-src 'none'",
    `script-src 'self'${hashesOf(page, 'script')}`,
    `style-src 'self'${hashesOf(page, 'style')}`,
    "worker-src 'self' blob:",
    "connect-src 'self'",
    "manifest-src 'self'",
    "img-src 'self' data:",
    "font-src 'self' data:",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}
