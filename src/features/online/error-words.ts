import type { ApiError } from '../../protocol/api';
import { words } from '../../ui/words';

export function apiErrorText({ code, retrySeconds = 60 }: ApiError): string {
  if (code === 'outdated') return words.value.online.outdated;
  if (code === 'too-often') return words.value.apiErrors.tooOften(Math.max(1, Math.ceil(retrySeconds / 60)));
  return words.value.apiErrors[code === 'bad-request' || code === 'no-route' ? 'failed' : code];
}
