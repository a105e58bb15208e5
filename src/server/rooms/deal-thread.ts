import { parentPort } from 'node:worker_threads';
import type { Terms } from '../../protocol/protocol';
import { deal, secureRandom } from './deal';

parentPort?.on('message', (terms: Terms) => parentPort?.postMessage(deal(terms, secureRandom)));
