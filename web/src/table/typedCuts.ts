/**
 * Reads numbers parted by semicolons, spaces or commas. A lone comma between digits could also be a decimal mark
 * or group thousands, so it is a decimal mark only where semicolons part the list, and is otherwise refused.
 */
export function parseCuts(text: string): number[] {
  const parts = text.split(/[;\s]+/).map((part) => part.replace(/,$/, ""));
  const numbers = parts.filter(Boolean).flatMap((part) => {
    const commas = part.split(",").length - 1;
    const isList = commas > 1 || part.includes(".");
    if (commas === 1 && !isList && !text.includes(";")) {
      throw new Error(
        `“${part}” could be one cut or two. Write decimals with a point, and put a space between cuts.`,
      );
    }
    return (isList ? part.split(",") : [part]).map((piece) => {
      const number = piece === "" ? Number.NaN : Number(piece.replace(",", ".").replace("−", "-"));
      if (!Number.isFinite(number))
        throw new Error(`“${part}” is not a number. Type cuts as in 2.5; 10; 40.`);
      return number;
    });
  });
  return [...new Set(numbers)].sort((a, b) => a - b);
}
