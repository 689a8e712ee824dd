/** A list of strings held as one, so that it crosses to a worker as two plain copies however long it is. */
export interface Texts {
  readonly joined: string;
  readonly ends: Uint32Array;
}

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

/** Packs texts as they come, so that millions of small strings are never alive at once. */
export class TextsBuilder {
  private readonly parts: string[] = [];
  private pending: string[] = [];
  private ends = new Uint32Array(16);
  private count = 0;
  private end = 0;

  /** Returns the text's index. */
  add(text: string): number {
    if (this.count === this.ends.length) {
      const longer = new Uint32Array(this.count * 2);
      longer.set(this.ends);
      this.ends = longer;
    }
    if (this.pending.push(text) === 512) {
      this.parts.push(this.pending.join(""));
      this.pending = [];
    }
    this.end += text.length;
    this.ends[this.count] = this.end;
    return this.count++;
  }

  /** Call it once: the builder lets go of what it holds. */
  finish(): Texts {
    const joined = this.parts.splice(0).concat(this.pending).join("");
    const ends = this.ends.slice(0, this.count);
    this.ends = new Uint32Array(0);
    return { joined, ends };
  }
}

/** The texts at `indices`, in that order, without the spaces around them. */
export function pickTexts(texts: Texts, indices: ArrayLike<number>): Texts {
  const picked = new TextsBuilder();
  for (let at = 0; at < indices.length; at++) picked.add(textAt(texts, indices[at]).trim());
  return picked.finish();
}
