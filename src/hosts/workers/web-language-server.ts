import { BrowserMessageReader, BrowserMessageWriter, createConnection } from 'vscode-languageserver/browser';
import { serveLanguage } from '../../text';

const scope = self as DedicatedWorkerGlobalScope;
serveLanguage(createConnection(new BrowserMessageReader(scope), new BrowserMessageWriter(scope)));
