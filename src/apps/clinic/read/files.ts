/** Splits what was pasted into a page and its scripts, each of which knows its first line. */

export interface Piece {
  name: string;
  text: string;
  /** How many lines of the paste come before it. */
  before: number;
}

interface Project {
  markup: string;
  scripts: Piece[];
  /** Scripts that the page names, and that were not pasted. */
  absent: string[];
  unstyled: boolean;
}

/** The line that starts each of several files in the editor. */
export const fileHeading = (name: string): string => `// file: ${name}`;
const HEADING = /^(?:\/\/ file: (.+)|```(\w*))[ \t]*$/gm;
/** Fenced blocks that an answer or a README has beside its program. */
const NOT_THE_PROGRAM = /^(bash|sh|shell|console|json)$/i;
const SCRIPT = /<script\b([^>]*)>([^]*?)(?:<\/script\s*>|$)/gi;
const PAGE_TAG = /<(!doctype|html|head|body|script|canvas|div|svg|style|img|button)\b[^<>]*>/i;

export const baseName = (path: string): string => path.replace(/[?#].*/, '').replace(/.*\//, '');
export const stemOf = (path: string): string => baseName(path).replace(/\.m?[jt]s$/, '');
const linesIn = (text: string) => text.split('\n').length - 1;
const part = ({ name, text, before }: Piece, from: number, to?: number): Piece => ({
  name,
  text: text.slice(from, to),
  before: before + linesIn(text.slice(0, from)),
});

function splitFiles(text: string): Piece[] {
  const whole = { name: '', text, before: 0 };
  const headings = [...text.matchAll(HEADING)];
  const fences = headings.filter(([, name]) => name === undefined);
  const files = headings.flatMap((heading, i) => {
    const [line, name, language] = heading;
    // Every second fence closes a block, and prose follows it.
    if (fences.indexOf(heading) % 2 === 1 || NOT_THE_PROGRAM.test(language ?? '')) return [];
    const piece = part(whole, heading.index + line.length, headings[i + 1]?.index);
    return [{ ...piece, name: name?.trim() ?? `.${language}` }];
  });
  const opening = headings[0]?.[2] === undefined ? [part(whole, 0, headings[0]?.index)] : [];
  return [...opening, ...files].filter((file) => file.text.trim());
}

/** Script that was pasted above or below the markup, with no tags round it. */
function looseScripts(page: Piece, isScript: (text: string) => boolean): Piece[] {
  const first = page.text.search(/^\s*</m);
  const last = [...page.text.matchAll(/^\s*<.*>[ \t]*$/gm)].at(-1);
  if (first < 0 || !last) return [];
  return [part(page, 0, first), part(page, last.index + last[0].length)].filter(
    ({ text }) => /[=(]/.test(text) && isScript(text),
  );
}

/** Copying from a web page can lose every line break, and then the first `//` swallows the program. */
export function withCommentsEnded(script: Piece): Piece {
  const { text } = script;
  if (text.trim().includes('\n') || text.length < 300) return script;
  const comment =
    /(?<![:'"])\/\/.{0,200}?(?= (?:(?:var|let|const|function) [\w$]+ ?[=(;]|if ?\(|[\w$.]+ ?[-+*]?=|[\w$.]+\(|\})|\s*$)/g;
  return {
    ...script,
    text: text
      .replace(comment, '')
      .replace(/\}(?=\s+(var|let|const|function|[\w$]+\.prototype)\b)/g, '};'),
  };
}

/** A page's own scripts, and whatever those import. Its folder may also hold drafts and tools. */
function inUse(loaded: Piece[], rest: Piece[]): Piece[] {
  const used = new Set([...loaded, ...rest.filter(({ name }) => !name || name[0] === '.')]);
  for (const { text } of used)
    for (const [, address] of text.matchAll(/\b(?:from|import)\s*["']([^"'\n]+)/g))
      for (const file of rest) if (stemOf(file.name) === stemOf(address)) used.add(file);
  return [...used];
}

/** Handlers in attributes get no loop guards, so one that loops is moved into a script. */
function withLoopsLifted(page: Piece, scripts: Piece[], markup: string): string {
  const handler = /(\son[a-z]+\s*=\s*)(?:"([^"]*)"|'([^']*)')/gi;
  return markup.replace(handler, (whole, lead: string, double?: string, single?: string) => {
    const body = double ?? single ?? '';
    if (!/\b(for|while)\s*\(/.test(body)) return whole;
    const name = `onEvent$${scripts.length}`;
    const code = body.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');
    const { before } = part(page, page.text.indexOf(body));
    scripts.push({ name: '', before, text: `function ${name}(event) {${code}\n}` });
    return `${lead}"${name}.call(this, event)"`;
  });
}

/** A folder may hold other pages, such as a help page. */
function mainPage(pages: Piece[]): Piece | undefined {
  const scripted = pages.filter(({ text }) => /<script\b/i.test(text));
  return scripted.find(({ name }) => /^index\./i.test(baseName(name))) ?? scripted[0] ?? pages[0];
}

export function readProject(text: string, isScript: (text: string) => boolean): Project {
  const files = splitFiles(text);
  const sheets = files.filter(({ name }) => /\.css$/i.test(name));
  const pages = files.filter(
    (file) => /\.html?$/i.test(file.name) || (PAGE_TAG.test(file.text) && !isScript(file.text)),
  );
  const rest = files.filter((file) => !sheets.includes(file) && !pages.includes(file));
  const scripts: Piece[] = [];
  const absent: string[] = [];
  let markup = '';
  const page = mainPage(pages);
  if (page) {
    const loose = looseScripts(page, isScript);
    markup = page.text.replace(SCRIPT, (_, attributes: string, body: string, at: number) => {
      const inComment = page.text.lastIndexOf('<!--', at) > page.text.lastIndexOf('-->', at);
      const type = /\btype\s*=\s*["']?([^"'\s]+)/i.exec(attributes)?.[1] ?? 'module';
      if (inComment || !/script|module/i.test(type)) return '';
      const source = /\bsrc\s*=\s*["']?([^"'\s]+)/i.exec(attributes)?.[1];
      const from = at + '<script>'.length + attributes.length;
      const file = source && rest.find(({ name }) => baseName(name) === baseName(source));
      if (!source) scripts.push(part(page, from, from + body.length));
      else if (file) scripts.push(file);
      else absent.push(source);
      return '';
    });
    for (const piece of loose) markup = markup.replace(piece.text, '');
    rest.push(...loose);
    markup = withLoopsLifted(page, rest, markup);
  }
  const namesItsFiles = rest.some((file) => scripts.includes(file));
  return {
    markup: markup + sheets.map((sheet) => `<style>${sheet.text}</style>`).join(''),
    scripts: namesItsFiles ? inUse(scripts, rest) : [...scripts, ...rest],
    absent,
    unstyled: !sheets.length && (/<link\b[^>]*stylesheet/i.test(markup) || !/style/i.test(markup)),
  };
}
