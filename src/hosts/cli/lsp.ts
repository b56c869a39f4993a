import { createConnection } from 'vscode-languageserver/node';
import { serve } from '../../text';
import { DISK_BY_URI } from '../node/disk';

export const lsp = (): void => serve(createConnection(process.stdin, process.stdout), DISK_BY_URI);
