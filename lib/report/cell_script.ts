/** Turns a notebook cell into a script that behaves as the cell does in the Deno kernel. */
import {
  type FunctionDeclaration,
  type ImportDeclaration,
  type ModuleDeclaration,
  type Node,
  parse,
  type Pattern,
  type Statement,
  type VariableDeclaration,
} from "acorn";
import { simple as walk } from "acorn-walk";
import { transform } from "sucrase";

/** What a script calls in place of `import`, and where it leaves the cell's last value. */
export const IMPORT = "__import";
const VALUE = "__value";

/** Cells share their top-level names and may declare one again, so each becomes a global. */
export interface CellScript {
  declared: string[];
  /** The body of an async function that takes {@link IMPORT} and returns `{ value }`. */
  body: string;
}

interface Edit {
  start: number;
  end: number;
  text: string;
}

/** @throws {SyntaxError} If the cell is not TypeScript. */
export function cellScript(source: string): CellScript {
  const code = javaScriptOf(source);
  const program = parse(code, { ecmaVersion: "latest", sourceType: "module" });
  const rewriter = new Rewriter();
  for (const statement of program.body) rewriter.topLevel(statement);
  walk(program, {
    ImportExpression: ({ start }) => rewriter.replace(start, start + "import".length, IMPORT),
  });
  const lines = [
    `"use strict"; let ${VALUE};`,
    ...rewriter.prologue,
    rewriter.appliedTo(code),
    `;return { value: ${VALUE} };`,
  ];
  return { declared: rewriter.declared, body: lines.join("\n") };
}

function javaScriptOf(source: string): string {
  const strip = (text: string): string =>
    transform(text, {
      transforms: ["typescript"],
      disableESTransforms: true,
      keepUnusedImports: true,
    }).code;
  // The kernel first tries a cell in braces as an object.
  if (/^\s*\{.*\}\s*$/s.test(source)) {
    try {
      return strip(`(${source})`);
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
    }
  }
  return strip(source);
}

class Rewriter {
  readonly declared: string[] = [];
  /** Runs first, as the hoisting of functions would. */
  readonly prologue: string[] = [];
  readonly #edits: Edit[] = [];

  replace(start: number, end: number, text: string): void {
    this.#edits.push({ start, end, text });
  }

  appliedTo(code: string): string {
    let done = 0;
    const pieces = this.#edits.toSorted((x, y) => x.start - y.start).map(({ start, end, text }) => {
      const piece = code.slice(done, start) + text;
      done = end;
      return piece;
    });
    return pieces.join("") + code.slice(done);
  }

  topLevel(node: Statement | ModuleDeclaration): void {
    switch (node.type) {
      case "ImportDeclaration":
        return this.#import(node);
      case "ExportNamedDeclaration":
        this.replace(node.start, node.declaration?.start ?? node.end, ";");
        return void (node.declaration && this.topLevel(node.declaration));
      case "VariableDeclaration":
        return this.#variables(node);
      case "FunctionDeclaration":
        this.declared.push(node.id.name);
        return this.#function(node);
      case "ClassDeclaration":
        this.declared.push(node.id.name);
        return this.#wrap(node, `;${node.id.name} = `, ";");
      default:
        return this.#keepValue(node);
    }
  }

  /** Under a name of its own, so that its callers find whichever a later cell declares. */
  #function({ id }: FunctionDeclaration): void {
    const hidden = `__function_${id.name}`;
    this.replace(id.start, id.end, hidden);
    this.prologue.push(
      `${id.name} = Object.defineProperty(${hidden}, "name", { value: "${id.name}" });`,
    );
  }

  #wrap({ start, end }: Node, before: string, after: string): void {
    this.replace(start, start, before);
    this.replace(end, end, after);
  }

  #import({ start, end, source, specifiers, attributes }: ImportDeclaration): void {
    const options = attributes.map(({ key, value }) => `${keyText(key)}: ${value.raw}`);
    const module = `(await ${IMPORT}(${source.raw}, { with: { ${options} } }))`;
    const bindings = specifiers.map((specifier) => {
      this.declared.push(specifier.local.name);
      const member = specifier.type === "ImportSpecifier"
        ? `[${keyText(specifier.imported)}]`
        : specifier.type === "ImportDefaultSpecifier"
        ? ".default"
        : "";
      return `${specifier.local.name} = ${module}${member};`;
    });
    this.replace(start, end, `;${module};${bindings.join("")}`);
  }

  /** `const a = 1, { b } = c;` becomes `void (a = 1, { b } = c);`. */
  #variables({ start, declarations }: VariableDeclaration): void {
    this.replace(start, declarations[0]!.start, ";void (");
    for (const { id, init } of declarations) {
      this.declared.push(...namesIn(id));
      if (!init) this.replace(id.end, id.end, " = undefined");
    }
    const { end } = declarations.at(-1)!;
    this.replace(end, end, ");");
  }

  /** A cell's value is that of the last expression to run, even inside a branch. */
  #keepValue(node: Node | null | undefined): void {
    const statement = node as Statement | undefined;
    switch (statement?.type) {
      case "ExpressionStatement":
        this.replace(statement.start, statement.start, `${VALUE} = `);
        return;
      case "BlockStatement":
        return statement.body.forEach((inner) => this.#keepValue(inner));
      case "IfStatement":
        return [statement.consequent, statement.alternate].forEach((inner) =>
          this.#keepValue(inner)
        );
      case "TryStatement":
        return [statement.block, statement.handler?.body].forEach((inner) =>
          this.#keepValue(inner)
        );
      case "SwitchStatement":
        return statement.cases.flatMap(({ consequent }) => consequent).forEach((inner) =>
          this.#keepValue(inner)
        );
      case "ForStatement":
      case "ForOfStatement":
      case "ForInStatement":
      case "WhileStatement":
        return this.#keepValue(statement.body);
    }
  }
}

function keyText(key: { name?: string; value?: unknown }): string {
  return JSON.stringify(key.name ?? key.value);
}

function namesIn(pattern: Pattern | null): string[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern.name];
    case "ArrayPattern":
      return pattern.elements.flatMap(namesIn);
    case "ObjectPattern":
      return pattern.properties.flatMap((part) =>
        namesIn(part.type === "Property" ? part.value : part)
      );
    case "RestElement":
      return namesIn(pattern.argument);
    case "AssignmentPattern":
      return namesIn(pattern.left);
    default:
      return [];
  }
}
