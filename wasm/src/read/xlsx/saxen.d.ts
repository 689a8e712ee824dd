/** The part of saxen that is used here. It ships no types. */
declare module "saxen" {
  type Decode = (text: string) => string;
  export class Parser {
    on(
      event: "openTag",
      take: (tag: string, attributes: () => Record<string, string>, decode: Decode) => void,
    ): void;
    on(event: "text", take: (text: string, decode: Decode) => void): void;
    on(event: "cdata" | "closeTag", take: (text: string) => void): void;
    /** Throws if the XML is not well formed. */
    parse(xml: string): void;
  }
}
