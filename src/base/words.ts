export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const plural = (count: number, noun: string): string => (count === 1 ? noun : `${noun}s`);

export const counted = (count: number, noun: string): string => `${grouped(count)} ${plural(count, noun)}`;

export function listed(items: readonly string[], conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1) ?? ''}`;
}

export const capitalised = (text: string): string => text.replace(/^./u, (letter) => letter.toUpperCase());

/** Users' text inside a message: on one line, short, and free of control characters. */
export const quoted = (text: string): string => JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);

/** XML has no way at all to write most control characters. */
export const escapedXml = (text: string): string =>
  text.replace(/[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu, ' ').replace(/[<>&"']/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** Users' text must not be able to steer the terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, ' ');

/** VS Code draws `$(name)` in a label as an icon. */
export const withoutIcons = (text: string): string => text.replaceAll('$(', '$\u200B(');
