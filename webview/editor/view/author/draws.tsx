import type { JSX } from 'preact';
import type { Draw } from '../../../../src/features';
import { Button } from '../../../shared/toolkit';
import { useEditor } from '../common/editor-context';

export function Draws({ draws, seed }: { draws: readonly Draw[]; seed: number }): JSX.Element {
  const editor = useEditor();
  return (
    <>
      <div class="draws" role="group" aria-label="Sample draws" tabIndex={0}>
        <table>
          {draws.map(({ name, inputs, outputs }) => (
            <tbody key={name}>
              {[...inputs, ...outputs].map(([stream, values], index) => (
                <tr key={index} class={index < inputs.length ? '' : 'output'}>
                  <th scope="row">{stream}</th>
                  {values.map((value, step) => (
                    <td key={step}>{value}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          ))}
        </table>
      </div>
      <Button title="Changes the seed" onClick={() => editor.edits.setKey(['generate', 'seed'], seed + 1)}>
        Draw other tests
      </Button>
    </>
  );
}
