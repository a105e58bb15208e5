import { useEffect, useState } from 'preact/hooks';
import type { QueueLength } from '../../protocol/routes';
import { useShell } from '../../shell/shell';
import type { ApiClient } from './api-client';

const POLL_MS = 3000;

/** Who is waiting for what, for as long as it is in sight. Undefined at first, and null while the server cannot say. */
export function useQueues(api: ApiClient): QueueLength[] | null | undefined {
  const isHidden = useShell().isPageHidden.value;
  const [queues, setQueues] = useState<QueueLength[] | null>();
  useEffect(() => {
    if (isHidden) return;
    let timer = 0;
    let isStopped = false;
    async function ask(): Promise<void> {
      const answer = await api.call('queues', {});
      if (isStopped) return;
      setQueues(answer.ok ? answer.value.queues : null);
      timer = window.setTimeout(() => void ask(), POLL_MS);
    }
    void ask();
    return () => {
      isStopped = true;
      clearTimeout(timer);
    };
  }, [api, isHidden]);
  return queues;
}
