import type { FromPage } from '../../src/classics';
import { api } from '../shared/host';

export const send = (message: FromPage): void => api.postMessage(message);
