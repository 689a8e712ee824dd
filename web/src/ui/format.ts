export { formatCount, formatList, formatNumber, formatPercent, plural } from "roughcut";
