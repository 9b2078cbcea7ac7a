import { parse } from "csv-parse/sync";
import { DOMParser } from "linkedom";
import type { Chart } from "../../lib/answers/charts/chart.ts";
import { flatten } from "../../lib/answers/flatten.ts";
import { type Exhibit, toTable } from "../../lib/notebook/exhibits.ts";
import { csvChunks } from "../../lib/output/csv.ts";
import { document } from "../../lib/output/document.ts";
import { drawPicture } from "../../lib/output/svg/draw.ts";

export function svgOf(exhibit: Exhibit) {
  return drawPicture(toTable(exhibit) as Chart, document).svg;
}

/** The words in a picture. */
export function textsOf(exhibit: Exhibit) {
  return [...svgOf(exhibit).matchAll(/<text[^>]*>([^<]*)</g)].map(([, text]) =>
    text!.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
  );
}

/** The CSV that `save` would write, read back. */
export function recordsOf(exhibit: Exhibit) {
  const csv = [...csvChunks(toTable(exhibit).rows.map(flatten))].join("");
  return parse<Record<string, string>>(csv, { bom: true, columns: true });
}

/** One attribute of each element in a picture that matches `selector`. */
export function attributesOf(exhibit: Exhibit, selector: string, name: string) {
  const { documentElement } = new DOMParser().parseFromString(svgOf(exhibit), "image/svg+xml");
  const elements = [...documentElement.querySelectorAll(selector)] as unknown as Element[];
  return elements.map((element) => element.getAttribute(name));
}
