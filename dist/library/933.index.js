export const id = 933;
export const ids = [933];
export const modules = {

/***/ 2933:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  parseReport: () => (/* binding */ parseReport)
});

// EXTERNAL MODULE: ./src/basics/json.ts
var basics_json = __webpack_require__(213);
// EXTERNAL MODULE: ./src/report/json.ts
var report_json = __webpack_require__(2794);
// EXTERNAL MODULE: ./node_modules/zod/v4/mini/schemas.js + 5 modules
var schemas = __webpack_require__(8395);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/api.js
var api = __webpack_require__(3759);
// EXTERNAL MODULE: ./src/diagnosis/finding.ts
var finding = __webpack_require__(948);
// EXTERNAL MODULE: ./src/rules/causes.ts
var causes = __webpack_require__(3483);
;// CONCATENATED MODULE: ./src/report/schema.ts
// The one statement of the report's shape. Its types are inferred from it, and uploaded reports are held to it.



const list = (item) => schemas/* readonly */.tBZ(schemas/* array */.YOg(item));
const fields = (shape) => schemas/* readonly */.tBZ(schemas/* object */.Ikc(shape));
const fromOne = schemas/* int */.Whr().check(api/* _gte */.qm(1));
const outcome = schemas/* enum */.k5n(['failed', 'passed', 'unknown']);
const runSchema = fields({
    id: schemas/* int */.Whr(),
    attempt: fromOne,
    workflow: schemas/* string */.YjP(),
    headSha: schemas/* string */.YjP(),
    url: schemas/* string */.YjP(),
});
const jobSchema = fields({ id: schemas/* string */.YjP(), name: schemas/* string */.YjP(), outcome, url: schemas/* optional */.lqM(schemas/* string */.YjP()) });
const evidenceSchema = fields({
    source: schemas/* string */.YjP(),
    line: fromOne,
    column: schemas/* optional */.lqM(fromOne),
    startLine: fromOne,
    endLine: fromOne,
    text: schemas/* string */.YjP(),
    job: schemas/* optional */.lqM(schemas/* string */.YjP()),
    step: schemas/* optional */.lqM(schemas/* string */.YjP()),
    url: schemas/* optional */.lqM(schemas/* string */.YjP()),
});
const pastRunSchema = fields({ id: schemas/* int */.Whr(), attempt: fromOne, url: schemas/* string */.YjP() });
const historySchema = fields({
    label: schemas/* enum */.k5n(['new', 'base-failing', 'flaky']),
    /** The runs that show it, newest first. */
    runs: list(pastRunSchema),
    /** How far back the base branch was looked at. Absent when the label rests on the run's own attempts. */
    base: schemas/* optional */.lqM(fields({
        branch: schemas/* string */.YjP(),
        runCount: schemas/* int */.Whr() /** The run is of that very branch. */,
        isOwn: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
    })),
});
const originSchema = fields({
    kind: schemas/* enum */.k5n(['change', 'base', 'flaky', 'environment', 'unknown']),
    reason: schemas/* string */.YjP(),
    /** The runs and commits by which the reason can be checked. */
    links: schemas/* optional */.lqM(list(fields({ text: schemas/* string */.YjP(), url: schemas/* string */.YjP() }))),
});
const driftSchema = fields({
    name: schemas/* string */.YjP(),
    from: schemas/* string */.YjP(),
    to: schemas/* string */.YjP(),
    kind: schemas/* optional */.lqM(schemas/* enum */.k5n(finding/* VERSION_KINDS */.VZ)),
    /** How the failure points to it, if it does: the error is raised inside it, or names it. */
    tie: schemas/* optional */.lqM(schemas/* enum */.k5n(finding/* TIES */._T)),
});
const schema_location = schemas/* optional */.lqM(fields({ path: schemas/* string */.YjP(), line: fromOne }));
const failureSchema = fields({ name: schemas/* optional */.lqM(schemas/* string */.YjP()), message: schemas/* string */.YjP(), location: schema_location });
const commandSchema = fields({ purpose: schemas/* enum */.k5n(['reproduce', 'fix']), command: schemas/* string */.YjP() });
const findingSchema = fields({
    cause: schemas/* enum */.k5n(causes/* CAUSE_IDS */.R),
    rule: schemas/* string */.YjP(),
    role: schemas/* enum */.k5n(finding/* ROLES */.gg),
    title: schemas/* string */.YjP().check(api/* _minLength */.m9(1)),
    summary: schemas/* string */.YjP(),
    advice: schemas/* string */.YjP(),
    /** The team's own page on this failure, from the config file. */
    runbook: schemas/* optional */.lqM(schemas/* string */.YjP()),
    confidence: schemas/* enum */.k5n(['high', 'medium', 'low']),
    /** A re-run with no change is likely to pass. */
    transient: schemas/* boolean */.zMY(),
    count: fromOne,
    jobs: list(schemas/* string */.YjP()),
    history: schemas/* optional */.lqM(historySchema),
    /** Whose failure it is. Every cause of a run on GitHub has one. */
    origin: schemas/* optional */.lqM(originSchema),
    /** What has another version than when the job last passed, those with a `tie` first. */
    drift: schemas/* optional */.lqM(list(driftSchema)),
    fingerprint: schemas/* string */.YjP(),
    tests: schemas/* optional */.lqM(list(schemas/* string */.YjP())),
    /** Of a cause: the step that it failed, if that is the same in all its jobs. */
    step: schemas/* optional */.lqM(schemas/* string */.YjP()),
    failures: schemas/* optional */.lqM(list(failureSchema)),
    /** How many more failures there are than `failures` holds. */
    moreFailures: schemas/* optional */.lqM(fromOne),
    commands: schemas/* optional */.lqM(list(commandSchema)),
    /** A rule of the config file names it. */
    custom: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
    /** A step or test that passed printed it, or the baseline has it too. */
    routine: schemas/* optional */.lqM(schemas/* boolean */.zMY()),
    location: schema_location,
    /** Best first. */
    evidence: list(evidenceSchema),
});
const reportSchema = fields({
    tool: schemas/* literal */.euz('faultmark'),
    version: schemas/* literal */.euz(1),
    outcome,
    /** A limit or a read error left input unread. */
    partial: schemas/* boolean */.zMY(),
    run: schemas/* optional */.lqM(runSchema),
    /** Set when the failed jobs have been re-run automatically, for the `number`th time. */
    rerun: schemas/* optional */.lqM(fields({ number: fromOne, limit: fromOne })),
    jobs: list(jobSchema),
    /** Causes first, best first. */
    findings: list(findingSchema),
    warnings: list(schemas/* string */.YjP()),
});

;// CONCATENATED MODULE: ./src/report/parse.ts



/** Checks the shape and drops unknown fields. The text in the result is whatever its author chose. */
function parseReport(json) {
    const parsed = (0,basics_json/* parsedJson */.U)(json);
    if (parsed === undefined)
        throw new report_json/* InvalidReport */.YA('it is not valid JSON');
    const { data, error } = reportSchema.safeParse(parsed);
    if (data)
        return data;
    const field = error.issues[0]?.path.join('.');
    throw new report_json/* InvalidReport */.YA(field ? `its \`${field}\` is missing or invalid` : 'it is not a JSON object');
}


/***/ })

};
