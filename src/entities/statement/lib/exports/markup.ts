const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ' };

/** An ampersand that starts no entity stays as it is. */
export const unescapeMarkup = (text: string): string =>
  text.replace(/&(?:(amp|lt|gt|quot|apos|nbsp)|#(\d{1,6})|#x([\da-f]{1,5}));/gi, (_, name, decimal, hex) =>
    name ? (ENTITIES[name.toLowerCase()] ?? '') : String.fromCodePoint(decimal ? Number(decimal) : parseInt(hex, 16)),
  );

export interface Tag {
  /** Without its namespace. */
  name: string;
  isEnd: boolean;
  attributes: string;
  /** What follows it, up to the next tag. */
  text: string;
}

const TAG = /<(\/?)(?:\w{1,20}:)?([A-Za-z][\w.]{0,60})((?:[\s/][^<>]{0,2000})?)>/g;

/** The tags of XML or SGML in one pass, whether or not they are closed or nest properly. */
export function* tagsOf(markup: string): Generator<Tag> {
  let open: Tag | undefined;
  let end = 0;
  for (const match of markup.matchAll(TAG)) {
    if (open) yield { ...open, text: markup.slice(end, match.index) };
    open = { isEnd: match[1] === '/', name: match[2] ?? '', attributes: match[3] ?? '', text: '' };
    end = match.index + match[0].length;
  }
  if (open) yield { ...open, text: markup.slice(end) };
}

export function attributeOf({ attributes }: Tag, name: string): string | undefined {
  const match = new RegExp(`[\\s:]${name}=(?:"([^"]*)"|'([^']*)')`).exec(attributes);
  return match ? unescapeMarkup(match[1] ?? match[2] ?? '') : undefined;
}
