export const id = 307;
export const ids = [307];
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
