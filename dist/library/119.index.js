export const id = 119;
export const ids = [119,307];
export const modules = {

/***/ 6307:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compile: () => (/* binding */ compile),
/* harmony export */   secretFinder: () => (/* binding */ secretFinder)
/* harmony export */ });
/* harmony import */ var _rules_catalogue_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7375);
/* harmony import */ var _config_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1122);
/* harmony import */ var _custom_rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5912);
/* harmony import */ var _pattern_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5164);




/** Turns a file without mistakes into what the analysis uses. */
function compile(file) {
    const guidance = guidanceIn(file);
    const builtIn = _rules_catalogue_index_js__WEBPACK_IMPORTED_MODULE_0__/* .BUILT_IN_RULES */ .J.filter(({ id }) => !file.disable?.includes(id)).map((rule) => ({
        ...rule,
        advice: guidance.get(rule.id)?.advice ?? rule.advice,
    }));
    const limits = Object.entries(file.limits ?? {}).filter(([, value]) => value !== null);
    return {
        rules: [...(file.rules ?? []).map(_custom_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .customRule */ .u), ...builtIn],
        guidance,
        ignores: ignoresIn(file),
        findSecrets: secretFinder(file.redact ?? []),
        limits: { ..._config_js__WEBPACK_IMPORTED_MODULE_1__/* .DEFAULT_CONFIG */ .PV.limits, ...Object.fromEntries(limits) },
        file,
        mistakes: [],
    };
}
function secretFinder(sources) {
    const patterns = sources.map((source) => new _pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .LinearPattern */ .Q(source));
    return patterns.length > 0 ? (text) => patterns.flatMap((pattern) => pattern.spansIn(text, 'secret')) : undefined;
}
function guidanceIn({ rules, overrides }) {
    const guidance = new Map();
    for (const { id, runbook } of rules ?? [])
        guidance.set(id, { runbook: runbook ?? undefined });
    for (const [id, override] of Object.entries(overrides ?? {})) {
        guidance.set(id, { advice: override?.advice ?? undefined, runbook: override?.runbook ?? undefined });
    }
    return guidance;
}
function ignoresIn({ ignore }) {
    const isIgnoredPath = anyOf(ignore?.files?.map((name) => (0,_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .wildcardPattern */ .f)(`**/${name.replace(/^\.?\/|\/$/g, '')}/*`)));
    return {
        line: anyOf(ignore?.lines?.map((source) => new _pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .LinearPattern */ .Q(source))),
        // With a slash after it, a file is matched as the folders and archives around it are.
        file: isIgnoredPath && ((name) => isIgnoredPath(`${name.replaceAll('\\', '/')}/`)),
        job: anyOf(ignore?.jobs?.map(_pattern_js__WEBPACK_IMPORTED_MODULE_3__/* .wildcardPattern */ .f)),
    };
}
function anyOf(patterns) {
    return patterns && ((text) => patterns.some((pattern) => pattern.test(text)));
}


/***/ }),

/***/ 5912:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ customRule),
  y: () => (/* binding */ mistakesInRules)
});

// EXTERNAL MODULE: ./src/basics/lists.ts
var lists = __webpack_require__(1014);
// EXTERNAL MODULE: ./src/basics/prose.ts
var prose = __webpack_require__(1168);
// EXTERNAL MODULE: ./src/rules/catalogue/index.ts + 37 modules
var catalogue = __webpack_require__(7375);
// EXTERNAL MODULE: ./src/rules/match.ts
var match = __webpack_require__(1134);
;// CONCATENATED MODULE: ./src/config/keywords.ts
// Finds the keywords of a pattern: literals of which every match holds one. They spare most lines the pattern.

