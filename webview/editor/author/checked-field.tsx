import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isAhead } from '../editing';
import { EditField, type EditFieldProps } from '../panels/edit-field';
import { notice } from '../state';

/** A field whose text only the host can judge. Its refusal moves from the board to the field, and stays while the text does. */
export function CheckedField(props: EditFieldProps): JSX.Element {
  const [check, setCheck] = useState<{ waiting?: true; refusal?: string }>({});
  const answered = check.waiting && !isAhead.value;
  useEffect(() => {
    if (!answered) return;
    setCheck({ refusal: notice.value });
    notice.value = '';
  }, [answered]);
  useEffect(() => setCheck({}), [props.value]);

  return (
    <div onKeyDownCapture={({ key }) => key === 'Escape' && setCheck({})} onInput={() => setCheck({})}>
      <EditField {...props} onSubmit={() => setCheck({ waiting: true })} />
      {check.refusal && (
        <p class="field-error" role="alert">
          {check.refusal}
        </p>
      )}
    </div>
  );
}
