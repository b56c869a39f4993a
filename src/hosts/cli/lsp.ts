import { createConnection } from 'vscode-languageserver/node';
import { serve } from '../../text';
import { FILES_BY_URI } from '../node/disk';

export const lsp = (): void => serve(createConnection(process.stdin, process.stdout), FILES_BY_URI);
