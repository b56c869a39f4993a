import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Editor } from '../../model/editor';

export const EditorContext = createContext<Editor | undefined>(undefined);

export function useEditor(): Editor {
  const editor = useContext(EditorContext);
  if (!editor) throw new Error('This component must be inside an EditorContext.');
  return editor;
}
