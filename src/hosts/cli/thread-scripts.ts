import { once } from 'node:events';
import { MessageChannel, type MessagePort } from 'node:worker_threads';
import { Scripts, type ScriptJob, type ScriptOutcome } from '../../text';
import { SCRIPTS } from './files';

/** Gives the port for a further thread, whose scripts this thread then runs: each once for all. */
export function serveScripts(): MessagePort {
  const { port1, port2 } = new MessageChannel();
  port1.on('message', (job: ScriptJob) => void SCRIPTS.outcomeOf(job).then((outcome) => port1.postMessage(outcome)));
  port1.unref();
  return port2;
}

/** For a thread that asks for one script at a time. */
export const scriptsThrough = (port: MessagePort): Scripts =>
  new Scripts(async (job) => {
    port.postMessage(job);
    const [outcome] = (await once(port, 'message')) as [ScriptOutcome];
    return outcome;
  });
