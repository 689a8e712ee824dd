/** Gathering texts as characters, so that millions of small strings are never alive at once. */

import { type Texts, textAt } from "./texts";

const ASCII = 127;
const CHUNK = 4096;

class TextsBuilder {
  count = 0;
  /** Bytes, for as long as all is ASCII. */
  private chars: Uint8Array | Uint16Array = new Uint8Array(256);
  private highest = ASCII;
  /** The text with index `i` lies between bounds `i` and `i + 1`. */
  private bounds = new Uint32Array(16);

  /** Returns the text's index. */
  add(text: string): number {
    let to = this.bounds[this.count];
    if (to + text.length > this.chars.length) this.resize(Math.ceil((to + text.length) * 1.5));
    for (let at = 0; at < text.length; at++) {
      const char = text.charCodeAt(at);
      if (char > this.highest) {
        this.highest = 0xffff;
        this.resize(this.chars.length);
      }
      this.chars[to++] = char;
    }
    if (this.count + 1 === this.bounds.length) {
      const longer = new Uint32Array(this.bounds.length * 2);
      longer.set(this.bounds);
      this.bounds = longer;
    }
    this.bounds[this.count + 1] = to;
    return this.count++;
  }

  private resize(length: number): void {
    const chars = this.highest === ASCII ? new Uint8Array(length) : new Uint16Array(length);
    chars.set(this.chars);
    this.chars = chars;
  }

  equals(index: number, text: string): boolean {
    const { chars, bounds } = this;
    const start = bounds[index];
    if (bounds[index + 1] - start !== text.length) return false;
    for (let at = 0; at < text.length; at++) if (chars[start + at] !== text.charCodeAt(at)) return false;
    return true;
  }

  finish(): Texts {
    const chars = this.chars.subarray(0, this.bounds[this.count]);
    const ends = this.bounds.slice(1, this.count + 1);
    if (this.highest === ASCII) return { joined: new TextDecoder().decode(chars), ends };
    const parts: string[] = [];
    for (let at = 0; at < chars.length; at += CHUNK) {
      parts.push(Reflect.apply(String.fromCharCode, undefined, chars.subarray(at, at + CHUNK)));
    }
    return { joined: parts.join(""), ends };
  }
}

/** The texts at `indices`, in that order, without the spaces around them. */
export function pickTexts(texts: Texts, indices: ArrayLike<number>): Texts {
  const picked = new TextsBuilder();
  for (let at = 0; at < indices.length; at++) picked.add(textAt(texts, indices[at]).trim());
  return picked.finish();
}

/** A short number such as `-12.75` has a key of its own, four bits a character. Any other text has a negative hash. */
function keyOf(text: string): number {
  let hash = 0x811c9dc5;
  let packed = text.length <= 7 ? 0 : -1;
  for (let at = 0; at < text.length; at++) {
    const char = text.charCodeAt(at);
    hash = Math.imul(hash ^ char, 0x01000193);
    packed = packed >= 0 && char >= 43 && char <= 57 ? (packed << 4) | (char - 42) : -1;
  }
  return packed >= 0 ? packed : hash | 0x80000000;
}

function firstSlot(key: number, slots: Int32Array): number {
  return (Math.imul(key, 0x9e3779b1) >>> (Math.clz32(slots.length) + 1)) & ~1;
}

/** Gives each new text the next code. A `Map` takes several times as long over strings freshly cut from a file. */
export class Dictionary {
  private readonly texts = new TextsBuilder();
  /** Pairs of a key and a code plus one, by open addressing; at most half are in use. */
  private slots = new Int32Array(32);

  /** Past `remembered` texts, a new one may get a new code each time that it comes. */
  constructor(private readonly remembered: number) {}

  /** The slot that holds the text, or the empty one where it belongs. */
  private find(text: string, key: number): number {
    const { slots } = this;
    const mask = slots.length - 1;
    let slot = firstSlot(key, slots);
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask) {
      if (slots[slot] === key && (key >= 0 || this.texts.equals(slots[slot + 1] - 1, text))) break;
    }
    return slot;
  }

  has(text: string): boolean {
    return this.slots[this.find(text, keyOf(text)) + 1] !== 0;
  }

  codeOf(text: string): number {
    const key = keyOf(text);
    const slot = this.find(text, key);
    if (this.slots[slot + 1] !== 0) return this.slots[slot + 1] - 1;
    const code = this.texts.add(text);
    if (code < this.remembered) {
      this.slots[slot] = key;
      this.slots[slot + 1] = code + 1;
      if (4 * (code + 1) >= this.slots.length) this.grow();
    }
    return code;
  }

  private grow(): void {
    const old = this.slots;
    const slots = new Int32Array(old.length * 2);
    const mask = slots.length - 1;
    for (let at = 0; at < old.length; at += 2) {
      if (old[at + 1] === 0) continue;
      let slot = firstSlot(old[at], slots);
      while (slots[slot + 1] !== 0) slot = (slot + 2) & mask;
      slots[slot] = old[at];
      slots[slot + 1] = old[at + 1];
    }
    this.slots = slots;
  }

  finish(): Texts {
    return this.texts.finish();
  }
}
