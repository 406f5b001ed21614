// A link's first part, by which one that was cut short or changed is known. See docs/playground.md.

const LEAD = "check=";

/** FNV-1a, of 32 bits. */
function hash(bytes: Uint8Array): number {
  return bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
}

/** The part that vouches for these decoded parts. Its length tells every cut, with no luck needed. */
export function checkOf(parts: readonly string[]): string {
  const covered = parts.filter((part) => !/^lang=(en|ko)$/.test(part)).sort();
  const bytes = new TextEncoder().encode(covered.join("&"));
  return `${LEAD}${bytes.length}-${hash(bytes).toString(36)}`;
}

/** Also true of a link that ends within the key itself. */
export const hasCheck = (parts: readonly string[]) =>
  parts.some((part) => part.startsWith(LEAD)) || LEAD.startsWith(parts.join("&") || "&");

/** The decoded parts that the check vouches for, or null. Some programs respell a space as '+'. */
export function checkedParts(parts: readonly string[]): string[] | null {
  for (const plus of ["+", " "]) {
    try {
      const decoded = parts.map((part) => decodeURIComponent(part.replaceAll("+", plus)));
      const others = decoded.filter((part) => !part.startsWith(LEAD));
      if (decoded.includes(checkOf(others))) return others;
    } catch {
      // A broken percent escape is damage too.
    }
  }
  return null;
}
