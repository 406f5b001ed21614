// The board's colours, read from styles/theme.css.

const NAMES = [
  "card",
  "faint",
  "edge",
  "accent",
  "light-square",
  "dark-square",
  "blocker",
  "route",
  "halo",
  "hazard",
] as const;
const HEAT_STOPS = 5;
export const HEAT_LEVELS = 256;

export type Palette = Record<(typeof NAMES)[number], string> & {
  /** Pixels for each level of heat, from the nearest squares to the farthest. */
  readonly heat: Uint32Array;
};

const channels = (colour: string) =>
  [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));

const pack = (rgb: number[]) => new Uint32Array(Uint8ClampedArray.of(...rgb, 255).buffer)[0] ?? 0;

function mix(a: number[], b: number[], share: number): number[] {
  return a.map((value, i) => value + ((b[i] ?? 0) - value) * share);
}

/** A colour as one element of an ImageData. */
export const pixelOf = (colour: string) => pack(channels(colour));

const unpack = (pixel: number) => [...new Uint8Array(Uint32Array.of(pixel).buffer, 0, 3)];

export const faded = (pixel: number, toward: string) =>
  pack(mix(unpack(pixel), channels(toward), 0.6));

/** Black or white, whichever reads better on the pixel. */
export function inkOn(pixel: number): string {
  const [red = 0, green = 0, blue = 0] = unpack(pixel);
  return 0.3 * red + 0.59 * green + 0.11 * blue > 118 ? "#000000" : "#ffffff";
}

export function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  function colour(name: string): string {
    const hex = style.getPropertyValue(`--${name}`).trim();
    return hex.length === 4 ? hex.replace(/\w/g, "$&$&") : hex;
  }
  const heat = new Uint32Array(HEAT_LEVELS).map((_, level) => {
    const place = (level / (HEAT_LEVELS - 1)) * (HEAT_STOPS - 1);
    const stop = Math.min(Math.floor(place), HEAT_STOPS - 2);
    const [near, far] = [colour(`heat-${stop}`), colour(`heat-${stop + 1}`)];
    return pack(mix(channels(near), channels(far), place - stop));
  });
  return { ...Object.fromEntries(NAMES.map((name) => [name, colour(name)])), heat } as Palette;
}