const TOKEN = /\\[pPx]\{[^}]*\}|\\[pP].|\\x..|\\\d+|\\.|\[\^?\]?(?:\[:\^?\w+:\]|\\.|[^\]])*\]|\((?:\?P?<\w+>|\?[\w-]*[:)])?|(?:[*+?]|\{\d+(?:,\d*)?\})\??|./gsu;
const FLAGS = /^\(\?[\w-]*\)$/;
const REPEAT = /^(?:[*+?]|\{\d)/;
const MAY_BE_ABSENT = /^(?:[*?]|\{0)/;
// Keywords are sought in raw bytes, where a quote may be escaped, `^` may open a colour, and only ASCII has a case.
const LITERAL = /^(?:(?![.^$[\\'"])[ -~]|\\(?![\^\\'"])[ -/:-@[-`{-~])$/;
/** A shorter keyword would flag most lines anyway. A longer one takes room and flags no fewer. */
const LENGTH = { min: 3, max: 24 };
/** Empty when the pattern has none. The source must be valid. */
function keywordsIn(source) {
    if (source.includes(String.raw `\Q`))
        return [];
    const tokens = (source.match(TOKEN) ?? []).filter((token) => !FLAGS.test(token));
    return (0,lists/* distinct */.dM)(ofAlternatives(tokens));
}
/** Takes tokens up to and including the `)` that closes the group. */
function ofAlternatives(tokens) {
    const branches = [ofSequence(tokens)];
    while (tokens.shift() === '|')
        branches.push(ofSequence(tokens));
    return branches.some((keywords) => keywords.length === 0) ? [] : branches.flat();
}
function ofSequence(tokens) {
    const candidates = [];
    let run = '';
    for (let token = tokens[0]; token !== undefined && token !== '|' && token !== ')'; token = tokens[0]) {
        tokens.shift();
        const ofGroup = token.startsWith('(') ? ofAlternatives(tokens) : [];
        const repeats = takeRepeats(tokens);
        const isRequired = !repeats.some((repeat) => MAY_BE_ABSENT.test(repeat));
        const isLiteral = LITERAL.test(token) && !token.startsWith('(');
        if (isRequired)
            candidates.push(ofGroup);
        if (isRequired && isLiteral)
            run += token.slice(-1);
        if (!isLiteral || repeats.length > 0) {
            candidates.push(asKeywords(run));
            run = '';
        }
    }
    return [...candidates, asKeywords(run)].reduce((best, each) => (shortestOf(each) > shortestOf(best) ? each : best));
}
function takeRepeats(tokens) {
    const end = tokens.findIndex((token) => !REPEAT.test(token));
    return tokens.splice(0, end < 0 ? tokens.length : end);
}
function asKeywords(run) {
    return run.length < LENGTH.min ? [] : [run.slice(0, LENGTH.max)];
}
function shortestOf(keywords) {
    return keywords.length === 0 ? 0 : Math.min(...keywords.map(({ length }) => length));
}

// EXTERNAL MODULE: ./src/config/nearest.ts
var nearest = __webpack_require__(6572);
// EXTERNAL MODULE: ./src/config/pattern.ts
var config_pattern = __webpack_require__(5164);
;// CONCATENATED MODULE: ./src/config/custom-rules.ts







function customRule(entry) {
    const { id, cause, pattern, unless, title, examples } = entry;
    const derived = pattern.map(keywordsIn);
    return {
        id,
        cause,
        isCustom: true,
        strength: entry.strength ?? 'decisive',
        keywords: entry.keywords ?? (derived.some(({ length }) => length === 0) ? [] : derived.flat()),
        patterns: pattern.map((source) => new config_pattern/* LinearPattern */.Q(source)),
        unless: unless ? new config_pattern/* LinearPattern */.Q(unless) : undefined,
        // The last title must need no capture.
        titles: (0,lists/* distinct */.dM)([...title, title.at(-1)?.replace(match/* CAPTURE */.P3, '…') ?? id]),
        meaning: entry.meaning ?? `The custom rule ${(0,prose/* code */.aY)(id)} matched.`,
        advice: entry.advice ?? 'Read the log around these lines.',
        transient: entry.transient ?? false,
        examples: { match: examples?.match ?? [], ignore: examples?.ignore ?? [] },
    };
}
/** What is wrong with rules that each have the right shape. */
function mistakesInRules(entries) {
    const ids = new Set(catalogue/* BUILT_IN_RULES */.J.map(({ id }) => id));
    return entries.flatMap((entry, index) => {
        const isTaken = ids.has(entry.id);
        ids.add(entry.id);
        return [
            ...(isTaken
                ? [
                    {
                        path: ['rules', index, 'id'],
                        message: `expected an id of its own, but another rule is called ${(0,prose/* code */.aY)(entry.id)}`,
                    },
                ]
                : []),
            ...missingCaptures(entry).map((message) => ({ path: ['rules', index, 'title'], message })),
        ];
    });
}
function missingCaptures({ pattern, title }) {
    const captures = [...pattern.flatMap((source) => new config_pattern/* LinearPattern */.Q(source).captureNames), 'host'];
    return [...title.join('\n').matchAll(match/* CAPTURE */.P3)]
        .filter(([, name = '']) => !captures.includes(name))
        .map(([, name = '']) => {
        const meant = (0,nearest/* nearest */.p)(name, captures);
        const expected = `expected a pattern with the group ${(0,prose/* code */.aY)(`(?<${name}>…)`)}`;
        return meant === undefined ? expected : `${expected}. Did you mean ${(0,prose/* code */.aY)(`{${meant}}`)}?`;
    });
}


/***/ }),

/***/ 6572:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   p: () => (/* binding */ nearest)
/* harmony export */ });
/** The choice that a word most likely is a slip for, if any is near enough. */
function nearest(word, choices) {
    const typed = word.toLowerCase().slice(0, 100);
    const [best] = choices
        .map((choice) => ({ choice, distance: editDistance(typed, choice.toLowerCase()) }))
        .sort((a, b) => a.distance - b.distance);
    if (best && best.distance <= Math.max(2, typed.length / 3))
        return best.choice;
    return choices.find((choice) => typed.length > 2 && (choice.includes(typed) || typed.includes(choice)));
}
function editDistance(from, to) {
    let row = Array.from({ length: to.length + 1 }, (_, column) => column);
    for (let at = 0; at < from.length; at++) {
        const next = [at + 1];
        for (let column = 0; column < to.length; column++) {
            const replacing = (row[column] ?? 0) + Number(from[at] !== to[column]);
            next.push(Math.min(replacing, (row[column + 1] ?? 0) + 1, (next[column] ?? 0) + 1));
        }
        row = next;
    }
    return row[to.length] ?? 0;
}


/***/ }),

