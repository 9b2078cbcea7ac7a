/** resvg, like many programs that open an SVG, draws a colour that it does not know as black. */
import { describe } from "../../common/phrases.ts";
import { type ColorScope, PAGE_COLORS, rgbaOf } from "../css_color.ts";
import { escapeHtml } from "../html.ts";

const PAINTED = ["color", "fill", "stroke", "stop-color", "flood-color", "lighting-color"];

/** What every renderer knows. */
const PLAIN =
  /^(#([\da-f]{3}){1,2}|rgb\(\d+, ?\d+, ?\d+\)|none|currentColor|inherit|context-\w+|url\(.*\))$/;

/** A function can give each of a thousand marks its own colour. */
const MAX_NOTICES = 3;

/**
 * Writes each colour of one of our own SVGs in a form that every renderer knows. Their text and
 * attributes are all escaped, so a bracket always marks a tag.
 */
export function withPlainColors(svg: string): { svg: string; notices: string[] } {
  const unknown = new Set<string>();
  const scopes: ColorScope[] = [PAGE_COLORS];
  const plain = svg.replace(/<[^>]+>/g, (tag) => {
    if (tag.startsWith("</")) {
      scopes.pop();
      return tag;
    }
    const outer = scopes.at(-1)!;
    const scope = scopeOf(tag, outer);
    if (!tag.endsWith("/>")) scopes.push(scope);
    return mapProperties(tag, (name, value) => {
      if (!PAINTED.includes(name)) return value;
      // In `color` itself, `currentColor` means the one from outside.
      const color = plainColor(value, name === "color" ? { ...scope, color: outer.color! } : scope);
      if (color === undefined) unknown.add(value);
      return color ?? value;
    });
  });
  const named = [...unknown].slice(0, MAX_NOTICES);
  return {
    svg: plain,
    notices: named.map((found) =>
      `The colour ${describe(found)} cannot be drawn, so what has it may be black or missing. ` +
      "Use a name, hex, or a CSS function such as rgb()."
    ),
  };
}

function plainColor(text: string, scope: ColorScope): string | undefined {
  if (PLAIN.test(text)) return text;
  if (text.toLowerCase() === "none") return "none";
  const rgba = rgbaOf(text, scope);
  if (!rgba) return undefined;
  const [red, green, blue, opacity] = rgba;
  const channels = `${red}, ${green}, ${blue}`;
  return opacity === 1 ? `rgb(${channels})` : `rgba(${channels}, ${Number(opacity.toFixed(4))})`;
}

/** What a tag's colours, and those inside it, can refer to. */
function scopeOf(tag: string, outer: ColorScope): ColorScope {
  const own: Record<string, string> = {};
  mapProperties(tag, (name, value) => {
    if (name === "color" || name.startsWith("--")) own[name] = value;
    return value;
  });
  const scope = { ...outer, ...own, color: outer.color! };
  const isInherited = own.color === undefined || /^(inherit|currentcolor)$/i.test(own.color);
  return isInherited ? scope : { ...scope, color: plainColor(own.color!, scope) ?? scope.color };
}

/** Changes the value of each attribute of a tag, and of each property in its style. */
function mapProperties(tag: string, change: (name: string, value: string) => string): string {
  const changeStyle = (style: string): string =>
    variablesLast(style).replace(
      /([\w-]+)(\s*:\s*)([^;!]*[^;!\s])/g,
      (_, name: string, colon: string, value: string) => name + colon + change(name, value),
    );
  return tag.replace(/ ([\w:-]+)="([^"]*)"/g, (attribute, name: string, escaped: string) => {
    if (name !== "style" && !PAINTED.includes(name)) return attribute;
    const value = escaped.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code)).trim();
    return ` ${name}="${escapeHtml(name === "style" ? changeStyle(value) : change(name, value))}"`;
  });
}

/** resvg reads no further in a style than its first variable. */
function variablesLast(style: string): string {
  const declarations = style.split(";");
  const isVariable = (declaration: string): boolean => declaration.trim().startsWith("--");
  if (!declarations.some(isVariable)) return style;
  const others = declarations.filter((declaration) =>
    declaration.trim() && !isVariable(declaration)
  );
  return [...others, ...declarations.filter(isVariable)].join(";");
}
