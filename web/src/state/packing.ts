// A link's `cells`: two bits a square, compressed with zlib, in base64url. See docs/playground.md.

const shiftOf = (index: number) => 6 - 2 * (index % 4);

/** The bytes of a zlib stream that is written in base64. */
export function inflate(base64: string): ReadableStream<Uint8Array> {
  const bytes = Uint8Array.from(atob(base64), (char) => char.charCodeAt(0));
  return new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
}

export async function packCells(cells: Uint8Array): Promise<string> {
  const packed = new Uint8Array(Math.ceil(cells.length / 4));
  cells.forEach((cell, i) => {
    packed[i >> 2] = (packed[i >> 2] ?? 0) | (cell << shiftOf(i));
  });
  const stream = new Blob([packed]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Rejects unless the text holds exactly `count` squares; it never inflates much more. */
export async function unpackCells(text: string, count: number): Promise<Uint8Array> {
  const stream = inflate(text.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Uint8Array(Math.ceil(count / 4));
  let size = 0;
  await stream.pipeTo(
    new WritableStream({
      write(chunk: Uint8Array) {
        packed.set(chunk, size); // throws past the end
        size += chunk.length;
      },
    }),
  );
  if (size < packed.length) throw new RangeError("too few squares");
  return new Uint8Array(count).map((_, i) => ((packed[i >> 2] ?? 0) >> shiftOf(i)) & 3);
}