/***/ 9119:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseConfig: () => (/* binding */ parseConfig)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
// EXTERNAL MODULE: ./src/basics/errors.ts
var errors = __webpack_require__(212);
// EXTERNAL MODULE: ./src/basics/prose.ts
var prose = __webpack_require__(1168);
// EXTERNAL MODULE: ./src/config/compile.ts
var compile = __webpack_require__(6307);
// EXTERNAL MODULE: ./src/config/config.ts
var config = __webpack_require__(1122);
// EXTERNAL MODULE: ./src/config/custom-rules.ts + 1 modules
var custom_rules = __webpack_require__(5912);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js + 5 modules
var schemas = __webpack_require__(8395);
// EXTERNAL MODULE: ./src/config/nearest.ts
var nearest = __webpack_require__(6572);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/util.js
var util = __webpack_require__(4723);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/registries.js
var registries = __webpack_require__(9396);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(3759);
;// CONCATENATED MODULE: ./src/report/markdown/syntax.ts


/** The only kind of address that becomes a link. */
const WEB_ADDRESS = /^https?:\/\/[!-~]+$/;
// Untrusted text becomes Markdown only through this file.
// GitHub finds addresses, mentions, issues, commits, emoji and maths after it has undone escapes. Only code is spared.
const ACTIVE_WORD = /[@$]|#\d|gh-\d|:\/\/|www\.|:[a-z_+-][\w+-]*:|\b(?!\d+\b)[\da-f]{7,40}\b/i;
const PUNCTUATED_WORD = /^([("']*)(.+?)([.,;:)"']{0,4})$/;
const INLINE_SYNTAX = /[\\`*[\]<>&~|]|(?<![a-z\d])_|_(?![a-z\d])/gi;
const PLAIN_LABEL = /^[\w ,.:/()-]{1,120}$/;
const BLOCK_SYNTAX = /^(?=[#+=-])|(?=[.)](?: |$))(?<=^\d+)/;
/** One line of Markdown that shows the text as it is, with `names` as code. */
function syntax_prose(text) {
    return inline(text, (name) => name);
}
function inline(text, escapeCode) {
    const pieces = [];
    for (const piece of piecesOf(visible(text).replace(/\s+/g, ' ').trim())) {
        const last = pieces.at(-1);
        // Two code spans that touch would be read as one with other delimiters.
        if (last?.isCode === piece.isCode)
            last.text += piece.text;
        else if (piece.text !== '')
            pieces.push(piece);
    }
    return pieces
        .map((piece) => piece.isCode ? `\`${escapeCode(piece.text.replaceAll('`', "'"))}\`` : piece.text.replace(INLINE_SYNTAX, '\\$&'))
        .join('')
        .replace(BLOCK_SYNTAX, '\\');
}
function piecesOf(line) {
    return line
        .split(/`([^`]+)`/)
        .flatMap((part, index) => index % 2 === 1 ? { text: part, isCode: true } : part.split(/( )/).flatMap(piecesOfWord));
}
function piecesOfWord(word) {
    if (!ACTIVE_WORD.test(word))
        return [{ text: word, isCode: false }];
    const [, before = '', core = word, after = ''] = PUNCTUATED_WORD.exec(word) ?? [];
    return [
        { text: before, isCode: false },
        { text: core, isCode: true },
        { text: after, isCode: false },
    ];
}
/** The label alone when there is no web address to link it to. */
function syntax_link(label, url) {
    return linked(syntax_prose(label), url);
}
function linked(markdown, url) {
    if (url === undefined || !WEB_ADDRESS.test(url))
        return markdown;
    return `[${markdown}](${url.replace(/[()<>\\`|]/g, (character) => `%${character.charCodeAt(0).toString(16)}`)})`;
}
/** A column with nothing in it is left out. */
function table(headings, rows) {
    // A bar ends a cell even in code. Parsers disagree on one behind two backslashes, so a space parts them.
    const escapeBars = (name) => name.replaceAll('\\|', '\\ |').replaceAll('|', '\\|');
    const isUsed = (_, column) => rows.some((row) => row[column]?.text);
    const body = rows.map((row) => row.map(({ text, url }) => linked(inline(text, escapeBars), url)));
    return [headings, headings.map(() => '---'), ...body].map((row) => `| ${row.filter(isUsed).join(' | ')} |`).join('\n');
}
function codeBlock(lines, language = 'text') {
    // GitHub's parser counts a fence only up to 255 backticks, so a longer run would close any fence.
    const text = visible(lines.join('\n')).replace(/(`{40})`+/g, '$1…');
    const longestRun = Math.max(2, ...(text.match(/`+/g) ?? []).map((run) => run.length));
    const fence = '`'.repeat(longestRun + 1);
    return `${fence}${language}\n${text}\n${fence}`;
}
/** The label is HTML, where nothing can be marked as code. So one that is not plain words gives way to `fallback`. */
function folded(label, blocks, fallback = 'Details') {
    const isPlain = PLAIN_LABEL.test(label) && !ACTIVE_WORD.test(label);
    return blocks.length > 0 ? [`<details><summary>${isPlain ? label : fallback}</summary>`, ...blocks, '</details>'] : [];
}
/** A list of at most `limit` items, which says how many it leaves out. */
function bullets(items, limit, noun) {
    const more = items.length - limit;
    const shown = more > 0 ? [...items.slice(0, limit), `${counted(more, `more ${noun}`)} not shown`] : items;
    return shown.length > 0 ? [shown.map((item) => `- ${item}`).join('\n')] : [];
}

// EXTERNAL MODULE: ./src/rules/catalogue/index.ts + 37 modules
var catalogue = __webpack_require__(7375);
// EXTERNAL MODULE: ./src/rules/causes.ts
var causes = __webpack_require__(3483);
;// CONCATENATED MODULE: ./src/rules/rule.ts
/**
 * How much a match says by itself.
 * - `decisive`: hardly ever printed by a job that goes on to pass.
 * - `ordinary`: often fatal, and often survived.
 * - `weak`: common in passing logs, so it counts only where the job stopped.
 * - `symptom`: says that something failed but not why, so another finding may explain it.
 */
const STRENGTHS = ['decisive', 'ordinary', 'weak', 'symptom'];

// EXTERNAL MODULE: ./src/config/pattern.ts
var pattern = __webpack_require__(5164);
;// CONCATENATED MODULE: ./src/config/schema.ts
// The one statement of the config file's shape. schemas/config.schema.json is generated from it, descriptions included.







function described(description, schema) {
    const copy = util/* clone */.o8(schema);
    registries/* globalRegistry */.fd.add(copy, { description });
    return copy;
}
/** A key with nothing after it, as when all its entries are commented out, counts as left out. */
function optional(description, schema) {
    return described(description, schemas/* nullish */.cl6(schema));
}
function oneOrMore(item) {
    return schemas/* pipe */.FsL(schemas/* union */.KCZ([item, schemas/* array */.YOg(item).check(api/* _minLength */.m9(1, 'expected at least one entry'))], 'expected text, or a list of texts'), schemas/* transform */.pdi((value) => [value].flat()));
}
function faultIn(source) {
    try {
        return new pattern/* LinearPattern */.Q(source).test('')
            ? 'expected a pattern that needs some text, but this one matches an empty line'
            : undefined;
    }
    catch (error) {
        const reason = (0,errors/* messageOf */.b)(error).replace('error parsing regexp: ', '');
        return `expected a pattern in RE2 syntax, which has no look-around or back-references (${reason})`;
    }
}
const schema_text = schemas/* string */.YjP().check(api/* _trim */.WN(), api/* _minLength */.m9(1, 'expected some text'));
// A block scalar ends in a line break that its author did not mean.
const schema_pattern = schemas/* string */.YjP().check(api/* _overwrite */.bS((source) => source.replace(/\n+$/, '')), schemas/* superRefine */.zni((source, context) => {
    const message = faultIn(source);
    if (message !== undefined)
        context.addIssue({ code: 'custom', message });
}));
const keyword = schemas/* string */.YjP().check(api/* _regex */.Fk(/^[ -\]_-~]{3,100}$/, 'expected 3 to 100 ASCII characters, without `^`'));
const builtInId = schemas/* enum */.k5n(catalogue/* BUILT_IN_RULES */.J.map(({ id }) => id));
const count = schemas/* int */.Whr().check(api/* _gte */.qm(1, 'expected 1 or more'));
const runbook = optional('The address of your own page on this failure.', schemas/* string */.YjP()
    .check(api/* _regex */.Fk(WEB_ADDRESS, 'expected an address that starts with `https://` or `http://`, without spaces')));
const rule = schemas/* strictObject */.rej({
    id: described('Names the rule in reports.', schemas/* string */.YjP()
        .check(api/* _regex */.Fk(/^[A-Za-z0-9][\w.-]{0,99}$/, 'expected up to 100 letters, digits, dots, dashes and underscores'))),
    pattern: described('RE2 patterns, tried on one line at a time. Named groups become captures.', oneOrMore(schema_pattern)),
    unless: optional('A line that also matches this is left alone.', schema_pattern),
    keywords: optional('Only lines that hold one of these, in any case, are tried. Derived if left out.', oneOrMore(keyword)),
    cause: described('What workflows branch on. Use `unknown` if no other fits.', schemas/* enum */.k5n(causes/* CAUSE_IDS */.R)),
    strength: optional('How much a match says by itself. The default is `decisive`.', schemas/* enum */.k5n(STRENGTHS)),
    title: described('One line, with `{captures}`. Of several, the first whose captures all matched is used.', oneOrMore(schema_text)),
    meaning: optional('What the message means, in a sentence.', schema_text),
    advice: optional('What to do next.', schema_text),
    runbook,
    transient: optional('A re-run with no change is likely to pass.', schemas/* boolean */.zMY()),
    examples: optional('Lines for `faultmark rules test`.', schemas/* strictObject */.rej({
        match: optional('Lines for which this rule is the answer.', oneOrMore(schemas/* string */.YjP())),
        ignore: optional('Lines that it must leave alone.', oneOrMore(schemas/* string */.YjP())),
    })),
});
const limits = {
    totalBytes: optional('Bytes after decompression, over all inputs.', count),
    fileBytes: optional('Bytes of one file, after decompression.', count),
    archiveDepth: optional('Layers of archives around a file. A tar.gz is two.', count),
    archiveEntries: optional('Files in one input.', count),
    seconds: optional('Time for reading and analysing all inputs.', count),
    recordBytes: optional('Bytes of one line. A longer one is read in pieces.', count),
    findings: optional('Different errors kept from one file.', count),
};
const patternsSchema = oneOrMore(schema_pattern);
const configSchema = schemas/* strictObject */.rej({
    version: optional('The version of this format.', schemas/* literal */.euz(1, 'expected 1; a later version needs a later faultmark')),
    rules: optional('Custom rules. They outrank the built-in ones, and the first that fits a line wins.', schemas/* array */.YOg(rule)),
    disable: optional('Ids of built-in rules to turn off.', schemas/* array */.YOg(builtInId)),
    overrides: optional('Your own advice for built-in rules, by id.', schemas/* partialRecord */.jgl(builtInId, schemas/* strictObject */.rej({ advice: optional("Replaces the rule's advice.", schema_text), runbook }))),
    ignore: optional('What is not analysed.', schemas/* strictObject */.rej({
        lines: optional('RE2 patterns. A line that matches is read as empty.', patternsSchema),
        files: optional('Names of files or folders, with `*` and `?`.', oneOrMore(schema_text)),
        jobs: optional('Names of jobs as GitHub shows them, with `*` and `?`.', oneOrMore(schema_text)),
    })),
    redact: optional('RE2 patterns of further secrets. With a group named `secret`, only that is hidden.', patternsSchema),
    limits: optional('Where reading stops.', schemas/* strictObject */.rej(limits)),
});

;// CONCATENATED MODULE: ./src/config/mistakes.ts




const KINDS = {
    string: 'text',
    array: 'a list',
    object: 'keys with values',
    record: 'keys with values',
    boolean: '`true` or `false`',
    number: 'a whole number',
    int: 'a whole number',
};
const MAX_CHOICES_LISTED = 12;
/** Wording and placing a mistake each take a search, and only a few are shown. */
const MAX_WORDED = 100;
/** Says in a user's words what the schema objects to. The issue must carry its input. */
function mistakesOf(issue) {
    const { path, input } = issue;
    if (issue.code === 'unrecognized_keys')
        return issue.keys.slice(0, MAX_WORDED).map((key) => unknownKey(path, key));
    if (issue.code === 'invalid_key')
        return [unknownKey(path.slice(0, -1), String(path.at(-1)))];
    if (input === undefined && issue.code !== 'custom')
        return [{ path: path.slice(0, -1), message: `expected the key ${(0,prose/* code */.aY)(String(path.at(-1)))}` }];
    if (issue.code === 'invalid_type')
        return [
            {
                path,
                message: `expected ${KINDS[issue.expected] ?? issue.expected}, not ${typeof input === 'string' ? 'the text ' : ''}${shown(input)}`,
            },
        ];
    if (issue.code === 'invalid_value' && issue.values.length > 1) {
        const word = typeof input === 'string' ? input : '';
        return [{ path, message: `${shown(input)} is not known. ${choose(word, issue.values.map(String))}` }];
    }
    if (input === null)
        return [{ path, message: `${issue.message}, not nothing` }];
    if (issue.code === 'invalid_union')
        return [{ path, message: `${issue.message}. Quote what holds \`: \` or starts with \`{\` or \`[\`` }];
    return [{ path, message: issue.code === 'too_big' ? 'expected a smaller number' : issue.message }];
}
function unknownKey(path, key) {
    return { path: [...path, key], message: `unknown key. ${choose(key, keysAt(configSchema, path))}` };
}
function choose(word, choices) {
    const meant = (0,nearest/* nearest */.p)(word, choices);
    const guess = meant === undefined ? '' : `Did you mean ${(0,prose/* code */.aY)(meant)}? `;
    const all = choices.length > MAX_CHOICES_LISTED
        ? 'an id that `faultmark rules list` shows'
        : `one of ${choices.map(prose/* code */.aY).join(', ')}`;
    return `${guess}Expected ${all}`;
}
function keysAt(schema, path) {
    const [step, ...rest] = path;
    if (schema instanceof schemas/* ZodMiniOptional */.Xz9 || schema instanceof schemas/* ZodMiniNullable */.eE_)
        return keysAt(schema.def.innerType, path);
    if (schema instanceof schemas/* ZodMiniArray */.WT6)
        return keysAt(schema.def.element, rest);
    if (schema instanceof schemas/* ZodMiniRecord */.kjU) {
        return step === undefined
            ? [...(schema.def.keyType._zod.values ?? [])].map(String)
            : keysAt(schema.def.valueType, rest);
    }
    const shape = schema instanceof schemas/* ZodMiniObject */.uXj ? schema.shape : {};
    const inner = step === undefined ? undefined : shape[String(step)];
    return inner ? keysAt(inner, rest) : Object.keys(shape);
}
function shown(value) {
    if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean')
        return (0,prose/* code */.aY)(String(value));
    if (value === null)
        return 'nothing';
    return Array.isArray(value) ? 'a list' : 'keys with values';
}

;// CONCATENATED MODULE: ./src/config/redactions.ts



const AS_A_KEY = /(?:^|[{,])[\s'"-]{0,200}redact/gim;
/** The valid `redact` patterns of a file with mistakes, and whether its author surely meant no others. */
function redactionsIn(document, text) {
    const node = document.get('redact', true);
    const isEmpty = node === undefined || ((0,dist/* isScalar */.jn)(node) && node.value === null);
    const entries = ((0,dist/* isSeq */.oP)(node) ? node.items : isEmpty ? [] : [node]).map((item) => (0,dist/* isScalar */.jn)(item) ? patternsSchema.safeParse(item.value).data : undefined);
    const patterns = entries.flatMap((entry) => entry ?? []);
    if (document.errors.length > 0)
        return { patterns, areAll: !/redact/i.test(text) };
    const keys = (0,dist/* isMap */.jh)(document.contents) ? document.contents.items.map(({ key }) => String(key)) : [];
    const isMisspelt = keys.some((key) => key !== 'redact' && (0,nearest/* nearest */.p)(key, ['redact']) !== undefined);
    const isMisplaced = (text.match(AS_A_KEY)?.length ?? 0) > Number(node !== undefined);
    return { patterns, areAll: !isMisspelt && !isMisplaced && !entries.includes(undefined) };
}

;// CONCATENATED MODULE: ./src/config/parse.ts









const MAX_MISTAKES = 10;
const HINTS = {
    BAD_DQ_ESCAPE: 'put a pattern in single quotes, where a backslash is itself',
    BLOCK_AS_IMPLICIT_KEY: 'check the indentation, and put text that holds `: ` in single quotes',
};
// What copying from a web page leaves behind, and the parser has no words for.
const PASTED = [
    [/^```/m, 'remove the Markdown fence'],
    [/(?:^|:) *\u00a0/m, 'replace the no-break spaces with ordinary ones'],
];
/** With any mistake, the result is the default config and the list of mistakes. */
function parseConfig(text, fileName) {
    const lineCounter = new dist/* LineCounter */.HN();
    // The parser's own search for repeated keys takes quadratic time.
    const options = { prettyErrors: false, merge: true, uniqueKeys: false, logLevel: 'error' };
    const document = (0,dist/* parseDocument */.Tp)(text, { ...options, lineCounter });
    const result = check(document, text);
    if (!Array.isArray(result))
        return result;
    const mistakes = result
        .sort((a, b) => a.offset - b.offset)
        .slice(0, MAX_MISTAKES)
        .map(({ offset, message }) => (0,prose/* asSentence */.KG)(`${fileName}:${lineCounter.linePos(offset).line || 1}: ${message}`));
    // A slip elsewhere in the file must not publish a secret.
    const { patterns, areAll } = redactionsIn(document, text);
    return { ...config/* DEFAULT_CONFIG */.PV, findSecrets: (0,compile.secretFinder)(patterns), hasUnknownSecrets: !areAll, mistakes };
}
function check(document, text) {
    // Later syntax errors mostly follow from the first.
    const [syntaxError] = document.errors;
    if (syntaxError)
        return [ofSyntax(syntaxError, text)];
    const repeated = repeatedKeyIn(document);
    if (repeated)
        return [repeated];
    let content;
    try {
        content = document.toJS();
    }
    catch (error) {
        return [{ offset: 0, message: `expected valid YAML: ${(0,errors/* messageOf */.b)(error)}` }];
    }
    const { data, error } = configSchema.safeParse(content ?? {}, { reportInput: true });
    const mistakes = data ? (0,custom_rules/* mistakesInRules */.y)(data.rules ?? []) : error.issues.slice(0, MAX_WORDED).flatMap(mistakesOf);
    if (data && mistakes.length === 0)
        return (0,compile.compile)(data);
    return mistakes.slice(0, MAX_WORDED).map((mistake) => placed(mistake, document));
}
function repeatedKeyIn(document) {
    let repeated;
    (0,dist/* visit */.YR)(document, {
        Map(_, { items }) {
            const seen = new Set();
            const key = items
                .map((pair) => pair.key)
                .find((each) => (0,dist/* isScalar */.jn)(each) && seen.size === seen.add(each.value).size);
            if (!(0,dist/* isScalar */.jn)(key))
                return undefined;
            repeated = { offset: key.range?.[0] ?? 0, message: 'expected valid YAML. Map keys must be unique' };
            return dist/* visit */.YR.BREAK;
        },
    });
    return repeated;
}
function ofSyntax({ code: kind, message, pos }, text) {
    const reason = kind === 'MULTIPLE_DOCS' ? 'The file holds more than one document' : message;
    const hint = PASTED.find(([sign]) => sign.test(text))?.[1] ?? HINTS[kind];
    return { offset: pos[0], message: `expected valid YAML. ${reason}${hint ? `: ${hint}` : ''}` };
}
function placed({ path, message }, document) {
    const name = path
        .map((step) => (typeof step === 'number' ? `[${step}]` : `.${String(step)}`))
        .join('')
        .slice(1);
    return { offset: offsetOf(path, document.contents), message: name ? `${(0,prose/* code */.aY)(name)}: ${message}` : message };
}
/** Where the key or list entry at the end of a path starts, or else the last one on the way that exists. */
function offsetOf([step, ...rest], node, reached = 0) {
    const pair = (0,dist/* isMap */.jh)(node) ? node.items.find(({ key }) => (0,dist/* isScalar */.jn)(key) && String(key.value) === step) : undefined;
    const start = pair?.key ?? ((0,dist/* isSeq */.oP)(node) && typeof step === 'number' ? node.items[step] : undefined);
    return (0,dist/* isNode */.Ll)(start) ? offsetOf(rest, pair ? pair.value : start, start.range?.[0] ?? reached) : reached;
}


/***/ }),

/***/ 5164:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ LinearPattern),
/* harmony export */   f: () => (/* binding */ wildcardPattern)
/* harmony export */ });
/* harmony import */ var re2js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2856);

/** A user's regular expression. It runs on RE2, in time linear in the text, whatever its author wrote. */
class LinearPattern {
    source;
    compiled;
    /** Throws when the source is not in RE2's syntax. */
    constructor(source) {
        this.source = source;
        // A record holds several lines when a logger escaped their breaks.
        this.compiled = re2js__WEBPACK_IMPORTED_MODULE_0__/* .RE2JS */ .L3.compile(source, re2js__WEBPACK_IMPORTED_MODULE_0__/* .RE2JS */ .L3.MULTILINE);
    }
    get captureNames() {
        return Object.keys(this.compiled.namedGroups());
    }
    test(text) {
        return this.compiled.test(text);
    }
    exec(text) {
        // Testing is much faster than capturing, and most lines do not match.
        const matcher = this.test(text) ? this.compiled.matcher(text) : undefined;
        if (!matcher?.find())
            return null;
        const groups = Object.fromEntries(this.captureNames.map((name) => [name, matcher.group(name) ?? undefined]));
        return { 0: matcher.group() ?? '', groups };
    }
    /** Where it matches; or where its group of that name does, if it has one that took part. */
    spansIn(text, groupName) {
        const spans = [];
        const hasGroup = this.captureNames.includes(groupName);
        for (const matcher = this.compiled.matcher(text); matcher.find();) {
            const group = hasGroup && matcher.start(groupName) >= 0 ? groupName : 0;
            spans.push({ start: matcher.start(group), end: matcher.end(group) });
        }
        return spans;
    }
}
/** Matches a whole name, in which `*` stands for any characters and `?` for one. */
function wildcardPattern(wildcard) {
    const meanings = { '**/': '(?:.*/)?', '*': '.*', '?': '.' };
    const parts = wildcard.split(/(\*\*\/|[*?])/).map((part, index) => (index % 2 ? meanings[part] : re2js__WEBPACK_IMPORTED_MODULE_0__/* .RE2JS */ .L3.quote(part)));
    return new LinearPattern(String.raw `\A${parts.join('')}\z`);
}


/***/ })

};
