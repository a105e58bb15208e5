import { readFileSync } from 'node:fs';
import { SyntaxKind } from 'typescript/ast';
import { API } from 'typescript/sync';
import { OPTIONAL } from './optional.js';
import { data, LOOKBEHIND, lacking, SUPPLIED } from './support.js';

const { builtins } = data.javascript;
const OWNERS = { ...builtins.Intl, ...data.api, ...builtins };
const OPTIONS = { lib: ['lib.esnext.d.ts', 'lib.dom.d.ts'], types: [] };

const camelCase = (name) => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
const STYLES = Object.fromEntries(
  Object.entries(data.css.properties).map(([key, to]) => [camelCase(key), to]),
);

/** Every name that an old browser lacks on some owner. Only these are worth asking the compiler about. */
const SUSPECTS = new Set(
  [OWNERS, STYLES, ...Object.values(OWNERS)].flatMap((owner) =>
    Object.keys(owner)
      .filter((name) => lacking(owner[name]).length > 0)
      .map((name) => name.replace('_static', '')),
  ),
);

/** From the compiler's name for an interface to MDN's. */
const ownerName = (name) =>
  name
    .replace(/^Readonly|Constructor$/, '')
    .replace(/^(Big)?(Int|Uint|Float)\d+(Clamped)?Array$/, 'TypedArray')
    .replace('IteratorObject', 'Iterator');

/** MDN lists a mixin's members under the interfaces that include it. */
function includersOf(mixin, library) {
  const heirs = library.matchAll(new RegExp(`^interface (\\w+) extends .*\\b${mixin}\\b`, 'gm'));
  return Array.from(heirs, ([, name]) => name);
}

/** The built-in that an identifier names, as `[label, feature]`, or undefined for anything else. */
function builtInOf(node, { checker, program }) {
  const { parent, text: name } = node;
  const isMember = parent.kind === SyntaxKind.PropertyAccessExpression && parent.name === node;
  const isPicked =
    parent.kind === SyntaxKind.BindingElement &&
    parent.parent.kind === SyntaxKind.ObjectBindingPattern &&
    (parent.propertyName ?? parent.name) === node;
  const symbol = isPicked
    ? checker.getPropertyOfType(checker.getTypeAtLocation(parent.parent), name)
    : checker.getSymbolAtLocation(node);
  const path = symbol?.declarations.find((place) => /\/lib\.[\w.]+\.d\.ts$/.test(place.path))?.path;
  if (!path) return undefined;
  if (!isMember && !isPicked) return [name, OWNERS[name] ?? OWNERS.Window[name]];

  const declarer = ownerName(symbol.getParent()?.name ?? 'Window');
  if (/^CSSStyle(Declaration|Properties)/.test(declarer) && STYLES[name])
    return [`style.${name}`, STYLES[name]];
  const receiver = isMember ? parent.expression.text : undefined;
  const statics = OWNERS[receiver]?.[`${name}_static`];
  if (statics) return [`${receiver}.${name}`, statics];
  const owners = OWNERS[declarer] ? [declarer] : includersOf(declarer, program.getSourceFile(path).text);
  const owner = owners.find((each) => OWNERS[each]?.[name]);
  if (owner) return [`${owner}.${name}`, OWNERS[owner][name]];
  return owners.includes('Window') ? [name, OWNERS[name]] : undefined;
}

function featureOf(node, project) {
  if (node.kind === SyntaxKind.JsxAttribute)
    return [node.name.text, data.html.global_attributes[node.name.text]];
  return node.kind === SyntaxKind.Identifier && SUSPECTS.has(node.text)
    ? builtInOf(node, project)
    : undefined;
}

/** Whether a file asks for a feature before it uses it: by `'name' in`, `typeof name` or `name?.`. */
const isTestedIn = (source, name) =>
  new RegExp(`'${name}' in |typeof [\\w.]*\\b${name} [!=]==|\\b${name}\\?\\.`).test(source);

function isAllowed(name, source) {
  const [member, owner] = name.split('.').toReversed();
  if (SUPPLIED.has(name) || OPTIONAL.has(name) || isTestedIn(source, member)) return true;
  if (lacking(OWNERS[owner]).length === 0) return false;
  // An object of a missing interface comes from a call that is checked itself. An element comes from markup.
  return !owner.endsWith('Element') || isTestedIn(source, owner);
}

const isType = ({ kind }) =>
  kind === SyntaxKind.InterfaceDeclaration ||
  (kind >= SyntaxKind.FirstTypeNode && kind <= SyntaxKind.LastTypeNode);

function checkFile(file, project) {
  const source = readFileSync(file, 'utf8');
  const found = [];
  function visit(node) {
    if (isType(node)) return;
    const report = (name, browsers) =>
      found.push({ file, line: source.slice(0, node.end).split('\n').length, name, browsers });
    if (LOOKBEHIND.pattern.test(node.text ?? '')) report('a lookbehind', LOOKBEHIND.browsers);
    const [name, feature] = featureOf(node, project) ?? [];
    if (feature && !isAllowed(name, source)) report(name, lacking(feature));
    node.forEachChild(visit);
  }
  project.program.getSourceFile(file).forEachChild(visit);
  return found.filter(({ browsers }) => browsers.length > 0);
}

/** Uses of built-ins and Web APIs that an old browser lacks. Types tell an array's `with` from anyone else's. */
export function checkScripts(files) {
  const api = new API();
  try {
    const snapshot = api.createSnapshot({ createPrograms: [{ rootFiles: files, compilerOptions: OPTIONS }] });
    const [project] = snapshot.getProjects();
    return files.flatMap((file) => checkFile(file, project));
  } finally {
    api.close();
  }
}
