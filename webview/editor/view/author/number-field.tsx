import type { JSX } from 'preact';
import { parseNumber, valueText, type Edit } from '../../../../src/model';
import { keyEdit } from '../../model/state/edits';
import { CheckedField } from './checked-field';

interface NumberProps {
  readonly label: string;
  readonly value: number;
  readonly setting: (number: number) => Edit;
}

export function NumberField({ label, value, setting }: NumberProps): JSX.Element {
  function editFor(text: string): Edit | string {
    const number = parseNumber(text);
    return typeof number === 'string' ? number : setting(number);
  }
  return <CheckedField label={label} value={valueText(value)} editFor={editFor} />;
}

/** For a key of `generate`. */
export const settingOf = (key: string) => (number: number) => keyEdit(['generate', key], number);
