import Encoding from 'encoding-japanese';

/** The detector's answers as `TextDecoder` spells them. */
const LABELS: Record<string, string> = { UTF16LE: 'utf-16le', UTF16BE: 'utf-16be' };

/** The detector sees only these when asked about UTF-16, since a stray zero further on would convince it. */
export const ENCODING_CLUE_BYTES = 2;

/** The label of a file that is in UTF-16, or false. */
export function utf16Of(bytes: Uint8Array): string | false {
  const found = Encoding.detect(bytes.subarray(0, ENCODING_CLUE_BYTES), ['UTF16LE', 'UTF16BE']);
  return found && LABELS[found];
}

/** Bytes that are not UTF-8 throughout are Windows-1252, in which any byte has a meaning. */
function decodeNarrow(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    // Some versions of Node read Windows-1252 as Latin-1, losing € and curly quotes, unless it is streamed.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}

/** Works slice by slice, because one `replace` holds all its matches at once, and a file may have millions. */
function withLineFeeds(text: string): string {
  if (!text.includes('\r')) return text;
  return text.replace(/[^]{1,65536}(\r?\n)?/g, (slice) => slice.split(/\r\r\n|\r\n?/).join('\n'));
}

/** The text of a file however it was saved (UTF-8, UTF-16, Windows-1252), with no byte-order mark and "\n" line ends. */
export function decodeText(bytes: Uint8Array, utf16: string | false = utf16Of(bytes)): string {
  const text = utf16 ? new TextDecoder(utf16).decode(bytes) : decodeNarrow(bytes);
  return withLineFeeds(text.replace(/^\uFEFF+/, ''));
}
