import type { FromPage } from '../../src/classics';
import { api } from '../host';

export const send = (message: FromPage): void => api.postMessage(message);
