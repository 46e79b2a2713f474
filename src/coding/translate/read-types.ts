/** Flattens the types that a step names into plain shapes, since few languages can intersect types. */
import ts from 'typescript';
import { capital } from '../../base/words.ts';
import { BOOLEAN, NUMBER, type Field, type Shape, type Type } from './model.ts';
import { isTypeDeclaration, nameOf, noteOf, Untranslatable } from './source.ts';

const SIMPLE = new Map<ts.SyntaxKind, Type>([
  [ts.SyntaxKind.NumberKeyword, NUMBER],
  [ts.SyntaxKind.BooleanKeyword, BOOLEAN],
  [ts.SyntaxKind.UnknownKeyword, { kind: 'opaque' }],
]);

export class TypeReader {
  /** Each after those that it uses. */
  readonly shapes: Shape[] = [];
  /** The fields that may be absent, which can be read only with a default. */
  readonly optional = new Set<Field>();
  #declared: Map<string, ts.InterfaceDeclaration | ts.TypeAliasDeclaration>;
  #known = new Map<ts.Node, Shape>();
  #open = new Set<ts.Node>();

  /** A later file's types hide an earlier one's. */
  constructor(files: ts.SourceFile[]) {
    const declarations = files.flatMap(({ statements }) => statements.filter(isTypeDeclaration));
    this.#declared = new Map(declarations.map((each) => [each.name.text, each]));
  }

  /** `hint` names a shape that is written in place. */
  typeOf(owner: ts.Node & { type?: ts.TypeNode }, hint: string): Type {
    if (!owner.type) throw new Untranslatable(owner, 'type');
    return this.#read(owner.type, hint);
  }

  #read(node: ts.TypeNode, hint: string): Type {
    const simple = SIMPLE.get(node.kind);
    if (simple) return simple;
    if (ts.isArrayTypeNode(node)) return { kind: 'list', item: this.#read(node.elementType, hint) };
    if (!ts.isTypeReferenceNode(node)) return this.#shapeOf(node, capital(hint));
    const declaration = this.#lookUp(node.typeName);
    return this.#shapeOf(declaration, nameOf(declaration.name), noteOf(declaration));
  }

  #lookUp(name: ts.Node) {
    const declaration = this.#declared.get(name.getText());
    if (!declaration || declaration.typeParameters) throw new Untranslatable(name, 'type');
    return declaration;
  }

  #membersOf(node: ts.Node): ts.TypeElement[] {
    if (ts.isTypeLiteralNode(node)) return [...node.members];
    if (ts.isIntersectionTypeNode(node)) return node.types.flatMap((each) => this.#membersOf(each));
    if (ts.isTypeReferenceNode(node)) return this.#membersOf(this.#lookUp(node.typeName));
    if (ts.isTypeAliasDeclaration(node)) return this.#membersOf(node.type);
    if (!ts.isInterfaceDeclaration(node)) throw new Untranslatable(node, 'type');
    const parents = (node.heritageClauses ?? []).flatMap(({ types }) => types);
    const inherited = parents.flatMap(({ expression }) =>
      this.#membersOf(this.#lookUp(expression)),
    );
    return [...inherited, ...node.members];
  }

  #fieldOf(node: ts.PropertySignature | ts.ParameterDeclaration): Field {
    const name = nameOf(node.name);
    const field = { name, type: this.typeOf(node, name), note: noteOf(node) };
    if (node.questionToken) this.optional.add(field);
    return field;
  }

  #shapeOf(node: ts.Node, wanted: string, note?: string): Shape {
    const known = this.#known.get(node);
    if (known) return known;
    if (this.#open.has(node)) throw new Untranslatable(node, 'type');
    this.#open.add(node);
    const shape: Shape = { kind: 'shape', name: wanted, note, fields: [], methods: [] };
    for (const member of this.#membersOf(node)) {
      if (ts.isPropertySignature(member)) {
        const field = this.#fieldOf(member);
        shape.fields = [...shape.fields.filter(({ name }) => name !== field.name), field];
      } else if (ts.isMethodSignature(member) && member.type?.kind === ts.SyntaxKind.VoidKeyword) {
        const parameters = member.parameters.map((each) => this.#fieldOf(each));
        shape.methods.push({ name: nameOf(member.name), parameters });
      } else throw new Untranslatable(member, 'type');
    }
    if (shape.fields.length && shape.methods.length) throw new Untranslatable(node, 'type');
    // In C#, a class may not have the name of one of its own fields.
    const taken = [...this.shapes, ...shape.fields].map(({ name }) => capital(name));
    while (taken.includes(shape.name)) shape.name += 'Data';
    this.#known.set(node, shape);
    this.shapes.push(shape);
    return shape;
  }
}
