/** A walk through the XML parts of a workbook. */

import { Parser } from "saxen";

export type Attributes = Record<string, string | undefined>;

export interface Visitor {
  open?: (tag: string, attributes: () => Attributes) => void;
  /** `text` is what stands just before the closing tag. */
  close?: (tag: string, text: string) => void;
}

const withoutPrefix = (name: string) => name.slice(name.indexOf(":") + 1);

/** Tags and attributes lose their namespace prefixes, which each program chooses for itself. An absent part is "". */
export function walk(xml: string, { open, close }: Visitor): void {
  const parser = new Parser();
  let text = "";
  parser.on("openTag", (tag, attributes, decode) => {
    text = "";
    open?.(withoutPrefix(tag), () => {
      const [given, plain] = [attributes(), {} as Attributes];
      for (const name in given) plain[withoutPrefix(name)] = decode(given[name]);
      return plain;
    });
  });
  parser.on("text", (piece, decode) => {
    text += decode(piece);
  });
  parser.on("cdata", (piece) => {
    text += piece;
  });
  parser.on("closeTag", (tag) => close?.(withoutPrefix(tag), text));
  if (xml !== "") parser.parse(xml);
}

/** The attributes of each element of this name. */
export function elements(xml: string, name: string): Attributes[] {
  const found: Attributes[] = [];
  walk(xml, { open: (tag, attributes) => tag === name && found.push(attributes()) });
  return found;
}

/** Gathers the pieces of a formatted text, without the reading aids of East Asian text. */
export class RichText {
  private pieces = "";
  private whole = "";

  close(tag: string, text: string): void {
    if (tag === "t") this.pieces += text;
    else if (tag === "rPh") this.pieces = this.whole;
  }

  open(tag: string): void {
    if (tag === "rPh") this.whole = this.pieces;
  }

  /** The text so far, which starts the next one. */
  take(): string {
    const text = this.pieces;
    this.pieces = "";
    return unescapeText(text);
  }
}

/** A workbook writes what XML cannot hold as `_x000D_`. */
export function unescapeText(text: string): string {
  return text.replace(/_x([\da-f]{4})_/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
}
