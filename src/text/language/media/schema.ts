import {
  ASSISTS,
  CATALOG,
  FORBIDDABLE,
  PORT_NAMES,
  PROPERTIES,
  SIZE_LIMITS,
  TILE_TYPES,
  VIEW_KINDS,
  type TileType,
} from '../../../model';
import { PUZZLE_SECTIONS } from '../../format/read/file';
import { fieldsOf, LATEST_FORMAT, SECTION_KEYS, TILE_KEYS, VIEW_KEYS, type Form, type Keys } from '../../format/read/keys';
import { PACK_KEYS } from '../../pack/keys';

type Schema = Readonly<Record<string, unknown>>;

const CELL = { type: 'string', pattern: '^-?\\d+,-?\\d+$' };
const PORT = { enum: PORT_NAMES };
const LABEL = { type: ['string', 'number'], maxLength: SIZE_LIMITS.labelLength };
const NOTE = { type: ['string', 'number'], maxLength: SIZE_LIMITS.noteLength };
const STREAM = { type: 'string', minLength: 1 };
const TITLED = { required: ['title'] };
const VIEW_RULES = {
  required: ['as'],
  if: { properties: { as: { const: 'picture' } } },
  then: { required: ['width'] },
  else: { not: { required: ['width'] } },
};

function schemaOf(form: Form, type?: TileType): Schema {
  switch (form.kind) {
    case 'text':
    case 'formula':
      return { type: ['string', 'number'] };
    case 'script':
      return { type: 'string' };
    case 'flag':
      return { type: 'boolean' };
    case 'number':
      return { type: 'number' };
    case 'integer': {
      const range = { type: 'integer', minimum: form.least, maximum: form.most };
      return form.orUnlimited ? { anyOf: [range, { const: 'unlimited' }] } : range;
    }
    case 'value':
      return { anyOf: [{ type: 'number' }, { enum: ['NA', null] }] };
    case 'cell':
      return CELL;
    case 'path':
      return { type: 'string', pattern: '\\.hexpuzzle$' };
    case 'type':
      return { const: type };
    case 'property':
      return { enum: FORBIDDABLE };
    case 'port':
      return PORT;
    case 'stream':
      return STREAM;
    case 'view':
      return { enum: VIEW_KINDS };
    case 'ports':
      return type === 'custom'
        ? { type: 'object', propertyNames: PORT, additionalProperties: STREAM }
        : { type: 'array', items: PORT, uniqueItems: true };
    case 'list':
      return { type: 'array', items: schemaOf(form.of) };
    case 'keys':
      return { ...mappingOf(form.keys), ...(form.keys === VIEW_KEYS && VIEW_RULES), ...('title' in form.keys && TITLED) };
    case 'streams':
      return { type: 'object', additionalProperties: schemaOf(form.of) };
    case 'label':
      return LABEL;
    case 'settings':
      return { type: 'object', propertyNames: { maxLength: LABEL.maxLength }, additionalProperties: { type: 'number' } };
    case 'notes':
      return { type: ['object', 'null'], propertyNames: CELL, additionalProperties: NOTE, maxProperties: SIZE_LIMITS.notes };
    case 'tiles':
      return { type: ['object', 'null'], propertyNames: CELL, additionalProperties: schemaOf({ kind: 'tile' }) };
    case 'tile':
      return { $ref: '#/definitions/tile' };
  }
}

function mappingOf(keys: Keys, type?: TileType): Schema {
  const properties = Object.entries(keys).map(([name, { help, form, default: initial, format }]) => [
    name,
    { description: format ? `${help} Needs format ${format}.` : help, ...schemaOf(form, type), default: initial },
  ]);
  return { type: 'object', properties: Object.fromEntries(properties), additionalProperties: false };
}

const tileOf = (type: TileType): Schema => ({
  if: { properties: { type: { const: type } }, required: ['type'] },
  then: {
    description: CATALOG[type].help,
    ...mappingOf(Object.fromEntries(fieldsOf(type).map((field) => [field, TILE_KEYS[field]])), type),
    required: ['type', ...CATALOG[type].properties.filter((name) => PROPERTIES[name].default === '')],
  },
});

export const jsonSchema = (): Schema => ({
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'Hexpuzzle file',
  description: `A puzzle, solution or part in a format up to ${LATEST_FORMAT}, in its clean spelling.`,
  ...mappingOf({
    ...SECTION_KEYS,
    format: { ...SECTION_KEYS.format, form: { ...SECTION_KEYS.format.form, most: LATEST_FORMAT } },
  }),
  dependencies: { puzzle: { propertyNames: { not: { enum: PUZZLE_SECTIONS } } } },
  definitions: {
    tile: {
      type: 'object',
      properties: { type: { description: TILE_KEYS.type.help, enum: TILE_TYPES } },
      required: ['type'],
      allOf: TILE_TYPES.map(tileOf),
    },
  },
});

export const packSchema = (): Schema => ({
  $schema: 'http://json-schema.org/draft-07/schema#',
  title: 'Hexpuzzle pack',
  description: 'Puzzles in an order, in chapters and acts, in the clean spelling.',
  ...mappingOf(PACK_KEYS),
  ...TITLED,
  allOf: [{ properties: { forbid: { type: 'array', items: { enum: ASSISTS } } } }],
});
