import type { JSX } from 'preact';
import { grouped } from '../../../../src/base';
import { MOST_STEPS_COMPARED, type InputView } from '../../../../src/features';
import { isInteger, isValid, parseStream, type Edit, type Json, type PuzzleEdit } from '../../../../src/model';
import type { BoardView } from '../../../../src/protocol';
import { Icon } from '../../../shared/icon';
import { Button, Choice } from '../../../shared/toolkit';
import type { Editor } from '../../model/editor';
import { keyEdit } from '../../model/state/edits';
import { useEditor } from '../common/editor-context';
import { CheckedField } from './checked-field';
import { Draws } from './draws';
import { NewStreams, Removable, streamJson } from './fields';
import { NumberField, settingOf } from './number-field';
import { AddScript, ScriptForm } from './script-form';

const DIGITS = { min: 0, max: 9 };
const KINDS = [
  ['integers', 'Integers'],
  ['floats', 'Floats'],
  ['list', 'One of a list'],
] as const;

/** Something valid to start from: a copy of the first input, if a formula can name that. */
const firstFormula = (input = ''): string => (/^[A-Za-z_]\w*$/.test(input) ? `${input}[i]` : 'i');

/** Each input is drawn from the range that it has in the chosen test. */
function addGenerate(editor: Editor, { testStreams }: BoardView): void {
  const rangeOf = (name: string): Record<string, number | boolean> => {
    const values = editor.run.test.value?.inputs.find((input) => input.name === name)?.values.filter(isValid);
    const sorted = values?.toSorted();
    const min = sorted?.at(0);
    const max = sorted?.at(-1);
    if (min === undefined || max === undefined || min === max) return DIGITS;
    return { min, max, ...(!values?.every(isInteger) && { whole: false }) };
  };
  const inputs = testStreams.in.length > 0 ? testStreams.in : ['A'];
  const outputs = testStreams.out.length > 0 ? testStreams.out : ['X'];
  editor.edits.setKey(['generate'], {
    inputs: Object.fromEntries(inputs.map((name) => [name, rangeOf(name)])),
    outputs: Object.fromEntries(outputs.map((name) => [name, firstFormula(inputs[0])])),
  });
}

function InputFields({ input: { name, gaps, values } }: { input: InputView }): JSX.Element {
  const editor = useEditor();
  const path = ['generate', 'inputs', name];
  const { min, max, whole } = typeof values === 'string' ? { ...DIGITS, whole: true } : values;
  const drawing = (drawn: Record<string, Json>): PuzzleEdit => keyEdit(path, { ...drawn, ...(gaps > 0 && { gaps }) });
  const drawsByKind = {
    integers: { min: Math.floor(min), max: Math.ceil(max) },
    floats: { min, max, whole: false },
    list: { oneOf: [min, max] },
  };
  /** One end pushes the other along, so that they can be typed in either order. */
  const settingEnd = (end: 'min' | 'max') => (number: number) =>
    (end === 'min' ? number > max : number < min)
      ? drawing({ min: number, max: number, ...(!whole && { whole }) })
      : keyEdit([...path, end], number);
  function listEdit(text: string): Edit | string {
    const list = parseStream(text, 'in');
    return typeof list === 'string' ? list : keyEdit([...path, 'oneOf'], streamJson(list));
  }
  return (
    <>
      <Removable label={`generated input ${name}`} path={path}>
        <Choice
          label={`${name} draws`}
          value={typeof values === 'string' ? 'list' : whole ? 'integers' : 'floats'}
          options={KINDS}
          onChange={(kind: keyof typeof drawsByKind) => editor.edits.editPuzzle(drawing(drawsByKind[kind]))}
        />
      </Removable>
      {typeof values === 'string' && <CheckedField label={`${name} list`} value={values} editFor={listEdit} />}
      <div class="trio">
        {typeof values !== 'string' && <NumberField label={`${name} from`} value={min} setting={settingEnd('min')} />}
        {typeof values !== 'string' && <NumberField label={`${name} to`} value={max} setting={settingEnd('max')} />}
        <NumberField label={`${name} gaps`} value={gaps} setting={(chance) => keyEdit([...path, 'gaps'], chance || null)} />
      </div>
    </>
  );
}

/** Shown beside the listed tests too, since either side may be the wrong one. */
export function Disagreements({ view: { generate } }: { view: BoardView }): JSX.Element | null {
  const editor = useEditor();
  if (typeof generate !== 'object' || (generate.complete && generate.disagreements.length === 0)) return null;
  return (
    <div class="disagreements" role="group" aria-label="Disagreements" aria-live="polite">
      {generate.disagreements.map(({ test: index, message }) => (
        <div key={index} class="problem">
          <Icon name="warning" />
          <span>{message}</span>
          {index !== editor.run.test.value?.index && (
            <Button label="Show that test" onClick={() => editor.host.send({ kind: 'chooseTest', test: index })}>
              Show
            </Button>
          )}
        </div>
      ))}
      {!generate.complete && (
        <p class="aside">Listed tests are compared with the formulas for their first {grouped(MOST_STEPS_COMPARED)} values.</p>
      )}
    </div>
  );
}

export function GenerateForm({ view }: { view: BoardView }): JSX.Element {
  const editor = useEditor();
  const { generate } = view;
  if (view.script) return <ScriptForm view={view.script} />;
  if (generate === 'has errors') return <p class="aside">The text of generate has an error. Mend it there to edit it here.</p>;
  if (!generate) {
    return (
      <>
        <p class="aside">Random inputs, with a formula for each output, keep a solution from hard-coding the listed answers.</p>
        <Button onClick={() => addGenerate(editor, view)}>Add generated tests</Button>
        <AddScript view={view} />
      </>
    );
  }
  const { inputs, outputs } = generate;
  return (
    <>
      {inputs.map((input) => (
        <InputFields key={input.name} input={input} />
      ))}
      {outputs.map(({ name, formula }) => (
        <Removable key={name} label={`generated output ${name}`} path={['generate', 'outputs', name]}>
          <CheckedField
            label={`${name} formula`}
            rows={2}
            value={formula}
            editFor={(text) =>
              text.trim()
                ? keyEdit(['generate', 'outputs', name], text.trim().replace(/\s+/g, ' '))
                : 'An output needs a formula.'
            }
          />
        </Removable>
      ))}
      <p class="aside">
        A formula gives the value at step i, or NA for none, as in <code>A[i] &gt; 0 ? A[i] : NA</code>. Gaps is the chance, from
        0 to 1, that an input is NA.
      </p>
      <Disagreements view={view} />
      <Draws draws={generate.draws} seed={generate.seed} />
      <div class="trio">
        <NumberField label="Tests" setting={settingOf('count')} value={generate.count} />
        <NumberField label="Steps" setting={settingOf('length')} value={generate.length} />
        <NumberField label="Seed" setting={settingOf('seed')} value={generate.seed} />
      </div>
      <NewStreams
        verb="Generate"
        streams={{ in: inputs, out: outputs }}
        adding={(direction, name) =>
          keyEdit(['generate', `${direction}puts`, name], direction === 'in' ? DIGITS : firstFormula(inputs[0]?.name))
        }
      />
      <Button onClick={() => editor.edits.setKey(['generate'], null)}>Remove generated tests</Button>
    </>
  );
}
