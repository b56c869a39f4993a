import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isAhead } from '../editing';
import { TextField } from '../panels/toolkit';
import { notice } from '../state';

/** A field whose text only the host can judge. Its refusal moves from the board to the field, and stays while the text does. */
export function CheckedField({ onCommit, ...props }: Parameters<typeof TextField>[0]): JSX.Element {
  const [check, setCheck] = useState<{ waiting?: true; refusal?: string }>({});
  const answered = check.waiting && !isAhead.value;
  useEffect(() => {
    if (!answered) return;
    setCheck({ refusal: notice.value });
    notice.value = '';
  }, [answered]);
  useEffect(() => setCheck({}), [props.value]);

  function commit(text: string): string | undefined {
    const refusal = onCommit(text);
    setCheck(refusal ? {} : { waiting: true });
    return refusal;
  }
  return (
    <div onKeyDownCapture={({ key }) => key === 'Escape' && setCheck({})}>
      <TextField {...props} onCommit={commit} />
      {check.refusal && (
        <p class="field-error" role="alert">
          {check.refusal}
        </p>
      )}
    </div>
  );
}
