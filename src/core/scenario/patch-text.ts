import {
  applyEdits,
  createScanner,
  findNodeAtLocation,
  parseTree,
  visit,
  type Edit,
  type JSONPath,
  type Node,
} from 'jsonc-parser';
import { own, sameJson } from '../math/same-json';
import { isRecord } from '../model/json-schema';
import { withPlainSpaces } from '../reader/json-text';
import { formatJson } from './to-text';

// jsonc-parser's own `modify` reflows the lines that it touches, and drops the comments around what it removes.

interface Change {
  kind: 'replace' | 'insert' | 'remove';
  path: JSONPath;
  value?: unknown;
}

/** Each insertion or removal parses the text again, so a list with more of them is written afresh. */
const MOST_ITEMS_ONE_BY_ONE = 50;

function listChanges(before: unknown[], after: unknown[], path: JSONPath): Change[] {
  const growth = after.length - before.length;
  if (Math.abs(growth) > MOST_ITEMS_ONE_BY_ONE) return [{ kind: 'replace', path, value: after }];
  // Items that are the same from the end on stay; those before them pair up from the start.
  let paired = Math.min(before.length, after.length);
  while (paired > 0 && sameJson(before[paired - 1 + Math.max(0, -growth)], after[paired - 1 + Math.max(0, growth)]))
    paired--;
  return [
    ...after.slice(0, paired).flatMap((item, index) => changes(before[index], item, [...path, index])),
    ...Array.from({ length: Math.abs(growth) }, (_, k): Change =>
      growth > 0
        ? { kind: 'insert', path: [...path, paired + k], value: after[paired + k] }
        : { kind: 'remove', path: [...path, paired] },
    ),
  ];
}

function changes(before: unknown, after: unknown, path: JSONPath): Change[] {
  if (before === after) return [];
  if (before === undefined) return [{ kind: 'insert', path, value: after }];
  if (after === undefined) return [{ kind: 'remove', path }];
  if (Array.isArray(before) && Array.isArray(after)) return listChanges(before, after, path);
  if (!isRecord(before) || !isRecord(after)) return [{ kind: 'replace', path, value: after }];
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    changes(own(before, key), own(after, key), [...path, key]),
  );
}

const endOf = (node: Node): number => node.offset + node.length;
const lineStart = (text: string, offset: number): number => text.lastIndexOf('\n', offset - 1) + 1;
/** An array's item, or the whole property of an object's value. */
const memberOf = (node: Node): Node => (node.parent?.type === 'property' ? node.parent : node);

/** The space before a member that starts its line; undefined for one that does not. */
function indentOf(text: string, member: Node): string | undefined {
  const lead = text.slice(lineStart(text, member.offset), member.offset);
  return lead.trim() === '' ? lead : undefined;
}

function commaAfter(text: string, member: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(endOf(member));
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

function removal(text: string, member: Node): Edit[] {
  const siblings = member.parent!.children!;
  const previous = siblings[siblings.indexOf(member) - 1];
  const comma = commaAfter(text, member) ?? (previous && commaAfter(text, previous));
  const isAdjacent = comma === endOf(member);
  const end = endOf(member) + (isAdjacent ? 1 : 0);
  let start = member.offset;
  const endsItsLine = /^[ \t]*\r?\n/.test(text.slice(end, end + 200));
  // The line break before it goes only with the whole line, since it may be what ends a comment.
  if (endsItsLine || indentOf(text, member) === undefined) while (/\s/.test(text[start - 1])) start--;
  const commaEdits = comma === undefined || isAdjacent ? [] : [{ offset: comma, length: 1, content: '' }];
  return [{ offset: start, length: end - start, content: '' }, ...commaEdits];
}

function insertion(text: string, parent: Node, key: string | number, value: unknown): Edit[] {
  const members = parent.children ?? [];
  const at = (offset: number, content: string): Edit => ({ offset, length: 0, content });
  const written = (indent: string | undefined): string =>
    (typeof key === 'string' ? `${JSON.stringify(key)}: ` : '') + formatJson(value, indent);
  const previous = members[(typeof key === 'number' ? key : members.length) - 1];

  if (members.length === 0) {
    const outer = /^[ \t]*/.exec(text.slice(lineStart(text, parent.offset), parent.offset))![0];
    const isRows = typeof key === 'number' && isRecord(value) && parent.length === 2;
    return [
      at(parent.offset + 1, isRows ? `\n${outer}  ${written(`${outer}  `)}\n${outer}` : ` ${written(undefined)} `),
    ];
  }
  const indent = indentOf(text, previous ?? members[0]);
  const gap = indent === undefined ? ' ' : `\n${indent}`;
  if (!previous) return [at(members[0].offset, `${written(indent)},${gap}`)];

  // A comment at the end of a line stays with what it follows.
  const [rest, comma] =
    /^[ \t]*(,?)[ \t]*(?:\/\/.*|\/\*(?:(?!\*\/).)*\*\/[ \t]*)(?=\r?\n)/.exec(text.slice(endOf(previous))) ?? [];
  if (rest === undefined || indent === undefined) return [at(endOf(previous), `,${gap}${written(indent)}`)];
  return [at(endOf(previous), comma ? '' : ','), at(endOf(previous) + rest.length, `${gap}${written(indent)}${comma}`)];
}

function editsFor(text: string, root: Node, { kind, path, value }: Change): Edit[] {
  if (kind === 'insert') return insertion(text, findNodeAtLocation(root, path.slice(0, -1))!, path.at(-1)!, value);
  const node = findNodeAtLocation(root, path);
  // A key that the reader filled in with its default is not in the text.
  if (!node) return kind === 'remove' ? [] : editsFor(text, root, { kind: 'insert', path, value });
  if (kind === 'remove') return removal(text, memberOf(node));
  return [{ offset: node.offset, length: node.length, content: formatJson(value, indentOf(text, memberOf(node))) }];
}

function applyTogether(text: string, batch: Change[]): string {
  if (batch.length === 0) return text;
  const plain = withPlainSpaces(text);
  const root = parseTree(plain, [], { allowTrailingComma: true })!;
  const newline = text.includes('\r\n') ? '\r\n' : '\n';
  const edits = batch.flatMap((change) => editsFor(plain, root, change));
  return applyEdits(
    text,
    edits.map((edit) => ({ ...edit, content: edit.content.replaceAll('\n', newline) })),
  );
}

/** `text`, which reads as `before`, changed as little as possible so that it reads as `after`. Comments stay. */
export function patchText(text: string, before: unknown, after: unknown): string {
  const all = changes(before, after, []);
  const replaced = applyTogether(
    text,
    all.filter(({ kind }) => kind === 'replace'),
  );
  return all
    .filter(({ kind }) => kind !== 'replace')
    .reduce((patched, change) => applyTogether(patched, [change]), replaced);
}

export function commentsIn(text: string): string[] {
  const comments: string[] = [];
  visit(withPlainSpaces(text), { onComment: (at, length) => void comments.push(text.slice(at, at + length)) });
  return comments;
}
