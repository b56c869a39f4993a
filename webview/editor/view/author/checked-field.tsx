import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { EditField, type EditFieldProps } from '../common/edit-field';
import { useEditor } from '../common/editor-context';

/** A field whose text only the host can judge. A refusal is shown under the field instead of on the board, until the text changes. */
export function CheckedField(props: EditFieldProps): JSX.Element {
  const editor = useEditor();
  const [check, setCheck] = useState<{ waiting?: true; refusal?: string }>({});
  const answered = check.waiting && !editor.edits.arePending.value;
  useEffect(() => {
    if (!answered) return;
    setCheck({ refusal: editor.notice.text.value });
    editor.notice.clear();
  }, [answered]);
  useEffect(() => setCheck({}), [props.value]);
  const clearOnEscape = ({ key }: KeyboardEvent): void => {
    if (key === 'Escape') setCheck({});
  };

  return (
    <div onKeyDownCapture={clearOnEscape} onInput={() => setCheck({})}>
      <EditField {...props} onSubmit={() => setCheck({ waiting: true })} />
      {check.refusal && (
        <p class="field-error" role="alert">
          {check.refusal}
        </p>
      )}
    </div>
  );
}
