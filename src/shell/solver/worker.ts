import '../../polyfills';
import { runJob, type SolverJob } from './jobs';

addEventListener('message', ({ data }: MessageEvent<SolverJob>) => postMessage(runJob(data)));
