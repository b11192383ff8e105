import { format, resolveConfig } from 'prettier';
import { sameJson } from '../../src/core/math/same-json';
import { choicesOf, fieldsOf, formsOf, memberOf, tagOf } from '../../src/core/model/json-schema';
import type { JsonSchema } from '../../src/core/model/json-schema';
import { capitalised } from '../../src/core/model/text';
import { allowedBy } from '../../src/core/reader/wording';
import { jsonSchemaOf } from '../../src/core/scenario/schema';
import { SPORT_NAMES } from '../../src/core/sports';

export const SCENARIO_PAGE = 'docs/scenario.md';
const MARKER = '<!-- `npm run docs` writes the rest of this page from the schema. -->';

const code = (text: unknown): string => `\`${String(text)}\``;
const cell = (text: string): string => text.replace(/[|*_<]/g, '\\$&');
const letters = (text: string): string => text.toLowerCase().replace(/\W/g, '');

interface Row {
  key: string;
  takes: string;
  meaning: string;
}

/** Neighbours that differ only in their key share a row. */
function table(rows: Row[]): string {
  const merged: Row[] = [];
  for (const row of rows) {
    const last = merged.at(-1);
    if (last?.takes === row.takes && last.meaning === row.meaning) last.key += `, ${row.key}`;
    else merged.push({ ...row });
  }
  const lines = merged.map(({ key, takes, meaning }) => `| ${key} | ${takes} | ${meaning} |`);
  return ['| Key | Takes | Meaning |', '| - | - | - |', ...lines].join('\n');
}

/** The reader's wording, cut to fit a table. */
const BRIEFER: [RegExp, string][] = [
  [/text of 1 to 64 characters/g, 'id'],
  [/(text|list) of at most (\w+) \w+/g, '$1 ≤ $2'],
  [/a list of (\d) numbers/g, '$1 numbers'],
  [/an object with \w+((, | and )(?!an )\w+)*/g, 'object'],
  [/object(, | or )object/g, 'object'],
  [/a number from -(\S+) to \1$/, '±$1'],
  [/a whole number from/g, 'integer'],
  [/a number from |\ban? /g, ''],
  [/true or false/, 'boolean'],
];

function takes(field: JsonSchema): string {
  const allowed = BRIEFER.reduce((text, [long, short]) => text.replace(long, short), allowedBy(field));
  return cell(field.unit ? `${allowed}${field.type === 'array' ? ', in' : ''} ${field.unit}` : allowed);
}

/** The title leads where it says more than the key and the description do. */
function meaning(key: string, { title = '', description = '' }: JsonSchema): string {
  const known = letters(`id its own ${key} ${description}`);
  const addsNothing = title.split(' ').every((word) => known.includes(letters(word)));
  return cell((addsNothing ? '' : `${title}. `) + description.replace(/ Unit: [^.]*\./, ''));
}

/** The object forms that a field takes, itself or as the members of a list or a map. */
function objectsIn(field: JsonSchema, suffix: string = ''): { suffix: string; form: JsonSchema }[] {
  return formsOf(field).flatMap((form) => {
    if (form.properties) return { suffix, form };
    const member = memberOf(form, form.type === 'array' ? 0 : 'any');
    return member ? objectsIn(member, suffix + (form.type === 'array' ? '[]' : '.ID')) : [];
  });
}

/** Describes each object once, and refers to that where it comes again. */
class Reference {
  readonly blocks: string[] = [];
  private readonly described: { path: string; forms: JsonSchema[] }[] = [];

  /** A table of the top-level keys, and one for all that lies under each. */
  describe(heading: string, root: JsonSchema, keys: string[]): void {
    const parts = keys.map((key) => ({ key, ...this.field(key, '', fieldsOf(root)[key], root.required) }));
    this.blocks.push(`## ${heading}`, table(parts.map(({ row }) => row)));
    for (const { key, inner } of parts) if (inner.length > 0) this.blocks.push(`### ${code(key)}`, table(inner));
  }

  private field(key: string, parent: string, field: JsonSchema, required: string[] = []): { row: Row; inner: Row[] } {
    const path = parent + key;
    const name = code(path.replace(/^\w+(\[]|\.ID)?\./, ''));
    const row = {
      key: required.includes(key) ? `**${name}**` : name,
      takes: takes(field),
      meaning: meaning(key, field),
    };
    const objects = objectsIn(field);
    if (objects.length === 0) return { row, inner: [] };
    const [{ suffix }] = objects;
    const forms = objects.filter((object) => object.suffix === suffix).map(({ form }) => form);
    const same = this.described.find((known) => sameJson(known.forms.map(fieldsOf), forms.map(fieldsOf)));
    if (!same) {
      this.described.push({ path, forms });
      return { row, inner: this.members(forms, `${path}${suffix}.`) };
    }
    const where = same.path === path ? 'in billiards' : code(same.path);
    return {
      row: row.meaning.includes('same form')
        ? row
        : { ...row, takes: `${row.takes}, ${suffix ? 'each ' : ''}as ${where}` },
      inner: [],
    };
  }

  /** The keys of all forms. One that only some kinds have is marked with those. */
  private members(forms: JsonSchema[], parent: string): Row[] {
    const tag = tagOf(forms);
    const kindOf = (form: JsonSchema): unknown => choicesOf(fieldsOf(form)[tag!])[0];
    const keys = [...new Set(forms.flatMap((form) => Object.keys(fieldsOf(form))))];
    return keys.flatMap((key) => {
      if (key === tag)
        return tag === 'model' ? [] : this.field(key, parent, { enum: forms.map(kindOf) as string[] }, [key]).row;
      const owners = forms.filter((form) => key in fieldsOf(form));
      const isRequired = (tag ? owners : forms).every((form) => form.required?.includes(key));
      const { row, inner } = this.field(key, parent, fieldsOf(owners[0])[key], isRequired ? [key] : []);
      if (tag && owners.length < forms.length) row.key += ` (${owners.map(kindOf).join(', ')})`;
      return [row, ...inner];
    });
  }
}

function reference(): string {
  const [first, ...others] = SPORT_NAMES.map(jsonSchemaOf);
  const keysOf = (schema: JsonSchema): string[] => Object.keys(fieldsOf(schema));
  const isShared = (key: string): boolean =>
    others.every((other) => sameJson(fieldsOf(other)[key], fieldsOf(first)[key]));
  const page = new Reference();
  page.describe('In every scenario', first, keysOf(first).filter(isShared));
  for (const sport of SPORT_NAMES) {
    const schema = jsonSchemaOf(sport);
    page.describe(
      capitalised(sport),
      schema,
      keysOf(schema).filter((key) => !isShared(key)),
    );
  }
  return page.blocks.join('\n\n');
}

/** The page with its reference written afresh. What stands above the marker is kept. */
export async function withCurrentReference(page: string): Promise<string> {
  const text = `${page.split(MARKER)[0]}${MARKER}\n\n${reference()}\n`;
  return format(text, { ...(await resolveConfig(SCENARIO_PAGE)), filepath: SCENARIO_PAGE });
}
