export const id = 89;
export const ids = [89];
export const modules = {

/***/ 89:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 12 modules
var core = __webpack_require__(143);
// EXTERNAL MODULE: ./src/basics/errors.ts
var errors = __webpack_require__(212);
// EXTERNAL MODULE: ./src/basics/lists.ts
var lists = __webpack_require__(1014);
;// CONCATENATED MODULE: ./src/basics/turns.ts
/** Runs tasks in the order in which they come, only so many at a time. */
class Turns {
    free;
    waiting = [];
    constructor(free) {
        this.free = free;
    }
    async take(task) {
        if (this.free > 0)
            this.free--;
        else
            await new Promise((resolve) => this.waiting.push(resolve));
        try {
            return await task();
        }
        finally {
            const next = this.waiting.shift();
            if (next)
                next();
            else
                this.free++;
        }
    }
}

// EXTERNAL MODULE: ./src/config/config.ts
var config_config = __webpack_require__(1122);
// EXTERNAL MODULE: ./src/diagnosis/budget.ts
var budget = __webpack_require__(1176);
// EXTERNAL MODULE: ./src/records/baseline.ts
var records_baseline = __webpack_require__(1823);
// EXTERNAL MODULE: ./src/report/json.ts
var json = __webpack_require__(2794);
// EXTERNAL MODULE: ./src/sources/byte-reader.ts
var byte_reader = __webpack_require__(6660);
// EXTERNAL MODULE: ./src/sources/problems.ts
var problems = __webpack_require__(3856);
// EXTERNAL MODULE: ./src/sources/limits.ts
var sources_limits = __webpack_require__(5632);
;// CONCATENATED MODULE: ./src/sources/budget.ts

// setTimeout fires at once when given more.
const MAX_TIMEOUT_MS = 2 ** 31 - 1;
/** The bytes and the time that all inputs share. Each method passes a stream on until a limit is reached. */
class ReadBudget {
    limits;
    deadline;
    bytesLeft;
    constructor(limits) {
        this.limits = limits;
        this.deadline = performance.now() + limits.seconds * 1000;
        this.bytesLeft = limits.totalBytes;
    }
    /** Counts the bytes toward the total. */
    async *charged(bytes) {
        for await (const chunk of bytes) {
            const allowed = Math.min(chunk.length, this.bytesLeft);
            this.bytesLeft -= allowed;
            if (allowed > 0)
                yield chunk.subarray(0, allowed);
            if (allowed < chunk.length)
                throw new sources_limits/* LimitReached */.a('totalBytes', this.limits);
        }
    }
    /** Holds this one stream to a limit, without counting it toward the total. */
    async *capped(bytes, limit) {
        let left = this.limits[limit];
        for await (const chunk of bytes) {
            if (left > 0)
                yield chunk.subarray(0, left);
            left -= chunk.length;
            if (left < 0)
                throw new sources_limits/* LimitReached */.a(limit, this.limits);
        }
    }
    /** Looks at the clock between chunks, which is enough for a stream that is computed. */
    async *timed(bytes) {
        for await (const chunk of bytes) {
            this.checkClock();
            yield chunk;
        }
    }
    /** Opens a stream from outside, and gives it up at the deadline even if it has stalled. */
    async *watched(open) {
        this.checkClock();
        const source = open()[Symbol.asyncIterator]();
        try {
            for (;;) {
                const next = await this.beforeDeadline(source.next());
                if (next.done)
                    return;
                yield next.value;
            }
        }
        finally {
            // Not awaited: a stalled source does not answer this either.
            source.return?.().catch(() => undefined);
        }
    }
    checkClock() {
        if (performance.now() >= this.deadline)
            throw new sources_limits/* LimitReached */.a('seconds', this.limits);
    }
    beforeDeadline(pending) {
        return new Promise((resolve, reject) => {
            const giveUp = () => {
                reject(new sources_limits/* LimitReached */.a('seconds', this.limits));
            };
            const timer = setTimeout(giveUp, Math.min(Math.max(this.deadline - performance.now(), 0), MAX_TIMEOUT_MS));
            pending
                .finally(() => {
                clearTimeout(timer);
            })
                .then(resolve, reject);
        });
    }
}

// EXTERNAL MODULE: ./src/sources/format.ts
var sources_format = __webpack_require__(7879);
// EXTERNAL MODULE: ./src/basics/bytes.ts
var basics_bytes = __webpack_require__(5472);
;// CONCATENATED MODULE: ./src/sources/looks-like-text.ts

// About 9% of compressed or random bytes are control codes that no terminal output has.
const MAX_ODD_SHARE = 0.05;
// Lets a stray control code pass in a very short file.
const ALWAYS_ALLOWED = 2;
// Even in other scripts, spaces, digits and line ends are ASCII.
const MIN_ASCII_SHARE_IN_UTF16 = 0.1;
// eslint-disable-next-line no-control-regex -- these are what `isOddControl` holds for, but for NUL
const ODD_CONTROLS = /[\x01-\x06\x0e-\x1a\x1c-\x1f]/g;
/** Judges the start of a file by its control codes only, so that any encoding passes, valid or not. */
function looksLikeText(head) {
    return hasUtf16Bom(head) || looksLikeByteText(head) || looksLikeUtf16(head);
}
function hasUtf16Bom(head) {
    return (head[0] === 0xff && head[1] === 0xfe) || (head[0] === 0xfe && head[1] === 0xff);
}
/** NULs count neither way: crashes and log rotation leave runs of them in text. */
function looksLikeByteText(head) {
    const text = head.toString('latin1');
    const odd = text.match(ODD_CONTROLS)?.length ?? 0;
    return odd <= ALWAYS_ALLOWED || odd <= text.replaceAll('\0', '').length * MAX_ODD_SHARE;
}
/** Big-endian text read from its second byte is little-endian, near enough to count control codes. */
function looksLikeUtf16(head) {
    return [0, 1].some((start) => {
        let odd = 0;
        let ascii = 0;
        for (let index = start; index + 1 < head.length; index += 2) {
            const unit = head.readUInt16LE(index);
            if (isOddControl(unit))
                odd++;
            else if (unit < 0x7f)
                ascii++;
        }
        return ascii >= (head.length / 2) * MIN_ASCII_SHARE_IN_UTF16 && odd <= ascii * MAX_ODD_SHARE;
    });
}
/** Any control code but bell to carriage return, and escape. */
function isOddControl(code) {
    return code < basics_bytes/* SPACE */.t6 && (code < 0x07 || (code > 0x0d && code !== 0x1b));
}

;// CONCATENATED MODULE: ./src/sources/unpacking.ts





/** One input's way down through its archives to its text files. */
class Unpacking {
    input;
    budget;
    report;
    entryCount = 0;
    textFileCount = 0;
    givenUp = false;
    whyNoText = 'the archive holds no text file';
    // A failure surfaces in every layer that was being read, and is reported by the innermost.
    reported = new Set();
    constructor(input, budget, report) {
        this.input = input;
        this.budget = budget;
        this.report = report;
    }
    async *files() {
        const { name, path, discovered } = this.input;
        yield* this.filesIn({ name, path, depth: 0, bytes: this.budget.watched(() => this.input.open()) });
        if (this.textFileCount === 0 && this.reported.size === 0 && !discovered) {
            this.report((0,problems/* nothingToRead */.nc)(name, this.whyNoText));
        }
    }
    async *filesIn(layer) {
        const countBefore = this.textFileCount;
        const reader = new byte_reader/* ByteReader */.k(this.budget.timed(layer.bytes));
        try {
            const format = (0,sources_format/* formatOf */.be)(await reader.peek(sources_format/* HEAD_BYTES */.Lq));
            if (format.kind === 'unsupported')
                throw new Error(`${format.compression} compression is not supported`);
            if (format.kind === 'raw')
                yield* this.fileIfText(layer, reader);
            else if (format.kind === 'binary')
                this.skip(layer, 'it is a binary file');
            else
                yield* await this.filesInArchive(layer, format.kind, reader);
        }
        catch (error) {
            this.fail(error, (this.textFileCount > countBefore ? problems/* partlyRead */.T0 : problems/* unreadable */.O$)(layer.name, error));
        }
        finally {
            await reader.close();
        }
    }
    // Each format's code is imported when it is met, so that a plain log waits for none.
    async filesInArchive(layer, kind, reader) {
        const { limits } = this.budget;
        if (layer.depth >= limits.archiveDepth)
            throw new sources_limits/* LimitReached */.a('archiveDepth', limits);
        switch (kind) {
            case 'gzip': {
                const { gunzip } = await __webpack_require__.e(/* import() */ 762).then(__webpack_require__.bind(__webpack_require__, 8762));
                return this.filesIn({ name: layer.name, depth: layer.depth + 1, bytes: gunzip(reader) });
            }
            case 'tar': {
                const { tarEntries } = await Promise.all(/* import() */[__webpack_require__.e(118), __webpack_require__.e(11)]).then(__webpack_require__.bind(__webpack_require__, 1011));
                return this.filesInEntries(layer, tarEntries(this.charging(layer, reader)), { charged: true });
            }
            case 'zip': {
                const { zipEntries } = await Promise.all(/* import() */[__webpack_require__.e(663), __webpack_require__.e(593)]).then(__webpack_require__.bind(__webpack_require__, 3593));
                const source = new byte_reader/* ByteReader */.k(this.budget.capped(reader.rest(), 'totalBytes'));
                // One more than allowed, to tell a zip at the limit from one past it.
                const entries = zipEntries(source, { path: layer.path, maxFiles: limits.archiveEntries + 1 });
                return this.filesInEntries(layer, entries, { charged: false });
            }
        }
    }
    async *filesInEntries(archive, entries, { charged }) {
        const { limits } = this.budget;
        for await (const entry of entries) {
            this.budget.checkClock();
            if (++this.entryCount > limits.archiveEntries)
                throw new sources_limits/* LimitReached */.a('archiveEntries', limits);
            const name = `${archive.name}/${entry.name.replace(/^(\.?\/)+/, '')}`;
            yield* this.filesIn({ name, bytes: entry.bytes, depth: archive.depth + 1, charged });
            if (this.givenUp)
                return;
        }
    }
    async *fileIfText(layer, source) {
        const reader = new byte_reader/* ByteReader */.k(this.budget.capped(this.charging(layer, source).rest(), 'fileBytes'));
        // A log rotated under its writer starts with a hole of any length. What follows tells what it is.
        const leadingNuls = await reader.skipNuls();
        const head = await reader.peek(sources_format/* HEAD_BYTES */.Lq);
        if (head.length === 0) {
            reader.throwIfFailed();
            this.skip(layer, leadingNuls > 0 ? 'it holds only NUL bytes' : 'it is empty');
        }
        else if (looksLikeText(head)) {
            this.textFileCount++;
            yield { name: layer.name, bytes: this.textBytes(layer.name, leadingNuls, reader) };
        }
        else {
            // Corruption can make text look binary. If it has shown by now, it must not pass in silence.
            source.throwIfFailed();
            this.skip(layer, 'it is a binary file');
        }
    }
    async *textBytes(name, leadingNuls, reader) {
        for (let left = leadingNuls; left > 0; left -= byte_reader/* CHUNK_BYTES */.E)
            yield Buffer.alloc(Math.min(left, byte_reader/* CHUNK_BYTES */.E));
        try {
            yield* reader.rest();
        }
        catch (error) {
            this.fail(error, (0,problems/* partlyRead */.T0)(name, error));
        }
    }
    charging(layer, reader) {
        return layer.charged ? reader : new byte_reader/* ByteReader */.k(this.budget.charged(reader.rest()));
    }
    skip(layer, reason) {
        if (layer.depth === 0)
            this.whyNoText = reason;
    }
    fail(error, problem) {
        if (this.givenUp || this.reported.has(error))
            return;
        this.reported.add(error);
        this.givenUp = error instanceof sources_limits/* LimitReached */.a && error.endsInput;
        this.report(problem);
    }
}

;// CONCATENATED MODULE: ./src/sources/unpacker.ts



/** Turns inputs into text files, within limits that all its calls share. The clock starts when it is made. */
class Unpacker {
    budget;
    constructor(limits = sources_limits/* DEFAULT_READ_LIMITS */.q) {
        this.budget = new ReadBudget(limits);
    }
    /**
     * Yields whatever text is readable; a file's bytes are gone once the next file is asked for.
     * Bad input never throws, here or in a file's bytes: it goes to `report`. Calls may overlap.
     */
    unpack(input, report) {
        return new Unpacking(input, this.budget, report).files();
    }
}

// EXTERNAL MODULE: ./src/structure/versions/reader.ts + 7 modules
var reader = __webpack_require__(4428);
// EXTERNAL MODULE: ./src/diagnosis/candidate.ts
var diagnosis_candidate = __webpack_require__(3012);
// EXTERNAL MODULE: ./src/diagnosis/analysers/index.ts + 29 modules
var analysers = __webpack_require__(3556);
// EXTERNAL MODULE: ./src/records/excerpt.ts
var records_excerpt = __webpack_require__(5771);
// EXTERNAL MODULE: ./src/structure/classify/line.ts
var classify_line = __webpack_require__(8320);
// EXTERNAL MODULE: ./src/structure/classify/remarks.ts
var remarks = __webpack_require__(297);
// EXTERNAL MODULE: ./src/structure/region.ts
var region = __webpack_require__(5761);
// EXTERNAL MODULE: ./src/basics/prose.ts
var prose = __webpack_require__(1168);
// EXTERNAL MODULE: ./src/diagnosis/rank.ts
var rank = __webpack_require__(5479);
// EXTERNAL MODULE: ./src/diagnosis/strength.ts
var diagnosis_strength = __webpack_require__(872);
// EXTERNAL MODULE: ./src/structure/shell-script.ts
var shell_script = __webpack_require__(1583);
// EXTERNAL MODULE: ./src/diagnosis/job-log.ts
var job_log = __webpack_require__(3633);
;// CONCATENATED MODULE: ./src/diagnosis/describe/step.ts
// What a step is called, and how to link into it.







const RUNS_ACTION = /^Run (?:\.\/|\S+@)/;
const LAUNCHERS = /^(?:(?:sudo|npx|bash|sh|python3? -m|\w+ (?:exec|run)|\w+=\S*) )*(?:\S*\/)?/;
const PROGRAM_AND_VERB = /^[\w./-]+(?: [a-z][\w:-]*(?= |$)){0,2}/;
/** The runner prints a few lines of its own between a composite action's header and its first child's. */
const BEFORE_FIRST_CHILD = 2;
function stepNameOf(candidate, excerpt = candidate.excerpts[0]) {
    const [step] = candidate.regions;
    const reported = (0,job_log/* reportedStepAt */.x)(candidate.log, step, excerpt.timestamp);
    const inner = (0,diagnosis_candidate/* stepOf */.cg)(candidate);
    const given = reported?.name ?? step?.name;
    // A step with no name is known by the first line of its script, which often only prepares for the work.
    const name = step && given === step.name ? (namedByCommand(step, candidate) ?? given) : given;
    if (inner?.kind !== 'stage')
        return name === '' ? undefined : name;
    return reported ? `${name ?? ''} / ${inner.name}` : inner.name;
}
/** The step that a cause failed. A cluster's events, or a server's log, are printed or saved by another. */
function failedStepOf({ candidate, relation }, assigned, contenders) {
    if (candidate.kind !== 'object' && (0,diagnosis_candidate/* stepOf */.cg)(candidate))
        return stepNameOf(candidate);
    const symptoms = assigned.flatMap((each) => relation === 'verdict' && each.relation === 'symptom' ? each.candidate : []);
    const stopping = contenders.filter((each) => (0,rank/* proximityOf */.P)(each) >= rank/* Proximity */.GX.StoppingStep);
    const failed = [...symptoms, ...stopping].find((each) => each.kind !== 'object' && (0,diagnosis_candidate/* stepOf */.cg)(each));
    return failed && stepNameOf(failed);
}
function namedByCommand(step, { log, excerpts, failures }) {
    const work = step.name.startsWith('Run ') ? (0,shell_script/* workOf */.L)(step.script ?? []) : [];
    const signs = [failures[0]?.tool, (0,records_excerpt/* keyText */.Pu)(excerpts[0]), ...(log.endings.get(step)?.commands ?? [])];
    const spoke = work.filter((command) => {
        const [program = command] = command.replace(LAUNCHERS, '').split(' ');
        return signs.some((sign) => sign?.split(/[^\w.-]+/).includes(program));
    });
    const commands = spoke.length > 0 ? spoke : work;
    const lone = (0,lists/* only */.j6)(commands);
    if (lone !== undefined)
        return `Run ${lone.split('\n', 1).join()}`;
    const programs = (0,lists/* distinct */.dM)(commands.map((command) => PROGRAM_AND_VERB.exec(command)?.[0]));
    // Where an option hides one command's verb, the program alone stands for all its commands.
    const names = programs.filter((program) => !programs.some((other) => program.startsWith(`${other} `)));
    return names.length > 0 ? `Run ${(0,prose/* listed */.KE)(names)}` : undefined;
}
function urlOf({ log, regions: [step] }, excerpt) {
    const reported = (0,job_log/* reportedStepAt */.x)(log, step, excerpt.timestamp);
    if (!reported || log.url === undefined)
        return log.url;
    const header = headerOf(reported, log, excerpt) ?? step;
    return `${log.url}#step:${reported.number}:${Math.max(1, excerpt.line - (header?.line ?? 1) + 1)}`;
}
/** The log heads each child of a composite action like a step, but GitHub numbers lines from the action's own header. */
function headerOf(reported, log, { index }) {
    const headers = log.outline.steps.filter(({ kind, start }) => kind === 'step' && start <= index);
    // GitHub gives a step's start to the second, in which several headers can lie.
    const early = headers.filter(({ timestamp }) => Date.parse(timestamp) < reported.startedAt + 1000);
    const inSecond = early.filter(({ timestamp }) => Date.parse(timestamp) >= reported.startedAt);
    const isComposite = (header) => RUNS_ACTION.test(header.name) &&
        header.end - (header.outputStart ?? 0) < BEFORE_FIRST_CHILD &&
        !log.reportedSteps.some(({ name }) => name === header.name);
    return inSecond.findLast(({ name }) => name === reported.name) ?? inSecond.find(isComposite) ?? early.at(-1);
}

;// CONCATENATED MODULE: ./src/diagnosis/describe/reasons.ts






const CLEARANCES = {
    passedOnRetry: { role: 'recovered', reason: 'passed on retry', explain: () => 'It passed when it was run again.' },
    cameUp: { role: 'recovered', reason: 'came up later', explain: () => 'The service came up right afterwards.' },
    passedTest: { role: 'incidental', reason: 'in a passed test', explain: passedTests },
    inBaseline: {
        role: 'incidental',
        reason: 'also in the baseline',
        explain: () => 'The job prints this when it passes too.',
    },
    retried: {
        role: 'recovered',
        reason: 'retried',
        isPresumed: true,
        explain: (group) => `It was retried${inStep(group)}, and the job went on.`,
    },
    survived: { role: 'incidental', reason: 'survived', isPresumed: true, explain: () => 'The step went on after it.' },
    passedStep: {
        role: 'incidental',
        reason: 'in a passed step',
        isPresumed: true,
        explain: (group) => `It was printed${inStep(group) || ' by a step'}, which passed.`,
    },
};
function isRoutine(candidate) {
    const { clearedBy } = candidate;
    return clearedBy !== undefined && ((0,region/* hasPassed */.Pc)(candidate) || clearedBy === CLEARANCES.inBaseline);
}
/** A sentence on why a finding has its role. */
function explainRole({ relation, candidate }, group) {
    switch (relation) {
        case 'verdict':
        case 'same-failure':
        case 'own-failure':
            return undefined;
        case 'symptom':
            return `The job stopped here${inStep(group)}, but only because of the cause above.`;
        case 'relay':
            return 'The log blames this step, but it only passes on the failure of an earlier one.';
        case 'later':
            return `It came${inStep(group)} after the cause above, and most likely follows from it.`;
        case 'unrelated':
            return candidate.clearedBy?.explain(group) ?? 'Nothing shows that it stopped the job.';
    }
}
/** For `--verbose`. It quotes nothing of a log. */
function rationaleOf({ candidate, relation }, [leader, runnerUp]) {
    const what = `Kind: ${candidate.kind}. Strength: ${diagnosis_strength/* Strength */.kr[(0,diagnosis_strength/* strengthOf */.NY)(candidate)]}.`;
    if (candidate.clearedBy && relation === 'unrelated')
        return `${what} Cleared: ${candidate.clearedBy.reason}.`;
    if (!leader)
        return `${what} Nothing shows that the job failed.`;
    if (relation === 'verdict' && leader.explainedBy)
        return `${what} It explains the candidate that ranked first.`;
    if (candidate !== leader)
        return `${what} Ranked below the first by: ${(0,rank/* decidingCriterion */.b3)(leader, candidate) ?? 'order of the files'}.`;
    return `${what} ${runnerUp ? `Ranked first by: ${(0,rank/* decidingCriterion */.b3)(leader, runnerUp) ?? 'order of the files'}` : 'The only candidate'}.`;
}
function inStep([first]) {
    const step = stepNameOf(first);
    return step === undefined ? '' : ` in ${(0,prose/* code */.aY)(step)}`;
}
function passedTests(group) {
    const names = (0,lists/* distinct */.dM)(group.map(({ regions }) => regions.find(({ kind, name }) => kind === 'test' && name !== '')?.name));
    if (names.length === 0)
        return 'It was printed by tests that passed.';
    return `It was printed by ${(0,prose/* counted */.hS)(names.length, 'test')} that passed: ${(0,prose/* listed */.KE)(names.map(prose/* code */.aY))}.`;
}

;// CONCATENATED MODULE: ./src/diagnosis/clear.ts










/** A service that was polled answers within so many records of its last refusal. */
const POLL_RECORDS = 4;
/** A fatal error is seldom followed by more records than this without a wrapper's notice. */
const FAR = 400;
/** Only so many of a step's last candidates can outlast another, which keeps the work linear. */
const MAX_LATER = 20;
/** Marks the candidates that did not fail the job. */
function clear(candidates) {
    const marked = candidates.map((each) => ({ ...each, clearedBy: each.clearedBy ?? clearanceOf(each) }));
    const open = marked.filter(({ clearedBy, kind }) => !clearedBy && kind !== 'object');
    const survived = new Set((0,lists/* groupBy */.$z)(open, ({ regions }) => regions[0]).flatMap((inStep) => {
        const last = inStep.slice(-MAX_LATER);
        return inStep.filter((each) => last.some((later) => wasSurvived(each, later)));
    }));
    return marked.map((each) => survived.has(each) ? { ...each, clearedBy: wasRetried(each) ? CLEARANCES.retried : CLEARANCES.survived } : each);
}
function clearanceOf(candidate) {
    const { kind, log, regions, failures, excerpts } = candidate;
    if (failures[0]?.passedOnRetry)
        return CLEARANCES.passedOnRetry;
    if ((0,region/* isInPassedTest */.ql)(candidate))
        return CLEARANCES.passedTest;
    // An object's later events are a surer guide than the step that listed them, and a test's result than a line's shape.
    if (kind === 'object')
        return undefined;
    if (kind !== 'test' && !(0,diagnosis_candidate/* isEnding */.yp)(candidate) && excerpts.every((each) => log.baseline?.has((0,records_excerpt/* keyText */.Pu)(each))))
        return CLEARANCES.inBaseline;
    if (cameUp(candidate))
        return CLEARANCES.cameUp;
    if (gotAnswer(candidate))
        return CLEARANCES.retried;
    if (kind !== 'test' && kind !== 'diagnostic' && (0,diagnosis_strength/* distanceOf */.hJ)(candidate) > 0 && (0,remarks/* remarks */.I)(candidate.message, 'goesOn'))
        return CLEARANCES.survived;
    if (!(0,region/* hasPassed */.Pc)(candidate) && !(0,job_log/* wasLetFail */.X)(log, regions[0], excerpts[0].timestamp))
        return isInOtherTask(candidate) ? CLEARANCES.survived : undefined;
    return wasRetried(candidate) && (candidate.matches[0]?.isRetried || (0,diagnosis_strength/* firstAfter */.PP)(candidate, log.successes))
        ? CLEARANCES.retried
        : CLEARANCES.passedStep;
}
/** A repeat shows a retry only where another try could have helped. */
function wasRetried({ matches: [match], cause }) {
    if (match === undefined || cause !== undefined)
        return false;
    return match.isRetried || (match.count > 1 && match.rule.transient === true);
}
function cameUp(candidate) {
    const success = (0,diagnosis_candidate/* matchedCause */.oI)(candidate) === 'network.connection' ? (0,diagnosis_strength/* firstAfter */.PP)(candidate, candidate.log.successes) : undefined;
    return success !== undefined && success.index <= candidate.end + POLL_RECORDS && (0,remarks/* remarks */.I)(success.text, 'cameUp');
}
/** Whether the step went on from one candidate, and later met another that says enough to have stopped it. */
function wasSurvived(earlier, later) {
    const { log, end } = earlier;
    const isMarkedFailed = earlier.kind === 'test' || (earlier.kind === 'plain' && earlier.heading === 'result');
    if (later.start <= end || isMarkedFailed || earlier.cause !== undefined || (0,diagnosis_candidate/* stepOf */.cg)(earlier) !== (0,diagnosis_candidate/* stepOf */.cg)(later))
        return false;
    const [own, theirs] = [(0,diagnosis_strength/* strengthOf */.NY)(earlier), (0,diagnosis_strength/* strengthOf */.NY)(later)];
    const gap = later.start - end;
    const succeeded = ((0,diagnosis_strength/* firstAfter */.PP)(earlier, log.successes)?.index ?? Infinity) < later.start;
    // A wrapper's notice shows that the failure was passed on.
    if (((0,diagnosis_strength/* firstAfter */.PP)(earlier, log.notices)?.index ?? Infinity) < later.start)
        return false;
    // Tests ran after it, so it is what one of them printed.
    if (later.kind === 'test')
        return (own < diagnosis_strength/* Strength */.kr.Conclusive &&
            (earlier.kind !== 'diagnostic' || (own < diagnosis_strength/* Strength */.kr.Failure && (succeeded || gap > diagnosis_strength/* NEAR */.j2))));
    // A build goes on for long after a compile error, so only a success or another run of the compiler counts.
    if (earlier.kind === 'diagnostic' && own >= diagnosis_strength/* Strength */.kr.Failure)
        return theirs >= diagnosis_strength/* Strength */.kr.Error && (succeeded || (gap > diagnosis_strength/* NEAR */.j2 && later.kind === 'diagnostic'));
    const resumed = succeeded || later.resumed > end;
    if (own >= diagnosis_strength/* Strength */.kr.Failure)
        return theirs >= diagnosis_strength/* Strength */.kr.Error && (resumed || (gap > FAR && theirs >= diagnosis_strength/* Strength */.kr.Known));
    if (own === diagnosis_strength/* Strength */.kr.Finding)
        return theirs >= diagnosis_strength/* Strength */.kr.Error && (succeeded || gap > diagnosis_strength/* NEAR */.j2);
    if (theirs >= diagnosis_strength/* Strength */.kr.Complaint)
        return resumed || gap > diagnosis_strength/* NEAR */.j2;
    // Mere last words outlast a complaint. They outlast an error only if they too speak of trouble.
    const ending = later.kind === 'plain' ? later.ending : undefined;
    if (ending && (ending.severity >= classify_line/* Severity */.AI.Mention || ending.by === 'command') && own <= diagnosis_strength/* Strength */.kr.Known && resumed)
        return true;
    return theirs === diagnosis_strength/* Strength */.kr.LastWords && own <= diagnosis_strength/* Strength */.kr.Complaint && (succeeded || gap > diagnosis_strength/* NEAR */.j2);
}
/** A task runner gives its notice in each task that failed. */
function isInOtherTask(candidate) {
    const { kind, task, log, regions } = candidate;
    if (task === '' || kind === 'test' || candidate.cause !== undefined || (0,rank/* isInFailedTask */.mX)(candidate))
        return false;
    const failed = log.notices.filter((notice) => notice.task !== '' && notice.regions[0] === regions[0]);
    return failed.length > 0 && !failed.some((notice) => notice.task === task);
}
/** Whether a connection was tried again and again, and the step then had an answer and failed on something else. */
function gotAnswer(candidate) {
    const [[step], [match]] = [candidate.regions, candidate.matches];
    const ending = step && candidate.log.endings.get(step);
    if (match?.cause !== 'network.connection' || match.count < 2 || !ending)
        return false;
    return (ending.start > match.last.index + 1 &&
        ending.start > candidate.end &&
        !(0,remarks/* remarks */.I)(ending.message, 'waitedInVain') &&
        (0,remarks/* remarks */.I)(ending.message, 'asserts'));
}

// EXTERNAL MODULE: ./src/rules/causes.ts
var causes = __webpack_require__(3483);
// EXTERNAL MODULE: ./src/diagnosis/explain.ts
var explain = __webpack_require__(862);
;// CONCATENATED MODULE: ./src/rules/programs.ts

/** Matches where a command begins, and so not in another program's arguments. */
function run(names) {
    const launcher = String.raw `(?:(?:npx|bunx|uvx|pnpx|sudo|time|xargs|env|(?:pnpm|yarn|bun|npm|uv|poetry|pipx|pdm|hatch|bundle|go)(?: (?:run|exec|dlx|tool|x))?|python[\d.]* -m|-[\w=-]+|\w+=\S*) ){0,6}`;
    return new RegExp(String.raw `(?:^|[;&|(\x60] ?|^[+$>]+ ?|^Run |^RUN |\bif !? ?|-c ["']?)${launcher}(?:[\w.$~{}/-]*/)?(?:${names})(?![\w/-]|\.\w{2})`);
}
/** Matches a word in the name of a script, target, task, action or job. */
function named(words) {
    return new RegExp(`(?<![a-z])(?:${words})(?![a-z])`);
}
const PROGRAMS = [
    {
        cause: 'check.policy',
        pattern: run('commitlint|gitlint|cz check|towncrier|changeset status|reuse|license-eye|licensee|addlicense|size-limit|bundlesize|bundlewatch|danger'),
        examples: ['npx commitlint --from main', 'reuse lint'],
    },
    {
        cause: 'dependency.audit',
        pattern: run(String.raw `(?:npm|pnpm|yarn|cargo|bundle|composer)[ -](?:audit|deny)|pip-audit|audit-ci|govulncheck|osv-scanner|trivy|grype|snyk|safety`),
        examples: ['cargo deny check'],
    },
    {
        cause: 'build.lint',
        pattern: run(String.raw `\w*lint(?:er)?\w*(?:-\w+)?|\w+fmt|prettier|biome|standard|xo|knip|depcheck|madge|depcruise|syncpack|sherif|attw|api-extractor|ruff|black|isort|flake8|mypy|pyright|ty|bandit|vulture|deptry|pycodestyle|pydocstyle|yapf|codespell|cspell|typos|misspell|vale|rubocop|brakeman|phpcs|phpstan|psalm|php-cs-fixer|pint|shellcheck|checkbashisms|zizmor|staticcheck|goimports|gofumpt|gosec|clang-(?:format|tidy)|cppcheck|detekt|swiftformat|stylua|luacheck|taplo|dprint|sqlfluff|spectral|kubeconform|checkov|semgrep|lychee|editorconfig-checker|pre-commit|prek|lefthook|go (?:vet|generate|mod tidy)|cargo(?: \+\S+)? (?:clippy|fmt|machete|udeps)|(?:dart|flutter) analyze|git (?:--no-pager )?(?:diff(?:-index|-files)?(?=.* --(?:exit-code|quiet|check|name-only))|status(?= (?:--porcelain|-s|--short)))`),
        examples: ['python -m flake8 src', '+ git diff --exit-code', 'test -z "$(gofmt -l .)"'],
    },
    {
        cause: 'build.docs',
        pattern: run('sphinx-build|mkdocs|mdbook|hugo|jekyll|docusaurus|vitepress|vuepress|eleventy|typedoc|jsdoc|doxygen|pdoc|quarto|asciidoctor|latexmk|pdflatex|cargo doc'),
        examples: ['uv run mkdocs build'],
    },
    {
        cause: 'test.failure',
        pattern: run(String.raw `pytest|unittest|jest|vitest|mocha|ava|tape?|uvu|jasmine|karma|playwright test|cypress|wdio|rspec|phpunit|behat|behave|robot|bats|shunit2|prove|ctest|ginkgo|gotestsum|chainsaw|newman|k6|hurl|(?:go|cargo|dotnet|mix|swift|flutter|dart|deno|forge|helm) test|cargo nextest|node --test`),
        examples: ['npx playwright test'],
    },
    {
        cause: 'build.compile',
        pattern: run(String.raw `tsc|vue-tsc|svelte-check|webpack|rollup|esbuild|parcel|tsup|babel|swc|sass|postcss|protoc|solc|javac|kotlinc|rustc|g?cc|g\+\+|clang|(?:go|cargo|dotnet|swift|vite|next|nuxt|ng|astro|forge|zig) (?:build|check|compile)`),
        examples: ['forge build --sizes'],
    },
    {
        cause: 'dependency.resolution',
        pattern: run(String.raw `(?:npm|pnpm|yarn|bun|pip3?|uv pip|poetry|pipenv|bundle|composer|pod|conda|apt(?:-get)?|apk|brew|dnf|yum)(?: -\S+)* (?:install|ci|add)|uv (?:sync|lock)|go (?:mod download|get)|dotnet restore|github/dependabot-action\S*`),
        examples: ['pnpm install --frozen-lockfile'],
    },
];
/** For when no program is known. */
const PURPOSES = [
    {
        cause: 'check.policy',
        pattern: named('change ?log|labels?|pr.title|semantic.pull|sign.?off|dco|cla|licen[sc]es?|headers?|copyright|commit.?(?:msg|messages?)|conventional'),
        examples: ['./ci/check-changelog.sh'],
    },
    {
        cause: 'build.lint',
        pattern: named('lint(?:s|er|ers|ing)?|(?:un)?format(?:ting|ted)?|fmt|style|spell(?:ing|check)?|typos?|whitespace|tidy|spotless|checkstyle|type.?check|analy[sz]e|links?'),
        examples: ['make check-format', 'npm run lint:css'],
    },
    { cause: 'test.failure', pattern: named('%check|tests?|specs?|e2e|smoke|acceptance'), examples: ['gulp test'] },
    { cause: 'build.docs', pattern: named('docs?|documentation|javadoc'), examples: ['tox -e docs'] },
    { cause: 'build.compile', pattern: named('compile|kapt|%build'), examples: [':app:compileKotlin'] },
    {
        cause: 'build.lint',
        pattern: /plugin:[\w.-]+:(?:check|validate)$|(?:check|verify)\W?(?:gen|codegen|generated|schema|sync)|(?:gen|generated|schema|sync)\W?check/,
        examples: ['org.shop:rat-plugin:1.0:check'],
    },
    // Alone, these words are a build tool's name for all its tests.
    {
        cause: 'check.policy',
        pattern: /[\w:-](?:check|verify|validate)(?![a-z])|(?<![a-z])(?:check|verify|validate|ensure)[-_:]\w/,
        examples: ['npm run i18n:check', './scripts/verify-version.sh'],
    },
];
/** These only steer a script or talk. Their arguments may name anything. */
const SHELL_WORK = /^(?:[+$>]+ ?)?(?:echo|printf|cat|cd|pushd|popd|mkdir|rm|cp|mv|ls|chmod|export|set|source|exit|sleep|(?:el)?if (?:! )?\[+|\[|test -[^z]|for|fi|done|else|\w+=\S*$)(?![\w-])(?!.*(?:&&|\$\())/;
const OPTIONS_AND_ADDRESSES = /(?<!\S)(?:--?[\w-]+(?:=\S*)?|\w+=\S*|\w+:\/\/\S+|\/\S*\/)/g;
const MAX_COMMAND = 400;
/**
 * The cause that what ran suggests. Each entry of `ran` is a command or a whole script, nearest to the failure first.
 * A script that does things of several kinds suggests nothing.
 */
function causeOfCommands(ran) {
    for (const script of ran) {
        const causes = new Set(script
            .filter((line) => !SHELL_WORK.test(line))
            .flatMap((line) => causeOfCommand(line.slice(0, MAX_COMMAND)) ?? []));
        // Installing is only the way to the rest.
        if (causes.size > 1)
            causes.delete('dependency.resolution');
        if (causes.size > 0)
            return (0,lists/* only */.j6)([...causes]);
    }
    return undefined;
}
function causeOfCommand(command) {
    const words = command
        .replace(OPTIONS_AND_ADDRESSES, '')
        .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
        .toLowerCase();
    return (PROGRAMS.find(({ pattern }) => pattern.test(command)) ?? PURPOSES.find(({ pattern }) => pattern.test(words)))
        ?.cause;
}
/** Maven and Gradle say in the error itself which of their tasks failed. */
function failedTaskIn(lines) {
    return /\b(?:Failed to execute goal|Execution failed for task) '?([^\s']+)/.exec(lines.join('\n'))?.[1];
}

;// CONCATENATED MODULE: ./src/rules/wordings.ts
/** What an error that no rule knows most likely is, going by its words alone. The first that fits decides. */
const WORDINGS = [
    {
        cause: 'auth.unauthorized',
        pattern: /\bunauthenticated\b|\bunauthori[sz]ed\b|\b(?:HTTP|status|code)\W{1,3}401\b|\b(?:invalid|bad|expired|incorrect) (?:\w+ )?(?:token|credentials?|password|api.?key)\b|\bauthentication (?:failed|error|required)|\bnot logged in\b/i,
        examples: ['upload refused: invalid upload token'],
    },
    {
        cause: 'auth.forbidden',
        pattern: /\bforbidden\b|\b(?:HTTP|status|code)\W{1,3}403\b|\bnot (?:authori[sz]ed|have (?:\w+ )?(?:permission|access))|\binsufficient (?:permission|scope|privilege)|\brequires .{1,60} permission\b|\baccess (?:is )?denied\b/i,
        examples: ['you do not have permission to add a release'],
    },
    {
        cause: 'dependency.resolution',
        pattern: /\b(?:unmet|unresolved|unsatisfi\w+|missing|conflicting|resolve) (?:\w+ ){0,2}(?:dependenc|packages?\b|requirements?\b)|\bdependency .{1,80} (?:not found|failed)|\bno (?:matching|such) (?:package|version)/i,
        examples: ['Unmet build dependencies: libfoo'],
    },
    {
        cause: 'config.missing',
        pattern: /\bnot (?:be )?(?:found|set|installed|provided|specified|configured|exists?)\b|\b(?:n't exist|no such)\b|\b(?:not|n't|unable to|failed to|cannot) (?:find|locate)\b|\bno (?:\S+ ){1,4}(?:found|provided|specified|configured)\b|\bmissing\b|\bis (?:required|undefined|empty|unset)\b|\bmust be (?:set|provided|specified)\b|\bplease (?:set|provide|specify)\b|\brequires the \S+ (?:env|var)|: line \d+: [A-Z][A-Z\d_]+: /i,
        examples: ['No simulator found for this name', 'supabase key is required.'],
    },
    {
        cause: 'config.invalid',
        pattern: /\b(?:invalid|malformed|unsupported|unrecogni[sz]ed)\b|\bnot (?:an? )?(?:valid|supported)\b|\bunknown (?:\w+ )?(?:option|flag|argument|command|key|field|property|value|format|type|target)|\b(?:not|unable to|failed to|cannot) parse\b|\bpars(?:e|ing) error|\bconfig(?:uration)? (?:file )?error|\b(?:load(?:ing)?|in|update your) (?:the )?config(?:uration)?\b|\bCMake Error\b|\bno longer (?:supported|valid)/i,
        examples: ['Unsupported core version', 'could not parse rules.ini'],
    },
    {
        cause: 'process.crash',
        pattern: /\b(?:Type|Attribute|Reference|Key|Index|Name|Value|Range)Error: |\bNullPointerException\b/,
        examples: ["KeyError: 'price'"],
    },
];
function causeOfWording(message) {
    return WORDINGS.find(({ pattern }) => pattern.test(message.slice(0, 600)))?.cause;
}
/** What a script that prints a message and exits was checking. Saying that something else failed is no check. */
function causeOfOwnCheck(message) {
    if (/\bformat|\bgenerat|\bout of (?:date|sync)|\bup.to.date|\buncommitted|\bwhitespace/i.test(message))
        return 'build.lint';
    return /\bfail|\btime[d ]*out|\bcould not|\bunable|\bdid not (?:start|come)|\bnever/i.test(message)
        ? undefined
        : 'check.policy';
}

// EXTERNAL MODULE: ./src/structure/classify/classify.ts + 3 modules
var classify = __webpack_require__(2255);
// EXTERNAL MODULE: ./src/rules/match.ts
var match = __webpack_require__(1134);
;// CONCATENATED MODULE: ./src/diagnosis/group/place.ts



function placementOf({ regions, task }, log) {
    return { log, regions, task, directory: regions.findLast(({ directory }) => directory !== undefined)?.directory };
}
/** Only what has the same key can be one candidate: it lies in one step or task, and a passed test holds all or none. */
function placeKey({ regions }) {
    const apart = regions.filter(({ kind, outcome }) => kind === 'step' || kind === 'stage' || outcome === 'passed');
    return apart.map(({ id }) => id).join();
}
/** Cuts a list wherever an item does not join the one that reaches farthest before it. */
function runsOf(items, joins) {
    const runs = [];
    let farthest;
    for (const item of items) {
        const isJoined = farthest !== undefined && joins(farthest, item);
        if (!isJoined || !runs.at(-1)?.push(item))
            runs.push([item]);
        if (!isJoined || item.end >= (farthest?.end ?? 0))
            farthest = item;
    }
    return runs;
}
/** Which of several matches in one error names it: a team's rule, no warning, the deepest cause, the most specific rule. */
function deepestFirst(a, b) {
    const by = (quality) => Number(quality(b)) - Number(quality(a));
    return (by(({ rule }) => rule.isCustom === true) ||
        by(({ severity }) => severity !== classify_line/* Severity */.AI.Warning) ||
        by(({ rule, cause }) => (rule.isCustom ? 0 : (0,causes/* depthOf */.d)(cause))) ||
        by(({ precedence }) => -precedence) ||
        by(match/* namesItsSubject */.FU));
}

;// CONCATENATED MODULE: ./src/diagnosis/group/failures.ts








const CAUSE_OF_FAILURE = {
    test: 'test.failure',
    compile: 'build.compile',
    lint: 'build.lint',
    change: 'build.lint',
    crash: 'process.crash',
    trace: 'process.crash',
};
/** A longer silence between two diagnostics means that they are of two runs of the tool. */
const MAX_GAP = 120;
/** The candidates of what readers reported, and the matches that lie in none of them. */
function candidatesOfFailures(log) {
    const failures = log.outline.failures.toSorted((a, b) => a.start - b.start);
    // Some reports are recognised only at a line below their message, when the rules have seen it already.
    const byStart = new Map(failures.map((failure) => [failure.start, failure]));
    const ownerOf = ({ failure, note, last }) => failure ?? (note?.subject === undefined ? byStart.get(last.index) : undefined);
    const within = (0,lists/* groupsByKey */.d1)(log.matches, ownerOf);
    const looseMatches = within.get(undefined) ?? [];
    const named = failures.map((failure) => {
        const matches = (within.get(failure) ?? printedBy(failure, looseMatches)).filter((match) => names(match, failure));
        return {
            failure,
            matches: matches.sort(deepestFirst),
            end: Number.isFinite(failure.end) ? failure.end : failure.start,
        };
    });
    const runs = (0,lists/* groupBy */.$z)(named, ({ failure, matches }) => [
        placeKey(failure),
        failure.kind,
        failure.kind === 'test' || failure.tool,
        failure.passedOnRetry,
        failure.section,
        (0,diagnosis_candidate/* faultKeyOf */.RN)({ matches }),
    ].join()).flatMap((alike) => runsOf(alike, ({ failure: { kind }, end }, next) => kind === 'test' || (!isTrace(kind) && next.failure.start - end <= MAX_GAP)));
    return { candidates: runs.map((run) => candidateOf(run, log)), looseMatches };
}
function isTrace(kind) {
    return kind === 'crash' || kind === 'trace';
}
/** A test that only knows that its subprocess failed has the reason in that process's output. */
function printedBy({ kind, message, start }, matches) {
    if (kind !== 'test' || !(0,remarks/* remarks */.I)(message, 'ranAProgram'))
        return [];
    const isItsOwn = ({ regions }) => regions.some((region) => region.kind === 'test' && region.start <= start && start <= region.end);
    return matches.filter((match) => match.severity !== classify_line/* Severity */.AI.Warning && match.note?.subject === undefined && isItsOwn(match));
}
// A missing file or a time-out inside a test is how that test failed, not a cause beyond it.
function names({ cause, rule }, { kind }) {
    const deeperBy = (0,causes/* depthOf */.d)(cause) - (0,causes/* depthOf */.d)(CAUSE_OF_FAILURE[kind]);
    // A rule can say what kind of crash it was, but adds nothing to a compiler's own message.
    const isDeeper = cause === 'process.crash' ? deeperBy >= 0 : deeperBy > 0;
    return ((isDeeper || rule.isCustom === true) && rule.strength !== 'symptom' && (rule.strength !== 'weak' || kind !== 'test'));
}
function candidateOf(run, log) {
    const key = run.find(({ failure }) => failure.message !== '') ?? run[0];
    const all = [key, ...run.filter((each) => each !== key)];
    const { kind, message, locations } = key.failure;
    const common = {
        ...placementOf(key.failure, log),
        start: run[0].failure.start,
        resumed: -1,
        end: run.reduce((end, each) => Math.max(end, each.end), 0),
        excerpts: [excerptOf(key), ...all.slice(1).map(excerptOf)],
        message,
        locations: () => locations,
        failures: all.map(({ failure }) => failure),
        matches: all.flatMap(({ matches }) => matches),
    };
    if (!isTrace(kind))
        return { ...common, kind: kind === 'test' ? 'test' : 'diagnostic' };
    return {
        ...common,
        kind: 'trace',
        isWrapper: key.matches.length === 0 && (0,classify/* isWrapperTrace */.Lp)(key.failure),
    };
}
/** The failure's whole excerpt with the match as its key, if it holds the match; else the match's own. */
function excerptOf({ failure: { excerpt }, matches }) {
    const match = matches[0]?.first;
    if (!match)
        return excerpt;
    const keyIndex = excerpt.lines.indexOf((0,records_excerpt/* keyText */.Pu)(match));
    if (match.line < excerpt.startLine || match.line > excerpt.endLine)
        return match;
    if (keyIndex < 0)
        return { ...match, startLine: excerpt.startLine, endLine: excerpt.endLine };
    return { ...excerpt, index: match.index, line: match.line, column: match.column, keyIndex };
}

;// CONCATENATED MODULE: ./src/diagnosis/name.ts





/** Many tools print a diagnostic as a C compiler does. */
const LOOKALIKES = ['cc', 'compiler'];
const CAUSE_OF_TOOL = {
    latex: 'build.docs',
    sphinx: 'build.docs',
    terraform: 'config.invalid',
};
/** A rule if one matched; else the kind of candidate; else what the step ran, the error's wording or its script's own check. */
function nameOf(candidate) {
    const { kind, message, failures } = candidate;
    const [failure] = failures;
    const matched = (0,diagnosis_candidate/* matchedCause */.oI)(candidate);
    if (matched !== undefined)
        return { cause: matched, by: 'rule' };
    if (failure && !(kind === 'trace' && candidate.isWrapper))
        return { cause: causeOfKind(candidate, failure), by: 'kind' };
    const isResult = kind === 'plain' && candidate.heading === 'result' && (0,remarks/* remarks */.I)(candidate.excerpts[0].lines.join(), 'marksATest');
    const ofProgram = causeOfProgram(candidate) ?? (isResult ? 'test.failure' : undefined);
    // A checker's findings may be worded in any way, but much besides a test can fail on the way to one.
    const isSettled = ofProgram !== undefined && (ofProgram !== 'test.failure' || isResult);
    const ofWording = isSettled ? undefined : causeOfWording(message);
    if (ofWording)
        return { cause: ofWording, by: 'wording' };
    if (ofProgram)
        return { cause: ofProgram, by: 'program' };
    const ofCheck = kind === 'plain' && candidate.ending?.by === 'own-message' ? causeOfOwnCheck(message) : undefined;
    return ofCheck ? { cause: ofCheck, by: 'own-check' } : { cause: 'unknown', by: 'nothing' };
}
function causeOfKind(candidate, { kind, tool, message }) {
    // An assertion that was logged, and ended no process, is a test's.
    if (kind === 'trace' && (0,remarks/* remarks */.I)(message, 'asserts'))
        return 'test.failure';
    const ofProgram = LOOKALIKES.includes(tool) ? causeOfProgram(candidate) : undefined;
    return ofProgram === 'build.docs' ? ofProgram : (CAUSE_OF_TOOL[tool] ?? CAUSE_OF_FAILURE[kind]);
}
function causeOfProgram({ log, regions, excerpts }) {
    const task = failedTaskIn(excerpts[0].lines);
    if (task !== undefined)
        return causeOfCommands([[task]]);
    const outwards = regions.filter(({ kind }) => kind === 'step' || kind === 'stage').reverse();
    const ran = outwards.flatMap((region) => [
        ...(log.endings.get(region)?.commands ?? []).map((command) => [command]),
        region.script ?? [region.name],
    ]);
    return causeOfCommands(ran);
}

;// CONCATENATED MODULE: ./src/diagnosis/confidence.ts




/** These know a diagnostic by its shape alone, and not whose it is. */
const GENERIC_READERS = ['linter', 'compiler'];
/** How sure it is that a candidate has its cause and role right. */
function confidenceOf({ candidate, role, relation }, all) {
    if (role !== 'cause')
        return (relation === 'unrelated' && !candidate.clearedBy) || relation === 'later' ? 'medium' : 'high';
    const { cause, by } = nameOf(candidate);
    if ((by !== 'rule' && by !== 'kind') || (cause === 'unknown' && !(0,diagnosis_candidate/* isCustom */.Kj)(candidate)))
        return 'low';
    const strength = (0,diagnosis_strength/* strengthOf */.NY)(candidate);
    const symptoms = all.filter((each) => each.relation === 'symptom').map((each) => each.candidate);
    if (symptoms.length > 0)
        return symptoms.some((symptom) => (0,explain/* isAbout */.KH)(symptom, candidate)) ? 'high' : 'medium';
    if (candidate.kind === 'object')
        return candidate.matches[0]?.rule.strength === 'ordinary' ? 'medium' : 'high';
    // A phrase may be only quoted, so where nothing says that the job failed it is not enough.
    const isAttested = candidate.kind !== 'match' || candidate.cause !== undefined || candidate.log.isOwnLog || candidate.log.saysFailed;
    const isGuessed = GENERIC_READERS.includes(candidate.failures[0]?.tool ?? '');
    if (strength >= diagnosis_strength/* Strength */.kr.Finding && isAttested && !isGuessed && !all.some((other) => isRival(other, candidate)))
        return 'high';
    return strength >= diagnosis_strength/* Strength */.kr.Error || (0,diagnosis_candidate/* isCustom */.Kj)(candidate) ? 'medium' : 'low';
}
/** Another step that failed on its own account, or another severe error in this one, leaves room for doubt. */
function isRival({ candidate: other, role, relation }, candidate) {
    if (other.clearedBy || other.kind === 'object' || nameOf(other).cause === nameOf(candidate).cause)
        return false;
    if (other.regions[0] !== candidate.regions[0])
        return (0,diagnosis_strength/* strengthOf */.NY)(other) >= diagnosis_strength/* Strength */.kr.Known;
    return ((relation === 'unrelated' || (role === 'cause' && (0,diagnosis_candidate/* stepOf */.cg)(other) === (0,diagnosis_candidate/* stepOf */.cg)(candidate))) &&
        (0,diagnosis_strength/* strengthOf */.NY)(other) >= diagnosis_strength/* Strength */.kr.Failure &&
        (0,diagnosis_strength/* strengthOf */.NY)(candidate) < diagnosis_strength/* Strength */.kr.Conclusive);
}

// EXTERNAL MODULE: ./src/diagnosis/paths.ts
var paths = __webpack_require__(4685);
// EXTERNAL MODULE: ./src/structure/frames.ts
var structure_frames = __webpack_require__(3175);
// EXTERNAL MODULE: ./src/structure/versions/version.ts
var version = __webpack_require__(6551);
;// CONCATENATED MODULE: ./src/diagnosis/drift/packages.ts
// Which package a file or an imported name belongs to.


/** Where each ecosystem unpacks a package. The last such folder in a path is the package's own. */
const FOLDERS = {
    python: /^(?:.*\/)?(?:site|dist)-packages\/(?<name>.+)/,
    npm: /^(?!.*\/_actions\/)(?:.*\/)?node_modules\/(?<name>(?:@[^/]+\/)?[^/]+)\//,
    cargo: /\/registry\/src\/[^/]+\/(?<name>[^/]+?)-(?<version>\d+\.\d+\.\d[^/]*)\//,
    go: /\/pkg\/mod\/(?<name>[^@]+)@(?<version>[^/]+)\//,
    ruby: /^.*\/gems\/(?<name>[^/]+?)-(?<version>\d[^/-]*)(?:-[^/]+)?\//,
};
/** Python packages that are imported by another name than they are installed by. */
const DISTRIBUTIONS = new Map([
    ['attr', 'attrs'],
    ['bs4', 'beautifulsoup4'],
    ['cv2', 'opencv-python'],
    ['dateutil', 'python-dateutil'],
    ['dns', 'dnspython'],
    ['dotenv', 'python-dotenv'],
    ['git', 'gitpython'],
    ['google-protobuf', 'protobuf'],
    ['grpc', 'grpcio'],
    ['jwt', 'pyjwt'],
    ['openssl', 'pyopenssl'],
    ['pil', 'pillow'],
    ['pkg-resources', 'setuptools'],
    ['rest-framework', 'djangorestframework'],
    ['skimage', 'scikit-image'],
    ['sklearn', 'scikit-learn'],
    ['yaml', 'pyyaml'],
    ['zmq', 'pyzmq'],
]);
/** Several distributions share each of these, so that the next name tells them apart. */
const NAMESPACE = /^(?:azure|backports|google(?:-cloud)?|jaraco|opentelemetry|ruamel|sphinxcontrib|zope)$/;
/** What runs, checks, compiles or installs a project's code. Its frames and its name stand in the project's own errors. */
const HARNESSES = {
    action: /^actions\/github-script$/,
    python: /^(?:pytest(?:-.+)?|pluggy|nose2?|hypothesis|mock|syrupy|testtools|coverage|tox|nox|nbclient|nbval|pip|build|pyproject-hooks|mypy|pylint|flake8|black|typeguard|beartype)$/,
    npm: /^(?:@(?:jest|vitest|babel|swc|playwright|testing-library|typescript-eslint|eslint|sinonjs)\/.+|(?:.+-)?(?:jest|chai|eslint|loader)(?:-.+)?|expect|vitest|vite(?:-node)?|mocha|jasmine(?:-core)?|ava|tape?|should|sinon|supertest|nock|playwright(?:-core)?|cypress|typescript|ts-node|tsx|esbuild|rollup|webpack|acorn|postcss|sass|prettier|execa)$/,
    cargo: /^(?:insta|proptest|quickcheck|assert_cmd|pretty_assertions|mockall|trybuild|rstest)$/,
    go: /\/(?:testify|ginkgo|gomega|mock|goconvey|gotest\.tools)(?:\/v\d+)?$/,
    jvm: /junit|testng|assertj|hamcrest|mockito|opentest4j|truth|spock|kotest|scalatest|surefire|^org\.apache\.maven|-plugin$/,
    ruby: /^(?:rspec(?:-.+)?|minitest(?:-.+)?|test-unit|mocha|webmock|vcr|capybara|cucumber(?:-.+)?|rake|bundler|bootsnap|zeitwerk|rubocop(?:-.+)?)$/,
};
function isHarness({ kind, name }) {
    return HARNESSES[kind]?.test(name) === true;
}
/** Where the path gives a version, it must be the new one: a job can have two of a package. */
function liesIn(printed, moved) {
    const path = printed.replaceAll('\\', '/');
    if (moved.kind === 'jvm')
        return isClassOf(path, moved.name);
    const { name, version = moved.to } = unpackedAt(path, moved.kind) ?? {};
    return name === moved.name.toLowerCase() && version === moved.to;
}
/** The name of the package that holds a file, unless it is a harness. */
function packageAt(printed) {
    const path = printed.replaceAll('\\', '/');
    return version/* VERSION_KINDS */.VZ.map((kind) => unpackedAt(path, kind)).find((found) => found && !isHarness(found))?.name;
}
function unpackedAt(path, kind) {
    const { name, version } = FOLDERS[kind]?.exec(path)?.groups ?? {};
    if (name === undefined)
        return undefined;
    // Go's cache writes a capital letter as `!` and the small one.
    const plain = kind === 'python' ? distributionOf(name.replace(/\.py$/, '').split('/')) : name.replaceAll('!', '');
    return { kind, name: plain.toLowerCase(), version };
}
/** The name under which a Python module is installed, from the parts of its own. */
function distributionOf(parts) {
    const [first = '', ...rest] = parts.map((part) => part.toLowerCase().replaceAll('_', '-'));
    const name = rest.reduce((name, part) => (NAMESPACE.test(name) ? `${name}-${part}` : name), first);
    return DISTRIBUTIONS.get(name) ?? name;
}
/** A frame seldom names its jar. By convention its package begins like the jar's group, and has the words of its name. */
function isClassOf(path, coordinates) {
    const [group = '', artifact = ''] = coordinates.split(':');
    const folder = path.slice(0, path.lastIndexOf('/'));
    const owner = group.split('.').slice(0, 3);
    return folder.startsWith(structure_frames/* ANY_FOLDERS */.JV + owner.join('/')) && artifact.split('-').every((word) => folder.includes(word));
}

;// CONCATENATED MODULE: ./src/diagnosis/drift/named.ts

const MAX_MESSAGE = 1000;
/** How errors say that a package lacks a part or does not build. One that is missing as a whole has not merely moved. */
const MENTIONS = {
    python: [
        /cannot import name '\w+' from '(?<name>[\w.]+)'(?: \(.*-packages|$)/,
        /\bmodule '(?<name>[\w.]+)' has no attribute/,
        /No module named '(?<name>\w+\.[\w.]+|pkg_resources)'/,
    ],
    npm: [
        /(?:requested module|Module) '"?(?<name>[^'"]+)"?' (?:does not provide|is a CommonJS|has no (?:exported|default))/,
        /(?:Cannot find module|Can't resolve) '(?<name>(?:@[^'/]+\/)?[^'/@]+)\/[^']+'/,
        /(?:is not defined by "exports" in|No "exports" main defined in|require\(\) of ES Module) (?<path>\S+)/,
    ],
    cargo: [/could not compile `(?<name>[\w-]+)`/, /unresolved imports? `(?<name>\w+)::\w/, / in crate `(?<name>\w+)`/],
    go: [/but does not contain package (?<name>\S+)/],
    ruby: [/cannot load such file -- (?<name>[\w-]+)\//],
    container: [/Failed to initialize container (?<name>\S+)/],
};
function named_names(message, moved) {
    const text = message.slice(0, MAX_MESSAGE);
    if (moved.kind === 'tool')
        return seriesOf(moved.from) !== seriesOf(moved.to) && givesVersion(text, moved);
    return (givesVersion(text, moved) ||
        (MENTIONS[moved.kind] ?? []).some((mention) => {
            const { name, path } = mention.exec(text)?.groups ?? {};
            return path === undefined ? name !== undefined && isPartOf(name, moved) : liesIn(path, moved);
        }));
}
function isPartOf(mentioned, { kind, name }) {
    if (kind === 'python')
        return distributionOf(mentioned.split('.')) === name;
    if (kind === 'cargo')
        return mentioned.replaceAll('_', '-') === name.replaceAll('_', '-');
    return `${mentioned}/`.startsWith(`${name}/`);
}
/** Whether it has the name and the new version, outside any path. A package's must stand side by side. */
function givesVersion(text, { kind, name, from, to }) {
    // What asks for at least some version would have refused an older one too: it is the demand that is new.
    if (isNewer(to, from) && /(?:>=|at least|or (?:newer|later|higher))/.test(text) && !text.includes('<'))
        return false;
    const words = text.toLowerCase().split(/[\s'"`()[\],;]+|[.:](?= |$)|==|:jar:/);
    const spellings = words.filter(Boolean).map((word) => (kind === 'python' ? word.replaceAll('_', '-') : word));
    const [thing, version] = [name.toLowerCase(), to.toLowerCase()];
    const isVersion = (word) => word === version || word === `v${version}`;
    if (spellings.some((word) => ['@', '-', ':'].some((mark) => word === thing + mark + version)))
        return true;
    if (kind === 'tool')
        return spellings.includes(thing) && spellings.some(isVersion);
    return spellings.some((word, at) => word === thing && isVersion(spellings[at + 1]));
}
function isNewer(version, other) {
    return version.localeCompare(other, 'en', { numeric: true }) > 0;
}
/** What a project can support or not: Python 3.13 or Go 1.24, but Node.js 22. */
function seriesOf(version) {
    const [major = '', minor = ''] = version.split('.');
    return Number(major) < 5 ? `${major}.${minor}` : major;
}

;// CONCATENATED MODULE: ./src/diagnosis/drift/ties.ts
// Whether a failure points to something that has moved. A tie can excuse a change, so in doubt there is none.





/** Causes that have an explanation of their own, whatever code met them. */
const EXPLAINED = /^(?:runner|job|git|publish|check)\.|^(?:dependency\.audit|test\.coverage|build\.lint)$/;
/** Any other cause is something that an action met: a missing secret, or an error in the build that it runs. */
const OF_AN_ACTION = ['process.crash', 'unknown'];
const ASSERTION = /^(?:[\w.]*Assertion\w*|assert\w*|expect\w*|Failed:)/i;
/** Errors that a program does not raise to refuse its input. */
const BROKEN_CODE = /\b(?:Type|Attribute|Import|ModuleNotFound|Name|Reference|NoMethod|NoSuchMethod|NoClassDefFound|Load)Error\b/;
const STANDARD_LIBRARY = /^(?:node:|<|\*\*\/(?:javax?|jdk|sun|kotlin)\/)|[/\\]lib[/\\](?:python[\d.]+[/\\]|ruby[/\\]\d)(?!.*-packages)|\/src\/(?:runtime|testing|reflect)\/|^\/rustc\//;
/** Libraries have helpers for tests too. */
const TEST_HELPER = /[/\\]_?(?:testing|test|testutils?)(?:[/\\]|\.py$)/;
const ACTIONS_FOLDER = /[/\\]_actions[/\\]/;
/** What has moved, each with how a cause points to it, if it does. */
function withTies(all, group, cause) {
    if ((0,diagnosis_candidate/* isOfEnvironment */.PZ)(cause) || EXPLAINED.test(cause))
        return all;
    const [lead] = group;
    const [first, ...others] = errorsOf(group);
    const tieTo = (moved) => {
        if (isHarness(moved))
            return undefined;
        if (moved.kind === 'action')
            return OF_AN_ACTION.includes(cause) && failsIn(lead, moved) ? 'raised-inside' : undefined;
        const tie = tieOf(first, moved);
        // One test that fails for a reason of its own is enough for the change to be at fault.
        return tie && others.every((error) => tieOf(error, moved)) ? tie : undefined;
    };
    const drift = all.map((moved) => ({ ...moved, tie: tieTo(moved) }));
    const caller = drift.some(({ tie }) => tie === 'raised-inside') ? callerIn(first, drift) : undefined;
    return caller ? [{ ...caller, tie: 'raised-inside' }, ...drift.filter((each) => each !== caller)] : drift;
}
/** A new major version brings new dependencies. If one of those raised the error, it is their user that needs the pin. */
function callerIn({ locations }, all) {
    const own = locations.findIndex((place) => !(0,paths/* isForeignLocation */.SW)(place));
    const majors = all.filter((moved) => differInFirst(1, moved) && !isHarness(moved));
    const frames = own < 0 ? locations : locations.slice(0, own);
    return (0,lists/* distinct */.dM)(frames.map(({ path }) => majors.find((moved) => liesIn(path, moved)))).at(-1);
}
/** Of traces the first tells the story. Each test and each diagnostic counts by itself. */
function errorsOf(group) {
    const [{ kind, message, locations }] = group;
    const isDiagnostic = kind === 'diagnostic';
    const failures = kind === 'test' || isDiagnostic ? group.flatMap((candidate) => candidate.failures) : [];
    const explained = failures.filter((failure) => failure.message !== '');
    return [
        { message, locations: locations(), isDiagnostic },
        ...explained.map((failure) => ({ ...failure, isDiagnostic })),
    ];
}
function tieOf(error, moved) {
    if (ASSERTION.test(error.message))
        return undefined;
    if (isRaisedInside(error, moved))
        return 'raised-inside';
    return named_names(error.message, moved) ? 'named' : undefined;
}
function isRaisedInside({ message, locations, isDiagnostic }, moved) {
    const innermost = locations.find(({ path }) => !STANDARD_LIBRARY.test(path));
    if (!innermost || !liesIn(innermost.path, moved) || TEST_HELPER.test(innermost.path))
        return false;
    if (isDiagnostic || BROKEN_CODE.test(message))
        return true;
    // It may only be refusing its input. That is the likelier story after a mere patch, and of a program that was run.
    const wasCalled = locations.some((place) => !(0,paths/* isForeignLocation */.SW)(place) && !liesIn(place.path, moved));
    return wasCalled && differInFirst(2, moved);
}
function differInFirst(numbers, { from, to }) {
    return from.split('.', numbers).join() !== to.split('.', numbers).join();
}
/** Whether the step is the action, and the error is not about a file of the project's. */
function failsIn(candidate, { name }) {
    const action = /^Run ([\w.-]+\/[\w.-]+)[^@\s]*@/.exec((0,diagnosis_candidate/* stepOf */.cg)(candidate)?.name ?? '')?.[1];
    const isElsewhere = (place) => (0,paths/* isForeignLocation */.SW)(place) || ACTIONS_FOLDER.test(place.path);
    return action?.toLowerCase() === name && candidate.locations().every(isElsewhere);
}

// EXTERNAL MODULE: ./src/diagnosis/finding.ts
var diagnosis_finding = __webpack_require__(948);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(7598);
;// CONCATENATED MODULE: ./src/diagnosis/fingerprint.ts

const LENGTH = 16;
const FORM = new RegExp(`^[0-9a-f]{${LENGTH}}$`);
function fingerprintOf(identity) {
    return (0,external_node_crypto_.createHash)('sha256').update(identity.join('\n')).digest('hex').slice(0, LENGTH);
}
function isFingerprint(text) {
    return FORM.test(text);
}

// EXTERNAL MODULE: ./src/diagnosis/transience.ts
var transience = __webpack_require__(2111);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
;// CONCATENATED MODULE: ./src/commands/places.ts
// In which folder a command runs, and how a file is spelt from there.

/** Many tools expand wildcards themselves. */
const UNFIT = /^[/~]|^[A-Za-z]:|(?:^|\/)\.\.(?:\/|$)|[\\*?]/;
function isInside(path) {
    return !UNFIT.test(path);
}
/** A path that no tool takes for an option or an @file. */
function asArgument(path) {
    return /^[\w.]/.test(path) ? path : `./${path}`;
}
function has(subject, folder, name) {
    const path = external_node_path_.posix.join(folder, name);
    return subject.filesNamed(external_node_path_.posix.basename(path))?.includes(path) ?? false;
}
/** The folders around a path that hold one of the files, nearest first. */
function foldersWith(subject, path, names) {
    return foldersAround(path).filter((folder) => names.some((name) => has(subject, folder, name)));
}
function foldersAround(path) {
    const parts = path.split('/');
    return parts.map((_, up) => parts.slice(0, -1 - up).join('/') || '.');
}
/**
 * Where a tool ran that printed a path. A relative path shows it; else the log may; else it is the nearest folder with
 * one of the tool's `manifests`.
 */
function siteOf(subject, failure, printed, manifests) {
    const path = printed === undefined ? undefined : failure.pathOf(printed);
    if (printed === undefined || path === undefined || !isInside(path))
        return undefined;
    const folders = foldersAround(path);
    const directory = folders.find((folder) => external_node_path_.posix.join(folder, printed.replaceAll('\\', '/')) === path) ??
        folders.find((folder) => folder === failure.directory) ??
        foldersWith(subject, path, manifests)[0] ??
        '.';
    return { path, directory, file: asArgument(directory === '.' ? path : path.slice(directory.length + 1)) };
}
/** The outermost frame of a failure that lies in the repository and whose file fits. As the log spells it. */
function outermostFile(failure, fits) {
    return failure.locations.findLast(({ path }) => fits.test(path) && failure.pathOf(path) !== undefined)?.path;
}
/** Where a tool ran that printed no path: where the log says, or else beside the repository's only such manifest. */
function onlyFolderWith(subject, names, known) {
    const folders = new Set(names.flatMap((name) => subject.filesNamed(name) ?? []).map((path) => external_node_path_.posix.dirname(path)));
    return known ?? (folders.size > 1 ? undefined : ([...folders][0] ?? '.'));
}

;// CONCATENATED MODULE: ./src/commands/shell.ts
/** Control and invisible characters, what stands for lost or masked text, and what tools take for options or @files. */
const shell_UNFIT = /[\p{C}\p{Zl}\p{Zp}\uFFFD]|\*{3}|^[-@]|^$/u;
const PLAIN = /^[\w./:][\w./:,+-]*$/;
/**
 * A template tag. Its own text is trusted, and each string that is put into it becomes one word.
 * Gives undefined if a part is missing or cannot be passed safely.
 */
function sh(literals, ...parts) {
    const texts = parts.map(textOf);
    if (texts.includes(undefined))
        return undefined;
    // An empty part takes the space before it along.
    const pieces = literals.map((literal, at) => (texts[at] === '' ? literal.trimEnd() : literal + (texts[at] ?? '')));
    return { text: pieces.join('').trim() };
}
function textOf(part) {
    if (part === undefined || (typeof part === 'object' && 'text' in part))
        return part?.text;
    const values = [part].flat();
    return values.some((value) => shell_UNFIT.test(value)) ? undefined : values.map(quoted).join(' ');
}
function quoted(value) {
    return PLAIN.test(value) ? value : `'${value.replaceAll("'", String.raw `'\''`)}'`;
}
/** Matches the whole of a name against any of some patterns. */
function anyOf(patterns) {
    return patterns.length > 1 ? `^(${patterns.join('|')})$` : `^${patterns.join('')}$`;
}

;// CONCATENATED MODULE: ./src/commands/subject.ts
function scriptHas({ script }, sign) {
    return script.some((line) => sign.test(line));
}

;// CONCATENATED MODULE: ./src/commands/launchers.ts
// How a project starts its tools.



const GRADLE_ROOTS = ['gradlew', 'settings.gradle', 'settings.gradle.kts'];
const NODE_MANIFESTS = ['package.json'];
const PYTHON_MANIFESTS = ['pyproject.toml', 'setup.cfg', 'setup.py', 'tox.ini'];
/** Runs a program of an npm package that the project around `path` has installed. */
function nodeLauncher(subject, path) {
    const uses = (file) => foldersWith(subject, path, [file]).length > 0;
    if (uses('pnpm-lock.yaml'))
        return sh `pnpm exec`;
    // Yarn from version 2 on may leave no node_modules.
    return uses('.yarnrc.yml') ? sh `yarn` : sh `npx`;
}
function pythonLauncher(subject) {
    if (scriptHas(subject, /\buv run\b/))
        return sh `uv run`;
    if (scriptHas(subject, /\bpoetry run\b/))
        return sh `poetry run`;
    if (scriptHas(subject, /\bpdm run\b/))
        return sh `pdm run`;
    return scriptHas(subject, /\bpipenv run\b/) ? sh `pipenv run` : sh ``;
}
function rubyLauncher(subject, directory) {
    return has(subject, directory, 'Gemfile') || scriptHas(subject, /\bbundle exec\b/) ? sh `bundle exec` : sh ``;
}
function composerBin(subject, directory, program) {
    return has(subject, directory, 'composer.json') || scriptHas(subject, /\bvendor\/bin\//)
        ? sh `vendor/bin/${program}`
        : program;
}
function maven(subject, directory) {
    return has(subject, directory, 'mvnw') || scriptHas(subject, /\.\/mvnw\b/) ? sh `./mvnw` : sh `mvn`;
}
function gradle(subject, directory) {
    return has(subject, directory, 'gradlew') || scriptHas(subject, /\.\/gradlew\b/) ? sh `./gradlew` : sh `gradle`;
}

;// CONCATENATED MODULE: ./src/commands/fixers.ts




const says = (sign) => (failure) => failure.excerpt.lines.some((line) => sign.test(line));
const keySays = (sign) => ({ excerpt }) => sign.test(excerpt.lines[excerpt.keyIndex] ?? '');
const isFixable = (failure) => failure.isFixable === true;
const isUnformatted = ({ rewrite }) => rewrite !== undefined;
function ofNode(program, canFix) {
    return {
        manifests: NODE_MANIFESTS,
        canFix,
        command: (files, subject, { path }) => sh `${nodeLauncher(subject, path)} ${program} ${files}`,
    };
}
function ofPython(program, canFix) {
    return {
        manifests: PYTHON_MANIFESTS,
        canFix,
        command: (files, subject) => sh `${pythonLauncher(subject)} ${program} ${files}`,
    };
}
/** With another standard than CI's, phpcbf would rewrite a file the wrong way. */
function standardOf(subject) {
    if (!scriptHas(subject, /--standard\b/))
        return sh ``;
    const standard = ['PSR12', 'PSR2', 'PEAR', 'Squiz'].find((each) => scriptHas(subject, new RegExp(`--standard=${each}(?: |$)`)));
    return sh `--standard=${standard}`;
}
/** Each failure takes the first of its tool's fixers that can fix it. */
const TOOLS = {
    prettier: [ofNode(sh `prettier --write`)],
    eslint: [ofNode(sh `eslint --fix`, isFixable)],
    stylelint: [ofNode(sh `stylelint --fix`, isFixable)],
    biome: [
        {
            manifests: NODE_MANIFESTS,
            canFix: says(/ (?:format|organizeImports) ━|\bSafe fix: /),
            // To npx, "biome" alone would be another package where the project has none.
            command: (files, subject, { path }) => {
                const launcher = nodeLauncher(subject, path);
                return sh `${launcher?.text === 'npx' ? sh `npx @biomejs/biome` : sh `${launcher} biome`} check --write ${files}`;
            },
        },
    ],
    black: [ofPython(sh `black`)],
    isort: [ofPython(sh `isort`)],
    ruff: [ofPython(sh `ruff format`, isUnformatted), ofPython(sh `ruff check --fix`, keySays(/ \[\*\] /))],
    gofmt: [
        {
            manifests: ['go.mod'],
            command: (files, subject) => sh `gofmt ${scriptHas(subject, /\bgofmt\b.{0,40} -s\b/) ? sh `-s` : sh ``} -w ${files}`,
        },
    ],
    'golangci-lint': [
        {
            manifests: ['go.mod'],
            canFix: keySays(/\((?:gofmt|gofumpt|goimports|gci|golines|misspell)\)$/),
            command: () => sh `golangci-lint run --fix`,
        },
    ],
    rustfmt: [{ manifests: ['Cargo.toml'], command: () => sh `cargo fmt --all` }],
    'clang-format': [{ manifests: [], command: (files) => sh `clang-format -i ${files}` }],
    rubocop: [
        {
            manifests: ['Gemfile'],
            canFix: keySays(/ \[Correctable\] /),
            command: (files, subject, { directory }) => sh `${rubyLauncher(subject, directory)} rubocop -a ${files}`,
        },
    ],
    phpcs: [
        {
            manifests: ['composer.json'],
            canFix: says(/ \| \[x\] /),
            command: (files, subject, { directory }) => sh `${composerBin(subject, directory, sh `phpcbf`)} ${standardOf(subject)} ${files}`,
        },
    ],
    git: [
        {
            manifests: ['go.mod'],
            canFix: ({ message }) => /(?:^|\/)go\.(?:mod|sum)$/.test(message),
            command: () => sh `go mod tidy`,
        },
    ],
};
function templateOf(fixers) {
    return (failure, subject) => {
        const fixer = fixers.find(({ canFix }) => canFix?.(failure) ?? true);
        const site = fixer && siteOf(subject, failure, failure.locations[0]?.path, fixer.manifests);
        return (site && {
            directory: site.directory,
            item: site.file,
            command: (files) => fixer.command(files, subject, site),
        });
    };
}
/** Spotless and Spring's formatter are tasks of the build. */
const javaFormat = (failure, subject) => {
    const isSpotless = says(/had format violations/)(failure);
    const isGradle = says(/^Execution failed for task /)(failure) || scriptHas(subject, /\bgradlew?\b/);
    const manifests = isGradle ? GRADLE_ROOTS : ['pom.xml'];
    const path = failure.pathOf(failure.locations[0]?.path ?? '');
    const directory = (path === undefined ? undefined : foldersWith(subject, path, manifests).at(-1)) ??
        onlyFolderWith(subject, manifests, failure.directory);
    if (directory === undefined)
        return undefined;
    const command = isGradle
        ? sh `${gradle(subject, directory)} ${isSpotless ? 'spotlessApply' : 'format'}`
        : sh `${maven(subject, directory)} ${isSpotless ? 'spotless:apply' : 'spring-javaformat:apply'}`;
    return { directory, item: '', command: () => command };
};
const FIXERS = {
    ...Object.fromEntries(Object.entries(TOOLS).map(([tool, fixers]) => [tool, templateOf(fixers)])),
    'java-format': javaFormat,
};

;// CONCATENATED MODULE: ./src/basics/lock-files.ts
/** What each package manager may call its lock file, the usual name first. */
const LOCK_FILES = {
    pnpm: ['pnpm-lock.yaml'],
    npm: ['package-lock.json', 'npm-shrinkwrap.json'],
    yarn: ['yarn.lock'],
    bun: ['bun.lock', 'bun.lockb'],
    uv: ['uv.lock'],
    poetry: ['poetry.lock'],
    pipenv: ['Pipfile.lock'],
    cargo: ['Cargo.lock'],
    go: ['go.sum'],
    bundler: ['Gemfile.lock'],
    composer: ['composer.lock'],
    nuget: ['packages.lock.json'],
    cocoapods: ['Podfile.lock'],
};

;// CONCATENATED MODULE: ./src/commands/step-fixers.ts
// Fixers that are known by a finding's rule or by what its step ran, and that take no file.





const MISSING_PACKAGE = /\bpackage "(\w[\w.-]*\/[\w.-]+)" is not present in the lock file/;
/** Known by the words in which each refuses a stale lock file. */
const LOCKERS = [
    [/\bERR_PNPM_/, LOCK_FILES.pnpm, () => sh `pnpm install --no-frozen-lockfile`],
    [/`npm ci`|^npm (?:error|ERR!) /, LOCK_FILES.npm, () => sh `npm install`],
    [/\byarn was run with\b|\blockfile would have been modified\b/, LOCK_FILES.yarn, () => sh `yarn install`],
    [/\blockfile had changes, but lockfile is frozen\b/, LOCK_FILES.bun, () => sh `bun install`],
    [/\buv\.lock\b/, LOCK_FILES.uv, () => sh `uv lock`],
    [/\bpoetry\.lock\b/, LOCK_FILES.poetry, () => sh `poetry lock`],
    [/\bPipfile\.lock\b/, LOCK_FILES.pipenv, () => sh `pipenv lock`],
    [/\bgo: inconsistent vendoring\b/, ['go.mod'], () => sh `go mod vendor`],
    [/\bgo\.sum\b|\bupdates to go\.mod\b/, ['go.mod'], () => sh `go mod tidy`],
    [/\bCargo\.lock\b/, LOCK_FILES.cargo, () => sh `cargo update --workspace`],
    [/\bbecause frozen mode\b|\bin deployment mode after\b/, LOCK_FILES.bundler, () => sh `bundle install`],
    [
        MISSING_PACKAGE,
        LOCK_FILES.composer,
        ({ lines }) => sh `composer update ${lines.flatMap((line) => MISSING_PACKAGE.exec(line)?.[1] ?? [])}`,
    ],
    [/\berror NU1004\b/, LOCK_FILES.nuget, () => sh `dotnet restore --force-evaluate`],
];
/** Known by the script, as their output has no reader or does not name them. */
const FORMATTERS = [
    [/\bgofmt (?:-s -l|-l -s)\b/, ['go.mod'], () => sh `gofmt -s -w .`],
    [/\bgofmt -l\b/, ['go.mod'], () => sh `gofmt -w .`],
    [/\bruff format\b/, PYTHON_MANIFESTS, (subject) => sh `${pythonLauncher(subject)} ruff format`],
    [/\bgo mod tidy -diff\b/, ['go.mod'], () => sh `go mod tidy`],
    [/\bdotnet format(?: --[\w-]+)* --verify-no-changes\b/, [], () => sh `dotnet format`],
    [
        /\bphp-cs-fixer\b/,
        ['composer.json'],
        (subject, directory) => sh `${composerBin(subject, directory, sh `php-cs-fixer`)} fix`,
    ],
    [/\bpint --test\b/, ['composer.json'], (subject, directory) => composerBin(subject, directory, sh `pint`)],
];
const HOOKS = [
    [
        /\bfiles were modified by this hook\b|\bhook\(s\) made changes\b/,
        ['.pre-commit-config.yaml'],
        () => sh `pre-commit run --all-files`,
    ],
];
function fixerOfStep(subject) {
    const isInLines = ([sign]) => subject.lines.some((line) => sign.test(line));
    const fixers = [
        ...(subject.rule === 'dependency.lock-file' ? LOCKERS.filter(isInLines) : []),
        ...(subject.cause === 'build.lint' ? HOOKS.filter(isInLines) : []),
        ...(isOnlyAboutFormat(subject) ? FORMATTERS.filter(([sign]) => scriptHas(subject, sign)) : []),
    ];
    const [, manifests, command] = fixers[0] ?? [];
    const directory = manifests && onlyFolderWith(subject, manifests, subject.directory);
    return command && directory !== undefined
        ? { directory, item: '', command: () => command(subject, directory) }
        : undefined;
}
/** A step may run a formatter and then fail on another linter. */
function isOnlyAboutFormat({ cause, failures }) {
    const isFormat = ({ kind, message }) => kind === 'change' || /^(?:WHITESPACE|IMPORTS|FINALNEWLINE|ENDOFLINE|CHARSET|IDE0055): /.test(message);
    return cause === 'build.lint' && (failures.length === 0 || failures.some(isFormat));
}

// EXTERNAL MODULE: ./src/basics/literally.ts
var literally = __webpack_require__(3675);
;// CONCATENATED MODULE: ./src/commands/tests/go-and-rust.ts





const CARGO_TARGET = /^(?:-p (?<crate>\w[\w-]*) )?--(?<kind>lib|bin|test)(?: (?<target>\w[\w-]*))?$/;
const RUST_TEST = /^[\p{L}_][\p{L}\d_]*(?:::(?:r#)?[\p{L}\d_]+)*$/u;
/** An import path or a folder, and none of the words and wildcards that stand for many packages. */
const GO_PACKAGE = /^(?!(?:all|std|cmd|tool|work|main|command-line-arguments)$|.*(?:\.\.|\.go$))[\p{L}\d.][\p{L}\d_./~-]*$/u;
/** The folder of a test's module, and its package from there. */
function packageOf(test, subject) {
    const printed = outermostFile(test, /_test\.go$/);
    const path = printed === undefined ? undefined : test.pathOf(printed);
    const [module] = path === undefined ? [] : foldersWith(subject, path, ['go.mod']);
    if (path === undefined || module === undefined)
        return [onlyFolderWith(subject, ['go.mod'], test.directory), test.address?.unit];
    const folder = external_node_path_.posix.relative(module, external_node_path_.posix.dirname(path));
    return [module, folder === '' ? '.' : `./${folder}`];
}
const goTest = (test, subject) => {
    const [directory, name = ''] = packageOf(test, subject);
    // Build tags decide which tests there are.
    if (!GO_PACKAGE.test(name) || !/^(?:Test|Example|Fuzz)/.test(test.name) || scriptHas(subject, /\s--?tags\b/))
        return undefined;
    const race = /DATA RACE|race detected/.test(test.message) ? sh `-race` : sh ``;
    return {
        directory,
        item: test.name
            .split('/')
            .map((part) => `^${(0,literally/* literally */.D)(part)}$`)
            .join('/'),
        command: (patterns) => sh `go test ${race} ${name} -run ${patterns.join('|')}`,
    };
};
/** Features decide which tests there are, and only these two settings need nothing of the script copied. */
function featuresOf(subject) {
    if (scriptHas(subject, /\s(?:--features|-F)\b/))
        return undefined;
    if (scriptHas(subject, /\s--all-features\b/))
        return sh `--all-features`;
    return scriptHas(subject, /\s--no-default-features\b/) ? sh `--no-default-features` : sh ``;
}
function crateFolderOf(test, subject) {
    const path = test.locations.map((each) => test.pathOf(each.path)).findLast((each) => each !== undefined);
    const nearest = path === undefined ? undefined : foldersWith(subject, path, ['Cargo.toml'])[0];
    return nearest ?? onlyFolderWith(subject, ['Cargo.toml'], test.directory);
}
const cargoTest = (test, subject) => {
    const { crate, kind, target = [] } = CARGO_TARGET.exec(test.address?.unit ?? '')?.groups ?? {};
    if (kind === undefined || !RUST_TEST.test(test.name))
        return undefined;
    const inCrate = crate === undefined ? sh `` : sh `--package ${crate}`;
    return {
        directory: crateFolderOf(test, subject),
        item: test.name,
        command: (names) => sh `cargo test ${inCrate} ${featuresOf(subject)} --${kind} ${target} -- --exact ${names}`,
    };
};
const nextest = (test, subject) => {
    const [, binary, crate, name = ''] = /^((\w[\w-]*)(?:::[\w/-]+)?) (\S+)$/.exec(test.name) ?? [];
    if (binary === undefined || !RUST_TEST.test(name))
        return undefined;
    return {
        directory: crateFolderOf(test, subject),
        item: `test(=${name})`,
        command: (tests) => sh `cargo nextest run --package ${crate} ${featuresOf(subject)} -E ${`binary_id(=${binary}) & (${tests.join(' | ')})`}`,
    };
};
const GO_AND_RUST = { 'go test': goTest, 'cargo test': cargoTest, nextest };

;// CONCATENATED MODULE: ./src/commands/tests/javascript.ts






const TEST_FILE = /[._-](?:test|spec)\.[cm]?[jt]sx?$|(?:^|[/\\])(?:tests?|specs?|__tests__)[/\\]/i;
const CONFIG = / (?:-c|--config)[ =]['"]?([^\s'"]+)/;
const SNAPSHOT = /\.toMatch(?:Inline)?Snapshot\(|\bSnapshot `.*` mismatched/;
/** A filter has a space where the log parts a suite from its test, but a name may itself hold that sign. */
function fullName(name, separator) {
    return name.split(` ${separator} `).map(literally/* literally */.D).join(`( ${separator})? `);
}
/** For a runner that takes one file, and a pattern for the names of its tests. */
function byPattern(site, item, command) {
    return site && { directory: site.directory, item, command: (items) => command(site, anyOf(items)) };
}
function inTestFile(test, subject) {
    return siteOf(subject, test, test.address?.file ?? outermostFile(test, TEST_FILE), NODE_MANIFESTS);
}
/** The step's own config may be the only one that finds the test. There is no command unless that file is known. */
function configOf(runner, test, { script }, directory) {
    const [named, ...others] = new Set(script.flatMap((line) => (runner.test(line) ? (CONFIG.exec(line)?.[1] ?? []) : [])));
    if (named === undefined)
        return sh ``;
    const path = others.length === 0 && /^[\w./-]+$/.test(named) ? test.pathOf(named) : undefined;
    return path === undefined ? undefined : sh `--config ${asArgument(external_node_path_.posix.relative(directory, path))}`;
}
const jest = (test, subject) => byPattern(inTestFile(test, subject), fullName(test.name, '›'), ({ path, directory, file }, pattern) => {
    const filter = test.name === test.address?.file ? sh `` : sh `--testNamePattern=${pattern}`;
    return sh `${nodeLauncher(subject, path)} jest ${configOf(/\bjest\b/, test, subject, directory)} --runTestsByPath ${file} ${filter}`;
});
const vitest = (test, subject) => {
    const [printed, ...names] = test.name.split(' > ');
    const site = siteOf(subject, test, printed, NODE_MANIFESTS);
    return byPattern(site, fullName(names.join(' > '), '>'), ({ path, directory, file }, pattern) => {
        // It runs every file whose path holds the one given.
        const others = (subject.filesNamed(external_node_path_.posix.basename(path)) ?? [])
            .map((other) => external_node_path_.posix.relative(directory, other))
            .filter((other) => other !== file && other.endsWith(file) && !other.startsWith('../'));
        const excluded = others.reduce((all, other) => sh `${all} --exclude ${asArgument(other)}`, sh ``);
        const filter = names.length === 0 ? sh `` : sh `--testNamePattern=${pattern}`;
        return sh `${nodeLauncher(subject, path)} vitest run ${configOf(/\bvitest\b/, test, subject, directory)} ${file} ${excluded} ${filter}`;
    });
};
const nodeTest = (test, subject) => {
    const { parents = [], needsParent, selector = test.name } = test.address ?? {};
    const site = inTestFile(test, subject);
    const isWholeFile = site !== undefined && parents.length === 0 && test.pathOf(test.name) === site.path;
    const name = (needsParent ? parents[0] : undefined) ?? selector;
    return byPattern(site, (0,literally/* literally */.D)(name), ({ file }, pattern) => {
        // From Node 22 on, a path is a glob.
        if (/[[{(]/.test(file))
            return undefined;
        const loader = scriptHas(subject, /\btsx --test|--import[ =]tsx\b/) ? sh `--import tsx` : sh ``;
        return sh `node ${loader} --test ${isWholeFile ? sh `` : sh `--test-name-pattern=${pattern}`} ${file}`;
    });
};
const mocha = (test, subject) => {
    // Cypress and others print Mocha's report, and a hook is no test that a filter finds.
    if (scriptHas(subject, /cypress|hardhat/))
        return undefined;
    if (/"(?:before|after) (?:all|each)" hook/.test(test.name))
        return undefined;
    return byPattern(inTestFile(test, subject), (0,literally/* literally */.D)(test.name), ({ path, file }, pattern) => /cypress|\.cy\./.test(path) ? undefined : sh `${nodeLauncher(subject, path)} mocha ${file} --grep ${pattern}`);
};
const jasmine = (test, subject) => byPattern(inTestFile(test, subject), (0,literally/* literally */.D)(test.name), ({ path, file }, pattern) => sh `${nodeLauncher(subject, path)} jasmine ${file} --filter=${pattern}`);
const bun = (test, subject) => byPattern(inTestFile(test, subject), fullName(test.name, '>'), ({ file }, pattern) => sh `bun test ${`./${external_node_path_.posix.normalize(file)}`} --test-name-pattern=${pattern}`);
/** It selects a test by any line in it. */
const ava = (test, subject) => {
    const printed = outermostFile(test, TEST_FILE);
    const line = test.locations.findLast(({ path }) => path === printed)?.line;
    const site = siteOf(subject, test, printed, NODE_MANIFESTS);
    if (!site || / hook\b/.test(test.name))
        return undefined;
    return {
        directory: site.directory,
        item: `${site.file}:${line ?? 0}`,
        command: (items) => sh `${nodeLauncher(subject, site.path)} ava ${items}`,
    };
};
const playwright = (test, subject) => {
    const [, project, printed, line = ''] = /^(?:\[([^\]]+)\] › )?(\S+):(\d+):\d+ › /.exec(test.name) ?? [];
    const site = siteOf(subject, test, printed, NODE_MANIFESTS);
    if (!site)
        return undefined;
    const inProject = project === undefined ? sh `` : sh `--project=${project}`;
    return {
        directory: site.directory,
        // A path is a pattern to it, in which a dot does no harm.
        item: `${(0,literally/* literally */.D)(site.file).replaceAll('\\.', '.')}:${line}`,
        command: (items) => sh `${nodeLauncher(subject, site.path)} playwright test ${configOf(/\bplaywright\b/, test, subject, site.directory)} ${items} ${inProject}`,
    };
};
const JAVASCRIPT = {
    jest,
    vitest,
    'node:test': nodeTest,
    // Of all that print TAP, only node:test says where a test is declared.
    tap: (test, subject) => (test.address?.file === undefined ? undefined : nodeTest(test, subject)),
    mocha,
    jasmine,
    'bun test': bun,
    ava,
    playwright,
};
function updatingSnapshots(template) {
    return (test, subject) => {
        const run = SNAPSHOT.test(test.message) ? template(test, subject) : undefined;
        return run && { ...run, command: (items) => sh `${run.command(items)} -u` };
    };
}
const SNAPSHOTS = { jest: updatingSnapshots(jest), vitest: updatingSnapshots(vitest) };

;// CONCATENATED MODULE: ./src/commands/tests/jvm-and-dotnet.ts




/** The cases of a parameterised test can only be run together. */
const SUREFIRE_TEST = /^(?<suite>(?:\w+\.)*[A-Z][\w$]*)\.(?<method>[a-z_]\w*)(?:[({][\w, .[\]]*[)}](?:\[\d+\])?)?$/;
/** Where a display name stands for the method, no filter finds it. */
const GRADLE_TEST = /^(?<suite>(?:\w+\.)*[A-Z]\w*) > (?<method>[a-z_]\w*$|[^>*.()]+(?=\(\)$))/;
const GRADLE_TASK = /^(?::[\w-]+)*:\w*[tT]est\w*$/;
/** The file of a test's class, if a frame shows it. As the log spells it. */
function classFile(test, suite) {
    const name = suite.replace(/^.*\.|\$.*/g, '');
    return test.locations.find(({ path }) => external_node_path_.posix.parse(path).name === name)?.path;
}
const surefire = (test, subject) => {
    const { suite, method = '' } = SUREFIRE_TEST.exec(test.name)?.groups ?? {};
    // Failsafe prints the same, and its tests need the phases around them.
    if (suite === undefined || /(?:^|\.)IT[A-Z]\w*$|IT(?:Case)?$/.test(suite))
        return undefined;
    const path = test.pathOf(classFile(test, suite) ?? `**/${suite.replaceAll('.', '/')}.java`);
    const projects = path === undefined ? [] : foldersWith(subject, path, ['pom.xml']);
    const directory = projects.at(-1) ?? onlyFolderWith(subject, ['pom.xml'], test.directory);
    if (directory === undefined)
        return undefined;
    const module = external_node_path_.posix.relative(directory, projects[0] ?? directory);
    // The modules that it needs are built too, and have no such test.
    const inModule = module === ''
        ? sh ``
        : sh `--projects ${asArgument(module)} --also-make -Dsurefire.failIfNoSpecifiedTests=false -DfailIfNoTests=false`;
    return {
        directory,
        item: `${suite}#${method}`,
        command: (tests) => sh `${maven(subject, directory)} test ${inModule} -Dtest=${tests.join(',')}`,
    };
};
const gradleTest = (test, subject) => {
    const { suite = '', method } = GRADLE_TEST.exec(test.name)?.groups ?? {};
    const task = test.address?.unit ?? '';
    const printed = classFile(test, suite);
    if (method === undefined || printed === undefined || !GRADLE_TASK.test(task))
        return undefined;
    const path = test.pathOf(printed);
    const [root] = path === undefined ? [] : foldersWith(subject, path, GRADLE_ROOTS);
    const directory = root ?? onlyFolderWith(subject, GRADLE_ROOTS, test.directory);
    if (directory === undefined)
        return undefined;
    return {
        directory,
        item: `${suite}.${method}`,
        command: (tests) => tests.reduce((all, each) => sh `${all} --tests ${each}`, sh `${gradle(subject, directory)} ${task}`),
    };
};
const dotnetTest = (test, subject) => {
    const name = /^[\w.+]+(?=$| ?\()/.exec(test.name)?.[0];
    if (name === undefined)
        return undefined;
    // NUnit and MSTest print the method alone, and its frame has the rest.
    const frames = test.excerpt.lines.map((line) => /^\s*at ([\w.]+)\(/.exec(line)?.[1]);
    const fullName = name.includes('.') ? name : frames.find((frame) => frame?.endsWith(`.${name}`));
    const printed = outermostFile(test, /\.(?:cs|fs|vb)$/);
    const path = printed === undefined ? undefined : test.pathOf(printed);
    const project = (path === undefined ? [] : foldersAround(path)).find((folder) => ['cs', 'fs', 'vb'].some((language) => has(subject, folder, `${external_node_path_.posix.basename(folder)}.${language}proj`)));
    if (fullName === undefined || project === undefined)
        return undefined;
    // To NUnit, a case's arguments are part of its name.
    const operator = name === test.name ? '=' : '~';
    return {
        directory: '.',
        item: `FullyQualifiedName${operator}${fullName}`,
        command: (filters) => sh `dotnet test ${asArgument(project)} --filter ${filters.join('|')}`,
    };
};
const JVM_AND_DOTNET = { surefire, gradle: gradleTest, 'dotnet test': dotnetTest };

;// CONCATENATED MODULE: ./src/commands/tests/scripting.ts





const pytest = (test, subject) => {
    const [, printed, rest = ''] = /^([^:]+\.py)(::.+)?$/.exec(test.name) ?? [];
    const site = siteOf(subject, test, printed, PYTHON_MANIFESTS);
    // As a module, it also imports from the folder it runs in.
    const program = scriptHas(subject, /-m pytest\b/) ? sh `python -m pytest` : sh `pytest`;
    return (site && {
        directory: site.directory,
        item: site.file + rest,
        command: (ids) => sh `${pythonLauncher(subject)} ${program} ${ids}`,
    });
};
/** It calls whatever a dotted name leads to, so the module is spelt from a file of the repository. */
const unittest = (test, subject) => {
    const [, method = '', module = '', suite = ''] = /^(test\w*) \(([\w.]+)\.([A-Z]\w*)(?:\.\1)?\)/.exec(test.name) ?? [];
    const file = new RegExp(String.raw `(?:^|[/\\])${module.replaceAll('.', String.raw `[/\\]`)}\.py$`);
    const site = siteOf(subject, test, outermostFile(test, file), ['manage.py', ...PYTHON_MANIFESTS]);
    if (!site || !/^[\w/]+\.py$/.test(site.file))
        return undefined;
    const program = has(subject, site.directory, 'manage.py') ? sh `manage.py test` : sh `-m unittest`;
    return {
        directory: site.directory,
        item: [...site.file.slice(0, -'.py'.length).split('/'), suite, method].join('.'),
        command: (names) => sh `${pythonLauncher(subject)} python ${program} ${names}`,
    };
};
const rspec = (test, subject) => {
    const { file, selector } = test.address ?? {};
    const site = siteOf(subject, test, file, ['Gemfile']);
    if (!site || selector === undefined)
        return undefined;
    const { directory } = site;
    return {
        directory,
        item: site.file + selector,
        command: (examples) => sh `${rubyLauncher(subject, directory)} rspec ${examples}`,
    };
};
const minitest = (test, subject) => {
    const site = siteOf(subject, test, outermostFile(test, /(?:_test|_spec|\btest_\w+)\.rb$/), ['Gemfile', 'Rakefile']);
    if (!site || !/^[^#]+#test_/.test(test.name))
        return undefined;
    const { directory, file } = site;
    const program = has(subject, directory, 'bin/rails')
        ? sh `bin/rails test`
        : sh `${rubyLauncher(subject, directory)} ruby -Ilib -Itest`;
    return { directory, item: (0,literally/* literally */.D)(test.name), command: (names) => sh `${program} ${file} -n ${`/${anyOf(names)}/`}` };
};
const phpunit = (test, subject) => {
    const [, suite] = /^(?:\w+\\)*(\w+)::\w+(?: with data set .+)?$/.exec(test.name) ?? [];
    const printed = suite === undefined ? undefined : outermostFile(test, new RegExp(String.raw `\b${suite}\.php$`));
    const site = siteOf(subject, test, printed, ['phpunit.xml', 'phpunit.xml.dist', 'phpunit.dist.xml', 'composer.json']);
    if (!site)
        return undefined;
    const { directory, file } = site;
    return {
        directory,
        item: (0,literally/* literally */.D)(test.name).replaceAll('/', '\\/'),
        command: (names) => sh `${composerBin(subject, directory, sh `phpunit`)} --filter ${`/${anyOf(names)}/`} ${file}`,
    };
};
const SCRIPTING = { pytest, unittest, rspec, minitest, phpunit };

;// CONCATENATED MODULE: ./src/commands/commands.ts









const RUNNERS = { ...JAVASCRIPT, ...SCRIPTING, ...GO_AND_RUST, ...JVM_AND_DOTNET };
const MAX = { failures: 200, charactersOfOne: 1000, characters: 4000 };
/** The command that runs a finding's failed tests, and the one that fixes what a tool can fix. */
function commandsFor(subject) {
    const failures = subject.failures.filter(({ passedOnRetry }) => !passedOnRetry).slice(0, MAX.failures);
    const from = (templates) => failures.flatMap((failure) => templates[failure.tool]?.(failure, subject) ?? []);
    const fixers = [...from(FIXERS), ...from(SNAPSHOTS)];
    const reproduce = lineOf(from(RUNNERS));
    const fix = lineOf(fixers.length > 0 ? fixers : [fixerOfStep(subject) ?? []].flat());
    return [
        ...(reproduce === undefined ? [] : [{ purpose: 'reproduce', command: reproduce }]),
        ...(fix === undefined ? [] : [{ purpose: 'fix', command: fix }]),
    ];
}
/** One line for as many of the invocations as fit. */
function lineOf(invocations) {
    const shared = new Map();
    const joined = () => [...shared.values()].map(({ text }) => text).join('; ');
    let line;
    for (const invocation of invocations) {
        const key = commands_textOf(invocation, ['item']);
        const alone = commands_textOf(invocation, [invocation.item]);
        if (key === undefined || alone === undefined || alone.length > MAX.charactersOfOne)
            continue;
        const items = (0,lists/* distinct */.dM)([...(shared.get(key)?.items ?? []), invocation.item]);
        shared.set(key, { items, text: commands_textOf(invocation, items) ?? alone });
        if (joined().length > MAX.characters)
            break;
        line = joined();
    }
    return line;
}
/** The subshell leaves whoever pastes it where they were. */
function commands_textOf({ directory, command }, items) {
    if (directory === undefined || !isInside(directory))
        return undefined;
    return (directory === '.' ? command(items) : sh `(cd ${asArgument(directory)} && ${command(items)})`)?.text;
}

;// CONCATENATED MODULE: ./src/diagnosis/directory.ts




/** `@shop/web:build` and `web#build` are tasks of the package `web`. */
const PACKAGE_OF_TASK = /^(@?[\w./-]+)(?:[:#]|$)/;
/**
 * The folders of the repository in which a candidate's tool may have run; one, if it is known.
 * None means that it may have been any.
 */
function directoriesOf(candidate, locator) {
    const { log, regions, task, directory, excerpts } = candidate;
    const [step] = regions;
    // The log does not show a step's `working-directory`, so only the workflow file tells where its script began.
    const start = (0,job_log/* reportedStepAt */.x)(log, step, excerpts[0].timestamp)?.directory;
    const inScript = (0,shell_script/* foldersOf */.p)(step?.script ?? []).map((folder) => locator.folderOf(folder, start));
    const known = inScript.filter((each) => each !== undefined);
    const ofScript = known.length === inScript.length ? (0,lists/* distinct */.dM)(known) : [];
    const notice = noticeOf(candidate);
    const noticed = notice?.isRoot && ofScript.length === 1 ? undefined : notice?.folder;
    const packageName = PACKAGE_OF_TASK.exec(task)?.[1];
    const nearest = [noticed, directory && { path: directory }, packageName && { packageName }]
        .map((folder) => (folder ? locator.folderOf(folder, start) : undefined))
        .find((each) => each !== undefined);
    if (nearest !== undefined)
        return [nearest];
    return inScript.length === 0 && start !== undefined ? [external_node_path_.posix.normalize(start)] : ofScript;
}
function noticeOf({ log, regions: [step], task, start }) {
    const notices = log.outline.directories.filter((each) => each.task === task && step !== undefined && each.index >= step.start && each.index <= step.end);
    const [above, below] = [notices.findLast(({ index }) => index < start), notices.find(({ index }) => index >= start)];
    if (below?.side === 'above')
        return below;
    return above?.side === 'below' ? above : undefined;
}

;// CONCATENATED MODULE: ./src/diagnosis/describe/commands.ts



/** What to type to see a cause again, or to fix it. */
function commandsOf(group, cause, rule, locator) {
    const [first] = group;
    return commandsFor({
        cause,
        rule,
        failures: group.flatMap((candidate) => placedIn(candidate, locator)),
        directory: (0,lists/* only */.j6)(directoriesOf(first, locator)),
        lines: first.excerpts.flatMap(({ lines }) => lines),
        script: first.regions[0]?.script ?? [],
        filesNamed: (name) => locator.filesNamed(name),
    });
}
function placedIn(candidate, locator) {
    const directories = candidate.failures.length > 0 ? directoriesOf(candidate, locator) : [];
    const pathOf = (path) => locator.locate([{ path, line: 1 }], directories)?.path;
    return candidate.failures.map((failure) => ({ ...failure, directory: (0,lists/* only */.j6)(directories), pathOf }));
}

;// CONCATENATED MODULE: ./src/diagnosis/describe/frames.ts


const FRAME = /^\s+(?:at |from \S+:\d)/;
/** Python's own frames, and pytest's. */
const HAS_SOURCE_BELOW = new RegExp(String.raw `${structure_frames/* PYTHON_FRAME */.h8.source}|^\S+:\d+: in \S+$`);
const OF_A_RUNTIME = /\((?:<anonymous>|Native Method|Unknown Source)\)$|[ (]node:|^\s+at System\./;
/** The frames of a runtime or a dependency would take the room of the project's own. */
function withOwnFrames({ lines, keyIndex }) {
    let isInForeignSource = false;
    const kept = [...lines.entries()].filter(([index, line]) => {
        const isFrame = FRAME.test(line) || HAS_SOURCE_BELOW.test(line);
        const isForeign = isFrame
            ? OF_A_RUNTIME.test(line) || (0,structure_frames/* locationsIn */.Yh)([line]).some(paths/* isForeignLocation */.SW)
            : isInForeignSource && line.startsWith('    ');
        isInForeignSource = isForeign && (!isFrame || HAS_SOURCE_BELOW.test(line));
        return !isForeign || index === keyIndex;
    });
    return { lines: kept.map(([, line]) => line), keyIndex: kept.findIndex(([index]) => index === keyIndex) };
}

;// CONCATENATED MODULE: ./src/diagnosis/describe/evidence.ts




const MAX_EXCERPTS = 5;
const ADJOINING_LINES = 4;
/** A few excerpts, best first. Adjoining ones become one, and of many repeats the first and the last are shown. */
function evidenceOf(group, role) {
    const [first] = group;
    const { log, start, regions } = first;
    const shown = first.failures.length > 0 ? group : [...group.slice(0, MAX_EXCERPTS - 2), group.at(-1) ?? first];
    const newLines = log.newLines.filter((each) => role === 'cause' && each.end >= start && each.regions[0] === regions[0] && !(0,region/* hasPassed */.Pc)(each));
    const pieces = [
        ...shown.flatMap((candidate) => candidate.excerpts.map((excerpt) => ({ candidate, excerpt }))),
        ...newLines.map(({ excerpt }) => ({ candidate: first, excerpt })),
    ];
    const evidence = [];
    for (const { candidate, excerpt } of pieces) {
        const at = evidence.findIndex((known) => known.source === candidate.log.source && adjoins(known, excerpt));
        const known = evidence[at];
        if (known) {
            const [startLine, endLine] = [
                Math.min(known.startLine, excerpt.startLine),
                Math.max(known.endLine, excerpt.endLine),
            ];
            evidence[at] = { ...known, startLine, endLine };
        }
        else if (evidence.length < MAX_EXCERPTS) {
            evidence.push(evidenceFrom(candidate, excerpt));
        }
    }
    return evidence;
}
function adjoins(a, b) {
    if (a.column !== undefined || b.column !== undefined)
        return a.line === b.line && a.column === b.column;
    return a.startLine - b.endLine <= ADJOINING_LINES && b.startLine - a.endLine <= ADJOINING_LINES;
}
function evidenceFrom(candidate, excerpt) {
    const { line, column, startLine, endLine, context } = excerpt;
    const { lines, keyIndex } = withOwnFrames(excerpt);
    const place = { source: candidate.log.source, step: stepNameOf(candidate, excerpt), url: urlOf(candidate, excerpt) };
    return { line, column, startLine, endLine, lines, context, keyIndex, focus: candidate.matches[0]?.focus, ...place };
}

;// CONCATENATED MODULE: ./src/diagnosis/printed-locations.ts
// The files and lines that a log prints, as it spells them.


const OPENS_WITH_FILE = new RegExp(String.raw `^(?:[\s*•✖✗-]|\[?(?:ERROR|[Ee]rror|FAIL|warn)\]?:? ){0,10}(${structure_frames/* PATH */.gI})(?::? |$)`);
/** A logger prints where in its own program it was called. */
const LOGGED = /^\W{0,3}(?:[IWEF]\d{4} |\d{2,4}[-/:]\d\d|"|time=|ts=)/;
/** The places that an excerpt prints: on its key line, then below it, then above. */
function locationsInExcerpt({ lines, keyIndex }) {
    const nearestFirst = [...lines.slice(keyIndex), ...lines.slice(0, keyIndex).reverse()];
    return nearestFirst.flatMap(locationsOn);
}
function locationsOn(line) {
    return LOGGED.test(line) ? [] : (0,structure_frames/* locationsIn */.Yh)([line]);
}
/** The file that a line opens with, as what it is about. Its first line stands for it. */
function filesOn(line) {
    const path = OPENS_WITH_FILE.exec(line)?.[1];
    return path === undefined ? [] : [{ path, line: 1, mayBeNoFile: true }];
}
/** The places that some logs' candidates could have. Most who ask need only the first few. */
function* printedIn(logs) {
    for (const { outline, matches, errors, endings } of logs) {
        for (const { locations } of outline.failures)
            yield* locations;
        const excerpts = [
            ...matches.flatMap(({ first, last }) => [first, last]),
            ...[...errors, ...endings.values()].map(({ excerpt }) => excerpt),
        ];
        for (const excerpt of excerpts)
            yield* [...locationsInExcerpt(excerpt), ...filesOn((0,records_excerpt/* keyText */.Pu)(excerpt))];
        for (const { places } of endings.values())
            yield* places.flatMap(({ locations }) => locations);
    }
}

;// CONCATENATED MODULE: ./src/diagnosis/describe/locations.ts




const MAX_CANDIDATES = 200;
/** As in `tests/test_cart.py::test_total`. */
const FILE_IN_NAME = /^[^\s:]+\.\w+(?=::)/;
/** Where to point for a candidate, or for one of its failures. Of a trace's frames, a changed file's is preferred. */
function locationOf(candidate, locations, locator) {
    const directories = directoriesOf(candidate, locator);
    const changed = hasFrames(candidate) ? locator.locateChanged(locations, directories) : undefined;
    return changed ?? locator.locate(locations, directories);
}
function involvedIn(group, locator) {
    const [lead] = group;
    const traced = group.filter(hasFrames).slice(0, MAX_CANDIDATES);
    const filesOf = (placesIn) => (0,lists/* distinct */.dM)(traced.flatMap((candidate) => {
        const directories = directoriesOf(candidate, locator);
        return placesIn(candidate).map((place) => locator.locate([place], directories)?.path);
    }));
    return {
        frames: filesOf(({ failures }) => failures.flatMap(({ locations }) => locations)),
        testFiles: filesOf(({ failures }) => (0,lists/* distinct */.dM)(failures.map(({ address, name }) => address?.file ?? FILE_IN_NAME.exec(name)?.[0])).map((path) => ({
            path,
            line: 1,
        }))),
        packages: (0,lists/* distinct */.dM)(traced.flatMap(({ locations }) => locations().slice(0, 1)).map(({ path }) => packageAt(path))),
        script: lead.regions[0]?.script ?? [],
        directories: directoriesOf(lead, locator),
        stepNames: lead.log.outline.steps.map(({ name }) => name),
        requirements: (0,version/* requirementsIn */.mV)(lead.log.versions),
    };
}
function hasFrames({ kind }) {
    return kind === 'test' || kind === 'trace';
}

// EXTERNAL MODULE: ./src/diagnosis/describe/quote.ts
var quote = __webpack_require__(3111);
;// CONCATENATED MODULE: ./src/diagnosis/describe/failures.ts






const OPENS_WITH_PLACE = /^\W{0,4}(?:[\w/]+:? )?\S+\.\w+(?:[:(]\d|: |,line=)/;
/** Each failed test and diagnostic of a finding, with its own reason and place. */
function failuresOf(group, locator) {
    return group.flatMap((candidate) => reportedIn(candidate).map(({ name, message, locations, excerpt, kind }) => ({
        name: name || undefined,
        message: kind === 'change' ? `${message} differs from what is committed` : message,
        location: locationOf(candidate, locations, locator),
        context: excerpt.context ?? excerpt.lines,
    })));
}
function reportedIn(candidate) {
    if (candidate.kind === 'test' || candidate.kind === 'diagnostic')
        return candidate.failures;
    if (candidate.kind !== 'plain' && candidate.kind !== 'match')
        return [];
    const found = (0,lists/* distinctBy */.ey)(unreadIn(candidate), ({ line }) => line);
    return found.length > 1 ? found : [];
}
/** A tool that no reader knows still tends to give each finding a line that opens with its place or its result. */
function unreadIn({ excerpts }) {
    return excerpts.flatMap((excerpt) => excerpt.lines.flatMap((line) => {
        const { kind, severity } = (0,classify/* classifyText */.oF)(line);
        const locations = [...locationsOn(line), ...filesOn(line)];
        const isPlaced = kind === 'output' && locations.length > 0 && OPENS_WITH_PLACE.test(line);
        const isFinding = kind === 'result' || (isPlaced && severity !== classify_line/* Severity */.AI.Warning);
        return isFinding ? { line, name: '', message: (0,quote/* quoteOf */.ep)(line), locations, excerpt } : [];
    }));
}

;// CONCATENATED MODULE: ./src/structure/tests/same-test.ts
/** Beyond so many, a file's tests are no longer looked for in the log, which takes a comparison for each pair. */
const MAX_PAIRED = 1000;
/** What a log's name has and a file of results lacks, or has in another order. */
const RESPELLINGS = [
    [/^\[[^\]]+\] › (\S+):\d+:\d+ /, '$1 '], // Playwright
    [/^(\w+) \((?:([\w.]+)\.\1|([\w.]+))\)/, '$2$3.$1'], // unittest
    [/\.py::|\(\)/g, ' '],
    [/[\s./\\:#>›$]+/g, ' '],
];
/**
 * The first report of each test, with what is to stand for it. A test that both a log and a file of results report
 * keeps the log's name, which is the one its runner knows, and takes from the file what the log lacks.
 */
function distinctTests(failures) {
    const parents = new Set(failures.flatMap(({ name }) => goParentsOf(name)));
    const byKey = new Map();
    for (const failure of failures) {
        const isParent = (failure.isFromResults === true || failure.message === '') && parents.has(failure.name);
        if (!isParent && !byKey.has(keyOf(failure)))
            byKey.set(keyOf(failure), failure);
    }
    const tests = [...byKey.values()];
    const kept = new Map(tests.map((test) => [test, test]));
    for (const [logged, filed] of pairsIn(tests)) {
        const [first, second] = tests.indexOf(logged) < tests.indexOf(filed) ? [logged, filed] : [filed, logged];
        kept.set(first, completed(logged, filed)).delete(second);
    }
    return kept;
}
/** Pairs those of the same name first. Of the rest, one name may lack the other's package or file. */
function pairsIn(tests) {
    const wordsOfEach = (some) => new Map(some.slice(0, MAX_PAIRED).map((test) => [test, wordsOf(test.name)]));
    const logged = wordsOfEach(tests.filter((test) => !isRetold(test)));
    const filed = wordsOfEach(tests.filter(isRetold));
    const pairs = [];
    for (const fits of [(a, b) => a === b, (a, b) => a.endsWith(b) || b.endsWith(a)]) {
        for (const [result, words] of filed) {
            const [test] = [...logged].find(([, other]) => fits(words, other)) ?? [];
            if (!test)
                continue;
            pairs.push([test, result]);
            logged.delete(test);
            filed.delete(result);
        }
    }
    return pairs;
}
/** Another program's account of a test: a file of results, or a closing list that only has its name. */
function isRetold({ isFromResults, message, locations, address }) {
    return isFromResults ?? (message === '' && locations.length === 0 && address === undefined);
}
function keyOf({ tool, name, section, address = {}, locations: [place] }) {
    const { file, line, unit, parents } = address;
    // Without an address, only where they failed tells namesakes apart.
    return JSON.stringify([tool, name, section, parents, file ?? unit ?? place, line]);
}
function wordsOf(name) {
    return ` ${RESPELLINGS.reduce((text, [pattern, to]) => text.replace(pattern, to), name).trim()}`;
}
function completed(test, result) {
    // Gradle logs no more than the class of the error and its place.
    const saysWhy = test.message !== '' && !/^\S+ at \S+:-?\d+$/.test(test.message);
    return {
        ...test,
        message: saysWhy ? test.message : result.message || test.message,
        locations: [...test.locations, ...result.locations],
    };
}
/** Go's JSON events, and the files made of them, have a failure for each parent of a failed subtest. */
function goParentsOf(name) {
    const start = name.search(/(?:^|\.)Test\w*\//);
    if (start < 0)
        return [];
    return [...name.matchAll(/\//g)].flatMap(({ index }) => (index > start ? name.slice(0, index) : [])).slice(0, 10);
}

;// CONCATENATED MODULE: ./src/diagnosis/describe/tests-once.ts

/** Leaves each test that failed the job in the first candidate that has it. One with nothing else to tell is dropped. */
function withTestsOnce(assigned) {
    const isOfTests = ({ role, candidate }) => role === 'cause' && candidate.kind === 'test';
    const kept = distinctTests(assigned.filter(isOfTests).flatMap(({ candidate }) => candidate.failures));
    return assigned.flatMap((each) => {
        if (!isOfTests(each))
            return each;
        const { candidate, relation } = each;
        const failures = candidate.failures.flatMap((failure) => kept.get(failure) ?? []);
        const namesACause = relation === 'verdict' || (relation === 'own-failure' && candidate.matches.length > 0);
        if (failures.length === 0)
            return namesACause ? each : [];
        return { ...each, candidate: { ...candidate, failures } };
    });
}

// EXTERNAL MODULE: ./src/diagnosis/describe/text.ts + 1 modules
var describe_text = __webpack_require__(5501);
;// CONCATENATED MODULE: ./src/diagnosis/describe/findings.ts



















const MAX_OF_A_ROLE = 6;
const MAX_CAUSES = 20;
/** Folds candidates into findings: causes first, the verdict before all. `contenders` could have led, best first. */
function findingsOf(assigned, contenders, locator, moved) {
    const groups = (0,lists/* groupBy */.$z)(withTestsOnce(assigned), findings_keyOf);
    return diagnosis_finding/* ROLES */.gg.flatMap((role) => {
        const ofRole = groups.filter(([first]) => first.role === role);
        const depth = ([{ candidate }]) => (0,causes/* depthOf */.d)(nameOf(candidate).cause);
        if (role === 'recovered' || role === 'incidental')
            ofRole.sort((a, b) => depth(b) - depth(a));
        return ofRole.slice(0, role === 'cause' ? MAX_CAUSES : MAX_OF_A_ROLE).map((members) => ({
            ...findingOf(members, locator, moved),
            step: role === 'cause' ? failedStepOf(members[0], assigned, contenders) : undefined,
            confidence: confidenceOf(members[0], assigned),
            rationale: rationaleOf(members[0], contenders),
        }));
    });
}
function findings_keyOf({ candidate, role, relation }) {
    if (relation === 'verdict' || relation === 'same-failure')
        return 'verdict';
    // What an analyser named is one failure, in whichever steps and files it shows.
    if (role === 'cause' && candidate.cause !== undefined)
        return candidate.cause;
    const { cause, by } = nameOf(candidate);
    if (by !== 'rule' && by !== 'kind')
        return candidate;
    const kind = (0,diagnosis_candidate/* isCustom */.Kj)(candidate) ? candidate.matches[0]?.rule.id : cause;
    return [
        relation,
        candidate.clearedBy?.reason,
        kind,
        role === 'cause' && candidate.kind !== 'object' && (0,diagnosis_candidate/* stepOf */.cg)(candidate)?.id,
        role === 'cause' && candidate.failures.length > 0 && ((0,diagnosis_candidate/* faultKeyOf */.RN)(candidate) ?? candidate.failures[0]?.section),
    ].join();
}
function findingOf([first, ...rest], locator, moved) {
    const { role, relation, candidate } = first;
    const group = [candidate, ...rest.map((each) => each.candidate)];
    const name = nameOf(candidate);
    const failures = failuresOf(group, locator);
    const plain = (0,describe_text/* textOf */.b6)(group, name, failures);
    const text = (0,diagnosis_candidate/* isCustom */.Kj)(candidate)
        ? plain
        : (analysers/* ANALYSERS */.v.map((each) => each.describe(group, plain)).find(Boolean) ?? plain);
    const isRelay = relation === 'relay';
    return {
        cause: isRelay && name.by !== 'rule' ? 'unknown' : name.cause,
        rule: text.rule,
        role,
        title: isRelay ? `${(0,prose/* code */.aY)((0,diagnosis_candidate/* stepOf */.cg)(candidate)?.name ?? '')} only reports the earlier failure` : text.title,
        summary: (0,prose/* sentences */.hC)(!isRelay && text.summary, explainRole(first, group)),
        advice: adviceFor(first, text),
        transient: (0,transience/* isTransient */.d)(group),
        count: text.count,
        fingerprint: fingerprintOf([name.cause, ...text.identity]),
        tests: (0,describe_text/* testsOf */.Vh)(group),
        failures,
        commands: role === 'cause' ? commandsOf(group, name.cause, text.rule, locator) : [],
        drift: role === 'cause' && moved ? withTies(moved, group, name.cause) : undefined,
        custom: (0,diagnosis_candidate/* isCustom */.Kj)(candidate),
        routine: role !== 'cause' && group.every(isRoutine),
        location: locationOf(candidate, candidate.locations(), locator),
        involved: role === 'cause' ? involvedIn(group, locator) : undefined,
        evidence: evidenceOf(group, role),
    };
}
function adviceFor({ role, candidate }, { advice, mattersAnyway }) {
    if (role === 'consequence')
        return diagnosis_finding/* CONSEQUENCE_ADVICE */.Ft;
    if (role === 'cause' || (mattersAnyway && !(0,diagnosis_candidate/* isRuledOut */.F9)(candidate)))
        return advice;
    return `Nothing to do for this run. Should it come to matter: ${(0,prose/* uncapitalised */.h5)(advice)}`;
}
function unexplained(hadLogs) {
    return {
        cause: 'unknown',
        rule: 'fallback.no-evidence',
        role: 'cause',
        title: hadLogs ? 'The job failed, and its logs do not say why' : 'The job failed, and there was no log to read',
        summary: hadLogs ? 'Nothing in what was read looks like an error.' : 'No log of this job could be read.',
        advice: "Open the job's own log.",
        confidence: 'low',
        transient: false,
        count: 1,
        fingerprint: fingerprintOf(['unknown']),
        tests: [],
        evidence: [],
    };
}

;// CONCATENATED MODULE: ./src/diagnosis/drift/moved.ts


/** What has moved in a job's logs. Undefined if there are no versions to compare with. */
function movedIn(logs) {
    const before = logs.find(({ baseline }) => baseline?.versions.size)?.baseline?.versions;
    if (!before)
        return undefined;
    const now = new Map();
    for (const [key, versions] of logs.flatMap((log) => [...log.versions])) {
        for (const version of versions)
            (0,reader/* addVersion */.M)(now, key, version);
    }
    return [...now].flatMap(([key, versions]) => {
        const [thing, change] = [(0,version/* thingOf */.MW)(key), changeBetween(before.get(key) ?? new Set(), versions)];
        return thing && change ? { ...thing, ...change } : [];
    });
}
/**
 * A log may give several versions of one thing, and the failing job may have stopped before it gave them all. So it has
 * moved only if as many versions came as went. The last are those that the job ended up with.
 */
function changeBetween(before, now) {
    if ([before, now].some((versions) => versions.has(version/* LOCAL */.G8) || versions.size >= version/* MAX_VERSIONS */.F5))
        return undefined;
    const went = [...before].filter((version) => !now.has(version));
    const came = [...now].filter((version) => !before.has(version));
    const [from, to] = [went.at(-1), came.at(-1)];
    return from && to && went.length === came.length ? { from, to } : undefined;
}

;// CONCATENATED MODULE: ./src/diagnosis/group/group.ts







/** So few records between two errors make them one outburst. */
const OUTBURST_GAP = 15;
/** A tally stands so near what it counts. */
const TALLY_GAP = 3;
/** Of two occurrences so far apart, the later is the one that may have stopped the step. */
const FAR_APART = 50;
/** How many of a candidate's excerpts are searched for its place. */
const MAX_PLACED = 4;
const PLACE_GAP = 10;
/** Groups what a scan kept into candidates, in the order of the log. Each one's key line is chosen here. */
function group(log) {
    const { candidates: reported, looseMatches } = candidatesOfFailures(log);
    const objects = looseMatches.flatMap((match) => objectOf(match, log) ?? []);
    const isReported = ({ start, ending }) => reported.some((each) => each.start <= ending.end && start <= each.end);
    const pieces = [
        ...looseMatches.filter(({ note }) => note?.subject === undefined).map(pieceOf),
        ...log.errors.filter((block) => !listsFailedTasks(block, log)),
        ...[...log.endings].flatMap(([region, whole]) => (whole.tasks.length > 1 ? whole.tasks.flatMap((task) => (isReported(task) ? [] : task.ending)) : [whole]).map((ending) => ({
            ...ending,
            ending,
            regions: regionsAround(region, log),
        }))),
    ];
    pieces.sort((a, b) => a.start - b.start);
    const signposts = [...log.successes, ...log.notices];
    const isParted = (a, b) => b.resumed > a.end || signposts.some(({ index, task }) => a.end < index && index < b.start && task === a.task);
    const joins = (a, b) => b.start <= a.end + (b.keyKind === 'tally' ? TALLY_GAP : 1) ||
        (b.start - a.end <= OUTBURST_GAP && isAlike(a, b) && !isParted(a, b));
    const runs = (0,lists/* groupBy */.$z)(pieces, (piece) => [placeKey(piece), log.baseline?.has((0,records_excerpt/* keyText */.Pu)(piece.excerpt))].join()).flatMap((inOnePlace) => {
        const outbursts = runsOf(inOnePlace, joins);
        // Checks are marked as failed one by one, all through a step.
        const results = outbursts.filter((run) => run[0].heading === 'result' && !run.some(({ match }) => match));
        return (0,lists/* groupBy */.$z)(outbursts, (run) => results.includes(run) || run).map(([first, ...rest]) => [
            ...first,
            ...rest.flat(),
        ]);
    });
    return [...reported, ...objects, ...runs.map((run) => group_candidateOf(run, log))].sort((a, b) => a.start - b.start);
}
function listsFailedTasks({ heading, start, regions: [step] }, { endings }) {
    const tasks = (step && endings.get(step)?.tasks) ?? [];
    return heading === 'banner' && tasks.length > 1 && tasks.every(({ ending }) => ending.end < start);
}
/** Errors join across other lines only if both are labelled, and no two rules tell them apart. */
function isAlike(a, b) {
    if (a.match && b.match)
        return a.match.cause === b.match.cause;
    return a.severity === classify_line/* Severity */.AI.Error && b.severity === classify_line/* Severity */.AI.Error;
}
function pieceOf(match) {
    const { first, last, lineKind } = match;
    const excerpt = last.index - first.index > FAR_APART ? last : first;
    return { ...match, match, excerpt, start: excerpt.index, keyKind: lineKind, message: (0,records_excerpt/* keyText */.Pu)(excerpt).trim() };
}
function objectOf(match, log) {
    const subject = match.note?.subject;
    if (subject === undefined)
        return undefined;
    const { first, last, end } = match;
    const found = { resumed: -1, message: (0,records_excerpt/* keyText */.Pu)(first), locations: () => [], failures: [], matches: [match] };
    return {
        kind: 'object',
        subject,
        ...placementOf(match, log),
        start: first.index,
        end,
        excerpts: [first, last],
        ...found,
    };
}
function group_candidateOf(pieces, log) {
    const matches = pieces.flatMap(({ match }) => match ?? []).sort(deepestFirst);
    const key = keyPieceOf(pieces, matches);
    const others = pieces.flatMap(({ excerpt, match, ending }) => match ? [match.first, match.last] : ending ? [] : excerpt);
    const common = {
        ...placementOf(key, log),
        start: pieces[0].start,
        resumed: pieces[0].resumed,
        end: pieces.reduce((end, piece) => Math.max(end, piece.end), 0),
        excerpts: [key.excerpt, ...others],
        message: key.message,
        locations: () => [
            ...[key.excerpt, ...others].slice(0, MAX_PLACED).flatMap(locationsInExcerpt),
            ...placesNear(key, log),
            ...filesOn(key.message),
        ],
        failures: [],
        matches,
    };
    if (matches[0])
        return { ...common, kind: 'match', severity: matches[0].severity };
    const isPlaced = () => locationsOn((0,records_excerpt/* keyText */.Pu)(key.excerpt)).length > 0;
    const isReport = key.heading === 'result' ? key.keyKind === 'output' || isPlaced() : key.severity === classify_line/* Severity */.AI.Error && isPlaced();
    const ending = pieces.findLast((piece) => piece.ending)?.ending;
    return {
        ...common,
        kind: 'plain',
        severity: key.severity,
        heading: key.heading,
        isReport,
        ending,
        isWrapper: !saysWhy(key),
    };
}
/** A frame below an error, or a place above it, that a gap keeps out of its block. */
function placesNear({ regions, excerpt: { index }, end }, { endings }) {
    const places = regions.flatMap((region) => endings.get(region)?.places ?? []);
    const below = places.filter((each) => each.isFrame && each.index > index && each.index <= end + PLACE_GAP).reverse();
    const above = places.find((each) => !each.isFrame && each.index < index && each.index >= index - PLACE_GAP);
    return [...below, ...(above ? [above] : [])].flatMap(({ locations }) => locations);
}
function saysWhy({ keyKind }) {
    return !(0,classify/* isWrapping */.zB)(keyKind) && keyKind !== 'banner';
}
/** The line that a rule matched. Else the first labelled error, as the rest tend to follow from it; else the last words. */
function keyPieceOf(pieces, matches) {
    const named = matches.flatMap((match) => match.cause === matches[0]?.cause ? (pieces.find((piece) => piece.match === match) ?? []) : []);
    const telling = pieces.filter((piece) => !piece.match && saysWhy(piece));
    const blocks = telling.filter(({ ending }) => !ending);
    const plain = blocks.find(({ heading, keyKind }) => heading === 'result' && keyKind === 'output') ??
        blocks.find(({ severity }) => severity === classify_line/* Severity */.AI.Error) ??
        telling.find(({ ending }) => ending && ending.by !== 'last-words') ??
        blocks.at(-1) ??
        telling.at(-1);
    const [matched = pieces[0]] = [
        ...named.filter(({ keyKind }) => keyKind !== 'tally' && keyKind !== 'banner'),
        ...named,
    ];
    if (!matched.match || !plain)
        return plain ?? matched;
    // A rule can name the failure from a tally, a banner or a calm line under one. The reason is still the plain text.
    const isCalm = (0,classify/* classifyText */.oF)(matched.message).severity < classify_line/* Severity */.AI.Complaint;
    const isAside = matched.keyKind === 'tally' || matched.keyKind === 'banner' || (plain.heading === 'banner' && isCalm);
    return isAside && plain.severity > classify_line/* Severity */.AI.None ? plain : matched;
}
function regionsAround(region, { outline }) {
    if (region.kind === 'step')
        return [region];
    const step = outline.steps.findLast(({ kind, start, end }) => kind === 'step' && start <= region.start && region.start <= end);
    return step ? [step, region] : [region];
}

// EXTERNAL MODULE: ./src/records/shape.ts
var shape = __webpack_require__(4579);
;// CONCATENATED MODULE: ./src/diagnosis/roles.ts









const SAME_INCIDENT_RECORDS = 200;
/** Two notices that begin alike are one wrapper's. */
const WRAPPER_NAME = 8;
const EXIT_STATUS = /\b[1-9]\d?\W*$/;
/** Gives a role to each ranked candidate that is worth reporting. `leader` is the best of them, if the job failed. */
function assignRoles(ranked, leader) {
    const symptoms = [];
    let verdict = leader;
    for (; verdict?.explainedBy; verdict = verdict.explainedBy)
        symptoms.push(verdict);
    if (!verdict)
        return ranked.filter(isWorthReporting).map((each) => roles_assign(each, 'unrelated'));
    const context = { verdict, symptoms, best: new Set((0,lists/* distinctBy */.ey)(ranked, taskOf)) };
    const settled = [
        roles_assign(verdict, 'verdict'),
        ...symptoms.map((each) => roles_assign(each, (0,explain/* isRelay */.gG)(each) ? 'relay' : 'symptom')),
    ];
    // Explaining a candidate copies it, and a copy keeps the original's excerpts.
    const rest = ranked.filter((each) => !settled.some(({ candidate }) => candidate.excerpts === each.excerpts));
    const related = rest.map((each) => roles_assign(each, relationOf(each, context)));
    const all = [...settled, ...related];
    // A tool's banner or tally stands apart from its findings, and is no finding beside them.
    const isRetold = (other) => !other.clearedBy &&
        all.some(({ role, candidate }) => role === 'cause' &&
            (0,diagnosis_candidate/* stepOf */.cg)(candidate) === (0,diagnosis_candidate/* stepOf */.cg)(other) &&
            nameOf(candidate).cause === (0,diagnosis_candidate/* matchedCause */.oI)(other) &&
            candidate.failures.length > 0);
    return all.filter(({ candidate, relation }) => {
        if (relation === 'unrelated')
            return isWorthReporting(candidate) && !isRetold(candidate);
        return candidate.log === context.verdict.log || !(0,explain/* isVague */.JB)(candidate);
    });
}
function roles_assign(candidate, relation) {
    if (relation === 'unrelated')
        return { candidate, relation, role: candidate.clearedBy?.role ?? 'incidental' };
    return { candidate, relation, role: ['symptom', 'relay', 'later'].includes(relation) ? 'consequence' : 'cause' };
}
function relationOf(candidate, context) {
    const { verdict, symptoms, best } = context;
    // The verdict may come from a step that only seemed to pass, and then so may what goes with it.
    const isOpen = !candidate.clearedBy || ((0,region/* hasPassed */.Pc)(verdict) && !(0,diagnosis_candidate/* isRuledOut */.F9)(candidate) && (0,diagnosis_candidate/* stepOf */.cg)(candidate) === (0,diagnosis_candidate/* stepOf */.cg)(verdict));
    if (isOpen && symptoms.some((symptom) => isSameFailure(candidate, symptom)))
        return 'symptom';
    // A cluster is often dumped by a later step, which passes.
    const isDumped = verdict.kind === 'object' && !(0,diagnosis_candidate/* isRuledOut */.F9)(candidate);
    if ((isOpen || isDumped) && isSameFailure(candidate, verdict))
        return 'same-failure';
    if (isOpen && isFailedTask(candidate, context))
        return 'own-failure';
    if (!(0,diagnosis_candidate/* isRuledOut */.F9)(candidate) && isWorthReporting(candidate) && follows(candidate, verdict))
        return 'later';
    if (isOpen && isOwnFailure(candidate, context))
        return 'own-failure';
    const isNewStep = best.has(candidate) && !symptoms.some((each) => (0,diagnosis_candidate/* stepOf */.cg)(each) === (0,diagnosis_candidate/* stepOf */.cg)(candidate));
    return isOpen && isNewStep && (0,rank/* proximityOf */.P)(candidate) === rank/* Proximity */.GX.LaterFailedStep ? 'later' : 'unrelated';
}
/** What a reader searching the log would trip over. */
function isWorthReporting({ kind, matches: [match] }) {
    return match ? match.rule.strength !== 'weak' : kind === 'test';
}
function isSameFailure(a, b) {
    const cause = (0,diagnosis_candidate/* matchedCause */.oI)(a);
    if (cause !== (0,diagnosis_candidate/* matchedCause */.oI)(b) || (0,diagnosis_candidate/* isCustom */.Kj)(a) !== (0,diagnosis_candidate/* isCustom */.Kj)(b))
        return false;
    if (a.kind === 'object' || b.kind === 'object' || a.cause !== undefined)
        return cause !== undefined;
    if (a.log === b.log ? (0,diagnosis_candidate/* stepOf */.cg)(a) !== (0,diagnosis_candidate/* stepOf */.cg)(b) : !(0,rank/* standsAlone */.pX)(a))
        return false;
    if (a.kind === 'test' && cause !== undefined)
        return b.kind !== 'test' || (0,diagnosis_candidate/* faultKeyOf */.RN)(a) === (0,diagnosis_candidate/* faultKeyOf */.RN)(b);
    if (a.log === b.log && cause === undefined && a.failures[0]?.section !== b.failures[0]?.section)
        return false;
    if (a.kind === 'test')
        return b.kind === 'test';
    if (cause === undefined)
        return a.kind === b.kind && (0,diagnosis_strength/* strengthOf */.NY)(a) >= diagnosis_strength/* Strength */.kr.Complaint && (0,shape/* shapeOf */.F5)(a.message) === (0,shape/* shapeOf */.F5)(b.message);
    const isInFailedTest = a.regions.some(({ kind, outcome }) => kind === 'test' && outcome === 'failed');
    const isOneIncident = isInFailedTest || Math.max(a.start - b.end, b.start - a.end) < SAME_INCIDENT_RECORDS;
    return a.matches[0]?.title === b.matches[0]?.title || ((0,diagnosis_candidate/* isOfEnvironment */.PZ)(cause) && isOneIncident);
}
/** Its step or, if several tasks without a prefix failed there, the one that it lies in. */
function taskOf(candidate) {
    const step = (0,diagnosis_candidate/* stepOf */.cg)(candidate);
    const tasks = step && candidate.log.endings.get(step)?.tasks;
    return tasks?.find(({ start, ending }) => start <= candidate.end && candidate.start <= ending.end) ?? step;
}
/** Whether it is why another task, package or hook failed beside the verdict's. */
function isFailedTask(candidate, { verdict, best }) {
    const step = (0,diagnosis_candidate/* stepOf */.cg)(candidate);
    if (candidate.log !== verdict.log || taskOf(candidate) === taskOf(verdict) || !best.has(candidate))
        return false;
    if ((0,rank/* proximityOf */.P)(candidate) < rank/* Proximity */.GX.StoppingStep)
        return false;
    if (step === (0,diagnosis_candidate/* stepOf */.cg)(verdict))
        return taskOf(candidate) !== step && taskOf(verdict) !== step;
    if (step?.isIndependent && step.outcome === 'failed')
        return true;
    // A task that the runner stopped has a notice too, but one with no exit status.
    const saysWhy = (0,diagnosis_strength/* strengthOf */.NY)(candidate) >= diagnosis_strength/* Strength */.kr.Complaint || EXIT_STATUS.test(roles_noticeOf(candidate)?.text ?? '');
    return (0,rank/* isInFailedTask */.mX)(candidate) && (0,rank/* isInFailedTask */.mX)(verdict) && saysWhy;
}
/** Whether a candidate most likely came of the verdict. */
function follows(candidate, verdict) {
    if (candidate.kind === 'object' || verdict.kind === 'object')
        return verdict.kind === candidate.kind && (0,explain/* isAbout */.KH)(candidate, verdict);
    if (candidate.kind === 'test' && verdict.kind === 'test')
        return false;
    const cause = (0,diagnosis_candidate/* matchedCause */.oI)(verdict);
    if (cause === undefined || candidate.log !== verdict.log || candidate.end < verdict.start)
        return false;
    return ((0,diagnosis_candidate/* matchedCause */.oI)(candidate) === cause ||
        (candidate.kind === 'match' && (0,explain/* waitedInVain */.ao)(candidate) && (0,diagnosis_candidate/* isOfEnvironment */.PZ)(cause)));
}
/** Whether a candidate would have failed the job without the verdict. */
function isOwnFailure(candidate, { verdict, symptoms }) {
    if (candidate.kind === 'test' || candidate.cause !== undefined)
        return true;
    const isNamed = (object) => symptoms.some((each) => each.kind !== 'object' && (0,explain/* isAbout */.KH)(each, object));
    if (candidate.kind === 'object')
        return verdict.kind === 'object' && (isNamed(candidate) || !isNamed(verdict));
    if (candidate.log !== verdict.log || (0,diagnosis_candidate/* stepOf */.cg)(candidate) !== (0,diagnosis_candidate/* stepOf */.cg)(verdict))
        return false;
    const strength = (0,diagnosis_strength/* strengthOf */.NY)(candidate);
    if (candidate.kind === 'diagnostic' && strength >= diagnosis_strength/* Strength */.kr.Finding)
        return (0,diagnosis_strength/* strengthOf */.NY)(verdict) >= diagnosis_strength/* Strength */.kr.Finding;
    const tasks = new Set([candidate, verdict].map(({ excerpts }) => failedTaskIn(excerpts[0].lines)));
    if (tasks.size === 2 && !tasks.has(undefined))
        return true;
    // One wrapper, such as `make -k`, gave a notice of its own right after each.
    const [own, theirs] = [candidate, verdict].map(roles_noticeOf);
    if (!own || !theirs || own === theirs)
        return false;
    // What a reader reported before that notice is why it was given.
    if (candidate.log.outline.failures.some(({ start }) => candidate.start < start && start < own.index))
        return false;
    return strength >= diagnosis_strength/* Strength */.kr.Complaint && own.text.startsWith(theirs.text.slice(0, WRAPPER_NAME));
}
function roles_noticeOf(candidate) {
    const notice = (0,diagnosis_strength/* firstAfter */.PP)(candidate, candidate.log.notices);
    return notice && notice.index - candidate.end <= diagnosis_strength/* NEAR */.j2 ? notice : undefined;
}

;// CONCATENATED MODULE: ./src/diagnosis/diagnose.ts









/** Decides why one job failed. `reported` is the CI system's word on its outcome, which overrides the logs'. */
function diagnose(logs, reported, locator) {
    const outcome = reported === 'unknown' ? outcomeOf(logs) : reported;
    const ranked = (0,rank/* rank */.Tm)((0,explain/* explain */.WE)(candidatesIn(logs)));
    // Where nothing says that the job failed, a candidate must show that by itself.
    const eligible = ranked.filter((each) => outcome === 'failed' ? !(0,diagnosis_candidate/* isRuledOut */.F9)(each) : outcome === 'unknown' && (0,rank/* standsAlone */.pX)(each));
    const drift = movedIn(logs);
    const findings = findingsOf(assignRoles(ranked, eligible[0]), eligible, locator, drift);
    if (eligible.length > 0)
        return { outcome: 'failed', findings };
    return {
        outcome,
        findings: outcome === 'failed' ? [{ ...unexplained(logs.length > 0), drift }, ...findings] : findings,
    };
}
/** Everything in some logs that could be blamed, with what did not fail the job marked. */
function candidatesIn(logs) {
    return clear(analysers/* ANALYSERS */.v.reduce((candidates, analyser) => analyser.review?.(candidates, logs) ?? candidates, logs.flatMap(group)));
}
function outcomeOf(logs) {
    if (logs.some(({ saysFailed }) => saysFailed))
        return 'failed';
    return logs.some(({ outline }) => outline.job.outcome === 'passed') ? 'passed' : 'unknown';
}

;// CONCATENATED MODULE: ./src/diagnosis/shortlist.ts






/** All files together may keep so many times what one may. */
const FULL_FILES = 4;
/** For how many findings a file counts even without any. */
const FILE_LOAD = 2;
/** A small limit on findings is not meant to limit the number of files. */
const MIN_CAPACITY = 2000;
/** Keeps the logs that matter most, so that memory stays flat however many files there are. */
class Shortlist {
    entries = [];
    load = 0;
    capacity;
    constructor(findingsPerFile) {
        this.capacity = Math.max(findingsPerFile * FULL_FILES, MIN_CAPACITY);
    }
    add(log, drop) {
        const load = (0,budget/* loadOf */.M9)(log) + FILE_LOAD;
        this.entries.push({ log, load, drop });
        this.load += load;
        if (this.load > this.capacity)
            this.shed();
    }
    // A quarter goes at a time, which keeps the cost of adding constant on average.
    shed() {
        this.entries = inOrderOfWorth(this.entries);
        while (this.load > this.capacity * 0.75 && this.entries.length > 1) {
            const entry = this.entries.pop();
            if (!entry)
                return;
            this.load -= entry.load;
            entry.drop(worthOf(entry).hasErrors);
        }
    }
}
/** The best log of each kind of trouble comes before all others: one cause can have thousands of symptoms. */
function inOrderOfWorth(entries) {
    const seen = new Set();
    const [first, rest] = [[], []];
    for (const entry of entries.toSorted((a, b) => (0,rank/* compareScores */.fW)(worthOf(a).scores, worthOf(b).scores))) {
        const known = seen.size;
        for (const kind of worthOf(entry).kinds)
            seen.add(kind);
        if (seen.size > known)
            first.push(entry);
        else
            rest.push(entry);
    }
    return first.concat(rest);
}
function worthOf(entry) {
    if (entry.worth)
        return entry.worth;
    const { log } = entry;
    const errors = candidatesIn([{ ...log, isOwnLog: false, url: undefined, reportedSteps: [] }]).filter((each) => each.kind !== 'plain' || (0,diagnosis_strength/* strengthOf */.NY)(each) >= diagnosis_strength/* Strength */.kr.Complaint);
    const open = errors.filter(({ clearedBy }) => !clearedBy);
    // What an analyser kept may be harmless itself, and still show that an error in another file was overcome.
    const facts = [open.some(rank/* standsAlone */.pX), log.saysFailed, log.notes.length > 0].map(Number);
    const kinds = open.map((each) => [(0,diagnosis_candidate/* matchedCause */.oI)(each), each.matches[0]?.rule.id ?? each.failures[0]?.tool].join());
    const scores = [...facts, open.reduce((max, each) => Math.max(max, (0,diagnosis_strength/* strengthOf */.NY)(each)), 0), Number(errors.length > 0)];
    return (entry.worth = {
        scores,
        kinds: (0,lists/* distinct */.dM)([...kinds, log.outline.job.outcome]),
        hasErrors: errors.length > 0,
    });
}

;// CONCATENATED MODULE: ./src/analysis/intake.ts



/** Logs that wait for earlier ones may together keep so many times what one may. */
const FULL_FILES_WAITING = 2;
/** A small limit on findings is not meant to make the threads wait for each other. */
const MIN_ROOM = 2000;
/**
 * Holds the files that are read together to one cap on findings. It takes them in the order of the inputs, whichever
 * was scanned first, so what is kept does not depend on threads or on the network.
 */
class Intake {
    budget;
    shortlist;
    earlierInputs = Promise.resolve();
    /** For the logs that wait, counted in ordinary findings. */
    room;
    constructor(findingsPerFile) {
        this.budget = new budget/* FindingsBudget */.Qc(findingsPerFile);
        this.shortlist = new Shortlist(findingsPerFile);
        this.room = Math.max(findingsPerFile * FULL_FILES_WAITING, MIN_ROOM);
    }
    /** Gives an input the next place in the order. No input's `read` may wait for that of a later one. */
    take(input, read) {
        const reading = { logs: new Set(), dropped: { all: 0, withErrors: 0 }, reports: [], problems: [] };
        let earlier = this.earlierInputs;
        const handIn = async (source, { result }) => {
            earlier = Promise.all([this.waiting(result), earlier]).then(([{ log, load }]) => {
                this.room += load;
                if (log instanceof Error)
                    reading.problems.push((0,problems/* unreadable */.O$)(source, log));
                else
                    this.keep(this.budget.admit(log), input, reading);
            });
            // A failure is thrown once the input has been read.
            earlier.catch(() => undefined);
            if (this.room < 0)
                await earlier;
        };
        const taken = read(reading, handIn).then(() => earlier.then(() => reading));
        this.earlierInputs = taken;
        return taken;
    }
    async waiting(result) {
        const log = await result;
        const load = 1 + (log instanceof Error ? 0 : (0,budget/* loadOf */.M9)(log));
        this.room -= load;
        return { log, load };
    }
    keep(log, input, { logs, dropped }) {
        logs.add(log);
        const wasNamed = log.source === input.name && !input.discovered;
        if (wasNamed)
            return;
        this.shortlist.add(log, (hadErrors) => {
            logs.delete(log);
            dropped.all++;
            if (hadErrors)
                dropped.withErrors++;
        });
    }
}

// EXTERNAL MODULE: ./src/records/envelopes.ts + 1 modules
var envelopes = __webpack_require__(2440);
;// CONCATENATED MODULE: ./src/analysis/job-parts.ts



/** As many as a matrix can have. The last part takes whatever is left. */
const MAX_JOBS = 256;
/** Cuts what `gh run view --log` printed where a job ends. Any other file is one part. */
async function* jobPartsOf(content) {
    let line = 1;
    async function* linesOf(job) {
        const column = Buffer.from(`${job}\t`);
        const isOfAnother = (start) => !column.equals(start.subarray(0, column.length)) && ((0,envelopes/* jobNamedBy */.Ir)(start) ?? job) !== job;
        for (let hasEnded = false; !hasEnded;) {
            const ahead = await content.peek(byte_reader/* CHUNK_BYTES */.E + envelopes/* JOB_COLUMN_BYTES */.zY);
            let length = Math.min(ahead.length, byte_reader/* CHUNK_BYTES */.E);
            hasEnded = length === ahead.length;
            for (let end = ahead.indexOf(basics_bytes/* NEWLINE */.Xy); end >= 0 && end < length; end = ahead.indexOf(basics_bytes/* NEWLINE */.Xy, end + 1)) {
                line++;
                if (isOfAnother(ahead.subarray(end + 1)))
                    [length, hasEnded] = [end + 1, true];
            }
            content.advance(length);
            yield ahead.subarray(0, length);
        }
    }
    for (let count = 1;; count++) {
        const start = await content.peek(envelopes/* JOB_COLUMN_BYTES */.zY);
        if (count > 1 && start.length === 0)
            return;
        const job = count < MAX_JOBS ? (0,envelopes/* jobNamedBy */.Ir)(start) : undefined;
        yield { bytes: job === undefined ? content.rest() : linesOf(job), firstLine: line, isJob: job !== undefined };
    }
}

;// CONCATENATED MODULE: ./src/analysis/saved/loader.ts


const OPENING = /^\s*\{\s*"tool"\s*:\s*"faultmark"/;
const OPENING_BYTES = 128;
/** It drops a byte order mark, which JSON does not allow. */
const UTF8 = new TextDecoder();
// Unlike a log, a report is held in memory whole.
const MAX_MIB = { each: 4, inAll: 64 };
/** By its first field, or by its name in case a tool has sorted the fields. Consumes nothing. */
async function isSavedReport(name, content) {
    return name.split('/').at(-1) === json/* REPORT_FILE_NAME */._G || OPENING.test(UTF8.decode(await content.peek(OPENING_BYTES)));
}
/** Loads reports within one budget of memory. */
class ReportLoader {
    bytesLeft = MAX_MIB.inAll * basics_bytes/* MIB */.D6;
    /** Throws `InvalidReport`. */
    async load(source, content) {
        const bytes = await content.peek(MAX_MIB.each * basics_bytes/* MIB */.D6 + 1);
        if (bytes.length > MAX_MIB.each * basics_bytes/* MIB */.D6)
            throw new json/* InvalidReport */.YA(`it is larger than ${MAX_MIB.each} MiB`);
        this.bytesLeft -= bytes.length;
        if (this.bytesLeft < 0)
            throw new json/* InvalidReport */.YA(`the reports together are larger than ${MAX_MIB.inAll} MiB`);
        // Imported here, as few runs have a report to check and the schema is slow to load.
        const { parseReport } = await __webpack_require__.e(/* import() */ 933).then(__webpack_require__.bind(__webpack_require__, 2933));
        return { source, report: parseReport(UTF8.decode(bytes)) };
    }
}

// EXTERNAL MODULE: ./src/analysis/threads/task.ts + 92 modules
var task = __webpack_require__(5028);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/diagnosis/collect/collect.ts + 10 modules
var collect = __webpack_require__(5545);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
;// CONCATENATED MODULE: ./src/analysis/threads/demand.ts


/** The main thread reads for all and diagnoses alone, so more would wait for it. */
const MAX_THREADS = 8;
const MEMORY_FOR_A_THREAD = 256 * basics_bytes/* MIB */.D6;
/** Scanning so much takes about as long as a worker takes to start and to warm up. */
const PAYS_FOR_A_WORKER = 8 * basics_bytes/* MIB */.D6;
/** One for each core but the main thread's, as far as a container's memory allows. */
function workersForThisMachine() {
    const affordable = Math.floor((process.constrainedMemory() || Infinity) / MEMORY_FOR_A_THREAD);
    return Math.max(Math.min((0,external_node_os_.availableParallelism)(), affordable, MAX_THREADS) - 1, 0);
}
/** Says how many workers some files pay for. One thread scans a whole file, so the largest pays for none. */
class Demand {
    total = 0;
    largest = 0;
    add(bytes) {
        this.total += bytes;
        this.largest = Math.max(this.largest, bytes);
    }
    get workers() {
        return Math.floor((this.total - this.largest) / PAYS_FOR_A_WORKER);
    }
}

// EXTERNAL MODULE: external "node:worker_threads"
var external_node_worker_threads_ = __webpack_require__(5919);
// EXTERNAL MODULE: ./src/diagnosis/portable-log.ts
var portable_log = __webpack_require__(4597);
// EXTERNAL MODULE: ./src/analysis/v8-settings.ts + 1 modules
var v8_settings = __webpack_require__(3290);
// EXTERNAL MODULE: ./src/analysis/threads/messages.ts
var messages = __webpack_require__(8274);
;// CONCATENATED MODULE: ./src/analysis/threads/scan-worker.ts







/** So much may wait for one worker. */
const MAX_BACKLOG_BYTES = 4 * basics_bytes/* MIB */.D6;
/** Beginning and ending a file takes about as long as scanning so many bytes. */
const FILE_BYTES = 16 * basics_bytes/* KIB */.nH;
/** V8 counts a third semi-space, for large objects. */
const YOUNG_MEGABYTES = 3 * v8_settings/* SEMI_SPACE_MEGABYTES */.s;
/** The main thread's end of one worker. */
class ScanWorker {
    config;
    changed;
    /** It is `receiving` until it has been sent the end of a file. */
    state = 'starting';
    /** How many bytes it has been sent and has yet to scan. */
    backlog = 0;
    thread;
    pending = new Map();
    lastId = 0;
    lastBaseline;
    /** `changed` is raised when its state or its backlog changes. */
    constructor(entry, config, changed) {
        this.config = config;
        this.changed = changed;
        const workerData = { role: messages/* ROLE */.z, configFile: config.file };
        this.thread = new external_node_worker_threads_.Worker(entry, { workerData, resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MEGABYTES } });
        this.thread.on('message', this.receive.bind(this));
        this.thread.on('error', this.lose.bind(this));
        this.thread.on('messageerror', this.lose.bind(this));
        this.thread.on('exit', (code) => {
            this.lose(`it exited with ${code}`);
        });
        // It keeps the process alive only while it has work.
        this.thread.unref();
    }
    /** Only for one that is ready. */
    async submit({ baseline, ...task }, bytes) {
        const id = ++this.lastId;
        const reply = new Promise((resolve) => this.pending.set(id, resolve));
        this.change('ready', 'receiving');
        this.backlog += FILE_BYTES;
        this.thread.ref();
        if (baseline !== this.lastBaseline)
            this.send({ kind: 'baseline', learnt: baseline?.learnt });
        this.lastBaseline = baseline;
        this.send({ kind: 'begin', id, task });
        for await (const chunk of bytes)
            await this.sendChunk(chunk);
        this.send({ kind: 'end' });
        this.change('receiving', 'ready');
        return {
            result: reply.then((log) => (log instanceof Error ? log : (0,portable_log/* fromPortable */.w)(log, this.config.rules, baseline))),
        };
    }
    async stop() {
        await this.thread.terminate();
    }
    async sendChunk(chunk) {
        for (let start = 0; start < chunk.length && this.state !== 'stopped'; start += byte_reader/* CHUNK_BYTES */.E) {
            // A copy, as a chunk may share its memory with others.
            const bytes = new Uint8Array(chunk.subarray(start, start + byte_reader/* CHUNK_BYTES */.E));
            this.backlog += bytes.length;
            this.send({ kind: 'chunk', bytes }, [bytes.buffer]);
            while (this.isFull)
                await this.changed.next();
        }
    }
    get isFull() {
        return this.backlog > MAX_BACKLOG_BYTES && this.state !== 'stopped';
    }
    send(order, moved = []) {
        this.thread.postMessage(order, moved);
    }
    receive(reply) {
        if (reply.kind === 'progress')
            this.backlog -= reply.bytes;
        else if (reply.kind === 'result')
            this.settle(reply.id, reply.log);
        else
            this.change('starting', 'ready');
        this.changed.raise();
    }
    change(from, to) {
        if (this.state === from)
            this.state = to;
        this.changed.raise();
    }
    settle(id, log) {
        this.pending.get(id)?.(log);
        this.pending.delete(id);
        this.backlog -= FILE_BYTES;
        if (this.pending.size === 0)
            this.thread.unref();
    }
    lose(reason) {
        this.state = 'stopped';
        const error = new Error(`the worker thread that was scanning it stopped (${(0,errors/* messageOf */.b)(reason)})`);
        for (const id of this.pending.keys())
            this.settle(id, error);
        this.changed.raise();
    }
}

;// CONCATENATED MODULE: ./src/analysis/threads/signal.ts
/** Wakes all who wait for something to change, so that they can look again. */
class Signal {
    waiting = [];
    next() {
        return new Promise((resolve) => this.waiting.push(resolve));
    }
    raise() {
        for (const wake of this.waiting.splice(0))
            wake();
    }
}

;// CONCATENATED MODULE: ./src/analysis/threads/threads.ts






/** So much of a file is read to learn its size. A longer one is taken to be long enough to pay for a worker. */
const LOOK_AHEAD_BYTES = 4 * basics_bytes/* MIB */.D6;
/** Keeps a worker busy through the main thread's other work. */
const SPARE_BACKLOG_BYTES = basics_bytes/* MIB */.D6;
/**
 * Decides which thread scans each file, and starts workers as the input grows to pay for them.
 * The main thread reads all the bytes, and scans a file itself when the workers have enough to do meanwhile.
 */
class Threads {
    config;
    vocabulary;
    allowed;
    workers = [];
    started = 0;
    demand = { expected: new Demand(), seen: new Demand() };
    changed = new Signal();
    scansHere = 0;
    constructor(config, 
    /** The main thread's. */
    vocabulary, allowed) {
        this.config = config;
        this.vocabulary = vocabulary;
        this.allowed = allowed;
    }
    /** Starts early the workers that the sizes of some inputs call for. */
    expect(inputs) {
        for (const { size = 0 } of inputs)
            this.demand.expected.add(size);
        this.startWorkers();
    }
    /** Reads the bytes to their end. */
    async submit(task, bytes) {
        if (!this.allowed?.max)
            return this.scanHere(task, bytes);
        const file = await lookAhead(bytes);
        this.demand.seen.add(file.size < LOOK_AHEAD_BYTES ? file.size : PAYS_FOR_A_WORKER);
        this.startWorkers();
        for (;;) {
            const alive = this.workers.filter(({ state }) => state !== 'stopped');
            const [idlest] = alive.filter(({ state }) => state === 'ready').sort((a, b) => a.backlog - b.backlog);
            if (idlest && idlest.backlog < file.size + SPARE_BACKLOG_BYTES)
                return idlest.submit(task, file.bytes);
            // Without workers nobody waits, so that a download that stalls holds up no other.
            if (alive.length === 0)
                return this.scanHere(task, file.bytes);
            if (this.scansHere === 0)
                return this.scanHere(task, withPauses(file.bytes));
            await this.changed.next();
        }
    }
    async stop() {
        await Promise.all(this.workers.map((worker) => worker.stop()));
    }
    startWorkers() {
        if (!this.allowed)
            return;
        const { entry, max } = this.allowed;
        const wanted = Math.min(max, Math.max(this.demand.expected.workers, this.demand.seen.workers));
        for (; this.started < wanted; this.started++) {
            try {
                this.workers.push(new ScanWorker(new URL(entry), this.config, this.changed));
            }
            catch {
                // Node's permission model may forbid workers. That costs only time.
            }
        }
    }
    async scanHere(task, bytes) {
        this.scansHere++;
        try {
            return { result: Promise.resolve(await (0,collect/* collect */.F)(task.source, bytes, this.vocabulary(), task)) };
        }
        finally {
            this.scansHere--;
            this.changed.raise();
        }
    }
}
/** Gives the same bytes, and their size as far as it looked. */
async function lookAhead(bytes) {
    const source = bytes[Symbol.asyncIterator]();
    const head = [];
    let size = 0;
    while (size < LOOK_AHEAD_BYTES) {
        const next = await source.next();
        if (next.done)
            break;
        head.push(next.value);
        size += next.value.length;
    }
    async function* all() {
        for (let chunk = head.shift(); chunk; chunk = head.shift())
            yield chunk;
        yield* { [Symbol.asyncIterator]: () => source };
    }
    return { size, bytes: all() };
}
/** Lets the workers be heard and fed during a scan. */
async function* withPauses(bytes) {
    for await (const chunk of bytes) {
        await (0,promises_.setImmediate)();
        yield chunk;
    }
}

;// CONCATENATED MODULE: ./src/analysis/input-reader.ts















/** Enough for downloads to overlap with scanning. */
const MIN_AT_ONCE = 4;
/** What is read ahead may together keep so many times what one file may. */
const FULL_FILES_AHEAD = 4;
/** An input that waits for its turn takes a kilobyte or two, and a folder may have many thousands. */
const MAX_QUEUED = 1000;
/** Reads inputs within one set of limits on bytes and time. */
class InputReader {
    config;
    options;
    /** How many inputs, and how many jobs, are read at a time. */
    atOnce;
    held = new Map();
    heldLoad = 0;
    turns;
    baselines = new Map();
    ofFailedJobs = new WeakSet();
    unpacker;
    reportLoader = new ReportLoader();
    threads;
    builtVocabulary;
    constructor(config = config_config/* DEFAULT_CONFIG */.PV, options = {}) {
        this.config = config;
        this.options = options;
        this.unpacker = new Unpacker(config.limits);
        this.threads = new Threads(config, () => this.vocabulary, options.workers);
        const threads = (options.workers?.max ?? 0) + 1;
        this.atOnce = Math.max(MIN_AT_ONCE, threads);
        // Nothing waits for a disk, so more files than threads would only take memory.
        this.turns = { files: new Turns(threads), streams: new Turns(this.atOnce) };
    }
    /** Built on first use, as a green run reads nothing. */
    get vocabulary() {
        return (this.builtVocabulary ??= (0,task/* vocabularyOf */.Y)(this.config));
    }
    /**
     * Has `inputs` compared with the logs of a job that passed. It must be said before they are read.
     * Unless that `isSameJob` at an earlier time, as against another leg of its matrix, versions are not compared.
     */
    compare(inputs, passing, { isSameJob = true } = {}) {
        let learning;
        for (const input of inputs) {
            if (!this.baselines.has(input))
                this.baselines.set(input, (problems) => (learning ??= this.learn(passing, isSameJob, problems)));
        }
    }
    /** Says that the CI system has failed the job of these inputs, whatever they say. It must be said before they are read. */
    markFailed(inputs) {
        for (const input of inputs)
            this.ofFailedJobs.add(input);
    }
    /** Whether what is read ahead now would be held. */
    get hasRoom() {
        return this.heldLoad < this.config.limits.findings * FULL_FILES_AHEAD;
    }
    /** Reads inputs under one cap on findings. The readings are in the order of the inputs, whichever finished first. */
    async read(inputs) {
        this.threads.expect(inputs);
        const intake = new Intake(this.config.limits.findings);
        const readingOf = async (input) => [
            input,
            this.held.get(input) ?? (await this.readInput(input, intake)),
        ];
        const readings = [];
        for (let start = 0; start < inputs.length; start += MAX_QUEUED)
            readings.push(...(await Promise.all(inputs.slice(start, start + MAX_QUEUED).map(readingOf))));
        return new Map(readings);
    }
    /** Reads an input that is to be analysed later. It is held until then if there is room, and else opened again. */
    async readAhead(input) {
        const reading = await this.readInput(input, new Intake(this.config.limits.findings));
        const load = (0,lists/* sum */.cz)([...reading.logs].map(budget/* loadOf */.M9));
        if (this.hasRoom || load === 0) {
            this.held.set(input, reading);
            this.heldLoad += load;
        }
        return reading;
    }
    /** Ends its workers, which would otherwise last as long as the process. */
    close() {
        return this.threads.stop();
    }
    readInput(input, intake) {
        return intake.take(input, (reading, handIn) => this.turns[input.path === undefined ? 'streams' : 'files'].take(async () => {
            const baseline = await this.baselines.get(input)?.(reading.problems);
            const known = { baseline, hasFailed: this.ofFailedJobs.has(input) };
            for await (const file of this.unpacker.unpack(input, (problem) => reading.problems.push(problem))) {
                if (!this.config.ignores.file?.(file.name))
                    await this.readFile(file, known, reading, handIn);
            }
        }));
    }
    async learn(passing, isSameJob, problems) {
        const baseline = new records_baseline/* Baseline */.q();
        const report = (problem) => void problems.push(ofBaseline(problem));
        for (const input of passing) {
            for await (const file of this.unpacker.unpack(input, report))
                await baseline.learn(file.bytes, isSameJob ? reader/* versionReader */.S : undefined);
        }
        if (baseline.isFull)
            report({ message: 'Only its first million lines were compared.' });
        return baseline.isEmpty ? undefined : baseline;
    }
    async readFile({ name, bytes }, known, reading, handIn) {
        const { findings, recordBytes } = this.config.limits;
        const task = { source: name, findings, recordBytes, ...known };
        const content = new byte_reader/* ByteReader */.k(this.options.watch?.(bytes) ?? bytes);
        try {
            if (await isSavedReport(name, content)) {
                reading.reports.push(await this.reportLoader.load(name, content));
                return;
            }
            for await (const { bytes: part, ...facts } of jobPartsOf(content))
                await handIn(name, await this.threads.submit({ ...task, ...facts }, part));
        }
        catch (error) {
            if (!(error instanceof json/* InvalidReport */.YA))
                throw error;
            reading.problems.push((0,problems/* unreadable */.O$)(`the report ${name}`, error));
        }
        finally {
            await content.close();
        }
    }
}
/** A baseline only sharpens the verdict, so trouble with one leaves nothing of the job unread. */
function ofBaseline({ message }) {
    return { message: `Baseline: ${message}`, leftUnread: false };
}

// EXTERNAL MODULE: ./node_modules/@actions/github/lib/github.js + 22 modules
var github = __webpack_require__(2413);
// EXTERNAL MODULE: external "node:http"
var external_node_http_ = __webpack_require__(7067);
;// CONCATENATED MODULE: ./src/github/github-error.ts

/** A failed request. Its message can follow a colon in a sentence, and never holds a token or a signed URL. */
class GitHubError extends Error {
    /** Absent when no reply came from GitHub. */
    status;
    host;
    /** The same request may succeed later. */
    transient;
    /** How long GitHub asked to be left alone. */
    retryAfterMs;
    /** The file that was asked for has expired, or was never stored. */
    isMissing;
    lacksPermission;
    constructor(message, details = {}) {
        super(message);
        this.status = details.status;
        this.host = details.host ?? 'api';
        this.transient = details.transient ?? false;
        this.retryAfterMs = details.retryAfterMs;
        this.isMissing = details.isMissing ?? false;
        this.lacksPermission = details.lacksPermission ?? false;
    }
}
/** GitHub's advice for a rate limit that comes with no header. */
const UNSTATED_RATE_LIMIT_MS = 60_000;
/** Says why the API refused a request that needs `permission`, and whether to try again. */
function explainRefusal(refusal, permission, now) {
    const { status } = refusal;
    const reason = reasonOf(refusal);
    if (status === 403 && reason.startsWith('Resource not accessible')) {
        return new GitHubError(`the token lacks the \`${permission}\` permission`, { status, lacksPermission: true });
    }
    // It would pass for GitHub's word that there is no such thing.
    if (status === 404 && isWebPage(refusal.headers))
        return notFromGitHub('api');
    const retryAfterMs = requestedPause(refusal, reason, now);
    const transient = status >= 500 || retryAfterMs !== undefined;
    return new GitHubError(`GitHub answered ${status} (${reason})`, { status, transient, retryAfterMs });
}
function isWebPage(headers) {
    return String(headers['content-type']).startsWith('text/html');
}
function notFromGitHub(host) {
    return new GitHubError("the reply was not GitHub's, but a page such as a proxy sends", { host, transient: true });
}
/** A gateway's error is a page of HTML, so only a JSON message is worth repeating. */
function reasonOf({ status, data }) {
    const message = typeof data === 'object' && data !== null && 'message' in data ? data.message : undefined;
    return typeof message === 'string' ? message : (external_node_http_.STATUS_CODES[status] ?? 'no reason given');
}
function requestedPause({ status, headers }, reason, now) {
    const retryAfter = Number(headers['retry-after']);
    if (retryAfter >= 0)
        return retryAfter * 1000;
    if (status !== 403 && status !== 429)
        return undefined;
    const reset = Number(headers['x-ratelimit-reset']);
    if (headers['x-ratelimit-remaining'] === '0' && reset > 0)
        return Math.max(0, reset * 1000 - now);
    return status === 429 || /rate limit/i.test(reason) ? UNSTATED_RATE_LIMIT_MS : undefined;
}
/** For what is only nice to know. */
async function unlessRefused(request) {
    try {
        return await request;
    }
    catch (error) {
        if (error instanceof GitHubError)
            return undefined;
        throw error;
    }
}
/** Undefined when GitHub says that there is no such thing. */
async function unlessNotFound(request) {
    try {
        return await request;
    }
    catch (error) {
        if (error instanceof GitHubError && error.status === 404)
            return undefined;
        throw error;
    }
}

;// CONCATENATED MODULE: ./src/github/quota.ts

/** So many requests go to reading even when few are left, or there would be nothing to publish. */
const MIN_FOR_READING = 8;
const HOUR_MS = 3_600_000;
/** A timer can fire a little before the clock says that it is due. */
const TIMER_SLACK_MS = 50;
/** Follows what GitHub says is left of the hour's requests, which all of a repository's workflows share. */
class Quota {
    reserve;
    hour;
    /** `reserve` is how many requests to leave for others. */
    constructor(reserve) {
        this.reserve = reserve;
    }
    /** Infinite where GitHub states no limit. */
    left(now) {
        const { hour } = this;
        return hour && hour.endsAt - now > TIMER_SLACK_MS ? hour.remaining - hour.reserve : Infinity;
    }
    note(headers, now) {
        const remaining = Number(headers['x-ratelimit-remaining']);
        // GraphQL has a limit of its own.
        if (Number.isNaN(remaining) || (headers['x-ratelimit-resource'] ?? 'core') !== 'core')
            return;
        if (this.hour && this.left(now) < Infinity) {
            // Replies overtake each other.
            this.hour.remaining = Math.min(this.hour.remaining, remaining);
            return;
        }
        const reserve = Math.min(this.reserve, Math.max(remaining - MIN_FOR_READING, Math.ceil(remaining / 2)));
        this.hour = { remaining, reserve, endsAt: Number(headers['x-ratelimit-reset']) * 1000 || now + HOUR_MS };
    }
    /** Counts a request as it is sent, or throws if it would be taken from the reserve. */
    spend(now) {
        if (!this.hour || this.reserve === 0)
            return;
        if (this.left(now) <= 0) {
            throw new GitHubError("GitHub's rate limit is nearly reached, and the requests left are kept for publishing", {
                transient: true,
                retryAfterMs: this.hour.endsAt - now,
            });
        }
        this.hour.remaining--;
    }
}

;// CONCATENATED MODULE: ./src/github/rate-limits.ts


/**
 * Remembers GitHub's requests to be left alone, so that one refused download is not followed by hundreds.
 * They are kept by permission, which leaves the check and the comment a try each.
 */
class RateLimits {
    limits = new Map();
    note(permission, refusal, now) {
        if (refusal.retryAfterMs !== undefined)
            this.limits.set(permission, { refusal, endsAt: now + refusal.retryAfterMs });
    }
    /** Refuses as GitHub would, with the time that is left. */
    throwIfInForce(permission, now) {
        const limit = this.limits.get(permission);
        if (!limit || limit.endsAt - now <= TIMER_SLACK_MS)
            return;
        const { message, status } = limit.refusal;
        throw new GitHubError(message, { status, transient: true, retryAfterMs: limit.endsAt - now });
    }
}

;// CONCATENATED MODULE: ./src/github/retrier.ts


const SYSTEM_CLOCK = { now: () => Date.now(), sleep: promises_.setTimeout };
const MAX_ATTEMPTS = 4;
const FIRST_PAUSE_MS = 500;
const PATIENCE_MS = 150_000;
/** After so many requests have failed every attempt with one status, trying again evidently does not cure it. */
const MAX_GIVEN_UP = 4;
/** A quicker failure loses little time, however often it comes. */
const SLOW_FAILURE_MS = 2000;
/** Where a request is cut off. GitHub itself gives up on one after ten seconds. */
const MAX_ATTEMPT_MS = 20_000;
/** Backs off between attempts, within one budget of lost time for all the requests that share it. */
class Retrier {
    clock;
    patienceMs;
    lostMs = 0;
    /** Requests run side by side, and time that they lose together counts once. */
    countedUntil = 0;
    givenUp = new Map();
    abandoned = new Map();
    constructor(clock = SYSTEM_CLOCK, patienceMs = PATIENCE_MS) {
        this.clock = clock;
        this.patienceMs = patienceMs;
    }
    /** One that never tries again. */
    static impatient() {
        return new Retrier(SYSTEM_CLOCK, 0);
    }
    async run(attempt) {
        for (let failures = 1;; failures++) {
            const startedAt = this.clock.now();
            try {
                return await attempt();
            }
            catch (error) {
                await this.pauseOrThrow(error, failures, startedAt);
            }
        }
    }
    /** Waits until the next attempt is due, or throws `error` if there is to be none. */
    async pauseOrThrow(error, failures, lastProgressAt) {
        if (!(error instanceof GitHubError) || !error.transient)
            throw error;
        const now = this.clock.now();
        this.lose(lastProgressAt, now);
        const pauseMs = Math.max(error.retryAfterMs ?? 0, FIRST_PAUSE_MS * 2 ** (failures - 1));
        const spareMs = this.patienceMs - this.lostMs - this.costOf(now, now + pauseMs);
        if (now - lastProgressAt >= SLOW_FAILURE_MS && spareMs < MAX_ATTEMPT_MS)
            this.abandoned.set(error.host, error);
        const givenUp = this.givenUp.get(error.status) ?? 0;
        if (failures >= MAX_ATTEMPTS)
            this.givenUp.set(error.status, givenUp + 1);
        const isFutile = failures >= MAX_ATTEMPTS || givenUp >= MAX_GIVEN_UP || this.abandoned.has(error.host);
        if (isFutile || spareMs < 0)
            throw error;
        this.lose(now, now + pauseMs);
        await this.clock.sleep(pauseMs);
    }
    /** A host that is slow to fail is asked nothing more, once the time left would not cover another failure. */
    throwIfAbandoned(host) {
        const last = this.abandoned.get(host);
        if (last)
            throw new GitHubError(`it was given up, after too long a wait in which ${last.message}`, { host });
    }
    lose(from, to) {
        this.lostMs += this.costOf(from, to);
        this.countedUntil = Math.max(this.countedUntil, to);
    }
    costOf(from, to) {
        return Math.max(0, to - Math.max(from, this.countedUntil));
    }
}

;// CONCATENATED MODULE: ./src/github/client.ts





/** The largest page that GitHub serves. */
const client_FULL_PAGES = { per_page: 100 };
/** The API of one repository. Whatever goes wrong with a request is thrown as a `GitHubError`. */
class GitHubClient {
    repository;
    retrier;
    rateLimits = new RateLimits();
    quota;
    octokit;
    constructor({ token, apiUrl, repository }, { budget, reserve = 0 } = {}) {
        // fetch would refuse it with an error that quotes it.
        if (/[^ -~]/.test(token.trim()))
            throw new Error('The GitHub token holds a line break or another stray character.');
        this.retrier = budget ? Retrier.impatient() : new Retrier();
        this.repository = repository;
        this.quota = new Quota(reserve);
        this.octokit = (0,github/* getOctokit */.Q)(token, { baseUrl: apiUrl, userAgent: 'faultmark' });
        // A hook, because a `request` option would replace the toolkit's proxy-aware fetch.
        this.octokit.hook.before('request', (options) => {
            const timeoutMs = Math.min(MAX_ATTEMPT_MS, budget?.spend() ?? Infinity);
            options.request = { ...options.request, signal: AbortSignal.timeout(timeoutMs) };
        });
        // Octokit passes on whatever is not whole JSON, which its paging takes for an empty list.
        this.octokit.hook.after('request', ({ status, headers, data }) => {
            this.quota.note(headers, Date.now());
            const isJson = headers['content-type']?.includes('json') === true;
            if (status < 300 && isJson && typeof data === 'string' && (status === 200 || data !== '')) {
                throw new GitHubError("GitHub's reply was cut short", { transient: true });
            }
            if (status === 200 && (!isJson || holdsNoAnswer(data)))
                throw notFromGitHub('api');
        });
    }
    /** How many more requests the rate limit allows this client. */
    get requestsLeft() {
        return this.quota.left(Date.now());
    }
    /** Runs `requests`, from the start again after a transient failure, so they must be safe to repeat. */
    call(permission, requests) {
        return this.retrier.run(() => this.callOnce(permission, requests));
    }
    async callOnce(permission, requests) {
        this.retrier.throwIfAbandoned('api');
        this.rateLimits.throwIfInForce(permission, Date.now());
        // The few look-ups in the repository place the annotations, which is what the reserve is for.
        if (permission !== 'contents: read')
            this.quota.spend(Date.now());
        try {
            return await requests(this.octokit);
        }
        catch (error) {
            if (!isRequestError(error))
                throw error;
            if (!error.response)
                throw new GitHubError(`GitHub did not answer (${error.message})`, { transient: true });
            const refusal = explainRefusal(error.response, permission, Date.now());
            if (refusal.retryAfterMs === undefined)
                this.quota.note(error.response.headers, Date.now());
            this.rateLimits.note(permission, refusal, Date.now());
            throw refusal;
        }
    }
}
/** A proxy's stand-in for a reply: nothing, or only its excuse. */
function holdsNoAnswer(data) {
    if (typeof data !== 'object' || data === null)
        return true;
    return !Array.isArray(data) && Object.keys(data).every((field) => ['error', 'message', 'code'].includes(field));
}
function isRequestError(error) {
    return error instanceof Error && error.name === 'HttpError';
}

;// CONCATENATED MODULE: ./src/github/runs.ts

async function fetchRun(client, id) {
    const { data } = await client.call('actions: read', (octokit) => octokit.rest.actions.getWorkflowRun({ ...client.repository, run_id: id }));
    return describedRun(data);
}
async function fetchAttempt(client, id, attempt) {
    const { data } = await client.call('actions: read', (octokit) => octokit.rest.actions.getWorkflowRunAttempt({ ...client.repository, run_id: id, attempt_number: attempt }));
    return describedRun(data);
}
/** Newest first. */
async function listCommitRuns(client, sha) {
    // GitHub ends a filtered list at 1,000.
    const runs = await client.call('actions: read', (octokit) => octokit.paginate(octokit.rest.actions.listWorkflowRunsForRepo, {
        ...client.repository,
        ...FULL_PAGES,
        head_sha: sha,
    }));
    return runs.map(describedRun).sort((a, b) => b.id - a.id);
}
/** One page of the runs of every workflow on a branch of this repository, or of the fork `owner/name`. */
async function listRecentRuns(client, branch, fork) {
    const { data } = await client.call('actions: read', (octokit) => octokit.rest.actions.listWorkflowRunsForRepo({ ...client.repository, ...FULL_PAGES, branch }));
    // The filter goes by the branch's name alone. Ids are compared, since a remote may have a repository's old name.
    const isOfBranch = ({ head_repository: head, repository }) => fork === undefined ? head?.id === repository?.id : head?.full_name.toLowerCase() === fork.toLowerCase();
    return data.workflow_runs.filter(isOfBranch).map(describedRun);
}
function hasFailed({ conclusion }) {
    return conclusion === 'failure' || conclusion === 'timed_out' || conclusion === 'startup_failure';
}
/** A workflow that runs for a push and for its pull request gives two checks, and neither replaces the other. */
function isSameCheck(a, b) {
    return (a.workflowPath ?? a.workflow) === (b.workflowPath ?? b.workflow) && a.event === b.event;
}
/** Asks once, because a request whose reply was lost may have gone through. */
async function rerunFailedJobs(client, id) {
    await client.callOnce('actions: write', (octokit) => octokit.rest.actions.reRunWorkflowFailedJobs({ ...client.repository, run_id: id }));
}
function describedRun(run) {
    // The list also holds pull requests from this branch into other repositories, whose numbers mean nothing here.
    const pulls = (run.pull_requests ?? []).filter((pull) => pull.base?.repo?.id === run.repository?.id);
    // GitHub lists those with the same branch or commit. A fork chooses both, and its own is never among them.
    const isFromFork = run.head_repository?.id !== undefined && run.head_repository.id !== run.repository?.id;
    const pull = pulls.length === 1 && !isFromFork ? pulls[0] : undefined;
    return {
        id: run.id,
        attempt: run.run_attempt ?? 1,
        workflow: run.name ?? run.path ?? `Run ${run.id}`,
        workflowPath: run.path?.replace(/@.*/, ''),
        headSha: run.head_sha,
        url: run.html_url,
        event: run.event,
        conclusion: run.conclusion ?? undefined,
        branch: run.head_repository && run.head_branch
            ? { repository: run.head_repository.full_name, name: run.head_branch }
            : undefined,
        pullNumber: pull?.number,
        baseBranch: pull?.base?.ref,
    };
}

;// CONCATENATED MODULE: ./src/diagnosis/jobs-apart.ts



/**
 * Diagnoses the files that were given as one job's. If they are the logs of several jobs that failed, as a whole run's
 * are, each of those gets its own verdict, the surest first.
 */
function diagnoseApart(logs, reported, locator) {
    const failed = new Set(logs.filter((log) => log.outline.isJob && log.saysFailed));
    if (failed.size < 2 || logs.some(belongsToOneJob))
        return diagnose(logs, reported, locator);
    const verdicts = [...failed].map((job) => diagnose([job], 'failed', locator).findings);
    const rest = diagnose(logs.filter((log) => !failed.has(log)), 'passed', locator);
    const findings = [...verdicts.sort((a, b) => (0,diagnosis_finding/* certaintyOfVerdict */.EH)(b) - (0,diagnosis_finding/* certaintyOfVerdict */.EH)(a)).flat(), ...rest.findings];
    return { outcome: 'failed', findings: (0,lists/* distinctBy */.ey)(findings.sort(diagnosis_finding/* byRole */.IJ), ({ fingerprint }) => fingerprint) };
}
/** A file with errors that is no job's log may explain one of them, and nothing says which. */
function belongsToOneJob({ isOwnLog, outline, matches }) {
    return isOwnLog || (!outline.isJob && (matches.length > 0 || outline.failures.length > 0));
}

;// CONCATENATED MODULE: ./src/report/cut.ts
const ELLIPSIS = '…';
const ESCAPED_NEWLINE = /(?<!\\)\\n/;
// A shorter line is likely to be a heading, with the reason on the next.
const MIN_TELLING_LINE = 80;
const MIN_NAME = 30;
const KEPT_HEAD = 0.7;
/** Cuts text to at most `limit` UTF-16 units, keeping its start. */
function cutEnd(text, limit) {
    return text.length <= limit ? text : slice(text, 0, limit - 1).trimEnd() + ELLIPSIS;
}
/** Cuts text to at most `limit` units, keeping the place where `focus` stands, or else the start. */
function cutAround(text, focus, limit) {
    if (text.length <= limit)
        return text;
    return keepFocus(escapedLineWith(text, focus) ?? text, focus, limit);
}
/** A repr or a JSON string can hold a whole traceback, of which the line with the focus says enough. */
function escapedLineWith(text, focus) {
    const lines = text.split(ESCAPED_NEWLINE);
    const index = lines.findIndex((line) => line.includes(focus));
    const line = lines[index] ?? '';
    if (focus === '' || line.length < MIN_TELLING_LINE)
        return undefined;
    return (index > 0 ? ELLIPSIS : '') + line + (index < lines.length - 1 ? ELLIPSIS : '');
}
function keepFocus(text, focus, limit) {
    const at = text.indexOf(focus);
    // More is kept after the focus than before it, since a message goes on to say why.
    const lead = Math.floor(Math.max(0, limit - 2 - focus.length) / 3);
    const start = Math.min(at - lead, text.length - limit + 1);
    return start <= 0 ? cutEnd(text, limit) : ELLIPSIS + cutEnd(slice(text, start, text.length), limit - 1);
}
/** Like `cutEnd`, and closes a `name` that the cut left open. */
function cutProse(text, limit) {
    if (text.length <= limit)
        return text;
    const kept = cutEnd(text, limit - 1);
    return kept.split('`').length % 2 === 0 ? `${kept}\`` : kept;
}
/** Shortens the longest `name` first, in its middle: a message says what at its start, and why at its end. */
function cutTitle(title, limit) {
    const parts = title.split('`');
    const names = parts.filter((_, place) => place % 2 === 1);
    const lengthWith = (maxName) => names.reduce((length, name) => length - Math.max(0, name.length - maxName), title.length);
    let maxName = limit;
    while (maxName > MIN_NAME && lengthWith(maxName) > limit)
        maxName--;
    return cutProse(parts.map((part, place) => (place % 2 === 1 ? cutMiddle(part, maxName) : part)).join('`'), limit);
}
function cutMiddle(text, limit) {
    if (text.length <= limit)
        return text;
    const head = Math.ceil(limit * KEPT_HEAD);
    return cutEnd(text, head) + slice(text, text.length - (limit - head), text.length).trimStart();
}
/** Leaves no half of a surrogate pair at either end. */
function slice(text, start, end) {
    return text.slice(start, end).replace(/^\p{Cs}|\p{Cs}$/gu, '');
}

// EXTERNAL MODULE: ./src/report/plain.ts
var plain = __webpack_require__(206);
;// CONCATENATED MODULE: ./src/report/redact/names.ts
function wordSet(words) {
    return new Set(words.trim().split(/\s+/));
}
/** A quick test that every telling name passes. */
const MAY_TELL = /pass|pw|psw|secret|token|cred|key|auth|pat|pin|psk|otp|jwt|sas|salt|pepper|hmac|mnemonic|sess|bearer|login/i;
const WORDS = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g;
// These also end words that were run together, as in PGPASSWORD and `storepass`.
const PASSWORD = /(?:pass(?:word|wd|phrase|code)|^pass(?:in|out)|(?<!by|com|sur|tres|over|under|multi|sub|^x)pass|pwd|^pw|^psw|^mnemonic)$/;
const SECRET = /(?:secret|token|credentials?|creds)$|^(?:pat|psk)$/;
const KEY_OF_A_SECRET = /^(?:(?:secret)?access|api|account|admin|app|application|auth|client|consumer|crypt|decryption|deploy|encryption|hmac|licen[cs]e|master|priv|private|secret|session|shared|signing|ssh|ssl|tls|gpg|storage|subscription|unseal)key$/;
const HINT = /^(?:keys?|cred|login|bearer|jwt|sas|salt|pepper|hmac|otp|totp|pin)$|(?:passwords|secrets|tokens|apikeys|sessid|(?<!o)auth)$/;
// Vault's `secret_id` is the secret itself, and so is a secret access key that is named after its `ACCESS_KEY_ID`.
const SECRET_CALLED_AN_ID = /\bsecret (?:access (?:key )?)?id$/;
// Before `key`, these make it one that looks something up, or that anyone may see.
const OPEN_KEY = wordSet(`public pub publishable cache restore primary foreign partition sort hash range row object
  idempotency routing topology label annotation project issue host kms duplicate unique lock group state map index`);
// Before a telling word, these make the name a switch, a count or a test.
const LEADS_ELSEWHERE = wordSet(`no ask use with without skip has is enable disable require allow persist show max min
  num total next page continuation pagination cancellation unexpected test should automount`);
// After a telling word, these make the name one for something about the secret.
const ABOUT = wordSet(`file files filename path dir directory name names ref arn url uri endpoint host port server id ids
  uid type kind format mode method provider helper source env var stdin fd command cmd length len size count limit
  usage ttl timeout lifetime expiry expires expiration age policy version algorithm alias fingerprint user username
  email scope scopes audience issuer prefix enabled required error exception test tests spec namespace region
  py go js ts rb rs java kt cs php sh yaml yml`);
// After a telling word, these only say which of several it is, or how it is spelt.
const VARIANT = wordSet(`prod production staging stage dev test ci old new admin root ro rw v b base data value plain
  primary secondary replica backup hash confirm confirmation string`);
function kindOfName(name) {
    const words = (name.match(WORDS) ?? []).map((word) => word.toLowerCase());
    const kinds = words.map((word, at) => kindOfWord(word, words[at - 1] ?? ''));
    const last = kinds.findLastIndex((kind) => kind !== undefined);
    if (last < 0)
        return undefined;
    const isVariable = words.length > 1 && name === name.toUpperCase();
    const after = words.slice(last + 1);
    if (SECRET_CALLED_AN_ID.test(words.join(' ')))
        return words.includes('access') ? 'secret' : 'hint';
    if (after.some((word) => ABOUT.has(word) && !(isVariable && VARIANT.has(word))))
        return undefined;
    if (OPEN_KEY.has(words[last - 1] ?? '') && words[last]?.startsWith('key'))
        return undefined;
    // A variable's first words are often a product's, as in NEXT_AUTH_SECRET.
    const lead = words[isVariable && kinds[last] !== 'hint' ? last - 1 : 0] ?? '';
    if (last > 0 && LEADS_ELSEWHERE.has(lead) && !(isVariable && lead === 'test'))
        return undefined;
    if (isVariable || /(?:^|_)_auth$/.test(name))
        return kinds.includes('password') ? 'password' : 'secret';
    return after.every((word) => VARIANT.has(word)) ? kinds[last] : 'hint';
}
function kindOfWord(word, before) {
    if (word === 'pass' && before === '')
        return 'secret';
    if (PASSWORD.test(word))
        return 'password';
    if (SECRET.test(word) || KEY_OF_A_SECRET.test(word) || KEY_OF_A_SECRET.test(before + word))
        return 'secret';
    return HINT.test(word) ? 'hint' : undefined;
}

;// CONCATENATED MODULE: ./src/report/redact/shapes.ts

const MASKED = /^(?:\W*|[x-]+|[[(<]+(?:redacted|masked|secure|hidden|filtered|sensitive|not set)\b.*|<[\w -]+>?)$/i;
// A variable, a format verb or a member of an object: the value itself is elsewhere.
const REFERENCE = /^(?:\$(?:env:)?(?:[A-Z_][A-Z_\d]*|[a-z_]+|\d)|\$?\{\{.*|[$#]?\{[\w:?.-]+\}?|\$\(.*|%\w|%\w+%|(?:self|this|config|settings|process\.env|os\.environ|var|local|secrets|env|args|options)\.[\w.]+)$/;
const PATH = /^(?:[@<]?(?:~|\.{1,2}|\$\{?[A-Z_]+\}?)?\/[a-z._][a-z\d._-]*(?:[/:]|$)|\/Users\/|[A-Za-z]:[\\/])/;
const FILE = /^\S*\.(?:pem|key|crt|pub|p12|pfx|jks|json|ya?ml|toml|txt|env|conf|gpg|asc|gz|tgz|zip|log|xml)(?::\d+)*:?$/;
const ADDRESS = /^(?:[a-z][a-z\d+]{1,15}:\/\/|arn:|vault:|error:|sha\d{1,3}[:-]|(?:id|type|src)=)/i;
/** Words that say what is wrong with a secret, or that nobody would choose for one. */
const PLAIN_WORDS = wordSet(`true false yes no on off none null nil undefined empty unset read write str string bool int
  number boolean await new missing required expired invalid incorrect wrong revoked denied rejected refused failed error unauthorized
  forbidden unknown unexpected unable cannot can't could timeout eof blank authentication not must should too is was has
  does may will requires needs via or and to for in with when if instead flag option argument parameter value redacted`);
const SEPARATOR = /[\s_./:,=@'()[\]-]+/;
const PARTS = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g;
const UNSPEAKABLE = /[^aeiouy\d]{6}|[a-z]{21}|q[^ul\d]./i;
// Kubernetes makes the suffixes of its names from these.
const NAME_SUFFIX = /(?<=[a-z]{2})(?:-[bcdfghj-np-tv-xz24-9]{5,10}){1,2}$/;
const ERROR_NAME = /^(?:[A-Za-z.]+(?:Error|Exception)|ERR?_[A-Z_]+|E\d{3,5}|E(?:CONN|NO|TIMED|ACCES|PERM|ADDR|HOST|NET|AI_)[A-Z]*|SQLSTATE\[.*)$/;
const QUANTITY = /^\d{1,3}(?:\.\d+)?$|^\d{4}-\d\d-\d\d[T\d:.Z+-]*$|^(?:[\d.]+(?:ms|[hms]))+$/;
const VERSION = /^v?\d{1,3}\.\d{1,3}\.\d{1,4}(?:[-+][a-z\d.-]+)?$/;
const MIN_OPAQUE_CHARACTERS = 6;
function lookOf(value) {
    const bare = value.replace(/[:.!?]+$/, '');
    if (isPlainWord(bare) ||
        [MASKED, REFERENCE, PATH, FILE, ADDRESS, ERROR_NAME, QUANTITY, VERSION].some((form) => form.test(bare)))
        return 'none';
    const segments = bare.replace(NAME_SUFFIX, '').split(SEPARATOR);
    if (segments.filter((segment) => !isReadable(segment)).join('').length >= MIN_OPAQUE_CHARACTERS)
        return 'opaque';
    return /[A-Za-z]\d|\d[A-Za-z]/.test(bare) ? 'numbered' : 'words';
}
/** Whether it could be a password, and is no mere word. */
function looksChosen(value) {
    return ['opaque', 'numbered'].includes(lookOf(value));
}
/** Whether it is mostly random letters of both cases and digits, as no commit, path or object's name is. */
function isGenerated(value) {
    if (/^[\da-f]{32}$/.test(value))
        return true;
    if (![/[a-z]/, /[A-Z]/, /\d/].every((kind) => kind.test(value)))
        return false;
    const random = value.split(SEPARATOR).filter((segment) => /[A-Z]/.test(segment) && !isReadable(segment));
    const letters = random.join('');
    const inWords = letters.match(/[A-Z]?[a-z]{4,}|[A-Z]{6,}/g)?.join('') ?? '';
    return letters.length > 0.6 * value.length && inWords.length < 0.5 * letters.length;
}
function isPlainWord(word) {
    return PLAIN_WORDS.has(word.toLowerCase());
}
/** Random letters change case too often to make words, and random digits fall in several places. */
function isReadable(segment) {
    if (/[^\p{L}\d]/u.test(segment) || /\d{13}/.test(segment))
        return false;
    const parts = segment.match(PARTS) ?? [];
    const numbers = parts.filter((part) => /\d/.test(part)).length;
    const short = parts.filter((part) => part.length < 3).length;
    const isSpeakable = parts.every((part) => !UNSPEAKABLE.test(part) || /^[A-Z]{6,12}$/.test(part));
    return numbers <= 1 && isSpeakable && (segment.length <= 6 || short <= Math.max(1, segment.length / 7));
}

;// CONCATENATED MODULE: ./src/report/redact/span.ts
/** The span of a match, less its first group: the context that gave the secret away, which stays readable. */
function spanOf(match, offset = 0) {
    const start = offset + match.index;
    return { start: start + (match[1]?.length ?? 0), end: start + match[0].length };
}
function spansOf(text, pattern) {
    // `matchAll` copies its pattern, which costs more than searching a short text. Most texts hold no secret.
    if (text.search(pattern) < 0)
        return [];
    return Array.from(text.matchAll(pattern), (match) => spanOf(match));
}
function occurrencesOf(secret, text) {
    const spans = [];
    for (let start = text.indexOf(secret); start >= 0; start = text.indexOf(secret, start + secret.length)) {
        spans.push({ start, end: start + secret.length });
    }
    return spans;
}

;// CONCATENATED MODULE: ./src/report/redact/values.ts
/** JSON inside JSON, or inside a Python repr, has backslashes before its quotes. */
const QUOTE = String.raw `(?:\\{0,8}["'\`]|&quot;)`;
/** What parts two arguments: spaces, a continued line, or the next item of a list in Python, JSON, Java or YAML. */
const ARGUMENT_GAP = String.raw `(?:${QUOTE},\s{0,40}|(?=,)(?<=, -[\w-]{1,30}), |${QUOTE}?[ \t]{0,8}[\r\n] {0,40}- |${QUOTE}? {1,40}(?:\\{1,8}\s{1,40})?)`;
const OPENING_QUOTE = new RegExp(String.raw `(?:\[ ?|(?:Some|Optional|Secret|SecretStr|String)\()?[bu$N]?(${QUOTE})(?=\S)`, 'y');
// It runs to a space, a closing quote, the punctuation that ends it, or the next `name=` of a list.
const BARE_VALUE = /(?:(?![&;,][\w.-]{1,40}[=:]|[;,][A-Z][a-z]{1,20} \w{1,20}=|\\{0,8}["'`](?![A-Za-z\d])|[,;.)}\]]{1,4}(?:[\s"'`\\]|$)|<\/)\S)+/y;
const FIRST_OF_BLOCK = /[ \t]{0,8}[\r\n] {1,80}(?=\S)/y;
const NEXT_OF_BLOCK = /[\r\n]{1,4}( *)[^\r\n]*/y;
const ESCAPED_SPACE = /\\{1,8}[nrt]/g;
/**
 * Turns escaped line breaks into `\r` and escaped tabs into spaces, so that a pattern need not know escapes.
 * Every character keeps its place.
 */
function withoutEscapes(text) {
    return text.replace(ESCAPED_SPACE, (escape) => (escape.endsWith('n') ? '\r' : ' ').padStart(escape.length));
}
/** The quoted string or the bare word that begins at a position. */
function valueAt(text, position) {
    OPENING_QUOTE.lastIndex = position;
    const quote = OPENING_QUOTE.exec(text)?.[1];
    if (quote === undefined)
        return valueIn(text, position, position + (matchAt(BARE_VALUE, text, position)?.length ?? 0));
    const start = OPENING_QUOTE.lastIndex + (text.startsWith(quote.repeat(3), position) ? 2 * quote.length : 0);
    let end = start;
    while (end < text.length && text[end] !== '\n') {
        // A quote is part of the value if it has more backslashes than the opening one, or is doubled as in SQL.
        if (end > start && text.startsWith(quote + quote, end) && /\w/.test(text[end + 2 * quote.length] ?? '')) {
            end += 2 * quote.length;
        }
        else if (text.startsWith(quote, end) && text[end - 1] !== '\\')
            break;
        else
            end++;
    }
    return { ...valueIn(text, start, end), isQuoted: true };
}
/** The text of an XML element. */
function elementAt(text, start) {
    const content = text.slice(start, text.indexOf('<', start));
    return { ...valueIn(text, start, start + content.replace(/\]\]>$/, '').trimEnd().length), isQuoted: true };
}
/** The lines of a YAML block scalar, which are those indented as far as its first. */
function blockAfter(text, position) {
    const lead = matchAt(FIRST_OF_BLOCK, text, position);
    if (lead === undefined)
        return undefined;
    const indent = lead.length - lead.search(/[\r\n]/) - 1;
    const start = position + lead.length;
    let end = start;
    NEXT_OF_BLOCK.lastIndex = start - indent - 1;
    for (let line; (line = NEXT_OF_BLOCK.exec(text)) && (line[1]?.length ?? 0) >= indent;)
        end = NEXT_OF_BLOCK.lastIndex;
    return valueIn(text, start, start + text.slice(start, end).trimEnd().length);
}
function valueIn(text, start, end) {
    return { start, end, text: text.slice(start, end), isQuoted: false };
}
/** What a sticky pattern matches at a position. */
function matchAt(pattern, text, position) {
    pattern.lastIndex = position;
    return pattern.exec(text)?.[0];
}
/** What stands before a position in its line, within a reach. */
function lineBefore(text, position, reach) {
    const before = text.slice(Math.max(0, position - reach), position);
    return before.slice(Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1);
}

;// CONCATENATED MODULE: ./src/report/redact/formats.ts



// A token may follow a percent-encoded character, where `\b` sees no boundary.
const START = String.raw `(?:(?<![A-Za-z0-9])|(?<=%[0-9A-F]{2}))`;
// Minimum lengths are below the real ones, since a tool may have printed only the start of a token.
const TOKENS = {
    github: /gh[pousr]_[A-Za-z0-9][\w.-]{14,}\w|github_pat_\w{16,}/,
    gitlab: /gl(?:pat|dt|rt|cbt|ptt|ft|oas|imt|agent|soat)-[\w.-]{15,}[\w-]/,
    npm: /npm_[A-Za-z0-9]{24,}/,
    pypi: /pypi-AgE[\w-]{16,}/,
    slack: /(?:xox[a-z]|xapp)-\d[\w-]{8,}/,
    aws: /(?:AKIA|ASIA|ABIA|ACCA)[A-Z0-9]{16}/,
    google: /AIza[\w-]{24,}|ya29\.[\w.-]{16,}|GOCSPX-[\w-]{16,}/,
    azure: /[\w~.-]{3}\dQ~[\w~.-]{24,}|[A-Za-z0-9]{52}JQQJ9[A-Za-z0-9]{16,}/,
    openshift: /sha256~[\w-]{16,}/,
    docker: /dckr_(?:pat|oat)_[\w-]{16,}/,
    vault: /hv[sbr]\.[\w-]{20,}/,
    huggingFace: /hf_[A-Za-z0-9]{30,}/,
    stripe: /[sr]k_(?:live|test)_[A-Za-z0-9]{16,}/,
    modelApi: /sk-(?:ant|proj|svcacct|or)-[\w-]{20,}|(?:sk-|gsk_|xai-|r8_)[A-Za-z0-9]{30,}/,
    sendGrid: /SG\.[\w-]{20,24}\.[\w-]{16,}/,
    terraform: /[A-Za-z0-9]{14}\.atlasv1\.[\w-]{16,}/,
    age: /AGE-SECRET-KEY-1[A-Z0-9]{16,}/,
    telegram: /(?:bot)?\d{8,10}:AA[\w-]{30,}/,
    otherPrefixes: /(?:sq[apu]_|do[opr]_v1_|shp(?:at|ss|ca)_|whsec_|lin_api_|gl(?:sa|c)_|sntry[su]_|pul-|dapi|rubygems_|bkua_|CCIPAT_|PMAK-|ATATT|AKCp|cmVmdGtu|NRAK-|nfp_|sbp_|tskey-[a-z]{3,6}-|dp\.(?:st|pt)\.)(?=[\w.-]{0,30}\d)[\w.=-]{24,}/,
    passwordHash: /\$(?:2[aby]|apr1|[156y]|argon2id?)\$[\w./$=,+]{20,}/,
    // Any base64 JSON object, which covers a JWT cut short and a registry's pull secret.
    jwt: /eyJ[\w+/-]{16,}={0,2}(?:\.[\w-]+){0,4}/,
};
const TOKEN = new RegExp(`${START}(?:${Object.values(TOKENS)
    .map((format) => format.source)
    .join('|')})`, 'g');
const AUTHORIZATION = String.raw `authorization${QUOTE}?[ \t]{0,4}(?:=>|[:=,])[ \t]{0,4}\[?b?${QUOTE}?`;
const CREDENTIAL = '[\\w.~+/=:!@#$%^*-]';
// Secrets known by where they stand. The first group is what comes before the secret, and stays.
const PLACES = {
    urlPassword: /(:\\?\/\\?\/[^\s:/@"'\\]{0,256}:)(?!\d{1,5}\/)[^\s"'\\]{1,2048}(?=@)/g,
    urlToken: /(https?:\/\/)(?!x-access-token|gitlab-ci-token)[\w.~%+=!-]{12,256}(?=(?::|:x-oauth-basic)?@)/g,
    signedUrl: /((?:[?&]|&amp;|\\u0026|, ?(?=signature=))(?:x-(?:amz|goog)-)?(?:sig|signature|credential|security-token|jwt|key)=)[^\s&"'`\\<>)]+/gi,
    webhook: /(hooks\.slack\.com\/(?:services|workflows|triggers)\/|discord(?:app)?\.com\/api\/webhooks\/|\.office\.com\/webhookb2\/)[^\s"'`\\)>]+/g,
    knownScheme: new RegExp(String.raw `(${AUTHORIZATION}(?:basic|bearer|token|negotiate) {1,4})\w${CREDENTIAL}*`, 'gi'),
    // Without a known scheme it takes more than a word: "authorization: permission denied" is a message.
    otherScheme: new RegExp(String.raw `(${AUTHORIZATION}(?:[a-z][\w-]{1,20} )?)(?=[a-z]{0,64}[\d+/=_]|[a-z]{20})\w${CREDENTIAL}{7,}`, 'gi'),
    bearer: /(bearer {1,4})(?=[a-z._-]{0,64}\d|[a-z]{24})[\w.~+/=-]{16,}/gi,
    cookie: new RegExp(String.raw `(cookie${QUOTE}?: {0,4}\[?${QUOTE}?[\w.-]{1,64}=)(?:[^\s"'\`\\]|(?<=;) (?=\S))+`, 'gi'),
    // The addresses of Go's MySQL driver and of Oracle have no scheme.
    driverAddress: /((?<![\w.-])[\w.-]{1,64}:)(?!\/\/)[^\s"']{1,128}(?=@(?:tcp[46]?|unix|cloudsql)?\()/g,
    oracleAddress: /((?:jdbc:oracle:\w{3,4}:|\b(?:sqlplus|expdp|impdp|rman)(?: -\w{1,9}){0,3} )\w{1,64}\/)[^\s@]+/g,
    pgpass: /((?<![\w:])[\w.*-]{1,80}:\d{0,2}543\d:[\w*-]{1,64}:[\w.*-]{1,64}:)[^\s"'\\]+/g,
    sqlUser: new RegExp(String.raw `((?:identified (?:with \w{1,40} )?(?:by|as) (?:password )?|set password for \S{1,80} = )(?=\S{0,9}["'])${QUOTE})[^\n"'\\]+`, 'gi'),
    piped: new RegExp(String.raw `((?:echo(?: -n)?|printf(?: \S{0,9}%s\S{0,9})?) ${QUOTE}?)(?![$*])[^\s"'\\|]{1,200}(?=${QUOTE}? ?\|[^|\n]{0,100}?(?:-stdin|--with-token|-fd 0|sudo -S|chpasswd))`, 'g'),
    hereString: new RegExp(String.raw `((?:-stdin|--with-token)(?: [^\s<]{1,80})? <<< ?${QUOTE}?)(?![$*])[^\s"'\\]+`, 'g'),
    mask: /(::add-mask::)(?![$*])[^\s"'\\]+/g,
};
// Places that also hold other things, so what stands there must look like a secret.
const LIKELY_PLACES = {
    userAtHost: /((?<![^\s"'`=(])[\w.-]{1,64}:)(?!\/|oracle:)[^\s"']{4,128}(?=@(?!sha\d)(?:[a-z]|\d{1,3}\.\d{1,3}\.\d{1,3}\.))/g,
    tokenAtHost: /(:\/\/)[\w.~%+=!-]{12,256}(?=@)/g,
    grantCode: /([?&]code=)[\w.~%+=!/-]{12,}/g,
    userAndPassword: new RegExp(String.raw `((?:auth|credentials?|login)(?: ?= ?)?\(${QUOTE}[^\s"'\\]{1,64}${QUOTE}, ?${QUOTE})[^\s"'\\]+`, 'gi'),
    valueBeforeName: new RegExp(String.raw `(\bvalue${QUOTE}?[=:] ?${QUOTE})[^\s"'\\]{1,200}(?=${QUOTE},? ?${QUOTE}?(?:name|key)[\\"'=: ]{2,9}[\w.-]{0,40}(?:password|secret|token|api.?key))`, 'gi'),
    argument: new RegExp(String.raw `((?:\bAUTH(?: default| PLAIN)?|IDENTIFIED BY|vault (?:login|operator unseal)|(?:htpasswd -[A-Za-z]{0,4}b[A-Za-z]{0,4}(?: \S{0,80}[./]\S{1,40})?|add_user|change_password) [\w@-]{1,64}|ConvertTo-SecureString(?: -String)?|nuget setapikey|cargo login) ${QUOTE}?)[^\s"'\\;]+`, 'g'),
};
const FORMAT_PATTERNS = { TOKEN, ...PLACES, ...LIKELY_PLACES };
/** Finds tokens known by their format, and secrets known by their place in an address, a header or a statement. */
function findKnownFormats(text) {
    const likely = Object.values(LIKELY_PLACES)
        .flatMap((pattern) => spansOf(text, pattern))
        .filter(({ start, end }) => looksChosen(text.slice(start, end)));
    return [TOKEN, ...Object.values(PLACES)].flatMap((pattern) => spansOf(text, pattern)).concat(likely);
}

;// CONCATENATED MODULE: ./src/report/redact/links.ts

const sticky = (source) => new RegExp(source, 'iy');
// A tag or an anchor.
const YAML_TAG = String.raw `(?:(?:!!|&)[a-z][a-z_-]{1,20} (?=\S))`;
// What may stand between a name and its value. The first that fits is taken.
const LINKS = {
    // A name and a value that are each a field: a container's variable, an XML setting, a pair of options.
    pair: sticky(String.raw `${QUOTE}?(?:(?:</\w{1,20}| [^<>\n]{1,40})?>\s{0,20}<|,?[ \t]{0,8}\n[^\n]{0,80}?|[\s,]{1,80}-{0,2}| type=\S{1,20} )${QUOTE}?(?:(?:parameter|default|secret-)?value|(?<=[<-])string|secret-string)(?:${QUOTE}? ?[:=] ?|>|(?<=-\w{1,8}) )`),
    element: sticky(String.raw `${QUOTE}?(?: [^<>\n]{1,80})?>(?:<!\[CDATA\[|\s{0,40})(?=[^<\n]{1,200}\s{0,9}</)`),
    equals: sticky(String.raw `(?:${QUOTE}?\]?|: \w{1,9}(?= ))[ \t]{0,40}(?:=>|[:?]=|=(?!=)|%3D)(?:[ \t]{1,40}(?!\w{1,40}=[^=\s]))?`),
    below: sticky(String.raw `:[ \t]{0,8}[\r\n] {1,40}(?:- )?`),
    colon: sticky(String.raw `(?:${QUOTE}\]?)?[ \t]{0,40}:(?!:)[ \t]{0,40}${YAML_TAG}?`),
    call: sticky(String.raw ` ?\((?=${QUOTE})`),
    phrase: sticky(String.raw `${QUOTE}?(?: (?:is|was|set to|provided|used|value)\b:?| (?:for|of) [^\s:]{1,60}(?: [^\s:]{1,60})?(?::| is)| {1,40}(?:\||-?->|│)) {1,40}`),
    gap: sticky(String.raw `${ARGUMENT_GAP}(?!-)|\t{1,8}`),
};
// These make `name value` a setting: a command that sets one, a Dockerfile, a line of .netrc.
const SETTER = /\b(?:config(?:ure)?(?:\W{1,8}(?:set|add))?|(?:npm|yarn|secrets?|env) set|setx|setenv|ENV|set -\w{1,3}|(?:machine|login) \S{1,20})(?: --[a-z]{1,9})?[ \\"',]{1,12}(?:[\w/][^\s"']{0,80}[:/])?$/;
const SETTING_CALL = /(?:set|def|put)\w{0,20}\(\\{0,8}["']$/i;
// "key 3B4FE6ACC0B21F32" says which one is meant.
const NAMES_ONE = /^(?:keys?|secrets|pin|login)$/i;
const IMAGE = /(?:[a-z\d]\/|\bimage:? "?|\bbuild .{0,60}(?:-t|--tag) )$/;
const BLOCK_SCALAR = /^[|>][+\d-]{0,2}$/;
const LINK_PATTERNS = { SETTER, IMAGE, SETTING_CALL, ...LINKS };
/** What may be the value of a name. */
function valueAfter(text, name) {
    for (const [link, pattern] of Object.entries(LINKS)) {
        const between = matchAt(pattern, text, name.end);
        if (between === undefined)
            continue;
        const value = (link === 'element' ? elementAt : valueAt)(text, name.end + between.length);
        const block = BLOCK_SCALAR.test(value.text) ? blockAfter(text, value.end) : undefined;
        if (block)
            return { ...block, bond: 'bound' };
        const bond = link === 'gap' ? bondOfGap(between, name, value) : bondOf(link, between, name, value);
        return bond && { ...value, bond };
    }
    return undefined;
}
function bondOf(link, between, name, value) {
    if (link === 'pair' || link === 'element' || link === 'equals')
        return 'bound';
    if (between === ':' && name.kind !== 'password' && IMAGE.test(name.before))
        return undefined;
    // Without a space it may still be an image's tag, a host's port or a line's number.
    return link === 'colon' && (between !== ':' || value.isQuoted || name.kind === 'password') ? 'colon' : 'loose';
}
function bondOfGap(between, { text, kind, before }, value) {
    const isNextField = /^[\w.-]+=[^=]/.test(value.text);
    if (isNextField)
        return undefined;
    if (text.startsWith('-') || SETTER.test(before) || (value.isQuoted && SETTING_CALL.test(before)))
        return 'bound';
    if (kind === 'password' && before.trim() === '' && !between.includes(','))
        return 'colon';
    return NAMES_ONE.test(text) ? undefined : 'loose';
}

;// CONCATENATED MODULE: ./src/report/redact/named-values.ts




const REACH = 100;
const MAX_NESTED = 8;
const NAME = /[\w.-]+/g;
// A parser's token, or the user in `https://ci-token:…@host`, whose value would take in the host.
const NOT_A_NAME = /(?:unexpected |:\/\/)$/i;
const CODE = /^[A-Z][a-z]+<\w+>|^[A-Za-z_][a-z_.]*(?:[A-Z][a-z.]+)*[([](?:\\*["']|[a-z_][\w.]*[(),\]]|[a-z_.]*$)/;
const OBJECT_NAME = /^(?:[a-z\d]+(?:[./-][a-z\d]+)+|[a-z]+(?:Password|Token|Key)|[A-Z]+(?:_[A-Z]+)+)$/;
const CACHE_KEY = /^[A-Za-z][a-z]{2,}-[A-Za-z][a-z]+-/;
const REST_OF_LINE = /[^\r\n]{0,200}/y;
/** Finds the values of names such as `DB_PASSWORD` or `--api-key`, and passes over messages about them. */
function findNamedValues(text) {
    const secrets = [];
    let open = [];
    for (const match of text.matchAll(NAME)) {
        if (match.index < (secrets.at(-1)?.end ?? 0) || !MAY_TELL.test(match[0]))
            continue;
        const name = named_values_nameOf(text, match);
        const value = name && valueAfter(text, name);
        if (!value)
            continue;
        // Reading a value again for each name inside it would take quadratic time, so one with many is hidden unread.
        open = [...open.filter(({ end }) => end > value.start), value];
        const secret = open.length > MAX_NESTED ? value : secretOf(text, name, value);
        if (secret)
            secrets.push(secret);
    }
    return secrets;
}
function named_values_nameOf(text, match) {
    const before = lineBefore(text, match.index, REACH);
    let name = match[0].slice(-REACH);
    // Test runners print PASS before a test's name.
    if (NOT_A_NAME.test(before) || (name === 'PASS' && text[match.index + name.length] !== '='))
        return undefined;
    // "API key" is one name, and so is "cache key".
    const phrase = `${/\b[a-z]+ $/i.exec(before)?.[0] ?? ''}${name}`;
    if (/^key$/i.test(name) && kindOfName(phrase) !== 'hint')
        name = phrase;
    const kind = name.endsWith('.') ? undefined : kindOfName(name);
    return kind && { text: name, kind, before, end: match.index + match[0].length };
}
function secretOf(text, name, value) {
    const { bond } = value;
    const look = lookOf(value.text);
    const isPassword = name.kind === 'password';
    if (look === 'none' || isCode(value, name) || (!isPassword && value.text.length < 4))
        return undefined;
    const rest = value.isQuoted ? '' : (matchAt(REST_OF_LINE, text, value.end) ?? '');
    const isField = /^[\s-]*$/.test(name.before);
    const isPhrase = value.isQuoted && value.text.includes(' ');
    if (isPhrase && (bond !== 'bound' || !isPassword) && isMessage(value.text))
        return undefined;
    if (look === 'opaque')
        return name.kind === 'hint' && (isPhrase || CACHE_KEY.test(value.text)) ? undefined : value;
    // The next link in a chain of errors.
    if (name.kind === 'hint' || (bond !== 'bound' && !value.isQuoted && value.text.endsWith(':')))
        return undefined;
    if (bond === 'loose') {
        const isSaid = value.isQuoted && /password$|phrase$/i.test(name.text) && !/["'`]$/.test(name.before);
        return isPassword && (look === 'numbered' || isSaid) ? value : undefined;
    }
    // Kubernetes and its kin call the object that holds a secret by the same word.
    if (/^-*(?:secret|credentials?)$|pull.?secret|existing/i.test(name.text) && OBJECT_NAME.test(value.text))
        return undefined;
    if (bond === 'bound')
        return isPassword || !/^\d{1,6}$/.test(value.text) ? value : undefined;
    const inProse = /[A-Za-z] $/.test(name.before) && /^[A-Za-z][a-z]*$|^\w+ key$/.test(name.text);
    if (inProse && !isPassword)
        return undefined;
    if (look === 'numbered' && isPassword)
        return value;
    const opensSentence = inProse ? /^,? \S/.test(rest) : /^,? (?![\w-]+(?:: |=)|#)\S/.test(rest);
    if (!opensSentence)
        return value;
    // A pass phrase needs no quotes in YAML.
    const isPassPhrase = isField && isPassword && /^[a-z ]+$/.test(rest) && !isMessage(rest);
    return isPassPhrase ? { start: value.start, end: value.end + rest.trimEnd().length } : undefined;
}
function isMessage(text) {
    return text.split(/[^A-Za-z']+/).some(isPlainWord);
}
/** A traceback quotes source, in which a value is a call or another name for the same thing. */
function isCode({ text, isQuoted }, name) {
    return !isQuoted && (CODE.test(text) || text.toLowerCase() === name.text.replace(/^-+/, '').toLowerCase());
}

;// CONCATENATED MODULE: ./src/report/redact/options.ts


const shortOption = (programs, option) => ({
    after: new RegExp(String.raw `(?<![\w-])(?:${programs})(?:\.exe)?(?![\w/.-])`),
    option: new RegExp(`(?:${option})`, 'y'),
});
// Options whose letter says nothing, and whose value is a secret whatever it looks like.
const SHORT_OPTIONS = [
    { ...shortOption(String.raw `mysql\w{0,9}|mariadb[\w-]{0,9}|7z[az]?|rar|unrar`, '-[vfhsBN]{0,3}p'), isAttached: true },
    shortOption(String.raw `login|auth|sshpass|mongo\w{0,9}|twine|rabbitmqadmin|cqlsh|cypher-shell|influx|jf|jfrog`, '-p'),
    shortOption(String.raw `sqlcmd|bcp|osql|isql|zip|unzip|ipmitool|mosquitto_[ps]ub`, '-[a-z]{0,3}P'),
    shortOption('redis-cli|valkey-cli|keydb-cli', '-a'),
    shortOption(String.raw `ldap[a-z]{3,6}`, '-[xLZ]{0,5}w'),
    shortOption('ssh-keygen', '-[NP]'),
    shortOption(String.raw `security [a-z-]{4,30}`, '-[pPw]'),
    shortOption('set-key-partition-list|nuget|openssl (?:enc|aes[\\w-]{1,12})', '-k'),
    shortOption('signtool|certutil', '[/-]p'),
    shortOption('[wx]freerdp', '/p:'),
    shortOption('gh secret set', '-b|--body'),
];
const OPTION = /(?<![^\s"'`])(?:--?|\/)[A-Za-z]/g;
const GAP = new RegExp(`=|${ARGUMENT_GAP}`, 'y');
// In any program, these take `user:password`.
const USER = /--(?:[a-z]{1,9}-)?(?:user|auth|login)(?![\w-])|-[A-Za-z]{0,6}?[uUa](?![A-Za-z]{1,6}[\s"'])|-E/y;
const HTTP_CLIENT = /\b(?:curl|wget|https?|smbclient|rpcclient|lftp)\b/;
// In any program, these are likely to take a secret if what follows looks like one.
const LIKELY = /-[pPwkta](?=[\s"'=\\])|-[pP]/y;
const NAMES_A_USER = /[\s"'](?:-[uU]|--user(?:name)?)[\s"'=]/;
const CONTINUED_LINE = /\\{1,8} {0,8}[\r\n]/g;
const END_OF_COMMAND = / (?:&&|\|\|?) |; /;
const options_REACH = 400;
const OPTION_PATTERNS = { OPTION, GAP, USER, LIKELY };
/** Finds the secrets in command lines that no option's name gives away, as in `mysql -pX` and `curl -u a:X`. */
function findOptionValues(text) {
    const secrets = [];
    const joined = text.replace(CONTINUED_LINE, (end) => ' '.repeat(end.length));
    for (const { index } of text.matchAll(OPTION)) {
        if (index < (secrets.at(-1)?.end ?? 0))
            continue;
        const command = lineBefore(joined, index, options_REACH).split(END_OF_COMMAND).at(-1) ?? '';
        const known = SHORT_OPTIONS.find(({ after, option }) => matchAt(option, text, index) && after.test(command));
        const secret = known ? ofKnown(known, text, index) : (ofUser(text, index, command) ?? ofAny(text, index, command));
        if (secret && lookOf(secret.text) !== 'none')
            secrets.push(secret);
    }
    return secrets;
}
function ofKnown({ option, isAttached }, text, at) {
    const value = argumentOf(option, text, at);
    if (!value)
        return undefined;
    if (!/\s/.test(text.slice(at, value.start)))
        return value;
    // An image may be named like a program, and the same letter then publishes a port.
    return isPortOrOption(value) || (isAttached && !looksChosen(value.text)) ? undefined : value;
}
function ofUser(text, at, command) {
    const pair = argumentOf(USER, text, at);
    const user = pair && /^[^\s:%,]*[:%,](?![/:])/.exec(pair.text)?.[0];
    if (!pair || user === undefined)
        return undefined;
    const password = valueIn(text, pair.start + user.length, pair.end);
    // Some services take a key in place of the user.
    if (password.text === '')
        return lookOf(pair.text) === 'opaque' ? valueIn(text, pair.start, pair.end - 1) : undefined;
    // Elsewhere it may be a user and a group.
    return HTTP_CLIENT.test(command) || looksChosen(password.text) ? password : undefined;
}
function ofAny(text, at, command) {
    const value = /\b(?:mkdir|git) /.test(command) ? undefined : argumentOf(LIKELY, text, at);
    if (!value || isPortOrOption(value) || /[\s{]|^[a-z\d./:_-]*[/:]/.test(value.text))
        return undefined;
    const look = lookOf(value.text);
    const isPassword = /[pP]/.test(text.charAt(at + 1));
    const isAttached = value.start === at + 2;
    // Maven and Gradle attach a profile or a property to -P, and a commit or a container is named in hexadecimal.
    if (isAttached
        ? /^[a-z.-]+$|=./.test(value.text)
        : !isPassword && /^(?:[\da-f]{7,12}|[\da-f]{40}|[\da-f]{64})$/.test(value.text))
        return undefined;
    return look === 'opaque' || (isPassword && !isAttached && NAMES_A_USER.test(command)) ? value : undefined;
}
function argumentOf(option, text, at) {
    const name = matchAt(option, text, at);
    if (name === undefined)
        return undefined;
    const gap = matchAt(GAP, text, at + name.length) ?? '';
    return valueAt(text, at + name.length + gap.length);
}
function isPortOrOption({ text }) {
    return /^(?:[\d.]+:)*\d{1,5}(?:\/tcp|\/udp)?$|^-/.test(text);
}

;// CONCATENATED MODULE: ./src/report/redact/private-keys.ts

const LABEL = '[A-Z0-9 ]{0,24}PRIVATE KEY(?: BLOCK)?-----';
const BEGIN = new RegExp(`-----BEGIN ${LABEL}`);
const END = new RegExp(`-----END ${LABEL}`);
const ARMOUR = new RegExp(`-----(BEGIN|END) ${LABEL}`, 'g');
// A whole run of base64 as long as a line of a key, unless it is an integrity digest such as `sha512-…`.
const LONG_RUN = /(?:(?<=\\[nrt])|(?<![\w+/\\]|sha\d{1,3}[-:]))[A-Za-z0-9+/]{60,}={0,2}/g;
// What ends a line, or ends a string literal that ends a line.
const LAST_WORD = /(?<![\w+/\\]|sha\d{1,3}[-:])[A-Za-z0-9+/]+={0,2}(?=(?:\\n)?["', \t]{0,8}(?: \+)?$)/;
// In a key whose newlines were escaped or turned into spaces: the line after a full one, and the last line.
const NEXT_RUN = /((?:\\{1,8}[nr]){1,2}| )(?:[A-Za-z0-9+/]+={1,2}|[A-Za-z0-9+/]{16,})(?![\w+/=])/y;
const WORD_BEFORE_END = new RegExp(String.raw `(?:(?<=\\[nr])|(?<![\w+/=\\]))[A-Za-z0-9+/=]{1,76}(?=(?:\\{1,8}[nr]| ){1,8}${END.source})`, 'g');
const MIN_FULL_LINE = 60;
/** Those that search the whole text. */
const KEY_PATTERNS = { ARMOUR, LONG_RUN, LAST_WORD, WORD_BEFORE_END };
/** Finds PEM keys. An excerpt may hold any part of one, with a prefix on each line or with its newlines escaped. */
function findPrivateKeys(text) {
    return [...wholeKeys(text), ...bodyLines(text.split('\n')), ...bodyRuns(text), ...spansOf(text, WORD_BEFORE_END)];
}
function wholeKeys(text) {
    const armour = [...text.matchAll(ARMOUR)];
    return armour.flatMap((begin, index) => {
        const end = armour[index + 1];
        return begin[1] === 'BEGIN' && end?.[1] === 'END' ? { start: begin.index + begin[0].length, end: end.index } : [];
    });
}
function bodyRuns(text) {
    return spansOf(text, LONG_RUN).flatMap((run) => {
        if (!isKeyMaterial(text.slice(run.start, run.end)))
            return [];
        NEXT_RUN.lastIndex = run.end;
        const next = NEXT_RUN.exec(text);
        return next ? [run, spanOf(next)] : [run];
    });
}
/** A key's lines all start in one column, which gives away those too short or too regular to judge alone. */
function bodyLines(lines) {
    const spans = [];
    let offset = 0;
    let bodyColumn = -1;
    for (const [index, line] of lines.entries()) {
        const word = LAST_WORD.exec(line);
        const closesKey = END.test(lines[index + 1] ?? '');
        const inBody = word !== null && (word.index === bodyColumn || closesKey || isKeyMaterial(word[0]));
        if (inBody)
            spans.push(spanOf(word, offset));
        bodyColumn = inBody && word[0].length >= MIN_FULL_LINE ? word.index : line.search(BEGIN);
        offset += line.length + 1;
    }
    return spans;
}
/** Tells random bytes from what else is spelt in base64's alphabet: hex digests, paths and camelCase names. */
function isKeyMaterial(run) {
    if (run.length < MIN_FULL_LINE || !/[\d+/]/.test(run))
        return false;
    const share = (pattern) => (run.match(pattern)?.length ?? 0) / run.length;
    // In random base64 each of these is about 0.4. The last counts what does not start a word.
    return share(/[A-Z]/g) > 0.15 && share(/[a-z]/g) > 0.1 && share(/[A-Z](?![a-z])|[\d+]/g) > 0.17;
}

;// CONCATENATED MODULE: ./src/report/redact/stray-words.ts



const WORD = /(?<![^\s"'`=:,(>|])[\w+][\w+/!#$^*~-]{11,}(?:==?(?!\w))?/g;
const SUBJECT = /pass(?!e[ds]|ing)|pwd|secret|token|cred|auth(?!or\b)|log ?in|sign.?in|licen[cs]e|bearer|(?<![a-z])key|admin|--cert|-api\b|user|config |\s-{1,2}[a-z][\w-]{0,20}[\s"',=]{1,6}$/i;
// What is random by nature and open to all.
const stray_words_LABEL = /(?:id|sha\d{0,3}|h1|hash|digest|checksum|fingerprint|etag|nonce|request|trace|version|name|public.?key|ssh-\w{3,7})\W{1,8}$/i;
const stray_words_REACH = 120;
const STRAY_PATTERNS = { WORD, SUBJECT, LABEL: stray_words_LABEL };
/** Finds generated words in a line that speaks of credentials, or given to any option. */
function findStrayWords(text) {
    return spansOf(text, WORD).filter(({ start, end }) => {
        if (!isGenerated(text.slice(start, end)))
            return false;
        const before = lineBefore(text, start, stray_words_REACH);
        return SUBJECT.test(before) && !stray_words_LABEL.test(before);
    });
}

;// CONCATENATED MODULE: ./src/report/redact.ts






const MASK = '[redacted]';
/** Replaces secrets with `[redacted]`. Every line keeps its place, and the time taken is linear in the text. */
function redact(text, findFurther) {
    return masked(text, findSecrets(text, findFurther));
}
function masked(text, secrets) {
    let result = '';
    let copied = 0;
    for (const { start, end } of merged(secrets)) {
        result += text.slice(copied, start) + text.slice(start, end).replace(/[^\n]+/g, MASK);
        copied = end;
    }
    return result + text.slice(copied);
}
function findSecrets(text, findFurther = () => []) {
    // Each sees the whole text. In a chain of replacements, one could remove the name by which the next knows a secret.
    const plain = withoutEscapes(text);
    return merged([
        ...[findKnownFormats, findNamedValues, findOptionValues, findStrayWords].flatMap((find) => find(plain)),
        ...[findPrivateKeys, findFurther].flatMap((find) => find(text)),
    ]);
}
function merged(spans) {
    const result = [];
    for (const span of spans.toSorted((a, b) => a.start - b.start)) {
        const last = result.at(-1);
        if (last && span.start <= last.end)
            last.end = Math.max(last.end, span.end);
        else
            result.push({ ...span });
    }
    return result;
}

;// CONCATENATED MODULE: ./src/report/redact/quoted.ts

const MAX_SECRETS = 100;
const SHORTEST = { part: 4, partInALine: 8 };
/**
 * Finds the secrets of one text again in others that quote from it, where the words that gave them away may be gone.
 * A quotation may also begin or end within a secret.
 */
function quotationsOf(source, spans) {
    const open = spans.map(({ start }, at) => source.slice(spans[at - 1]?.end ?? 0, start));
    const shown = [...open, source.slice(spans.at(-1)?.end ?? 0)].join('\n');
    const secrets = [...new Set(spans.flatMap(({ start, end }) => source.slice(start, end).split('\n')))]
        .map((secret) => secret.trim())
        // When `postgres` is the password and also the host, hiding the host would only give the password away.
        .filter((secret) => secret.length >= SHORTEST.part && !(/^[a-z]+$/.test(secret) && shown.includes(secret)))
        .slice(0, MAX_SECRETS);
    return (text) => secrets.flatMap((secret) => [...startsOf(secret, text), ...endsOf(secret, text)].filter((part) => givesAway(secret, text, part)));
}
function givesAway(secret, text, { start, end }) {
    const part = text.slice(start, end);
    const endsAtCut = secret.startsWith(part) && /^[\n…]?$/.test(text.charAt(end));
    const startsAtCut = secret.endsWith(part) && /^\n?$/.test(text.charAt(start - 1));
    if (part === secret || endsAtCut || startsAtCut)
        return true;
    return part.length >= SHORTEST.partInALine && lookOf(part) === 'opaque';
}
/** Wherever the secret's first characters stand, and as far as it goes on there. */
function startsOf(secret, text) {
    const spans = [];
    const head = secret.slice(0, SHORTEST.part);
    for (let start = text.indexOf(head), end; start >= 0; start = text.indexOf(head, end)) {
        for (end = start + head.length; end < text.length && text[end] === secret[end - start];)
            end++;
        spans.push({ start, end });
    }
    return spans;
}
function endsOf(secret, text) {
    if (!text.includes(secret.slice(-SHORTEST.part)))
        return [];
    const reversed = (each) => each.split('').reverse().join('');
    return startsOf(reversed(secret), reversed(text)).map(({ start, end }) => ({
        start: text.length - end,
        end: text.length - start,
    }));
}

;// CONCATENATED MODULE: ./src/report/clean.ts




const MAX_NAME = 300;
const MAX_PARAGRAPH = 1000;
/**
 * Makes text fit to publish. Unseen characters go first, since a colour inside a token hides it from redaction.
 * Cutting comes last, since half a secret is no longer recognised.
 */
class Cleaner {
    findFurtherSecrets;
    constructor(findFurtherSecrets) {
        this.findFurtherSecrets = findFurtherSecrets;
    }
    /** One line, of any length. */
    line(text) {
        return redact((0,plain/* visible */.R)(text), this.findFurtherSecrets).replace(/\s+/g, ' ').trim();
    }
    name(text) {
        return cutEnd(this.line(text), MAX_NAME);
    }
    /** For text in which `backticks` mark names. */
    prose(text, limit = MAX_PARAGRAPH) {
        return cutProse(this.line(text), limit);
    }
    /** Redacts lines together, since a secret can span several, and gives back as many. */
    lines(lines) {
        return redact(joined(lines), this.findFurtherSecrets).split('\n');
    }
    /** For text that quotes from `lines`, and may leave behind the words by which a secret is known. */
    quoting(lines) {
        const context = joined(lines);
        const findQuoted = quotationsOf(context, findSecrets(context, this.findFurtherSecrets));
        return new Cleaner((text) => [...(this.findFurtherSecrets?.(text) ?? []), ...findQuoted(text)]);
    }
}
function joined(lines) {
    return lines.map((line) => (0,plain/* visible */.R)(line).replaceAll('\n', ' ')).join('\n');
}
/** For text that is not from a log, and joins a report that is already built. */
const CLEANER = new Cleaner();
/** Adds warnings to a report that is already built. */
function withWarnings(report, warnings) {
    return { ...report, warnings: [...report.warnings, ...warnings.map((warning) => CLEANER.line(warning))] };
}

;// CONCATENATED MODULE: ./src/report/drift-entries.ts


const MAX_DRIFT = 50;
/** The drift of one cause over its jobs. A tie is kept only if it holds in every job that had a baseline. */
function buildDrift(findings, clean) {
    const compared = findings.flatMap(({ drift }) => (drift ? [drift] : []));
    const tiedInEach = compared.map((drift) => new Set(drift.filter(({ tie }) => tie).map(drift_entries_keyOf)));
    const entries = compared
        .flat()
        .map((each) => (tiedInEach.every((tied) => tied.has(drift_entries_keyOf(each))) ? each : { ...each, tie: undefined }))
        .sort((a, b) => rankOf(a) - rankOf(b));
    const drift = (0,lists/* distinctBy */.ey)(entries, (each) => [drift_entries_keyOf(each), each.from, each.to].join())
        .slice(0, MAX_DRIFT)
        .map((each) => cleaned(each, clean));
    return drift.length > 0 ? { drift } : {};
}
function drift_entries_keyOf({ kind, name }) {
    return [kind, name].join();
}
function rankOf({ tie, kind }) {
    return tie ? diagnosis_finding/* TIES */._T.indexOf(tie) - diagnosis_finding/* TIES */._T.length : diagnosis_finding/* VERSION_KINDS */.VZ.indexOf(kind ?? 'tool');
}
function cleaned({ name, from, to, kind, tie }, clean) {
    return {
        name: clean.name(name),
        from: clean.name(from),
        to: clean.name(to),
        ...(kind && { kind }),
        ...(tie && { tie }),
    };
}

;// CONCATENATED MODULE: ./src/report/evidence.ts

const MAX_LINES = 12;
const MAX_KEY_LINE = 400;
const MAX_OTHER_LINE = 200;
/** Redacts an excerpt and cuts its text to what fits a screen, or `room` characters. Its line numbers still span all of it. */
function buildEvidence(raw, job, clean, room = Infinity) {
    return {
        source: clean.name(raw.source),
        line: raw.line,
        ...(raw.column !== undefined && { column: raw.column }),
        startLine: raw.startLine,
        endLine: raw.endLine,
        text: excerptText(raw, clean.quoting(raw.context ?? raw.lines), room),
        job,
        ...(raw.step !== undefined && { step: clean.name(raw.step) }),
        ...(raw.url !== undefined && { url: clean.line(raw.url) }),
    };
}
function excerptText({ lines, keyIndex, focus = '' }, clean, room) {
    const [cleanFocus = ''] = clean.lines([focus]);
    const cut = clean
        .lines(lines)
        .map((line, index) => cutAround(line.trimEnd(), cleanFocus, index === keyIndex ? MAX_KEY_LINE : MAX_OTHER_LINE));
    let first = Math.max(0, Math.min(keyIndex - MAX_LINES / 2, lines.length - MAX_LINES));
    let last = Math.min(first + MAX_LINES, lines.length) - 1;
    const text = () => cut.slice(first, last + 1).join('\n');
    while (first < last && text().length > room) {
        if (last - keyIndex >= keyIndex - first)
            last--;
        else
            first++;
    }
    return text();
}
/** The lines of an excerpt, with an arrow at the key line if the line numbers tell which it is. Tools print `>` themselves. */
function markedLines({ text, line, startLine, endLine }) {
    const lines = text.split('\n');
    if (lines.length === 1 || lines.length !== endLine - startLine + 1)
        return lines;
    return lines.map((content, index) => `${startLine + index === line ? '→' : ' '} ${content}`.trimEnd());
}

;// CONCATENATED MODULE: ./src/report/failures.ts

const MAX_FAILURES = 200;
const MAX_COMMANDS = 8;
/** The failures of one finding over all its jobs, each once. */
function buildFailures(findings, clean) {
    const all = (0,lists/* distinctBy */.ey)(findings.flatMap(({ failures = [] }) => failures), 
    // A test's message may differ from one job to the next.
    ({ name, message, location }) => JSON.stringify([name ?? message, location]));
    if (all.length === 0)
        return {};
    const failures = all.slice(0, MAX_FAILURES).map((failure) => buildFailure(failure, clean));
    return { failures, ...(all.length > MAX_FAILURES && { moreFailures: all.length - MAX_FAILURES }) };
}
function buildFailure({ name, message, location, context = [] }, clean) {
    const quoting = clean.quoting(context);
    return {
        ...(name !== undefined && { name: quoting.name(name) }),
        message: quoting.name(message),
        ...buildLocation(location, clean),
    };
}
function buildLocation(location, clean) {
    return location ? { location: { path: clean.name(location.path), line: location.line } } : {};
}
/** A command that cleaning would change is left out, since it would then do something else. */
function buildCommands(findings, clean) {
    const offers = (0,lists/* distinctBy */.ey)(findings, ({ commands }) => JSON.stringify(commands)).slice(0, MAX_COMMANDS);
    const safe = offers.flatMap((finding) => safeCommandsOf(finding, clean));
    const commands = (0,lists/* distinctBy */.ey)(safe, ({ command }) => command);
    return commands.length > 0 ? { commands: commands.slice(0, MAX_COMMANDS) } : {};
}
function safeCommandsOf({ commands = [], failures = [] }, clean) {
    if (commands.length === 0)
        return [];
    const listed = failures.slice(0, MAX_FAILURES);
    const quoting = clean.quoting(listed.flatMap(({ context = [] }) => context));
    // Escaped for a filter, a secret in a test's name would no longer be recognised.
    if (listed.some(({ name }) => name !== undefined && quoting.line(name) !== name.replace(/\s+/g, ' ')))
        return [];
    return commands.filter(({ command }) => quoting.lines([command])[0] === command);
}

;// CONCATENATED MODULE: ./src/report/group.ts


/** Groups findings by fingerprint and role, in the order of a report. */
function groupFindings(jobs) {
    const occurrences = jobs.flatMap(({ id, findings }) => {
        const verdict = findings.find((finding) => finding.role === 'cause');
        return findings.map((finding) => ({ job: id, finding, isVerdict: finding === verdict }));
    });
    const groups = (0,lists/* groupBy */.$z)(occurrences, ({ finding }) => `${finding.role} ${finding.fingerprint}`);
    // The sort is stable, so the order that the diagnosis gave settles the rest.
    return groups.sort((a, b) => (0,diagnosis_finding/* byRole */.IJ)(a[0].finding, b[0].finding) || verdictCount(b) - verdictCount(a));
}
/** However many jobs left nothing to go on, one that shows why it failed comes first. */
function verdictCount(group) {
    const count = group.filter(({ isVerdict }) => isVerdict).length;
    return group[0].finding.evidence.length > 0 ? count : Math.min(count, 0.5);
}

;// CONCATENATED MODULE: ./src/report/build.ts








const MAX_TITLE = 160;
// Above the 256 jobs of a full matrix, so that each keeps its verdict.
const MAX_FINDINGS = 300;
const build_MAX_EXCERPTS = 3;
// A compiler says what matters first, and then goes on with notes.
const MAX_COMPILER_EXCERPT = 380;
const MAX_TESTS = 200;
const MAX_WARNINGS = 100;
/** The one door into a report for log text: it is redacted here, so that no rendering can leak. */
function buildReport({ run, jobs, warnings, partial, findSecrets }) {
    const clean = new Cleaner(findSecrets);
    const groups = groupFindings(jobs.map(({ id, diagnosis }) => ({ id, findings: diagnosis.findings })));
    const kept = groups.slice(0, MAX_FINDINGS);
    return {
        tool: 'faultmark',
        version: 1,
        outcome: build_outcomeOf(jobs, partial),
        partial,
        ...(run && { run: buildRun(run, clean) }),
        jobs: jobs.map((job) => buildJob(job, clean)),
        findings: kept.map((group) => buildFinding(group, clean)),
        warnings: [
            ...buildWarnings(warnings, clean),
            ...leftOut(groups.length - MAX_FINDINGS, 'finding'),
            ...testsLeftOut(kept),
        ],
    };
}
function build_outcomeOf(jobs, partial) {
    const outcomes = new Set(jobs.map((job) => job.diagnosis.outcome));
    if (outcomes.has('failed'))
        return 'failed';
    return outcomes.has('passed') && !outcomes.has('unknown') && !partial ? 'passed' : 'unknown';
}
function buildRun({ id, attempt, workflow, headSha, url }, clean) {
    return { id, attempt, workflow: clean.name(workflow), headSha: clean.name(headSha), url: clean.line(url) };
}
function buildJob({ id, name, url, diagnosis }, clean) {
    return { id, name: clean.name(name), outcome: diagnosis.outcome, ...(url !== undefined && { url: clean.line(url) }) };
}
function buildFinding(group, clean) {
    const [{ finding: first }] = group;
    const findings = group.map(({ finding }) => finding);
    const tests = testsOf(group)
        .slice(0, MAX_TESTS)
        .map((test) => clean.name(test));
    const location = findings.find((finding) => finding.location)?.location;
    const step = (0,lists/* only */.j6)((0,lists/* distinct */.dM)(findings.map((finding) => finding.step)));
    const quoting = clean.quoting(first.evidence.flatMap(({ lines, context = lines }) => context));
    return {
        cause: first.cause,
        rule: clean.name(first.rule),
        role: first.role,
        title: cutTitle(quoting.line(first.title), MAX_TITLE),
        summary: quoting.prose(first.summary),
        advice: quoting.prose(first.advice),
        ...(first.runbook !== undefined && { runbook: clean.line(first.runbook) }),
        confidence: first.confidence,
        transient: findings.every((finding) => finding.transient),
        count: (0,lists/* sum */.cz)(findings.map((finding) => finding.count)),
        jobs: [...new Set(group.map(({ job }) => job))],
        ...buildDrift(findings, clean),
        fingerprint: clean.name(first.fingerprint),
        ...(tests.length > 0 && { tests }),
        ...(step !== undefined && { step: clean.name(step) }),
        ...buildFailures(findings, clean),
        ...buildCommands(findings, quoting),
        ...(first.custom && { custom: true }),
        ...(findings.every(({ routine }) => routine) && { routine: true }),
        ...buildLocation(location, clean),
        evidence: bestEvidence(group, clean),
    };
}
function testsOf(group) {
    return [...new Set(group.flatMap(({ finding }) => finding.tests))];
}
/** Each job's best excerpt comes before any job's second. */
function bestEvidence(group, clean) {
    const room = group[0].finding.cause === 'build.compile' ? MAX_COMPILER_EXCERPT : undefined;
    return group
        .flatMap(({ job, finding }) => finding.evidence.map((raw, rank) => ({ job, raw, rank })))
        .sort((a, b) => a.rank - b.rank)
        .slice(0, build_MAX_EXCERPTS)
        .map(({ job, raw }) => buildEvidence(raw, job, clean, room));
}
function buildWarnings(warnings, clean) {
    const unique = (0,lists/* distinct */.dM)(warnings);
    return [
        ...unique.slice(0, MAX_WARNINGS).map((warning) => clean.prose(warning)),
        ...leftOut(unique.length - MAX_WARNINGS, 'warning'),
    ];
}
function testsLeftOut(groups) {
    const excess = (0,lists/* sum */.cz)(groups.map((group) => Math.max(0, testsOf(group).length - MAX_TESTS)));
    return leftOut(excess, 'failed test');
}
function leftOut(count, noun) {
    return count > 0 ? [`The report leaves out ${(0,prose/* counted */.hS)(count, `more ${noun}`)}.`] : [];
}

;// CONCATENATED MODULE: ./src/report/report.ts
/** It points at some lines without naming the failure, so unrelated failures can share its fingerprint. */
function isGeneric(finding) {
    return finding.cause === 'unknown' || finding.confidence === 'low';
}
/** When these come and go, the code, a tool or an advisory has changed, and a re-run will not undo that. */
const NEVER_FLAKY = ['build.compile', 'build.lint', 'dependency.audit'];
function mayBeFlaky(finding) {
    return !isGeneric(finding) && !NEVER_FLAKY.includes(finding.cause);
}
function isSurelyTransient(finding) {
    return finding.transient && !isGeneric(finding);
}
/** No rule or reader knows it. The cause id does not tell: a rule may give `unknown`, and a step's program a cause. */
function isUnnamed({ rule }) {
    return rule.startsWith('fallback.');
}
function causesOf(report) {
    return report.findings.filter((finding) => finding.role === 'cause');
}

;// CONCATENATED MODULE: ./src/analysis/gaps.ts
// A verdict that rests on finding nothing must not be given for a log that was not all there.



const TRY_AGAIN = "Open the job's own log, or run this step again once what the warning names is put right.";
const TEXTS = {
    missing: {
        title: 'The job failed, and its log has expired or was never stored',
        summary: "GitHub keeps a log only for the repository's retention period, and has none from a runner that was lost.",
        advice: 'Re-run the job to get a new log.',
    },
    unread: {
        title: 'The job failed, and its log could not be read',
        summary: 'A warning says why.',
        advice: TRY_AGAIN,
    },
    cut: {
        title: 'The job failed, and only part of its log could be read',
        summary: 'The log was cut short, so the reason is probably in the part that is missing. A warning says why.',
        advice: TRY_AGAIN,
    },
    unfinished: {
        title: 'The job failed, and its log is cut off before the failure',
        summary: 'The stored log is incomplete, as it is when a runner is lost before it has sent the rest.',
        advice: "Look at the job's page for a note on its runner, and re-run the job to get a whole log.",
    },
};
function gapIn({ logs, problems }) {
    const [log] = logs;
    if (log?.saysFailed)
        return undefined;
    if (problems.some(({ isMissing }) => isMissing))
        return 'missing';
    if (problems.some(({ leftUnread }) => leftUnread))
        return log ? 'cut' : 'unread';
    // A whole log ends with the runner's own step, which passes.
    return log && log.outline.steps.at(-1)?.outcome !== 'passed' ? 'unfinished' : undefined;
}
/** Qualifies a verdict that no rule names. One that found nothing, or only where reading stopped, is replaced. */
function withGap(diagnosis, gap) {
    const [verdict, ...others] = diagnosis.findings;
    if (gap === undefined || verdict?.role !== 'cause' || !isUnnamed(verdict))
        return diagnosis;
    const isVoid = verdict.evidence.length === 0 || (gap === 'cut' && verdict.rule === 'fallback.last-words');
    const finding = isVoid
        ? { ...unexplained(false), ...TEXTS[gap], fingerprint: fingerprintOf(['unknown', gap]) }
        : { ...verdict, summary: `${TEXTS[gap].title}, so this may not be the reason. ${verdict.summary}` };
    return { ...diagnosis, findings: [finding, ...others] };
}

;// CONCATENATED MODULE: ./src/diagnosis/locator.ts




/**
 * Turns the paths that tools print into paths in the repository. Where several files fit, it names the one that
 * has changed, or none.
 */
class Locator {
    changed;
    byFileName;
    amongChanged;
    /** Without the repository's files, only a path that is plainly inside the checkout, or fits a changed file, is taken. */
    constructor(repositoryFiles, changed = new Set()) {
        this.changed = changed;
        this.amongChanged = repositoryFiles ? undefined : new Locator([], changed);
        if (!repositoryFiles)
            return;
        this.byFileName = new Map();
        // GitHub cuts the list of a very large repository short.
        for (const path of new Set([...repositoryFiles, ...changed])) {
            const namesakes = this.byFileName.get(external_node_path_.posix.basename(path));
            if (namesakes)
                namesakes.push(path);
            else
                this.byFileName.set(external_node_path_.posix.basename(path), [path]);
        }
    }
    /** The first location that lies in the user's own code. The tool that printed them ran in one of `directories`. */
    locate(locations, directories = []) {
        for (const { path: printed, line, mayBeNoFile } of locations) {
            const path = line >= 1 && (this.byFileName || !mayBeNoFile) ? this.resolve((0,paths/* normalised */.Z7)(printed), directories) : undefined;
            if (path !== undefined)
                return { path, line };
        }
        return undefined;
    }
    /** The first that lies in a changed file. */
    locateChanged(locations, directories) {
        if (this.changed.size === 0)
            return undefined;
        return locations
            .map((each) => this.locate([each], directories))
            .find((place) => place && this.changed.has(place.path));
    }
    /** Whether a place is in the repository, even if it is in doubt which of several files is meant. */
    knows(location) {
        const path = (0,paths/* normalised */.Z7)(location.path);
        return (this.locate([location]) !== undefined || endingIn(path, this.filesNamed(external_node_path_.posix.basename(path)) ?? []).length > 1);
    }
    /** Undefined when the repository's files are not known. */
    filesNamed(name) {
        return this.byFileName && (this.byFileName.get(name) ?? []);
    }
    /** A folder's path in the repository. A relative one is taken from `start` or, if that is not known, from the root. */
    folderOf(folder, start) {
        if (folder === 'unknown')
            return undefined;
        if ('packageName' in folder)
            return this.folderOfPackage(folder.packageName);
        const printed = (0,paths/* normalised */.Z7)(`${folder.path}/`);
        if (printed === './' && start === undefined)
            return undefined;
        const path = paths/* ABSOLUTE */.or.test(printed) ? (0,paths/* withinCheckout */._P)(printed) : external_node_path_.posix.join(start ?? '.', printed);
        return path === undefined || !isPlainlyInside(path) ? undefined : external_node_path_.posix.normalize(path).replace(/\/$/, '');
    }
    /** A workspace's package is taken to be in the folder of its name. */
    folderOfPackage(name) {
        const manifest = external_node_path_.posix.normalize(`${name.replace(/^@[^/]*\//, '')}/package.json`);
        const found = (0,lists/* only */.j6)(endingIn(manifest, this.byFileName?.get('package.json') ?? []));
        return found && external_node_path_.posix.dirname(found);
    }
    resolve(printed, directories) {
        const inCheckout = (0,paths/* withinCheckout */._P)(printed);
        const path = inCheckout ?? printed;
        if ((0,paths/* isForeign */.jq)(path))
            return undefined;
        const isRelative = !paths/* ABSOLUTE */.or.test(printed) && !path.startsWith(structure_frames/* ANY_FOLDERS */.JV);
        const joined = isRelative ? directories.map((directory) => fromDirectory(directory, path)) : [];
        if (!this.byFileName) {
            const plain = this.choose((joined.length > 0 ? joined : [path]).filter(isPlainlyInside));
            return plain ?? this.amongChanged?.resolve(printed, directories);
        }
        const namesakes = this.byFileName.get(external_node_path_.posix.basename(path)) ?? [];
        // The repository may have been checked out into a folder of the workspace.
        if (inCheckout !== undefined)
            return namesakes.includes(path) ? path : longestTail(path, namesakes);
        if (paths/* ABSOLUTE */.or.test(path))
            return longestTail(path, namesakes) ?? this.choose(inContainer(path, namesakes));
        const exact = namesakes.filter((file) => joined.includes(file));
        // Some tools print fewer folders than lie between them and the file.
        const fitting = endingIn(path.replace(structure_frames/* ANY_FOLDERS */.JV, '').replace(/^(?:\.\.\/)+/, ''), namesakes);
        const below = fitting.filter((file) => directories.some((directory) => file.startsWith(`${directory}/`)));
        return this.choose([exact, below, fitting].find(({ length }) => length > 0) ?? []);
    }
    choose(files) {
        return (0,lists/* only */.j6)(files) ?? (0,lists/* only */.j6)(files.filter((file) => this.changed.has(file)));
    }
}
/**
 * Some tools are told to print paths from the root wherever they run. Only several folders show that: a package is
 * often named after the one folder that it lies in.
 */
function fromDirectory(directory, path) {
    return directory.includes('/') && path.startsWith(`${directory}/`) ? path : external_node_path_.posix.join(directory, path);
}
function isPlainlyInside(path) {
    return !paths/* ABSOLUTE */.or.test(path) && !path.startsWith('../') && !path.startsWith(structure_frames/* ANY_FOLDERS */.JV);
}
/** The file whose whole path ends the printed one. A name alone, such as `index.js`, proves nothing. */
function longestTail(path, namesakes) {
    return namesakes
        .filter((file) => file.includes('/') && path.endsWith(`/${file}`))
        .sort((a, b) => b.length - a.length)[0];
}
/** A container may hold one subfolder of the repository under a name of its own. */
function inContainer(path, namesakes) {
    if (paths/* CONTAINER_ROOT */.v3.test(path))
        return endingIn(path.replace(paths/* CONTAINER_ROOT */.v3, ''), namesakes);
    const parts = path.split('/');
    for (let from = 1; from < parts.length - 1; from++) {
        const found = endingIn(parts.slice(from).join('/'), namesakes);
        if (found.length > 0)
            return found;
    }
    return [];
}
function endingIn(tail, files) {
    return files.filter((file) => file === tail || file.endsWith(`/${tail}`));
}

;// CONCATENATED MODULE: ./src/analysis/gates.ts
// A gate is a job that gathers the results of others, so that a branch's rules can require just that one.




/** Commands that build and test nothing. */
const IDLE_COMMANDS = new Set('echo printf exit false true : test [ [[ for case esac fi done set read jq grep cat tee break continue'.split(' '));
const KEYWORDS = /^(?:(?:if|then|elif|else|do|while|!|[{}()]|\w+=\S*|[\w*|]+\))(?:\s+|$))+/;
const COMMENT = /^[ \t]*#.*/gm;
/** Strings, here-documents and redirections, in which `;`, `|` and `&` part no commands. */
const DATA = /'[^']*'|"[^"]*"|<<-? ?['"]?(\w+)\b[^]*?\n\1$|\d?>&\d/gm;
/** A gate's script is short, and this bounds the time that the patterns here can take. */
const MAX_SCRIPT = 10_000;
const SUBSTITUTION = /\$\(\s*([^\s()]+)/g;
/** What `needs.*.result` can be. */
const RESULT = /\b(?:success|failure|cancelled)\b/;
const COMPARES = /\s[=!]=?\s|\b(?:jq|grep|case)\b/;
/** It reads a file, or tests whether a file or a variable is there. */
const INSPECTS = /\b(?:cat|grep|jq)\s|(?:\[|\btest|!) -[a-z] /;
const ACTION = /^Run (?:[\w.-]+\/[\w./-]+@|\.\/|docker:)/;
const IDLE_ACTION = /^Run (?:actions\/checkout|step-security\/harden-runner)@/;
/** The diagnosis that a job gets beside another's failure, if its log shows that it does nothing but report one. */
function asGate(log, followsFailure) {
    const isGateScript = onlyChecksResults(log, followsFailure);
    if (!isGateScript && !log.matches.some(({ cause }) => cause === 'job.upstream'))
        return undefined;
    const causes = diagnose([log], 'failed', new Locator()).findings.filter(({ role }) => role === 'cause');
    const [verdict] = causes;
    if (!verdict || !(isGateScript || causes.every(({ cause }) => cause === 'job.upstream')))
        return undefined;
    const consequence = {
        cause: 'job.upstream',
        rule: verdict.cause === 'job.upstream' ? verdict.rule : 'job.gate',
        role: 'consequence',
        title: 'It only reports that another job failed',
        summary: 'This job gathers the results of others.',
        advice: diagnosis_finding/* CONSEQUENCE_ADVICE */.Ft,
        confidence: 'high',
        transient: false,
        count: 1,
        fingerprint: fingerprintOf(['job.upstream']),
        tests: [],
        evidence: verdict.evidence,
    };
    return { outcome: 'failed', findings: [consequence] };
}
/** A bare `exit 1` counts only in a job that waited: one that ran from the start was checking something else. */
function onlyChecksResults({ failedRegions, outline }, followsFailure) {
    const [failed] = failedRegions;
    const script = failed?.script?.join('\n').replace(COMMENT, '');
    if (!failed || script === undefined || script.length > MAX_SCRIPT || !isIdle(script))
        return false;
    // After work of its own, the result that it checks may be that of its own step.
    const hasWorked = outline.steps.some((step) => step.start < failed.start && isWork(step));
    if (hasWorked)
        return false;
    return RESULT.test(script) ? followsFailure || COMPARES.test(script) : followsFailure && !INSPECTS.test(script);
}
/** Of a step that passed, only the first line is known. */
function isWork({ name }) {
    return name.startsWith('Run ') && (ACTION.test(name) ? !IDLE_ACTION.test(name) : !isIdle(name.slice('Run '.length)));
}
function isIdle(script) {
    const substituted = Array.from(script.matchAll(SUBSTITUTION), ([, command = '']) => command);
    const commands = script
        .replace(DATA, '_')
        .replace(/\[\[[^]*?\]\]/g, 'test')
        .replace(/\\\n|\$\([^)]*\)/g, '_')
        .split(/[;&\n]|\|\||\s\|(?!\|)/)
        .flatMap((statement) => /^\S+/.exec(statement.trim().replace(KEYWORDS, '')) ?? []);
    return [...substituted, ...commands].every((command) => IDLE_COMMANDS.has(command));
}

;// CONCATENATED MODULE: ./src/analysis/guidance.ts
/** Adds a team's runbooks. Its advice replaces even what the diagnosis worked out, as for a pod that found no node. */
function withGuidance(diagnosis, { guidance }) {
    const findings = diagnosis.findings.map((finding) => {
        const { advice = finding.advice, runbook } = guidance.get(finding.rule) ?? {};
        return { ...finding, runbook, advice: finding.role === 'cause' ? advice : finding.advice };
    });
    return { ...diagnosis, findings };
}

;// CONCATENATED MODULE: ./src/analysis/request.ts
function inputsOf({ log, inputs }) {
    return log ? [log, ...inputs] : [...inputs];
}

;// CONCATENATED MODULE: ./src/analysis/job-readings.ts



/**
 * Reads each job's files when its turn comes, and holds them no longer than some job needs them. So the caps on
 * findings apply to each job apart, and memory does not grow with the number of jobs.
 */
class JobReadings {
    reader;
    batches;
    /** In the order of the request, whichever was read first. */
    remains = new Map();
    constructor({ jobs, reportSources = [] }, reader) {
        this.reader = reader;
        const listers = new Map();
        for (const job of jobs) {
            for (const input of new Set(inputsOf(job)))
                listers.set(input, [...(listers.get(input) ?? []), job]);
            for (const input of [...inputsOf(job), job.inPlaceOfLog ?? []].flat())
                this.remains.set(input, undefined);
        }
        for (const input of reportSources)
            if (!listers.has(input))
                listers.set(input, []);
        const groups = (0,lists/* groupBy */.$z)(listers, ([, listing]) => listing.map(({ id }) => id).join());
        this.batches = new Set(groups.map((group) => ({ inputs: group.map(([input]) => input), jobs: new Set(group[0][1]) })));
    }
    /** To be asked once for each job. */
    async take(job) {
        const pending = [...this.batches].flatMap((batch) => {
            if (!batch.jobs.delete(job))
                return [];
            if (batch.jobs.size === 0)
                this.batches.delete(batch);
            return (batch.readings ??= this.read(batch.inputs));
        });
        return new Map((await Promise.all(pending)).flatMap((readings) => [...readings]));
    }
    async read(inputs) {
        const readings = await this.reader.read(inputs);
        for (const [input, { logs, ...rest }] of readings) {
            this.remains.set(input, { ...rest, logCount: logs.size, warnings: [...logs].flatMap(budget/* limitsMetBy */.SI) });
        }
        return readings;
    }
    /** Reads what no job has listed, and gives what remains of all the inputs. */
    async finish() {
        for (const { inputs } of this.batches)
            await this.read(inputs);
        return [...this.remains].flatMap(([input, remains]) => (remains ? [[input, remains]] : []));
    }
}

;// CONCATENATED MODULE: ./src/analysis/locators.ts

/** The repository's files are listed once, and only when a log names a file or a failure may need a command. */
function locatorsOf({ listRepositoryFiles, mayBeOtherRepository, changedFiles }) {
    let listing;
    const list = async () => new Locator(await listRepositoryFiles?.(), changedFiles);
    return async (printed, hasFailed = false) => {
        let hasPlaces = false;
        for (const place of printed) {
            hasPlaces = true;
            const locator = await (listing ??= list());
            if (!mayBeOtherRepository || locator.knows(place))
                return locator;
        }
        return hasFailed && !hasPlaces ? (listing ??= list()) : new Locator();
    };
}

;// CONCATENATED MODULE: ./src/analysis/renumber.ts
/** Moves a job's places from the commit that it checked out to the one that the report is about. */
async function renumbered(diagnosis, logs, renumber) {
    if (!renumber)
        return diagnosis;
    const checkout = logs.find(({ isOwnLog }) => isOwnLog)?.outline.checkout;
    const moved = async (item) => item.location ? { ...item, location: { ...item.location, line: await renumber(item.location, checkout) } } : item;
    const findings = diagnosis.findings.map(async (finding) => ({
        ...(await moved(finding)),
        failures: await Promise.all((finding.failures ?? []).map(moved)),
    }));
    return { ...diagnosis, findings: await Promise.all(findings) };
}

;// CONCATENATED MODULE: ./src/analysis/saved/attribute.ts
/** Decides which jobs a report speaks for. It cannot add a job, or speak for one that is known to have passed. */
function attribute({ source, report }, input, request) {
    if (request.run && report.run && report.run.id !== request.run.id) {
        const message = `The report ${source} was left out: it is about another run.`;
        return { accounts: [], problems: [{ message, leftUnread: false }] };
    }
    const savedIds = new Map();
    for (const saved of report.jobs) {
        for (const job of jobsMeant(saved, input, request.jobs).filter(({ outcome }) => outcome !== 'passed')) {
            savedIds.set(job, (savedIds.get(job) ?? new Set()).add(saved.id));
        }
    }
    const accounts = [...savedIds].map(([job, ids]) => ({
        job,
        findings: report.findings.filter((finding) => finding.jobs.some((id) => ids.has(id))),
        url: input.url,
    }));
    if (accounts.length === 0)
        return { accounts, problems: [] };
    const warnings = report.partial && report.warnings.length === 0 ? ['Some input was not read.'] : report.warnings;
    const problems = warnings.map((warning) => ({ message: `${source} says: ${warning}`, leftUnread: report.partial }));
    return { accounts, problems };
}
function jobsMeant(saved, input, jobs) {
    const sameId = jobs.filter(({ id }) => id === saved.id);
    if (sameId.length > 0)
        return sameId;
    // A re-run gives new ids even to the jobs that it leaves alone, and a leg that may not list jobs knows no name either.
    // Only having the report among its inputs tells such a job from one that has been run again since.
    const sameName = jobs.filter(({ name }) => name === saved.name);
    return (sameName.length > 0 ? sameName : jobs).filter(({ inputs }) => inputs.includes(input));
}

;// CONCATENATED MODULE: ./src/analysis/saved/findings.ts

/**
 * Turns a saved finding back into a raw one, which is redacted and cut again on entering the new report.
 * Its links are replaced by `url`, where the report was found, and its location is checked like one from a log.
 * Its commands are dropped, since whoever wrote the report could have chosen them.
 */
function reopenFinding(saved, url, locator) {
    const { cause, rule, role, title, advice, confidence, transient, tests = [], location, custom, routine, step } = saved;
    return {
        ...{ cause, rule, role, title, advice, confidence, transient, tests, custom, routine },
        drift: saved.drift,
        step: step ?? saved.evidence[0]?.step,
        // A log cannot choose the words of a finding, but a report can, so the reader is told whose they are.
        summary: `According to the job's own report: ${saved.summary || title}`,
        count: Math.ceil(saved.count / saved.jobs.length),
        fingerprint: asFingerprint(saved.fingerprint),
        location: location && locator.locate([location], ['.']),
        failures: saved.failures?.map((each) => ({
            ...each,
            location: each.location && locator.locate([each.location], ['.']),
        })),
        evidence: saved.evidence.map((evidence) => reopenEvidence(evidence, url)),
    };
}
/** It becomes an output, which a workflow may put in a shell command. */
function asFingerprint(text) {
    return isFingerprint(text) ? text : fingerprintOf([text]);
}
function reopenEvidence(evidence, url) {
    const { source, line, column, startLine, endLine, step } = evidence;
    const lines = evidence.text.split('\n');
    // The key line is allowed to be the longest. Taking the longest for it cuts nothing that was not cut before.
    const keyIndex = lines.reduce((best, text, index) => (text.length > (lines[best]?.length ?? 0) ? index : best), 0);
    return { source, line, column, startLine, endLine, step, url, lines, keyIndex };
}

;// CONCATENATED MODULE: ./src/analysis/saved/merge.ts

/**
 * Joins the diagnosis of a job's logs with the findings of its saved reports. The surest verdict leads, and a report
 * wins a tie, since it saw files that the job did not upload.
 */
function mergeFindings(own, saved) {
    const [leading = [], ...others] = [...saved, own.findings].sort((a, b) => (0,diagnosis_finding/* certaintyOfVerdict */.EH)(b) - (0,diagnosis_finding/* certaintyOfVerdict */.EH)(a));
    const findings = [...leading];
    const seen = new Set(leading.map(({ fingerprint }) => fingerprint));
    const namedCauses = new Set(leading.filter(isCause).map(({ cause }) => cause));
    for (const finding of others.flat()) {
        // Both describe one job, so a second cause is likely to be the first in other words, unless it is sure and new.
        const isRetold = isCause(finding) && (finding.confidence !== 'high' || namedCauses.has(finding.cause));
        if (!isRetold && !seen.has(finding.fingerprint))
            findings.push(finding);
        seen.add(finding.fingerprint);
    }
    const outcome = findings.some(isCause) ? 'failed' : own.outcome;
    return { outcome, findings: findings.map((finding) => completedBy(own, finding)) };
}
/** A report has no frames, and often had no baseline. A tie holds only for the cause that it was found for. */
function completedBy(own, finding) {
    if (!isCause(finding) || finding.involved)
        return finding;
    const causes = own.findings.filter(isCause);
    const same = causes.find(({ fingerprint }) => fingerprint === finding.fingerprint);
    const untied = causes[0]?.drift?.map((each) => ({ ...each, tie: undefined }));
    return { ...finding, involved: same?.involved, drift: finding.drift ?? same?.drift ?? untied };
}
function isCause({ role }) {
    return role === 'cause';
}

;// CONCATENATED MODULE: ./src/analysis/analyse.ts


















/** From inputs to a report. Bad input never throws: it becomes a warning, and the rest is still analysed. */
async function analyse(request, reader = new InputReader()) {
    for (const job of request.jobs) {
        if (job.baseline?.length)
            reader.compare(inputsOf(job), job.baseline);
        if (job.outcome === 'failed')
            reader.markFailed(inputsOf(job));
    }
    const [readings, locatorFor, turns] = [
        new JobReadings(request, reader),
        locatorsOf(request),
        new Turns(reader.atOnce),
    ];
    const diagnosed = await Promise.all(request.jobs.map((job) => turns.take(() => diagnoseJob(job, readings, locatorFor, request.renumber))));
    const read = await readings.finish();
    const saved = read.flatMap(([input, { reports }]) => reports.map((each) => attribute(each, input, request)));
    const accounts = saved.flatMap((attribution) => attribution.accounts);
    const locator = await locatorFor(accounts.flatMap(({ findings }) => findings.flatMap(({ location }) => location ?? [])));
    const gatesFollow = diagnosed.some((each) => each.diagnosis.outcome === 'failed' && !each.asGate);
    const jobs = diagnosed.map(({ job, ...own }) => {
        const reported = accounts
            .filter((account) => account.job === job)
            .map((account) => account.findings.map((finding) => reopenFinding(finding, account.url, locator)));
        const diagnosis = gatesFollow && own.asGate ? own.asGate : mergeFindings(own.diagnosis, reported);
        return { id: job.id, name: job.name, url: job.url, diagnosis: withGuidance(diagnosis, reader.config) };
    });
    const remains = read.map(([, each]) => each);
    const problems = [request, ...remains, ...saved].flatMap((source) => source.problems ?? []);
    const droppedWithErrors = (0,lists/* sum */.cz)(remains.map(({ dropped }) => dropped.withErrors));
    const report = buildReport({
        run: request.run,
        jobs,
        warnings: [
            ...(0,config_config/* warningsOf */.nZ)(reader.config),
            ...problems.map(({ message }) => message),
            ...remains.flatMap(({ warnings }) => warnings),
            ...(droppedWithErrors > 0 ? [droppedWarning(droppedWithErrors)] : []),
        ],
        partial: problems.some(({ leftUnread }) => leftUnread),
        findSecrets: reader.config.findSecrets,
    });
    const jobFindingsOf = ({ role, fingerprint }) => jobs
        .flatMap(({ diagnosis }) => diagnosis.findings)
        .filter((each) => each.role === role && each.fingerprint === fingerprint);
    const filesRead = (0,lists/* sum */.cz)(remains.map(({ logCount, dropped }) => logCount + dropped.all)) + saved.length;
    return { report, filesRead, jobFindingsOf };
}
async function diagnoseJob(job, readings, locatorFor, renumber) {
    const taken = await readings.take(job);
    const ownReading = job.log && taken.get(job.log);
    const substitutes = job.inPlaceOfLog && ownReading?.logs.size === 0 ? [job.inPlaceOfLog] : [];
    const all = new Map([...taken, ...(await readings.read(substitutes))]);
    const logs = [...inputsOf(job), ...substitutes].flatMap((input) => logsIn(input, all.get(input), job));
    const hasFailed = logs.some(({ saysFailed }) => saysFailed);
    const locator = await locatorFor(printedIn(logs), hasFailed);
    const diagnosis = await renumbered(diagnoseApart(logs, job.outcome ?? 'unknown', locator), logs, renumber);
    const ownLog = logs.find(({ isOwnLog }) => isOwnLog);
    return {
        job,
        diagnosis: withGap(diagnosis, ownReading && gapIn(ownReading)),
        asGate: ownLog && asGate(ownLog, job.followsFailure ?? false),
    };
}
function logsIn(input, reading, job) {
    const isOwnLog = input === job.log;
    const facts = { isOwnLog, url: input.url, reportedSteps: isOwnLog ? (job.steps ?? []) : [] };
    return Array.from(reading?.logs ?? [], (log) => ({ ...log, ...facts }));
}
function droppedWarning(files) {
    return `The findings limit was reached, so the errors of ${(0,prose/* counted */.hS)(files, 'file')}, the least severe, were left out.`;
}

;// CONCATENATED MODULE: ./src/report/jobs.ts
/** Files given on the command line are one job, with no name worth showing. */
const LOCAL_JOB = 'local';
/** GitHub shows a leg of a matrix as `name (matrix, values)`. */
const MATRIX_VALUES = / \((.*)\)$/;
function jobsOf(finding, report) {
    return report.jobs.filter((job) => finding.jobs.includes(job.id));
}
function unexplainedJobs(report) {
    // A gate job has no cause of its own, only the consequence of another job's.
    const explaining = report.findings.filter(({ role, cause }) => role === 'cause' || (role === 'consequence' && cause === 'job.upstream'));
    const explained = new Set(explaining.flatMap(({ jobs }) => jobs));
    return report.jobs.filter((job) => job.outcome === 'failed' && !explained.has(job.id));
}
function withoutMatrixValues(jobName) {
    return jobName.replace(MATRIX_VALUES, '');
}
function matrixValuesIn(jobName) {
    return MATRIX_VALUES.exec(jobName)?.[1]?.split(', ') ?? [];
}

// EXTERNAL MODULE: ./node_modules/@actions/http-client/lib/index.js + 1 modules
var lib = __webpack_require__(4942);
;// CONCATENATED MODULE: ./src/github/download.ts



/** Octokit would follow the redirect and hold the whole file in memory. */
const UNFOLLOWED = { request: { redirect: 'manual' } };
/** As long as GitHub gives its own requests. */
const STALL_TIMEOUT_MS = 10_000;
/** Streams a log or an artifact from the storage that the API redirects to. A broken download carries on unseen. */
async function* download(client, name, request) {
    let delivered = 0;
    for (let failures = 1;; failures++) {
        let lastProgressAt = Date.now();
        try {
            client.retrier.throwIfAbandoned('storage');
            let received = 0;
            // A signed URL lasts a minute, so every attempt asks for its own.
            for await (const chunk of readStorage(await signedUrlOf(client, request), name)) {
                received += chunk.length;
                if (received > delivered) {
                    yield chunk.subarray(chunk.length - (received - delivered));
                    delivered = received;
                }
                lastProgressAt = Date.now();
            }
            return;
        }
        catch (error) {
            await client.retrier.pauseOrThrow(error, failures, lastProgressAt);
        }
    }
}
async function signedUrlOf(client, request) {
    try {
        const { headers } = await client.callOnce('actions: read', (octokit) => request(octokit, UNFOLLOWED));
        if (headers.location === undefined)
            throw new GitHubError('GitHub did not say where it is stored');
        return headers.location;
    }
    catch (error) {
        throw (error instanceof GitHubError ? missing(error.status) : undefined) ?? error;
    }
}
function missing(status) {
    if (status === 410)
        return new GitHubError('it has expired', { status, isMissing: true });
    if (status !== 404)
        return undefined;
    // The log of a job that has just finished is missing for some seconds.
    return new GitHubError('GitHub does not have it (404)', { status, isMissing: true, transient: true });
}
async function* readStorage(signedUrl, name) {
    // This client never sees the token, and picks the proxy for the storage host rather than for the API's.
    const storage = new lib/* HttpClient */.Qq('faultmark', [], { socketTimeout: STALL_TIMEOUT_MS });
    try {
        const { message: response } = await storage.get(signedUrl);
        const status = response.statusCode;
        if (status !== 200) {
            const refusal = `GitHub's storage answered ${String(status)}`;
            throw missing(status) ?? new GitHubError(refusal, { status, host: 'storage', transient: true });
        }
        // An artifact can be one bare file, which may be a page.
        if (isWebPage(response.headers) && !/\.html?$/i.test(name))
            throw notFromGitHub('storage');
        response.once('timeout', () => response.destroy());
        yield* response;
    }
    catch (error) {
        if (error instanceof GitHubError)
            throw error;
        // Only the code is repeated: the message can quote the signed URL.
        const code = (0,errors/* codeOf */.$)(error) || 'no reply';
        throw new GitHubError(`the download broke off (${code})`, { host: 'storage', transient: true });
    }
    finally {
        storage.dispose();
    }
}

;// CONCATENATED MODULE: ./src/github/jobs.ts



const STATE_BY_CONCLUSION = {
    success: 'passed',
    skipped: 'skipped',
    failure: 'failed',
    timed_out: 'failed',
    cancelled: 'cancelled',
};
/** Lists one attempt or all. By default it is the latest, which after a partial re-run includes the jobs that were not run again. */
async function listJobs(client, runId, attempts = 'latest') {
    const jobs = await client.call('actions: read', (octokit) => octokit.paginate(octokit.rest.actions.listJobsForWorkflowRun, {
        ...client.repository,
        ...client_FULL_PAGES,
        run_id: runId,
        filter: attempts === 'latest' ? 'latest' : 'all',
    }));
    // A server that lists no labels leaves no way to tell a check from a job that never got a runner.
    const canTell = jobs.some((job) => 'labels' in job);
    return jobs
        .filter((job) => !canTell || isJob(job))
        .filter((job) => typeof attempts !== 'number' || job.run_attempt === attempts)
        .map((job) => ({
        id: job.id,
        checkRunId: Number(job.check_run_url.split('/').at(-1)),
        name: job.name,
        state: stateOf(job),
        attempt: job.run_attempt,
        url: job.html_url ?? undefined,
        runnerName: job.runner_name ?? undefined,
        startedAt: job.started_at ? Date.parse(job.started_at) : undefined,
        completedAt: job.completed_at ? Date.parse(job.completed_at) : undefined,
        steps: stepsOf(job),
    }));
}
/** The run and the attempt that a job belongs to. */
async function fetchJobPlace(client, id) {
    const { data } = await client.call('actions: read', (octokit) => octokit.rest.actions.getJobForWorkflowRun({ ...client.repository, job_id: id }));
    return { runId: data.run_id, attempt: data.run_attempt };
}
function logOf(client, job) {
    const name = `${job.name}.log`;
    return {
        name,
        url: job.url,
        open: () => download(client, name, (octokit, options) => octokit.rest.actions.downloadJobLogsForWorkflowRun({ ...client.repository, ...options, job_id: job.id })),
    };
}
/** The name that the legs of its matrix share, if it is one. */
function matrixOf({ name }) {
    const shared = withoutMatrixValues(name);
    return shared === name ? undefined : shared;
}
/**
 * Checks that were made through the API, this action's own included, are listed among the jobs. They have no trace
 * of a runner, while even a job that never got one has the labels that it asked for.
 */
function isJob(job) {
    const { labels, steps, runner_id, runner_name, runner_group_name, conclusion } = job;
    return (conclusion === 'skipped' || [labels?.length, steps?.length, runner_id, runner_name, runner_group_name].some(Boolean));
}
function stateOf({ status, conclusion }) {
    if (status === 'completed')
        return STATE_BY_CONCLUSION[conclusion ?? ''] ?? 'unknown';
    return status === 'in_progress' ? 'running' : 'waiting';
}
function stepsOf(job) {
    return (job.steps ?? []).flatMap(({ number, name, conclusion, started_at, completed_at }) => {
        if (conclusion === 'skipped' || !started_at || !completed_at)
            return [];
        const failed = conclusion === 'failure';
        return [{ number, name, failed, startedAt: Date.parse(started_at), completedAt: Date.parse(completed_at) }];
    });
}

;// CONCATENATED MODULE: ./src/github/failure-notices.ts


const AT_ONCE = 4;
/** Each job costs a request, so a search ends when this many have shown nothing. */
const MAX_MISSES = 8;
/** Jobs that are cancelled together end within about this time of the next. */
const TOGETHER_MS = 60_000;
/** Failures that GitHub can show as a cancellation, although nobody asked for one. */
const UNASKED_END = /exceeded the maximum execution time|was not acquired by Runner|lost communication with the server/;
/**
 * GitHub's account of jobs that timed out, lost their runner or never got one. It is only in their check annotations,
 * and is all that tells a timeout from a cancellation.
 */
class FailureNotices {
    client;
    notices = new Map();
    missesWithoutLog = 0;
    constructor(client) {
        this.client = client;
    }
    /** Looks among the jobs that ended with no failed step. What it has found is kept even if it throws. */
    async search(jobs) {
        const failed = jobs.filter((job) => job.state === 'failed' && !job.steps.some((step) => step.failed));
        await this.searchInOrder(failed);
        await this.searchInOrder(oddestFirst(jobs.filter(({ state }) => state === 'cancelled')));
    }
    /** The job as failed, if it was cancelled although nobody asked. */
    corrected(job) {
        return UNASKED_END.test(this.notices.get(job.id) ?? '') ? { ...job, state: 'failed' } : job;
    }
    /** What the search found on a failed job. */
    found(job) {
        const notice = job.state === 'failed' && this.notices.get(job.id);
        return notice ? [inputOf(job, () => Promise.resolve(notice))] : [];
    }
    /** For a failed job whose log turns out to be missing: it may have lost its runner in mid-step. */
    inPlaceOfLog(job) {
        if (this.notices.has(job.id))
            return undefined;
        return inputOf(job, async () => {
            if (this.missesWithoutLog >= MAX_MISSES)
                return '';
            // Counted first, so that a refusal is a miss too.
            this.missesWithoutLog++;
            const notice = await this.fetch(job);
            if (UNASKED_END.test(notice))
                this.missesWithoutLog--;
            return notice;
        });
    }
    async searchInOrder(jobs) {
        for (let start = 0, misses = 0; start < jobs.length && misses < MAX_MISSES; start += AT_ONCE) {
            const notices = await Promise.all(jobs.slice(start, start + AT_ONCE).map((job) => this.fetch(job)));
            misses += notices.filter((notice) => !UNASKED_END.test(notice)).length;
        }
    }
    /** Gives the failure annotations as the runner would have logged them, so that the same rules read both. */
    async fetch(job) {
        const annotations = await this.client.call('checks: read', (octokit) => octokit.paginate(octokit.rest.checks.listAnnotations, {
            ...this.client.repository,
            ...client_FULL_PAGES,
            check_run_id: job.checkRunId ?? job.id,
        }));
        const notice = annotations
            .flatMap(({ annotation_level: level, message }) => level === 'failure' && message ? `##[error]${message}\n` : [])
            .join('');
        this.notices.set(job.id, notice);
        return notice;
    }
}
function inputOf(job, notice) {
    async function* open() {
        yield Buffer.from(await notice());
    }
    return { name: `${job.name} annotations`, url: job.url, open, discovered: true };
}
/**
 * Fail-fast or a person cancels many jobs at one time, while a timeout ends a job on its own, or ends the one that
 * had run longest and so sets off fail-fast. Each batch is therefore sampled in turn, the smallest first.
 */
function oddestFirst(cancelled) {
    const endOf = (job) => job?.completedAt ?? 0;
    const lengthOf = (job) => endOf(job) - (job.startedAt ?? 0);
    const batches = [];
    for (const job of cancelled.toSorted((a, b) => endOf(a) - endOf(b))) {
        const batch = batches.findLast(([first = job]) => matrixOf(first) === matrixOf(job));
        if (batch && endOf(job) - endOf(batch.at(-1)) <= TOGETHER_MS)
            batch.push(job);
        else
            batches.push([job]);
    }
    return batches
        .flatMap((batch) => {
        const longestFirst = batch.toSorted((a, b) => lengthOf(b) - lengthOf(a));
        const inOrder = new Set([...longestFirst.slice(0, 1), ...batch.slice(0, 1), ...longestFirst]);
        return [...inOrder].map((job, turn) => ({ job, turn, size: batch.length }));
    })
        .sort((a, b) => a.turn - b.turn || a.size - b.size || lengthOf(b.job) - lengthOf(a.job))
        .map(({ job }) => job);
}

;// CONCATENATED MODULE: ./src/github/repository-files.ts

/** Lists the files of a commit in one request, with no checkout. GitHub stops the list at 100,000 entries. */
async function listRepositoryFiles(client, sha) {
    const { data } = await client.call('contents: read', (octokit) => octokit.rest.git.getTree({ ...client.repository, tree_sha: sha, recursive: 'true' }));
    return data.tree.filter((entry) => entry.type === 'blob').map((entry) => entry.path);
}
/** A file of a commit, or without one of the default branch. Undefined when there is no such file. */
async function fetchRepositoryFile(client, path, sha) {
    const reply = await unlessNotFound(client.call('contents: read', (octokit) => octokit.rest.repos.getContent({ ...client.repository, path, ref: sha })));
    if (!reply)
        return undefined;
    const { data } = reply;
    if (Array.isArray(data) || data.type !== 'file')
        throw new GitHubError('it is not a file');
    // Past 1 MB, GitHub leaves the content out.
    if (data.encoding !== 'base64')
        throw new GitHubError('it is too large');
    return Buffer.from(data.content, 'base64');
}

;// CONCATENATED MODULE: ./src/history/compared-jobs.ts

/** The budget would not reach far into any job's past if a whole matrix shared it. */
const MAX_JOBS_WITH_LOGS = 5;
/** `peers` are the jobs of its own run. */
function comparedJobsOf(job, peers, survey) {
    const isUnique = !peers.some(({ id, name }) => id !== job.id && name === job.name);
    const isSameJob = ({ name }) => isUnique && name === job.name;
    const attempts = survey.attempts.filter(isSameJob);
    const base = survey.base.filter(isSameJob);
    const matrix = matrixOf(job);
    const siblings = peers.filter((peer) => matrix !== undefined && matrixOf(peer) === matrix);
    const hasPassed = ({ state }) => state === 'passed';
    const lastPass = [...attempts, ...survey.ownBranch.filter(isSameJob), ...base].find(hasPassed);
    return { attempts, base, lastPass, green: lastPass ?? siblings.find(hasPassed) };
}
function failuresAmong({ base }) {
    return base.filter(({ state }) => state === 'failed');
}
/** Every job's baseline, then every job's latest failure, and so on back. */
function logsByWorth(all) {
    return all
        .slice(0, MAX_JOBS_WITH_LOGS)
        .flatMap((each) => [each.green, ...failuresAmong(each)].flatMap((job, rank) => (job ? { job, rank } : [])))
        .sort((a, b) => a.rank - b.rank)
        .map(({ job }) => job);
}

;// CONCATENATED MODULE: ./src/history/label.ts
// Decides labels from what has been fetched. docs/history.md states these rules in prose.


const MIN_RUNS_FOR_NEW = 3;
/** Once is a breakage and its fix. */
const MIN_RECOVERIES_FOR_FLAKY = 2;
/** Labels a cause only if all its jobs agree: what is flaky in one leg and now fails in all is a regression. */
function historyOf(cause, jobs, window) {
    const labellings = jobs.map((job) => ({ job, labelling: labellingOf(cause, job) }));
    const first = labellings.find(({ labelling }) => labelling)?.labelling;
    if (!first)
        return undefined;
    // A broken base branch can fail more legs than there are requests to read their logs with.
    const isExcused = ({ base: [latest] }) => first.label === 'base-failing' && latest?.passed === false && !latest.findings;
    if (!labellings.every(({ job, labelling }) => (labelling ? labelling.label === first.label : isExcused(job))))
        return undefined;
    const runs = first.shownBy.map(({ run }) => run);
    return {
        label: first.label,
        runs: (0,lists/* distinctBy */.ey)(runs, ({ id }) => id),
        ...(first.isFromBase && window && { base: window }),
    };
}
/** Of a cause that is `base-failing`. A failure whose log was not read is taken for the same, as the job did fail. */
function breakageOf(cause, { base }) {
    const before = base.findIndex((result) => result.passed || (result.findings && !failedOf(cause, result)));
    const [firstFailure, lastPass] = [base[before - 1], base.find(({ passed }) => passed)];
    return firstFailure && lastPass && { firstFailure, lastPass };
}
function labellingOf(cause, job) {
    const passes = job.attempts.filter(({ passed }) => passed);
    if (passes.length > 0)
        return mayBeFlaky(cause) ? { label: 'flaky', shownBy: passes, isFromBase: false } : undefined;
    const same = isGeneric(cause) ? [] : job.base.filter((result) => failedOf(cause, result));
    // A flake that survives a re-run is more likely a regression that looks like one.
    if (mayBeFlaky(cause) && job.attempts.length === 0 && comesAndGoes(same, job.base)) {
        return { label: 'flaky', shownBy: same, isFromBase: true };
    }
    if (same.length > 0 && same[0] === job.base[0])
        return { label: 'base-failing', shownBy: same, isFromBase: true };
    const without = resultsWithout(cause, job);
    return without && { label: 'new', shownBy: without, isFromBase: true };
}
/** A test that fails only now is the change's own, whatever fails beside it. */
function failedOf(cause, { findings = [] }) {
    return findings.some((earlier) => earlier.role === 'cause' &&
        earlier.fingerprint === cause.fingerprint &&
        !isGeneric(earlier) &&
        (cause.tests ?? []).every((test) => earlier.tests?.includes(test)));
}
function comesAndGoes(failures, results) {
    const isBrokenNow = results.slice(0, 2).every(({ passed }) => !passed);
    const recoveries = failures.flatMap((failure) => {
        const next = results[results.indexOf(failure) - 1];
        return next?.passed ? { onSameCommit: next.run.id === failure.run.id } : [];
    });
    return (!isBrokenNow &&
        (recoveries.length >= MIN_RECOVERIES_FOR_FLAKY || recoveries.some(({ onSameCommit }) => onSameCommit)));
}
/** The results that would have shown the cause and did not, if they are enough and no other leaves a doubt. */
function resultsWithout(cause, { base, logFindings, failedSteps }) {
    // GitHub lists most such jobs as cancelled, so the results leave out the very ones that would show it.
    if (cause.cause.startsWith('runner.'))
        return undefined;
    // What took an artifact to find would be missed in an earlier log, even if it had happened there.
    const isComparable = !isGeneric(cause) && logFindings.some(({ fingerprint }) => fingerprint === cause.fingerprint);
    const isClear = ({ passed, findings }) => passed || (isComparable && findings !== undefined && !findings.some((earlier) => resembles(earlier, cause)));
    if (!base.every(isClear))
        return undefined;
    const gotAsFar = base.filter(({ passed, steps }) => passed || failedSteps.every((step) => steps.includes(step)));
    const isEnough = new Set(gotAsFar.map(({ run }) => run.id)).size >= MIN_RUNS_FOR_NEW;
    return isEnough && gotAsFar[0] === base[0] ? gotAsFar : undefined;
}
function resembles(earlier, cause) {
    return earlier.fingerprint === cause.fingerprint || (earlier.tests ?? []).some((test) => cause.tests?.includes(test));
}

;// CONCATENATED MODULE: ./src/history/past.ts



/** Brings the past to bear on the present run: as baselines before it is read, and as labels afterwards. */
class Past {
    fetched;
    reader;
    constructor(fetched, reader) {
        this.fetched = fetched;
        this.reader = reader;
    }
    /** The job's earlier failures get the same baseline as `inputs`, so that their findings can be compared. */
    applyBaseline(job, inputs) {
        const { compared, logs } = this.fetched;
        const own = compared.get(String(job.id));
        const baseline = own?.green && logs.get(own.green);
        if (!baseline)
            return;
        const earlier = failuresAmong(own).flatMap((failure) => logs.get(failure) ?? []);
        this.reader.compare([...inputs, ...earlier], [baseline], { isSameJob: own.green === own.lastPass });
    }
    /** `jobs` are those from which the report was made, at `commit`. */
    async recall(jobs, commit) {
        const histories = new Map();
        for (const job of jobs)
            histories.set(job.id, await this.historyOfJob(job));
        return (cause) => {
            const ofItsJobs = cause.jobs.flatMap((id) => histories.get(id) ?? []);
            const history = historyOf(cause, ofItsJobs, this.fetched.window);
            const breakages = history?.label === 'base-failing' ? ofItsJobs.map((job) => breakageOf(cause, job)) : [];
            const passes = cause.jobs.map((id) => this.fetched.compared.get(id)?.lastPass);
            const [pass] = passes.every((each) => each?.commit === commit) ? passes : [];
            return { history, breakage: breakages.find(Boolean), passOnSameCommit: pass && runOf(pass) };
        };
    }
    async historyOfJob({ id, log, steps = [] }) {
        const { attempts = [], base = [] } = this.fetched.compared.get(id) ?? {};
        const isComparable = base.some((job) => job.state === 'failed' && this.fetched.logs.has(job));
        return {
            failedSteps: steps.filter(({ failed }) => failed).map(({ name }) => name),
            logFindings: (isComparable ? await this.findingsIn(log, steps) : undefined) ?? [],
            attempts: await Promise.all(attempts.map((job) => this.resultOf(job))),
            base: await Promise.all(base.map((job) => this.resultOf(job))),
        };
    }
    async resultOf(job) {
        const passed = job.state === 'passed';
        return {
            run: runOf(job),
            commit: job.commit,
            passed,
            steps: job.steps.map(({ name }) => name),
            findings: passed ? undefined : await this.findingsIn(this.fetched.logs.get(job), job.steps),
        };
    }
    /** The first jobs' logs were read ahead, and only those jobs have earlier logs to be compared with. */
    async findingsIn(log, steps) {
        if (!log)
            return undefined;
        const job = { id: log.name, name: log.name, outcome: 'failed', log, steps, inputs: [] };
        const { report, filesRead } = await analyse({ jobs: [job] }, this.reader);
        return report.partial || filesRead === 0 ? undefined : report.findings;
    }
}
function runOf({ runId, attempt = 1, url, runUrl }) {
    return { id: runId, attempt, url: url ?? runUrl };
}

;// CONCATENATED MODULE: ./src/investigation/own-job.ts

/** Finds the action's own job among those of its run. No environment variable holds its id or its display name. */
function findOwnJob(jobs, hints) {
    const { checkRunId, runnerName, jobKey } = hints;
    if (checkRunId !== undefined)
        return jobs.find((job) => job.id === checkRunId || job.checkRunId === checkRunId);
    // Each hint narrows the field, unless it fits nobody. Runners can share a name, and a job can be renamed.
    const fits = [
        (job) => job.state === 'running',
        (job) => runnerName !== undefined && job.runnerName === runnerName,
        (job) => defaultKeyOf(job.name) === jobKey,
    ];
    let candidates = jobs.filter((job) => job.state === 'running' || job.state === 'waiting');
    for (const fit of fits) {
        if (candidates.some(fit))
            candidates = candidates.filter(fit);
    }
    return candidates.length === 1 ? candidates[0] : undefined;
}
/** A job with no `name` is shown as `key`, as `key (matrix, values)`, or in a reusable workflow as `caller / key`. */
function defaultKeyOf(displayName) {
    return withoutMatrixValues(displayName.replace(/^.* \/ /, ''));
}

;// CONCATENATED MODULE: ./src/investigation/scope.ts

/** The id of a job that GitHub's list does not show. */
const UNLISTED = 0;
const STATE_BY_STATUS = {
    success: 'passed',
    failure: 'failed',
    cancelled: 'cancelled',
};
/** `listed` is undefined when the run's jobs could not be listed. */
function decideScope(request, listed) {
    const { asker, run } = request;
    const isOwnRun = run.id === asker?.runId;
    const found = isOwnRun && listed ? findOwnJob(listed, asker) : undefined;
    const others = listed?.filter((job) => job !== found);
    const ownJob = asker && {
        ...(found ?? { id: UNLISTED, name: asker.jobKey, steps: [] }),
        state: STATE_BY_STATUS[asker.status],
    };
    const named = listed?.find(({ id }) => id === request.part?.jobId);
    if (listed && named) {
        const bystanders = listed.filter((job) => job !== named);
        return { kind: 'run', outcome: scope_outcomeOf([named]), jobs: [named], bystanders, ownJob };
    }
    const isLeg = isOwnRun && asker.matrixSize > 1;
    if (isOwnRun && ownJob && (ownJob.state === 'failed' || isLeg || others?.length === 0)) {
        const jobs = [ownJob];
        return { kind: isLeg ? 'matrix-leg' : 'job', outcome: scope_outcomeOf(jobs), jobs, bystanders: others ?? [], ownJob };
    }
    const jobs = others ?? [wholeRunAsJob(request)];
    // The jobs of a run that was cancelled or is still going can all look fine, because later ones are not listed yet.
    const ranItsCourse = isOwnRun ? asker.status !== 'cancelled' : isAccountedFor(run, jobs);
    const outcome = scope_outcomeOf(jobs);
    return {
        kind: 'run',
        outcome: outcome === 'passed' && !ranItsCourse ? 'unknown' : outcome,
        jobs,
        bystanders: [],
        ownJob,
    };
}
/** The jobs whose failure is to be explained, including a run of which nothing is known. */
function jobsToExplain({ jobs }) {
    return jobs.filter((job) => job.state === 'failed' || (job.state === 'unknown' && !isListed(job)));
}
function isListed(job) {
    return job.id !== UNLISTED;
}
/** A run can fail with no job to show for it, as when a later job's matrix or `runs-on` cannot be evaluated. */
function isAccountedFor({ conclusion, attempt }, jobs) {
    if (conclusion !== 'failure')
        return conclusion === 'success';
    return jobs.some((job) => job.state === 'ignored' || (job.attempt ?? 1) > attempt);
}
function scope_outcomeOf(jobs) {
    if (jobs.some((job) => job.state === 'failed'))
        return 'failed';
    const ran = jobs.filter((job) => job.state !== 'skipped' && job.state !== 'ignored');
    return ran.length > 0 && ran.every((job) => job.state === 'passed' || job.state === 'allowed') ? 'passed' : 'unknown';
}
/** Without the list of jobs, `paths` and artifacts can still be read as the run's. */
function wholeRunAsJob({ run }) {
    const state = run.conclusion === 'failure' ? 'failed' : 'unknown';
    return { id: UNLISTED, name: run.workflow, url: run.url, state, steps: [] };
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(8815);
;// CONCATENATED MODULE: ./src/investigation/workflow-file.ts
// What only the workflow file tells: where a job or step is written, which job may fail, and a script's folder.




const EXPRESSION = /\$\{\{.*?\}\}/;
const MAX_BYTES = 256 * 1024;
class WorkflowFile {
    jobs;
    constructor(jobs = []) {
        this.jobs = jobs;
    }
    /** A matrix adds its values to a job's name, and a called workflow its own job's. */
    job(shown) {
        const [caller = shown] = shown.split(' / ');
        const spellings = [shown, caller].flatMap((name) => [name, withoutMatrixValues(name)]);
        return bestFor(spellings, this.jobs);
    }
    /** Of steps with one name, it is told by its place among them. */
    reported({ name, steps = [] }, step) {
        const namesakes = this.job(name)?.steps.filter((each) => each.name === step.name) ?? [];
        return namesakes[steps.filter((each) => each.name === step.name).indexOf(step)] ?? this.step(name, step.name);
    }
    /** A report may add a task to a step's name, or call the step by another line of its script. */
    step(job, shown) {
        const steps = this.job(job)?.steps ?? [];
        const [withoutTask = shown] = shown.split(' / ');
        const command = /^Run (.+)/.exec(withoutTask)?.[1];
        const running = steps.filter(({ script }) => command !== undefined && script.includes(command));
        return bestFor([shown, withoutTask], steps) ?? (running.length === 1 ? running[0] : undefined);
    }
}
/** The one whose name fits with the most fixed text. Of two that fit equally, neither. */
function bestFor(spellings, items) {
    const fixedLength = ({ name }) => name.split(EXPRESSION).join('').length;
    const [best, next] = items
        .filter(({ name }) => spellings.some((shown) => fits(shown, name)))
        .sort((a, b) => fixedLength(b) - fixedLength(a));
    return best && next && fixedLength(best) === fixedLength(next) ? undefined : best;
}
function fits(shown, name) {
    const [first = '', ...rest] = name.split(EXPRESSION);
    if (rest.length === 0 || !shown.startsWith(first))
        return shown === name;
    let from = first.length;
    for (const part of rest) {
        from = shown.indexOf(part, from);
        if (from < 0)
            return false;
        from += part.length;
    }
    return shown.endsWith(rest.at(-1) ?? '');
}
/** One that cannot be had declares nothing. It only refines the report, so that is no cause for a warning. */
async function fetchWorkflowFile(client, run) {
    const { workflowPath, headSha } = run;
    const content = workflowPath && (await unlessRefused(fetchRepositoryFile(client, workflowPath, headSha)));
    return content && content.length <= MAX_BYTES ? parseWorkflowFile(content.toString()) : new WorkflowFile();
}
function parseWorkflowFile(text) {
    const lineCounter = new dist/* LineCounter */.HN();
    const document = (0,dist/* parseDocument */.Tp)(text, { lineCounter, uniqueKeys: false });
    const linesOf = (first, last) => ({
        line: lineCounter.linePos(((0,dist/* isNode */.Ll)(first) ? first.range?.[0] : 0) ?? 0).line,
        lastLine: lineCounter.linePos((last.range?.[1] ?? 1) - 1).line,
    });
    const textAt = (map, ...path) => {
        const value = map.getIn(path);
        return typeof value === 'string' || typeof value === 'number' ? String(value) : undefined;
    };
    const defaultOf = (map) => textAt(map, 'defaults', 'run', 'working-directory');
    const stepOf = (step, job) => {
        const script = textAt(step, 'run')?.trim();
        const directory = textAt(step, 'working-directory') ?? defaultOf(job) ?? defaultOf(document) ?? '.';
        return {
            name: textAt(step, 'name') ?? `Run ${script?.split('\n', 1)[0] ?? textAt(step, 'uses') ?? ''}`,
            script: script ?? '',
            ...linesOf(step, step),
            directory: script === undefined || EXPRESSION.test(directory) ? undefined : directory,
        };
    };
    const jobOf = ({ key, value: job }) => {
        if (!(0,dist/* isMap */.jh)(job))
            return [];
        const listed = job.get('steps');
        const steps = (0,dist/* isSeq */.oP)(listed) ? listed.items.filter(dist/* isMap */.jh).map((step) => stepOf(step, job)) : [];
        const mayFail = job.get('continue-on-error') === true;
        return [{ name: textAt(job, 'name') ?? String(key), ...linesOf(key, job), mayFail, steps }];
    };
    const jobs = document.get('jobs');
    return new WorkflowFile((0,dist/* isMap */.jh)(jobs) ? jobs.items.flatMap(jobOf) : []);
}

;// CONCATENATED MODULE: ./src/investigation/find-scope.ts




/** The list of jobs can show one as running for some seconds after it has ended. */
const RELISTING_PAUSES_MS = [1000, 2000, 5000];
const MIN_JOB_MS = 10_000;
/** Decides which of the run's jobs are to be explained. The workflow's file is read only after a failure. */
async function findScope(request, sources) {
    const jobs = await findJobs(request, sources);
    const scope = decideScope(request, jobs);
    if (scope.outcome !== 'failed')
        return { scope, workflowFile: new WorkflowFile() };
    const workflowFile = await fetchWorkflowFile(sources.client, request.run);
    const declared = jobs?.map((job) => job.state === 'failed' && workflowFile.job(job.name)?.mayFail ? { ...job, state: 'allowed' } : job);
    return { scope: decideScope(request, declared), workflowFile };
}
/** Asks GitHub what became of the run's jobs. Undefined when they cannot be listed. */
async function findJobs(request, sources) {
    const { client, ignores, notices, problems } = sources;
    const attempt = request.part?.isSuperseded ? request.run.attempt : 'latest';
    const list = async (consequence) => {
        const jobs = await problems.tolerate(consequence, () => listJobs(client, request.run.id, attempt));
        return jobs?.map((job) => excused(job, request.run, ignores));
    };
    let listed = await list("The run's jobs could not be listed");
    for (const pauseMs of RELISTING_PAUSES_MS) {
        if (!mayLag(decideScope(request, listed), request))
            break;
        await (0,promises_.setTimeout)(pauseMs);
        const again = await list("The run's jobs could not be listed again");
        if (!again)
            break;
        listed = again;
    }
    const scope = decideScope(request, listed);
    if (scope.kind !== 'run' || !listed)
        return listed;
    await problems.tolerate('A job that timed out or lost its runner may go unexplained, as its annotations could not be read', () => notices.search(scope.jobs), { leftUnread: false });
    return listed.map((job) => notices.corrected(job));
}
function excused(job, run, ignores) {
    if (job.state !== 'failed' && job.state !== 'cancelled')
        return job;
    if (ignores.job?.(job.name))
        return { ...job, state: 'ignored' };
    // The conclusion may come from an event, and says nothing of an attempt that has begun since.
    return run.conclusion === 'success' && (job.attempt ?? 1) <= run.attempt ? { ...job, state: 'allowed' } : job;
}
/** Whether a job that is listed as unfinished may be over: its run is, or the job that asks may need it. */
function mayLag({ kind, jobs, ownJob }, { run, asker, local }) {
    const unfinished = kind === 'run' ? jobs.filter(({ state }) => state === 'running' || state === 'waiting') : [];
    if (run.id !== asker?.runId)
        return run.conclusion !== undefined && unfinished.length > 0;
    // A step with `paths` is mostly in a job that runs beside the others, and must not wait for them on every run.
    const isWellBefore = ({ startedAt = 0 }) => startedAt + MIN_JOB_MS < (ownJob?.startedAt ?? 0);
    return unfinished.some((job) => local.inputs.length === 0 || isWellBefore(job));
}

;// CONCATENATED MODULE: ./src/github/diffs.ts

const MAX_FILES_COMPARED = 300;
/** What a commit has changed since it parted from another. */
async function compareCommits(client, from, to) {
    const { data } = await client.call('contents: read', (octokit) => 
    // The page's size counts commits. The files all come with the first page.
    octokit.rest.repos.compareCommitsWithBasehead({ ...client.repository, basehead: `${from}...${to}`, per_page: 1 }));
    const { files, status } = data;
    return {
        files: files?.flatMap(changesIn) ?? [],
        isWhole: files ? files.length < MAX_FILES_COMPARED : status === 'identical',
        isAhead: status !== 'behind' && status !== 'diverged',
    };
}
/** One page of a pull request's files, from 1. It is whole if it is the last. */
async function listPullFiles(client, number, page) {
    const { data, headers } = await client.call('pull-requests: read', (octokit) => octokit.rest.pulls.listFiles({ ...client.repository, ...client_FULL_PAGES, pull_number: number, page }));
    return { files: data.flatMap(changesIn), isWhole: !headers.link?.includes('rel="next"') };
}
function changesIn({ filename: path, status, previous_filename: before, patch }) {
    if (status === 'renamed' && before !== undefined) {
        return [
            { path, action: 'adds', patch },
            { path: before, action: 'removes', patch: undefined },
        ];
    }
    const action = status === 'removed' ? 'removes' : status === 'added' || status === 'copied' ? 'adds' : 'edits';
    return [{ path, action, patch }];
}

// EXTERNAL MODULE: ./src/basics/hunks.ts
var hunks = __webpack_require__(5266);
;// CONCATENATED MODULE: ./src/investigation/line-maps.ts
// From a line's number in one version of a file to its number in an earlier one.

/** How many neighbours on each side can tell equal lines apart. */
const CONTEXT = 20;
/** By the patch from the earlier version to the later. A line that the patch added goes to the one above it. */
function byPatch(patch) {
    return (line) => {
        let [earlier, later] = [0, 0];
        for (const row of patch.split('\n')) {
            const above = (0,hunks/* linesAboveHunk */.x)(row);
            if (above) {
                if (above.later >= line)
                    break;
                ({ earlier, later } = above);
            }
            else if (later >= line)
                break;
            else {
                if (/^[- ]/.test(row))
                    earlier++;
                if (/^[+ ]/.test(row))
                    later++;
            }
        }
        return Math.max(1, earlier + line - later);
    };
}
/** By the two versions: the equal line whose neighbours agree best, and of those the nearest. */
function byText(earlierText, laterText) {
    const [earlier, later] = [earlierText.split('\n'), laterText.split('\n')];
    const agreement = (a, b, step) => {
        let count = 0;
        while (count < CONTEXT && earlier[a + step * (count + 1)] === later[b + step * (count + 1)])
            count++;
        return count;
    };
    return (line) => {
        const at = line - 1;
        const [best] = earlier
            .flatMap((text, index) => text === later[at] ? { index, score: agreement(index, at, 1) + agreement(index, at, -1) } : [])
            .sort((a, b) => b.score - a.score || Math.abs(a.index - at) - Math.abs(b.index - at));
        return best ? best.index + 1 : Math.min(line, earlier.length);
    };
}

;// CONCATENATED MODULE: ./src/investigation/head-lines.ts




/** Each comparison takes a request, and each file that none has a patch for takes two. */
const head_lines_MAX = { comparisons: 2, files: 3 };
/** Renumbers the lines of the files that the base has changed. What GitHub refuses leaves them as they are. */
function headLinesOf(run, pull, client) {
    if (run.event !== 'pull_request')
        return undefined;
    const comparisonWith = firstFew(head_lines_MAX.comparisons, (merge) => unlessRefused(compareCommits(client, run.headSha, merge)));
    const mapByText = firstFew(head_lines_MAX.files, async (merge, path) => {
        const merged = await unlessRefused(fetchRepositoryFile(client, path, merge));
        const own = merged && (await unlessRefused(fetchRepositoryFile(client, path, run.headSha)));
        return merged && own && byText(own.toString(), merged.toString());
    });
    return async ({ path, line }, checkout) => {
        // GitHub makes the merge anew when the base moves, so the one that the log names comes first.
        const merge = checkout ? checkout.merge : (run.mergeSha ?? pull?.mergeSha);
        if (merge === undefined || merge === run.headSha)
            return line;
        const comparison = await comparisonWith(merge, '');
        const file = comparison?.files.find((each) => each.path === path);
        if (file?.patch !== undefined)
            return byPatch(file.patch)(line);
        if (comparison?.isWhole && !file)
            return line;
        return (await mapByText(merge, path))?.(line) ?? line;
    };
}
/** Asks once for each of the first few commits and paths, and knows nothing of the rest. */
function firstFew(max, ask) {
    const answers = new Map();
    return async (commit, path) => {
        const key = `${commit}:${path}`;
        if (!answers.has(key) && answers.size < max)
            answers.set(key, ask(commit, path));
        return answers.get(key);
    };
}

;// CONCATENATED MODULE: ./src/github/artifacts.ts


/** Lists the artifacts that a run had made by `until`. A name can repeat across attempts, and the newest counts. */
async function listArtifacts(client, runId, until = Infinity) {
    const listed = await client.call('actions: read', (octokit) => octokit.paginate(octokit.rest.actions.listWorkflowRunArtifacts, {
        ...client.repository,
        ...client_FULL_PAGES,
        run_id: runId,
    }));
    const oldestFirst = listed
        .map(({ id, name, created_at }) => ({ id, name, createdAt: created_at ? Date.parse(created_at) : undefined }))
        .filter(({ createdAt = 0 }) => createdAt <= until)
        // Ids are not in order of time.
        .sort((a, b) => (a.createdAt ?? 0) - (b.createdAt ?? 0));
    return [...new Map(oldestFirst.map((artifact) => [artifact.name, artifact])).values()];
}
function contentOf(client, run, artifact) {
    return {
        name: artifact.name,
        url: `${run.url}/artifacts/${artifact.id}`,
        open: () => download(client, artifact.name, (octokit, options) => octokit.rest.actions.downloadArtifact({
            ...client.repository,
            ...options,
            artifact_id: artifact.id,
            // The only format there is, even for an artifact that was uploaded as a bare file.
            archive_format: 'zip',
        })),
    };
}

;// CONCATENATED MODULE: ./src/investigation/artifact-owners.ts

/** Times are whole seconds, and come from different clocks. */
const CLOCK_SLACK_MS = 2000;
/** Says what an artifact holds, and must not tie it to a job that happens to be called `test`. */
const KIND_OF_CONTENT = /test[-_ ]?(results?|reports?|logs?)/gi;
/**
 * The jobs that may have uploaded an artifact, which GitHub does not record: the one that says so, or else those that
 * were running at the time. `uploads` has the full list of artifact ids for each job that is known to give one.
 */
function possibleUploaders(artifact, jobs, attempt, uploads) {
    const claimants = jobs.filter((job) => uploads.get(job)?.includes(artifact.id));
    return claimants.length > 0 ? claimants : candidatesByTime(artifact, jobs, attempt).filter((job) => !uploads.has(job));
}
/** The candidates whose names fit the artifact's best. */
function bestNamed(artifact, candidates) {
    const words = artifact_owners_wordsOf(artifact.name.replace(KIND_OF_CONTENT, ' '));
    const fits = candidates.map((job) => nameFit(words, job.name));
    const best = Math.max(...fits);
    return candidates.filter((_, index) => fits[index] === best);
}
/** The last moment at which one of the jobs can have uploaded anything. */
function lastUploadTimeOf(jobs) {
    return Math.max(...jobs.map(({ completedAt = Infinity }) => completedAt)) + CLOCK_SLACK_MS;
}
function candidatesByTime({ createdAt }, jobs, attempt) {
    const ran = jobs.filter((job) => job.state !== 'skipped' && job.state !== 'waiting');
    if (createdAt === undefined)
        return ran;
    const started = ran.filter((job) => (job.startedAt ?? -Infinity) - CLOCK_SLACK_MS <= createdAt);
    const running = started.filter((job) => createdAt <= (job.completedAt ?? Infinity) + CLOCK_SLACK_MS);
    if (running.length > 0)
        return running;
    // In a re-run, an artifact that is older than a job is left over from an earlier attempt.
    return attempt > 1 ? started : ran;
}
/** A point for each shared word, and a half for a leg's matrix values in full: `logs-arm` is not `e2e (arm, gpu)`'s. */
function nameFit(artifactWords, jobName) {
    const shared = (0,lists/* distinct */.dM)(artifact_owners_wordsOf(jobName)).filter((word) => artifactWords.includes(word));
    const matrixValues = artifact_owners_wordsOf(/\(([^()]*)\)$/.exec(jobName)?.[1] ?? '');
    const namesTheLeg = matrixValues.length > 0 && ` ${artifactWords.join(' ')} `.includes(` ${matrixValues.join(' ')} `);
    return shared.length + (namesTheLeg ? 0.5 : 0);
}
function artifact_owners_wordsOf(name) {
    return name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

;// CONCATENATED MODULE: ./src/investigation/job-logs.ts

/** Jobs' logs. Some are read ahead of the analysis, because they say which artifacts are whose. */
class JobLogs {
    client;
    reader;
    /** The failed jobs' logs. */
    inputs;
    /** The ids of the artifacts that each job says it uploaded, if its log has been read to the end. */
    uploads = new Map();
    unread;
    constructor(failed, client, reader, past) {
        this.client = client;
        this.reader = reader;
        this.inputs = new Map(failed.map((job) => [job, logOf(client, job)]));
        for (const [job, log] of this.inputs)
            past.applyBaseline(job, [log]);
        reader.markFailed([...this.inputs.values()]);
        this.unread = this.affordable([...this.inputs]);
    }
    /** Reads on through the failed jobs' logs: all of them, or as many as can be held for the analysis. */
    async readAhead(which) {
        const work = async () => {
            while (which === 'all' || this.reader.hasRoom) {
                const [job, log] = this.unread.shift() ?? [];
                if (!job || !log)
                    return;
                this.noteUploads(job, await this.reader.readAhead(log));
            }
        };
        await Promise.all(Array.from({ length: this.reader.atOnce }, work));
    }
    /** For jobs that did not fail, whose logs are of no further use. */
    async findUploads(jobs) {
        const find = async (job) => {
            for (const reading of (await this.reader.read([logOf(this.client, job)])).values())
                this.noteUploads(job, reading);
        };
        await Promise.all(this.affordable(jobs).map(find));
    }
    /** When requests are short, some jobs with all their files say more than all the jobs with only their logs. */
    affordable(logs) {
        return logs.slice(0, Math.max(this.client.requestsLeft / 2, 0));
    }
    noteUploads(job, { logs, problems }) {
        const uploaded = [...logs].flatMap(({ outline }) => outline.uploadedArtifactIds);
        if (problems.length === 0)
            this.uploads.set(job, uploaded);
    }
}

;// CONCATENATED MODULE: ./src/investigation/sort-artifacts.ts


/** The logs of jobs that did not fail are read only to settle whose an artifact is. */
const MAX_RIVAL_LOGS = 30;
/** Ties artifacts to the failed jobs, so that what another job or an earlier attempt uploaded is not blamed. */
async function sortArtifacts(artifacts, hints) {
    const { scope, logs } = hints;
    const explained = jobsToExplain(scope);
    const isExplained = (job) => explained.includes(job);
    const contested = [...uploadersOf(artifacts, hints)]
        .map(([artifact, uploaders]) => bestNamed(artifact, uploaders))
        .filter((owners) => owners.some(isExplained));
    const rivals = new Set(contested.flat().filter((job) => job.state === 'passed' || job.state === 'cancelled'));
    await logs?.findUploads([...rivals].slice(0, MAX_RIVAL_LOGS));
    return [...uploadersOf(artifacts, hints)].map(([artifact, uploaders]) => ({
        artifact,
        owners: bestNamed(artifact, uploaders).filter(isExplained),
        mayBeOfFailedJob: uploaders.some(isExplained),
    }));
}
function uploadersOf(artifacts, { scope, attempt, listed, logs }) {
    // A log that names only artifacts unknown to this run is quoting some other log.
    const known = new Set(listed.map(({ id }) => id));
    const uploads = new Map([...(logs?.uploads ?? [])].filter(([, ids]) => ids.some((id) => known.has(id))));
    const jobs = [...scope.jobs, ...scope.bystanders];
    return new Map(artifacts.map((artifact) => [artifact, possibleUploaders(artifact, jobs, attempt, uploads)]));
}

;// CONCATENATED MODULE: ./src/investigation/material.ts





/** A report says whose it is, so it is worth reading even when the rest of its name suggests a job that passed. */
const MAY_HOLD_A_REPORT = /faultmark/i;
/** Decides what is read for each job. Of that, only the jobs' logs are downloaded here. */
async function gatherMaterial(request, scope, sources) {
    const { local } = request;
    const { client, reader, past, notices, problems } = sources;
    problems.all.push(...local.problems);
    const { ownJob } = scope;
    const explained = jobsToExplain(scope);
    // A job's own log cannot be had while it runs.
    const readsLogs = request.jobLogs && scope.kind === 'run';
    const logs = readsLogs ? new JobLogs(explained.filter(isListed), client, reader, past) : undefined;
    await logs?.readAhead('those held');
    // In run scope the local files are shared by all the failed jobs, so no one job's baseline fits them.
    if (scope.kind === 'job' && ownJob)
        past.applyBaseline(ownJob, local.inputs);
    const artifacts = await chooseArtifacts(request, scope, logs, sources);
    // With no failure to explain, local files are still worth reading for what the step's own job recovered from.
    const readsGreenJob = explained.length === 0 && ownJob?.state === 'passed' && local.inputs.length > 0;
    const readers = readsGreenJob ? [ownJob] : explained;
    const jobs = [...new Set([...scope.jobs, ...readers])]
        .filter((job) => !['skipped', 'allowed', 'ignored'].includes(job.state))
        .map((job) => ({
        id: String(job.id),
        name: job.name,
        url: job.url,
        outcome: job.state === 'failed' || job.state === 'passed' ? job.state : undefined,
        log: logs?.inputs.get(job),
        inPlaceOfLog: notices.inPlaceOfLog(job),
        followsFailure: explained.some((other) => other !== job && startedAfter(job, other)),
        steps: job.steps,
        inputs: [
            ...notices.found(job),
            ...artifacts.toRead.filter(({ owners }) => owners.includes(job)).map(({ input }) => input),
            ...(readers.includes(job) ? local.inputs : []),
        ],
    }));
    return { jobs, reportSources: artifacts.toRead.map(({ input }) => input), unreadArtifacts: artifacts.unread };
}
async function chooseArtifacts({ artifacts: isWanted, run, part }, scope, logs, { client, problems }) {
    const chosen = { toRead: [], unread: { filteredOut: [], unrelated: [] } };
    // Every leg of a matrix would download every other leg's artifacts.
    if (isWanted === 'none' || scope.kind === 'matrix-leg' || jobsToExplain(scope).length === 0)
        return chosen;
    const until = part?.isSuperseded ? lastUploadTimeOf([...scope.jobs, ...scope.bystanders]) : Infinity;
    const listed = (await problems.tolerate("The run's artifacts could not be listed", () => listArtifacts(client, run.id, until))) ??
        [];
    chosen.unread.filteredOut.push(...listed.map(({ name }) => name).filter((name) => !isWanted(name)));
    const wanted = listed.filter(({ name }) => isWanted(name));
    if (wanted.length > 0)
        await logs?.readAhead('all');
    const sorted = await sortArtifacts(wanted, { scope, attempt: run.attempt, listed, logs });
    for (const { artifact, owners, mayBeOfFailedJob } of sorted) {
        if (owners.length > 0 || (mayBeOfFailedJob && MAY_HOLD_A_REPORT.test(artifact.name))) {
            chosen.toRead.push({ input: contentOf(client, run, artifact), owners });
        }
        else {
            chosen.unread.unrelated.push(artifact.name);
        }
    }
    return chosen;
}
function startedAfter({ startedAt }, { completedAt }) {
    return startedAt !== undefined && completedAt !== undefined && startedAt >= completedAt;
}

;// CONCATENATED MODULE: ./src/origin/layout.ts

/** The files of a repository, as far as they are known. */
class Layout {
    files;
    byPattern = new Map();
    constructor(files) {
        this.files = new Set(files);
    }
    matching(pattern) {
        const paths = this.byPattern.get(pattern) ?? [...this.files].filter((path) => pattern.test(path));
        this.byPattern.set(pattern, paths);
        return paths;
    }
    /** The folder itself, or the nearest above it, that holds a file with one of the names. */
    nearestWith(names, folder) {
        return foldersUpFrom(folder).find((each) => names.some((name) => this.files.has(external_node_path_.posix.join(each, name))));
    }
}
/** From the folder itself to the root, which is `.`. */
function foldersUpFrom(folder) {
    const above = external_node_path_.posix.dirname(folder);
    return above === folder ? [folder] : [folder, ...foldersUpFrom(above)];
}
function isWithin(path, folder) {
    return folder === '.' || `${path}/`.startsWith(`${folder}/`);
}
/** The words of a command or a message, as paths from the root would be written. */
function pathsIn(text) {
    return new Set(text.split(/[\s`'"=:,;()]+/).map((word) => word.replace(/^\.\/|[./]$/g, '')));
}

;// CONCATENATED MODULE: ./src/report/drift.ts

// The wording of what has moved since a job last passed. As in a title, `backticks` mark names.
const TIE_CLAUSES = {
    'raised-inside': ', and the error is raised inside it',
    named: ', and the error names it',
};
const MAX_LISTED = 5;
function driftSentence(drift) {
    const { from, to, tie } = drift;
    const clause = tie ? TIE_CLAUSES[tie] : '';
    return `${whatMoved(drift)} went from ${shown(from)} to ${shown(to)} since this job last passed${clause}.`;
}
function pinAdvice(drift) {
    const pin = pinOf(drift);
    return pin === undefined
        ? 'A hosted image cannot be pinned, so have the job install the versions that it needs.'
        : `Pin ${pin} until the job works with ${shown(drift.to)}.`;
}
function driftToPin({ origin, drift = [] }) {
    return origin?.kind === 'environment' ? drift.find(({ tie }) => tie) : undefined;
}
/** Where a cause has an origin, that speaks of the tie, as it knows whether the change moved the version. */
function tieLine({ origin, drift = [] }) {
    const tied = origin ? undefined : drift.find(({ tie }) => tie);
    return tied ? (0,prose/* sentences */.hC)(driftSentence(tied), pinAdvice(tied)) : '';
}
/** What has moved besides the first tie, briefly. */
function otherDriftLine({ drift = [] }) {
    const isTied = drift[0]?.tie !== undefined;
    const entries = drift.slice(isTied ? 1 : 0).map(driftEntry);
    return entries.length > 0
        ? `${isTied ? 'Also moved' : 'Moved'} since the last pass: ${(0,prose/* listed */.KE)(entries, MAX_LISTED)}.`
        : '';
}
function driftEntry({ kind, name, from, to }) {
    return `${kind === 'runner-image' ? 'the runner image' : (0,prose/* code */.aY)(name)} from ${shown(from)} to ${shown(to)}`;
}
function whatMoved({ name, kind }) {
    return kind === 'runner-image' ? 'The runner image' : (0,prose/* code */.aY)(name);
}
function pinOf({ kind, name, from, to }) {
    switch (kind) {
        case 'runner-image': {
            const [label = ''] = from.split(' ');
            return to.startsWith(`${label} `) ? undefined : (0,prose/* code */.aY)(`runs-on: ${label.replace(/^(macos-\d+)-arm64$/, '$1')}`);
        }
        case 'python':
            return (0,prose/* code */.aY)(`${name}==${from}`);
        case 'action':
        case 'container':
        case 'npm':
        case 'go':
            return (0,prose/* code */.aY)(`${name}@${from}`);
        case 'cargo':
            return (0,prose/* code */.aY)(`${name} = "=${from}"`);
        case 'jvm':
            return (0,prose/* code */.aY)(`${name}:${from}`);
        case 'ruby':
            return (0,prose/* code */.aY)(`gem "${name}", "${from}"`);
        case 'apt':
            return (0,prose/* code */.aY)(`${name}=${from}`);
        case 'tool':
        case undefined:
            return `${(0,prose/* code */.aY)(name)} to ${shown(from)}`;
    }
}
/** A commit or a digest is shortened. Whatever does not look like a version is marked as a name, so that it stays text. */
function shown(version) {
    const hash = /^(?:[\da-f]{7}(?=[\da-f]{33}$)|sha256:[\da-f]{12}(?=[\da-f]{52}$))/.exec(version)?.[0];
    return hash === undefined && /^v?\d+(?:\.\d+)*$/.test(version) ? version : (0,prose/* code */.aY)(hash ?? version);
}

;// CONCATENATED MODULE: ./src/report/prominence.ts
// Which findings a reader is shown, and how much of each.



/** They are worth knowing of even when they failed nothing. */
const HEADLINE_CLASSES = ['auth.teardown-loop', 'k8s.failed-scheduling', 'tls.init-failure'];
const OF_THE_CODE = ['build.compile', 'build.lint', 'test.failure'];
function prominenceOf({ role, cause, custom, routine, tests }) {
    if (role === 'cause')
        return 'cause';
    if (custom === true || HEADLINE_CLASSES.includes(cause))
        return 'line';
    // A cluster is mostly dumped by a step that passes, and a flaky test lets its step pass.
    const isOfNote = role === 'recovered' && (cause.startsWith('k8s.') || tests !== undefined);
    return routine === true && !isOfNote && role !== 'consequence' ? 'hidden' : 'folded';
}
function shownAs(prominence, { findings }) {
    return findings.filter((finding) => prominenceOf(finding) === prominence);
}
/** Whether its title and failures say all that its summary and advice would. */
function speaksForItself({ role, cause, rule, custom, failures, location }) {
    const isReported = /\.(?:failure|error|problem)$/.test(rule) && failures !== undefined;
    const isPlacedCrash = rule.endsWith('.crash') && location !== undefined;
    return role === 'cause' && custom !== true && (isPlacedCrash || (isReported && OF_THE_CODE.includes(cause)));
}
/** Nothing, where the title and the excerpt say as much, or it only tells how the cause's id was found. */
function summaryToShow(finding) {
    const isOfNaming = isUnnamed(finding) && Object.values(diagnosis_finding/* HOW_NAMED */.L2).includes(finding.summary);
    return speaksForItself(finding) || isOfNaming ? '' : finding.summary;
}
/** Whether its title names what lies behind some tests, and so not the tests. */
function hidesTests({ cause, custom, tests }) {
    return tests !== undefined && (cause !== 'test.failure' || custom === true || tests.length > 1);
}
/** Nothing, where the advice would fit any failure of its kind or a command does what it says. */
function adviceToShow(finding) {
    const { role, advice, custom, commands = [] } = finding;
    if (custom === true || driftToPin(finding))
        return advice;
    if (role !== 'cause')
        return prominenceOf(finding) === 'line' ? advice : '';
    const isMoot = speaksForItself(finding) || (isUnnamed(finding) && advice === diagnosis_finding/* GENERAL_ADVICE */.kv);
    if (isMoot || commands.some(({ purpose }) => purpose === 'fix'))
        return '';
    // Whether a re-run will help depends on the other causes too, and is said above.
    const isSaid = finding.transient || finding.history !== undefined || finding.origin?.kind === 'change';
    return isSaid ? advice.replace(/^Re-run the \w+\. /, '') : advice;
}

;// CONCATENATED MODULE: ./src/report/origin.ts







const NO_ORIGIN = { kind: 'unknown', reason: 'Nothing shows whose failure it is.' };
const KIND_BY_LABEL = { new: 'change', 'base-failing': 'base', flaky: 'flaky' };
/** Its origin or, in a report from a release that gave none, what its label says. */
function originIn(cause) {
    return cause.origin ?? originOfLabel(cause);
}
/** Without evidence, nothing is said. */
function originToShow(cause) {
    const origin = originIn(cause);
    return origin.reason === NO_ORIGIN.reason ? undefined : origin;
}
/** `change` if any cause's is, else the kind that all share. */
function originOfAll(causes) {
    const kinds = (0,lists/* distinct */.dM)(causes.map((cause) => originIn(cause).kind));
    if (kinds.includes('change'))
        return 'change';
    return (kinds.length === 1 ? kinds[0] : undefined) ?? 'unknown';
}
/** What earlier runs show by themselves. */
function originOfLabel(cause) {
    const { history } = cause;
    // An outage is new too.
    if (!history || (history.label === 'new' && isSurelyTransient(cause)))
        return NO_ORIGIN;
    const { label, runs, base } = history;
    // Of the runs that do not show a failure, the latest is enough.
    const links = (label === 'new' ? runs.slice(0, 1) : runs).map((run) => base ? linkTo(run) : { text: `attempt ${run.attempt}`, url: run.url });
    return { kind: KIND_BY_LABEL[label], reason: `${groundsOf(history)}.`, links };
}
function linkTo({ id, url }) {
    return { text: `run ${id}`, url };
}
function groundsOf({ label, runs, base }) {
    if (!base)
        return 'Flaky: the same commit passed on another attempt';
    const branch = (0,prose/* code */.aY)(base.branch);
    const share = `${runs.length} of the last ${(0,prose/* counted */.hS)(base.runCount, 'run')}`;
    switch (label) {
        case 'new':
            return `New in this change: not seen in the last ${(0,prose/* counted */.hS)(base.runCount, 'run')} on ${branch}`;
        case 'base-failing':
            return `${base.isOwn ? 'Already failing before this run' : 'Also failing on the base branch'}: seen in ${share} on ${branch}, the latest included`;
        case 'flaky':
            return `Flaky: it comes and goes on ${branch}, in ${share}`;
    }
}
/** A label and an origin are cleaned like all else that enters a report. */
function withHistory(cause, history, clean) {
    if (!history)
        return cause;
    const { label, runs, base } = history;
    const cleaned = {
        label,
        runs: runs.map((run) => ({ ...run, url: clean.line(run.url) })),
        ...(base && { base: { ...base, branch: clean.name(base.branch) } }),
    };
    return { ...cause, history: cleaned };
}
function withOrigin(cause, { kind, reason, links = [] }, clean) {
    const origin = {
        kind,
        reason: cutTitle(clean.line(reason), MAX_PARAGRAPH),
        ...(links.length > 0 && { links: links.map(({ text, url }) => ({ text, url: clean.line(url) })) }),
    };
    const drift = driftToPin({ ...cause, origin });
    const advice = drift ? clean.prose((0,prose/* sentences */.hC)(pinAdvice(drift), adviceToShow(cause))) : cause.advice;
    return { ...cause, advice, origin };
}

;// CONCATENATED MODULE: ./src/origin/patches.ts


const PROSE_FILE = /\.(?:md|mdx|rst|adoc)$/i;
const MAX_FILES_NAMED = 2;
/** Every cause asks about the same patches. */
const changedWords = new WeakMap();
/** "This change edits `a` and `b`", to be followed by why that matters. */
function changeTo(files) {
    const [{ action } = { action: 'edits' }] = files;
    const names = files.map(({ path }) => (0,prose/* code */.aY)(path));
    return `This change ${files.every((file) => file.action === action) ? action : 'touches'} ${(0,prose/* listed */.KE)(names, MAX_FILES_NAMED)}`;
}
/** The lines that a patch adds, as the new version numbers them. What it only removes lies halfway between two. */
function changedLines(patch) {
    const lines = [];
    let next = 1;
    for (const row of patch.split('\n')) {
        const above = (0,hunks/* linesAboveHunk */.x)(row);
        if (above)
            next = above.later + 1;
        else if (row.startsWith(' '))
            next++;
        else if (row.startsWith('-') && lines.at(-1) !== next - 0.5)
            lines.push(next - 0.5);
        else if (row.startsWith('+')) {
            if (lines.at(-1) === next - 0.5)
                lines.pop();
            lines.push(next++);
        }
    }
    return lines;
}
/** Whether a line that the change adds or removes has a name. Documentation does not count. */
function changeMentions(file, name) {
    const words = changedWords.get(file) ?? new Words(changedText(file));
    changedWords.set(file, words);
    return words.includes(name);
}
function changedText({ path, patch = '' }) {
    return PROSE_FILE.test(path) ? '' : (patch.match(/(?<=^[+-]).*/gm)?.join('\n') ?? '');
}
/** A text in which whole words are looked up. Package indexes ignore case, and take `-` and `_` for the same. */
class Words {
    text;
    all;
    constructor(text) {
        this.text = text.toLowerCase().replaceAll('_', '-');
        this.all = new Set(this.text.match(/[a-z\d-]+/g));
    }
    includes(name) {
        for (const word of name.all)
            if (!this.all.has(word))
                return false;
        return name.all.size > 0 && this.text.includes(name.text);
    }
}

;// CONCATENATED MODULE: ./src/origin/concerns.ts
// Which changed files concern a failed job. In a large repository, most manifests and workflows are another job's.




const MAX_FOLDERS = 20;
function placesOf({ cause }) {
    return (0,lists/* distinct */.dM)([cause, ...(cause.failures ?? [])].map(({ location }) => location?.path));
}
/** Where the failure lies or, if it has no place, where its step ran. Empty if neither is known. */
function foldersOf(facts) {
    const { testFiles, frames, directories } = facts.involved;
    const folders = (0,lists/* distinct */.dM)([...placesOf(facts), ...testFiles, ...frames].map((path) => external_node_path_.posix.dirname(path)));
    return folders.length > 0 ? folders.slice(0, MAX_FOLDERS) : directories;
}
/** The changed manifests and lock files of the project that failed, which reaches as far as its lock file does. */
function manifestsOf({ files, managers }, facts) {
    const { diff, involved, layout, pathsInUse } = facts;
    const marks = (0,lists/* distinct */.dM)(managers.flatMap(({ locks, manifest, standsAlone }) => (standsAlone ? manifest : locks)));
    const failed = (0,lists/* distinct */.dM)([...foldersOf(facts), ...involved.directories]);
    const projects = failed.map((folder) => layout.nearestWith(marks, folder));
    const isOfProject = (folder) => {
        const project = layout.nearestWith(marks, folder);
        const isInLine = (other) => isWithin(folder, other) || isWithin(other, folder);
        return failed.some((other, at) => projects[at] === project && (project !== undefined || isInLine(other)));
    };
    return diff.files.filter(({ path }) => (files.test(path) && (failed.length === 0 || pathsInUse.has(path) || isOfProject(external_node_path_.posix.dirname(path)))) ||
        (managers.some(({ standsAlone }) => standsAlone) && involved.requirements.includes(path)));
}
/** The changed workflows that the job is written in, unless only other jobs in them have changed. */
function workflowsOf({ diff, workflow: { path, otherJobs, isCalled } }) {
    const isOfJob = ({ patch = '' }) => {
        const lines = changedLines(patch).map(Math.floor);
        return (lines.length === 0 || lines.some((at) => !otherJobs.some(({ line, lastLine }) => at >= line && at <= lastLine)));
    };
    return diff.files.filter((file) => file.path === path ? isOfJob(file) : isWorkflow(file) && (isCalled || path === undefined));
}
/** The change without the workflows of other jobs. */
function filesThatMayConcern(facts) {
    return [...workflowsOf(facts), ...facts.diff.files.filter((file) => !isWorkflow(file))];
}
function isWorkflow({ path }) {
    return path.startsWith('.github/workflows/');
}

;// CONCATENATED MODULE: ./src/origin/ecosystems.ts

function ecosystems_named(...names) {
    return new RegExp(`(?:^|/)(?:${names.join('|').replaceAll('.', '\\.').replaceAll('*', '[^/]{0,100}')})$`);
}
const ECOSYSTEMS = [
    {
        kind: 'npm',
        files: ecosystems_named(...['package.json', 'pnpm-workspace.yaml', '.npmrc', '.yarnrc*'], ...[LOCK_FILES.npm, LOCK_FILES.pnpm, LOCK_FILES.yarn, LOCK_FILES.bun].flat()),
        missing: /\bCannot find (?:module|package) '[\w@]/,
        managers: [
            { sign: /\bpnpm\b|\bERR_PNPM_/, manifest: 'package.json', locks: LOCK_FILES.pnpm },
            { sign: /\byarn\b|\bYN\d{4}\b/, manifest: 'package.json', locks: LOCK_FILES.yarn },
            { sign: /\bbun (?:install|ci|audit)\b/, manifest: 'package.json', locks: LOCK_FILES.bun },
            { sign: /\bnpm\b/, manifest: 'package.json', locks: LOCK_FILES.npm },
        ],
    },
    {
        kind: 'python',
        files: ecosystems_named(...['*requirements*.(?:txt|in)', 'requirements/*.(?:txt|in)', 'constraints*.txt', 'pyproject.toml'], ...['setup.(?:py|cfg)', 'tox.ini', 'Pipfile', '(?:Pipfile|poetry|uv|pdm).lock', 'environment*.ya?ml']),
        missing: /\bNo module named\b/,
        managers: [
            { sign: /\buv\b/, manifest: 'pyproject.toml', locks: LOCK_FILES.uv },
            { sign: /\bpoetry\b|\bversion solving failed\b/i, manifest: 'pyproject.toml', locks: LOCK_FILES.poetry },
            { sign: /\bpipenv\b|\bPipfile\b/, manifest: 'Pipfile', locks: LOCK_FILES.pipenv },
            {
                sign: /\bpip3?\b|\bResolutionImpossible\b|\bNo matching distribution\b|\bsatisfies the requirement\b/,
                manifest: 'requirements.txt',
                standsAlone: true,
            },
        ],
    },
    {
        kind: 'cargo',
        files: ecosystems_named('Cargo.(?:toml|lock)'),
        managers: [{ sign: /\bcargo\b|\bcrates\.io\b|\bRUSTSEC-/i, manifest: 'Cargo.toml', locks: LOCK_FILES.cargo }],
    },
    {
        kind: 'go',
        files: ecosystems_named('go.(?:mod|sum|work)'),
        managers: [{ sign: /\bgo[ .](?:mod|sum|get)\b|^go: |\bgovulncheck\b/m, manifest: 'go.mod', locks: LOCK_FILES.go }],
    },
    {
        kind: 'jvm',
        files: ecosystems_named('pom.xml', '*.gradle', '*.gradle.kts', 'gradle.(?:properties|lockfile)', '*.versions.toml', '*.sbt'),
        managers: [
            { sign: /\bgradlew?\b|\bfor configuration ':/i, manifest: 'build.gradle' },
            { sign: /\bmvnw?\b|\bmaven\b|\bFailed to execute goal\b/i, manifest: 'pom.xml' },
        ],
    },
    {
        kind: 'ruby',
        files: ecosystems_named('Gemfile', 'Gemfile.lock', '*.gemspec', '*.gemfile'),
        missing: /\bcannot load such file\b/,
        managers: [{ sign: /\bbundler?\b|\bGemfile\b/, manifest: 'Gemfile', locks: LOCK_FILES.bundler }],
    },
    {
        files: ecosystems_named('composer.(?:json|lock)'),
        managers: [{ sign: /\bcomposer\b/i, manifest: 'composer.json', locks: LOCK_FILES.composer }],
    },
    {
        files: ecosystems_named('*.[cf]sproj', 'Directory.Packages.props', 'packages.lock.json'),
        managers: [{ sign: /\bNU\d{4}\b|\bdotnet restore\b/, manifest: 'Directory.Packages.props' }],
    },
    {
        files: ecosystems_named('Podfile', 'Podfile.lock'),
        managers: [{ sign: /\bpod install\b|\bPodfile\b/, manifest: 'Podfile', locks: LOCK_FILES.cocoapods }],
    },
];
const DOCKERFILE = ecosystems_named('(?:Docker|Container)file', '(?:Docker|Container)file.*', '*.[Dd]ockerfile');
const TOOL_VERSIONS = ecosystems_named('.nvmrc', '.*-versions?', '.?mise.toml', 'rust-toolchain*', 'global.json');
/** They choose a job's machine and tools, and with those the versions that a package manager picks. */
const SET_UP_FILES = [
    /^\.github\/(?:workflows|actions)\//,
    DOCKERFILE,
    TOOL_VERSIONS,
    ecosystems_named('*compose*.ya?ml', 'action.ya?ml', '(?:gradle|maven)-wrapper.properties', '.pre-commit-config.yaml'),
];
function isSetUpFile(path) {
    return SET_UP_FILES.some((pattern) => pattern.test(path));
}
function isManifest(path) {
    return ECOSYSTEMS.some(({ files }) => files.test(path));
}

;// CONCATENATED MODULE: ./src/origin/deployed.ts
// Which of a repository's Dockerfiles, charts and Kubernetes manifests a failure is about.



const CHART = /(?:^|\/)Chart\.yaml$/;
const CHART_FILE = /^(?:(.+?)\/)?(?:Chart\.(?:yaml|lock)|values[\w.-]{0,100}\.ya?ml|templates\/.+)$/;
const CHARTS_FOLDER = /(?:^|\/)(?:charts?|helm)(?:\/|$)/;
const YAML = /^[^.].*\.ya?ml$/;
const MANIFESTS_FOLDER = /^(?:k8s|kube|kubernetes|kustomize|manifests|deploy|deployments?)\//;
/** These words in a path do not tell one of several apart. */
const COMMON_WORD = /^(?:dockerfile|containerfile|docker|charts?|helm|ya?ml|k8s|kube|kubernetes|kustomiz\w+|base|overlays|manifests?|deploy\w*|statefulset|daemonset|pod|job|all|apps?|services|packages|src)$/;
const MAX_RIVALS = 500;
function dockerfilesOf(facts, text) {
    const isMeant = meantAmong(facts.layout.matching(DOCKERFILE), [text]);
    return facts.diff.files.filter(({ path }) => DOCKERFILE.test(path) && isMeant(path));
}
function chartFilesOf({ diff, layout, pathsInUse }, text) {
    const charts = new Set(layout.matching(CHART).map((path) => external_node_path_.posix.dirname(path)));
    const isMeant = meantAmong([...charts], [text, [...pathsInUse].join()]);
    return diff.files.filter(({ path }) => {
        const [isOfChart, folder = '.'] = CHART_FILE.exec(path) ?? [];
        return isOfChart && (charts.has(folder) || CHARTS_FOLDER.test(folder)) && isMeant(folder);
    });
}
/** Those that a step applies, by their name or their folder's, or that lie where such files usually do. */
function clusterManifestsOf({ diff, layout, pathsInUse }, text) {
    const isApplied = (path) => !CHARTS_FOLDER.test(path) &&
        (MANIFESTS_FOLDER.test(path) || foldersUpFrom(path).some((each) => pathsInUse.has(each)));
    const isMeant = meantAmong(layout.matching(YAML).slice(0, MAX_RIVALS).filter(isApplied), [text]);
    return diff.files.filter(({ path }) => YAML.test(path) && isApplied(path) && isMeant(path));
}
/** Of several alike, those that the first text to name any names best. If none does, those with no name of their own. */
function meantAmong(rivals, texts) {
    if (rivals.length < 2)
        return () => true;
    const names = rivals.slice(0, MAX_RIVALS).map(namesIn);
    for (const text of texts) {
        const said = new Set(namesIn(text));
        const fitOf = (words) => words.filter((word) => said.has(word)).length;
        const best = Math.max(...names.map(fitOf));
        if (best > 0)
            return (path) => fitOf(namesIn(path)) >= best;
    }
    return (path) => namesIn(path).length === 0;
}
function namesIn(text) {
    return (text.toLowerCase().match(/[a-z\d]+/g) ?? []).filter((word) => !COMMON_WORD.test(word));
}

;// CONCATENATED MODULE: ./src/origin/in-change.ts
// The ways in which a diff shows that a cause comes from the change. Each gives a sentence that a person can check.









const DOCKER_BUILD = /\b(?:docker|podman|buildah)[ -](?:buildx|build|bud|compose)\b|\bbuild-push-action\b|\bfailed to solve\b/;
/** What a workflow's own text can get wrong: a command, an input, a secret, a permission, a version. */
const OF_A_WORKFLOW = [
    'config.missing',
    'config.invalid',
    'auth.forbidden',
    'auth.unauthorized',
    'dependency.resolution',
];
/** What a tool finds fault with depends on its settings. */
const OF_SETTINGS = /^(?:build\.|test\.coverage$|config\.invalid$)/;
/** A tool's settings are named after it: `.eslintrc.json`, `vite.config.ts`, `ruff.toml`, `.flake8`. */
const SETTINGS_FILE = /(?:^|\/)(?=\.|[^/]*config\.|[^/]*\.(?:toml|ini|cfg|jsonc?|ya?ml|xml)$)\.?([a-z\d-]+?)(?:rc|ignore|config)?(?:\.[^/]*)?$/;
const SETTINGS_NAMES = { tsc: 'ts', 'golangci-lint': 'golangci' };
const in_change_MIN_NAME = 3;
/** Says how the change touches a cause, if it does. */
function editBehind(facts) {
    const { cause, involved, diff } = facts;
    if (diff.files.length === 0)
        return undefined;
    const excerpts = cause.evidence.flatMap(({ step, text }) => [step, text]);
    const text = [cause.title, cause.step, ...involved.script, ...excerpts].join('\n');
    // An outage or a lost machine has nothing to do with what was asked of it.
    const checks = cause.transient
        ? [sourceFile]
        : [dependencies, sourceFile, namedFile, namedThing, missingModule, settings, deployment, dockerfile, workflow];
    for (const check of checks) {
        const reason = check(facts, text);
        if (reason !== undefined)
            return reason;
    }
    return undefined;
}
function because(files, why) {
    return files.length > 0 ? `${changeTo(files)}, ${why}.` : undefined;
}
/** The files that the failure lies in or runs through. */
const sourceFile = (facts) => {
    const { cause, involved, diff } = facts;
    const byPath = new Map(diff.files.map((file) => [file.path, file]));
    const first = (paths) => paths.flatMap((path) => byPath.get(path) ?? []).slice(0, 1);
    return (because(first(involved.testFiles), `which has ${(cause.tests?.length ?? 0) > 1 ? 'a' : 'the'} failed test`) ??
        because(first(involved.frames), 'which the failure runs through') ??
        because(first(placesOf(facts)), 'where it fails'));
};
const dependencies = (facts, text) => {
    const { cause, diff, layout } = facts;
    if (!cause.cause.startsWith('dependency.'))
        return undefined;
    for (const ecosystem of ECOSYSTEMS) {
        const manager = ecosystem.managers.find(({ sign }) => sign.test(text));
        const files = manager ? manifestsOf(ecosystem, facts) : [];
        if (!manager || files.length === 0)
            continue;
        const manifests = files.filter(({ path }) => external_node_path_.posix.basename(path) === manager.manifest);
        const [{ locks }, [first]] = [manager, manifests];
        const isLockLeft = cause.rule === 'dependency.lock-file' && diff.isWhole && manifests.length === files.length;
        if (!isLockLeft || !locks || !first)
            return because(files, 'and the failure is in the dependencies');
        const folder = layout.nearestWith(locks, external_node_path_.posix.dirname(first.path)) ?? '.';
        return `${changeTo(manifests)} but not ${(0,prose/* code */.aY)(external_node_path_.posix.join(folder, locks[0]))}.`;
    }
    return undefined;
};
/** With no place of its own, a failure is about the files that it names, or that its step does. */
const namedFile = ({ cause, involved, diff }) => {
    const namedIn = (text) => {
        const paths = pathsIn(text);
        // A bare word such as `build` is rarely meant as a path.
        return diff.files.filter(({ path }) => paths.has(path) && (/[./]/.test(path) || isSetUpFile(path)));
    };
    const isOutside = (0,diagnosis_candidate/* isOfEnvironment */.PZ)(cause.cause) && !cause.cause.startsWith('k8s.');
    const script = cause.location || cause.tests || isOutside ? [] : involved.script;
    return (because(namedIn(cause.title), 'which the error names') ??
        because(namedIn(script.join('\n')), 'which the failed step uses'));
};
/** A module, an image, a variable or a host that the title names, or a package, in a changed line that declares it. */
const namedThing = (facts) => {
    const { cause, involved, diff } = facts;
    const inTitle = cause.cause === 'test.failure' ? [] : cause.title.split('`').filter((_, at) => at % 2 === 1);
    const names = [...inTitle, ...involved.packages, ...(OF_SETTINGS.test(cause.cause) ? [toolOf(facts)] : [])];
    if (names.length === 0)
        return undefined;
    const declaring = [
        ...ECOSYSTEMS.flatMap((ecosystem) => manifestsOf(ecosystem, facts)),
        ...workflowsOf(facts),
        ...diff.files.filter(({ path }) => /^(?!\.github\/workflows\/).*\.ya?ml$/.test(path) && !isManifest(path)),
    ];
    for (const name of names.filter(({ length }) => length >= in_change_MIN_NAME)) {
        const words = new Words(name);
        const file = declaring.find((each) => changeMentions(each, words));
        if (file)
            return because([file], `on a line with ${(0,prose/* code */.aY)(name)}`);
    }
    return undefined;
};
/** With no patch to show that the module's line is another, the manifest is enough. */
const missingModule = (facts, text) => {
    const ecosystem = ECOSYSTEMS.find(({ missing }) => missing?.test(text));
    const files = ecosystem ? manifestsOf(ecosystem, facts).filter(({ patch }) => patch === undefined) : [];
    return because(files, 'and a module is missing');
};
const settings = (facts) => {
    if (!OF_SETTINGS.test(facts.cause.cause))
        return undefined;
    const [program = ''] = facts.involved.script.at(-1)?.split(' ') ?? [];
    const tools = (0,lists/* distinct */.dM)([toolOf(facts), program].map((tool) => SETTINGS_NAMES[tool] ?? tool));
    const folders = foldersOf(facts);
    const files = facts.diff.files.filter(({ path }) => tools.includes(SETTINGS_FILE.exec(path)?.[1] ?? '/') &&
        !isManifest(path) &&
        (folders.length === 0 || folders.some((folder) => isWithin(folder, external_node_path_.posix.dirname(path)))));
    return because(files, 'which configures the tool that failed');
};
/** A reader's rule is named after its tool. */
function toolOf({ cause }) {
    return /^(.+)\.(?:error|problem)$/.exec(cause.rule)?.[1] ?? '';
}
const deployment = (facts, text) => {
    const isInCluster = facts.cause.cause.startsWith('k8s.');
    const runs = (program) => isInCluster || (program.test(text) && !facts.cause.tests);
    return (because(runs(/\bhelm\b/) ? chartFilesOf(facts, text) : [], 'in the chart that the job uses') ??
        because(runs(/\b(?:kubectl|kustomize)\b/) ? clusterManifestsOf(facts, text) : [], 'which the job deploys'));
};
const dockerfile = (facts, text) => {
    const { rule, tests } = facts.cause;
    const mayBeOfImage = (DOCKER_BUILD.test(text) && !tests) || rule === 'dependency.image-not-found';
    return because(mayBeOfImage ? dockerfilesOf(facts, text) : [], 'whose image the job builds');
};
const workflow = (facts) => {
    const { cause, diff, pathsInUse } = facts;
    const { path, failedSteps } = facts.workflow;
    const file = diff.files.find((each) => each.path === path);
    const isInStep = (at) => failedSteps.some(({ line, lastLine }) => at >= line && at <= lastLine);
    if (file && changedLines(file.patch ?? '').some(isInStep))
        return `This change edits the failed step, in ${(0,prose/* code */.aY)(file.path)}.`;
    if (!OF_A_WORKFLOW.includes(cause.cause) || cause.location)
        return undefined;
    const others = diff.files.filter(({ path }) => (/\/action\.ya?ml$/.test(path) && pathsInUse.has(external_node_path_.posix.dirname(path))) ||
        (cause.rule === 'missing.toolchain' && TOOL_VERSIONS.test(path)));
    return because([...workflowsOf(facts), ...others].slice(0, 1), 'which sets this job up');
};

;// CONCATENATED MODULE: ./src/origin/pins.ts
// Whether a change can be what moved a version.





const SCRIPT = /(?:\.(?:sh|bash|ps1|bat|mk)|Makefile|[Jj]ustfile|Taskfile\.ya?ml|noxfile\.py|Rakefile)$/;
const INSTALLING = ['install', 'add', 'sync', 'update', 'upgrade', 'get', 'ci', 'pull'].map((word) => new Words(word));
/** Says how the change has moved it, if it has. A package moves with any edit of its manifests, as others depend on it. */
function editThatMoved(drift, facts) {
    const ecosystem = ecosystemOf(drift);
    const name = new Words(drift.name);
    // A tool or a machine is asked for by its series, and seldom under the name that it prints.
    const words = ecosystem ? [name] : [name, new Words(drift.to.split('.', 2).join('.'))];
    const saying = filesThatMayConcern(facts).filter((file) => (isSetUpFile(file.path) || SCRIPT.test(file.path) || (!ecosystem && isManifest(file.path))) &&
        words.some((word) => changeMentions(file, word)));
    const files = [ecosystem ? manifestsOf(ecosystem, facts) : [], saying, unreadPins(drift, facts)].find(({ length }) => length > 0);
    return files && `${changeTo(files)}.`;
}
/** With no patch to show that another line has changed, the file that pins it is enough. */
function unreadPins({ kind }, facts) {
    const ofTools = kind === 'tool' ? facts.diff.files.filter(({ path }) => TOOL_VERSIONS.test(path)) : [];
    const workflows = kind === 'tool' || kind === 'action' ? workflowsOf(facts) : [];
    return [...ofTools, ...workflows].filter(({ patch }) => patch === undefined);
}
/** The changed files that could have moved it without saying so. */
function filesThatMayMove(drift, facts) {
    const [ecosystem, name] = [ecosystemOf(drift), new Words(drift.name)];
    // A tool is often installed as a package, or asked for in a manifest.
    const mayBeIn = (path) => ecosystem ? ecosystem.files.test(path) : drift.kind !== 'action' && isManifest(path);
    const mayInstall = (file) => (SCRIPT.test(file.path) || facts.pathsInUse.has(file.path)) &&
        (file.patch === undefined || INSTALLING.some((word) => changeMentions(file, word)));
    return filesThatMayConcern(facts).filter((file) => isSetUpFile(file.path) || mayBeIn(file.path) || mayInstall(file) || changeMentions(file, name));
}
/** The file in which a person would look for its version: one that the job names, or the nearest to the failure. */
function fileThatPins(drift, facts) {
    const { involved, layout, pathsInUse, workflow } = facts;
    const ecosystem = ecosystemOf(drift);
    if (!ecosystem)
        return drift.kind === 'action' || drift.kind === 'runner-image' ? workflow.path : undefined;
    const named = drift.kind === 'python' ? involved.requirements[0] : undefined;
    const [folder = '.'] = foldersOf(facts);
    const manifests = ecosystem.managers.map(({ manifest }) => manifest);
    const rank = (path) => path.split('/').length * manifests.length + manifests.lastIndexOf(external_node_path_.posix.basename(path));
    const above = layout.matching(ecosystem.files).filter((path) => isWithin(folder, external_node_path_.posix.dirname(path)));
    return (named ?? [...pathsInUse].find((path) => ecosystem.files.test(path)) ?? above.sort((a, b) => rank(b) - rank(a))[0]);
}
function ecosystemOf({ kind }) {
    return kind && ECOSYSTEMS.find((each) => each.kind === kind);
}

;// CONCATENATED MODULE: ./src/origin/origin.ts
// Decides whose failure a cause is. docs/history.md states these rules in prose.






/** Wrongly excusing a change is the worst mistake, so each kind but `change` needs evidence that it is not the change. */
function originOf(facts) {
    const { cause, passOnSameCommit } = facts;
    const { history, drift = [] } = cause;
    const tied = drift.filter(({ tie }) => tie);
    const edit = movedByChange(tied, facts) ?? editBehind(facts);
    const labelled = originOfLabel(cause);
    const moved = tied[0] && driftSentence(tied[0]);
    const ofDrift = edit === undefined && tied[0] ? byTiedDrift(tied[0], facts) : undefined;
    // A pull request's diff does not show whether the base branch itself has moved the version.
    const mayBeOfBase = labelled.kind === 'base' && facts.hasPull;
    if (ofDrift?.kind === 'environment' && !mayBeOfBase)
        return ofDrift;
    // A nightly run does not come to blame its branch by failing a second time.
    if (labelled.kind === 'base' && passOnSameCommit && drift.length > 0)
        return onSameCommit(drift, passOnSameCommit);
    // These two have been seen to fail without the change, or to pass with it.
    if (labelled.kind === 'base')
        return onBase({ ...labelled, reason: (0,prose/* sentences */.hC)(moved, labelled.reason) }, facts);
    if (labelled.kind === 'flaky' && !history?.base)
        return { ...labelled, reason: (0,prose/* sentences */.hC)(edit, labelled.reason) };
    if (edit !== undefined)
        return byEdit((0,prose/* sentences */.hC)(edit, moved), facts);
    if (ofDrift)
        return ofDrift;
    if (labelled.kind === 'flaky')
        return labelled;
    if (passOnSameCommit)
        return onSameCommit(drift, passOnSameCommit);
    // An advisory that has just been published is new too.
    return cause.cause === 'dependency.audit' && facts.diff.isWhole ? NO_ORIGIN : labelled;
}
function movedByChange(tied, facts) {
    return facts.passOnSameCommit ? undefined : tied.map((each) => editThatMoved(each, facts)).find(Boolean);
}
function byTiedDrift(drift, facts) {
    const moved = driftSentence(drift);
    if (facts.passOnSameCommit)
        return { kind: 'environment', reason: `${moved} The commit is the same.` };
    const possibleMovers = filesThatMayMove(drift, facts);
    if (possibleMovers.length > 0)
        return { kind: 'unknown', reason: `${moved} ${changeTo(possibleMovers)}, which may have moved it.` };
    if (!facts.diff.isWhole)
        return { kind: 'unknown', reason: moved };
    const file = fileThatPins(drift, facts);
    const untouched = file === undefined ? 'touches nothing that pins it' : `does not touch ${(0,prose/* code */.aY)(file)}`;
    return { kind: 'environment', reason: `${moved} This change ${untouched}.` };
}
function byEdit(reason, { cause: { history } }) {
    if (history?.label !== 'new' || !history.base)
        return { kind: 'change', reason };
    const { branch, runCount } = history.base;
    const absence = `The failure is not in the last ${(0,prose/* counted */.hS)(runCount, 'run')} on ${(0,prose/* code */.aY)(branch)}.`;
    return { kind: 'change', reason: (0,prose/* sentences */.hC)(reason, absence), links: history.runs.slice(0, 1).map(linkTo) };
}
function onBase(labelled, { breakage, repositoryUrl }) {
    if (!breakage)
        return labelled;
    const { firstFailure, lastPass } = breakage;
    const commits = `${repositoryUrl}/compare/${lastPass.commit}...${firstFailure.commit}`;
    return {
        ...labelled,
        links: [
            { text: 'first failing run', url: firstFailure.run.url },
            lastPass.commit === firstFailure.commit
                ? { text: 'last pass, on the same commit', url: lastPass.run.url }
                : { text: 'commits since the last pass', url: commits },
        ],
    };
}
/** The label `new` would blame a change where there is none. */
function onSameCommit([drift, ...more], pass) {
    const others = more.length > 0 && `${(0,prose/* counted */.hS)(more.length, 'other version')} moved too.`;
    return {
        kind: drift ? 'environment' : NO_ORIGIN.kind,
        reason: (0,prose/* sentences */.hC)(drift && driftSentence(drift), others, 'The job has passed on this very commit.'),
        links: [linkTo(pass)],
    };
}

;// CONCATENATED MODULE: ./src/report/wording.ts





// The phrases that all renderings share. As in a title, `backticks` mark names.
const ROLE_LABELS = {
    cause: 'Cause',
    consequence: 'Consequence',
    recovered: 'Recovered',
    incidental: 'Incidental',
};
function commandIntro({ purpose }, { failures = [] }) {
    return `To ${purpose === 'fix' ? 'fix' : 'run'} ${failures.length > 1 ? 'them' : 'it'}:`;
}
/** "`e2e`", "28 jobs", or nothing for local files. */
function whichJobs(jobs) {
    const [job] = jobs;
    if (jobs.length > 1)
        return (0,prose/* counted */.hS)(jobs.length, 'job');
    return job && job.id !== LOCAL_JOB ? (0,prose/* code */.aY)(job.name) : '';
}
/** "Consequence in `e2e` at `Collect logs`", which tells it from a cause with the same title. */
function roleAndPlace(finding, report) {
    const who = report.jobs.length > 1 ? ` in ${whichJobs(jobsOf(finding, report))}` : '';
    const step = stepToName(finding);
    return ROLE_LABELS[finding.role] + who + (step === undefined ? '' : ` at ${(0,prose/* code */.aY)(step)}`);
}
function failed(jobs) {
    const who = whichJobs(jobs);
    return who ? `${who} failed` : 'Failed';
}
/** The step that failed or, of a finding that is no cause, that printed it. Only if the jobs agree on it. */
function stepToName({ role, step, jobs, evidence }) {
    if (role === 'cause')
        return step;
    return (0,lists/* only */.j6)((0,lists/* distinct */.dM)(jobs.map((id) => evidence.find((each) => each.job === id && each.step)?.step)));
}
function logPlaceOf({ source, line, column }) {
    return `${(0,prose/* code */.aY)(source)}, line ${line}${column === undefined ? '' : `, column ${column}`}`;
}
function repositoryUrlOf(run) {
    return /^(.+)\/actions\/runs\/\d+/.exec(run?.url ?? '')?.[1];
}
function locationText({ path, line }) {
    return `${path}:${line}`;
}
/** Where there is no room for a row each. */
function failuresLine({ tests = [], failures = [], moreFailures = 0, role }, max) {
    if (tests.length === 0)
        return `${(0,prose/* counted */.hS)(failures.length + moreFailures, 'problem')} in all.`;
    const noun = role === 'cause' || role === 'consequence' ? 'failed test' : 'test';
    return `${(0,prose/* counted */.hS)(tests.length, noun)}: ${(0,prose/* listed */.KE)(tests.map(prose/* code */.aY), max)}.`;
}
/** The first line of a report that has no cause. */
function outcomeLine(report) {
    const read = report.partial ? 'the part of the logs that could be read' : 'the logs that were read';
    switch (report.outcome) {
        case 'passed':
            return report.findings.some((finding) => prominenceOf(finding) !== 'hidden')
                ? 'Passed. Nothing listed below made it fail.'
                : 'Passed. No failure was found.';
        case 'failed':
            return `${failed(unexplainedJobs(report))}, but no cause was found in ${read}.`;
        case 'unknown':
            return `Outcome unknown: no cause of a failure was found in ${read}, which does not show that it passed.`;
    }
}
/** What a reader must know before taking the causes for the whole story. */
function caveats(report, namesLimit) {
    const unexplained = causesOf(report).length > 0 ? unexplainedJobs(report).map((job) => (0,prose/* code */.aY)(job.name)) : [];
    return [
        ...(unexplained.length > 0 ? [`${(0,prose/* listed */.KE)(unexplained, namesLimit)} failed too, and no cause was found.`] : []),
        ...(report.partial ? ['Some input was not read, so this report may be incomplete.'] : []),
    ];
}

;// CONCATENATED MODULE: ./src/investigation/origins.ts






/** The report's findings, with a label and an origin on each cause. */
function withOrigins(analysis, sources) {
    const { run, background, pastOf, repositoryFiles, workflowFile, clean } = sources;
    const layout = new Layout(repositoryFiles);
    return analysis.report.findings.map((finding) => {
        if (finding.role !== 'cause')
            return finding;
        const { history, ...past } = pastOf(finding);
        const cause = withHistory(finding, history, clean);
        const involved = involvedInAllJobs(cause, analysis);
        const jobNames = jobsOf(cause, analysis.report).map(({ name }) => name);
        const declared = (0,lists/* distinct */.dM)(jobNames.map((name) => workflowFile.job(name))).flatMap(({ steps }) => steps);
        const commands = [
            ...involved.stepNames,
            ...involved.script,
            ...declared.flatMap(({ name, script }) => [name, script]),
        ];
        const facts = {
            ...{ cause, ...past, involved, layout, hasPull: background.pull !== undefined },
            pathsInUse: pathsIn(commands.join('\n')),
            diff: origins_joined(cause.jobs.map((id) => background.diffs.get(id))),
            repositoryUrl: repositoryUrlOf(run) ?? '',
            workflow: workflowOf(cause, jobNames, sources),
        };
        return withOrigin(cause, originOf(facts), clean);
    });
}
function involvedInAllJobs(cause, { jobFindingsOf }) {
    const parts = jobFindingsOf(cause).flatMap(({ involved }) => involved ?? []);
    const all = (key) => (0,lists/* distinct */.dM)(parts.flatMap((part) => part[key]));
    return {
        frames: all('frames'),
        testFiles: all('testFiles'),
        packages: all('packages'),
        script: all('script'),
        directories: all('directories'),
        stepNames: all('stepNames'),
        requirements: all('requirements'),
    };
}
function origins_joined(diffs) {
    const byPath = new Map((0,lists/* distinct */.dM)(diffs).flatMap(({ files }) => files.map((file) => [file.path, file])));
    return { files: [...byPath.values()], isWhole: diffs.every((diff) => diff?.isWhole) };
}
function workflowOf(cause, names, { run, workflowFile }) {
    const own = names.map((name) => workflowFile.job(name));
    const step = cause.step ?? cause.evidence[0]?.step;
    const steps = step === undefined ? [] : (0,lists/* distinct */.dM)(names.map((name) => workflowFile.step(name, step)));
    const others = own.includes(undefined) ? [] : workflowFile.jobs.filter((job) => !own.includes(job));
    return {
        path: run.workflowPath,
        failedSteps: steps,
        otherJobs: others,
        isCalled: names.some((name) => name.includes(' / ')),
    };
}

;// CONCATENATED MODULE: ./src/github/pull-requests.ts


const QUEUE_BRANCH = /^gh-readonly-queue\/(?<baseBranch>.+)\/pr-(?<number>\d+)-[0-9a-f]+$/;
/** Finds the pull request that a run is about, from what GitHub says and never from what the run produced. */
async function findPullRequest(client, run) {
    if (run.event === 'merge_group') {
        // The queue tests a commit of its own, which is never the pull request's head.
        const { number, baseBranch } = QUEUE_BRANCH.exec(run.branch?.name ?? '')?.groups ?? {};
        return number === undefined ? undefined : { number: Number(number), baseBranch };
    }
    if (run.event !== 'push' && !run.event.startsWith('pull_request'))
        return undefined;
    if (run.pullNumber !== undefined)
        return byNumber(client, run.pullNumber, run.headSha);
    return run.branch && byBranch(client, run.branch, run.headSha);
}
async function fetchPullHead(client, number) {
    const { head } = await fetchPull(client, number);
    return { sha: head.sha, branch: head.ref };
}
async function fetchPull(client, number) {
    const { data } = await client.call('pull-requests: read', (octokit) => octokit.rest.pulls.get({ ...client.repository, pull_number: number }));
    return data;
}
async function byNumber(client, number, sha) {
    try {
        return pullOf(await fetchPull(client, number), sha);
    }
    catch (error) {
        if (!(error instanceof GitHubError))
            throw error;
        // The number is all that a comment needs, and one that names an older commit is better than none.
        return { number };
    }
}
async function byBranch(client, branch, sha) {
    const owner = branch.repository.replace(/\/.*/, '');
    const listed = await client.call('pull-requests: read', (octokit) => octokit.paginate(octokit.rest.pulls.list, {
        ...client.repository,
        ...client_FULL_PAGES,
        state: 'open',
        head: `${owner}:${branch.name}`,
    }));
    // One owner can have several forks, and a deleted fork is null in spite of its type.
    const pulls = listed.filter(({ head }) => head.repo?.full_name === branch.repository);
    const pull = pulls.find(({ head }) => head.sha === sha) ?? pulls[0];
    return pull && pullOf(pull, sha);
}
function pullOf(pull, sha) {
    const hasNewerCommit = pull.head.sha !== sha;
    const mergeSha = hasNewerCommit ? undefined : (pull.merge_commit_sha ?? undefined);
    return { number: pull.number, hasNewerCommit, baseBranch: pull.base.ref, mergeSha };
}

// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(7075);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(8321);
;// CONCATENATED MODULE: ./src/github/request-budget.ts

/** The requests and the time that an optional look-up may take. The clock starts when it is made. */
class RequestBudget {
    limits;
    now;
    spent = 0;
    deadline;
    constructor(limits, now = Date.now) {
        this.limits = limits;
        this.now = now;
        this.deadline = now() + limits.seconds * 1000;
    }
    get requestsLeft() {
        return this.limits.requests - this.spent;
    }
    /** Pays for one request and gives the milliseconds that it may take, or throws if it cannot be afforded. */
    spend() {
        const millisecondsLeft = this.deadline - this.now();
        if (millisecondsLeft <= 0)
            throw new GitHubError(`the ${this.limits.seconds} seconds allowed were used up`);
        if (this.requestsLeft === 0)
            throw new GitHubError(`the ${this.limits.requests} requests allowed were used up`);
        this.spent++;
        return millisecondsLeft;
    }
}

;// CONCATENATED MODULE: ./src/history/look-up.ts











const HISTORY_LIMITS = { requests: 30, seconds: 20 };
const LOG_LIMITS = { fileBytes: 16 * basics_bytes/* MIB */.D6, totalBytes: 64 * basics_bytes/* MIB */.D6 };
const look_up_AT_ONCE = 4;
/** Asks GitHub about the past, within one budget. Whatever fails or does not fit gives undefined. */
class LookUp {
    /** Why things were missed. Each can follow a colon in a sentence. */
    setbacks = new Set();
    requestBudget;
    budget;
    client;
    constructor(connection, limits = HISTORY_LIMITS) {
        this.requestBudget = new RequestBudget(limits);
        this.budget = new ReadBudget({ ...sources_limits/* DEFAULT_READ_LIMITS */.q, ...LOG_LIMITS, ...limits });
        this.client = new GitHubClient(connection, { budget: this.requestBudget });
    }
    get requestsLeft() {
        return this.requestBudget.requestsLeft;
    }
    async ask(question) {
        try {
            return await question(this.client);
        }
        catch (error) {
            if (!(error instanceof GitHubError || error instanceof sources_limits/* LimitReached */.a))
                throw error;
            this.setbacks.add(error.message);
            return undefined;
        }
    }
    /** Downloads logs whole and in order, so that the budget is not spent waiting while the present run is read. */
    async logsOf(jobs) {
        const logs = new Map();
        const turns = new Turns(look_up_AT_ONCE);
        const download = async (job) => {
            const log = await this.ask((client) => this.held(logOf(client, job)));
            if (log)
                logs.set(job, log);
        };
        await Promise.all((0,lists/* distinct */.dM)(jobs).map((job) => turns.take(() => download(job))));
        return logs;
    }
    async held(log) {
        const arriving = this.budget.watched(() => log.open());
        const bytes = await (0,consumers_.buffer)(this.budget.charged(this.budget.capped(arriving, 'fileBytes')));
        return { name: log.name, open: () => external_node_stream_.Readable.from([bytes]) };
    }
}

;// CONCATENATED MODULE: ./src/history/changes.ts


const DIFF_LIMITS = { requests: 10, seconds: 10 };
/** Every failed leg of a matrix spends its own. */
const LEG_LIMITS = { ...DIFF_LIMITS, requests: 1 };
const NO_CHANGE = { files: [], isWhole: true };
/** The pull request's files or, with none, those changed since each job last passed. */
async function fetchChanges(connection, { run, pull, compared, isLeg }) {
    const lookUp = new LookUp(connection, isLeg ? LEG_LIMITS : DIFF_LIMITS);
    const ofPull = pull && (await diffOfPull(lookUp, pull, run));
    const byCommit = new Map([[run.headSha, NO_CHANGE]]);
    const diffs = new Map();
    for (const [id, { lastPass }] of compared) {
        const commit = pull ? undefined : lastPass?.commit;
        if (commit !== undefined && !byCommit.has(commit))
            byCommit.set(commit, await diffSince(lookUp, commit, run));
        const diff = commit === undefined ? ofPull : byCommit.get(commit);
        if (diff)
            diffs.set(id, diff);
    }
    return { diffs, setbacks: lookUp.setbacks };
}
async function diffOfPull(lookUp, pull, { headSha }) {
    const { hasNewerCommit, baseBranch } = pull;
    const unread = { files: [], isWhole: false };
    // Its list of files is that of its latest commit.
    if (hasNewerCommit && baseBranch !== undefined) {
        return (await lookUp.ask((client) => compareCommits(client, baseBranch, headSha))) ?? unread;
    }
    let diff = unread;
    for (let number = 1; !diff.isWhole; number++) {
        const page = await lookUp.ask((client) => listPullFiles(client, pull.number, number));
        if (!page)
            break;
        diff = { files: [...diff.files, ...page.files], isWhole: page.isWhole };
    }
    return diff;
}
async function diffSince(lookUp, commit, { headSha }) {
    const diff = await lookUp.ask((client) => compareCommits(client, commit, headSha));
    // After a force push, or on a branch that is behind, what only the passing commit had is not listed.
    return diff && { files: diff.files, isWhole: diff.isWhole && diff.isAhead };
}

;// CONCATENATED MODULE: ./src/github/branches.ts

function isOwnBranch({ repository: { owner, repo } }, branch) {
    return branch.repository.toLowerCase() === `${owner}/${repo}`.toLowerCase();
}
/** The commit that a branch is at. Undefined when this repository has no such branch, as for a tag or a fork's. */
async function findTip(client, branch) {
    if (!isOwnBranch(client, branch))
        return undefined;
    const reply = await unlessNotFound(client.call('contents: read', (octokit) => octokit.rest.repos.getBranch({ ...client.repository, branch: branch.name })));
    return reply?.data.commit.sha;
}

;// CONCATENATED MODULE: ./src/github/branch-runs.ts



/** Other events run under the branch's name too, but may build a fork's code or whatever they are told to. */
const OWN_EVENTS = ['push', 'schedule'];
const VERDICTS = ['success', 'failure', 'timed_out'];
const PAGE_SIZE = 50;
/** The latest runs in which a workflow passed or failed on a branch of this very repository, newest first. */
async function listBranchRuns(client, workflowPath, branch) {
    const { data } = await client.call('actions: read', (octokit) => octokit.rest.actions.listWorkflowRuns({
        ...client.repository,
        workflow_id: external_node_path_.posix.basename(workflowPath),
        branch,
        status: 'completed',
        per_page: PAGE_SIZE,
    }));
    // The filter goes by the branch's name alone, which a fork can share, and the order is not promised.
    return data.workflow_runs
        .toSorted((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at) || b.id - a.id)
        .map(describedRun)
        .filter((run) => run.branch?.name === branch && isOwnBranch(client, run.branch))
        .filter((run) => OWN_EVENTS.includes(run.event) && VERDICTS.includes(run.conclusion ?? ''));
}

;// CONCATENATED MODULE: ./src/history/survey.ts


const MAX_BASE_RUNS = 20;
const LATEST_RUNS = 3;
const REQUESTS_KEPT_FOR_LOGS = 12;
const NO_SURVEY = { attempts: [], ownBranch: [], base: [] };
/** `pull` is null if the run is known to have none. */
async function survey(lookUp, run, pull, defaultBranch) {
    const ownJobs = run.attempt > 1 ? await survey_jobsOf(lookUp, run) : [];
    // Without them it is not known whether the failure has survived a re-run.
    if (!ownJobs)
        return NO_SURVEY;
    const attempts = ownJobs.filter(({ attempt = run.attempt }) => attempt < run.attempt);
    const branch = run.baseBranch ?? pull?.baseBranch ?? (pull === undefined ? undefined : defaultBranch);
    const own = pull === null && run.branch?.name !== branch ? run.branch?.name : undefined;
    const ownBranch = own === undefined ? [] : await sinceLastGreen(lookUp, await runsOn(own, lookUp, run));
    if (branch === undefined)
        return { attempts, ownBranch, base: [] };
    const { base, runCount } = await surveyBase(lookUp, await runsOn(branch, lookUp, run));
    return { attempts, ownBranch, base, window: { branch, runCount, ...(isRunOf(branch, run) && { isOwn: true }) } };
}
async function runsOn(branch, lookUp, run) {
    const { workflowPath } = run;
    if (workflowPath === undefined)
        return [];
    const listed = (await lookUp.ask((client) => listBranchRuns(client, workflowPath, branch))) ?? [];
    // Later runs of the run's own branch hold its change too.
    return listed.filter(({ id }) => !isRunOf(branch, run) || id < run.id).slice(0, MAX_BASE_RUNS);
}
function isRunOf(branch, run) {
    return run.branch?.name === branch && !run.event.startsWith('pull_request');
}
async function sinceLastGreen(lookUp, runs) {
    const green = runs.find(({ conclusion }) => conclusion === 'success');
    const failed = runs.slice(0, green && runs.indexOf(green)).slice(0, LATEST_RUNS - 1);
    const jobs = [];
    for (const run of green ? [...failed, green] : failed)
        jobs.push(...((await survey_jobsOf(lookUp, run)) ?? []));
    return jobs;
}
async function surveyBase(lookUp, runs) {
    const base = [];
    let runCount = 0;
    for (const [index, baseRun] of runs.entries()) {
        if (isWorthListing(index, runs)) {
            const jobs = lookUp.requestsLeft > REQUESTS_KEPT_FOR_LOGS ? await survey_jobsOf(lookUp, baseRun) : undefined;
            // The window ends here, as a gap in it could hide a failure.
            if (!jobs)
                break;
            base.push(...jobs);
        }
        runCount++;
    }
    return { base, runCount };
}
/** A green run may have skipped the job, so its jobs are listed where a pass would decide something. */
function isWorthListing(index, runs) {
    const withPrevious = runs.slice(index, index + 2);
    const followsOrHasFailure = withPrevious.some(({ conclusion, attempt }) => conclusion !== 'success' || attempt > 1);
    const isLastGreen = index === runs.findIndex(({ conclusion }) => conclusion === 'success');
    return index < LATEST_RUNS || followsOrHasFailure || isLastGreen;
}
async function survey_jobsOf(lookUp, run) {
    const jobs = await lookUp.ask((client) => listJobs(client, run.id, 'all'));
    // A name is all that ties a job to its past, so namesakes cannot be told apart.
    const hasNamesake = (job) => jobs?.some((other) => other !== job && other.name === job.name && other.attempt === job.attempt) ?? false;
    return jobs
        ?.filter((job) => (job.state === 'passed' || job.state === 'failed') && !hasNamesake(job))
        .map((job) => ({ ...job, runId: run.id, runUrl: run.url, commit: run.headSha }))
        .sort((a, b) => (b.attempt ?? 1) - (a.attempt ?? 1));
}

;// CONCATENATED MODULE: ./src/investigation/background.ts






const NO_BACKGROUND = {
    compared: new Map(),
    logs: new Map(),
    diffs: new Map(),
    pull: undefined,
    remarks: [],
};
/** A log and an artifact. */
const REQUESTS_FOR_A_JOB = 2;
/** Fetches the past of the scope's failed jobs and what has changed, if that leaves enough of `requestsLeft` for the present. */
async function fetchBackground(request, scope, requestsLeft) {
    const { connection, run, history, jobLogs, defaultBranch } = request;
    const failed = jobsToExplain(scope);
    if (failed.length === 0)
        return NO_BACKGROUND;
    if (requestsLeft < HISTORY_LIMITS.requests + DIFF_LIMITS.requests + failed.length * REQUESTS_FOR_A_JOB) {
        const remark = "Earlier runs and the changed files were not looked up, as GitHub's rate limit is nearly reached.";
        return { ...NO_BACKGROUND, remarks: [remark] };
    }
    const lookUp = new LookUp(connection);
    const pull = await lookUp.ask(async (client) => (await findPullRequest(client, run)) ?? null);
    // With a budget for each leg, one matrix could use up the repository's requests for the hour.
    const isLeg = scope.kind === 'matrix-leg';
    const looksBack = history && !isLeg && failed.some(isListed);
    const surveyed = looksBack ? await survey(lookUp, run, pull, defaultBranch) : NO_SURVEY;
    const peers = looksBack ? [...scope.jobs, ...scope.bystanders] : [];
    const compared = new Map(failed.map((job) => [String(job.id), comparedJobsOf(job, peers, surveyed)]));
    const logs = await lookUp.logsOf(jobLogs ? logsByWorth([...compared.values()]) : []);
    const { diffs, setbacks } = await fetchChanges(connection, { run, pull: pull ?? undefined, compared, isLeg });
    const remarks = [
        ...[...lookUp.setbacks].map((reason) => `A look-up of earlier runs or their logs failed: ${reason}.`),
        ...[...setbacks].map((reason) => `Not all the changed files could be listed: ${reason}.`),
    ];
    return { compared, logs, diffs, pull: pull ?? undefined, window: surveyed.window, remarks };
}

;// CONCATENATED MODULE: ./src/investigation/read-problems.ts

/** Collects what could not be read, so that the rest still is. */
class ReadProblems {
    all = [];
    /** Gives the result of `read`, or records `consequence` with GitHub's reason and gives undefined. */
    async tolerate(consequence, read, { leftUnread = true } = {}) {
        try {
            return await read();
        }
        catch (error) {
            if (!(error instanceof GitHubError))
                throw error;
            this.all.push({ message: `${consequence}: ${error.message}.`, leftUnread });
            return undefined;
        }
    }
}

;// CONCATENATED MODULE: ./src/investigation/investigate.ts












/** Reads and analyses what the request's scope calls for. Whatever GitHub refuses becomes a warning in the report. */
async function investigate(client, runRequest, reader) {
    const { id, attempt, workflow, headSha, url } = runRequest.run;
    const listing = new ReadProblems();
    const sources = { client, notices: new FailureNotices(client), problems: listing };
    const { scope, workflowFile } = await findScope(runRequest, { ...sources, ignores: reader.config.ignores });
    const background = await fetchBackground(runRequest, scope, client.requestsLeft);
    const past = new Past(background, reader);
    const { unreadArtifacts, ...material } = await gatherMaterial(runRequest, scope, { ...sources, reader, past });
    const locating = new ReadProblems();
    let repositoryFiles;
    const changed = [...new Set(background.diffs.values())].flatMap(({ files }) => files);
    const changedFiles = new Set(changed.filter(({ action }) => action !== 'removes').map(({ path }) => path));
    const request = {
        run: { id, attempt, workflow, headSha, url },
        ...material,
        jobs: material.jobs.map((job) => ({
            ...job,
            steps: job.steps?.map((step) => ({
                ...step,
                directory: step.failed ? workflowFile.reported(job, step)?.directory : undefined,
            })),
        })),
        renumber: headLinesOf(runRequest.run, background.pull, client),
        problems: listing.all,
        changedFiles,
        listRepositoryFiles: async () => (repositoryFiles = await locating.tolerate("The repository's files could not be listed, so locations are unchecked", () => listRepositoryFiles(client, headSha))),
    };
    const analysis = await analyse(request, reader);
    const { report: analysed, filesRead } = analysis;
    const findings = withOrigins(analysis, {
        ...{
            run: runRequest.run,
            background,
            workflowFile,
            repositoryFiles: [...(repositoryFiles ?? []), ...changedFiles],
        },
        pastOf: await past.recall(material.jobs, headSha),
        clean: new Cleaner(reader.config.findSecrets),
    });
    const report = {
        ...analysed,
        findings,
        // Only the scope knows whether a run with no failed job is green or merely unfinished.
        outcome: causesOf(analysed).length > 0 ? 'failed' : scope.outcome,
        warnings: [...analysed.warnings, ...locating.all.map((problem) => CLEANER.line(problem.message))],
    };
    const nothingToRead = report.outcome === 'failed' && filesRead === 0;
    const complete = !report.partial && !nothingToRead && locating.all.length === 0 && reader.config.mistakes.length === 0;
    return {
        ...analysis,
        scope,
        workflowFile,
        report,
        unreadArtifacts,
        historyRemarks: background.remarks,
        nothingToRead,
        complete,
    };
}

// EXTERNAL MODULE: ./src/report/markdown/syntax.ts
var syntax = __webpack_require__(3903);
// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(1455);
;// CONCATENATED MODULE: ./src/action/environment.ts



async function readEnvironment(variables) {
    const [owner = '', repo = ''] = required(variables, 'GITHUB_REPOSITORY').split('/');
    const eventPath = variables.GITHUB_EVENT_PATH;
    const payload = eventPath ? JSON.parse(await (0,external_node_fs_promises_.readFile)(eventPath, 'utf8')) : {};
    return {
        apiUrl: variables.GITHUB_API_URL ?? 'https://api.github.com',
        repository: { owner, repo },
        ownRun: ownRun(variables, payload),
        triggeringRun: payload.workflow_run && describedRun(payload.workflow_run),
        defaultBranch: payload.repository?.default_branch,
        workflowSha: variables.GITHUB_SHA,
        jobKey: variables.GITHUB_JOB ?? 'job',
        runnerName: variables.RUNNER_NAME,
        workspace: variables.GITHUB_WORKSPACE ?? process.cwd(),
        temporaryFolder: variables.RUNNER_TEMP ?? (0,external_node_os_.tmpdir)(),
    };
}
/** Built without the API, so that a step on local `paths` works whatever the token may read. */
function ownRun(variables, payload) {
    const repository = required(variables, 'GITHUB_REPOSITORY');
    const id = Number(required(variables, 'GITHUB_RUN_ID'));
    return {
        id,
        attempt: Number(variables.GITHUB_RUN_ATTEMPT ?? 1),
        workflow: variables.GITHUB_WORKFLOW ?? `Run ${id}`,
        // The variable reads `owner/repo/.github/workflows/ci.yml@refs/heads/main`.
        workflowPath: /^[^/]+\/[^/]+\/([^@]+)/.exec(variables.GITHUB_WORKFLOW_REF ?? '')?.[1],
        // For a pull request GITHUB_SHA is a merge commit, on which nobody would see the check.
        headSha: payload.pull_request?.head.sha ?? payload.merge_group?.head_sha ?? required(variables, 'GITHUB_SHA'),
        url: `${variables.GITHUB_SERVER_URL ?? 'https://github.com'}/${repository}/actions/runs/${id}`,
        event: required(variables, 'GITHUB_EVENT_NAME'),
        conclusion: undefined,
        branch: branchOf(repository, payload.merge_group?.head_ref ?? variables.GITHUB_REF ?? ''),
        pullNumber: payload.pull_request?.number,
        baseBranch: payload.pull_request?.base?.ref,
        mergeSha: variables.GITHUB_EVENT_NAME === 'pull_request' ? variables.GITHUB_SHA : undefined,
    };
}
function branchOf(repository, ref) {
    const name = /^refs\/heads\/(.+)/.exec(ref)?.[1];
    return name === undefined ? undefined : { repository, name };
}
function required(variables, name) {
    const value = variables[name];
    if (!value)
        throw new Error(`${name} is not set. Outside GitHub Actions, use the \`faultmark\` command.`);
    return value;
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: ./src/records/encoding.ts
var encoding = __webpack_require__(7349);
;// CONCATENATED MODULE: ./src/config/load.ts






const MAX_KIB = 512;
/** Never throws: a file that cannot be read or has mistakes gives the default config, which lists them. */
async function loadConfig(file) {
    let text;
    try {
        text = await load_textOf(file);
    }
    catch (error) {
        const isNoFile = ['ENOENT', 'ENOTDIR', 'EISDIR'].includes((0,errors/* codeOf */.$)(error));
        return { ...unreadableConfig(file.name, error), hasUnknownSecrets: !isNoFile };
    }
    // Imported here, so that a run without a config file does not load the pattern engine.
    const { parseConfig } = await Promise.all(/* import() */[__webpack_require__.e(856), __webpack_require__.e(699)]).then(__webpack_require__.bind(__webpack_require__, 5699));
    return parseConfig(text, file.name);
}
function loadConfigAt(path, name = path) {
    return loadConfig({ name, open: () => (0,external_node_fs_.createReadStream)(path) });
}
function unreadableConfig(name, reason) {
    return { ...config_config/* DEFAULT_CONFIG */.PV, mistakes: [(0,problems/* unreadable */.O$)(name, reason).message] };
}
async function load_textOf(file) {
    const chunks = [];
    let size = 0;
    for await (const chunk of (0,encoding/* asUtf8 */.U)(file.open())) {
        size += chunk.length;
        if (size > MAX_KIB * basics_bytes/* KIB */.nH)
            throw new Error(`it is larger than ${MAX_KIB} KiB`);
        chunks.push(chunk);
    }
    return new TextDecoder().decode(Buffer.concat(chunks)).replace(/\r\n?/g, '\n');
}

;// CONCATENATED MODULE: ./src/action/find-config.ts







/** These run with a write token on behalf of a fork, whose commit an earlier step may have checked out. */
const PRIVILEGED_EVENTS = ['workflow_run', 'pull_request_target'];
/** From the checkout, or through the API where there is none or it cannot be trusted. */
async function findConfig(client, { settings, environment }) {
    const { workspace, ownRun, workflowSha } = environment;
    const path = settings.config;
    if (PRIVILEGED_EVENTS.includes(ownRun.event))
        return fetchConfig(client, path);
    const onDisk = (0,external_node_path_.resolve)(workspace, path);
    if ((0,external_node_fs_.existsSync)(onDisk))
        return loadConfigAt(onDisk, path);
    return isWholeCheckout(workspace) ? find_config_missing(path) : fetchConfig(client, path, workflowSha);
}
function isWholeCheckout(workspace) {
    return (0,external_node_fs_.existsSync)((0,external_node_path_.join)(workspace, '.git')) && !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(workspace, '.git/info/sparse-checkout'));
}
async function fetchConfig(client, path, sha) {
    try {
        const content = await fetchRepositoryFile(client, external_node_path_.posix.normalize(path), sha);
        return content ? await loadConfig({ name: path, open: () => external_node_stream_.Readable.from([content]) }) : find_config_missing(path);
    }
    catch (error) {
        if (!(error instanceof GitHubError))
            throw error;
        // A workflow that never grants the permission has never had its patterns applied.
        return { ...unreadableConfig(path, error), hasUnknownSecrets: !error.lacksPermission };
    }
}
/** Only a file that was asked for by name has to exist. */
function find_config_missing(path) {
    return path === config_config/* DEFAULT_CONFIG_PATH */.Bi ? config_config/* DEFAULT_CONFIG */.PV : unreadableConfig(path, 'it does not exist');
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(4006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
;// CONCATENATED MODULE: ./src/sources/disk/glob.ts




const OPTIONS = { dot: true, nonegate: true };
/** A pattern, split into the fixed path it starts from and the wildcards below that. Takes absolute paths. */
class Glob {
    pattern;
    base;
    matches;
    leadingSegments;
    constructor(pattern, cwd) {
        this.pattern = pattern;
        const { base, glob } = splitPattern(pattern, cwd);
        this.base = base;
        const wildcards = glob.replace(/\/+$/, '');
        const inside = `${wildcards}/**/*`;
        this.matches = glob ? picomatch_default()(glob.endsWith('/') ? inside : [wildcards, inside], OPTIONS) : () => true;
        this.leadingSegments = leadingSegmentsOf(wildcards).map((segment) => picomatch_default()(segment, OPTIONS));
    }
    /** Whether the pattern matches the path, or a folder around it. */
    covers(path) {
        const below = pathBelow(this.base, path);
        return below !== undefined && this.matches(below);
    }
    /** False when nothing in a folder below the base can match. */
    mayReachInto(folder) {
        const names = pathBelow(this.base, folder)?.split('/') ?? [];
        return names.every((name, depth) => this.leadingSegments[depth]?.(name) ?? true);
    }
    /** Whether the pattern spells this name out. */
    names(name) {
        return this.pattern.split(/[/\\{},()|]/).includes(name);
    }
}
/** The path from a folder, with forward slashes, or undefined if it lies outside. */
function pathBelow(folder, path) {
    const below = (0,external_node_path_.relative)(folder, path).replaceAll(external_node_path_.sep, '/');
    return below === '..' || below.startsWith('../') || (0,external_node_path_.isAbsolute)(below) ? undefined : below;
}
/** As much of a pattern as exists on disk means itself, even with brackets in its name, as matrix jobs' names have. */
function splitPattern(pattern, cwd) {
    const segments = pattern
        .replaceAll(external_node_path_.sep, '/')
        .replace(/^~(?=\/|$)/, external_node_os_.homedir)
        .split(/(?<=\/)/);
    const pathOf = (count) => (0,external_node_path_.resolve)(cwd, segments.slice(0, count).join(''));
    let existing = segments.length;
    while (existing > 0 && !(0,external_node_fs_.existsSync)(pathOf(existing)))
        existing--;
    return { base: pathOf(existing), glob: segments.slice(existing).join('') };
}
/** The segments that each stand for exactly one level: those before any `**` or group with a slash inside. */
function leadingSegmentsOf(wildcards) {
    const segments = wildcards.split('/').filter((segment) => segment !== '');
    const end = segments.findIndex((segment) => segment.includes('**') || segment.split(/[{([]/).length !== segment.split(/[})\]]/).length);
    return end < 0 ? segments : segments.slice(0, end);
}

;// CONCATENATED MODULE: ./src/sources/disk/input-list.ts



/** Gathers inputs in order, each file once, however many paths and links lead to it. */
class InputList {
    problems = [];
    inputs = new Map();
    add(identity, input) {
        const earlier = this.inputs.get(identity);
        // A file that is also asked for by name is no longer merely discovered.
        if (!earlier || (earlier.discovered && !input.discovered))
            this.inputs.set(identity, input);
    }
    addFile(file, { name, discovered }) {
        const { path, stats } = file;
        const size = stats.isFile() ? Number(stats.size) : undefined;
        this.add(fileIdOf(file), {
            name,
            // Pipes and the files of /proc give no size, whatever they hold.
            open: () => (size ? chunksOf(path, size) : (0,external_node_fs_.createReadStream)(path, { highWaterMark: byte_reader/* CHUNK_BYTES */.E })),
            ...(size !== undefined && { path, size }),
            ...(discovered && { discovered }),
        });
    }
    found() {
        return { inputs: [...this.inputs.values()], problems: this.problems };
    }
}
/** Equal for all paths to one file. Some network file systems have no inode numbers. */
function fileIdOf({ path, stats }) {
    return stats.ino === 0n ? path : `${stats.dev}:${stats.ino}`;
}
/** Trips to the thread pool would cost more than the reads. */
async function* chunksOf(path, size) {
    const descriptor = (0,external_node_fs_.openSync)(path, 'r');
    try {
        // A small file gets a small buffer. One byte more than is expected shows whether it has grown.
        for (let left = size;;) {
            const buffer = Buffer.allocUnsafe(left < 0 ? byte_reader/* CHUNK_BYTES */.E : Math.min(left + 1, byte_reader/* CHUNK_BYTES */.E));
            const length = (0,external_node_fs_.readSync)(descriptor, buffer);
            if (length === 0)
                return;
            yield buffer.subarray(0, length);
            left -= length;
            // Timers, downloads and the garbage collector all need turns of the event loop.
            await (0,promises_.setImmediate)();
        }
    }
    finally {
        (0,external_node_fs_.closeSync)(descriptor);
    }
}

;// CONCATENATED MODULE: ./src/sources/disk/walk.ts





/** A trip to the thread pool would cost more than the call, and a folder may have thousands of files. */
function lookUp(path) {
    return { path, stats: (0,external_node_fs_.statSync)(path, { bigint: true }) };
}
/** The regular files under a folder, sorted. Pipes and devices are left out, as opening one could block for ever. */
function filesUnder(root, rules) {
    // Following each link once keeps folders that link to each other from multiplying.
    const followedLinks = new Set();
    async function* walk(folder, ancestors) {
        const identity = fileIdOf(folder);
        if (ancestors.includes(identity))
            return;
        for (const entry of await sortedEntries(folder.path, rules)) {
            const child = lookUpIfRelevant((0,external_node_path_.join)(folder.path, entry.name), entry, rules);
            if (child?.stats.isFile() && rules.wants(child.path))
                yield child;
            if (!child?.stats.isDirectory() || !rules.enters(child.path))
                continue;
            if (entry.isSymbolicLink()) {
                const link = `${identity}/${entry.name}`;
                if (followedLinks.has(link))
                    continue;
                followedLinks.add(link);
            }
            yield* walk(child, [...ancestors, identity]);
        }
    }
    return walk(root, []);
}
async function sortedEntries(folder, rules) {
    try {
        // Not by locale: the order must be the same on every machine.
        return (await (0,external_node_fs_promises_.readdir)(folder, { withFileTypes: true })).sort((a, b) => (a.name < b.name ? -1 : 1));
    }
    catch (error) {
        rules.onUnreadable(folder, error);
        return [];
    }
}
function lookUpIfRelevant(path, entry, rules) {
    const relevant = entry.isDirectory() ? rules.enters(path) : rules.wants(path);
    if (!relevant && !entry.isSymbolicLink())
        return undefined;
    try {
        return lookUp(path);
    }
    catch (error) {
        // Links that only lead to each other hide nothing.
        if (relevant && (0,problems/* codeOf */.$N)(error) !== 'ELOOP')
            rules.onUnreadable(path, error);
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/sources/globs.ts





// Huge, and full of text that only looks like failures.
const ONLY_WHEN_NAMED = new Set(['node_modules', '.git']);
/** The inputs that glob patterns match. A pattern that starts with `!` excludes, wherever it stands in the list. */
async function globInputs(patterns, cwd) {
    const list = new InputList();
    const nameOf = (path) => pathBelow(cwd, path)?.replace(/^$/, '.') ?? path;
    const { included, excluded } = parsePatterns(patterns, cwd, list);
    const isExcluded = (path) => excluded.some((exclusion) => exclusion.covers(path));
    for (const glob of included) {
        const problemsBefore = list.problems.length;
        const isAllowed = (path) => !isExcluded(path) && (!ONLY_WHEN_NAMED.has((0,external_node_path_.basename)(path)) || glob.names((0,external_node_path_.basename)(path)));
        const files = filesFrom(glob.base, {
            enters: (path) => glob.mayReachInto(path) && isAllowed(path),
            wants: (path) => glob.covers(path) && isAllowed(path),
            onUnreadable: (path, error) => list.problems.push((0,problems/* unreadable */.O$)(nameOf(path), error)),
        });
        let matched = false;
        for await (const file of files) {
            list.addFile(file, { name: nameOf(file.path), discovered: file.path !== glob.base });
            matched = true;
        }
        if (!matched && list.problems.length === problemsBefore) {
            list.problems.push({ message: `No file matches ${glob.pattern}.`, leftUnread: true });
        }
    }
    return list.found();
}
function parsePatterns(patterns, cwd, list) {
    const included = [];
    const excluded = [];
    for (const pattern of new Set(patterns.map((line) => line.trim()))) {
        if (pattern === '' || pattern === '!')
            continue;
        try {
            if (pattern.startsWith('!'))
                excluded.push(new Glob(pattern.slice(1), cwd));
            else
                included.push(new Glob(pattern, cwd));
        }
        catch (error) {
            list.problems.push((0,problems/* unreadable */.O$)(`the pattern ${pattern}`, error));
        }
    }
    return { included, excluded };
}
async function* filesFrom(base, rules) {
    try {
        const start = lookUp(base);
        if (start.stats.isDirectory())
            yield* filesUnder(start, rules);
        else if (rules.wants(base))
            yield start;
    }
    catch (error) {
        // A base that does not exist is just a pattern without matches.
        if (!['ENOENT', 'ENOTDIR'].includes((0,problems/* codeOf */.$N)(error)))
            rules.onUnreadable(base, error);
    }
}

;// CONCATENATED MODULE: ./src/action/run-request.ts

async function runRequestOf({ settings, environment, run }) {
    const { token, artifacts, paths, jobLogs, history, checkRunId, jobStatus, matrixSize } = settings;
    const { apiUrl, repository, workspace, defaultBranch, ownRun, runnerName, jobKey } = environment;
    return {
        connection: { token, apiUrl, repository },
        run,
        artifacts,
        jobLogs,
        local: await globInputs(paths, workspace),
        history,
        defaultBranch,
        asker: { runId: ownRun.id, status: jobStatus, matrixSize, checkRunId, runnerName, jobKey },
    };
}

;// CONCATENATED MODULE: ./src/report/next-action.ts
// What the evidence says of whose failure it is, and of whether a re-run will help. Without evidence, nothing.




/** In the order in which causes are shown: what the author must deal with comes first. */
const STANDINGS = ['change', 'unknown', 'environment', 'transient', 'flaky', 'base'];
function standingOf(cause) {
    const { kind } = originIn(cause);
    return kind === 'unknown' && isSurelyTransient(cause) ? 'transient' : kind;
}
function causesInOrder(report) {
    const rank = (cause) => STANDINGS.indexOf(standingOf(cause));
    return causesOf(report).sort((a, b) => rank(a) - rank(b));
}
/** A few words for a table. */
function whoseOf(cause) {
    return {
        change: 'This change',
        unknown: '',
        environment: 'Environment',
        transient: 'Transient',
        flaky: 'Flaky',
        base: next_action_onBase(cause).replace(/^a/, 'A'),
    }[standingOf(cause)];
}
/** "2 come from this change and 1 is flaky", or nothing. */
function shareOfCauses(causes) {
    const shares = STANDINGS.flatMap((standing) => {
        const [first, ...others] = causes.filter((cause) => standingOf(cause) === standing);
        if (!first || standing === 'unknown')
            return [];
        const [is, comes] = others.length > 0 ? ['are', 'come'] : ['is', 'comes'];
        const what = {
            change: `${comes} from this change`,
            environment: `${comes} from the environment`,
            transient: `${is} transient`,
            flaky: `${is} flaky`,
            base: `${is} ${next_action_onBase(first)}`,
        };
        return `${others.length + 1 === causes.length ? 'all' : others.length + 1} ${what[standing]}`;
    });
    return (0,prose/* listed */.KE)(shares, shares.length);
}
/** `linked` shows a label that has an address. */
function rerunNotice({ rerun, run }, linked = (_, url) => url) {
    if (!rerun)
        return '';
    const { number, limit } = rerun;
    // Nothing may run to update this text, so it must stay true after the re-run has ended.
    const next = run && linked(`attempt ${number + 1}`, `${run.url}/attempts/${number + 1}`);
    const outcome = next ? ` This is about attempt ${number}; for the outcome, see ${next}` : '';
    return `This looks transient, so the failed jobs were re-run (automatic re-run ${number} of ${limit}).${outcome}`;
}
function nextActionFor(cause, report) {
    const standing = standingOf(cause);
    // A finding that no rule names says so itself.
    if (cause.confidence === 'low')
        return isUnnamed(cause) ? '' : 'This is a pointer, not a verdict.';
    const remedy = remedyOf(cause);
    if (report.rerun || !remedy)
        return '';
    const holdsForAll = causesOf(report).every((other) => remedyOf(other) === remedy) && unexplainedJobs(report).length === 0;
    // The origin's own sentence stands before this one.
    if (remedy === 'wait')
        return holdsForAll ? 'Wait for it to be fixed there.' : 'A fix there may not clear the other failures.';
    if (standing === 'change')
        return 'It also looks transient, so a re-run may pass.';
    if (standing === 'flaky')
        return holdsForAll ? 'Re-run it.' : 'A re-run may not clear the other failures.';
    return `This looks transient${holdsForAll ? ': re-run it.' : ', but a re-run may not clear the other failures.'}`;
}
function remedyOf(cause) {
    const standing = standingOf(cause);
    // On the base branch itself there is nobody else to wait for.
    if (standing === 'base')
        return cause.history?.base?.isOwn ? undefined : 'wait';
    return standing === 'flaky' || isSurelyTransient(cause) ? 'rerun' : undefined;
}
function next_action_onBase({ history }) {
    const base = history?.base;
    return `${base?.isOwn ? 'already' : 'also'} on ${base ? (0,prose/* code */.aY)(base.branch) : 'the base branch'}`;
}

;// CONCATENATED MODULE: ./src/report/overview.ts
// What opens a report with several causes.







const MAX_STEP = 60;
/** "6 jobs failed, with 4 causes: 1 is flaky." */
function overviewLine(causes, report) {
    const share = shareOfCauses(causes);
    const jobs = report.jobs.filter(({ outcome }) => outcome === 'failed');
    return `${failed(jobs)}, with ${(0,prose/* counted */.hS)(causes.length, 'cause')}${share && `: ${share}`}.`;
}
/** "`e2e`", "`e2e`, 3 legs" or "`a` and `b`". Local files have no job, so there it is the step. */
function whoFailed(finding, report) {
    const jobs = jobsOf(finding, report).filter(({ id }) => id !== LOCAL_JOB);
    const step = stepToName(finding);
    if (jobs.length === 0)
        return step === undefined ? '' : shortened(step);
    const names = (0,lists/* distinct */.dM)(jobs.map(({ name }) => withoutMatrixValues(name)));
    if (jobs.length > 1 && names.length === 1)
        return `${(0,prose/* listed */.KE)(names.map(prose/* code */.aY))}, ${jobs.length} legs${sharedValues(jobs)}`;
    return (0,prose/* listed */.KE)(jobs.map(({ name }) => (0,prose/* code */.aY)(name)), 2);
}
/** A step with no name is a whole command, which would push the reason out of sight. */
function shortened(step) {
    return (0,prose/* code */.aY)(cutEnd(step, MAX_STEP));
}
/** What the failed legs have in common is often why they failed. */
function sharedValues(legs) {
    const [first = [], ...others] = legs.map(({ name }) => matrixValuesIn(name));
    const shared = first.filter((value, place) => others.every((values) => values[place] === value));
    return shared.length > 0 ? ` with ${(0,prose/* listed */.KE)(shared.map(prose/* code */.aY))}` : '';
}
/** The first line of one cause, up to its place. The step is left out where the place says more. */
function headlineOf(cause, report) {
    const who = cause.jobs.includes(LOCAL_JOB) ? '' : whoFailed(cause, report);
    const step = stepToName(cause);
    const failure = who === '' ? step && shortened(step) : `${who} failed${step === undefined ? '' : ` at ${shortened(step)}`}`;
    const where = cause.location && speaksForItself(cause) ? who : (failure ?? '');
    return where === '' ? cause.title : `${where}: ${cause.title}`;
}

;// CONCATENATED MODULE: ./src/report/wrap.ts
/** Breaks a line at spaces. A word longer than `width` stays whole, so that it can be copied. */
function wrap(line, width) {
    const lines = [];
    for (const word of line.split(' ')) {
        const last = lines.at(-1);
        if (last !== undefined && last.length + 1 + word.length <= width)
            lines[lines.length - 1] = `${last} ${word}`;
        else
            lines.push(word);
    }
    return lines;
}

;// CONCATENATED MODULE: ./src/report/terminal.ts











const STYLES = { bold: '1', dim: '2', red: '1;31', green: '1;32', yellow: '1;33' };
const ROLE_STYLES = {
    cause: 'red',
    consequence: 'bold',
    recovered: 'yellow',
    incidental: 'bold',
};
const BLANK = { text: '' };
const DEFAULT_WIDTH = 100;
const MAX_CAUSES_IN_FULL = 5;
const terminal_MAX_LISTED = 15;
const MAX_NAMES = 8;
/** The report for a terminal or a runner's log. Its warnings are left to the caller, who has a channel for them. */
function renderTerminal(report, { colour, width = DEFAULT_WIDTH }) {
    return linesOf(report)
        .flatMap((line) => 
    // Made inert after wrapping, which can bring `::` to the start of a line.
    fit(line, width)
        .map(plain/* inert */.t)
        .map((text) => (colour && line.style ? `\x1b[${STYLES[line.style]}m${text}\x1b[0m\n` : `${text}\n`)))
        .join('');
}
function linesOf(report) {
    const causes = causesInOrder(report);
    const others = [...shownAs('line', report), ...shownAs('folded', report)];
    const sections = [
        causes.length > 0 ? [] : [paragraph(outcomeLine(report), '', report.outcome === 'passed' ? 'green' : 'bold')],
        causes.length > 1 ? overviewSection(causes, report) : [],
        ...causes.slice(0, MAX_CAUSES_IN_FULL).flatMap((cause) => causeSections(cause, report)),
        report.rerun ? [paragraph(rerunNotice(report), '', 'bold')] : [],
        ...others.slice(0, terminal_MAX_LISTED).map((finding) => briefSection(finding, report)),
        others.length > terminal_MAX_LISTED ? [paragraph(`${(0,prose/* counted */.hS)(others.length - terminal_MAX_LISTED, 'more finding')} not shown.`)] : [],
        caveats(report, MAX_NAMES).map((caveat) => paragraph(caveat, '', 'yellow')),
    ];
    return sections
        .filter((section) => section.length > 0)
        .flatMap((section, index) => (index > 0 ? [BLANK, ...section] : section));
}
function overviewSection(causes, report) {
    const rows = causes.map((cause) => (0,prose/* sentences */.hC)(causeLine(cause, report), whoseOf(cause) && `(${whoseOf(cause)})`));
    return [paragraph(overviewLine(causes, report), '', 'red'), ...listOf(rows, rows.length)];
}
function causeLine(cause, report) {
    return headlineOf(cause, report) + at(cause.location);
}
function causeSections(cause, report) {
    const summary = summaryToShow(cause);
    const { runbook, commands = [] } = cause;
    const jobs = jobsOf(cause, report).map((job) => (0,prose/* code */.aY)(job.name));
    const advice = adviceToShow(cause);
    const whose = (0,prose/* sentences */.hC)(originToShow(cause)?.reason, nextActionFor(cause, report));
    return [
        [
            paragraph(causeLine(cause, report), '', 'red'),
            ...(whose ? [paragraph(whose, '', 'bold')] : []),
            paragraph(`${cause.cause}, ${cause.confidence} confidence`, '', 'dim'),
        ],
        summary ? [paragraph(summary, '  ')] : [],
        tieLine(cause) ? [paragraph(tieLine(cause), '  ', 'bold')] : [],
        cause.evidence.slice(0, 1).flatMap(excerptLines),
        failureLines(cause),
        jobs.length > 1 ? [paragraph(`${(0,prose/* counted */.hS)(jobs.length, 'job')}: ${(0,prose/* listed */.KE)(jobs, MAX_NAMES)}`, '  ')] : [],
        [
            ...(advice ? [paragraph(advice, '  ', 'bold')] : []),
            ...(runbook === undefined ? [] : [{ text: `  Runbook: ${runbook}` }]),
            ...commands.flatMap(({ purpose, command }) => [
                paragraph(commandIntro({ purpose }, cause), '  ', 'bold'),
                { text: `    ${command}` },
            ]),
        ],
        otherDriftLine(cause) ? [paragraph(otherDriftLine(cause), '  ', 'dim')] : [],
    ];
}
function failureLines(cause) {
    const { failures = [], moreFailures = 0 } = cause;
    if (failures.length < 2)
        return hidesTests(cause) ? [paragraph(failuresLine(cause, MAX_NAMES), '  ')] : [];
    const rows = failures.map(({ name, message, location }) => [name, message].filter(Boolean).join(': ') + at(location));
    return listOf(rows, rows.length + moreFailures);
}
function listOf(rows, total) {
    const shown = [...rows.slice(0, terminal_MAX_LISTED), ...(total > terminal_MAX_LISTED ? [`and ${total - terminal_MAX_LISTED} more`] : [])];
    return shown.map((row) => ({ text: `  - ${row}` }));
}
function at(location) {
    return location ? ` at ${locationText(location)}` : '';
}
function excerptLines(evidence) {
    return [
        { text: `  ${logPlaceOf(evidence)}`, style: 'dim' },
        ...markedLines(evidence).map((line) => ({ text: `  | ${line}`.trimEnd() })),
        ...(evidence.url === undefined ? [] : [{ text: `  ${evidence.url}`, style: 'dim' }]),
    ];
}
function briefSection(finding, report) {
    const { role, title, summary, cause } = finding;
    const [evidence] = finding.evidence;
    return [
        paragraph(`${roleAndPlace(finding, report)}: ${title}`, '', ROLE_STYLES[role]),
        ...(summary ? [paragraph(summary, '  ')] : []),
        { text: `  ${cause}${evidence ? `, at ${logPlaceOf(evidence)}` : ''}`, style: 'dim' },
    ];
}
function paragraph(text, indent = '', style) {
    return { text: text.trim(), indent, style };
}
function fit({ text, indent }, width) {
    return indent === undefined ? [text] : wrap(text, width - indent.length).map((line) => indent + line);
}

;// CONCATENATED MODULE: ./src/action/runner-log.ts
// The runner obeys commands in whatever an action prints, so all that is printed passes through here.



const COMMAND_BY_LEVEL = { failure: core/* error */.z3, warning: core/* warning */.$e, notice: core/* notice */.lm };
function print(text) {
    core/* info */.pq(printable(text));
}
function warn(text) {
    core/* warning */.$e(printable(text));
}
/** Fails the step once the action ends. */
function fail(text) {
    core/* setFailed */.C1(printable(text));
}
function annotate({ level, title, message, details, path, line }) {
    const text = details === undefined ? message : `${message}\n\n${details}`;
    COMMAND_BY_LEVEL[level]((0,plain/* inert */.t)(text), { title: (0,plain/* inert */.t)(title), file: (0,plain/* inert */.t)(path), startLine: line });
}
function printable(text) {
    return (0,plain/* inert */.t)(redact(text));
}

;// CONCATENATED MODULE: ./src/github/checks.ts

const MAX_CHECK_SUMMARY_BYTES = 65_535;
const ANNOTATIONS_PER_REQUEST = 50;
/** Creates a finished check. It is neutral: the failed job has already put a red mark on the commit. */
async function createCheck(client, check, content) {
    // Safe to repeat after a lost reply, since GitHub shows only the newest check of a name.
    const { data: created } = await client.call('checks: write', (octokit) => octokit.rest.checks.create({
        ...client.repository,
        name: check.name,
        head_sha: check.headSha,
        external_id: check.externalId,
        status: 'completed',
        conclusion: 'neutral',
        output: outputFrom(content, 0),
    }));
    for (let start = ANNOTATIONS_PER_REQUEST; start < content.annotations.length; start += ANNOTATIONS_PER_REQUEST) {
        await client.call('checks: write', (octokit) => octokit.rest.checks.update({
            ...client.repository,
            check_run_id: created.id,
            output: outputFrom(content, start),
        }));
    }
}
/** The commit's checks of that name, newest first. */
async function listChecks(client, { name, headSha }) {
    const checks = await client.call('checks: read', (octokit) => octokit.paginate(octokit.rest.checks.listForRef, {
        ...client.repository,
        ...client_FULL_PAGES,
        ref: headSha,
        check_name: name,
        filter: 'all',
    }));
    return checks
        .sort((a, b) => b.id - a.id)
        .map(({ external_id, output }) => ({ externalId: external_id ?? '', summary: output.summary ?? '' }));
}
/** The output that carries one batch of annotations. GitHub appends those, but wants the rest again each time. */
function outputFrom({ title, summary, annotations }, start) {
    const batch = annotations.slice(start, start + ANNOTATIONS_PER_REQUEST);
    return {
        title,
        summary,
        annotations: batch.map((annotation) => ({
            path: annotation.path,
            start_line: annotation.line,
            end_line: annotation.line,
            annotation_level: annotation.level,
            title: annotation.title,
            message: annotation.message,
            raw_details: annotation.details,
        })),
    };
}

;// CONCATENATED MODULE: ./src/report/annotations.ts







const LEVELS = {
    cause: 'failure',
    consequence: 'notice',
    recovered: 'warning',
    incidental: 'notice',
};
/** A check takes 50 a request, and GitHub shows 10 errors of a step's workflow commands. */
const MAX_ANNOTATIONS = { check: 150, workflow: 10 };
const annotations_MAX_TITLE = 255;
// A workflow command's message is cut here.
const annotations_MAX_MESSAGE = 4096;
// The limit is 64 KB, and a UTF-16 unit takes at most three bytes.
const MAX_DETAILS = 20_000;
const annotations_MAX_COMMAND = 400;
const MAX_JOB_NAMES = 3;
/**
 * One annotation for each failure with a place, and one for each finding with none, which goes where `fallbackOf` says.
 * When there are more than `limit`, every cause has its first before any has its second.
 */
function annotationsOf(report, fallbackOf, limit = MAX_ANNOTATIONS.check) {
    const causes = shownAs('cause', report);
    const ofCauses = causes.map((cause) => annotationsOfCause(cause, report, fallbackOf));
    const noted = shownAs('line', report).map((finding) => annotationOf(finding, report, fallbackOf));
    const ordered = [...ofCauses.flatMap((each) => each.slice(0, 1)), ...ofCauses.flatMap((each) => each.slice(1))];
    // The legs of a matrix may share some of their failures and not others.
    const all = (0,lists/* distinctBy */.ey)(ordered, ({ path, line, title }) => `${path}:${line} ${title}`);
    const left = Math.max(0, all.length - limit) + (0,lists/* sum */.cz)(causes.map(({ moreFailures = 0 }) => moreFailures));
    const rest = `${(0,prose/* counted */.hS)(left, 'more failure')} had no room for an annotation: see the summary.`;
    const kept = all.slice(0, limit);
    const last = left > 0 ? kept.pop() : undefined;
    if (last)
        kept.push({ ...last, message: `${cutEnd(last.message, annotations_MAX_MESSAGE - rest.length - 2)}\n\n${rest}` });
    // GitHub counts each level of workflow commands apart, so these take no room from a cause.
    return [...kept, ...noted.slice(0, Math.min(limit, MAX_ANNOTATIONS.check - kept.length))];
}
function annotationsOfCause(cause, report, fallbackOf) {
    const whole = annotationOf(cause, report, fallbackOf);
    const { failures = [] } = cause;
    const placed = failures.flatMap((failure, index) => {
        const { location } = failure;
        if (!location || !isInRepository(location))
            return [];
        // The first failure is the one that the finding's title and excerpt are about.
        if (index === 0 && location.path === whole.path && location.line === whole.line)
            return [];
        const title = cutEnd(speaksForItself(cause) ? titleOf(failure) : cause.title, annotations_MAX_TITLE);
        return [{ ...location, level: 'failure', title, message: annotations_textOf(failure) }];
    });
    const [first] = failures;
    const isOneOfMany = first !== undefined && failures.length > 1 && speaksForItself(cause);
    return [isOneOfMany ? { ...whole, title: cutEnd(titleOf(first), annotations_MAX_TITLE) } : whole, ...placed];
}
function titleOf({ name, message }) {
    return name === undefined ? message || 'Failed' : `${(0,prose/* code */.aY)(name)} failed`;
}
function annotations_textOf(failure) {
    return failure.name !== undefined && failure.message !== ''
        ? `${titleOf(failure)}: ${failure.message}`
        : titleOf(failure);
}
function annotationOf(finding, report, fallbackOf) {
    const { role, title, location, evidence } = finding;
    const details = evidence.map((excerpt) => [logPlaceOf(excerpt), ...markedLines(excerpt)].join('\n')).join('\n\n');
    return {
        ...(location && isInRepository(location) ? location : fallbackOf(finding)),
        level: LEVELS[role],
        title: cutEnd(role === 'cause' ? title : `${ROLE_LABELS[role]}: ${title}`, annotations_MAX_TITLE),
        message: cutEnd(messageOf(finding, report), annotations_MAX_MESSAGE),
        ...(details !== '' && { details: cutEnd(details, MAX_DETAILS) }),
    };
}
function isInRepository({ path, line }) {
    return Number.isInteger(line) && line >= 1 && path.split('/').every((part) => !['', '.', '..'].includes(part));
}
function messageOf(finding, report) {
    const { summary, title, failures: [first] = [], commands = [] } = finding;
    const jobs = report.jobs.length > 1 ? jobsOf(finding, report).map((job) => (0,prose/* code */.aY)(job.name)) : [];
    return [
        // GitHub refuses an empty message.
        first && speaksForItself(finding) ? annotations_textOf(first) : summary || (0,prose/* asSentence */.KG)(title),
        jobs.length > 0 ? `In ${(0,prose/* listed */.KE)(jobs, MAX_JOB_NAMES)}.` : '',
        adviceToShow(finding),
        // The message may be cut, and part of a command could do something else.
        ...commands
            .filter(({ command }) => command.length <= annotations_MAX_COMMAND)
            .slice(0, 2)
            .map(({ purpose, command }) => `${commandIntro({ purpose }, finding)} ${command}`),
    ]
        .filter((paragraph) => paragraph !== '')
        .join('\n\n');
}

;// CONCATENATED MODULE: ./src/report/markdown/finding.ts













// About what a comment shows of a code block without scrolling.
const EXCERPT_WIDTH = 100;
/** More rows than this would push the commands off the screen. */
const MAX_UNFOLDED_FAILURES = 6;
const MAX_CELL = 160;
/** What failed, why, and where. */
function finding_causeLine(cause, report) {
    const place = locationCell(cause.location, report);
    const isOneOfMany = speaksForItself(cause) && (cause.failures?.length ?? 0) > 1;
    return `**${(0,syntax/* prose */.CS)(headlineOf(cause, report))}**${place.text && `${isOneOfMany ? ', the first' : ''} at ${(0,syntax/* link */.nf)(place.text, place.url)}`}`;
}
function titleLine(finding, report) {
    return `**${(0,syntax/* prose */.CS)(roleAndPlace(finding, report))}:** ${(0,syntax/* prose */.CS)(finding.title)}`;
}
/** A place in the code, linked to that line at the run's commit. */
function locationCell(location, { run }) {
    if (!location)
        return { text: '' };
    const repository = repositoryUrlOf(run);
    const path = Buffer.from(location.path).toString().split('/').map(encodeURIComponent).join('/');
    const url = run && repository && `${repository}/blob/${run.headSha}/${path}#L${location.line}`;
    return { text: (0,prose/* code */.aY)(locationText(location)), url };
}
/** All that stands under a finding's first line. */
function findingBlocks(finding, report, stage) {
    const [evidence] = finding.evidence;
    const [firstLead, ...commands] = stage.excerpts ? commandBlocks(finding) : [];
    const nextAction = finding.role === 'cause' ? nextActionFor(finding, report) : '';
    return [
        (0,prose/* sentences */.hC)(originLine(finding, stage), (0,syntax/* prose */.CS)(nextAction)),
        (0,syntax/* prose */.CS)(summaryToShow(finding)),
        (0,syntax/* prose */.CS)(tieLine(finding)),
        evidence?.text && stage.excerpts ? excerptBlock(evidence) : '',
        ...failureBlocks(finding, report, stage),
        jobsLine(finding, report, stage),
        (0,prose/* sentences */.hC)(logLinks(finding), adviceOf(finding), firstLead),
        ...commands,
    ].filter((block) => block !== '');
}
/** GitHub does not wrap code, and the reason for a failure tends to stand at the end of its line. */
function excerptBlock(evidence) {
    return (0,syntax/* codeBlock */.DV)(markedLines(evidence).map((line) => wrap(line, EXCERPT_WIDTH).join('\n    ')));
}
function failureBlocks(finding, report, stage) {
    const { failures = [], moreFailures = 0, tests = [] } = finding;
    if (failures.length < 2)
        return hidesTests(finding) ? [(0,syntax/* prose */.CS)(failuresLine(finding, stage.names))] : [];
    const shown = failures.slice(0, stage.failures);
    if (shown.length === 0)
        return [(0,syntax/* prose */.CS)(failuresLine(finding, stage.names))];
    const rows = shown.map(({ name, message, location }) => [
        { text: name === undefined ? '' : (0,prose/* code */.aY)(name) },
        { text: message && cutTitle((0,prose/* code */.aY)(message), MAX_CELL) },
        locationCell(location, report),
    ]);
    const total = failures.length + moreFailures;
    const blocks = [
        (0,syntax/* table */.tp)(['Test', 'Why', 'Where'], rows),
        total > shown.length ? `And ${total - shown.length} more.` : '',
    ];
    const label = (0,prose/* counted */.hS)(total, tests.length > 0 ? 'failed test' : 'problem');
    // A finding that is no cause is folded as a whole.
    if (finding.role !== 'cause')
        return blocks;
    return total > MAX_UNFOLDED_FAILURES || !speaksForItself(finding) ? (0,syntax/* folded */.TM)(label, blocks) : blocks;
}
function logLinks({ evidence }) {
    const [shown, ...others] = evidence;
    if (!shown)
        return '';
    // Another job's excerpt tells the same story; another file of the same job adds to it.
    const elsewhere = others.find((other) => other.job === shown.job && other.source !== shown.source);
    const label = ({ step, url }) => step && url?.includes('#step:') ? `Log of ${(0,prose/* code */.aY)(step)}` : undefined;
    const linkTo = (place) => (0,syntax/* link */.nf)(label(place) ?? logPlaceOf(place), place.url);
    return `${linkTo(shown)}${elsewhere ? `; see also ${linkTo(elsewhere)}` : ''}.`;
}
function adviceOf(finding) {
    const advice = adviceToShow(finding);
    return (0,prose/* sentences */.hC)(advice && (0,syntax/* prose */.CS)((0,prose/* asSentence */.KG)(advice)), finding.runbook !== undefined && `See ${(0,syntax/* link */.nf)('the runbook', finding.runbook)}.`);
}
function commandBlocks(finding) {
    return (0,lists/* groupBy */.$z)(finding.commands ?? [], ({ purpose }) => purpose).flatMap((alike) => [
        commandIntro(alike[0], finding),
        (0,syntax/* codeBlock */.DV)(alike.map(({ command }) => command), 'sh'),
    ]);
}
function originLine(finding, stage) {
    const { reason = '', links = [] } = originToShow(finding) ?? {};
    if (links.length === 0)
        return (0,syntax/* prose */.CS)(reason);
    const linked = links.map(({ text, url }) => (0,syntax/* link */.nf)(text, url));
    return `${(0,syntax/* prose */.CS)(reason.replace(/\.$/, ''))} (${(0,prose/* listed */.KE)(linked, Math.max(stage.names, 2))}).`;
}
function jobsLine(finding, report, stage) {
    const links = jobsOf(finding, report).map((job) => (0,syntax/* link */.nf)((0,prose/* code */.aY)(job.name), job.url));
    return links.length > 1 ? `${(0,prose/* counted */.hS)(links.length, 'job')}: ${(0,prose/* listed */.KE)(links, stage.names)}.` : '';
}

;// CONCATENATED MODULE: ./src/report/markdown/causes.ts






/** A table of several causes, and a folded section for each. */
function causeBlocks(causes, report, stage) {
    const failers = causes.map((cause) => whoFailed(cause, report));
    const rows = causes.slice(0, stage.rows).map((cause, index) => {
        const [job, ...others] = jobsOf(cause, report);
        return [
            { text: failers[index] ?? '', url: others.length === 0 ? job?.url : undefined },
            { text: cause.title },
            locationCell(cause.location, report),
            { text: whoseOf(cause) },
        ];
    });
    const isLocal = report.jobs.every(({ id }) => id === LOCAL_JOB);
    return [
        (0,syntax/* table */.tp)([isLocal ? 'Step' : 'Job', 'Why', 'Where', 'Whose'], rows),
        causes.length > rows.length ? `And ${(0,prose/* counted */.hS)(causes.length - rows.length, 'more cause')}.` : '',
        ...causes.slice(0, stage.causes).flatMap((cause, index) => {
            const who = failers[index] ?? '';
            const isAlone = who !== '' && failers.indexOf(who) === failers.lastIndexOf(who);
            const byNumber = `Details: cause ${index + 1}, ${cause.cause}`;
            const blocks = [finding_causeLine(cause, report), ...findingBlocks(cause, report, stage)];
            return (0,syntax/* folded */.TM)(isAlone ? `Details: ${who.replaceAll('`', '')}` : byNumber, blocks, byNumber);
        }),
    ];
}

;// CONCATENATED MODULE: ./src/report/markdown/drift.ts





/** All that has moved in the failed jobs. Most of it is innocent, so it is folded. */
function driftBlocks(report, stage) {
    const entries = (0,lists/* distinct */.dM)(causesOf(report).flatMap(({ drift = [] }) => drift.map(driftEntry)));
    const label = `${(0,prose/* counted */.hS)(entries.length, 'version')} moved since the last pass`;
    return stage.failures > 0 ? (0,syntax/* folded */.TM)(label, (0,syntax/* bullets */.e5)(entries.map(syntax/* prose */.CS), stage.failures, 'version')) : [];
}

;// CONCATENATED MODULE: ./src/report/markdown/stages.ts
/** From the fullest to the barest. The verdict's evidence is the last detail to go. */
const STAGES = [
    { rows: 300, causes: 300, failures: 200, excerpts: true, listed: 30, detailed: 30, names: 5, warnings: 20 },
    { rows: 50, causes: 20, failures: 50, excerpts: true, listed: 30, detailed: 8, names: 5, warnings: 10 },
    { rows: 50, causes: 10, failures: 10, excerpts: true, listed: 15, detailed: 0, names: 3, warnings: 5 },
    { rows: 20, causes: 1, failures: 5, excerpts: true, listed: 8, detailed: 0, names: 3, warnings: 3 },
    { rows: 3, causes: 1, failures: 0, excerpts: true, listed: 0, detailed: 0, names: 1, warnings: 0 },
    { rows: 1, causes: 1, failures: 0, excerpts: false, listed: 0, detailed: 0, names: 1, warnings: 0 },
];

;// CONCATENATED MODULE: ./src/report/starter-rule.ts


const LITERAL_LENGTH = { min: 6, max: 80 };
// Neither what redaction and cutting put in, nor a logger's escapes, are in the text that a rule sees.
const NOT_IN_THE_LOG = /\[redacted\]|…|\\+[nt"']?/;
const VARYING = /(\b[\da-f-]{7,}\b(?<=\d[a-f-]{0,40})|\d+)/;
/** The lines of a config file with a rule for the first cause that no rule names; none if there is nothing to match. */
function starterRule(report) {
    const unnamed = causesOf(report).find(isUnnamed);
    const line = (unnamed && keyLineOf(unnamed)) ?? '';
    const literal = literalIn(line);
    if (literal.length < LITERAL_LENGTH.min)
        return [];
    return [
        'rules:',
        '  - id: team.name-this-failure',
        `    pattern: ${starter_rule_quoted(patternFor(literal))}`,
        '    cause: unknown # or an id that fits, such as config.missing',
        '    title: Say what failed',
        '    advice: Say what to do about it.',
        '    examples:',
        '      match:',
        `        - ${starter_rule_quoted(line)}`,
    ];
}
/** Such a finding's title quotes its key line, unless the step said nothing. */
function keyLineOf({ title, evidence }) {
    const words = (text) => text.replace(/[\s`'…]/g, '');
    const start = words(title.split('…')[0] ?? '').slice(0, LITERAL_LENGTH.max);
    const lines = evidence[0]?.text.split('\n') ?? [];
    // The title may go on to the lines below, and shortens paths.
    const quoted = (length) => lines.find((line) => words(line).includes(start.slice(0, length)));
    return (quoted(start.length) ?? quoted(2 * LITERAL_LENGTH.min))?.trim();
}
function literalIn(line) {
    const [longest = ''] = line.split(NOT_IN_THE_LOG).sort((a, b) => b.length - a.length);
    const isLong = longest.length > LITERAL_LENGTH.max;
    return (isLong ? longest.slice(0, LITERAL_LENGTH.max).replace(/\s\S*$|\p{Cs}$/u, '') : longest).trim();
}
/** Numbers and ids will differ next time. */
function patternFor(literal) {
    const generalised = (varying) => (/^\d{1,6}$/.test(varying) ? String.raw `\d+` : String.raw `[\da-f-]+`);
    return literal
        .split(VARYING)
        .map((part, index) => (index % 2 ? generalised(part) : (0,literally/* literally */.D)(part)))
        .join('');
}
function starter_rule_quoted(text) {
    return `'${text.replaceAll("'", "''")}'`;
}

;// CONCATENATED MODULE: ./src/report/markdown.ts














const MAX_UNFOLDED_WARNINGS = 3;
/** The pull request comment, the check and the job summary: the fullest rendering that fits. */
function renderMarkdown(report, options) {
    for (const blocks of renderings(report, options)) {
        const markdown = `${blocks.filter((block) => block !== '').join('\n\n')}\n`;
        if (Buffer.byteLength(markdown) <= options.maxBytes)
            return markdown;
    }
    return '';
}
/** What the comment becomes once the run is green, or the one job that it was about. */
function renderResolved({ run }, jobName) {
    if (!run)
        return '**Resolved.** The failure reported here is gone.\n';
    const attempt = run.attempt > 1 ? `, attempt ${run.attempt}` : '';
    const workflow = (0,syntax/* link */.nf)((0,prose/* code */.aY)(run.workflow), run.url);
    const subject = jobName === undefined ? workflow : `The job ${(0,syntax/* prose */.CS)((0,prose/* code */.aY)(CLEANER.name(jobName)))} of ${workflow}`;
    const passed = `${subject} passed on ${(0,syntax/* prose */.CS)((0,prose/* code */.aY)((0,prose/* shortSha */.Fu)(run.headSha)))}${attempt}`;
    return `**Resolved.** ${passed}.\n`;
}
function* renderings(report, options) {
    const { headline, notes = [], starterRuleFor, listsDrift } = options;
    const opening = [firstLine(report, headline), rerunNotice(report, syntax/* link */.nf)].filter(Boolean).join('\n\n');
    // Notes did not come through the report, so nothing has redacted them yet.
    const paragraphs = notes.map((note) => (0,syntax/* prose */.CS)(CLEANER.line(note)));
    const offer = starterRuleFor === undefined ? [] : ruleOffer(report, starterRuleFor);
    for (const stage of STAGES)
        yield [opening, ...body(report, stage), ...(listsDrift ? driftBlocks(report, stage) : []), ...offer, ...paragraphs];
    const shortened = `Details did not fit.${report.partial ? ' Some input was not read.' : ''}`;
    const [first, second] = causesInOrder(report);
    const verdict = first && second ? finding_causeLine(first, report) : '';
    yield [opening, verdict, shortened, ...paragraphs];
    yield [opening, shortened];
    yield [`Outcome: ${report.outcome}. ${shortened}`];
}
function ruleOffer(report, configPath) {
    const rule = starterRule(report);
    const how = `To have it named next time, put this rule in ${(0,prose/* code */.aY)(configPath)}, reword it, and check it with \`faultmark rules test\`.`;
    return rule.length > 0 ? ['---', `**No rule names this failure.** ${(0,syntax/* prose */.CS)(how)}`, (0,syntax/* codeBlock */.DV)(rule, 'yaml')] : [];
}
function firstLine(report, headline) {
    const causes = causesOf(report);
    const [verdict] = causes;
    if (causes.length > 1)
        return `**${(0,syntax/* prose */.CS)(overviewLine(causes, report))}**`;
    if (verdict)
        return finding_causeLine(verdict, report);
    return `**${(0,syntax/* prose */.CS)(CLEANER.line(headline ?? '')) || (0,syntax/* prose */.CS)(outcomeLine(report))}**`;
}
function body(report, stage) {
    const causes = causesInOrder(report);
    const lone = (0,lists/* only */.j6)(causes);
    return [
        ...(lone ? findingBlocks(lone, report, stage) : []),
        ...(causes.length > 1 ? causeBlocks(causes, report, stage) : []),
        ...otherFindings(report, stage),
        ...caveats(report, stage.names).map(syntax/* prose */.CS),
        ...warnings(report, stage),
    ];
}
function otherFindings(report, stage) {
    const [noted, rest] = [shownAs('line', report), shownAs('folded', report)];
    const lines = (findings) => (0,syntax/* bullets */.e5)(findings.map((finding) => titleLine(finding, report)), stage.listed, 'finding');
    const all = [...noted, ...rest];
    const details = all
        .slice(0, stage.detailed)
        .flatMap((finding) => [titleLine(finding, report), ...findingBlocks(finding, report, stage)]);
    const label = noted.length > 0 ? 'Details of what is not the cause' : `${(0,prose/* counted */.hS)(rest.length, 'other finding')}, not the cause`;
    return [...lines(noted), ...(0,syntax/* folded */.TM)(label, [...details, ...lines(all.slice(Math.max(stage.detailed, noted.length)))])];
}
function warnings(report, stage) {
    const { length } = report.warnings;
    const list = (0,syntax/* bullets */.e5)(report.warnings.map(syntax/* prose */.CS), stage.warnings, 'warning');
    if (length > MAX_UNFOLDED_WARNINGS)
        return (0,syntax/* folded */.TM)(`${length} warnings`, list);
    return length > 0 ? ['Warnings:', ...list] : [];
}

;// CONCATENATED MODULE: ./src/action/publish/keys.ts
const KEY_START = 'faultmark';
function topicOf({ settings, environment, run }, scope, kind = scope.kind) {
    const jobName = kind === 'run' ? undefined : scope.ownJob?.name;
    // GitHub shows a job of a reusable workflow as `caller / job`, and names the caller nowhere else.
    const call = /^(.+) \/ /.exec(jobName ?? '')?.[1];
    const fields = {
        name: settings.name,
        // The file rather than the name, which two workflows can share and `run-name` can change on every run.
        workflow: run.workflowPath ?? run.workflow,
        job: kind === 'run' ? undefined : environment.jobKey,
    };
    const key = keyWith(KEY_START, fields);
    return { key, call, checkId: keyWith(key, { call, event: run.event }), jobName };
}
function isKey(text) {
    return text.startsWith(`${KEY_START} `);
}
/** Whatever is green now, so that what was published on its failure is out of date. */
function greenTopics(step, { scope, report }) {
    const { settings, environment, run } = step;
    // A step with `paths` takes job scope when its job fails, and run scope when the same job is green.
    const ownJobIsGreen = scope.kind === 'run' &&
        run.id === environment.ownRun.id &&
        scope.ownJob?.state === 'passed' &&
        settings.paths.length > 0;
    return [
        ...(report.outcome === 'passed' ? [topicOf(step, scope)] : []),
        ...(ownJobIsGreen ? [topicOf(step, scope, 'job')] : []),
    ];
}
/** The topics that have passed, and last the one that has failed. */
function decidedTopics(step, investigation) {
    const { scope, report } = investigation;
    return [
        ...greenTopics(step, investigation).map((topic) => ({ topic, hasFailed: false })),
        ...(report.outcome === 'failed' ? [{ topic: topicOf(step, scope), hasFailed: true }] : []),
    ];
}
function keyWith(key, fields) {
    const encoded = Object.entries(fields).flatMap(([field, value]) => value === undefined ? [] : `${field}=${encodeURIComponent(value)}`);
    return [key, ...encoded].join(' ');
}
/** Invisible once rendered. A key cannot end the HTML comment, because `>` is encoded in it. */
function markerOf(key) {
    return `<!-- ${key} -->`;
}

;// CONCATENATED MODULE: ./src/action/publish/notes.ts
// What the action has to say beside the report, as plain text in which `backticks` mark names.


const notes_MAX_NAMES = 30;
const SET_UP_A_JOB = 'There was nothing to read: a job cannot read its own log while it runs. Save the output to a file, as in ' +
    '`make test 2>&1 | tee test.log` with `shell: bash`, and name the file in the `paths` input. Or move this step to ' +
    'a last job that `needs` this one and has `if: ${{ !cancelled() }}`, where it reads the log by itself.';
const SET_UP_A_RUN = 'There was nothing to read. Upload the logs as an artifact with `log` in its name, or name them in the ' +
    '`artifacts` or `paths` input.';
/** How to set the step up, when it had nothing to explain a failure with. */
function setupNotes({ settings }, { scope, report, nothingToRead }) {
    if (!nothingToRead)
        return [];
    if (scope.kind !== 'run')
        return [SET_UP_A_JOB];
    // There were logs, and the warnings say why they could not be read.
    if (report.partial)
        return [];
    return [settings.jobLogs ? SET_UP_A_RUN : `${SET_UP_A_RUN} Or turn \`job-logs\` back on.`];
}
function noPostFromALeg(post) {
    return (`A matrix leg writes no ${post}, because the legs would overwrite each other. For one ${post} that merges what ` +
        'they all found, upload the file in the `report-path` output as an artifact with `faultmark` in its name, and ' +
        'add a last job that `needs` this one and runs faultmark with `if: ${{ !cancelled() }}`.');
}
/** For the comment, whose reader may never open the summary. */
function starterRuleNotes({ report }) {
    return starterRule(report).length > 0
        ? ["To have this failure named next time, start from the rule in the run's summary."]
        : [];
}
function unreadArtifactNotes({ unreadArtifacts }) {
    return [
        ...naming('Artifacts not read, as the `artifacts` input leaves them out', unreadArtifacts.filteredOut),
        ...naming('Artifacts not read, as they come from another job or an earlier attempt', unreadArtifacts.unrelated),
    ];
}
function allowedFailureNotes({ scope }) {
    const allowed = scope.jobs.filter(({ state }) => state === 'allowed').map(({ name }) => name);
    return naming('Jobs that did not pass, which the run allows with `continue-on-error`', allowed);
}
function naming(lead, names) {
    return names.length === 0 ? [] : [`${lead}: ${(0,prose/* listed */.KE)(names.map(prose/* code */.aY), notes_MAX_NAMES)}.`];
}

// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js + 5 modules
var schemas = __webpack_require__(8395);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(3759);
// EXTERNAL MODULE: ./src/basics/json.ts
var basics_json = __webpack_require__(213);
;// CONCATENATED MODULE: ./src/action/publish/memory.ts
// What a comment or an issue remembers, in a hidden last line. A log can put text anywhere else, but not there.


const MAX_PAST_FAILURES = 10;
const MAX_PAST_TEXT = 300;
const pastFailureSchema = schemas/* object */.Ikc({
    runId: schemas/* int */.Whr(),
    /** Absent when an earlier release did not record it. */
    attempt: schemas/* optional */.lqM(schemas/* int */.Whr()),
    /** The first of the jobs that it failed. */
    job: schemas/* optional */.lqM(schemas/* string */.YjP()),
    /** The jobs and the title: redacted, but still untrusted. */
    text: schemas/* string */.YjP().check(api/* _maxLength */.Eb(MAX_PAST_TEXT)),
    mayBeFlaky: schemas/* boolean */.zMY(),
    /** A later attempt of its run has passed. */
    hasPassed: schemas/* boolean */.zMY(),
});
const detailsSchema = schemas/* object */.Ikc({
    /** The attempt that wrote the post. */
    writer: schemas/* optional */.lqM(schemas/* object */.Ikc({ runId: schemas/* int */.Whr(), attempt: schemas/* int */.Whr() })),
    /** What failed on the commit, newest first. */
    failures: schemas/* array */.YOg(pastFailureSchema).check(api/* _maxLength */.Eb(MAX_PAST_FAILURES)),
    /** Those of the latest causes, on whatever commit. */
    fingerprints: schemas/* array */.YOg(schemas/* string */.YjP()),
});
const NO_DETAILS = { failures: [], fingerprints: [] };
const LAST_LINE = /\n<!-- about (\S+) -->\s*$/;
const RUN_PREFIX = 'on.';
/** It cannot end the HTML comment early, because `>` is encoded in it. */
function memoryLine({ call, commit, failing, ...details }) {
    const fields = new URLSearchParams({ commit, ...(call !== undefined && { call }) });
    for (const [event, runId] of failing)
        fields.append(RUN_PREFIX + event, String(runId));
    fields.append('details', Buffer.from(JSON.stringify(details)).toString('base64url'));
    return `\n<!-- about ${fields.toString()} -->\n`;
}
/** Undefined for a post from a release that wrote none. */
function memoryIn(text) {
    const line = LAST_LINE.exec(text)?.[1];
    if (line === undefined)
        return undefined;
    const fields = new URLSearchParams(line);
    const runs = [...fields].filter(([name]) => name.startsWith(RUN_PREFIX));
    return {
        call: fields.get('call') ?? undefined,
        commit: fields.get('commit') ?? '',
        failing: new Map(runs.map(([name, runId]) => [name.slice(RUN_PREFIX.length), Number(runId)])),
        ...detailsIn(fields.get('details') ?? ''),
    };
}
/** An earlier release wrote none, and a maintainer's edit can damage them. */
function detailsIn(encoded) {
    return detailsSchema.safeParse((0,basics_json/* parsedJson */.U)(Buffer.from(encoded, 'base64url').toString())).data ?? NO_DETAILS;
}

;// CONCATENATED MODULE: ./src/action/publish/recall.ts




const LINK_TO_A_RUN = /\]\([^\s()\]]{1,300}\/actions\/runs\/(\d{1,15})\b/;
const BOLD_OPENING = /^\*\*((?:`[^`\n]*`|\\.|[^*`\\\n])+)\*\*/;
const CODE_OR_ESCAPE = /(`[^`]*`)|\\(.)/g;
async function recall(text, run, client) {
    const memory = memoryIn(text) ?? memoryOf(await failedRunIn(text, run, client));
    if (!memory || memory.writer)
        return memory;
    const isOfAnEarlierAttempt = [...memory.failing.values()].at(-1) === run.id && run.attempt > 1;
    return isOfAnEarlierAttempt ? { ...memory, failures: fromFirstLine(text, run) } : memory;
}
/** The run whose failure a text explains, unless that has passed in the meantime or cannot be read. */
async function failedRunIn(text, run, client) {
    const id = Number(LINK_TO_A_RUN.exec(text)?.[1]);
    if (!id || text.startsWith('**Resolved.**'))
        return undefined;
    if (id === run.id)
        return run;
    const linked = await unlessRefused(fetchRun(client, id));
    return linked?.conclusion === 'success' ? undefined : linked;
}
function memoryOf(failed) {
    return (failed && { ...NO_DETAILS, call: undefined, commit: failed.headSha, failing: new Map([[failed.event, failed.id]]) });
}
/** It names the job and the title, but not the cause, so nothing says that it may be flaky. */
function fromFirstLine(text, run) {
    const opening = BOLD_OPENING.exec(text)?.[1];
    if (opening === undefined || opening === 'This commit still fails')
        return [];
    return [
        {
            runId: run.id,
            attempt: run.attempt === 2 ? 1 : undefined,
            text: CLEANER.prose(opening.replace(CODE_OR_ESCAPE, '$1$2'), MAX_PAST_TEXT),
            mayBeFlaky: false,
            hasPassed: false,
        },
    ];
}

;// CONCATENATED MODULE: ./src/action/publish/annotations.ts











/** Where GitHub itself puts an annotation that belongs to no file. */
const NO_FILE = '.github';
/** Annotates a failure, or clears an earlier one's annotations. Gives a remark if it had to fall back. */
async function publishAnnotations(client, step, investigation) {
    const { scope, report } = investigation;
    const mode = step.settings.annotations;
    if (mode === 'none')
        return undefined;
    if (report.outcome !== 'failed') {
        if (mode !== 'workflow')
            await clearCheck(client, step, investigation);
        return undefined;
    }
    const inWorkflow = (finding) => ({
        path: step.run.workflowPath ?? NO_FILE,
        line: lineInWorkflow(finding, investigation),
    });
    const annotateThisJob = () => {
        annotationsOf(report, inWorkflow, MAX_ANNOTATIONS.workflow).forEach(annotate);
    };
    if (mode === 'workflow') {
        annotateThisJob();
        return undefined;
    }
    try {
        await createCheck(client, checkIdentity(step, scope), {
            title: causesOf(report)[0]?.title ?? 'Failed',
            summary: renderMarkdown(report, { maxBytes: MAX_CHECK_SUMMARY_BYTES, notes: setupNotes(step, investigation) }),
            annotations: annotationsOf(report, inWorkflow),
        });
        return undefined;
    }
    catch (error) {
        if (mode === 'check' || !(error instanceof GitHubError))
            throw error;
        annotateThisJob();
        return `The annotations are on this job, because the check could not be written: ${error.message}.`;
    }
}
/** The line of the step that failed or, if that is not known, of its job. */
function lineInWorkflow(finding, { report, scope, workflowFile }) {
    const [{ id, name } = { id: '', name: '' }] = jobsOf(finding, report);
    const job = scope.jobs.find((each) => String(each.id) === id);
    const [named, failed] = [stepToName(finding), job?.steps.find((step) => step.failed)];
    const byName = named === undefined ? undefined : workflowFile.step(name, named);
    return (byName ?? (job && failed && workflowFile.reported(job, failed)) ?? workflowFile.job(name))?.line ?? 1;
}
/** Annotations cannot be deleted, but a newer check of the same name takes the place of theirs. */
async function clearCheck(client, step, investigation) {
    const green = greenTopics(step, investigation);
    if (green.length === 0)
        return;
    const check = checkIdentity(step, investigation.scope);
    // A green run is not worth a warning, and without the list a re-run is taken to follow a failure.
    const newest = (await listChecks(client, check).catch(() => [])).find(({ externalId }) => isKey(externalId));
    // It must not hide the check in which another workflow or event explains its failure on the same commit.
    const outdated = green.find(({ key, checkId }) => newest === undefined ? step.run.attempt > 1 : [key, checkId].includes(newest.externalId));
    if (!outdated)
        return;
    // An earlier release's check does not say under which event it failed, but it links the run.
    const failed = newest?.externalId === outdated.key ? await failedRunIn(newest.summary, step.run, client) : undefined;
    if (failed && failed.event !== step.run.event)
        return;
    const summary = renderResolved(investigation.report, outdated.jobName);
    await createCheck(client, check, { title: 'Passed', summary, annotations: [] });
}
function checkIdentity(step, scope) {
    const { name } = step.settings;
    return {
        // Under one name, each leg's check would hide the one before.
        name: scope.kind === 'matrix-leg' && scope.ownJob ? `${name}: ${scope.ownJob.name}` : name,
        headSha: step.run.headSha,
        externalId: topicOf(step, scope).checkId,
    };
}

;// CONCATENATED MODULE: ./src/github/kept-post.ts

const MAX_POST_BYTES = 65_536;
const BELOW_MARKER = '\n\n';
const WORKFLOW_TOKEN_LOGIN = 'github-actions[bot]';
/** The bytes that are left for a post's text. */
function roomBelow(marker) {
    return MAX_POST_BYTES - Buffer.byteLength(marker + BELOW_MARKER);
}
/** Creates or updates the post, and leaves one copy of it. Gives that, if it was written. */
function keepPost(client, board, { marker, isSame, revise }) {
    let login;
    const ownLogin = async () => (login ??= await fetchLogin(client, board.permission));
    async function findCopies() {
        for await (const posts of board.search(ownLogin)) {
            const marked = posts
                .filter(({ text }) => text.startsWith(marker))
                .map((post) => ({ ...post, text: post.text.slice(marker.length).trimStart() }))
                .filter(({ text }) => isSame(text));
            if (marked.length === 0)
                continue;
            // Anyone can paste a marker.
            const own = await ownLogin();
            const copies = marked.filter(({ author }) => author === own);
            // A list that changes while it is read can show a post twice, which must not pass for its own duplicate.
            if (copies.length > 0)
                return [...new Map(copies.map((copy) => [copy.id, copy])).values()].sort(byAge);
        }
        return [];
    }
    /** Every run keeps the oldest copy, so that two of them never remove each other's. */
    async function write(copies) {
        const revised = await revise(copies);
        if (!revised)
            return undefined;
        const draft = { ...revised, text: marker + BELOW_MARKER + revised.text };
        const [oldest, ...others] = copies;
        if (!oldest)
            return create(draft);
        const post = await board.update(oldest, draft);
        for (const other of others) {
            // One that cannot be removed must at least not say anything else. The next run tries again.
            if (!(await unlessRefused(board.remove(other, oldest))))
                await unlessRefused(board.update(other, draft));
        }
        return post;
    }
    async function create(draft) {
        const post = await board.create(draft);
        login = post.author ?? login;
        // Another run may have found no post either. Whichever looks last sees both.
        const merged = await unlessRefused(findCopies().then((copies) => (copies.length > 1 ? write(copies) : undefined)));
        return merged ?? post;
    }
    // A POST whose reply was lost may have gone through, so every attempt starts by looking for the post.
    return client.retrier.run(async () => write(await findCopies()));
}
function byAge(a, b) {
    return a.id - b.id;
}
/** GraphQL knows the owner of every kind of token, while REST's `/user` refuses an app's. */
async function fetchLogin(client, permission) {
    try {
        const { viewer } = await client.callOnce(permission, (octokit) => octokit.graphql('query { viewer { login } }'));
        return viewer.login;
    }
    catch (error) {
        if (error instanceof GitHubError && error.transient)
            throw error;
        return WORKFLOW_TOKEN_LOGIN;
    }
}
function describedPost({ id, html_url, user, body }) {
    return { id, url: html_url, author: user?.login, text: body ?? '' };
}

;// CONCATENATED MODULE: ./src/github/comments.ts


/** The comments on a pull request or an issue. Reading needs less than `permission`, but that is the one to name. */
function commentsOn(client, number, permission) {
    const thread = { ...client.repository, issue_number: number };
    return {
        permission,
        async *search() {
            const comments = await client.callOnce(permission, (octokit) => octokit.paginate(octokit.rest.issues.listComments, { ...thread, ...client_FULL_PAGES }));
            yield comments.map(describedPost);
        },
        async create({ text }) {
            const { data } = await client.callOnce(permission, ({ rest }) => rest.issues.createComment({ ...thread, body: text }));
            return describedPost(data);
        },
        async update({ id }, { text }) {
            const { data } = await client.callOnce(permission, ({ rest }) => rest.issues.updateComment({ ...client.repository, comment_id: id, body: text }));
            return describedPost(data);
        },
        remove: ({ id }) => client.callOnce(permission, ({ rest }) => rest.issues.deleteComment({ ...client.repository, comment_id: id })),
    };
}

;// CONCATENATED MODULE: ./src/action/publish/past-failures.ts
// What failed on a commit, kept so that a pass on a later attempt can name it.









/** These pass on a re-run because someone has added a label or a secret. */
const MENDED_WITHOUT_A_COMMIT = ['check.policy', 'config.missing'];
const FLAKY = 'What failed before is flaky, since it passed with no new commit:';
const UNEXPLAINED = 'This failed before on the same commit. Something outside the commit may have changed since:';
function failuresIn(report, runId, attempt) {
    const explained = causesOf(report).map((cause) => ({
        job: jobsOf(cause, report)[0]?.name,
        text: cutTitle(`${whoFailed(cause, report)}: ${cause.title}`, MAX_PAST_TEXT),
        mayBeFlaky: mayBeFlaky(cause) && !MENDED_WITHOUT_A_COMMIT.includes(cause.cause),
    }));
    const unexplained = unexplainedJobs(report).map(({ name }) => ({
        job: name,
        text: cutTitle(`${(0,prose/* code */.aY)(name)}: no cause was found`, MAX_PAST_TEXT),
        mayBeFlaky: false,
    }));
    return [...explained, ...unexplained].map((failure) => ({ ...failure, runId, attempt, hasPassed: false }));
}
/** What became of the job that had failed. GitHub lists a matrix that was skipped as one job, with no values. */
function stateOfJob(name, { jobs, ownJob }) {
    if (name === undefined)
        return undefined;
    const all = [...jobs, ...(ownJob ? [ownJob] : [])];
    const same = all.find((job) => CLEANER.name(job.name) === name);
    return (same ?? all.find((job) => job.state === 'skipped' && name.startsWith(`${job.name} (`)))?.state;
}
/** Names what a later attempt has passed. `urlOf` gives a run's address. */
function passedFailureBlocks(failures, urlOf) {
    const passed = failures.filter(({ hasPassed }) => hasPassed);
    const linkTo = ({ runId, attempt }) => attempt === undefined
        ? (0,syntax/* link */.nf)('an earlier attempt', urlOf(runId))
        : (0,syntax/* link */.nf)(`attempt ${attempt}`, `${urlOf(runId)}/attempts/${attempt}`);
    const section = (lead, isFlaky) => {
        const alike = passed.filter((failure) => failure.mayBeFlaky === isFlaky);
        const lines = (0,lists/* groupBy */.$z)(alike, ({ text }) => text).map((repeats) => `${(0,syntax/* prose */.CS)(repeats[0].text)} (${(0,prose/* listed */.KE)(repeats.map(linkTo).reverse(), MAX_PAST_FAILURES)})`);
        return lines.length > 0 ? [lead, ...(0,syntax/* bullets */.e5)(lines, MAX_PAST_FAILURES, 'failure')] : [];
    };
    const limit = passed.length === MAX_PAST_FAILURES ? [`No more than ${MAX_PAST_FAILURES} failures are kept.`] : [];
    return [...section(FLAKY, true), ...section(UNEXPLAINED, false), ...limit];
}

;// CONCATENATED MODULE: ./src/action/publish/revision.ts
// What a comment or an issue is to say after a run, given what it remembers.










const MAX_FINGERPRINTS = 50;
/** How the topic's post is found again. */
function identityOf({ topic, investigation: { scope } }) {
    const { key, call, jobName } = topic;
    const otherCalls = [...scope.jobs, ...scope.bystanders]
        .map(({ name }) => name)
        .filter((name) => call !== undefined && name !== jobName && name.endsWith(jobName?.slice(call.length) ?? ''));
    const isSame = (text) => {
        const said = memoryIn(text)?.call;
        // An earlier release's comment does not say which call it is about, but it names the job.
        return said === undefined ? !otherCalls.some((name) => text.includes((0,prose/* code */.aY)(name))) : said === call;
    };
    return { marker: markerOf(key), isSame };
}
/** What is said of this run, without the lines by which a post is found again. */
function reportText(step, investigation, maxBytes = roomBelow('')) {
    const notes = [...setupNotes(step, investigation), ...starterRuleNotes(investigation)];
    return renderMarkdown(investigation.report, { maxBytes, notes });
}
function afterFailure(memories, news, footer = '') {
    const { step, investigation, topic } = news;
    const { id, event } = step.run;
    const known = carriedOver(memories, news);
    const failing = new Map(known.failing).set(event, id);
    const attempt = attemptOf(step, investigation.scope);
    const earlier = known.failures
        .filter(({ runId }) => [...failing.values()].includes(runId))
        .filter((failure) => failure.runId !== id || failure.attempt !== attempt)
        .map((failure) => ({ ...failure, hasPassed: false }));
    const failures = [...failuresIn(investigation.report, id, attempt), ...earlier].slice(0, MAX_PAST_FAILURES);
    // An earlier cause may still be there, in what could not be read.
    const unrefuted = investigation.report.partial ? known.fingerprints : [];
    const fingerprints = (0,lists/* distinct */.dM)([...fingerprintsIn(investigation.report), ...unrefuted]).slice(0, MAX_FINGERPRINTS);
    const ending = footer + memoryLine({ ...known, failing, failures, fingerprints });
    return reportText(step, investigation, roomBelow(markerOf(topic.key)) - Buffer.byteLength(ending)) + ending;
}
/**
 * Undefined when the pass changes nothing. A push and a pull request build different trees and may run different
 * jobs, so neither's pass speaks for the other.
 */
function afterPass(memories, news) {
    const { step, investigation, topic } = news;
    const { scope, report } = investigation;
    const { run } = step;
    const known = carriedOver(memories, news);
    const [stillFailing] = [...known.failing].slice(-1);
    if (stillFailing && !memories.some(({ failing }) => failing.has(run.event)))
        return undefined;
    const failures = known.failures.map((failure) => failure.runId === run.id && (failure.attempt ?? 1) < attemptOf(step, scope)
        ? { ...failure, hasPassed: true, mayBeFlaky: failure.mayBeFlaky && stateOfJob(failure.job, scope) === 'passed' }
        : failure);
    const urlOf = (runId) => run.url.replace(/\d+$/, String(runId));
    const opening = stillFailing
        ? `**This commit still fails** in ${(0,syntax/* link */.nf)(`the run for ${(0,prose/* code */.aY)(stillFailing[0])}`, urlOf(stillFailing[1]))}, ` +
            `although the one for ${(0,syntax/* prose */.CS)((0,prose/* code */.aY)(run.event))} now passes.`
        : renderResolved(report, topic.jobName).trimEnd();
    const text = [opening, ...passedFailureBlocks(failures, urlOf)].join('\n\n');
    return { text: `${text}\n${memoryLine({ ...known, failures })}`, isResolved: !stillFailing };
}
/** A generic cause does not count when input went unread, since it may stand in for the one that was there. */
function fingerprintsIn(report) {
    const causes = causesOf(report).filter((cause) => !(report.partial && isGeneric(cause)));
    return (0,lists/* distinct */.dM)(causes.map(({ fingerprint }) => fingerprint)).slice(0, MAX_FINGERPRINTS);
}
/** A listener that starts late is shown the jobs of a later attempt than the one that triggered it. */
function attemptOf({ run }, { jobs }) {
    return Math.max(run.attempt, ...jobs.map(({ attempt = 1 }) => attempt));
}
/** What still holds once this run has ended, whatever its outcome. */
function carriedOver(memories, { step, investigation, topic }) {
    const { id, headSha, event } = step.run;
    const ofCommit = memories.filter(({ commit }) => commit === headSha);
    return {
        call: topic.call,
        commit: headSha,
        writer: { runId: id, attempt: attemptOf(step, investigation.scope) },
        failing: new Map(ofCommit.flatMap(({ failing }) => [...failing]).filter(([other]) => other !== event)),
        failures: ofCommit.flatMap(({ failures }) => failures).slice(0, MAX_PAST_FAILURES),
        fingerprints: memories.at(-1)?.fingerprints ?? [],
    };
}

;// CONCATENATED MODULE: ./src/action/publish/comment.ts








const OUTDATED = 'The pull request has a newer commit than this run, so its comment was left alone.';
/** A failure writes the comment, green resolves it if it is there, and anything else leaves it alone. */
async function publishComment(client, step, investigation) {
    if (!step.settings.comment)
        return {};
    if (investigation.scope.kind === 'matrix-leg')
        return { remark: noPostFromALeg('comment') };
    const decided = decidedTopics(step, investigation);
    if (decided.length === 0)
        return {};
    const pull = await findPullRequest(client, step.run);
    if (!pull)
        return {};
    if (pull.hasNewerCommit)
        return { remark: OUTDATED };
    const board = commentsOn(client, pull.number, 'pull-requests: write');
    let url;
    for (const { topic, hasFailed } of decided) {
        const news = { step, investigation, topic };
        const revise = async (copies) => {
            const memories = (0,lists/* distinct */.dM)(await Promise.all(copies.map(({ text }) => recall(text, step.run, client))));
            if (hasFailed)
                return { text: afterFailure(memories, news) };
            return copies.length > 0 ? afterPass(memories, news) : undefined;
        };
        url = (await keepPost(client, board, { ...identityOf(news), revise }))?.url ?? url;
    }
    return { url };
}

;// CONCATENATED MODULE: ./src/github/issues.ts


// Reading needs less, but the permission to name is the one that lets the whole job be done.
const PERMISSION = 'issues: write';
const MAX_PAGES = { open: 10, closed: 1 };
const STATE_FIELDS = {
    open: { state: 'open' },
    closed: { state: 'closed', state_reason: 'completed' },
    dismissed: { state: 'closed', state_reason: 'not_planned' },
};
/** The repository's issues. `title` is for a new one only, so that a person can reword it. */
function issuesOf(client, title) {
    const update = async ({ number, state: before }, { text, state }) => {
        const changes = { body: text, ...(state !== before && STATE_FIELDS[state]) };
        const { data } = await client.callOnce(PERMISSION, ({ rest }) => rest.issues.update({ ...client.repository, issue_number: number, ...changes }));
        return describedIssue(data);
    };
    return {
        permission: PERMISSION,
        async *search(ownLogin) {
            const creator = await ownLogin();
            yield await listIssues(client, creator, 'open');
            // One at a time, since closed issues are history and not duplicates.
            for (const issue of await listIssues(client, creator, 'closed'))
                yield [issue];
        },
        async create({ text }) {
            const { data } = await client.callOnce(PERMISSION, ({ rest }) => rest.issues.create({ ...client.repository, title, body: text }));
            return describedIssue(data);
        },
        update,
        // The token cannot delete an issue, but one without its marker is never found again.
        remove: (duplicate, { number }) => update(duplicate, { text: `Duplicate of #${number}`, state: 'dismissed' }),
    };
}
/** The last updated come first, so an issue that is in use stays within the bound. */
async function listIssues(client, creator, state) {
    const query = { ...client.repository, ...client_FULL_PAGES, creator, state, sort: 'updated', direction: 'desc' };
    let pages = 0;
    const listed = await client.callOnce(PERMISSION, (octokit) => octokit.paginate(octokit.rest.issues.listForRepo, query, ({ data }, stop) => {
        if (++pages === MAX_PAGES[state])
            stop();
        return data;
    }));
    return listed.filter(({ pull_request }) => !pull_request).map(describedIssue);
}
function describedIssue(issue) {
    const isDismissed = issue.state_reason === 'not_planned' || issue.state_reason === 'duplicate';
    const state = issue.state === 'open' ? 'open' : isDismissed ? 'dismissed' : 'closed';
    return { ...describedPost(issue), number: issue.number, state };
}

;// CONCATENATED MODULE: ./src/action/publish/issue-branch.ts
// Which runs an issue may speak of.







/** Only someone who can write to the repository starts these. Other events may build a stranger's code. */
const TRUSTED_EVENTS = ['push', 'schedule', 'workflow_dispatch', 'repository_dispatch'];
const NOT_A_BRANCH = 'No issue is kept for a tag, a fork or a branch that is gone, where no later run would close it.';
/** The branch whose issue the run belongs to. If there is none, a remark says why, unless a pull request is the reason. */
function issueBranchOf(client, { event, branch }) {
    // A merge queue's branches get pushes too.
    if (/^(?:pull_request|merge_group)/.test(event) || branch?.name.startsWith('gh-readonly-queue/'))
        return {};
    if (!TRUSTED_EVENTS.includes(event)) {
        return { remark: `An issue is kept only for ${(0,prose/* listed */.KE)(TRUSTED_EVENTS.map(prose/* code */.aY), 4)}, and not for ${(0,prose/* code */.aY)(event)}.` };
    }
    return branch && isOwnBranch(client, branch) ? { branch } : { remark: NOT_A_BRANCH };
}
/** Why a failure on the branch is no matter for its issue. A look-up of the pull request that fails is thrown. */
async function objectionToIssue(client, { run, environment }, branch, report) {
    if (await findPullRequest(client, run))
        return 'This run has a pull request, so it gets no issue.';
    // The API and the `workflow_run` event give a tag's name as a branch's.
    const mayBeTag = run !== environment.ownRun && run.event !== 'schedule' && branch.name !== environment.defaultBranch;
    if (mayBeTag && (await findTip(client, branch)) === undefined)
        return NOT_A_BRANCH;
    const isOver = await unlessRefused(hasPassedSince(client, run, branch, report));
    return isOver ? 'A later run has passed, so this one gets no issue.' : undefined;
}
/** A run that passes while no issue is open leaves no trace in one, so GitHub is asked. */
async function hasPassedSince(client, run, branch, report) {
    if (run.workflowPath === undefined)
        return false;
    const latest = (await listBranchRuns(client, run.workflowPath, branch.name)).find(({ event }) => event === run.event);
    if (!latest || latest.id <= run.id || latest.conclusion !== 'success')
        return false;
    const jobs = await listJobs(client, latest.id);
    return !report.jobs.some(({ name, outcome }) => outcome === 'failed' && stateOfJob(name, { jobs, ownJob: undefined }) === 'skipped');
}

;// CONCATENATED MODULE: ./src/action/publish/issue-wording.ts
// What an issue says beside the report.






/** Three of them stay within GitHub's 256 characters for a title. */
const issue_wording_MAX_NAME = 75;
const issue_wording_MAX_CAUSES = 10;
/** A title cannot be escaped, so it loses what could make a mention, a reference, a link or markup. */
const NOT_PLAIN = /(?:[^\p{L}\p{M}\p{N}.,_/()+-]|(?<=\bgh)-(?=\d)|(?<=\bwww)\.)+/giu;
/** It quotes no log, and so stays true when the cause changes. */
function issueTitle({ step, investigation, topic }, branch) {
    // Redacted before, while the signs that tell a secret are still there.
    const plain = (name) => cutEnd(CLEANER.line(name).replace(NOT_PLAIN, ' ').trim(), issue_wording_MAX_NAME);
    const workflow = (investigation.report.run ?? step.run).workflow;
    const names = topic.jobName === undefined ? [workflow] : [workflow, topic.jobName];
    return `${names.map(plain).join(' / ')} fails on ${plain(branch)}`;
}
/** An issue has no pull request around it to say which run it is about. */
function issueFooter(news, branch) {
    const where = (0,syntax/* prose */.CS)((0,prose/* code */.aY)(CLEANER.name(branch)));
    return `\n---\n\nThis is about ${issue_wording_runOf(news)}. The issue follows later runs on ${where}, and closes when one passes.\n`;
}
function causeChangeText(news) {
    const { report } = news.investigation;
    const causes = causesOf(report).map((cause) => (0,syntax/* prose */.CS)(headlineOf(cause, report)));
    return [`**The cause has changed** in ${issue_wording_runOf(news)}:`, ...(0,syntax/* bullets */.e5)(causes, issue_wording_MAX_CAUSES, 'cause')].join('\n\n');
}
function issue_wording_runOf({ step: { run } }) {
    return (0,syntax/* link */.nf)(`the run for ${(0,prose/* code */.aY)(run.event)} on ${(0,prose/* code */.aY)((0,prose/* shortSha */.Fu)(run.headSha))}`, run.url);
}

;// CONCATENATED MODULE: ./src/action/publish/issue.ts












const issue_OUTDATED = 'The issue is about a later run than this one, so it was left alone.';
const DISMISSED = 'The issue was closed as not planned, so it stays closed until the cause changes or a run passes.';
/** A failure opens or updates the branch's issue, green closes it, and anything else leaves it alone. */
async function publishIssue(client, step, investigation) {
    if (!step.settings.issue)
        return {};
    const { scope, report } = investigation;
    const { branch, remark } = issueBranchOf(client, step.run);
    if (!branch)
        return { remark };
    if (scope.kind === 'matrix-leg')
        return { remark: noPostFromALeg('issue') };
    let result = {};
    for (const { topic, hasFailed } of decidedTopics(step, investigation)) {
        // A pass needs no such care: it must close the issue of a branch that has got its pull request since.
        const objection = hasFailed ? await objectionToIssue(client, step, branch, report) : undefined;
        if (objection !== undefined)
            return { ...result, remark: objection };
        const news = { step, investigation, topic: { ...topic, key: keyWith(topic.key, { branch: branch.name }) } };
        const kept = await keepIssue(client, news, branch.name, hasFailed);
        result = { ...kept, url: kept.url ?? result.url, remark: kept.remark ?? result.remark };
    }
    return result;
}
async function keepIssue(client, news, branch, hasFailed) {
    // After a lost reply the issue is revised again, and by then it knows the new cause.
    const decisions = [];
    const issue = await keepPost(client, issuesOf(client, issueTitle(news, branch)), {
        ...identityOf(news),
        revise(copies) {
            const decision = outdated(copies, news) ?? (hasFailed ? onFailure(copies, news, branch) : onPass(copies, news));
            decisions.push(decision);
            return decision.draft;
        },
    });
    const result = { url: issue?.url, remark: decisions.at(-1)?.remark };
    const isNews = issue && decisions.some(({ hasNewCause }) => hasNewCause);
    return isNews ? { ...result, announce: () => announceCause(client, issue, news) } : result;
}
/** Runs are put in order by their ids. The branch's tip would not do, as it moves on while a nightly run goes. */
function outdated(copies, { step, investigation }) {
    const { id, event } = step.run;
    const later = copies.find(({ text }) => {
        const { writer, failing } = memoryIn(text) ?? {};
        if (writer?.runId === id)
            return writer.attempt > attemptOf(step, investigation.scope);
        // A run that still counts as failing is the latest of its own event.
        return writer && writer.runId > id && failing?.get(event) !== id;
    });
    // Of two copies the older is kept, but with the later run's text.
    return later && { remark: issue_OUTDATED, draft: copies.length > 1 ? later : undefined };
}
function onFailure(copies, news, branch) {
    const memories = memoriesIn(copies);
    const known = memories.flatMap(({ fingerprints }) => fingerprints);
    const hasNewCause = memories.length > 0 && fingerprintsIn(news.investigation.report).some((each) => !known.includes(each));
    const text = afterFailure(memories, news, issueFooter(news, branch));
    // One that was closed as completed claims a fix, which this run disproves.
    const staysDismissed = copies[0]?.state === 'dismissed' && !hasNewCause && !isResolved(copies);
    if (staysDismissed)
        return { draft: { text, state: 'dismissed' }, remark: DISMISSED };
    return { draft: { text, state: 'open' }, hasNewCause };
}
function onPass(copies, news) {
    const [issue] = copies;
    const memories = memoriesIn(copies);
    const wasResolved = isResolved(copies);
    if (!issue || (wasResolved && memories[0]?.writer?.runId !== news.step.run.id))
        return {};
    const job = untriedJob(memories, news);
    if (job !== undefined)
        return { remark: `The issue was left alone, because ${(0,prose/* code */.aY)(job)} failed and has not run since.` };
    const revised = afterPass(memories, news);
    if (!revised)
        return { remark: 'The issue was left alone, because this commit failed under another event.' };
    // An issue that a person has reopened since it was resolved is theirs to close.
    const closes = revised.isResolved && !wasResolved && issue.state === 'open';
    return { draft: { text: revised.text, state: closes ? 'closed' : issue.state } };
}
/** A job that is gone under the same event was renamed or removed. Under another, it may be only for the night. */
function untriedJob(memories, { step, investigation }) {
    const untried = memories.flatMap(({ failing, failures }) => failures.filter(({ runId, job }) => {
        const state = stateOfJob(job, investigation.scope);
        const isUntried = state === 'skipped' || (state === undefined && failing.get(step.run.event) !== runId);
        return isUntried && [...failing.values()].includes(runId);
    }));
    return untried[0]?.job;
}
function isResolved(copies) {
    return copies.every(({ text }) => memoryIn(text)?.failing.size === 0);
}
function memoriesIn(copies) {
    return (0,lists/* distinct */.dM)(copies.map(({ text }) => memoryIn(text)));
}
/** An edit notifies nobody. The comment is marked with its attempt, so that a lost reply cannot double it. */
async function announceCause(client, issue, news) {
    const { step, investigation, topic } = news;
    const attempt = attemptOf(step, investigation.scope);
    await keepPost(client, commentsOn(client, issue.number, 'issues: write'), {
        marker: markerOf(keyWith(topic.key, { run: `${step.run.id}.${attempt}` })),
        isSame: () => true,
        revise: () => ({ text: causeChangeText(news) }),
    });
}

;// CONCATENATED MODULE: ./src/action/publish/outputs.ts






function setVerdictOutputs(report, commentUrl) {
    const causes = causesOf(report);
    const [verdict] = causes;
    (0,core/* setOutput */.uH)('cause', verdict?.cause ?? '');
    (0,core/* setOutput */.uH)('title', verdict?.title ?? '');
    (0,core/* setOutput */.uH)('transient', causes.length > 0 && causes.every((cause) => cause.transient));
    (0,core/* setOutput */.uH)('fingerprint', verdict?.fingerprint ?? '');
    (0,core/* setOutput */.uH)('origin', originOfAll(causes));
    (0,core/* setOutput */.uH)('comment-url', commentUrl ?? '');
}
/** Saves the JSON report and the comment's text, in a folder each time, since one job can use the action twice. */
async function saveFiles(report, markdown, temporaryFolder) {
    const folder = await (0,external_node_fs_promises_.mkdtemp)((0,external_node_path_.join)(temporaryFolder, 'faultmark-'));
    const files = [
        ['report-path', json/* REPORT_FILE_NAME */._G, (0,json/* renderJson */.hF)(report)],
        ['markdown-path', 'faultmark-comment.md', markdown],
    ];
    for (const [output, name, content] of files) {
        await (0,external_node_fs_promises_.writeFile)((0,external_node_path_.join)(folder, name), content);
        (0,core/* setOutput */.uH)(output, (0,external_node_path_.join)(folder, name));
    }
}

;// CONCATENATED MODULE: ./src/action/publish/summary.ts




/** GitHub drops a larger summary whole. */
const MAX_SUMMARY_BYTES = basics_bytes/* MIB */.D6;
async function writeSummary({ settings, run }, { scope, report }, notes) {
    const headline = report.outcome === 'unknown' ? whyUndecided(scope, run) : undefined;
    await core/* summary */.z
        .addRaw(renderMarkdown(report, {
        maxBytes: MAX_SUMMARY_BYTES,
        notes,
        headline,
        starterRuleFor: settings.config,
        listsDrift: true,
    }))
        .write();
}
function whyUndecided(scope, { conclusion }) {
    if (scope.kind !== 'run')
        return 'This job was cancelled before it could pass or fail.';
    if (jobsToExplain(scope).length > 0)
        return 'It is not known whether this run failed.';
    if (conclusion?.endsWith('failure'))
        return "The run failed, but no job is to blame. The run's page may say why.";
    return 'No job has failed, but the run is not green: it was cancelled, has not finished or skipped every job.';
}

;// CONCATENATED MODULE: ./src/action/publish/publish.ts










/** Puts the report everywhere that it goes, each place whatever became of the others. Tells whether all took it. */
async function publish(client, step, investigation) {
    const { report } = investigation;
    const failures = [];
    const attempt = async (what, write) => {
        try {
            return await write();
        }
        catch (error) {
            failures.push(`${what} could not be written: ${(0,errors/* messageOf */.b)(error)}.`);
            return undefined;
        }
    };
    print(renderTerminal(report, { colour: false }));
    const fallback = await attempt('The check', () => publishAnnotations(client, step, investigation));
    const comment = await attempt('The comment', () => publishComment(client, step, investigation));
    const issue = await attempt('The issue', () => publishIssue(client, step, investigation));
    await attempt('The comment on the issue', () => issue?.announce?.());
    await attempt('The JSON report', () => saveFiles(report, reportText(step, investigation), step.environment.temporaryFolder));
    await attempt('The outputs', () => {
        setVerdictOutputs(report, comment?.url ?? issue?.url);
    });
    // The summary comes last, to say what the other places could not.
    const remarks = [
        fallback ?? [],
        comment?.remark ?? [],
        issue?.remark ?? [],
        allowedFailureNotes(investigation),
        unreadArtifactNotes(investigation),
        investigation.historyRemarks,
    ].flat();
    const advice = setupNotes(step, investigation);
    await attempt('The job summary', () => writeSummary(step, investigation, [...advice, ...failures, ...remarks]));
    for (const problem of [...advice, ...failures, ...report.warnings])
        warn(problem);
    for (const remark of remarks)
        print(remark);
    return failures.length === 0;
}

;// CONCATENATED MODULE: ./src/action/rerun.ts









const NEEDS_A_LISTENER = 'a run cannot re-run itself, so `rerun` works only on the run that triggered a `workflow_run` workflow';
/** Re-runs the failed jobs if `rerun` asks for it and every guard allows it. The report says what was done. */
async function rerunIfSafe(client, step, found) {
    const { settings, environment, run } = step;
    const { report } = found;
    if (settings.rerun === 0 || report.outcome !== 'failed')
        return found;
    const declined = (reason) => ({
        ...found,
        report: withWarnings(report, [`No automatic re-run: ${reason}.`]),
    });
    if (run.id !== environment.triggeringRun?.id)
        return declined(NEEDS_A_LISTENER);
    if (!isWhollyTransient(report))
        return found;
    try {
        const objection = knownObjection(step, found) ?? (await freshObjection(client, step));
        if (objection !== undefined)
            return declined(objection);
        await rerunFailedJobs(client, run.id);
        return { ...found, report: { ...report, rerun: { number: run.attempt, limit: settings.rerun } } };
    }
    catch (error) {
        if (!(error instanceof GitHubError))
            throw error;
        return { ...declined(error.message), complete: false };
    }
}
function isWhollyTransient(report) {
    const causes = causesOf(report);
    return causes.length > 0 && causes.every(isSurelyTransient) && unexplainedJobs(report).length === 0;
}
function knownObjection({ settings, run }, { scope, report }) {
    // GitHub counts the attempts, so no log or artifact can raise the limit.
    if (run.attempt > settings.rerun) {
        return `this is attempt ${run.attempt}, and \`rerun\` allows ${(0,prose/* counted */.hS)(settings.rerun, 're-run')}`;
    }
    if (run.conclusion === 'cancelled')
        return 'the run was cancelled';
    // A runner that is lost takes its log with it.
    const isGapExplained = causesOf(report).every(({ cause }) => cause === 'runner.lost');
    if (!scope.jobs.every(isListed) || (report.partial && !isGapExplained)) {
        return 'what could not be read may hold another cause';
    }
    return undefined;
}
/** The event can be minutes old, or days if the listener itself is run again. */
async function freshObjection(client, { run }) {
    const now = await fetchRun(client, run.id);
    if (now.attempt !== run.attempt || now.conclusion === undefined)
        return 'another attempt is under way or over';
    // An old commit's re-run would cancel the new commit's run in its concurrency group, or deploy over it.
    const pull = run.event.startsWith('pull_request') ? await findPullRequest(client, run) : undefined;
    if (pull?.hasNewerCommit !== undefined)
        return pull.hasNewerCommit ? 'the pull request has a newer commit' : undefined;
    const tip = run.branch && (await findTip(client, run.branch));
    if (tip === undefined)
        return 'its commit is not known to be the tip of a branch';
    return tip === run.headSha ? undefined : 'the branch has a newer commit';
}

;// CONCATENATED MODULE: ./src/investigation/artifact-filter.ts

const LIKELY_LOGS = ['*log*', '*event*', '*junit*', '*test-result*', '*gather*', '*diagnos*', '*faultmark*'];
const MATCHING = { nocase: true, dot: true };
/** A glob that starts with `!` excludes. With no other kind, it excludes from the names that suggest logs. */
function artifactFilter(globs) {
    const wanted = globs.filter((glob) => !glob.startsWith('!'));
    const unwanted = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
    const isWanted = picomatch_default()(wanted.length > 0 ? wanted : LIKELY_LOGS, MATCHING);
    const isUnwanted = picomatch_default()(unwanted, MATCHING);
    return (name) => {
        // A name is not a path, so `*` must match all of it.
        const flat = name.replace(/[/\\\s]/g, ' ');
        return isWanted(flat) && !isUnwanted(flat);
    };
}

;// CONCATENATED MODULE: ./src/action/settings.ts


/** GitHub's own limit for one run. */
const MAX_RERUNS = 50;
class InvalidInput extends Error {
    constructor(name, value, expected) {
        super(`The input \`${name}\` is ${JSON.stringify(value)}, but must be ${expected}.`);
    }
}
/** An empty input gets its default, since that is what an expression such as `${{ inputs.missing }}` passes. */
function parseSettings(read) {
    return {
        token: token(read),
        artifacts: artifacts(read),
        paths: lines(read('paths')),
        jobLogs: oneOf(read, 'job-logs', ['true', 'false']) === 'true',
        runId: positiveInteger(read, 'run-id'),
        comment: oneOf(read, 'comment', ['true', 'false']) === 'true',
        issue: oneOf(read, 'issue', ['false', 'true']) === 'true',
        annotations: oneOf(read, 'annotations', ['auto', 'check', 'workflow', 'none']),
        history: oneOf(read, 'history', ['true', 'false']) === 'true',
        rerun: rerunLimit(read),
        failOn: oneOf(read, 'fail-on', ['never', 'cause', 'error']),
        config: read('config') || config_config/* DEFAULT_CONFIG_PATH */.Bi,
        name: read('name') || 'faultmark',
        jobStatus: oneOf(read, 'job-status', ['success', 'failure', 'cancelled']),
        matrixSize: positiveInteger(read, 'matrix-size') ?? 1,
        // Only a hint, which older runners do not give.
        checkRunId: Number(read('check-run-id')) || undefined,
    };
}
function token(read) {
    const value = read('github-token');
    if (value === '')
        throw new InvalidInput('github-token', value, "a token; leave it out to use the workflow's own");
    return value;
}
function artifacts(read) {
    const value = read('artifacts');
    if (value === 'none')
        return value;
    const globs = lines(value);
    if (globs.includes('none') || globs.includes('!')) {
        throw new InvalidInput('artifacts', value, 'either `none` or globs, one a line, each with an optional `!` before it');
    }
    return artifactFilter(globs);
}
function rerunLimit(read) {
    const value = read('rerun');
    if (!/^\d*$/.test(value) || Number(value) > MAX_RERUNS) {
        throw new InvalidInput('rerun', value, `a whole number from 0 to ${MAX_RERUNS}`);
    }
    return Number(value);
}
/** The first choice is the default. */
function oneOf(read, name, choices) {
    const value = read(name);
    const choice = value === '' ? choices[0] : choices.find((candidate) => candidate === value.toLowerCase());
    if (choice === undefined)
        throw new InvalidInput(name, value, `one of: ${choices.join(', ')}`);
    return choice;
}
function positiveInteger(read, name) {
    const value = read(name);
    if (value === '')
        return undefined;
    if (!/^[1-9]\d{0,14}$/.test(value))
        throw new InvalidInput(name, value, 'a positive whole number');
    return Number(value);
}
function lines(value) {
    return value
        .split('\n')
        .map((line) => line.trim())
        .filter((line) => line !== '');
}

;// CONCATENATED MODULE: ./src/action/withhold.ts



const WHY = 'No text from the logs is shown, because the config file could not be read or understood, and its `redact` ' +
    'patterns may hide secrets.';
/**
 * Leaves only cause ids, jobs and links when it is not known what must be redacted.
 * Whatever is kept is named here, so that a new field is withheld until someone has thought about it.
 */
function withheldIfUnsafe(found, { hasUnknownSecrets, mistakes }) {
    if (!hasUnknownSecrets)
        return found;
    const { tool, version, outcome, partial, run, jobs, findings } = found.report;
    const report = {
        ...{ tool, version, outcome, partial, run, jobs },
        findings: findings.map(withheld),
        // The other warnings can name files in an artifact, or quote an uploaded report.
        warnings: [WHY, ...mistakes.map((mistake) => CLEANER.line(mistake))],
    };
    return { ...found, report, unreadArtifacts: { filteredOut: [], unrelated: [] } };
}
function withheld(finding, index) {
    const { cause, role, confidence, transient, count, jobs, history, fingerprint, routine, evidence } = finding;
    return {
        ...{ cause, role, confidence, transient, count, jobs, history, fingerprint, routine },
        origin: withheldOrigin(finding),
        // An uploaded report can put any text there.
        rule: 'withheld',
        title: (0,prose/* code */.aY)(cause),
        summary: index === 0 ? WHY : '',
        advice: "Open the job's log.",
        evidence: evidence.map(linkOnly),
    };
}
/** Any reason but a label's names files or versions. */
function withheldOrigin(finding) {
    const labelled = originOfLabel(finding);
    return (finding.origin && (finding.origin.kind === labelled.kind ? labelled : { kind: finding.origin.kind, reason: '' }));
}
function linkOnly({ line, job, url }) {
    return { source: 'log', line, startLine: line, endLine: line, text: '', job, url };
}

;// CONCATENATED MODULE: ./src/action/main.ts



















/** For the check and the places of its annotations, the comment or issue and a re-run, with room for long lists and retries. */
const REQUESTS_FOR_PUBLISHING = 40;
/** Workers start from `entry`. */
async function main(variables, entry) {
    try {
        const settings = parseSettings(core/* getInput */.V4);
        await explainRun(settings, await readEnvironment(variables), entry);
    }
    catch (error) {
        await giveUp((0,errors/* messageOf */.b)(error), fail);
    }
}
/** The summary is where a reader looks for the verdict, so it says why there is none. */
async function giveUp(reason, complain) {
    complain(reason);
    await core/* summary */.z
        .addRaw(`**faultmark could not explain this run.** ${(0,syntax/* prose */.CS)(CLEANER.line(reason))}\n`)
        .write()
        .catch(() => undefined);
}
async function explainRun(settings, environment, entry) {
    // Reading and publishing get a client each, so that reading can use up neither the comment's retries nor its requests.
    const connection = { ...environment, token: settings.token };
    const reader = new GitHubClient(connection, { reserve: REQUESTS_FOR_PUBLISHING });
    const writer = new GitHubClient(connection);
    const run = await analysedRun(reader, settings, environment);
    if (!run)
        return;
    const step = { settings, environment, run };
    const config = await findConfig(reader, step);
    const workers = { entry, max: workersForThisMachine() };
    const found = await investigate(reader, await runRequestOf(step), new InputReader(config, { workers }));
    const investigation = await rerunIfSafe(writer, step, withheldIfUnsafe(found, config));
    const published = await publish(writer, step, investigation);
    const [verdict] = causesOf(investigation.report);
    if (settings.failOn === 'cause' && verdict) {
        fail(`\`fail-on\` is \`cause\`, and one was found: ${verdict.title}`);
    }
    if (settings.failOn === 'error' && !(investigation.complete && published)) {
        fail('`fail-on` is `error`, and something could not be read or published. The warnings above say what.');
    }
}
async function analysedRun(client, { runId, failOn }, { triggeringRun, ownRun }) {
    if (runId === undefined)
        return triggeringRun ?? ownRun;
    try {
        return [triggeringRun, ownRun].find((run) => run?.id === runId) ?? (await fetchRun(client, runId));
    }
    catch (error) {
        if (!(error instanceof GitHubError))
            throw error;
        if (error.status === 404)
            throw new InvalidInput('run-id', String(runId), 'the id of a run in this repository');
        await giveUp(`Run ${runId} could not be read: ${error.message}.`, failOn === 'error' ? fail : warn);
        return undefined;
    }
}


/***/ }),

/***/ 212:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ codeOf),
/* harmony export */   b: () => (/* binding */ messageOf)
/* harmony export */ });
function codeOf(error) {
    return typeof error === 'object' && error !== null && 'code' in error ? String(error.code) : '';
}
function messageOf(error) {
    return String(typeof error === 'object' && error !== null && 'message' in error ? error.message : error);
}


/***/ }),

/***/ 2794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YA: () => (/* binding */ InvalidReport),
/* harmony export */   _G: () => (/* binding */ REPORT_FILE_NAME),
/* harmony export */   hF: () => (/* binding */ renderJson)
/* harmony export */ });
const REPORT_FILE_NAME = 'faultmark-report.json';
/** Its message can follow a colon in a sentence, and quotes nothing of the report. */
class InvalidReport extends Error {
}
function renderJson(report) {
    // A runner obeys `##[command]` anywhere in what a step prints. Escaped, it still parses to the same text.
    return `${JSON.stringify(report, undefined, 2).replaceAll('##[', '##\\u005b')}\n`;
}


/***/ }),

/***/ 3903:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   _d: () => (/* binding */ WEB_ADDRESS),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   nf: () => (/* binding */ link),
/* harmony export */   tp: () => (/* binding */ table)
/* harmony export */ });
/* harmony import */ var _basics_prose_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1168);
/* harmony import */ var _plain_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(206);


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
function prose(text) {
    return inline(text, (name) => name);
}
function inline(text, escapeCode) {
    const pieces = [];
    for (const piece of piecesOf((0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .R)(text).replace(/\s+/g, ' ').trim())) {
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
function link(label, url) {
    return linked(prose(label), url);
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
    const text = (0,_plain_js__WEBPACK_IMPORTED_MODULE_0__/* .visible */ .R)(lines.join('\n')).replace(/(`{40})`+/g, '$1…');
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
    const shown = more > 0 ? [...items.slice(0, limit), `${(0,_basics_prose_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(more, `more ${noun}`)} not shown`] : items;
    return shown.length > 0 ? [shown.map((item) => `- ${item}`).join('\n')] : [];
}


/***/ }),

/***/ 206:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ visible),
/* harmony export */   t: () => (/* binding */ inert)
/* harmony export */ });
/* eslint-disable no-control-regex -- finding control characters is this file's job */
const CONTROL_SEQUENCE = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]/g;
const TERMINAL_STRING = /\x1b[\]PX^_][^\x07\x1b\n]*(?:\x07|\x1b\\)/g;
const SHORT_ESCAPE = /\x1b[ -/]*[0-~]/g;
const LINE_BREAK = /\r\n?|[\u2028\u2029]/g;
// Zero-width and bidirectional characters hide or reorder text; lone surrogates cannot be encoded.
const UNSEEN = /(?![\n\t])[\p{Cc}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu;
/** Keeps what a reader can see, with tabs and `\n`. */
function visible(text) {
    return text
        .replace(CONTROL_SEQUENCE, '')
        .replace(TERMINAL_STRING, '')
        .replace(SHORT_ESCAPE, '')
        .replace(LINE_BREAK, '\n')
        .replace(UNSEEN, '');
}
/** Makes untrusted text safe to print. A runner obeys `::command` at the start of a line and `##[command]` anywhere. */
function inert(text) {
    return visible(text)
        .replaceAll('##[', '## [')
        .replace(/^([^\S\n]*):(?=:)/gm, '$1: ');
}


/***/ }),

/***/ 6660:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ CHUNK_BYTES),
/* harmony export */   k: () => (/* binding */ ByteReader)
/* harmony export */ });
/* harmony import */ var _basics_bytes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5472);

/**
 * The size of reads and of decompressed chunks. Smaller ones cost more in hand-overs than in work. Larger ones live
 * long enough to be left for a full garbage collection, and pile up until then.
 */
const CHUNK_BYTES = 256 * 1024;
const NULS = Buffer.alloc(CHUNK_BYTES);
/**
 * A byte stream with look-ahead.
 * A failure of the source is held back until every byte before it has been read, so a cut loses nothing.
 */
class ByteReader {
    /** How many bytes have been consumed. */
    position = 0;
    source;
    buffered = Buffer.alloc(0);
    ended = false;
    failure;
    constructor(source) {
        this.source = source[Symbol.asyncIterator]();
    }
    /** The next `length` bytes without consuming them; fewer only where the source ends or fails. */
    async peek(length) {
        if (this.buffered.length < length && !this.ended)
            await this.fill(length);
        return this.buffered.subarray(0, length);
    }
    /** Consumes bytes that `peek` has shown. */
    advance(length) {
        this.buffered = this.buffered.subarray(length);
        this.position += length;
    }
    async read(length) {
        const bytes = await this.peek(length);
        if (bytes.length < length)
            this.throwTruncated();
        this.advance(length);
        return bytes;
    }
    /** Streams exactly `length` bytes. */
    async *take(length) {
        const end = this.position + length;
        while (this.position < end)
            yield (await this.nextChunk(end - this.position)) ?? this.throwTruncated();
    }
    /** Consumes a run of NULs and gives its length. */
    async skipNuls() {
        const start = this.position;
        while ((await this.peek(1))[0] === 0) {
            const { buffered } = this;
            let length = buffered.equals(NULS.subarray(0, buffered.length)) ? buffered.length : 1;
            while (length < buffered.length && buffered[length] === 0)
                length++;
            this.advance(length);
        }
        return this.position - start;
    }
    async *rest() {
        for (let chunk = await this.nextChunk(); chunk; chunk = await this.nextChunk())
            yield chunk;
        this.throwIfFailed();
    }
    throwIfFailed() {
        if (this.failure)
            throw this.failure.error;
    }
    /** For an end that came too early. Always throws the same error, so that it is reported once. */
    throwTruncated() {
        this.failure ??= { error: new Error('the archive is truncated') };
        throw this.failure.error;
    }
    async close() {
        if (this.ended)
            return;
        this.ended = true;
        await this.source.return?.();
    }
    async nextChunk(maxLength = Infinity) {
        if (this.buffered.length === 0)
            await this.fill(1);
        const chunk = this.buffered.subarray(0, maxLength);
        this.advance(chunk.length);
        return chunk.length > 0 ? chunk : undefined;
    }
    async fill(length) {
        const chunks = this.buffered.length > 0 ? [this.buffered] : [];
        let total = this.buffered.length;
        try {
            while (total < length && !this.ended) {
                const next = await this.source.next();
                if (next.done) {
                    this.ended = true;
                }
                else {
                    chunks.push(next.value);
                    total += next.value.length;
                }
            }
        }
        catch (error) {
            this.ended = true;
            this.failure = { error };
        }
        this.buffered = (0,_basics_bytes_js__WEBPACK_IMPORTED_MODULE_0__/* .joined */ .oR)(chunks);
    }
}


/***/ }),

/***/ 7879:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Lq: () => (/* binding */ HEAD_BYTES),
/* harmony export */   be: () => (/* binding */ formatOf),
/* harmony export */   lH: () => (/* binding */ looksLikeTar)
/* harmony export */ });
/** How much of a file's start decides what it is. */
const HEAD_BYTES = 8192;
const unsupported = (compression) => ({ kind: 'unsupported', compression });
const SIGNATURES = [
    ['PK\x03\x04', { kind: 'zip' }],
    ['PK\x05\x06', { kind: 'zip' }], // without entries
    ['PK\x07\x08', { kind: 'zip' }], // first part of a split archive
    ['\x1f\x8b', { kind: 'gzip' }],
    ['\xfd7zXZ\x00', unsupported('xz')],
    ['\x5d\x00\x00', unsupported('lzma')],
    ['\x28\xb5\x2f\xfd', unsupported('zstd')],
    ['\x50\x2a\x4d\x18', unsupported('zstd')], // as pzstd writes it
    ['7z\xbc\xaf\x27\x1c', unsupported('7z')],
    ['\x04\x22\x4d\x18', unsupported('lz4')],
    ['\x02\x21\x4c\x18', unsupported('lz4')], // legacy frames
    ['Rar!\x1a\x07', unsupported('rar')],
    ['LZIP\x01', unsupported('lzip')],
    ['\x89LZO\x00', unsupported('lzop')],
    ['\xff\x06\x00\x00sNaPpY', unsupported('snappy')],
    ['\x1f\x9d', unsupported('compress (.Z)')],
    // Binary formats that can start with enough text or padding to pass for a log.
    ['%PDF-', { kind: 'binary' }],
    ['\x89PNG', { kind: 'binary' }],
    ['\xff\xd8\xff', { kind: 'binary' }], // JPEG
    ['\x7fELF', { kind: 'binary' }],
    ['\xca\xfe\xba\xbe', { kind: 'binary' }], // Java class
    ['\xde\x12\x04\x95', { kind: 'binary' }], // gettext catalogue
    ['!<arch>\n', { kind: 'binary' }],
    ['SQLite format 3\x00', { kind: 'binary' }],
    ['\x00\x05\x16\x07', { kind: 'binary' }], // the ._ files that macOS adds to archives
];
// Its signature is plain letters, so the first block's is required too.
const BZIP2 = /^BZh[1-9](1AY&SY|.rE8P)/;
// Its signature changes with every release, and its docstrings can outweigh its code.
const PYTHON_BYTECODE = /^.[^ -~]\r\n.\0{3}/s;
const TAR_MAGIC = { start: 257, end: 263, forms: ['ustar\0', 'ustar '] };
function looksLikeTar(head) {
    return head.includes(0) && TAR_MAGIC.forms.includes(head.toString('latin1', TAR_MAGIC.start, TAR_MAGIC.end));
}
/** Tells a format by content alone. `raw` is whatever has no signature: text or not. */
function formatOf(head) {
    // A tar starts with a file name, which could spell any signature.
    if (looksLikeTar(head))
        return { kind: 'tar' };
    const start = head.toString('latin1', 0, 16);
    if (BZIP2.test(start))
        return unsupported('bzip2');
    if (PYTHON_BYTECODE.test(start))
        return { kind: 'binary' };
    return SIGNATURES.find(([signature]) => start.startsWith(signature))?.[1] ?? { kind: 'raw' };
}


/***/ }),

/***/ 3856:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* reexport safe */ _basics_errors_js__WEBPACK_IMPORTED_MODULE_0__.$),
/* harmony export */   A3: () => (/* binding */ reasonOf),
/* harmony export */   O$: () => (/* binding */ unreadable),
/* harmony export */   T0: () => (/* binding */ partlyRead),
/* harmony export */   nc: () => (/* binding */ nothingToRead)
/* harmony export */ });
/* harmony import */ var _basics_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(212);

// Node's own messages for these repeat the path and name the system call.
const PLAIN_REASONS = new Map([
    ['ENOENT', 'it does not exist'],
    ['ENOTDIR', 'it does not exist'],
    ['EACCES', 'permission was denied'],
    ['EPERM', 'permission was denied'],
    ['ELOOP', 'its symbolic links form a loop'],
]);
function unreadable(name, error) {
    const isMissing = error instanceof Error && 'isMissing' in error && error.isMissing === true;
    return { message: `Could not read ${name}: ${reasonOf(error)}.`, leftUnread: true, ...(isMissing && { isMissing }) };
}
function partlyRead(name, error) {
    return { message: `Could not read all of ${name}: ${reasonOf(error)}.`, leftUnread: true };
}
function nothingToRead(name, reason) {
    return { message: `Nothing to read in ${name}: ${reason}.`, leftUnread: false };
}
function reasonOf(error) {
    return PLAIN_REASONS.get((0,_basics_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .codeOf */ .$)(error)) ?? (0,_basics_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .b)(error).replace(/\.$/, '');
}



/***/ })

};
