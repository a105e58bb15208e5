import { parentPort } from 'node:worker_threads';
import type { RoomOptions } from '../../protocol/messages';
import { generateFields } from '../../solver/match-fields';
import { secureRandom } from './fields';

parentPort?.on('message', (options: RoomOptions) =>
  parentPort?.postMessage(generateFields(options, secureRandom)),
);
