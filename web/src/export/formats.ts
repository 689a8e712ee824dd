import type { ExportFormat } from "roughcut";

export const formats: Record<ExportFormat, { label: string; extension: string; type: string }> = {
  csv: { label: "CSV", extension: "csv", type: "text/csv" },
  xlsx: {
    label: "Excel",
    extension: "xlsx",
    type: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  },
  json: { label: "JSON", extension: "json", type: "application/json" },
  text: { label: "Text", extension: "txt", type: "text/plain" },
  markdown: { label: "Markdown", extension: "md", type: "text/markdown" },
  latex: { label: "LaTeX", extension: "tex", type: "application/x-tex" },
};

export const formatNames = Object.keys(formats) as ExportFormat[];
