// What the library says to people: its catalogue of messages, and its pictures.
import { languages } from "./abi.gen.js";
import { InputError } from "./errors.js";
import { toText } from "./input.js";
import { c, type Fields, type Pointer, textAt } from "./native.js";
import { type Scope, scoped } from "./scope.js";
import type { Language } from "./types.js";

interface Wording {
  language?: string;
  title?: string;
  caption?: string;
}

/** @internal */
export function toLanguage(tag: unknown = "en"): Language {
  const [code] = toText(tag, "the language")
    .toLowerCase()
    .split(/[-_.@]/);
  return languages.find((known) => known === code) ?? "en";
}

/** @internal */
export const languageCode = (scope: Scope, tag: unknown) => scope.text(toLanguage(tag), "language");

/**
 * A draw_scene with its words.
 * @internal
 */
export function toScene(scope: Scope, fields: Fields<"draw_scene">, words: Wording): Pointer {
  return scope.struct("draw_scene", {
    ...fields,
    language: c.hop_language_named(languageCode(scope, words.language)),
    title: scope.text(words.title, "the title"),
    caption: scope.text(words.caption, "the caption"),
  });
}

/** @internal */
export function drawSvg(scope: Scope, fields: Fields<"draw_scene">, words: Wording): string {
  const scene = toScene(scope, fields, words);
  return scope.written((out) => c.draw_svg(scene, out));
}

/**
 * Says a message of the project's catalogue, such as a piece's name, in a language. Each %s of the
 * English takes one of `values`. What the catalogue lacks stays English.
 */
export function translate(language: string, english: string, ...values: string[]): string {
  const conversions = toText(english, "a message").replaceAll("%%", "").match(/%.?/gs) ?? [];
  if (conversions.length > values.length || conversions.some((found) => found !== "%s")) {
    throw new InputError("a message may have only %% and, for each of its values, %s");
  }
  return scoped((scope) => {
    const catalogue = c.hop_language_named(languageCode(scope, language));
    const format = scope.text(english, "a message");
    // A va_list is the address of the arguments.
    const list = scope.bytes(
      Uint32Array.from(values, (value) => scope.text(`${value}`, "a value")),
    );
    return scope.written((out) => c.hop_say_list(out, catalogue, format, list));
  });
}

/** Of the library, such as "1.1.0". */
export const version = (): string => textAt(c.hop_version());
