import type { FromGamePage } from '../../src/classics';
import { api } from '../shared/host';

export const send = (message: FromGamePage): void => api.postMessage(message);
