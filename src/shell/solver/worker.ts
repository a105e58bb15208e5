import '../../polyfills';
import { type Job, runJob } from './jobs';

addEventListener('message', ({ data }: MessageEvent<Job>) => postMessage(runJob(data)));
