import type { JSX } from 'preact';
import type { Edit } from '../../../../src/model';
import { TextField, type TextFieldProps } from '../../../shared/toolkit';
import { useEditor } from './editor-context';

export interface EditFieldProps extends Omit<TextFieldProps, 'onCommit'> {
  /** What a text does to the file, or why it is refused. */
  readonly editFor: (text: string) => Edit | string;
  readonly onSubmit?: () => void;
}

/** A text field that edits the file. */
export function EditField({ editFor, onSubmit, onDraft, ...props }: EditFieldProps): JSX.Element {
  const editor = useEditor();
  function commit(text: string): string | undefined {
    const edit = editFor(text);
    if (typeof edit === 'string') return edit;
    editor.edits.submit(edit);
    onSubmit?.();
    return undefined;
  }
  /** While the text is refused, the draft stays what it was when the text last made sense. */
  function keep(text: string | undefined): void {
    const edit = text === undefined ? undefined : editFor(text);
    if (typeof edit !== 'string') editor.draft.set(edit);
    onDraft?.(text);
  }
  return <TextField {...props} onCommit={commit} onDraft={keep} />;
}
