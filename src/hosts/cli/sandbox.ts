import { inflateSync } from 'node:zlib';
import { sandboxThread } from '../node/start-sandbox';
import { inWorkers } from '../workers/sandbox/pool';

/** The build puts the sandbox's bundle here, deflated and in base 64, so that the command stays one file. */
declare const PACKED_SANDBOX: string;

export const runScript = inWorkers(sandboxThread(() => inflateSync(Buffer.from(PACKED_SANDBOX, 'base64')).toString()));
