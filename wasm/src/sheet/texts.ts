import type { Texts } from "../api/table";

export type { Texts };

export function packTexts(list: readonly string[]): Texts {
  const ends = new Uint32Array(list.length);
  let end = 0;
  for (let index = 0; index < list.length; index++) {
    end += list[index].length;
    ends[index] = end;
  }
  return { joined: list.join(""), ends };
}

export function textAt(texts: Texts, index: number): string {
  return texts.joined.slice(index === 0 ? 0 : texts.ends[index - 1], texts.ends[index]);
}

export function unpackTexts(texts: Texts): string[] {
  return Array.from(texts.ends, (_, index) => textAt(texts, index));
}
